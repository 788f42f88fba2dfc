/* Someone's search, as the log that it printed shows it. A log is immutable and reference-counted,
 * so threads share it freely. Its steps count from 1, as those of our own searches do. */
#pragma once

#include "core/model/notation.h"
#include "core/search/timeline.h"

typedef enum {
    KT_LOG_PLACE,
    KT_LOG_TAKE_BACK,
} KtLogStepKind;

typedef struct {
    KtLogStepKind kind;
    KtSquare square; /* That the knight is placed on, or taken from. */
    KtMove depth;    /* The length of the path after this step. */
    guint line;      /* From 1. A step that is not printed has the line that implies it. */
} KtLogStep;

typedef enum {
    KT_LOG_START_PRINTED,
    KT_LOG_START_UNPRINTED, /* The log begins with the second move. */

    /* The log fits both of those, and is read in the likelier way. */
    KT_LOG_START_MAYBE_PRINTED,
    KT_LOG_START_MAYBE_UNPRINTED,
} KtLogStart;

/* How a log was read. */
typedef struct {
    KtBoard board;
    gboolean board_is_inferred; /* Nothing named it, so it is the smallest that holds the log. */
    KtNotation notation;        /* Names or coordinates. */
    int origin;                 /* The number of the first row and column of coordinates. */
    KtLogStart start;
    gboolean lacks_beginning; /* More than the start is missing, so free squares are unknown. */
    guint first_line;
    guint last_line;
    gboolean is_cut_short; /* The text goes on, and only its beginning was read. */

    /* Where the knight leaves the board, which ends the steps; or 0. The square is as printed. */
    guint off_board_line;
    KtText off_board_square;
} KtLogForm;

typedef struct KtSearchLog KtSearchLog;

/* Both accept NULL. */
KtSearchLog *kt_search_log_ref(KtSearchLog *log);
void kt_search_log_unref(KtSearchLog *log);

const KtLogForm *kt_search_log_form(const KtSearchLog *log);

/* The board and the start. It has no shape, so it needs no clearing. */
KtProblem kt_search_log_problem(const KtSearchLog *log);

/* Placements plus retreats; at least 1. */
gint64 kt_search_log_length(const KtSearchLog *log);
KtLogStep kt_search_log_step(const KtSearchLog *log, gint64 step);
KtCounters kt_search_log_counters(const KtSearchLog *log, gint64 step);

/* The step that placed the knight which is last on the path after @step, or 0 for an empty path.
 * So that of a placement's own step minus one is its parent. */
gint64 kt_search_log_knight(const KtSearchLog *log, gint64 step);

/* The step that takes back the placement at @step, or 0 if none does. */
gint64 kt_search_log_undoing(const KtSearchLog *log, gint64 step);

/* Whether a placement from step @first to @last makes the path as long as a tour. */
gboolean kt_search_log_fills_board(const KtSearchLog *log, gint64 first, gint64 last);

/* The step whose path stands for the log: the last. But a log may take back a full path on its way
 * out of a recursion, or take back everything; it is then the last step to be deepest. */
gint64 kt_search_log_answer(const KtSearchLog *log);

/* The path after @step, which may be empty. Transfer full. */
KtTour *kt_search_log_path(const KtSearchLog *log, gint64 step);

/* The line of @step without its indent, fit to show. */
KtText kt_search_log_line_text(const KtSearchLog *log, gint64 step);

/* A square as the log writes it. */
KtText kt_search_log_square_text(const KtSearchLog *log, KtSquare square);

/* Any step, clamped to the log, in a time that does not grow with the log. A log gives no reasons,
 * so the frame's next step has squares but no kind: kt_describe_log_step() has the words.
 * Transfer full. */
KtSearchFrame *kt_search_log_frame(const KtSearchLog *log, gint64 step);

/* For readers, who add every step before they share the log. @text ends in a NUL, and @offset is
 * where @line begins in it. Transfer full. */
KtSearchLog *kt_search_log_new(const KtLogForm *form, GBytes *text);
void kt_search_log_place(KtSearchLog *log, KtSquare square, guint line, guint offset);
void kt_search_log_take_back(KtSearchLog *log, guint line, guint offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtSearchLog, kt_search_log_unref)
