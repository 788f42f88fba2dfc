/* Why no tour exists. A reason is data, so that the board can draw it as well as say it. */
#pragma once

#include "core/problem.h"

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

    /* A search has just tried everything. */
    KT_REASON_EXHAUSTED,
} KtReasonKind;

typedef struct {
    KtReasonKind kind;
} KtReason;

/* One or two translated sentences. Transfer full. */
char *kt_reason_describe(const KtReason *reason, const KtProblem *problem);

/* Whether another start on the same board would have a tour. */
gboolean kt_reason_blames_start(const KtReason *reason);
