#include "core/model/tip.h"

static gboolean is_free(const KtProblem *position, KtSquare square)
{
    for (int i = 0; i < position->n_via; i++)
        if (position->via[i] == square)
            return FALSE;
    return square != position->start && kt_problem_has(position, square);
}

int kt_free_neighbours(const KtProblem *position, KtSquare square, KtSquare moves[KT_N_LEAPS])
{
    int neighbours = kt_board_neighbours(position->board, square, moves);
    int count = 0;

    for (int i = 0; i < neighbours; i++)
        if (is_free(position, moves[i]))
            moves[count++] = moves[i];
    return count;
}

static int count_exits(const KtProblem *position, KtSquare square)
{
    KtSquare onward[KT_N_LEAPS];

    return kt_free_neighbours(position, square, onward);
}

KtSquare kt_forced_end(const KtProblem *position)
{
    if (position->end != KT_NO_SQUARE)
        return KT_NO_SQUARE;
    for (KtSquare square = 0; square < kt_board_size(position->board); square++)
        if (is_free(position, square) && count_exits(position, square) == 1 &&
            !kt_board_is_leap(position->board, kt_problem_head(position), square))
            return square;
    return KT_NO_SQUARE;
}

/* The knight changes colour at every move, so the next square matches the last only if an odd
 * number remain. */
static gboolean may_be_last(const KtProblem *position, KtSquare move)
{
    KtMove left = kt_problem_length(position) - kt_problem_moves_made(position);

    return left % 2 == 1 && position->end == KT_NO_SQUARE &&
           kt_forced_end(position) == KT_NO_SQUARE &&
           (!position->closed || kt_board_is_leap(position->board, move, position->start));
}

KtTip kt_tip_for_move(const KtProblem *position, KtSquare move)
{
    KtSquare moves[KT_N_LEAPS];
    int n_moves = kt_free_neighbours(position, kt_problem_head(position), moves);
    int exits = count_exits(position, move);
    int fewest_of_rest = KT_N_LEAPS;

    if (n_moves == 1)
        return (KtTip){KT_TIP_ONLY_MOVE, move};
    if (move == position->end)
        return (KtTip){KT_TIP_NONE, move};
    if (exits == 1)
        return (KtTip){may_be_last(position, move) ? KT_TIP_NOW_OR_LAST : KT_TIP_NOW_OR_NEVER,
                       move};

    for (int i = 0; i < n_moves; i++)
        if (moves[i] != move)
            fewest_of_rest = MIN(fewest_of_rest, count_exits(position, moves[i]));
    if (exits == fewest_of_rest)
        return (KtTip){KT_TIP_TIED_EXITS, move};
    return (KtTip){exits < fewest_of_rest ? KT_TIP_FEWEST_EXITS : KT_TIP_NONE, move};
}

KtTip kt_tip_for_position(const KtProblem *position)
{
    KtSquare moves[KT_N_LEAPS];
    int n_moves = kt_free_neighbours(position, kt_problem_head(position), moves);
    KtSquare last = kt_forced_end(position);

    for (int i = 0; i < n_moves; i++) {
        KtTip tip = kt_tip_for_move(position, moves[i]);

        if (tip.kind != KT_TIP_NONE && tip.kind < KT_TIP_LAST)
            return tip;
    }
    return (KtTip){last == KT_NO_SQUARE ? KT_TIP_NONE : KT_TIP_LAST, last};
}
