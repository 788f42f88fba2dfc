#include "core/model/problem.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/model/notation.h"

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

KtMove kt_problem_moves_made(const KtProblem *problem)
{
    return problem->start == KT_NO_SQUARE ? 0 : problem->n_via + 1;
}

KtSquare kt_problem_head(const KtProblem *problem)
{
    return problem->n_via > 0 ? problem->via[problem->n_via - 1] : problem->start;
}

KtTour *kt_problem_opening(const KtProblem *problem)
{
    KtSquare squares[KT_MAX_PUZZLE_SQUARES] = {problem->start};

    for (int i = 0; i < problem->n_via; i++)
        squares[i + 1] = problem->via[i];
    return problem->start == KT_NO_SQUARE
               ? NULL
               : kt_tour_new(problem->board, squares, problem->n_via + 1);
}

void kt_problem_cut(KtProblem *problem, KtMove moves)
{
    problem->n_via = (int)MAX(moves - 1, 0);
    if (moves == 0)
        problem->start = KT_NO_SQUARE;
}

gboolean kt_problem_check_puzzle_size(KtBoard board, GError **error)
{
    return kt_board_size(board) <= KT_MAX_PUZZLE_SQUARES ||
           kt_fail(error, KT_ERROR_TOO_LARGE,
                   _("Puzzles and play by hand take boards of at most %d squares, such as 20×20"),
                   KT_MAX_PUZZLE_SQUARES);
}

static gboolean has_visited(const KtProblem *problem, KtSquare square)
{
    for (int i = 0; i < problem->n_via; i++)
        if (problem->via[i] == square)
            return TRUE;
    return square == problem->start;
}

gboolean kt_problem_move(KtProblem *problem, KtSquare square, GError **error)
{
    KtBoard board = problem->board;
    KtSquare head = kt_problem_head(problem);

    if (kt_square_set_has(&problem->blocked, square))
        return kt_fail(error, KT_ERROR_INVALID,
                       _("The knight cannot stand on %s, which is blocked"),
                       kt_square_name(board, square).str);
    if (head == KT_NO_SQUARE) {
        problem->start = square;
        return TRUE;
    }
    if (!kt_problem_check_puzzle_size(board, error))
        return FALSE;
    if (has_visited(problem, square))
        return kt_fail(error, KT_ERROR_INVALID, _("The knight has already been on %s"),
                       kt_square_name(board, square).str);
    if (!kt_board_is_leap(board, head, square))
        return kt_fail(error, KT_ERROR_INVALID, _("%s to %s is not a knight’s move"),
                       kt_square_name(board, head).str, kt_square_name(board, square).str);
    problem->via[problem->n_via++] = (guint16)square;
    return TRUE;
}

gboolean kt_problem_check(const KtProblem *problem, GError **error)
{
    KtProblem replay = *problem;

    if (kt_problem_is_puzzle(problem) && !kt_problem_check_puzzle_size(problem->board, error))
        return FALSE;
    if (kt_square_set_has(&problem->blocked, problem->end))
        return kt_fail(error, KT_ERROR_INVALID, _("The tour cannot end on %s, which is blocked"),
                       kt_square_name(problem->board, problem->end).str);
    kt_problem_cut(&replay, 0);
    for (int i = 0; i < kt_problem_moves_made(problem); i++)
        if (!kt_problem_move(&replay, i == 0 ? problem->start : problem->via[i - 1], error))
            return FALSE;
    return TRUE;
}
