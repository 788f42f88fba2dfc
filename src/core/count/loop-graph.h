/* A problem restated as a graph, in which its tours are the loops through every vertex. */
#pragma once

#include "core/model/problem.h"

typedef struct {
    int from; /* A square. */
    int to;   /* A later square, or the hub. */
    gboolean forced;
} KtLoopEdge;

typedef struct {
    KtBoard board;
    int hub;            /* One past the last square. It joins the two ends of an open tour. */
    GArray *edges;      /* Of KtLoopEdge. Empty if the count is plain to see. */
    int tours_per_loop; /* Without edges, the count itself. */
} KtLoopGraph;

/* For a problem that kt_problem_check() accepts, with a number of squares that fits an int. */
KtLoopGraph kt_loop_graph(const KtProblem *problem);
void kt_loop_graph_clear(KtLoopGraph *graph);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtLoopGraph, kt_loop_graph_clear)
