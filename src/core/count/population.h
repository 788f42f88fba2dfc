/* One run of the estimator. A population of partial tours advances a move at a time. Every
 * continuation is weighed, and a random sample is kept whose weights make up for those dropped, so
 * the weight that reaches the last square is an unbiased estimate of the number of tours. */
#pragma once

#include "core/model/problem.h"

typedef struct KtPopulation KtPopulation;

/* For a problem that kt_estimate_check() accepts. Transfer full. */
KtPopulation *kt_population_new(const KtProblem *problem);
void kt_population_free(KtPopulation *population);

void kt_population_restart(KtPopulation *population, guint64 seed, guint64 run);

/* Makes one move. FALSE once the run is over. */
gboolean kt_population_advance(KtPopulation *population);

/* Of a run that is over. It was exhaustive if it dropped nothing that could lead to a tour. */
double kt_population_tours(const KtPopulation *population);
gboolean kt_population_was_exhaustive(const KtPopulation *population);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtPopulation, kt_population_free)
