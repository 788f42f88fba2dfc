/* Joining two cycles by two moves between them, if need be at the price of a few vertices. */
#pragma once

#include "core/design/draft.h"

enum {
    KT_MOST_SHORTCUT_LOSS = 16
};

/* The unused @bridge leads from one cycle to another. Looks for a second bridge a little further
 * along both, with @loss vertices between the two. If there is one, takes up both, bans those
 * vertices and returns TRUE. */
gboolean kt_shortcut_take(KtDraft *draft, int bridge, int loss);
