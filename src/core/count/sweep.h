/* The order in which the counter decides the edges: from each end of the board to a cut.
 *
 * The frontier is the vertices with some edges decided and some not. Each holds a slot of two bits
 * in a pattern. The top half stores there how many edges it has taken at the vertex, and the bottom
 * half two less that number, so halves that fit together have the same pattern. */
#pragma once

#include "core/count/loop-graph.h"

#define KT_MAX_SLOTS 19 /* Two rows of eight, two more squares, and the hub. */

typedef gint64 KtPattern;

/* The low bit of each slot in which a path ends. */
static inline guint64 kt_pattern_ends(KtPattern pattern)
{
    return (guint64)pattern & G_GUINT64_CONSTANT(0x5555555555555555);
}

/* Counts bits of kt_pattern_ends(). The compiler's own is a call unless it knows the processor. */
static inline int kt_count_ends(guint64 ends)
{
    ends = (ends + (ends >> 2)) & G_GUINT64_CONSTANT(0x3333333333333333);
    ends = (ends + (ends >> 4)) & G_GUINT64_CONSTANT(0x0f0f0f0f0f0f0f0f);
    return (int)(ends * G_GUINT64_CONSTANT(0x0101010101010101) >> 56);
}

typedef enum {
    KT_SKIP,
    KT_TAKE,
    KT_N_DECISIONS
} KtDecision;

typedef struct {
    guint8 shift;  /* Of its slot. */
    guint8 enters; /* Whether this is its first edge in the half. */
    guint8 leaves; /* Whether it has no more edges in either half. */
    guint8 fewest; /* The degrees with which its other edges can still make two. */
    guint8 most;
} KtSweepVertex;

/* The deciding of one edge. */
typedef struct {
    KtSweepVertex vertices[2];
    guint16 allowed[KT_N_DECISIONS]; /* A bit for each value of the two slots. */
    KtPattern adds[KT_N_DECISIONS];
    KtPattern finished; /* The pattern in which a loop would hold every vertex, or -1. */
} KtSweepStep;

static inline gboolean kt_sweep_step_allows(const KtSweepStep *step, KtDecision decision,
                                            KtPattern pattern)
{
    KtPattern slots =
        (pattern >> step->vertices[0].shift & 3) << 2 | (pattern >> step->vertices[1].shift & 3);

    return step->allowed[decision] >> slots & 1;
}

typedef struct {
    KtSweepStep *steps;
    int n_steps;
} KtSweepHalf;

/* Flags. The mirror swaps left and right, and the flip swaps the halves. */
enum {
    KT_SWEEP_MIRROR = 1,
    KT_SWEEP_FLIP = 2,
    KT_N_SWEEP_SYMMETRIES = 4
};

typedef struct {
    KtSweepHalf halves[2]; /* The top and the bottom. */
    int n_cut;
    gboolean has_symmetry[KT_N_SWEEP_SYMMETRIES];
    /* The slots of the vertices on the cut, from the left, and of their images. */
    guint8 cut_shifts[KT_N_SWEEP_SYMMETRIES][KT_MAX_SLOTS];
} KtSweep;

/* Goes down the rows, or if @sideways along the columns, and cuts through lines @cut and @cut + 1.
 * NULL if the frontier would need more than KT_MAX_SLOTS. Transfer full. */
KtSweep *kt_sweep_new(const KtLoopGraph *graph, gboolean sideways, int cut);
void kt_sweep_free(KtSweep *sweep);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtSweep, kt_sweep_free)
