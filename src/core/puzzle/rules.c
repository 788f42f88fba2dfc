#include "core/puzzle/rules.h"

static KtPlacement placement_of(const KtGrid *grid, int number)
{
    return (KtPlacement){number, grid->squares[number]};
}

int kt_grid_only_exit(const KtGrid *grid, int from, int also)
{
    const KtLinks *links = grid->links;
    int found = KT_UNPLACED;

    for (int i = 0; i < links->count[from]; i++) {
        int square = links->to[from][i];

        if (grid->numbers[square] != KT_NO_CLUE ||
            (also != KT_UNPLACED && !kt_links_join(links, square, also)))
            continue;
        if (found != KT_UNPLACED)
            return KT_UNPLACED;
        found = square;
    }
    return found;
}

gboolean kt_rule_of_neighbours(const KtGrid *grid, KtDeduction *step)
{
    for (int number = 1; number <= grid->links->length; number++) {
        int side = grid->squares[number - 1] != KT_UNPLACED ? -1 : 1;
        int from = grid->squares[number + side];
        int also = grid->squares[number - side];

        if (!kt_grid_lacks(grid, number) || from == KT_UNPLACED)
            continue;
        int square = kt_grid_only_exit(grid, from, also);
        if (square == KT_UNPLACED)
            continue;
        *step = (KtDeduction){.number = number,
                              .square = square,
                              .rule = KT_DEDUCTION_ONLY_EXIT,
                              .from = {{number + side, from}}};
        if (also != KT_UNPLACED) {
            step->rule = KT_DEDUCTION_BETWEEN;
            step->from[1] = placement_of(grid, number - side);
        }
        return TRUE;
    }
    return FALSE;
}

/* Until both ends are placed, any empty square might be one, and need only one way. */
static gboolean must_be_passed(const KtGrid *grid, int square)
{
    return grid->numbers[square] == KT_NO_CLUE && !kt_grid_lacks(grid, 1) &&
           !kt_grid_lacks(grid, grid->links->length);
}

gboolean kt_grid_is_way(const KtGrid *grid, int square)
{
    int number = grid->numbers[square];

    return number == KT_NO_CLUE || kt_grid_lacks(grid, number - 1) ||
           kt_grid_lacks(grid, number + 1);
}

static int find_ways(const KtGrid *grid, int square, int ways[KT_N_LEAPS])
{
    int count = 0;

    for (int i = 0; i < grid->links->count[square]; i++)
        if (kt_grid_is_way(grid, grid->links->to[square][i]))
            ways[count++] = grid->links->to[square][i];
    return count;
}

gboolean kt_rule_of_two_ways_at(const KtGrid *grid, const KtReach *reach, int square,
                                KtDeduction *step)
{
    int ways[KT_N_LEAPS];

    if (!must_be_passed(grid, square) || find_ways(grid, square, ways) != 2)
        return FALSE;
    for (int i = 0; i < 2; i++) {
        int beside = grid->numbers[ways[i]];
        gboolean lacks_next = kt_grid_lacks(grid, beside + 1);
        int number = lacks_next ? beside + 1 : beside - 1;

        if (beside == KT_NO_CLUE || lacks_next == kt_grid_lacks(grid, beside - 1) ||
            !kt_bits_has(&reach->squares[number], square))
            continue;
        *step = (KtDeduction){.number = number,
                              .square = square,
                              .rule = KT_DEDUCTION_TWO_WAYS,
                              .from = {{beside, ways[i]}},
                              .other = ways[1 - i]};
        return TRUE;
    }
    return FALSE;
}

gboolean kt_rule_of_two_ways(const KtGrid *grid, const KtReach *reach, KtDeduction *step)
{
    for (int square = 0; square < grid->links->size; square++)
        if (kt_rule_of_two_ways_at(grid, reach, square, step))
            return TRUE;
    return FALSE;
}

