#include "core/model/board.h"

const KtLeap kt_leaps[KT_N_LEAPS] = {
    {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
};

gboolean kt_board_equal(KtBoard a, KtBoard b)
{
    return a.rows == b.rows && a.cols == b.cols;
}

gboolean kt_board_is_dark(KtBoard board, KtSquare square)
{
    return (board.rows - 1 - kt_board_row(board, square) + kt_board_col(board, square)) % 2 == 0;
}

gboolean kt_board_is_leap(KtBoard board, KtSquare from, KtSquare to)
{
    /* Dividing is slow, and most steps that a reader tries are of another length. */
    if (ABS(ABS(to - from) - board.cols) != 2 && ABS(ABS(to - from) - 2 * board.cols) != 1)
        return FALSE;

    gint64 rows = kt_board_row(board, from) - kt_board_row(board, to);
    gint64 cols = kt_board_col(board, from) - kt_board_col(board, to);

    return ABS(rows * cols) == 2;
}

int kt_board_neighbours(KtBoard board, KtSquare square, KtSquare neighbours[KT_N_LEAPS])
{
    gint64 row = kt_board_row(board, square);
    gint64 col = kt_board_col(board, square);
    int count = 0;

    for (int i = 0; i < KT_N_LEAPS; i++) {
        KtSquare next = kt_board_square(board, row + kt_leaps[i].rows, col + kt_leaps[i].cols);
        if (next != KT_NO_SQUARE)
            neighbours[count++] = next;
    }
    return count;
}
