/* A part of a shape with too many squares of one colour sends the excess through its neck. A neck
 * that carries all it can has no choice of moves left, so the cycles in it cannot be joined. */
#pragma once

#include "core/design/gap-search.h"

/* If it is such a neck that keeps the unused @bridge out of the cover, bans a square of the excess
 * colour on either side, closes the gaps and returns TRUE. The cover must have no gaps. */
gboolean kt_neck_relieve(KtGapSearch *search, int bridge);
