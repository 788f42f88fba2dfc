/* Why no tour exists. A reason is data, so that the board can draw it as well as say it. */
#pragma once

#include "core/model/mark.h"
#include "core/model/problem.h"

typedef enum {
    KT_REASON_NONE,

    /* Of whole rectangles: see rules.c. */
    KT_REASON_TOO_NARROW,
    KT_REASON_CENTRE_CUT_OFF,
    KT_REASON_BOARD_SEARCHED,
    KT_REASON_WRONG_COLOUR,
    KT_REASON_INNER_LINE,
    KT_REASON_START_SEARCHED,
    KT_REASON_CLOSED_ODD,
    KT_REASON_CLOSED_FOUR,
    KT_REASON_CLOSED_SEARCHED,

    /* Of puzzles and positions: see diagnose.c. */
    KT_REASON_END_FAR_FROM_START,
    KT_REASON_END_VISITED,
    KT_REASON_NO_WAY_HOME,
    KT_REASON_NO_MOVE,
    KT_REASON_CUT_OFF,
    KT_REASON_TRAP,
    KT_REASON_TWO_ENDS,
    KT_REASON_WRONG_END,
    KT_REASON_COLOUR_COUNT,
    KT_REASON_END_COLOUR,

    /* A search has just tried everything. */
    KT_REASON_EXHAUSTED,
} KtReasonKind;

typedef struct {
    KtReasonKind kind;
    KtSquareSet squares; /* Those to blame, in a puzzle. */
    int dark;            /* The squares still to visit, for a colour count. */
    int light;
} KtReason;

/* Adds a KtMark for each square to blame. */
void kt_reason_mark(const KtReason *reason, GArray *marks);

/* Whether another start on the same board would have a tour. */
gboolean kt_reason_blames_start(const KtReason *reason);
