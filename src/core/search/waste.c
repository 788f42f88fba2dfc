#include "core/search/waste.h"

/* The span grows by doubling, so that the bands hold still while the path grows and shrinks. */
void kt_waste_begin(KtWaste *waste, KtMove last_move, KtMove goal)
{
    KtMove per_band = 1;

    while (per_band * KT_WASTE_BANDS < last_move)
        per_band *= 2;

    /* A faulty log may go deeper than a tour. */
    KtMove span = MIN(per_band * KT_WASTE_BANDS, MAX(goal, last_move));
    *waste = (KtWaste){.span = span,
                       .moves_per_band = per_band,
                       .n_bands = (int)((span + per_band - 1) / per_band)};
}

static void keep_costlier(KtMistake *kept, const KtMistake *other)
{
    if (other->node.cost > kept->node.cost ||
        (other->node.cost == kept->node.cost && other->node.step < kept->node.step))
        *kept = *other;
}

void kt_waste_add(KtWaste *waste, KtMistake mistake)
{
    KtWasteBand *band = &waste->bands[(mistake.move - 1) / waste->moves_per_band];

    band->wasted += mistake.node.cost;
    keep_costlier(&band->costliest, &mistake);
}

KtMistake kt_waste_costliest(const KtWaste *waste)
{
    KtMistake costliest = {0};

    for (int i = 0; i < waste->n_bands; i++)
        keep_costlier(&costliest, &waste->bands[i].costliest);
    return costliest;
}

gint64 kt_waste_step_to_show(KtTreeNode failed, gint64 now)
{
    /* Each placement in the branch takes one step to make and one to take back. */
    gint64 taken_back = failed.step + 2 * failed.cost - 1;

    return now == taken_back ? failed.step : taken_back;
}

KtMove kt_waste_band_end(const KtWaste *waste, int band)
{
    return MIN((band + 1) * waste->moves_per_band, waste->span);
}
