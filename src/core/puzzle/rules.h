/* The rules that read a number, or a flaw, straight off the grid. */
#pragma once

#include "core/puzzle/deduction.h"
#include "core/puzzle/grid.h"

/* Each fills in @step if one of its rules applies. */
gboolean kt_rule_of_neighbours(const KtGrid *grid, KtDeduction *step);
gboolean kt_rule_of_two_ways(const KtGrid *grid, const KtReach *reach, KtDeduction *step);
gboolean kt_rule_of_reach(const KtGrid *grid, const KtReach *reach, KtDeduction *step);

KtFlaw kt_grid_find_flaw(const KtGrid *grid, const KtReach *reach);
