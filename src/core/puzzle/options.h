/* What is still possible in a search for a puzzle's answers: numbers on squares, and moves. */
#pragma once

#include "core/puzzle/grid.h"

typedef struct {
    KtBits numbers;
    guint8 open;    /* The square's links that the tour may use, a bit for each. */
    guint8 forced;  /* Those that it must use. */
    guint8 changed; /* This square or one next to it, since it was last looked at. */
} KtSquareOptions;

/* An array of them by square stands for the whole grid. A hole has no numbers. */

/* Transfer full. */
KtSquareOptions *kt_options_new(const KtLinks *links, const KtClues *clues);

void kt_options_place(KtSquareOptions *options, const KtLinks *links, int number, int square);

/* Strikes out what has become impossible, and returns FALSE if no answer is left. Where every
 * square then has one number, they are an answer. Adds its effort to @work. */
gboolean kt_options_narrow(KtSquareOptions *options, const KtLinks *links, gint64 *work);

/* How many more dark squares there are than light ones. */
int kt_clues_dark_surplus(const KtClues *clues);
