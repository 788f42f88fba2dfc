/* Sentences about number puzzles. All transfer full. */
#pragma once

#include "core/model/notation.h"
#include "core/puzzle/deduce.h"
#include "core/puzzle/mistake.h"
#include "core/puzzle/solutions.h"

/* Where to look, or why there is only one choice, or why the number goes where it does. */
char *kt_describe_deduction(const KtDeduction *deduction, KtHintStage stage, KtBoard board,
                            KtNotation notation);

/* What the crosses of a hint by @rule mean, or NULL where its other words tell that. */
char *kt_describe_crosses(KtDeductionRule rule);

/* Any plain reason why @grid is wrong, and which number to take back. */
char *kt_describe_puzzle_mistake(const KtPuzzleMistake *mistake, const KtClues *grid,
                                 KtNotation notation);

/* NULL where no plain reason is known. */
char *kt_describe_puzzle_flaw(const KtFlaw *flaw, KtBoard board, KtNotation notation);

/* That there is no answer, and any plain reason why; or one; or several, and where two differ. */
char *kt_describe_solutions(const KtPuzzleSolutions *answers, const KtClues *clues,
                            KtNotation notation);
