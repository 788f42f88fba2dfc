#include "core/puzzle/easiest.h"

#include "core/puzzle/rules.h"

static KtPlacement placement_of(const KtGrid *grid, int number)
{
    return (KtPlacement){number, grid->squares[number]};
}

/* A step that argues from the nearest numbers on either side of @number, the lower one first. */
static KtDeduction step_in_gap(const KtGrid *grid, int number, int square, KtDeductionRule rule)
{
    int below = kt_grid_nearest(grid, number, -1);
    int above = kt_grid_nearest(grid, number, 1);

    return (KtDeduction){.number = number,
                         .square = square,
                         .rule = rule,
                         .from = {placement_of(grid, below ? below : above),
                                  placement_of(grid, below ? above : KT_NO_CLUE)}};
}

static int moves_to(const KtDeduction *step, int end)
{
    return step->from[end].number ? ABS(step->from[end].number - step->number) : 0;
}

static void list_exits(const KtGrid *grid, int number, GArray *steps)
{
    for (int beside = number - 1; beside <= number + 1; beside += 2) {
        if (grid->squares[beside] == KT_UNPLACED)
            continue;

        KtDeduction step = {.number = number,
                            .square = kt_grid_only_exit(grid, grid->squares[beside], KT_UNPLACED),
                            .rule = KT_DEDUCTION_ONLY_EXIT,
                            .from = {placement_of(grid, beside)}};
        if (step.square != KT_UNPLACED)
            g_array_append_val(steps, step);
    }
}

static void list_between(const KtGrid *grid, int number, GArray *steps)
{
    int before = grid->squares[number - 1];
    int after = grid->squares[number + 1];

    if (before == KT_UNPLACED || after == KT_UNPLACED)
        return;

    KtDeduction step =
        step_in_gap(grid, number, kt_grid_only_exit(grid, before, after), KT_DEDUCTION_BETWEEN);
    if (step.square != KT_UNPLACED)
        g_array_append_val(steps, step);
}

/* The steps that need no counting of moves. Transfer full. */
static GArray *list_direct_steps(const KtGrid *grid, const KtReach *reach)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(KtDeduction));
    KtDeduction step;

    for (int number = 1; number <= grid->links->length; number++)
        if (kt_grid_lacks(grid, number))
            list_exits(grid, number, steps);
    for (int number = 1; number <= grid->links->length; number++)
        if (kt_grid_lacks(grid, number))
            list_between(grid, number, steps);
    for (int square = 0; square < grid->links->size; square++)
        if (kt_rule_of_two_ways_at(grid, reach, square, &step))
            g_array_append_val(steps, step);
    return steps;
}

static void list_routes(const KtGrid *grid, const KtReach *reach, GArray *steps)
{
    for (int number = 1; number <= grid->links->length; number++) {
        if (!kt_grid_lacks(grid, number) || kt_bits_count(&reach->squares[number], 2) != 1)
            continue;

        KtDeduction step = step_in_gap(grid, number, kt_bits_next(&reach->squares[number], 0),
                                       KT_DEDUCTION_ONLY_ROUTE);
        if (step.from[0].number && moves_to(&step, 0) + moves_to(&step, 1) <= KT_MAX_ROUTE)
            g_array_append_val(steps, step);
    }
}

static void list_only_numbers(const KtGrid *grid, const KtReach *reach, GArray *steps)
{
    for (int square = 0; square < grid->links->size; square++) {
        int count = 0;
        int last = 0;

        for (int number = 1; number <= grid->links->length; number++)
            if (kt_bits_has(&reach->squares[number], square)) {
                count++;
                last = number;
            }
        if (count == 1 && grid->numbers[square] == KT_NO_CLUE) {
            KtDeduction step = step_in_gap(grid, last, square, KT_DEDUCTION_ONLY_NUMBER);

            g_array_append_val(steps, step);
        }
    }
}

/* The moves that must be traced to see @flaw. A dead end is seen like a gap of two. */
static int effort_of_flaw(const KtFlaw *flaw)
{
    if (flaw->kind == KT_FLAW_NO_ROUTE)
        return flaw->other_number - flaw->number;
    return flaw->kind == KT_FLAW_DEAD_END ? 2 : KT_MAX_ROUTE;
}

