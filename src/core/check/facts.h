/* What is notable about a correct tour. The closing move of a closed one counts throughout. */
#pragma once

#include "core/base/monitor.h"
#include "core/model/tour.h"

#define KT_MAX_FACT_SQUARES 1000000

typedef enum {
    KT_SYMMETRY_HALF_TURN = 1 << 0,
    KT_SYMMETRY_QUARTER_TURN = 1 << 1,
    KT_SYMMETRY_MIRROR = 1 << 2,
} KtSymmetry;

typedef struct {
    gboolean closed;
    guint symmetries; /* Of KtSymmetry: what maps the line onto itself. */
    gint64 row_sum;   /* What the move numbers of every row add up to, or 0 if rows differ. */
    gint64 col_sum;
    gint64 turns;     /* Squares on which the line changes direction. */
    gint64 crossings; /* Pairs of moves that cross. */
} KtFacts;

/* Returns FALSE if the board is too large or the monitor stopped it. */
gboolean kt_facts_find(const KtTour *tour, KtFacts *facts, const KtMonitor *monitor);
