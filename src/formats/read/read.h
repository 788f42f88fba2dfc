/* Reading tours as people and their programs print them.
 *
 * There is no parser for each format. The text is cut into tokens, a few general readings (a
 * grid of move numbers, a list of squares) are tried on each region that could hold the tour,
 * and the reading that makes most knight's moves wins. A wrong reading makes few by chance, so
 * even a tour with mistakes in it is recognised. */
#pragma once

#include "core/base/choice.h"
#include "core/base/monitor.h"
#include "core/model/problem.h"

typedef enum {
    KT_READ_AS_ANY,
    KT_READ_AS_GRID,
    KT_READ_AS_SQUARES,
} KtReadAs;

extern const KtChoice kt_read_as[];

typedef struct {
    KtBoard board; /* Zero to infer it. */
    KtReadAs read_as;
    gboolean holes; /* Empty cells are no part of the board. */
} KtReadOptions;

/* Which numbers of a text count from 0. Rows and columns usually do, and are not meant. */
typedef enum {
    KT_ZERO_BASED_NOTHING,
    KT_ZERO_BASED_SQUARES,
    KT_ZERO_BASED_MOVES,
} KtZeroBased;

/* Owns its tour, which may be a wrong one. */
typedef struct {
    KtProblem problem;
    KtTour *tour;
    char *form; /* "square names on 8×8", translated. */
    char *how;  /* Whole sentences, which also say what was skipped. */

    /* How well the text fits this reading. kt_faults_find() has the details. */
    gint64 flaws;     /* 0 for a tour. */
    gboolean is_full; /* It fills most of its board, whatever its moves are like. */
    gboolean is_grid; /* Laid out in rows. */
    KtZeroBased zero_based;
    gboolean fits_holes; /* Unfinished, but it would be a tour if read with holes. */
} KtReading;

void kt_reading_free(KtReading *reading);

typedef struct KtTourText KtTourText;

/* Transfer full. */
KtTourText *kt_tour_text_new(GBytes *bytes, const KtMonitor *monitor, GError **error);
void kt_tour_text_free(KtTourText *text);

/* 1, unless the text holds several answers, as a judge's output does. */
guint kt_tour_text_count_answers(const KtTourText *text);

/* The line on which an answer begins, from 1. */
guint kt_tour_text_line_of(const KtTourText *text, guint answer);

/* The best KtReading; several if they are all tours and differ; none for an answer that says
 * there is no tour and may be right. Transfer full. */
GPtrArray *kt_tour_text_read(KtTourText *text, guint answer, KtReadOptions options,
                             const KtMonitor *monitor, GError **error);

/* For those who take one tour only. Of several it reads the first wrong one, or else the first,
 * and says so. */
GPtrArray *kt_read_tour(GBytes *bytes, KtReadOptions options, const KtMonitor *monitor,
                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtTourText, kt_tour_text_free)
