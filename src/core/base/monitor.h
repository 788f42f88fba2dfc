/* How long work reports its progress and learns that it should stop. */
#pragma once

#include <glib.h>

/* The work in hand is named by tag only, so that the engines can depend on this file and not the
 * other way round. */
typedef struct {
    double fraction;               /* From 0 to 1, or negative where nobody can tell. */
    const struct KtSearch *search; /* The classic search at work, if that is the work. */
    const struct KtMap *map;       /* Or the map so far. */
    const struct KtDesign *design; /* Or a design that is better than the last one reported. */
} KtProgress;

typedef struct {
    /* Called every few milliseconds on the working thread. FALSE stops the work. */
    gboolean (*keep_going)(const KtProgress *progress, gpointer data);
    gpointer data;
} KtMonitor;

/* @monitor may be NULL, here and wherever one is taken. */
static inline gboolean kt_monitor_report(const KtMonitor *monitor, KtProgress progress)
{
    return !monitor || monitor->keep_going(&progress, monitor->data);
}

/* Reports @done of @total, and sets KT_ERROR_CANCELLED when told to stop. */
gboolean kt_monitor_check(const KtMonitor *monitor, gint64 done, gint64 total, GError **error);

/* A part of some longer work, which takes @share of its progress from @begins on. */
typedef struct {
    const KtMonitor *whole;
    double begins;
    double share;
} KtStage;

/* Borrows @stage, which may be moved on while the monitor is in use. */
KtMonitor kt_stage_monitor(KtStage *stage);
