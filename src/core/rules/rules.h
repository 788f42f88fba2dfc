/* When a whole rectangle has a tour. The rules are complete: where they name no reason, a tour
 * exists. They say nothing about boards with blocked squares. */
#pragma once

#include "core/model/reason.h"

/* What rules out every start. */
KtReasonKind kt_rules_forbid_board(KtBoard board);

KtReasonKind kt_rules_forbid_start(KtBoard board, KtSquare start);

/* A closed tour passes through every square, so the start does not matter. */
KtReasonKind kt_rules_forbid_closed(KtBoard board);
