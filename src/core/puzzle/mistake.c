#include "core/puzzle/mistake.h"

#include "core/puzzle/rules.h"

/* A jump that is no knight's move comes first, since it takes no counting to see. */
static KtFlaw plainest_flaw(const KtClues *clues)
{
    KtLinks links;
    KtGrid grid;
    KtReach reach;

    kt_links_init(&links, clues);
    kt_grid_init(&grid, &links, clues);
    kt_grid_reach(&grid, &reach);
    for (int number = 1; number <= links.length; number++) {
        KtFlaw flaw = kt_grid_flaw_of_number(&grid, &reach, number);

        if (flaw.kind != KT_FLAW_NONE && !kt_grid_lacks(&grid, number))
            return flaw;
    }
    return kt_grid_find_flaw(&grid, &reach);
}

/* 2 if @flaw names the number on @square, 1 if it would go with that number, and otherwise 0. */
static int blame(const KtClues *grid, KtSquare square, KtFlaw flaw)
{
    if (flaw.kind == KT_FLAW_NONE)
        return 0;
    if (flaw.kind == KT_FLAW_NO_ROUTE && (square == flaw.square || square == flaw.other_square))
        return 2;

    KtClues without = *grid;
    without.numbers[square] = KT_NO_CLUE;

    KtFlaw left = plainest_flaw(&without);
    return left.kind != flaw.kind || left.square != flaw.square || left.number != flaw.number;
}

KtPuzzleMistake kt_puzzle_find_mistake(const KtClues *grid, const KtClues *answer)
{
    KtPuzzleMistake mistake = {KT_NO_SQUARE, plainest_flaw(grid)};
    int most = -1;

    for (int number = 1; number <= kt_clues_length(grid); number++) {
        KtSquare square = kt_clues_find(grid, number);

        if (square == KT_NO_SQUARE || answer->numbers[square] == number)
            continue;

        int share = blame(grid, square, mistake.flaw);
        if (share > most)
            mistake.square = square;
        most = MAX(most, share);
    }
    return mistake;
}
