/* The test for cut vertices. A cut vertex is one whose removal splits the graph. A cycle through
 * everything would have to pass it twice, to get to the other piece and back, so a graph with
 * one has no such cycle. A connected graph with none is called biconnected.
 *
 * This is Hopcroft and Tarjan's test. A depth-first walk numbers the vertices as it meets them.
 * If nothing in the branch below a vertex has an edge to a lower number than that vertex, then
 * the branch hangs on it alone. */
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
            /* The walk's first vertex has nothing above it. It is a cut vertex if its first
             * branch does not hold all the others. */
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
