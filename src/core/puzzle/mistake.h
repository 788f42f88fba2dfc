/* Which of a player's numbers to take back first. */
#pragma once

#include "core/puzzle/deduction.h"

typedef struct {
    KtSquare square; /* KT_NO_SQUARE if the grid agrees with the answer. */
    KtFlaw flaw;     /* The plainest on the grid, if there is any. */
} KtPuzzleMistake;

/* Of the numbers that are not where @answer has them, the one that is most plainly wrong. No
 * number of @grid may repeat or lie out of range. */
KtPuzzleMistake kt_puzzle_find_mistake(const KtClues *grid, const KtClues *answer);
