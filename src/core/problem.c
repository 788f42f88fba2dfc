#include "core/problem.h"

void kt_square_set_put(KtSquareSet *set, KtSquare square, gboolean member)
{
    g_assert(square >= 0 && square < KT_MAX_PUZZLE_SQUARES);
    if (kt_square_set_has(set, square) != !!member)
        set->words[square / 64] ^= G_GUINT64_CONSTANT(1) << (square % 64);
}

int kt_square_set_count(const KtSquareSet *set)
{
    int count = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(set->words); i++)
        count += __builtin_popcountll(set->words[i]);
    return count;
}

KtProblem kt_problem(KtBoard board, KtSquare start)
{
    return (KtProblem){.board = board, .start = start, .end = KT_NO_SQUARE};
}

gboolean kt_problem_equal(const KtProblem *a, const KtProblem *b)
{
    return kt_board_equal(a->board, b->board) && a->start == b->start && a->end == b->end &&
           a->closed == b->closed && memcmp(&a->blocked, &b->blocked, sizeof a->blocked) == 0 &&
           a->n_via == b->n_via && memcmp(a->via, b->via, a->n_via * sizeof a->via[0]) == 0;
}

KtMove kt_problem_length(const KtProblem *problem)
{
    return kt_board_size(problem->board) - kt_square_set_count(&problem->blocked);
}

gboolean kt_problem_is_puzzle(const KtProblem *problem)
{
    return problem->end != KT_NO_SQUARE || problem->n_via > 0 ||
           kt_square_set_count(&problem->blocked) > 0;
}

gboolean kt_problem_is_closed_by(const KtProblem *problem, const KtTour *path)
{
    return path->length == kt_problem_length(problem) && kt_tour_returns(path);
}
