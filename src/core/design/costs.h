/* What the annealer lowers: a price for every turn, move and crossing. Costs are whole numbers, so
 * they come out the same on every machine. They count one image of each move. */
#pragma once

#include "core/design/graph.h"
#include "core/design/request.h"

enum {
    KT_COST_UNIT = 64,  /* Of one turn or one crossing. */
    KT_N_CROSSERS = 9,  /* The knight's moves that cross any given one. */
    KT_N_SLOPES = 4,    /* A direction and its opposite have one slope. */
    KT_HATCH_SLOPE = 0, /* Of the lines that shade a texture. */
};

/* Immutable, so threads share it. A move is named by the lesser of its two links. */
typedef struct {
    const KtOrbitGraph *graph; /* Borrowed. */
    int n_moves;               /* Arrays by move have this size. The last stands for no move. */
    int turn[1 << KT_N_LEAPS]; /* By the mask of a vertex's links. */
    gint16 *alone;             /* By move: its price in an empty cover. */
    gint8 *crossing; /* By move: its share of the price of a crossing. NULL where none has one. */
    guint8 *hatched; /* By vertex: whether the texture shades it. NULL without a texture. */
    /* The moves that begin on each square by slope, with a margin around the board. */
    int *grid;
    int *place;                              /* By vertex: its first square's place in the grid. */
    int crossers[KT_N_LEAPS][KT_N_CROSSERS]; /* By direction: offsets in the grid. */
} KtCosts;

/* A @texture, if not NULL, takes the place of @weave. Transfer full. */
KtCosts *kt_costs_new(const KtOrbitGraph *graph, KtWeave weave, const KtShape *texture);
void kt_costs_free(KtCosts *costs);

/* Whether @a from the origin crosses @b from (@row, @col). */
gboolean kt_leaps_cross(KtLeap a, KtLeap b, int row, int col);

static inline int kt_link_move(const KtOrbitGraph *graph, int link)
{
    return MIN(link, graph->twin[link]);
}

static inline int kt_link_slope(int link)
{
    return link & (KT_N_SLOPES - 1);
}

/* The @index-th move that crosses @move. Under a symmetry it may be @move itself. */
static inline int kt_costs_crosser(const KtCosts *costs, int move, int index)
{
    return costs->grid[costs->place[kt_link_vertex(move)] +
                       costs->crossers[kt_link_direction(move)][index]];
}

/* Whether a vertex with the links of @mask has two, and changes direction. */
static inline gboolean kt_links_turn(guint mask)
{
    return ((mask & (mask - 1)) != 0) & ((mask >> KT_N_SLOPES) != (mask & 15));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtCosts, kt_costs_free)
