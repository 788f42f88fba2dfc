/* What a worker finds out about the tour on the board. */
#pragma once

#include "core/check/facts.h"
#include "core/check/faults.h"
#include "state/base/job.h"

typedef struct {
    KtFaults *faults;
    gboolean has_facts; /* Not for a wrong tour or a very large one. */
    KtFacts facts;
    KtProblem problem;
    KtTour *tour;
} KtTourReport;

/* A report not yet made. Transfer full. */
KtTourReport *kt_tour_report_new(const KtProblem *problem, KtTour *tour);

/* Both fill in the report. The second is a job's work(), and returns it. */
void kt_tour_report_make(KtTourReport *report, const KtMonitor *monitor);
gpointer kt_tour_report_work(KtJob *job, gpointer report, GError **error);

void kt_tour_report_free(gpointer report);
