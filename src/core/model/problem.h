/* What is asked for: a board, a start and constraints, as one plain value. */
#pragma once

#include "core/model/tour.h"

/* The largest board that takes an end square, opening moves or blocked squares. */
#define KT_MAX_PUZZLE_SQUARES 400

/* Squares of a puzzle-sized board. It reports every larger square as absent. */
typedef struct {
    guint64 words[(KT_MAX_PUZZLE_SQUARES + 63) / 64];
} KtSquareSet;

static inline gboolean kt_square_set_has(const KtSquareSet *set, KtSquare square)
{
    return square >= 0 && square < KT_MAX_PUZZLE_SQUARES &&
           (set->words[square / 64] >> (square % 64) & 1);
}

void kt_square_set_put(KtSquareSet *set, KtSquare square, gboolean member);
int kt_square_set_count(const KtSquareSet *set);

typedef struct {
    KtBoard board;
    KtSquare start; /* KT_NO_SQUARE while the user has yet to pick one. */
    KtSquare end;   /* Or KT_NO_SQUARE. */
    gboolean closed;
    KtSquareSet blocked;
    int n_via;
    guint16 via[KT_MAX_PUZZLE_SQUARES]; /* The moves that follow the start. */
} KtProblem;

/* Any tour of @board from @start. */
KtProblem kt_problem(KtBoard board, KtSquare start);

/* Refuses a puzzle that is too large or contradicts itself, and names the square. */
gboolean kt_problem_check(const KtProblem *problem, GError **error);
gboolean kt_problem_check_puzzle_size(KtBoard board, GError **error);

/* The start and the opening moves: how many squares they are, the last, and all as a path
 * (transfer full; NULL without a start). */
KtMove kt_problem_moves_made(const KtProblem *problem);
KtSquare kt_problem_head(const KtProblem *problem);
KtTour *kt_problem_opening(const KtProblem *problem);

/* Adds the start or the next opening move, if that is legal. */
gboolean kt_problem_move(KtProblem *problem, KtSquare square, GError **error);

/* Keeps the first @moves squares of the opening. */
void kt_problem_cut(KtProblem *problem, KtMove moves);

gboolean kt_problem_equal(const KtProblem *a, const KtProblem *b);

/* The number of squares to visit. */
KtMove kt_problem_length(const KtProblem *problem);

/* Whether it has an end square, opening moves or blocked squares. */
gboolean kt_problem_is_puzzle(const KtProblem *problem);

/* Whether @path has the full length and a knight's move back to its start. */
gboolean kt_problem_is_closed_by(const KtProblem *problem, const KtTour *path);
