#include "core/design/draft.h"

#include "core/base/hash.h"

enum {
    WORK_PER_REPORT = 1 << 16
};

KtDraft *kt_draft_new(KtOrbitGraph *graph, gboolean may_drop, guint64 seed,
                      const KtMonitor *monitor)
{
    KtDraft *draft = g_new0(KtDraft, 1);
    KtSquare image = kt_motion_apply(graph->motion, graph->board, 0);

    draft->graph = graph;
    draft->cover = kt_cover_new(graph);
    draft->fate = g_new0(guint8, graph->n_vertices + 1);
    draft->n_kept = graph->n_vertices;
    draft->may_drop = may_drop;
    draft->swaps_colours =
        kt_board_is_dark(graph->board, 0) != kt_board_is_dark(graph->board, image);
    draft->seed = seed;
    draft->monitor = monitor;
    return draft;
}

void kt_draft_free(KtDraft *draft)
{
    kt_cover_free(draft->cover);
    kt_orbit_graph_free(draft->graph);
    g_free(draft->fate);
    g_free(draft);
}

gboolean kt_draft_spend(KtDraft *draft, gint64 work)
{
    draft->work += work;
    if (draft->work >= draft->next_report && !draft->stopped) {
        draft->next_report = draft->work + WORK_PER_REPORT;
        draft->stopped = !kt_monitor_report(draft->monitor, (KtProgress){.fraction = -1});
        draft->failed |= draft->stopped;
    }
    return !draft->failed;
}

guint64 kt_draft_draw(KtDraft *draft)
{
    return kt_hash(draft->seed, draft->n_draws++);
}

static gboolean is_locked(const KtDraft *draft, int vertex)
{
    return (draft->cover->used[vertex] & ~draft->graph->live[vertex]) != 0;
}

static int count_neighbours(const KtDraft *draft, int vertex)
{
    return __builtin_popcount(draft->graph->live[vertex] | draft->cover->used[vertex]);
}

int kt_draft_harm(const KtDraft *draft, int vertex)
{
    int harm = count_neighbours(draft, vertex);

    if (is_locked(draft, vertex))
        return G_MAXINT;
    KT_FOR_LINKS (link, vertex, draft->graph->live[vertex])
        if (count_neighbours(draft, kt_link_target(draft->graph, link)) == 2)
            harm += KT_N_LEAPS;
    return harm;
}

void kt_draft_drop(KtDraft *draft, int vertex, KtFate fate)
{
    KtOrbitGraph *graph = draft->graph;
    g_autoptr(GArray) doomed = g_array_new(FALSE, FALSE, sizeof(int));

    g_array_append_val(doomed, vertex);
    for (guint i = 0; i < doomed->len; i++) {
        int next = g_array_index(doomed, int, i);

        if (draft->fate[next] != KT_FATE_KEPT)
            continue;
        draft->fate[next] = fate;
        draft->n_kept--;
        draft->failed |= !draft->may_drop || is_locked(draft, next) || draft->n_kept == 0;
        KT_FOR_LINKS (link, next, kt_draft_loose(draft, next))
            kt_cover_flip(draft->cover, link);
        KT_FOR_LINKS (link, next, graph->live[next]) {
            int neighbour = kt_link_target(graph, link);

            graph->live[neighbour] &= ~kt_link_bit(graph->twin[link]);
            if (count_neighbours(draft, neighbour) < 2)
                g_array_append_val(doomed, neighbour);
        }
        graph->live[next] = 0;
    }
}

void kt_draft_restore(KtDraft *draft, int vertex)
{
    KtOrbitGraph *graph = draft->graph;

    draft->fate[vertex] = KT_FATE_KEPT;
    draft->n_kept++;
    KT_FOR_LINKS (link, vertex, G_MAXUINT8) {
        int twin = graph->twin[link];

        if (twin != KT_NO_LINK && draft->fate[kt_link_vertex(twin)] == KT_FATE_KEPT) {
            graph->live[vertex] |= kt_link_bit(link);
            graph->live[kt_link_vertex(twin)] |= kt_link_bit(twin);
        }
    }
}

/* Sets @piece to @start + 1 for all that can be reached from @start, and counts them. */
static int flood(KtDraft *draft, int start, int *piece, int *queue)
{
    int size = 0;

    piece[start] = start + 1;
    queue[size++] = start;
    for (int i = 0; i < size; i++) {
        KT_FOR_LINKS (link, queue[i], draft->graph->live[queue[i]] | draft->cover->used[queue[i]]) {
            int neighbour = kt_link_target(draft->graph, link);

            if (!piece[neighbour]) {
                piece[neighbour] = start + 1;
                queue[size++] = neighbour;
            }
        }
    }
    kt_draft_spend(draft, size);
    return size;
}

KtPieces kt_draft_trim(KtDraft *draft)
{
    int n_vertices = draft->graph->n_vertices;
    g_autofree int *piece = g_new0(int, n_vertices + 1);
    g_autofree int *queue = g_new(int, n_vertices + 1);
    KtPieces pieces = {0};
    int largest = 0;
    int largest_size = 0;

    for (int vertex = 0; vertex < n_vertices; vertex++)
        if (draft->fate[vertex] == KT_FATE_KEPT && count_neighbours(draft, vertex) < 2)
            kt_draft_drop(draft, vertex, KT_FATE_BANNED);
    for (int vertex = 0; vertex < n_vertices; vertex++) {
        if (draft->fate[vertex] == KT_FATE_KEPT && !piece[vertex]) {
            int size = flood(draft, vertex, piece, queue);

            pieces.count++;
            pieces.second_size = MAX(pieces.second_size, MIN(size, largest_size));
            if (size > largest_size) {
                largest = piece[vertex];
                largest_size = size;
            }
        }
    }
    for (int vertex = 0; vertex < n_vertices; vertex++)
        if (draft->fate[vertex] == KT_FATE_KEPT && piece[vertex] != largest)
            kt_draft_drop(draft, vertex, KT_FATE_BANNED);
    draft->failed |= pieces.count == 0;
    return pieces;
}
