#include "core/model/map.h"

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

KtMap *kt_map_for(KtMapKind kind, const KtProblem *problem)
{
    KtMap *map = kt_map_new(kind, problem->board);

    for (KtSquare square = 0; square < kt_board_size(map->board); square++)
        map->cells[square].blocked = !kt_problem_has(problem, square);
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

        if (cell.blocked)
            continue;
        summary.n_starts++;
        summary.starts[cell.outcome]++;
        if (cell.outcome != KT_OUTCOME_TOUR)
            continue;
        summary.total += cell.value;
        if (summary.least == 0 || cell.value < summary.least)
            summary.least = cell.value;
        if (cell.value > summary.most) {
            summary.most = cell.value;
            summary.costliest = square;
            summary.n_costliest = 0;
        }
        summary.n_costliest += cell.value == summary.most;
    }
    return summary;
}
