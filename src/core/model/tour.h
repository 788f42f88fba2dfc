/* A sequence of squares: a whole tour, or the path that a search or a player has reached.
 * Tours are immutable and reference-counted, so threads share them freely. */
#pragma once

#include "core/model/board.h"

typedef struct KtTour KtTour;

/* What an implementation provides. Arguments arrive already checked. */
typedef struct {
    void (*read)(const KtTour *tour, KtMove first, gint64 count, KtSquare *squares);
    KtMove (*move_at)(const KtTour *tour, KtSquare square);
    void (*read_moves)(const KtTour *tour, KtSquare first, gint64 count, KtMove *moves);
    GDestroyNotify clear;
    gint64 (*number)(const KtTour *tour, KtMove move); /* May be NULL. */
} KtTourClass;

/* An implementation puts this first in its own struct. */
struct KtTour {
    const KtTourClass *class;
    KtBoard board;
    KtMove length;
};

/* For implementations: @size zeroed bytes that begin with a KtTour. Transfer full. */
gpointer kt_tour_alloc(const KtTourClass *class, gsize size, KtBoard board, KtMove length);

/* A stored tour needs memory for every square of its board. */
#define KT_MAX_STORED_SQUARES 16000000

/* Stores a copy of @squares. Transfer full. */
KtTour *kt_tour_new(KtBoard board, const KtSquare *squares, KtMove length);

/* The same for a faulty grid, whose @numbers skip or repeat. They may be NULL. */
KtTour *kt_tour_new_numbered(KtBoard board, const KtSquare *squares, const gint64 *numbers,
                             KtMove length);

/* Both accept NULL. */
KtTour *kt_tour_ref(KtTour *tour);
void kt_tour_unref(KtTour *tour);

KtSquare kt_tour_square(const KtTour *tour, KtMove move);

/* The first move that lands on @square, or 0. */
KtMove kt_tour_move_at(const KtTour *tour, KtSquare square);

/* The number to show for @move: the move itself, unless a faulty grid said otherwise. */
gint64 kt_tour_number(const KtTour *tour, KtMove move);

/* Copies the squares of @count moves, from @first on. */
void kt_tour_read(const KtTour *tour, KtMove first, gint64 count, KtSquare *squares);

/* As kt_tour_move_at() for @count squares from @first on, row by row, and many times as fast. */
void kt_tour_read_moves(const KtTour *tour, KtSquare first, gint64 count, KtMove *moves);

/* Replaces each of @moves by its kt_tour_number(). A 0 stays. */
void kt_tour_renumber(const KtTour *tour, gint64 count, gint64 *moves);

/* Whether a knight's move leads from the last square back to the first. */
gboolean kt_tour_returns(const KtTour *tour);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtTour, kt_tour_unref)
