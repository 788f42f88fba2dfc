/* Everything that is wrong with someone's tour. */
#pragma once

#include "core/base/monitor.h"
#include "core/model/mark.h"

/* Past this many, faults are counted but neither listed nor marked. */
#define KT_MOST_LISTED_FAULTS 10000

typedef struct {
    gint64 count; /* Leaving squares unvisited is not among them. */
    gint64 unvisited;
    GPtrArray
        *lines;    /* A translated sentence for each fault, then one for the unvisited squares. */
    GArray *marks; /* Of KtMark. */
} KtFaults;

/* NULL if the monitor stopped it. Transfer full. */
KtFaults *kt_faults_find(const KtProblem *problem, const KtTour *tour, const KtMonitor *monitor);
void kt_faults_free(KtFaults *faults);

static inline gboolean kt_faults_none(const KtFaults *faults)
{
    return faults->count == 0 && faults->unvisited == 0;
}

/* The verdict, in a sentence. Transfer full. */
char *kt_faults_describe(const KtFaults *faults, const KtProblem *problem, const KtTour *tour);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtFaults, kt_faults_free)
