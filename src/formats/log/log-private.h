#pragma once

#include "formats/log/read-log.h"

enum {
    KT_LOG_MOST_SLOTS = 8,

    /* Coordinates lie from -KT_LOG_MARGIN up to, and not including, KT_LOG_MOST_SIDE. */
    KT_LOG_MOST_SIDE = 256,
    KT_LOG_MARGIN = 64,
};

/* A line with its numbers taken out. A square's name fills two slots: its rank, then its file. */
typedef struct {
    guint64 series; /* A hash of what is left. */
    guint number;
    guint offset;
    int indent;
    int n_slots; /* One more than the most for a line with too many. */
    int slots[KT_LOG_MOST_SLOTS];
    guint8 names; /* A bit for the first slot of each name. */
    gboolean has_letters;
    gboolean has_size; /* Such as 8x8. */
    gboolean is_whole; /* A line break ends it. */
} KtLogLine;

/* Gives the lines of a string that are not blank. */
typedef struct {
    const char *text;
    const char *at;
    guint lines_read;
} KtLogCursor;

gboolean kt_log_next_line(KtLogCursor *cursor, KtLogLine *line);

typedef enum {
    KT_LOG_DEPTH_NONE,
    KT_LOG_DEPTH_SLOT,
    KT_LOG_DEPTH_INDENT,
} KtLogDepth;

typedef enum {
    KT_LOG_RETREAT_NONE,
    KT_LOG_RETREAT_FROM, /* Its line names the square that is left. */
    KT_LOG_RETREAT_TO,
    KT_LOG_RETREAT_BARE,
} KtLogRetreat;

/* One way to read a text as a log. A square fills its slot and the next. */
typedef struct {
    guint64 place_series;
    int place_slot;
    gboolean has_names;
    KtLogDepth depth;
    int depth_slot;
    KtLogRetreat retreat;
    guint64 retreat_series;
    int retreat_slot;

    /* With retreats and no depth: a square that the program refuses gets no line of retreat. */
    gboolean has_silent_refusals;
} KtLogLayout;

typedef struct {
    gint16 row;
    gint16 col;
} KtLogPoint;

/* A line that places the knight, or one that takes it back. */
typedef struct {
    KtLogPoint point;
    guint32 line;
    guint32 offset;
    guint32 depth : 28; /* From 1: of the square placed, or of the one taken back. */
    guint32 is_retreat : 1;
    guint32 is_on_path : 1; /* Already. */
    guint32 has_child : 1;
} KtLogEntry;

/* The search tree that a layout finds in a text, before there is a board. */
typedef struct {
    GArray *entries;
    int first_depth; /* As printed, or -1. */
    guint roots;     /* More than one if the start is not printed. */
    gboolean is_cut_short;
    gboolean has_origin;
    KtLogPoint origin; /* A start that is named but not placed, as in "(0,0) -> (2,1)". */
    gint64 score;      /* More for a layout that explains more. */
} KtLogNesting;

void kt_log_nesting_clear(KtLogNesting *nesting);

/* Gives lines until it returns FALSE. */
typedef gboolean (*KtLogLineFunc)(gpointer source, KtLogLine *line);

/* Returns FALSE if the lines contradict @layout, or are too little like a search. One that never
 * retreats is a mere list of squares, unless it @is_endless or is a tour but for an unprinted
 * start. */
gboolean kt_log_nest(const KtLogLayout *layout, KtLogLineFunc next, gpointer source,
                     gboolean is_endless, KtLogNesting *nesting);

/* Gives depths to @entries, which are all placements, from their squares alone. */
gboolean kt_log_infer_depths(GArray *entries);

/* NULL if no board or start fits. Transfer full. */
KtSearchLog *kt_log_put_on_board(const KtLogNesting *nesting, gboolean has_names,
                                 KtLogOptions options, GBytes *text);

static inline KtLogEntry *kt_log_entry(const GArray *entries, guint index)
{
    return &g_array_index(entries, KtLogEntry, index);
}

static inline gboolean kt_log_points_equal(KtLogPoint a, KtLogPoint b)
{
    return a.row == b.row && a.col == b.col;
}

static inline gboolean kt_log_is_leap(KtLogPoint from, KtLogPoint to)
{
    return ABS((to.row - from.row) * (to.col - from.col)) == 2;
}

/* For tables with a cell for every point. */
enum {
    KT_LOG_SPAN = KT_LOG_MOST_SIDE + KT_LOG_MARGIN,
    KT_LOG_CELLS = KT_LOG_SPAN * KT_LOG_SPAN,
};

static inline int kt_log_cell(KtLogPoint point)
{
    return (point.row + KT_LOG_MARGIN) * KT_LOG_SPAN + point.col + KT_LOG_MARGIN;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtLogNesting, kt_log_nesting_clear)
