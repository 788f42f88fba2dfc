#include "core/design/comb.h"

enum {
    FIRST_REACH = 16,
    LAST_PASSES = 8, /* Those with the whole graph in reach. */
};

/* A breadth-first search of where one gap can move. The arrays are by vertex. */
typedef struct {
    KtWorm *worm;
    int *queue;
    int *seen;  /* The number of the last search that came here. */
    int *taken; /* The link to take up, and the link to give up, for the gap to come here. */
    int *given;
    int number;
} Search;

static gboolean is_combed(const KtCosts *costs, int vertex)
{
    return !costs->hatched || costs->hatched[vertex];
}

static void lay_lines(KtWorm *worm, int slope)
{
    const KtCosts *costs = worm->costs;
    const KtOrbitGraph *graph = costs->graph;
    g_autoptr(KtCover) lines = kt_cover_copy(worm->cover);

    for (int vertex = 0; vertex < graph->n_vertices; vertex++)
        if (is_combed(costs, vertex))
            KT_FOR_LINKS (link, vertex, lines->used[vertex] & graph->live[vertex])
                kt_cover_flip(lines, link);
    for (int vertex = 0; vertex < graph->n_vertices; vertex++)
        KT_FOR_LINKS (link, vertex, graph->live[vertex] & ~lines->used[vertex]) {
            int target = kt_link_target(graph, link);

            if (kt_link_slope(link) == slope && kt_link_slope(graph->twin[link]) == slope &&
                is_combed(costs, vertex) && is_combed(costs, target) &&
                !kt_cover_is_full(lines, vertex) && !kt_cover_is_full(lines, target))
                kt_cover_flip(lines, link);
        }
    kt_worm_assign(worm, lines);
}

/* Moves the gap at @start along the search's path, and closes it with @last. Under a symmetry the
 * path may meet itself; then the gap stays there. */
static void follow_path(Search *search, int start, int last)
{
    const KtCover *cover = search->worm->cover;
    int length = 0;

    for (int at = kt_link_vertex(last); at != start; at = kt_link_vertex(search->taken[at]))
        search->queue[length++] = at;
    while (length-- > 0) {
        int taken = search->taken[search->queue[length]];
        int given = search->given[search->queue[length]];

        if ((cover->used[kt_link_vertex(taken)] & kt_link_bit(taken)) ||
            !(cover->used[kt_link_vertex(given)] & kt_link_bit(given)))
            return;
        kt_worm_flip(search->worm, given);
        kt_worm_flip(search->worm, taken);
    }
    if (!(cover->used[kt_link_vertex(last)] & kt_link_bit(last)) &&
        !kt_cover_is_full(cover, kt_link_target(cover->graph, last)))
        kt_worm_flip(search->worm, last);
}

static void close_gap(Search *search, int start, int reach)
{
    const KtCover *cover = search->worm->cover;
    const KtOrbitGraph *graph = cover->graph;
    int length = 1;

    search->queue[0] = start;
    search->seen[start] = ++search->number;
    for (int i = 0; i < length && i < reach; i++) {
        int head = search->queue[i];

        KT_FOR_LINKS (taken, head, graph->live[head] & ~cover->used[head]) {
            int target = kt_link_target(graph, taken);

            if (!kt_cover_is_full(cover, target) && (target != start || !cover->used[start])) {
                follow_path(search, start, taken);
                return;
            }
            KT_FOR_LINKS (given, target, cover->used[target] & graph->live[target]) {
                int tail = kt_link_target(graph, given);

                if (search->seen[tail] == search->number)
                    continue;
                search->seen[tail] = search->number;
                search->taken[tail] = taken;
                search->given[tail] = given;
                search->queue[length++] = tail;
            }
        }
    }
}

gboolean kt_comb(KtWorm *worm, int slope)
{
    const KtOrbitGraph *graph = worm->costs->graph;
    g_autofree int *queue = g_new(int, graph->n_vertices);
    g_autofree int *seen = g_new0(int, graph->n_vertices);
    g_autofree int *taken = g_new(int, graph->n_vertices);
    g_autofree int *given = g_new(int, graph->n_vertices);
    Search search = {worm, queue, seen, taken, given, 0};
    int reach = FIRST_REACH;

    lay_lines(worm, slope);
    /* Near gaps pair off first, so that few paths have to cut across the lines. */
    for (int left = LAST_PASSES; left > 0; left -= reach == graph->n_vertices) {
        int searches = search.number;

        for (int vertex = 0; vertex < graph->n_vertices; vertex++)
            if (graph->live[vertex] && !kt_cover_is_full(worm->cover, vertex)) {
                if (kt_worm_is_stopped(worm))
                    return FALSE;
                close_gap(&search, vertex, reach);
            }
        if (search.number == searches)
            return TRUE;
        reach = MIN(3 * reach, graph->n_vertices);
    }
    return FALSE;
}
