/* The tie-break of Squirrel and Cull (1996), for a square board from its top left corner. Ties go
 * by a move order that changes when the knight lands on certain squares, one after another. */
#pragma once

#include "core/search/search-private.h"

/* For a search that has its board and no knight yet. Transfer full; free it with g_free(). */
KtTieSchedule *kt_squirrel_cull_new(const KtSearch *search);

/* The place, in the order now in force, of the leap from the knight to @cell. */
int kt_squirrel_cull_rank(const KtSearch *search, KtCell cell);

/* The number, from 2, of the order that comes into force on the knight's square; otherwise 0. */
int kt_squirrel_cull_change(const KtSearch *search);
