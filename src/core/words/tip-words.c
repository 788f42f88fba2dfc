#include "core/words/tip-words.h"

#include <glib/gi18n.h>

char *kt_describe_tip(KtTip tip, KtBoard board, KtNotation notation)
{
    if (tip.kind == KT_TIP_NONE)
        return NULL;

    KtText square = kt_square_text(board, tip.square, notation);
    switch (tip.kind) {
    case KT_TIP_ONLY_MOVE:
        return g_strdup_printf(_("%s is your only move."), square.str);
    case KT_TIP_NOW_OR_NEVER:
        return g_strdup_printf(_("%s has one way in left and cannot be last, so take it now."),
                               square.str);
    case KT_TIP_NOW_OR_LAST:
        return g_strdup_printf(_("%s has one way in left, so take it now or end there."),
                               square.str);
    case KT_TIP_LAST:
        return g_strdup_printf(_("%s has only one way in, so it must come last."), square.str);
    case KT_TIP_FEWEST_EXITS:
        return g_strdup_printf(_("%s has the fewest exits, so it is the hardest to come back to."),
                               square.str);
    default:
        return g_strdup_printf(_("No move has fewer exits than %s."), square.str);
    }
}

char *kt_describe_outlook(const KtOutlook *outlook)
{
    int working = outlook->n_working;

    if (outlook->n_moves == 1)
        return NULL;
    if (working == outlook->n_moves)
        return g_strdup(_("Each of your moves still leads to a tour."));
    if (outlook->n_undecided > 0)
        return g_strdup_printf(ngettext("At least %d of your %d moves still leads to a tour.",
                                        "At least %d of your %d moves still lead to a tour.",
                                        working),
                               working, outlook->n_moves);
    return g_strdup_printf(ngettext("Just %d of your %d moves still leads to a tour.",
                                    "%d of your %d moves still lead to a tour.", working),
                           working, outlook->n_moves);
}
