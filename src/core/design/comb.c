/* A board of over 4,000 orbits is combed for few turns or few crossings, and the shaded part of
 * a texture at every size. The loose ends of the lines are joined along the edge, and worms then
 * begin only where the line turns. Other weaves, and a texture's ground, have no such short cut. */
#include "core/design/comb.h"

#include "core/design/gap-search.h"

enum {
    FIRST_REACH = 16,
    LAST_PASSES = 4, /* Those with the whole graph in reach. */
};

static gboolean is_combed(const KtCosts *costs, int vertex)
{
    return !costs->hatched || costs->hatched[vertex];
}

static void lay_lines(KtCover *lines, const KtCosts *costs, int slope)
{
    const KtOrbitGraph *graph = costs->graph;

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
}

/* By vertex, the live links along the border of the combed lines, which can change without cutting
 * across a line. Transfer full. */
static guint8 *find_border_links(const KtCover *lines, const KtCosts *costs)
{
    const KtOrbitGraph *graph = costs->graph;
    g_autofree guint8 *on_border = g_new0(guint8, graph->n_vertices);
    guint8 *links = g_new0(guint8, graph->n_vertices);

    for (int vertex = 0; vertex < graph->n_vertices; vertex++)
        if (!is_combed(costs, vertex) || !kt_cover_is_full(lines, vertex)) {
            on_border[vertex] = TRUE;
            KT_FOR_LINKS (link, vertex, graph->live[vertex])
                on_border[kt_link_target(graph, link)] = TRUE;
        }
    for (int vertex = 0; vertex < graph->n_vertices; vertex++)
        KT_FOR_LINKS (link, vertex, on_border[vertex] ? graph->live[vertex] : 0)
            if (on_border[kt_link_target(graph, link)])
                links[vertex] |= kt_link_bit(link);
    return links;
}

/* Near gaps pair off first, so that few have far to go. Returns whether all were closed. */
static gboolean close_gaps(KtGapSearch *search)
{
    int n_vertices = search->draft->graph->n_vertices;
    int reach = FIRST_REACH;

    for (int left = LAST_PASSES; left > 0; left -= reach == n_vertices) {
        gboolean found_any = FALSE;

        for (int vertex = 0; vertex < n_vertices && !search->draft->failed; vertex++)
            if (kt_draft_gaps(search->draft, vertex)) {
                found_any = TRUE;
                kt_gap_search_from(search, vertex, reach);
            }
        if (!found_any)
            return !search->draft->failed;
        reach = MIN(3 * reach, n_vertices);
    }
    return FALSE;
}

gboolean kt_comb(KtWorm *worm, int slope)
{
    KtOrbitGraph graph = *worm->costs->graph;
    g_autoptr(KtCover) lines = kt_cover_copy(worm->cover);
    g_autofree guint8 *fate = g_new(guint8, graph.n_vertices);
    g_autofree guint8 *border_links = NULL;
    KtDraft draft = {.graph = &graph, .cover = lines, .fate = fate, .monitor = worm->monitor};
    g_autoptr(KtGapSearch) search = kt_gap_search_new(&draft);

    for (int vertex = 0; vertex < graph.n_vertices; vertex++)
        fate[vertex] = lines->used[vertex] ? KT_FATE_KEPT : KT_FATE_BANNED;
    if (kt_worm_is_stopped(worm))
        return FALSE;
    lay_lines(lines, worm->costs, slope);
    if (kt_worm_is_stopped(worm))
        return FALSE;
    /* A gap that cuts across the lines leaves a crack, so that is the last resort. */
    border_links = find_border_links(lines, worm->costs);
    graph.live = border_links;
    close_gaps(search);
    graph.live = worm->costs->graph->live;
    if (!close_gaps(search))
        return FALSE;
    kt_worm_assign(worm, lines);
    return TRUE;
}
