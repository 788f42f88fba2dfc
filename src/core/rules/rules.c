#include "core/rules/rules.h"

KtReasonKind kt_rules_forbid_board(KtBoard board)
{
    gint64 width = MIN(board.rows, board.cols);
    gint64 length = MAX(board.rows, board.cols);

    if (width <= 2 && length > 1)
        return KT_REASON_TOO_NARROW;
    if (width == 3 && length == 3)
        return KT_REASON_CENTRE_CUT_OFF;
    if ((width == 3 && (length == 5 || length == 6)) || (width == 4 && length == 4))
        return KT_REASON_BOARD_SEARCHED;
    return KT_REASON_NONE;
}

static gboolean is_inner_of_four(gint64 side, gint64 line)
{
    return side == 4 && (line == 1 || line == 2);
}

KtReasonKind kt_rules_forbid_start(KtBoard board, KtSquare start)
{
    gboolean wide = board.rows <= board.cols;
    gint64 width = MIN(board.rows, board.cols);
    gint64 length = MAX(board.rows, board.cols);
    gint64 across = wide ? kt_board_row(board, start) : kt_board_col(board, start);
    gint64 along = wide ? kt_board_col(board, start) : kt_board_row(board, start);
    KtReasonKind of_board = kt_rules_forbid_board(board);

    if (of_board != KT_REASON_NONE)
        return of_board;
    if (kt_board_size(board) % 2 == 1 && (across + along) % 2 == 1)
        return KT_REASON_WRONG_COLOUR;
    if (is_inner_of_four(width, across) || is_inner_of_four(length, along))
        return KT_REASON_INNER_LINE;
    if (width == 3 && across == 1 &&
        ((length == 7 && along == 3) || (length == 8 && (along == 2 || along == 5))))
        return KT_REASON_START_SEARCHED;
    return KT_REASON_NONE;
}

/* Schwenk's theorem (1991). */
KtReasonKind kt_rules_forbid_closed(KtBoard board)
{
    gint64 width = MIN(board.rows, board.cols);
    gint64 length = MAX(board.rows, board.cols);
    KtReasonKind of_board = kt_rules_forbid_board(board);

    if (of_board != KT_REASON_NONE)
        return of_board;
    if (kt_board_size(board) % 2 == 1)
        return KT_REASON_CLOSED_ODD;
    if (width == 4 || length == 4)
        return KT_REASON_CLOSED_FOUR;
    if (width == 3 && length < 10)
        return KT_REASON_CLOSED_SEARCHED;
    return KT_REASON_NONE;
}
