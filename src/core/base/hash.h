/* Repeatable randomness. */
#pragma once

#include <glib.h>

/* Stirs @value into @seed. Unlike a running generator it has no state, so a choice made with it
 * comes out the same however the search arrived there. The constants are SplitMix64's. */
static inline guint64 kt_hash(guint64 seed, guint64 value)
{
    guint64 bits = (seed ^ (seed >> 32)) * 0xd6e8feb86659fd93U + (value + 1) * 0x9e3779b97f4a7c15U;

    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}