/* The plainest flaw, or none if a person could not be asked to trace it. */
static KtFlaw find_plainest_flaw(const KtGrid *grid, const KtReach *reach)
{
    KtFlaw plainest = kt_grid_find_flaw(grid, reach);

    if (plainest.kind == KT_FLAW_NONE)
        return plainest;
    for (int number = 1; number <= grid->links->length; number++) {
        KtFlaw flaw = kt_grid_flaw_of_number(grid, reach, number);

        if (flaw.kind != KT_FLAW_NONE && effort_of_flaw(&flaw) < effort_of_flaw(&plainest))
            plainest = flaw;
    }

    KtFlaw dead_end = kt_grid_find_dead_end(grid);
    if (dead_end.kind != KT_FLAW_NONE && effort_of_flaw(&dead_end) < effort_of_flaw(&plainest))
        plainest = dead_end;
    return effort_of_flaw(&plainest) <= KT_MAX_ROUTE ? plainest : (KtFlaw){KT_FLAW_NONE};
}

/* Whether @placed on @grid comes to a flaw within @most more forced numbers, which it adds to
 * @trial. It tries every order, so that the argument has no number that it can do without. */
static gboolean refute(KtGrid grid, KtPlacement placed, int most, KtDeduction *trial)
{
    KtReach reach;

    kt_grid_place(&grid, placed.number, (int)placed.square);
    kt_grid_reach(&grid, &reach);
    trial->flaw = find_plainest_flaw(&grid, &reach);
    if (trial->flaw.kind != KT_FLAW_NONE || most == 0)
        return trial->flaw.kind != KT_FLAW_NONE;

    g_autoptr(GArray) steps = list_direct_steps(&grid, &reach);
    for (guint i = 0; i < steps->len; i++) {
        const KtDeduction *step = &g_array_index(steps, KtDeduction, i);

        trial->forced[trial->n_forced++] = (KtForcedNumber){.number = step->number,
                                                            .square = step->square,
                                                            .rule = step->rule,
                                                            .beside = step->from[0].number};
        if (refute(grid, (KtPlacement){step->number, step->square}, most - 1, trial))
            return TRUE;
        trial->n_forced--;
    }
    return FALSE;
}

static void list_look_aheads(const KtGrid *grid, const KtReach *reach, int most,
                             const KtMonitor *monitor, GArray *steps)
{
    for (int number = 1; number <= grid->links->length; number++) {
        const KtBits *squares = &reach->squares[number];

        if (kt_bits_count(squares, 3) != 2)
            continue;
        if (!kt_monitor_report(monitor, (KtProgress){.fraction = -1}))
            return;

        int first = kt_bits_next(squares, 0);
        int pair[] = {first, kt_bits_next(squares, first + 1)};
        for (int i = 0; i < 2; i++) {
            KtDeduction trial = step_in_gap(grid, number, pair[i], KT_DEDUCTION_LOOK_AHEAD);

            trial.other = pair[1 - i];
            if (refute(*grid, (KtPlacement){number, trial.other}, most, &trial))
                g_array_append_val(steps, trial);
        }
    }
}

/* To compare steps of one rule: roughly the squares that a person must check. */
static int effort_of(const KtGrid *grid, const KtDeduction *step)
{
    const guint8 *leaps = grid->links->count;
    int moves = moves_to(step, 0) + moves_to(step, 1);
    int nearest =
        step->from[1].number ? MIN(moves_to(step, 0), moves_to(step, 1)) : moves_to(step, 0);

    if (step->rule == KT_DEDUCTION_ONLY_EXIT)
        return leaps[step->from[0].square];
    if (step->rule == KT_DEDUCTION_BETWEEN)
        return leaps[step->from[0].square] + leaps[step->from[1].square];
    if (step->rule == KT_DEDUCTION_ONLY_ROUTE)
        return moves * KT_N_LEAPS + nearest;
    if (step->rule == KT_DEDUCTION_LOOK_AHEAD)
        return nearest * KT_N_LEAPS + moves + effort_of_flaw(&step->flaw);
    return leaps[step->square];
}

gboolean kt_grid_easiest_step(const KtGrid *grid, const KtMonitor *monitor, KtDeduction *step)
{
    KtReach reach;

    kt_grid_reach(grid, &reach);

    g_autoptr(GArray) steps = list_direct_steps(grid, &reach);
    list_routes(grid, &reach, steps);
    list_only_numbers(grid, &reach, steps);
    for (int most = 0; most <= KT_MAX_LOOK_AHEAD && steps->len == 0; most++)
        list_look_aheads(grid, &reach, most, monitor, steps);
    for (guint i = 0; i < steps->len; i++) {
        const KtDeduction *other = &g_array_index(steps, KtDeduction, i);

        if (i == 0 || other->rule < step->rule ||
            (other->rule == step->rule && effort_of(grid, other) < effort_of(grid, step)))
            *step = *other;
    }
    return steps->len > 0;
}
