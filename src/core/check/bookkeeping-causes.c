/* Bugs in keeping track of squares: none is marked as visited, or none is cleared on retreat. Each
 * test asks for what such a program must print, and a damaged tour hardly ever does. */
#include "core/check/evidence.h"

typedef struct {
    gboolean has_previous; /* The number before its own. */
    gboolean has_later;
    gboolean has_empty;
} Neighbours;

/* Moves before @first count as empty squares. */
static Neighbours look_around(const KtTour *tour, KtMove first, KtMove move)
{
    KtSquare squares[KT_N_LEAPS];
    int count = kt_board_neighbours(tour->board, kt_tour_square(tour, move), squares);
    Neighbours around = {0};

    for (int i = 0; i < count; i++) {
        KtMove other = kt_tour_move_at(tour, squares[i]);

        around.has_empty |= other < first;
        around.has_later |= other > move;
        around.has_previous |=
            other > 0 && kt_tour_number(tour, other) == kt_tour_number(tour, move) - 1;
    }
    return around;
}

/* Every number, even in a dead end, was written a knight's move from the one before. */
static gboolean is_search_tree(const KtTour *tour)
{
    for (KtMove move = 2; move <= tour->length; move++)
        if (!look_around(tour, 1, move).has_previous)
            return FALSE;
    return TRUE;
}

/* The same for all moves of a legal walk, since a knight changes colour with each. */
static gboolean phase_of(const KtTour *tour, KtMove move)
{
    return kt_board_is_dark(tour->board, kt_tour_square(tour, move)) ==
           (kt_tour_number(tour, move) % 2 == 0);
}

/* A second visit writes over the number of the first, so later numbers border each gap. If numbers
 * were merely rubbed out, empty squares would. */
static gboolean is_overwritten(const KtTour *tour, KtMove first)
{
    gboolean could_be_rubbed_out = TRUE;

    for (KtMove move = first; move <= tour->length; move++) {
        gint64 previous = move > first ? kt_tour_number(tour, move - 1) : 0;

        if (phase_of(tour, move) != phase_of(tour, first))
            return FALSE;
        if (kt_tour_number(tour, move) <= previous + 1)
            continue;
        for (KtMove border = MAX(move - 1, first); border <= move; border++) {
            Neighbours around = look_around(tour, first, border);

            if (!around.has_later)
                return FALSE;
            could_be_rubbed_out &= around.has_empty;
        }
    }
    return !could_be_rubbed_out;
}

/* In a list that keeps its dead ends, the last visits to the squares are the tour that was found,
 * and each dead end branches off it with a legal move. */
static gboolean hides_tour(const KtTour *tour)
{
    g_autofree guint8 *seen = g_malloc0(kt_board_size(tour->board));
    KtSquare next_kept = KT_NO_SQUARE;

    for (KtMove move = tour->length; move >= 1; move--) {
        KtSquare square = kt_tour_square(tour, move);

        if (seen[square] && move == 1)
            return FALSE;
        if (seen[square])
            continue;
        if (next_kept != KT_NO_SQUARE &&
            !(kt_board_is_leap(tour->board, square, next_kept) &&
              kt_board_is_leap(tour->board, square, kt_tour_square(tour, move + 1))))
            return FALSE;
        seen[square] = TRUE;
        next_kept = square;
    }
    return TRUE;
}

/* Whether a square that was left out would fit in the place of @move, which is not the last. */
static gboolean could_be_miscopied(const KtTour *tour, KtMove move)
{
    KtSquare squares[KT_N_LEAPS];
    int count = kt_board_neighbours(tour->board, kt_tour_square(tour, move + 1), squares);

    for (int i = 0; i < count; i++)
        if (kt_tour_move_at(tour, squares[i]) == 0 &&
            (move == 1 ||
             kt_board_is_leap(tour->board, squares[i], kt_tour_square(tour, move - 1))))
            return TRUE;
    return FALSE;
}

static KtCauseKind blame_list(const KtEvidence *evidence, const KtTour *tour,
                              const KtFaults *faults)
{
    gint64 repeats = evidence->count[KT_FAULT_SQUARE_TWICE];
    const KtFault *first = &g_array_index(faults->list, KtFault, 0);

    if (evidence->count[KT_FAULT_BAD_JUMP] > 0)
        return repeats > 1 && faults->unvisited == 0 && hides_tour(tour)
                   ? KT_CAUSE_SQUARES_LEFT_BEHIND
                   : KT_CAUSE_UNKNOWN;
    if (repeats > 1)
        return KT_CAUSE_NO_VISITED_MARK;
    /* A return to the start at the very end may be meant to close the path. */
    return first->first.number == 1 && first->second.number < tour->length &&
                   !could_be_miscopied(tour, 1) && !could_be_miscopied(tour, first->second.number)
               ? KT_CAUSE_START_NOT_MARKED
               : KT_CAUSE_UNKNOWN;
}

static KtCauseKind blame_grid(const KtEvidence *evidence, const KtTour *tour,
                              const KtFaults *faults)
{
    const gint64 *count = evidence->count;
    gint64 last_number = kt_tour_number(tour, tour->length);
    /* A grid's only empty square passes for a move 0. */
    gboolean zero_is_empty =
        kt_tour_number(tour, 1) == 0 && last_number == kt_board_size(tour->board);
    KtMove first = zero_is_empty ? 2 : 1;
    gint64 lost_numbers = last_number - (tour->length - first + 1);

    if (count[KT_FAULT_NUMBER_TWICE] > 1 && is_search_tree(tour))
        return KT_CAUSE_NUMBERS_LEFT_BEHIND;
    if (faults->count > count[KT_FAULT_MISSING_NUMBERS] || !is_overwritten(tour, first))
        return KT_CAUSE_UNKNOWN;
    if (lost_numbers > 1)
        return KT_CAUSE_NO_VISITED_MARK;
    return kt_tour_number(tour, first) == 2 ? KT_CAUSE_START_NOT_MARKED : KT_CAUSE_UNKNOWN;
}

void kt_blame_bookkeeping(const KtEvidence *evidence, const KtTour *tour, KtFaults *faults)
{
    faults->cause.kind = evidence->count[KT_FAULT_SQUARE_TWICE] > 0
                             ? blame_list(evidence, tour, faults)
                             : blame_grid(evidence, tour, faults);
}
