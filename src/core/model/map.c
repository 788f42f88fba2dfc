#include "core/model/map.h"

#include <glib/gi18n.h>

#include "core/model/notation.h"

static gsize size_of(KtBoard board)
{
    return sizeof(KtMap) + kt_board_size(board) * sizeof(KtMapCell);
}

KtMap *kt_map_new(KtMapKind kind, KtBoard board)
{
    KtMap *map = g_atomic_rc_box_alloc0(size_of(board));

    *map = (KtMap){kind, board, -1};
    return map;
}

KtMap *kt_map_copy(const KtMap *map)
{
    return (KtMap *)g_atomic_rc_box_dup(size_of(map->board), map);
}

KtMap *kt_map_ref(KtMap *map)
{
    return g_atomic_rc_box_acquire(map);
}

void kt_map_unref(KtMap *map)
{
    g_atomic_rc_box_release(map);
}

KtMapSummary kt_map_summarise(const KtMap *map)
{
    KtMapSummary summary = {0};

    for (KtSquare square = 0; square < kt_board_size(map->board); square++) {
        KtMapCell cell = map->cells[square];

        summary.starts[cell.outcome]++;
        if (cell.outcome != KT_OUTCOME_TOUR)
            continue;
        summary.total += cell.value;
        if (summary.least == 0 || cell.value < summary.least)
            summary.least = cell.value;
        if (cell.value > summary.most) {
            summary.most = cell.value;
            summary.costliest = square;
        }
    }
    return summary;
}

char *kt_map_describe_cell(const KtMap *map, KtSquare square)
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

char *kt_map_describe(const KtMap *map)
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
    return kt_join_sentences(found,
                             g_strdup_printf(_("The costliest is %s, with %s placements."),
                                             kt_square_name(map->board, summary.costliest).str,
                                             kt_text_count(summary.most).str));
}
