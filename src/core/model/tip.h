/* Reasons for a move that a player can see on the board, and so use again without a coach. */
#pragma once

#include "core/model/problem.h"

/* Each claim is about every tour that goes on from the position. */
typedef enum {
    KT_TIP_NONE,
    KT_TIP_ONLY_MOVE,    /* The square is the only legal move. */
    KT_TIP_NOW_OR_NEVER, /* It has one way in left and cannot be last, so it is next. */
    KT_TIP_NOW_OR_LAST,  /* It has one way in left, so it is next or last. */
    KT_TIP_LAST,         /* It is out of reach now and has one way in, so it is last. */
    KT_TIP_FEWEST_EXITS, /* No other move has as few. This promises no tour. */
    KT_TIP_TIED_EXITS,   /* No other move has fewer. Nor does this. */
} KtTipKind;

typedef struct {
    KtTipKind kind;
    KtSquare square;
} KtTip;

/* All take a @position that has a start. */

/* Fills @moves with the free squares a knight's move from @square, and returns how many. */
int kt_free_neighbours(const KtProblem *position, KtSquare square, KtSquare moves[KT_N_LEAPS]);

/* The best reason for a legal @move. The lower its kind, the stronger it is. */
KtTip kt_tip_for_move(const KtProblem *position, KtSquare move);

/* The most urgent thing to notice. It is never about the fewest exits. */
KtTip kt_tip_for_position(const KtProblem *position);

/* The square that has a KT_TIP_LAST, or KT_NO_SQUARE. An end that was asked for is no news. */
KtSquare kt_forced_end(const KtProblem *position);
