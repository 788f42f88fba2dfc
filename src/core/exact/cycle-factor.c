/* A cycle through everything is one kind of 2-factor, and in a bipartite graph 2-factors are
 * flows, which are easy. No 2-factor means no cycle, and an edge on which all 2-factors agree
 * is decided. This sees colour counts in any part of the board. */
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

/* The residual graph leads from left to right by unused edges, and back by used ones. */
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

/* Tarjan's algorithm. Returns the lowest number reachable from @vertex. */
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

    /* Two factors differ by residual cycles, and an edge between components lies on none. */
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
