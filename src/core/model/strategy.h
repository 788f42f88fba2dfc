/* How to look for a tour, and when to give up. */
#pragma once

#include "core/base/choice.h"

typedef enum {
    KT_METHOD_AUTO,
    KT_METHOD_BACKTRACK,
    KT_METHOD_WARNSDORFF,
    KT_METHOD_GREEDY,
} KtMethod;

typedef enum {
    KT_ORDER_CLOCKWISE,
    KT_ORDER_LEFT_TO_RIGHT,
} KtOrder;

/* How Warnsdorff's rule chooses between squares with equally few exits. */
typedef enum {
    KT_TIES_FIRST,
    KT_TIES_FAR,
    KT_TIES_POHL,
    KT_TIES_RANDOM,
} KtTies;

extern const KtChoice kt_methods[];
extern const KtChoice kt_orders[];
extern const KtChoice kt_ties[];

typedef struct {
    KtMethod method;
    KtOrder order;
    KtTies ties;
    guint64 seed;
    gint64 limit;    /* In placements; 0 for none. */
    gint64 timeout;  /* In microseconds; 0 for none. */
    gboolean anyway; /* Search even where the rules say that no tour exists. */
} KtStrategy;

gboolean kt_strategy_equal(const KtStrategy *a, const KtStrategy *b);

/* Stirs @value into @seed. Unlike a running generator it has no state, so a choice made with it
 * comes out the same however the search arrived there. The constants are SplitMix64's. */
static inline guint64 kt_hash(guint64 seed, guint64 value)
{
    guint64 bits = (seed ^ (seed >> 32)) * 0xd6e8feb86659fd93U + (value + 1) * 0x9e3779b97f4a7c15U;

    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}
