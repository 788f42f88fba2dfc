/* The window's one file job at a time, with a bar that shows its progress and cancels it.
 * Emits "changed" when it starts or ends. */
#pragma once

#include <adwaita.h>

#include "run/job.h"

#define KT_TYPE_ACTIVITY (kt_activity_get_type())
G_DECLARE_FINAL_TYPE(KtActivity, kt_activity, KT, ACTIVITY, AdwBin)

typedef struct {
    /* On the worker. Returns the result, or NULL with an error. */
    gpointer (*work)(gpointer input, const KtMonitor *monitor, GError **error);
    /* On the main thread, unless the work was cancelled. Borrows the result. */
    void (*done)(gpointer result, const GError *error, gpointer owner);
    GDestroyNotify free_input;
    GDestroyNotify free_result;
    gboolean writes_file;
} KtErrand;

/* Takes @input. */
void kt_activity_start(KtActivity *activity, const char *title, const KtErrand *errand,
                       gpointer input, gpointer owner);

void kt_activity_stop(KtActivity *activity);
void kt_activity_abandon(KtActivity *activity);

gboolean kt_activity_is_busy(KtActivity *activity);
gboolean kt_activity_is_writing(KtActivity *activity);
