/* Boards and their squares. Rows and columns count from 0 at the top left. */
#pragma once

#include <glib.h>

#define KT_MAX_SIDE 1000000

/* A square's index, row by row from 0. People see it plus one. */
typedef gint64 KtSquare;
#define KT_NO_SQUARE ((KtSquare)-1)

/* A place in a tour. The start is move 1; 0 means "not visited". */
typedef gint64 KtMove;

typedef struct {
    gint64 rows;
    gint64 cols;
} KtBoard;

typedef struct {
    int rows;
    int cols;
} KtLeap;

enum {
    KT_N_LEAPS = 8
};

/* The knight's moves, clockwise. */
extern const KtLeap kt_leaps[KT_N_LEAPS];

static inline gint64 kt_board_size(KtBoard board)
{
    return board.rows * board.cols;
}

static inline gint64 kt_board_row(KtBoard board, KtSquare square)
{
    return square / board.cols;
}

static inline gint64 kt_board_col(KtBoard board, KtSquare square)
{
    return square % board.cols;
}

/* KT_NO_SQUARE off the board. */
static inline KtSquare kt_board_square(KtBoard board, gint64 row, gint64 col)
{
    if (row < 0 || row >= board.rows || col < 0 || col >= board.cols)
        return KT_NO_SQUARE;
    return row * board.cols + col;
}

gboolean kt_board_equal(KtBoard a, KtBoard b);

/* As in chess, the bottom left square is dark. */
gboolean kt_board_is_dark(KtBoard board, KtSquare square);

gboolean kt_board_is_leap(KtBoard board, KtSquare from, KtSquare to);

/* Fills @neighbours with the squares a knight's move away, and returns how many there are. */
int kt_board_neighbours(KtBoard board, KtSquare square, KtSquare neighbours[KT_N_LEAPS]);
