#include "core/exact/graph.h"

int kt_graph_add_vertex(KtGraph *self, int side)
{
    g_assert(self->n_vertices < KT_MAX_VERTICES);
    self->side[self->n_vertices] = (guint8)side;
    return self->n_vertices++;
}

void kt_graph_add_edge(KtGraph *self, int a, int b, gboolean required)
{
    g_assert(self->n_edges < KT_MAX_EDGES && self->side[a] != self->side[b]);
    self->edges[self->n_edges++] =
        self->side[a] == 0 ? (KtEdge){a, b, required} : (KtEdge){b, a, required};
}

/* Groups the arcs by vertex, with a counting sort: those of v then run from first_arc[v] up to
 * first_arc[v + 1]. */
void kt_graph_finish(KtGraph *self)
{
    for (int e = 0; e < self->n_edges; e++) {
        self->first_arc[self->edges[e].left]++;
        self->first_arc[self->edges[e].right]++;
    }
    for (int v = 1; v <= self->n_vertices; v++)
        self->first_arc[v] += self->first_arc[v - 1];
    for (int e = 0; e < self->n_edges; e++) {
        KtEdge edge = self->edges[e];

        self->arcs[--self->first_arc[edge.left]] = (KtArc){(gint16)e, (gint16)edge.right};
        self->arcs[--self->first_arc[edge.right]] = (KtArc){(gint16)e, (gint16)edge.left};
    }
}

int kt_graph_edge_between(const KtGraph *self, int a, int b)
{
    KT_FOR_ARCS (arc, self, a)
        if (arc->to == b)
            return arc->edge;
    return KT_NO_EDGE;
}
