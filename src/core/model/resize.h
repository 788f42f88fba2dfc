/* Carrying a problem over to a board of another size. */
#pragma once

#include "core/model/notation.h"
#include "core/model/problem.h"

/* Keeps the start, the end and the blocked squares that still fit, and drops any opening. Names
 * count from the bottom left and the other notations from the top left, so that is the corner
 * which stays put: b2 remains b2, or (1,1) remains (1,1). The result is owned. */
KtProblem kt_problem_resize(const KtProblem *problem, KtBoard board, KtNotation notation);
