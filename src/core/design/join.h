/* Making one tour of the cycles of a cover. */
#pragma once

#include "core/design/gap-search.h"

/* Settles the gaps and joins the cycles, dropping squares where it may and must. Returns whether
 * the cover has become a tour. */
gboolean kt_join_cycles(KtGapSearch *search);
