/* Winning dropped squares back for a finished tour. */
#pragma once

#include "core/design/draft.h"

/* Replaces moves by detours through two dropped vertices, for as long as there are any. */
void kt_regain_pairs(KtDraft *draft);
