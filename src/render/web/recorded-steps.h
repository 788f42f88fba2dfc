/* Which steps of a search a page holds. */
#pragma once

#include <glib.h>

enum {
    KT_MOST_UNSAMPLED_STEPS = 1000,

    /* Of a longer search, every step is held this far from the start, from the end, and on either
     * side of the step at which the page opens. */
    KT_EXACT_FIRST_STEPS = 300,
    KT_EXACT_LAST_STEPS = 60,
    KT_EXACT_NEAR_STEPS = 100,
};

/* Steps from 1 to the largest of @ends, which are all among them, in rising order. @position may be
 * 0. An array of gint64; transfer full. */
GArray *kt_recorded_steps(const gint64 *ends, int n_ends, gint64 position);
