/* Makes a tour of an annealed cover, with as little harm to its weave as it can. */
#pragma once

#include "core/design/worm.h"

/* Returns FALSE if cycles are left after @rounds, or the worm was stopped. Either way the cover has
 * no gaps, and the worm needs heating anew. */
gboolean kt_stitch(KtWorm *worm, int rounds);
