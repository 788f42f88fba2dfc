/* Worms take far too long to straighten a large board. Combing lays it in parallel lines at once,
 * and leaves them only the edges to tidy. */
#pragma once

#include "core/design/worm.h"

/* Combs the hatched part of a texture, or else everything, along @slope. Returns FALSE if it leaves
 * gaps. The cover usually ends as many cycles. */
gboolean kt_comb(KtWorm *worm, int slope);
