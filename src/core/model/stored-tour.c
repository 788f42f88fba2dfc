/* The tour that keeps its moves in an array. */
#include "core/model/tour.h"

/* 32 bits hold any stored tour, at half the memory. */
typedef struct {
    KtTour parent;
    guint32 *square_of_move;
    guint32 *move_of_square;
    gint64 *numbers; /* Or NULL. */
} StoredTour;

static void stored_read(const KtTour *tour, KtMove first, gint64 count, KtSquare *squares)
{
    const StoredTour *self = (const StoredTour *)tour;

    for (gint64 i = 0; i < count; i++)
        squares[i] = self->square_of_move[first - 1 + i];
}

static KtMove stored_move_at(const KtTour *tour, KtSquare square)
{
    return ((const StoredTour *)tour)->move_of_square[square];
}

static void stored_read_moves(const KtTour *tour, KtSquare first, gint64 count, KtMove *moves)
{
    const StoredTour *self = (const StoredTour *)tour;

    for (gint64 i = 0; i < count; i++)
        moves[i] = self->move_of_square[first + i];
}

static gint64 stored_number(const KtTour *tour, KtMove move)
{
    const StoredTour *self = (const StoredTour *)tour;

    return self->numbers ? self->numbers[move - 1] : move;
}

static void stored_clear(gpointer tour)
{
    StoredTour *self = tour;

    g_free(self->square_of_move);
    g_free(self->move_of_square);
    g_free(self->numbers);
}

KtTour *kt_tour_new(KtBoard board, const KtSquare *squares, KtMove length)
{
    static const KtTourClass class = {
        .read = stored_read,
        .move_at = stored_move_at,
        .read_moves = stored_read_moves,
        .clear = stored_clear,
        .number = stored_number,
    };

    g_assert(kt_board_size(board) <= KT_MAX_STORED_SQUARES && length <= G_MAXUINT32);

    StoredTour *self = kt_tour_alloc(&class, sizeof *self, board, length);
    self->square_of_move = g_new(guint32, length);
    self->move_of_square = g_new0(guint32, kt_board_size(board));
    /* Backwards, so that the first visit to a square is the one that stays. */
    for (KtMove move = length; move >= 1; move--) {
        self->square_of_move[move - 1] = (guint32)squares[move - 1];
        self->move_of_square[squares[move - 1]] = (guint32)move;
    }
    return &self->parent;
}

KtTour *kt_tour_new_numbered(KtBoard board, const KtSquare *squares, const gint64 *numbers,
                             KtMove length)
{
    KtTour *tour = kt_tour_new(board, squares, length);

    ((StoredTour *)tour)->numbers = g_memdup2(numbers, length * sizeof *numbers);
    return tour;
}
