/* Worms take far too long to straighten a large board. Combing lays it in parallel lines at once,
 * and leaves them only the edges to tidy. */
#pragma once

#include "core/design/worm.h"

/* Combs the hatched part of a texture, or else everything, along @slope. The cover usually ends as
 * many cycles. Returns FALSE, and changes nothing, if it cannot close the gaps. */
gboolean kt_comb(KtWorm *worm, int slope);
