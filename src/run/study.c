#include "run/study.h"

KtStudy *kt_study_new(const KtProblem *problem, KtTour *tour)
{
    KtStudy *study = g_new0(KtStudy, 1);

    study->problem = *problem;
    study->tour = kt_tour_ref(tour);
    return study;
}

gpointer kt_study_work(KtJob *job, gpointer input, GError **error)
{
    KtStudy *study = input;
    KtMonitor monitor = kt_job_quiet_monitor(job);
    KtFacts facts;

    study->faults = kt_faults_find(&study->problem, study->tour, &monitor);
    if (study->faults && kt_faults_none(study->faults) &&
        kt_facts_find(study->tour, &facts, &monitor))
        study->facts = kt_facts_describe(&facts);
    return study;
}

void kt_study_free(gpointer data)
{
    KtStudy *study = data;

    g_clear_pointer(&study->faults, kt_faults_free);
    g_strfreev(study->facts);
    kt_tour_unref(study->tour);
    g_free(study);
}
