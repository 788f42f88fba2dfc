/* An open tour becomes a loop through the hub, an extra vertex joined to every square that may
 * be an end. A fixed start or end forces its edge to the hub, and the squares of an opening are
 * left out like blocked ones. */
#include "core/count/loop-graph.h"

/* Deductions only save time, so a long chain of them need not be followed to its end. */
#define MOST_ROUNDS 16

/* What is left to do: the unvisited squares and the one under the knight. */
typedef struct {
    const KtProblem *problem;
    guint8 *is_left;
    int n_left;
    int n_dark;
    KtSquare head; /* Either end may be KT_NO_SQUARE, but the head only if both are. */
    KtSquare tail;
} Remainder;

static Remainder find_remainder(const KtProblem *problem)
{
    int size = (int)kt_board_size(problem->board);
    Remainder rest = {.problem = problem,
                      .is_left = g_new0(guint8, size + 1),
                      .head = problem->end,
                      .tail = KT_NO_SQUARE};

    for (int square = 0; square < size; square++)
        rest.is_left[square] = kt_problem_has(problem, square);
    if (problem->start != KT_NO_SQUARE) {
        rest.head = kt_problem_head(problem);
        rest.tail = problem->end;
        rest.is_left[problem->start] = FALSE;
        for (int i = 0; i < problem->n_via; i++)
            rest.is_left[problem->via[i]] = FALSE;
        rest.is_left[rest.head] = TRUE;
    }
    for (int square = 0; square < size; square++) {
        rest.n_left += rest.is_left[square];
        rest.n_dark += rest.is_left[square] && kt_board_is_dark(problem->board, square);
    }
    return rest;
}

/* How many more squares have the colour of @square than the other. */
static int surplus(const Remainder *rest, KtSquare square)
{
    int dark = 2 * rest->n_dark - rest->n_left;

    return kt_board_is_dark(rest->problem->board, square) ? dark : -dark;
}

static gboolean may_finish_on(const Remainder *rest, KtSquare square)
{
    const KtProblem *problem = rest->problem;
    gboolean is_odd = rest->n_left % 2;

    if (surplus(rest, square) != is_odd || (rest->tail != KT_NO_SQUARE && square != rest->tail))
        return FALSE;
    if (problem->closed && (problem->start == KT_NO_SQUARE ||
                            !kt_board_is_leap(problem->board, square, problem->start)))
        return FALSE;
    return rest->head == KT_NO_SQUARE ||
           kt_board_is_dark(problem->board, square) ==
               (kt_board_is_dark(problem->board, rest->head) == is_odd);
}

static void add_edges(KtLoopGraph *graph, const Remainder *rest, gboolean has_hub)
{
    for (int square = 0; square < graph->hub; square++) {
        KtSquare next[KT_N_LEAPS];

        if (!rest->is_left[square])
            continue;
        for (int i = kt_board_neighbours(graph->board, square, next) - 1; i >= 0; i--) {
            if (next[i] > square && rest->is_left[next[i]])
                g_array_append_vals(graph->edges, &(KtLoopEdge){square, (int)next[i]}, 1);
        }
        if (has_hub && (square == rest->head || may_finish_on(rest, square)))
            g_array_append_vals(graph->edges,
                                &(KtLoopEdge){square, graph->hub, square == rest->head}, 1);
    }
}

/* A vertex with only two edges needs both, and one with two forced edges can take no other.
 * Returns FALSE if some vertex cannot have exactly two. */
static gboolean deduce(KtLoopGraph *graph, const guint8 *is_vertex, gboolean *changed)
{
    g_autofree int *degree = g_new0(int, graph->hub + 1);
    g_autofree int *forced = g_new0(int, graph->hub + 1);
    KtLoopEdge *edges = (KtLoopEdge *)graph->edges->data;
    guint kept = 0;

    for (guint i = 0; i < graph->edges->len; i++) {
        degree[edges[i].from]++;
        degree[edges[i].to]++;
        forced[edges[i].from] += edges[i].forced;
        forced[edges[i].to] += edges[i].forced;
    }
    for (int vertex = 0; vertex <= graph->hub; vertex++) {
        if (is_vertex[vertex] && (degree[vertex] < 2 || forced[vertex] > 2))
            return FALSE;
    }
    if (!changed)
        return TRUE;
    for (guint i = 0; i < graph->edges->len; i++) {
        KtLoopEdge edge = edges[i];
        gboolean is_needed = degree[edge.from] == 2 || degree[edge.to] == 2;
        gboolean is_barred = !edge.forced && (forced[edge.from] == 2 || forced[edge.to] == 2);

        *changed |= is_barred || (is_needed && !edge.forced);
        edge.forced |= is_needed;
        if (!is_barred)
            edges[kept++] = edge;
    }
    g_array_set_size(graph->edges, kept);
    return TRUE;
}

static gboolean simplify(KtLoopGraph *graph, const guint8 *is_vertex)
{
    gboolean changed = TRUE;

    for (int round = 0; changed; round++) {
        changed = FALSE;
        if (!deduce(graph, is_vertex, round < MOST_ROUNDS ? &changed : NULL))
            return FALSE;
    }
    return TRUE;
}

KtLoopGraph kt_loop_graph(const KtProblem *problem)
{
    KtLoopGraph graph = {problem->board, (int)kt_board_size(problem->board),
                         g_array_new(FALSE, FALSE, sizeof(KtLoopEdge))};
    Remainder rest = find_remainder(problem);
    g_autofree guint8 *is_vertex = rest.is_left;
    gboolean has_start = problem->start != KT_NO_SQUARE;
    gboolean is_loop =
        problem->closed &&
        (!has_start || (problem->n_via == 0 && rest.n_left > 2 && problem->end == KT_NO_SQUARE));

    /* Going back along the only move makes no loop. */
    if (problem->closed && kt_problem_length(problem) <= 2)
        return graph;
    if (rest.n_left <= 1) {
        for (int square = 0; square < graph.hub; square++)
            graph.tours_per_loop += is_vertex[square] && may_finish_on(&rest, square);
        return graph;
    }
    if (ABS(surplus(&rest, 0)) > !is_loop)
        return graph;

    is_vertex[graph.hub] = !is_loop;
    add_edges(&graph, &rest, !is_loop);
    if (simplify(&graph, is_vertex))
        graph.tours_per_loop = (is_loop ? has_start : rest.head == KT_NO_SQUARE) ? 2 : 1;
    else
        g_array_set_size(graph.edges, 0);
    return graph;
}

void kt_loop_graph_clear(KtLoopGraph *graph)
{
    g_clear_pointer(&graph->edges, g_array_unref);
}
