#include "core/model/square-set.h"

void kt_square_set_put(KtSquareSet *set, KtSquare square, gboolean member)
{
    if (kt_square_set_has(set, square) != !!member)
        set->words[square / 64] ^= G_GUINT64_CONSTANT(1) << (square % 64);
}

int kt_square_set_count(const KtSquareSet *set)
{
    int count = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(set->words); i++)
        count += __builtin_popcountll(set->words[i]);
    return count;
}
