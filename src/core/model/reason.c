#include "core/model/reason.h"

void kt_reason_mark(const KtReason *reason, GArray *marks)
{
    KtMarkKind kind = KT_MARK_FAULT;

    if (reason->kind == KT_REASON_CUT_OFF || reason->kind == KT_REASON_NO_MOVE)
        kind = KT_MARK_CUT_OFF;
    else if (reason->kind == KT_REASON_TWO_ENDS || reason->kind == KT_REASON_WRONG_END)
        kind = KT_MARK_MUST_BE_LAST;
    else if (reason->kind == KT_REASON_COLOUR_COUNT)
        kind = KT_MARK_UNVISITED;
    for (KtSquare square = 0; square < KT_MAX_PUZZLE_SQUARES; square++)
        if (kt_square_set_has(&reason->squares, square))
            kt_marks_add(marks, (KtMark){kind, square});
}

gboolean kt_reason_blames_start(const KtReason *reason)
{
    return reason->kind == KT_REASON_WRONG_COLOUR || reason->kind == KT_REASON_INNER_LINE ||
           reason->kind == KT_REASON_START_SEARCHED;
}
