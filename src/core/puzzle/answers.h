/* Whether a grid of clues has no answer, one or several. */
#pragma once

#include "core/base/monitor.h"
#include "core/puzzle/deduction.h"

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
    KtFlaw flaw;    /* If there is none, any plain reason why. */
} KtPuzzleAnswers;

/* Takes any grid, even one whose numbers repeat. Its work is bounded, to some seconds. */
KtPuzzleAnswers kt_puzzle_answers(const KtClues *clues, const KtMonitor *monitor);

/* Looks only for one answer, and @seed varies which. */
gboolean kt_puzzle_any_answer(const KtClues *clues, guint64 seed, KtClues *answer,
                              const KtMonitor *monitor);
