/* The state shared by the search (cycle.c), its propagation (cycle-edges.c) and its two global
 * tests (cycle-connectivity.c and cycle-factor.c). */
#pragma once

#include "core/exact/cycle.h"

typedef enum {
    KT_EDGE_OPEN,
    KT_EDGE_IN,
    KT_EDGE_OUT,
} KtEdgeState;

/* A decided edge, and what it takes to undo it. */
typedef struct {
    int edge;
    int left_end; /* The far ends of the two pieces of path that an edge put in has joined. */
    int right_end;
} KtDecision;

typedef struct {
    const KtGraph *graph;
    guint8 state[KT_MAX_EDGES]; /* Of KtEdgeState. */
    int n_in[KT_MAX_VERTICES];
    int n_open[KT_MAX_VERTICES];
    int far_end[KT_MAX_VERTICES]; /* For the end of a piece of path, its other end. */
    int total_in;

    /* The trail lists the decisions in order, so that they can be undone. The first n_propagated
     * have had their consequences drawn. */
    KtDecision trail[KT_MAX_EDGES];
    int n_decided;
    int n_propagated;

    /* A 2-factor, as cycle-factor.c explains: two edges at each vertex, perhaps as several
     * cycles. It is repaired after decisions but never undone, since one that fits a position
     * also fits the positions before it. */
    guint8 in_factor[KT_MAX_EDGES];

    /* How often each vertex has been the place of a conflict. */
    int conflicts[KT_MAX_VERTICES];
} KtCycleState;

/* Each returns FALSE when it finds that no cycle fits the edges decided. */
gboolean kt_cycle_put_in(KtCycleState *state, int edge);
gboolean kt_cycle_propagate(KtCycleState *state);
gboolean kt_cycle_is_biconnected(KtCycleState *state);
gboolean kt_cycle_follow_factor(KtCycleState *state);

void kt_cycle_rule_out(KtCycleState *state, int edge);
void kt_cycle_undo_to(KtCycleState *state, int n_decided);

/* Notes trouble at @vertex, so that the search turns to it sooner. Returns FALSE. */
static inline gboolean kt_cycle_conflict(KtCycleState *state, int vertex)
{
    state->conflicts[vertex]++;
    return FALSE;
}
