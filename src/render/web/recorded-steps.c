#include "render/web/recorded-steps.h"

#include <math.h>

enum {
    SAMPLES = 80
};

static int compare_steps(gconstpointer a, gconstpointer b)
{
    gint64 first = *(const gint64 *)a;
    gint64 second = *(const gint64 *)b;

    return (first > second) - (first < second);
}

static void add_run(GArray *steps, gint64 first, gint64 last)
{
    for (gint64 step = first; step <= last; step++)
        g_array_append_val(steps, step);
}

/* Even samples show where the time goes. Samples that gather speed lead up to the first of those.
 */
static void add_samples(GArray *steps, gint64 last)
{
    double spacing = (double)last / SAMPLES;
    double growth = fmax(spacing / KT_EXACT_FIRST_STEPS, 1);

    for (int i = 1; i < SAMPLES; i++) {
        gint64 samples[] = {llround(spacing * i),
                            llround(KT_EXACT_FIRST_STEPS * pow(growth, (double)i / SAMPLES))};

        g_array_append_vals(steps, samples, G_N_ELEMENTS(samples));
    }
}

GArray *kt_recorded_steps(const gint64 *ends, int n_ends, gint64 position)
{
    g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(gint64));
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(gint64));
    gint64 last = 1;

    for (int i = 0; i < n_ends; i++)
        last = MAX(last, ends[i]);
    position = MIN(position, last);
    g_array_append_vals(wanted, ends, n_ends);
    add_run(wanted, 1, last <= KT_MOST_UNSAMPLED_STEPS ? last : KT_EXACT_FIRST_STEPS);
    add_run(wanted, position - KT_EXACT_NEAR_STEPS, position + KT_EXACT_NEAR_STEPS);
    add_run(wanted, last - KT_EXACT_LAST_STEPS, last);
    add_samples(wanted, last);

    g_array_sort(wanted, compare_steps);
    gint64 previous = 0;
    for (guint i = 0; i < wanted->len; i++) {
        gint64 step = g_array_index(wanted, gint64, i);

        if (step > previous && step <= last) {
            g_array_append_val(steps, step);
            previous = step;
        }
    }
    return steps;
}
