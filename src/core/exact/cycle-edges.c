/* Deciding edges, and propagation: drawing the consequences that follow at once. Every vertex
 * must have exactly two edges in, and no cycle may close before it holds every vertex.
 *
 * The edges that are in form pieces of path. Each end of a piece knows its far end, so it takes
 * one look to see whether an edge would close a piece into a short cycle. */
#include "core/exact/cycle-private.h"

static void decide(KtCycleState *self, KtDecision decision, KtEdgeState state)
{
    KtEdge edge = self->graph->edges[decision.edge];

    self->state[decision.edge] = state;
    self->n_open[edge.left]--;
    self->n_open[edge.right]--;
    self->trail[self->n_decided++] = decision;
}

void kt_cycle_rule_out(KtCycleState *self, int edge)
{
    decide(self, (KtDecision){edge}, KT_EDGE_OUT);
}

gboolean kt_cycle_put_in(KtCycleState *self, int e)
{
    KtEdge edge = self->graph->edges[e];
    int left_end = self->far_end[edge.left];
    int right_end = self->far_end[edge.right];
    int still_needed = self->graph->n_vertices - self->total_in - 1;

    if (self->n_in[edge.left] == 2 || (left_end == edge.right && still_needed > 0))
        return kt_cycle_conflict(self, edge.left);
    if (self->n_in[edge.right] == 2)
        return kt_cycle_conflict(self, edge.right);

    decide(self, (KtDecision){e, left_end, right_end}, KT_EDGE_IN);
    self->n_in[edge.left]++;
    self->n_in[edge.right]++;
    self->total_in++;
    self->far_end[left_end] = right_end;
    self->far_end[right_end] = left_end;

    int short_cut = kt_graph_edge_between(self->graph, left_end, right_end);
    if (still_needed > 1 && short_cut != KT_NO_EDGE && self->state[short_cut] == KT_EDGE_OPEN)
        kt_cycle_rule_out(self, short_cut);
    return TRUE;
}

/* A vertex with two edges in loses its open ones, and a vertex with only two left needs both. */
static gboolean settle(KtCycleState *self, int vertex)
{
    int available = self->n_in[vertex] + self->n_open[vertex];

    if (available < 2)
        return kt_cycle_conflict(self, vertex);
    if (self->n_open[vertex] == 0 || (available > 2 && self->n_in[vertex] < 2))
        return TRUE;

    KT_FOR_ARCS (arc, self->graph, vertex) {
        if (self->state[arc->edge] != KT_EDGE_OPEN)
            continue;
        if (self->n_in[vertex] == 2)
            kt_cycle_rule_out(self, arc->edge);
        else if (!kt_cycle_put_in(self, arc->edge))
            return FALSE;
    }
    return TRUE;
}

/* Settles both ends of each decided edge. That may decide more edges, which join the end of the
 * trail, so the trail serves as the queue of work. */
gboolean kt_cycle_propagate(KtCycleState *self)
{
    while (self->n_propagated < self->n_decided) {
        KtEdge edge = self->graph->edges[self->trail[self->n_propagated++].edge];

        if (!settle(self, edge.left) || !settle(self, edge.right))
            return FALSE;
    }
    return TRUE;
}

void kt_cycle_undo_to(KtCycleState *self, int n_decided)
{
    while (self->n_decided > n_decided) {
        KtDecision decision = self->trail[--self->n_decided];
        KtEdge edge = self->graph->edges[decision.edge];

        if (self->state[decision.edge] == KT_EDGE_IN) {
            self->n_in[edge.left]--;
            self->n_in[edge.right]--;
            self->total_in--;
            self->far_end[decision.left_end] = edge.left;
            self->far_end[decision.right_end] = edge.right;
        }
        self->state[decision.edge] = KT_EDGE_OPEN;
        self->n_open[edge.left]++;
        self->n_open[edge.right]++;
    }
    self->n_propagated = MIN(self->n_propagated, n_decided);
}
