/* One pass over a log, which notes what its steps show. diagnosis.c draws the conclusions. */
#pragma once

#include "core/log/search-log.h"

/* Bit b of earlier[a] is set if the log tries kt_leaps[b] where it could have tried kt_leaps[a]. */
typedef struct {
    guint8 earlier[KT_N_LEAPS];
} KtPrecedence;

/* Free squares that were still untried from a square when that was taken back. */
typedef struct {
    gint64 times;
    gint64 step; /* The rest is of the first time. */
    KtSquare square;
    gint64 left_at;        /* The step that last took @square back, or 0. */
    gboolean may_be_start; /* One that is not printed. A later time replaces such a first. */
} KtPassedOver;

enum {
    KT_N_EDGES = 4
};

typedef struct {
    /* The first step that is no knight's move or enters a square of the path, or 0. The pass ends
     * there. */
    gint64 illegal_step;
    gint64 first_tour; /* Or 0. */

    KtPassedOver passed;
    KtPassedOver passed_left;             /* Of squares that had been taken back before. */
    KtPassedOver passed_leap[KT_N_LEAPS]; /* By the move that leads there. */
    KtPassedOver passed_edge[KT_N_EDGES]; /* By the edges that the square lies on. */
    guint8 leaps_made;
    guint8 edges_reached;    /* By a move. */
    gboolean enters_again;   /* A square that was taken back. */
    gboolean repeats_a_try;  /* The same move from the same path. */
    gboolean has_moves_left; /* At the end, from some square of the path. */

    KtPrecedence by_order;
    KtPrecedence by_sure_choices; /* Only over squares that were never entered. */
    KtPrecedence by_ties;         /* Only between squares with equally few exits. */
    gboolean ignores_exits;       /* It once prefers a square that has more. */
} KtReplay;

/* Returns FALSE if the monitor stops it. */
gboolean kt_log_replay(const KtSearchLog *log, gboolean closed, KtReplay *replay,
                       const KtMonitor *monitor);
