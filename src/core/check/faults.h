/* Everything that is wrong with someone's tour. */
#pragma once

#include "core/base/monitor.h"
#include "core/check/fault-records.h"
#include "core/model/problem.h"

/* NULL if the monitor stopped it. Transfer full. */
KtFaults *kt_faults_find(const KtProblem *problem, const KtTour *tour, const KtMonitor *monitor);
void kt_faults_free(KtFaults *faults);

/* @fault as the board can show it: missing numbers stand nowhere, so the moves of @tour on either
 * side of the gap take their place. */
KtFault kt_fault_locate(const KtFault *fault, const KtTour *tour);

/* What a judge asks beyond a tour, and how the text numbered it. */
typedef struct {
    KtSquare start;
    gboolean numbering_matters;
    gboolean squares_count_from_zero;
    gboolean moves_count_from_zero;
    gboolean moves_should_count_from_zero;
} KtDemands;

/* Puts what @tour fails to meet before its other @faults. */
void kt_faults_add_unmet(KtFaults *faults, const KtTour *tour, KtDemands demands);

static inline gboolean kt_faults_none(const KtFaults *faults)
{
    return faults->count == 0 && faults->unvisited == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtFaults, kt_faults_free)
