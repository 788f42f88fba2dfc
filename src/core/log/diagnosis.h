/* What is the matter with a search, as far as its log proves it. core/words/log-words.h has the
 * sentences. */
#pragma once

#include "core/log/search-log.h"

/* Each says what the diagnosis's @step, @square and @from are. */
typedef enum {
    KT_LOG_FINDS_TOUR,     /* The step completes a tour on @square, and none is placed after it. */
    KT_LOG_PASSES_TOUR,    /* The step completes one, and the search goes on. */
    KT_LOG_PROVES_NO_TOUR, /* The start has none, and the search has rightly ended. */

    KT_LOG_BAD_JUMP,      /* The step goes from @from to @square. */
    KT_LOG_ENTERED_TWICE, /* The same, and @earlier_step put @square on the path. */
    KT_LOG_OFF_BOARD,     /* From @from, after the last step. The log's form says where to. */

    /* The step takes back @from, although @square is free and was not tried from it. */
    KT_LOG_NEVER_FREED,        /* @earlier_step took @square back. No square is entered again. */
    KT_LOG_MOVE_NEVER_TRIED,   /* That move is made nowhere in the log. */
    KT_LOG_SQUARE_NEVER_TRIED, /* Nor is any other on its edge of the board. */
    KT_LOG_GIVES_UP_EARLY,     /* No pattern shows, but the search ends and there is a tour. */

    KT_LOG_HOPELESS_START, /* @square, the start, has no tour, and the search has not ended. */

    /* Nothing is wrong. If @square is not KT_NO_SQUARE, the step to @from cut it off, and the
     * search has not taken that step back. */
    KT_LOG_SLOW,

    /* The same where every step is legal, but the log does not prove the search sound. */
    KT_LOG_UNFINISHED,
} KtLogVerdict;

/* Placements that a search needs for its first tour. */
typedef struct {
    gint64 placed;    /* 0 if it was not worked out. */
    gboolean is_more; /* It needs more than that. */
} KtLogCost;

typedef struct {
    KtLogVerdict kind;
    gint64 step;
    KtSquare square;
    KtSquare from;
    gint64 earlier_step;
    gint64 times;    /* That a move was passed over in this way. */
    KtReason reason; /* Why the start has no tour, whatever the kind; or of no kind. */

    /* The board is inferred and not square, as a wrong bound on a square board would make it. */
    gboolean board_is_in_doubt;

    /* The log fits another start as well, so no verdict rests on the one that it is read with. */
    gboolean start_is_in_doubt;
    gboolean doubted_start_has_no_tour;

    /* A search that makes every choice of the log: plain backtracking, or Warnsdorff's rule with
     * ties in the move order. Its method is KT_METHOD_AUTO if neither does. */
    KtStrategy strategy;
    gboolean order_is_complete; /* Otherwise other orders fit the log as well. */
    KtLogCost own_cost;
    KtLogCost warnsdorff_cost; /* With ties in the same order. */
} KtLogDiagnosis;

/* With @closed, only a closed tour counts. The work is bounded, but may take a second. Returns
 * FALSE if the monitor stops it. */
gboolean kt_log_diagnose(const KtSearchLog *log, gboolean closed, KtLogDiagnosis *diagnosis,
                         const KtMonitor *monitor);

/* A short name for scripts, which is never translated or changed. NULL where nothing is amiss. */
const char *kt_log_bug_name(KtLogVerdict kind);

/* Where a log first parts from a classic search. */
typedef struct {
    KtMethod method;
    gint64 shared;      /* How many steps agree; 0 if the search was refused or stopped. */
    gboolean differs;   /* At the next step. */
    KtSquare own;       /* Where the log then places the knight; KT_NO_SQUARE if it retreats. */
    KtSquare searched;  /* The same for the search; also KT_NO_SQUARE if it has ended. */
    gboolean has_ended; /* The search. */
} KtLogParting;

KtLogParting kt_log_find_parting(const KtSearchLog *log, gboolean closed,
                                 const KtStrategy *strategy, const KtMonitor *monitor);
