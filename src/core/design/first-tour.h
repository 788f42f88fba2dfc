/* The search for a tour that leaves out as little as it can, however it looks. */
#pragma once

#include "core/design/draft.h"
#include "core/design/request.h"

typedef struct {
    const KtDesignRequest *request; /* Borrowed, as is the monitor. */
    const KtMonitor *monitor;
    KtMotion motion;
    KtShape *core; /* The shape's largest piece without its dead ends; NULL for a rectangle. */
    int n_pieces;
    gint64 rival_length; /* No tour of another piece is longer. */
    gint64 longest;      /* No tour of the core is longer. */
    KtDraft *best;       /* Its cover is a tour. NULL until there is one. */
    int n_attempts;
    gint64 work;
    gboolean stopped;
} KtFirstTour;

/* Trims the shape, and returns what that shows to be in the way. */
KtObstacleKind kt_first_tour_init(KtFirstTour *first, const KtDesignRequest *request,
                                  KtMotion motion, const KtMonitor *monitor);
void kt_first_tour_clear(KtFirstTour *first);

/* Looks for a longer tour than the best so far, and returns whether it has found one. */
gboolean kt_first_tour_improve(KtFirstTour *first);

/* Whether it is proven that no tour of the shape is longer than the best. */
gboolean kt_first_tour_is_longest(const KtFirstTour *first);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtFirstTour, kt_first_tour_clear)
