/* The one way in to the solvers. */
#pragma once

#include "core/base/monitor.h"
#include "core/model/answer.h"
#include "core/search/search.h"

/* Refuses a request that makes no sense or lies past a limit. */
KtRefusal kt_solve_check(const KtProblem *problem, const KtStrategy *strategy);

/* Answers a request that has passed kt_solve_check(). Transfer full. */
KtAnswer *kt_solve(const KtProblem *problem, const KtStrategy *strategy, const KtMonitor *monitor);
