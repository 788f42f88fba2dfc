/* The one way in to the solvers. */
#pragma once

#include "core/base/monitor.h"
#include "core/model/answer.h"

/* Refuses a request that makes no sense or lies past a limit. */
gboolean kt_solve_check(const KtProblem *problem, const KtStrategy *strategy, GError **error);

/* Why @problem has no tour, as far as can be told without a search. */
KtReason kt_solve_foresee(const KtProblem *problem);

/* Answers a request that has passed kt_solve_check(). Transfer full. */
KtAnswer *kt_solve(const KtProblem *problem, const KtStrategy *strategy, const KtMonitor *monitor);
