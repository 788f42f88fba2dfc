/* Moving gaps about. A vertex with a gap takes up a move; if the far end had its two already, it
 * gives one up, and the gap has moved on. Where it meets another gap, both close. */
#pragma once

#include "core/design/draft.h"

/* How the search came to a vertex. */
typedef struct {
    int stamp; /* Of the search that did. */
    int root;
    int taken;
    int given_up;
} KtGapStep;

typedef struct {
    KtDraft *draft; /* Borrowed. */
    KtGapStep *steps;
    int stamp;
    int *reached; /* The vertices to which the gaps can move, nearest first. */
    int n_reached;
    int *path;
} KtGapSearch;

typedef enum {
    KT_GAP_CLOSED,
    KT_GAP_MOVED,    /* Its way ran into itself, which takes a graph that is not bipartite. */
    KT_GAP_CONFINED, /* It can move nowhere but to the vertices reached. */
    KT_GAP_AT_LARGE, /* The search ended at its limit. */
} KtGapResult;

/* Transfer full. */
KtGapSearch *kt_gap_search_new(KtDraft *draft);
void kt_gap_search_free(KtGapSearch *search);

/* Tries to close a gap of @vertex, looking at about @limit vertices. */
KtGapResult kt_gap_search_from(KtGapSearch *search, int vertex, int limit);

/* Moves the gap of the last search to a @vertex that it reached. */
KtGapResult kt_gap_search_shift(KtGapSearch *search, int vertex);

/* Closes gaps until, in a bipartite graph, no more can be closed. */
void kt_gap_search_match(KtGapSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtGapSearch, kt_gap_search_free)
