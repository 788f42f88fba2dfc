/* The next step in a number puzzle that a person could reason out. */
#pragma once

#include "core/base/monitor.h"
#include "core/puzzle/deduction.h"

/* The simplest step from @grid, which has an empty square and agrees with @answer. Where no rule
 * applies, or @monitor says to stop, the step is taken from @answer, and says so. */
KtDeduction kt_puzzle_deduce(const KtClues *grid, const KtClues *answer, const KtMonitor *monitor);

/* Whether the rules of @level and below fill in @clues, which must have an answer. The rules never
 * guess, so that answer is then the only one. FALSE too when stopped. */
gboolean kt_puzzle_yields_to(const KtClues *clues, KtPuzzleLevel level, const KtMonitor *monitor);
