/* The 2-factor test. A 2-factor is a set of edges with exactly two at every vertex: one or more
 * cycles that together cover the graph. The cycle that is sought is a 2-factor, so if there is
 * none, there is no cycle. Likewise an edge that is in every 2-factor is in the cycle, and an
 * edge that is in none is out. This catches any part of the board that has too many squares of
 * one colour.
 *
 * In a bipartite graph a 2-factor is quick to find, in the same way as a matching or a maximum
 * flow: by augmenting paths. */
#include "core/exact/cycle-private.h"

typedef struct {
    KtCycleState *state;
    int degree[KT_MAX_VERTICES]; /* In the factor. */
    int seen_in[KT_MAX_VERTICES];
    int round;
} Repair;

typedef struct {
    const KtCycleState *state;
    int visited;
    int number[KT_MAX_VERTICES];
    int component[KT_MAX_VERTICES];
    int stack[KT_MAX_VERTICES];
    int stacked;
} Components;

/* The residual graph holds the changes that can still be made to the factor. It leads from left
 * to right by open edges that the factor could gain, and back by open edges that it could lose. */
static gboolean is_residual(const KtCycleState *state, int from, const KtArc *arc)
{
    return state->state[arc->edge] == KT_EDGE_OPEN &&
           state->in_factor[arc->edge] == state->graph->side[from];
}

static void flip(Repair *repair, int e)
{
    KtEdge edge = repair->state->graph->edges[e];
    int change = repair->state->in_factor[e] ? -1 : 1;

    repair->state->in_factor[e] ^= 1;
    repair->degree[edge.left] += change;
    repair->degree[edge.right] += change;
}

/* Looks for an augmenting path: one in the residual graph from @vertex to a vertex on the right
 * that lacks an edge. Flipping its edges in and out of the factor gives both ends one more, and
 * leaves the vertices between with as many as before. */
static gboolean augment(Repair *repair, int vertex)
{
    const KtGraph *graph = repair->state->graph;

    repair->seen_in[vertex] = repair->round;
    if (graph->side[vertex] == 1 && repair->degree[vertex] < 2)
        return TRUE;
    KT_FOR_ARCS (arc, graph, vertex) {
        if (is_residual(repair->state, vertex, arc) && repair->seen_in[arc->to] != repair->round &&
            augment(repair, arc->to)) {
            flip(repair, arc->edge);
            return TRUE;
        }
    }
    return FALSE;
}

/* Makes the last factor agree with the decisions since, drops edges where a vertex then has more
 * than two, and augments where one has fewer. Returns FALSE if there is no 2-factor. */
static gboolean repair_factor(KtCycleState *state)
{
    const KtGraph *graph = state->graph;
    Repair repair = {state};

    for (int e = 0; e < graph->n_edges; e++) {
        if (state->state[e] != KT_EDGE_OPEN)
            state->in_factor[e] = state->state[e] == KT_EDGE_IN;
        repair.degree[graph->edges[e].left] += state->in_factor[e];
        repair.degree[graph->edges[e].right] += state->in_factor[e];
    }
    for (int v = 0; v < graph->n_vertices; v++) {
        if (repair.degree[v] <= 2)
            continue;
        KT_FOR_ARCS (arc, graph, v)
            if (repair.degree[v] > 2 && state->state[arc->edge] == KT_EDGE_OPEN &&
                state->in_factor[arc->edge])
                flip(&repair, arc->edge);
    }
    for (int v = 0; v < graph->n_vertices; v++) {
        while (graph->side[v] == 0 && repair.degree[v] < 2) {
            repair.round++;
            if (!augment(&repair, v))
                return kt_cycle_conflict(state, v);
        }
    }
    return TRUE;
}

/* Tarjan's algorithm for the strongly connected components of the residual graph: the groups of
 * vertices that can all reach one another. Returns the lowest number reachable from @vertex. */
static int find_components(Components *found, int vertex)
{
    int lowest = found->number[vertex] = ++found->visited;
    int bottom = found->stacked;

    found->stack[found->stacked++] = vertex;
    KT_FOR_ARCS (arc, found->state->graph, vertex) {
        if (is_residual(found->state, vertex, arc) && !found->component[arc->to]) {
            int reached =
                found->number[arc->to] ? found->number[arc->to] : find_components(found, arc->to);
            lowest = MIN(lowest, reached);
        }
    }
    if (lowest == found->number[vertex])
        while (found->stacked > bottom)
            found->component[found->stack[--found->stacked]] = lowest;
    return lowest;
}

gboolean kt_cycle_follow_factor(KtCycleState *state)
{
    const KtGraph *graph = state->graph;
    Components found = {state};

    if (!repair_factor(state))
        return FALSE;
    for (int v = 0; v < graph->n_vertices; v++)
        if (!found.number[v] && state->n_open[v] > 0)
            find_components(&found, v);

    /* Any other 2-factor comes from this one by flipping cycles of the residual graph. An edge
     * between two components lies on no such cycle, so all 2-factors agree on it. */
    for (int e = 0; e < graph->n_edges; e++) {
        KtEdge edge = graph->edges[e];

        if (found.component[edge.left] == found.component[edge.right])
            continue;
        if (state->state[e] == KT_EDGE_OPEN && !state->in_factor[e])
            kt_cycle_rule_out(state, e);
        else if (state->state[e] == KT_EDGE_OPEN && !kt_cycle_put_in(state, e))
            return FALSE;
    }
    return TRUE;
}
