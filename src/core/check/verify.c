#include "core/check/verify.h"

static gboolean a_knight_apart(KtSquare a, KtSquare b, gint64 cols)
{
    gint64 down = a / cols - b / cols;
    gint64 across = a % cols - b % cols;

    return down * down + across * across == 5;
}

static gboolean breaks_constraint(const KtProblem *problem, KtMove move, KtSquare square)
{
    if (!kt_problem_has(problem, square))
        return TRUE;
    if (move == 1)
        return square != problem->start;
    return move - 2 < problem->n_via && square != problem->via[move - 2];
}

KtVerifyResult kt_verify(const KtProblem *problem, const KtTour *tour)
{
    gint64 cols = problem->board.cols;
    gint64 size = problem->board.rows * cols;
    g_autofree guint8 *seen = g_malloc0(size);
    KtSquare last = KT_NO_SQUARE;

    for (KtMove move = 1; move <= tour->length; move++) {
        KtSquare square = kt_tour_square(tour, move);

        if (square < 0 || square >= size)
            return KT_VERIFY_OFF_BOARD;
        if (seen[square]++)
            return KT_VERIFY_REPEAT;
        if (move > 1 && !a_knight_apart(last, square, cols))
            return KT_VERIFY_NOT_A_LEAP;
        if (kt_tour_move_at(tour, square) != move)
            return KT_VERIFY_WRONG_LOOK_UP;
        if (breaks_constraint(problem, move, square))
            return KT_VERIFY_BREAKS_CONSTRAINT;
        last = square;
    }
    for (KtSquare square = 0; square < size; square++)
        if (!seen[square] && kt_problem_has(problem, square))
            return KT_VERIFY_UNFINISHED;
    if (problem->end != KT_NO_SQUARE && last != problem->end)
        return KT_VERIFY_WRONG_ENDING;
    if (problem->closed && (tour->length < 3 || !a_knight_apart(last, problem->start, cols)))
        return KT_VERIFY_WRONG_ENDING;
    return KT_VERIFY_OK;
}
