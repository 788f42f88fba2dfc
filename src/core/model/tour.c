#include "core/model/tour.h"

gpointer kt_tour_alloc(const KtTourClass *class, gsize size, KtBoard board, KtMove length)
{
    KtTour *tour = g_atomic_rc_box_alloc0(size);

    *tour = (KtTour){class, board, length};
    return tour;
}

KtTour *kt_tour_ref(KtTour *tour)
{
    return tour ? g_atomic_rc_box_acquire(tour) : NULL;
}

void kt_tour_unref(KtTour *tour)
{
    if (tour)
        g_atomic_rc_box_release_full(tour, tour->class->clear);
}

void kt_tour_read(const KtTour *tour, KtMove first, gint64 count, KtSquare *squares)
{
    g_assert(first >= 1 && count >= 0 && first + count - 1 <= tour->length);
    tour->class->read(tour, first, count, squares);
}

KtSquare kt_tour_square(const KtTour *tour, KtMove move)
{
    KtSquare square;

    kt_tour_read(tour, move, 1, &square);
    return square;
}

KtMove kt_tour_move_at(const KtTour *tour, KtSquare square)
{
    g_assert(square >= 0 && square < kt_board_size(tour->board));
    return tour->class->move_at(tour, square);
}

gint64 kt_tour_number(const KtTour *tour, KtMove move)
{
    return tour->class->number ? tour->class->number(tour, move) : move;
}

void kt_tour_read_moves(const KtTour *tour, KtSquare first, gint64 count, KtMove *moves)
{
    g_assert(first >= 0 && count >= 0 && first + count <= kt_board_size(tour->board));
    tour->class->read_moves(tour, first, count, moves);
}

void kt_tour_renumber(const KtTour *tour, gint64 count, gint64 *moves)
{
    if (!tour->class->number)
        return;
    for (gint64 i = 0; i < count; i++)
        if (moves[i] > 0)
            moves[i] = tour->class->number(tour, moves[i]);
}

gboolean kt_tour_returns(const KtTour *tour)
{
    /* With two squares, the way back would only retrace the one move. */
    return tour->length > 2 && kt_board_is_leap(tour->board, kt_tour_square(tour, tour->length),
                                                kt_tour_square(tour, 1));
}
