#include "core/words/tree-words.h"

#include <glib/gi18n.h>

#include "core/search/waste.h"

char *kt_name_mistake(KtMistake mistake, KtBoard board, KtNotation notation)
{
    return g_strdup_printf(ngettext("Move %s, to %s: %s placement wasted",
                                    "Move %s, to %s: %s placements wasted", mistake.node.cost),
                           kt_text_count(mistake.move).str,
                           kt_square_text(board, mistake.node.square, notation).str,
                           kt_text_count(mistake.node.cost).str);
}

char *kt_describe_waste(const KtWaste *waste, KtBoard board, KtNotation notation)
{
    KtMistake costliest = kt_waste_costliest(waste);

    if (costliest.move == 0)
        return g_strdup(_("No placement has been taken back."));

    g_autofree char *name = kt_name_mistake(costliest, board, notation);
    /* Translators: %s is like "Move 9, to b3: 4,096 placements wasted". */
    return g_strdup_printf(_("Costliest mistake so far. %s."), name);
}

char *kt_describe_waste_band(const KtWaste *waste, int band, KtBoard board, KtNotation notation)
{
    KtMistake costliest = waste->bands[band].costliest;
    KtMove first = kt_waste_band_end(waste, band - 1) + 1;
    KtMove last = kt_waste_band_end(waste, band);
    KtText wasted = kt_text_count(waste->bands[band].wasted);
    KtText square = kt_square_text(board, costliest.node.square, notation);
    KtText cost = kt_text_count(costliest.node.cost);

    if (first == last)
        return g_strdup_printf(
            _("Placements wasted at move %s: %s. The costliest try, %s, took %s."),
            kt_text_count(first).str, wasted.str, square.str, cost.str);
    return g_strdup_printf(
        _("Placements wasted at moves %s to %s: %s. The costliest try, move %s to %s, took %s."),
        kt_text_count(first).str, kt_text_count(last).str, wasted.str,
        kt_text_count(costliest.move).str, square.str, cost.str);
}
