/* The rules that read a number, or a flaw, straight off the grid. */
#pragma once

#include "core/puzzle/deduction.h"
#include "core/puzzle/grid.h"

/* The one empty square that is a move from @from and, if it is placed, from @also. Otherwise
 * KT_UNPLACED. */
int kt_grid_only_exit(const KtGrid *grid, int from, int also);

/* Whether @square is empty, or its number still lacks a neighbour. */
gboolean kt_grid_is_way(const KtGrid *grid, int square);

/* Each fills in @step if one of its rules applies. */
gboolean kt_rule_of_neighbours(const KtGrid *grid, KtDeduction *step);
gboolean kt_rule_of_two_ways(const KtGrid *grid, const KtReach *reach, KtDeduction *step);
gboolean kt_rule_of_two_ways_at(const KtGrid *grid, const KtReach *reach, int square,
                                KtDeduction *step);
gboolean kt_rule_of_reach(const KtGrid *grid, const KtReach *reach, KtDeduction *step);

KtFlaw kt_grid_flaw_of_number(const KtGrid *grid, const KtReach *reach, int number);
KtFlaw kt_grid_find_dead_end(const KtGrid *grid);

/* The first flaw of any kind. */
KtFlaw kt_grid_find_flaw(const KtGrid *grid, const KtReach *reach);
