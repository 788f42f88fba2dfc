/* A tour that the solver did not make: one from a file, the clipboard, history or the player's own
 * hand. It keeps the text that it came from, to be read another way or after a restart. */
#pragma once

#include "formats/read/read.h"

typedef struct {
    char *title;
    char *credit; /* Said in place of how the text was read; NULL for a user's own text. */
    GBytes *text;
    KtReadOptions options;
    guint choice; /* Which reading was meant, where the text has several. */
} KtTourSource;

KtTourSource kt_tour_source_copy(const KtTourSource *source);
void kt_tour_source_clear(KtTourSource *source);

/* Immutable and reference-counted. */
typedef struct {
    KtTourSource source;
    KtProblem problem;
    KtTour *tour; /* Right or wrong. */
    char *note;   /* The credit, or how the text was read. */
} KtOpenedTour;

/* These three transfer full. The second does the reading, so it belongs on a worker. */
KtOpenedTour *kt_opened_tour_new(const KtTourSource *source, const KtReading *reading);
KtOpenedTour *kt_opened_tour_read(const KtTourSource *source, const KtMonitor *monitor,
                                  GError **error);
KtOpenedTour *kt_opened_tour_of_game(const KtProblem *position, const char *title);

/* Both accept NULL. */
KtOpenedTour *kt_opened_tour_ref(KtOpenedTour *opened);
void kt_opened_tour_unref(KtOpenedTour *opened);

/* Roughly the memory that it holds. */
gsize kt_opened_tour_bytes(const KtOpenedTour *opened);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtTourSource, kt_tour_source_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtOpenedTour, kt_opened_tour_unref)
