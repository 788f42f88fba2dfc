#include "state/check/tour-report.h"

KtTourReport *kt_tour_report_new(const KtProblem *problem, KtTour *tour)
{
    KtTourReport *report = g_new0(KtTourReport, 1);

    report->problem = kt_problem_copy(problem);
    report->tour = kt_tour_ref(tour);
    return report;
}

void kt_tour_report_make(KtTourReport *report, const KtMonitor *monitor)
{
    report->faults = kt_faults_find(&report->problem, report->tour, monitor);
    report->has_facts = report->faults && kt_faults_none(report->faults) &&
                        kt_facts_find(report->tour, &report->facts, monitor);
}

gpointer kt_tour_report_work(KtJob *job, gpointer report, GError **error)
{
    KtMonitor monitor = kt_job_quiet_monitor(job);

    kt_tour_report_make(report, &monitor);
    return report;
}

void kt_tour_report_free(gpointer data)
{
    KtTourReport *report = data;

    g_clear_pointer(&report->faults, kt_faults_free);
    kt_problem_clear(&report->problem);
    kt_tour_unref(report->tour);
    g_free(report);
}
