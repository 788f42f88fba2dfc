/* The search's state, shared by the files that run it, rewind it and explain it. */
#pragma once

#include "core/search/search.h"

/* The board sits in a frame of cells that are never free, so a leap needs no bounds check:
 *
 *     # # # # # #      Two rows above and below, and two columns on the left.
 *     # # # # # #      A leap off the right edge wraps into the next row's frame.
 *     # # . . . .
 *     # # . . . .
 */
enum {
    KT_FRAME = 2,
    KT_MAX_BITBOARD_SQUARES = 64
};
typedef gint32 KtCell;

/* A set of leaps: bit i stands for the i-th in the move order. */
typedef guint KtLeapSet;

/* One knight on the path. */
typedef struct {
    KtCell cell;
    KtLeapSet untried;
    guint32 entry; /* Its own, in the log. Those of its children follow. */
} KtLevel;

typedef struct KtTieSchedule KtTieSchedule;

struct KtSearch {
    KtProblem problem;
    KtStrategy strategy;
    KtCell stride;
    KtCell leap[KT_N_LEAPS];
    guint8 *is_free;
    KtTieSchedule *tie_schedule; /* NULL unless ties go by Squirrel and Cull. */

    KtLevel *levels; /* levels[1] is the start, and levels[depth] the knight. */
    KtMove depth;
    KtMove goal;
    gint64 steps;

    /* The steps that placed the knights on the path and their failed children, in rising order. */
    gint64 *log;
    guint32 n_logged;

    KtMove deepest;
    gint64 *first_reached; /* The step that first reached each depth. */

    /* For branch counts: each square's cell, and its neighbours as bits. */
    KtCell cell_of[KT_MAX_BITBOARD_SQUARES];
    guint64 reach[KT_MAX_BITBOARD_SQUARES];
    gint64 branch_cost[KT_MAX_BITBOARD_SQUARES + 1]; /* What to expect at each depth. */
};

static inline gsize kt_search_count_cells(const KtSearch *self)
{
    return (KT_FRAME + self->problem.board.rows + KT_FRAME) * self->stride + KT_FRAME;
}

static inline KtCell kt_search_cell(const KtSearch *self, KtSquare square)
{
    KtBoard board = self->problem.board;

    return (KtCell)((kt_board_row(board, square) + KT_FRAME) * self->stride +
                    kt_board_col(board, square) + KT_FRAME);
}

static inline KtSquare kt_search_square(const KtSearch *self, KtCell cell)
{
    return (cell / self->stride - KT_FRAME) * self->problem.board.cols + cell % self->stride -
           KT_FRAME;
}

/* How many leaps have been tried from the knight of @move. */
static inline int kt_search_count_tried(const KtSearch *self, KtMove move)
{
    guint32 last = move < self->depth ? self->levels[move + 1].entry : self->n_logged - 1;

    return (int)(last - self->levels[move].entry);
}

/* Takes the last knight off the board. It counts no step, and leaves the log alone. */
static inline void kt_search_lift(KtSearch *self)
{
    self->is_free[self->levels[self->depth--].cell] = TRUE;
}

/* The number of unvisited squares a knight's move from @cell. */
int kt_search_exits(const KtSearch *self, KtCell cell);

/* The leaps open to the knight, tried or not. */
KtLeapSet kt_search_candidates(const KtSearch *self);

/* The leap that the method tries first among @leaps, which must not be empty. */
int kt_search_prefer(const KtSearch *self, KtLeapSet leaps);

/* Tries the next leap, or takes the knight back if none is left, even from a finished tour. */
void kt_search_take_step(KtSearch *self);

/* Call once, before the start is placed. */
void kt_search_prepare_branch_counts(KtSearch *self);

/* Tries and takes back all that is left to try from the knight, if that promises to be quick and
 * ends by step @target. Otherwise the search stays where it is. */
void kt_search_count_branch(KtSearch *self, gint64 target);
