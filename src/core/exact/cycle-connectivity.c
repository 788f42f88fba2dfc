/* A cycle cannot pass twice through one vertex, so none may hold the graph together alone. */
#include "core/exact/cycle-private.h"

typedef struct {
    KtCycleState *state;
    int visited;
    int number[KT_MAX_VERTICES]; /* In order of visit, from 1. */
} Walk;

/* Returns the lowest number reachable from below @vertex, or 0 on finding a cut vertex. */
static int visit(Walk *walk, int vertex)
{
    int number = walk->number[vertex] = ++walk->visited;
    int lowest = number;

    KT_FOR_ARCS (arc, walk->state->graph, vertex) {
        if (walk->state->state[arc->edge] == KT_EDGE_OUT)
            continue;

        int reached = walk->number[arc->to];
        if (reached == 0) {
            reached = visit(walk, arc->to);
            if (reached == 0)
                return 0;
            /* The root's first branch must hold everything; any other must reach past its parent.
             */
            if (number == 1 ? walk->visited < walk->state->graph->n_vertices : reached >= number)
                return kt_cycle_conflict(walk->state, vertex);
        }
        lowest = MIN(lowest, reached);
    }
    return lowest;
}

gboolean kt_cycle_is_biconnected(KtCycleState *state)
{
    Walk walk = {state};

    return visit(&walk, 0) != 0 && walk.visited == state->graph->n_vertices;
}
