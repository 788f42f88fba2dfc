/* Whether a grid of clues has no answer, one or several. */
#pragma once

#include "core/base/monitor.h"
#include "core/model/clues.h"

typedef enum {
    KT_ANSWERS_UNKNOWN, /* The search was stopped, or gave up, before it found any. */
    KT_ANSWERS_NONE,
    KT_ANSWERS_ONE,
    KT_ANSWERS_AT_LEAST_ONE, /* It was stopped, or gave up, while it looked for a second. */
    KT_ANSWERS_SEVERAL,
} KtAnswerCount;

typedef struct {
    KtAnswerCount count;
    KtClues first;  /* If there is any. */
    KtClues second; /* If there are several. */
} KtPuzzleAnswers;

/* Takes any grid, even one whose numbers repeat. Its work is bounded, to some seconds. */
KtPuzzleAnswers kt_puzzle_answers(const KtClues *clues, const KtMonitor *monitor);
