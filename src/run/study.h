/* What a worker finds out about the tour on the board. */
#pragma once

#include "core/facts.h"
#include "core/faults.h"
#include "run/job.h"

typedef struct {
    KtFaults *faults;
    GStrv facts; /* NULL for a wrong tour or a very large one. */
    KtProblem problem;
    KtTour *tour;
} KtStudy;

/* A study not yet made. Transfer full. */
KtStudy *kt_study_new(const KtProblem *problem, KtTour *tour);

/* A job's work(): fills in the study that it is given, and returns it. */
gpointer kt_study_work(KtJob *job, gpointer study, GError **error);

void kt_study_free(gpointer study);
