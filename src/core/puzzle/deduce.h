/* The next step in a number puzzle that a person could reason out. */
#pragma once

#include "core/base/monitor.h"
#include "core/model/clues.h"

typedef struct {
    int number;
    KtSquare square;
} KtDeduction;

/* The simplest step from @grid, which has an empty square and agrees with @answer. Where no rule
 * applies, the step is taken from @answer, and says so. */
KtDeduction kt_puzzle_deduce(const KtClues *grid, const KtClues *answer, const KtMonitor *monitor);