/* Takes the number whose clues are nearest, since that is the least to count. */
static gboolean only_route(const KtGrid *grid, const KtReach *reach, KtDeduction *step)
{
    int shortest = KT_MAX_ROUTE + 1;

    for (int number = 1; number <= grid->links->length; number++) {
        if (!kt_grid_lacks(grid, number) || kt_bits_count(&reach->squares[number], 2) != 1)
            continue;
        int below = kt_grid_nearest(grid, number, -1);
        int above = kt_grid_nearest(grid, number, 1);
        int moves = (below ? number - below : 0) + (above ? above - number : 0);

        if (moves == 0 || moves >= shortest)
            continue;
        shortest = moves;
        *step = (KtDeduction){.number = number,
                              .square = kt_bits_next(&reach->squares[number], 0),
                              .rule = KT_DEDUCTION_ONLY_ROUTE,
                              .from = {placement_of(grid, below ? below : above),
                                       placement_of(grid, below ? above : KT_NO_CLUE)}};
    }
    return shortest <= KT_MAX_ROUTE;
}

/* The first empty square that exactly @wanted numbers can reach, which is 0 or 1. */
static int find_reached_by(const KtGrid *grid, const KtReach *reach, int wanted)
{
    KtBits once = {0};
    KtBits twice = {0};

    for (int number = 1; number <= grid->links->length; number++)
        for (int i = 0; i < KT_BITS_WORDS; i++) {
            twice.words[i] |= once.words[i] & reach->squares[number].words[i];
            once.words[i] |= reach->squares[number].words[i];
        }
    for (int square = 0; square < grid->links->size; square++)
        if (grid->numbers[square] == KT_NO_CLUE &&
            kt_bits_has(&once, square) + kt_bits_has(&twice, square) == wanted)
            return square;
    return KT_UNPLACED;
}

gboolean kt_rule_of_reach(const KtGrid *grid, const KtReach *reach, KtDeduction *step)
{
    if (only_route(grid, reach, step))
        return TRUE;

    int square = find_reached_by(grid, reach, 1);
    int number = 1;

    if (square == KT_UNPLACED)
        return FALSE;
    while (!kt_bits_has(&reach->squares[number], square))
        number++;
    *step = (KtDeduction){number, square, .rule = KT_DEDUCTION_ONLY_NUMBER};
    return TRUE;
}

static KtFlaw no_route(const KtGrid *grid, int from, int to)
{
    return (KtFlaw){.kind = KT_FLAW_NO_ROUTE,
                    .number = from,
                    .other_number = to,
                    .square = grid->squares[from],
                    .other_square = grid->squares[to]};
}

KtFlaw kt_grid_flaw_of_number(const KtGrid *grid, const KtReach *reach, int number)
{
    int previous = grid->squares[number - 1];

    if (!kt_grid_lacks(grid, number)) {
        if (previous != KT_UNPLACED && !kt_links_join(grid->links, previous, grid->squares[number]))
            return no_route(grid, number - 1, number);
    } else if (kt_bits_next(&reach->squares[number], 0) == KT_BITS_END) {
        int below = kt_grid_nearest(grid, number, -1);
        int above = kt_grid_nearest(grid, number, 1);

        return below && above ? no_route(grid, below, above)
                              : (KtFlaw){KT_FLAW_NO_ROOM, .number = number};
    }
    return (KtFlaw){KT_FLAW_NONE};
}

KtFlaw kt_grid_find_dead_end(const KtGrid *grid)
{
    for (int square = 0; square < grid->links->size; square++) {
        int ways[KT_N_LEAPS];

        if (must_be_passed(grid, square) && find_ways(grid, square, ways) < 2)
            return (KtFlaw){KT_FLAW_DEAD_END, .square = square};
    }
    return (KtFlaw){KT_FLAW_NONE};
}

KtFlaw kt_grid_find_flaw(const KtGrid *grid, const KtReach *reach)
{
    KtFlaw flaw = {KT_FLAW_NONE};

    for (int number = 1; number <= grid->links->length && flaw.kind == KT_FLAW_NONE; number++)
        flaw = kt_grid_flaw_of_number(grid, reach, number);
    if (flaw.kind == KT_FLAW_NONE)
        flaw = kt_grid_find_dead_end(grid);
    if (flaw.kind != KT_FLAW_NONE)
        return flaw;

    int unreached = find_reached_by(grid, reach, 0);
    return (KtFlaw){unreached == KT_UNPLACED ? KT_FLAW_NONE : KT_FLAW_UNREACHED,
                    .square = unreached};
}
