/* The problem as solve and count read it, so that the tours listed are the tours counted. */
#pragma once

#include "cli/arguments.h"

/* Leaves the start open for “--start any”, and without --start or --via if @is_any_by_default.
 * The caller clears the zeroed @problem, even after a failure. */
gboolean kt_problem_options_read(const KtArguments *arguments, gboolean is_any_by_default,
                                 KtProblem *problem, GError **error);

/* With --closed a loop counts once. The knight could go round it both ways from a bare start, so
 * such a start is dropped. The result borrows from @problem. */
KtProblem kt_problem_with_loops_once(const KtProblem *problem);
