/* A choice of two moves at every vertex that is not dropped. They form cycles, and where they form
 * just one on the whole board, it is a tour. While a cover is being made or changed, a vertex may
 * lack moves: those are its gaps. */
#pragma once

#include "core/design/graph.h"
#include "core/model/tour.h"

typedef struct {
    const KtOrbitGraph *graph; /* Borrowed. */
    guint8 *used;              /* By vertex: its links that are in the cover. */
} KtCover;

/* Holds only the locked moves, if any. Transfer full. */
KtCover *kt_cover_new(const KtOrbitGraph *graph);
KtCover *kt_cover_copy(const KtCover *cover);
void kt_cover_assign(KtCover *cover, const KtCover *value);
void kt_cover_free(KtCover *cover);

/* Takes up the move of @link, or gives it up. */
static inline void kt_cover_flip(KtCover *cover, int link)
{
    int twin = cover->graph->twin[link];

    cover->used[kt_link_vertex(link)] ^= kt_link_bit(link);
    cover->used[kt_link_vertex(twin)] ^= kt_link_bit(twin);
}

/* Whether @vertex has both its moves. */
static inline gboolean kt_cover_is_full(const KtCover *cover, int vertex)
{
    return (cover->used[vertex] & (cover->used[vertex] - 1)) != 0;
}

/* The cycles on the whole board, of a cover without gaps. A cycle of the graph may be several
 * there. Fills @labels, by vertex, with the number of its cycle in the graph from 0, or -1. */
int kt_cover_count_cycles(const KtCover *cover, int *labels);

/* The tour of a cover with one cycle, from its first square. Transfer full. */
KtTour *kt_cover_to_tour(const KtCover *cover);

/* Replaces the moves by those of the closed @tour, which must have the symmetry of the graph. */
void kt_cover_set_tour(KtCover *cover, const KtTour *tour);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtCover, kt_cover_free)
