#include "core/model/clues.h"

#include <glib/gi18n.h>

const KtChoice kt_puzzle_levels[] = {
    [KT_PUZZLE_BEGINNER] = {"beginner", N_("Beginner")},
    [KT_PUZZLE_EASY] = {"easy", N_("Easy")},
    [KT_PUZZLE_MEDIUM] = {"medium", N_("Medium")},
    [KT_PUZZLE_HARD] = {"hard", N_("Hard")},
    {NULL, NULL},
};

KtBoard kt_puzzle_level_board(KtPuzzleLevel level)
{
    static const gint64 sides[] = {[KT_PUZZLE_BEGINNER] = 5,
                                   [KT_PUZZLE_EASY] = 5,
                                   [KT_PUZZLE_MEDIUM] = 6,
                                   [KT_PUZZLE_HARD] = 8};

    return (KtBoard){sides[level], sides[level]};
}

static int count_of(const KtClues *clues, int number)
{
    int count = 0;

    for (KtSquare square = 0; square < kt_board_size(clues->board); square++)
        count += clues->numbers[square] == number;
    return count;
}

int kt_clues_length(const KtClues *clues)
{
    return (int)kt_board_size(clues->board) - count_of(clues, KT_CLUE_HOLE);
}

int kt_clues_count_empty(const KtClues *clues)
{
    return count_of(clues, KT_NO_CLUE);
}

KtSquare kt_clues_find(const KtClues *clues, int number)
{
    for (KtSquare square = 0; square < kt_board_size(clues->board); square++)
        if (clues->numbers[square] == number)
            return square;
    return KT_NO_SQUARE;
}

gboolean kt_clues_equal(const KtClues *a, const KtClues *b)
{
    return kt_board_equal(a->board, b->board) &&
           memcmp(a->numbers, b->numbers, sizeof a->numbers) == 0;
}

KtProblem kt_clues_problem(const KtClues *clues)
{
    KtProblem problem = kt_problem(clues->board, KT_NO_SQUARE);
    KtSquare holes[KT_MAX_EXACT_SQUARES];
    gsize n_holes = 0;

    for (KtSquare square = 0; square < kt_board_size(clues->board); square++)
        if (clues->numbers[square] == KT_CLUE_HOLE)
            holes[n_holes++] = square;
    if (n_holes > 0)
        kt_problem_set_blocked(&problem, holes, n_holes, TRUE);
    return problem;
}
