/* A cover's turns and crossings, quickly enough to count every tour shown of the largest board. */
#pragma once

#include "core/design/cover.h"

/* Both are of the whole board. */
gint64 kt_cover_count_turns(const KtCover *cover);
gint64 kt_cover_count_crossings(const KtCover *cover);
