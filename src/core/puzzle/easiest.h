/* Of all the steps that the rules allow, the one that a person finds easiest. Making a puzzle takes
 * the first that it meets instead, which is quicker and fixes each seed's puzzle. */
#pragma once

#include "core/base/monitor.h"
#include "core/puzzle/deduction.h"
#include "core/puzzle/grid.h"

/* Takes the simplest rule that applies, where it leaves the fewest squares to check. FALSE if none
 * applies, or if @monitor stopped the search before it found one. */
gboolean kt_grid_easiest_step(const KtGrid *grid, const KtMonitor *monitor, KtDeduction *step);
