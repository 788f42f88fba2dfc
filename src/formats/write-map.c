#include "formats/write-map.h"

#include "core/model/notation.h"

static const char *const outcomes[] = {
    [KT_OUTCOME_SEARCHING] = "unknown", [KT_OUTCOME_TOUR] = "found",
    [KT_OUTCOME_NO_TOUR] = "none",      [KT_OUTCOME_STUCK] = "stuck",
    [KT_OUTCOME_LIMIT] = "limit",       [KT_OUTCOME_TIMEOUT] = "timeout",
    [KT_OUTCOME_STOPPED] = "stopped",
};

static KtText spell(KtMapCell cell)
{
    return cell.outcome == KT_OUTCOME_TOUR ? kt_text_printf("%" G_GINT64_FORMAT, cell.value)
                                           : kt_text_printf("%s", outcomes[cell.outcome]);
}

void kt_write_map_grid(const KtMap *map, KtSink *sink)
{
    size_t width = 0;

    for (KtSquare square = 0; square < kt_board_size(map->board); square++)
        width = MAX(width, strlen(spell(map->cells[square]).str));
    for (KtSquare square = 0; square < kt_board_size(map->board); square++)
        kt_sink_printf(sink, "%*s%c", (int)width, spell(map->cells[square]).str,
                       kt_board_col(map->board, square) == map->board.cols - 1 ? '\n' : ' ');
}

void kt_write_map_csv(const KtMap *map, KtSink *sink)
{
    kt_sink_print(sink, "start,name,outcome,placed,undone\n");
    for (KtSquare square = 0; square < kt_board_size(map->board); square++) {
        KtMapCell cell = map->cells[square];

        kt_sink_printf(sink,
                       "%" G_GINT64_FORMAT ",%s,%s,%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT "\n",
                       square + 1, kt_square_name(map->board, square).str, outcomes[cell.outcome],
                       cell.value, cell.undone);
    }
}
