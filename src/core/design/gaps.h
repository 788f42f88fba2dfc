/* Giving every vertex two moves, and dropping those that cannot have them. */
#pragma once

#include "core/design/gap-search.h"

/* Gives an empty cover as many moves as it can hold. */
void kt_gaps_fill(KtGapSearch *search);

/* The most vertices that any cycle can have. It holds right after kt_gaps_fill(), and only without
 * a symmetry. */
int kt_gaps_bound_length(KtGapSearch *search);

/* Drops vertices until no gap is left, unless the draft fails. */
void kt_gaps_settle(KtGapSearch *search);
