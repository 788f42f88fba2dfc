/* What a survey or a count found. */
#include "core/words/words.h"

#include <glib/gi18n.h>

char *kt_describe_map_cell(const KtMap *map, KtSquare square)
{
    KtMapCell cell = map->cells[square];
    KtText value = kt_text_count(cell.value);

    if (cell.outcome == KT_OUTCOME_SEARCHING)
        return g_strdup(_("not yet known"));
    if (cell.outcome == KT_OUTCOME_NO_TOUR)
        return g_strdup(_("no tour"));
    if (cell.outcome == KT_OUTCOME_STUCK)
        return g_strdup_printf(_("stuck at %s"), value.str);
    if (cell.outcome != KT_OUTCOME_TOUR)
        return g_strdup_printf(_("unfinished at %s"), value.str);
    if (map->kind == KT_MAP_COUNT)
        return g_strdup_printf(ngettext("%s tour", "%s tours", cell.value), value.str);
    return g_strdup_printf(ngettext("%s placement", "%s placements", cell.value), value.str);
}

char *kt_describe_map(const KtMap *map, KtNotation notation)
{
    KtMapSummary summary = kt_map_summarise(map);
    gint64 size = kt_board_size(map->board);
    gint64 pending = summary.starts[KT_OUTCOME_SEARCHING];

    if (pending > 0 || (map->kind == KT_MAP_COUNT && map->closed_tours < 0))
        return g_strdup_printf(_("Starts done: %s of %s."), kt_text_count(size - pending).str,
                               kt_text_count(size).str);
    if (map->kind == KT_MAP_COUNT)
        return g_strdup_printf(
            _("Tours, counting each direction: %s. Closed tours, counting each loop once: %s."),
            kt_text_count(summary.total).str, kt_text_count(map->closed_tours).str);

    char *found = g_strdup_printf(_("Starts with a tour found: %s of %s."),
                                  kt_text_count(summary.starts[KT_OUTCOME_TOUR]).str,
                                  kt_text_count(size).str);
    if (summary.most == summary.least)
        return found;
    return kt_join_sentences(
        found, g_strdup_printf(_("The costliest is %s, with %s placements."),
                               kt_square_text(map->board, summary.costliest, notation).str,
                               kt_text_count(summary.most).str));
}
