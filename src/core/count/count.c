/* Counts by trying every path, depth first, with sets of squares held as the bits of one word.
 * Two things make that fast enough: a cache of positions already counted, and dropping a path as
 * soon as it leaves two squares that could each only be the last. */
#include "core/count/count.h"

#include "core/rules/rules.h"

enum {
    CACHE_BITS = 20,
    SQUARE_BITS = 6,
    VISITS_PER_REPORT = 1 << 16
};

typedef guint64 Squares;

typedef struct {
    guint64 position;
    gint64 tours;
} CacheEntry;

typedef struct {
    Squares neighbours[KT_MAX_COUNT_SQUARES];
    const KtMonitor *monitor;
    gint64 visits;
    gboolean stopped;
    /* A position is the knight's square and the set of unvisited ones. Many paths lead to the
     * same position, and it has the same number of endings for each. A new entry replaces
     * whichever had its slot. */
    CacheEntry cache[1 << CACHE_BITS];
} Counter;

static Squares only(KtSquare square)
{
    return (Squares)1 << square;
}

static gboolean at_most_one(Squares squares)
{
    return (squares & (squares - 1)) == 0;
}

/* The paths from @at through all of @unvisited. @last holds the square they must end on, if known.
 */
static gint64 count_paths(Counter *self, int at, Squares unvisited, Squares last)
{
    Squares moves = self->neighbours[at] & unvisited;

    if (at_most_one(unvisited))
        return moves == unvisited;

    guint64 position = unvisited << SQUARE_BITS | at;
    /* Fibonacci hashing: multiply by 2⁶⁴ over the golden ratio, and keep the top bits. */
    CacheEntry *entry = &self->cache[position * 0x9e3779b97f4a7c15U >> (64 - CACHE_BITS)];
    if (entry->position == position)
        return entry->tours;
    if (++self->visits % VISITS_PER_REPORT == 0 &&
        !kt_monitor_report(self->monitor, (KtProgress){-1}))
        self->stopped = TRUE;

    /* A neighbour is pressing if it has just one unvisited neighbour of its own. Unless the
     * knight goes there now, that one is its only way in and it has no way out, so it must be
     * the last square. Only one square can be. */
    Squares pressing = 0;
    for (Squares rest = moves; rest; rest &= rest - 1) {
        Squares exits = self->neighbours[__builtin_ctzll(rest)] & unvisited;

        if (!exits)
            return 0;
        pressing |= at_most_one(exits) ? rest & -rest : 0;
    }

    gint64 tours = 0;
    for (Squares rest = moves & ~last; rest && !self->stopped; rest &= rest - 1) {
        int next = __builtin_ctzll(rest);
        Squares ends = last | (pressing & ~only(next));

        if (at_most_one(ends))
            tours += count_paths(self, next, unvisited ^ only(next), ends);
    }
    *entry = (CacheEntry){position, tours};
    return tours;
}

static gint64 count(KtBoard board, KtSquare start, Squares left_out, Squares last,
                    const KtMonitor *monitor)
{
    g_autofree Counter *self = g_new0(Counter, 1);

    g_assert(kt_board_size(board) <= KT_MAX_COUNT_SQUARES);
    self->monitor = monitor;
    for (KtSquare square = 0; square < kt_board_size(board); square++) {
        KtSquare neighbours[KT_N_LEAPS];

        for (int i = kt_board_neighbours(board, square, neighbours); i > 0; i--)
            self->neighbours[square] |= only(neighbours[i - 1]);
    }

    gint64 tours = count_paths(self, (int)start,
                               (only(kt_board_size(board)) - 1) ^ only(start) ^ left_out, last);
    return self->stopped ? -1 : tours;
}

gint64 kt_count_from(KtBoard board, KtSquare start, const KtMonitor *monitor)
{
    return kt_rules_forbid_start(board, start) != KT_REASON_NONE
               ? 0
               : count(board, start, 0, 0, monitor);
}

/* A corner has only two moves, so every closed tour uses both. Counting the paths from one of
 * its neighbours to the other, with the corner left out, counts each closed tour once. */
gint64 kt_count_closed(KtBoard board, const KtMonitor *monitor)
{
    if (kt_rules_forbid_closed(board) != KT_REASON_NONE)
        return 0;
    KtSquare one_way = board.cols + 2;
    KtSquare other_way = 2 * (KtSquare)board.cols + 1;
    return count(board, one_way, only(0), only(other_way), monitor);
}
