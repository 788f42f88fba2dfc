#include "core/puzzle/deduce.h"

#include "core/puzzle/easiest.h"
#include "core/puzzle/rules.h"

static gboolean keep_going(const KtMonitor *monitor)
{
    return kt_monitor_report(monitor, (KtProgress){.fraction = -1});
}

/* Whether the number of @trial, put on its other square, ends in a flaw within @most forced
 * numbers. Only the rules that need no counting force them, so that a person can follow. */
static gboolean refute(KtGrid grid, int most, KtDeduction *trial)
{
    KtReach reach;

    kt_grid_place(&grid, trial->number, (int)trial->other);
    for (;;) {
        KtDeduction step;

        kt_grid_reach(&grid, &reach);
        trial->flaw = kt_grid_find_flaw(&grid, &reach);
        if (trial->flaw.kind != KT_FLAW_NONE)
            return trial->flaw.kind != KT_FLAW_NO_ROUTE ||
                   trial->flaw.other_number - trial->flaw.number <= KT_MAX_ROUTE;
        if (trial->n_forced == most ||
            !(kt_rule_of_neighbours(&grid, &step) || kt_rule_of_two_ways(&grid, &reach, &step)))
            return FALSE;
        trial->forced[trial->n_forced++] = (KtForcedNumber){.number = step.number,
                                                            .square = step.square,
                                                            .rule = step.rule,
                                                            .beside = step.from[0].number};
        kt_grid_place(&grid, step.number, (int)step.square);
    }
}

/* Tries each number that has two squares left, and keeps the shortest argument. */
static gboolean look_ahead(const KtGrid *grid, const KtReach *reach, const KtMonitor *monitor,
                           KtDeduction *step)
{
    int most = KT_MAX_LOOK_AHEAD;

    for (int number = 1; number <= grid->links->length && most >= 0; number++) {
        const KtBits *squares = &reach->squares[number];

        if (kt_bits_count(squares, 3) != 2)
            continue;
        if (!keep_going(monitor))
            return FALSE;
        int first = kt_bits_next(squares, 0);
        int pair[] = {first, kt_bits_next(squares, first + 1)};

        for (int i = 0; i < 2 && most >= 0; i++) {
            KtDeduction trial = {.number = number,
                                 .square = pair[i],
                                 .rule = KT_DEDUCTION_LOOK_AHEAD,
                                 .other = pair[1 - i]};

            if (refute(*grid, most, &trial)) {
                *step = trial;
                most = trial.n_forced - 1;
            }
        }
    }
    return most < KT_MAX_LOOK_AHEAD;
}

static gboolean find_step(const KtGrid *grid, KtPuzzleLevel level, const KtMonitor *monitor,
                          KtDeduction *step)
{
    KtReach reach;

    if (kt_rule_of_neighbours(grid, step))
        return TRUE;
    if (level == KT_PUZZLE_EASY || !keep_going(monitor))
        return FALSE;
    kt_grid_reach(grid, &reach);
    return kt_rule_of_two_ways(grid, &reach, step) || kt_rule_of_reach(grid, &reach, step) ||
           (level == KT_PUZZLE_HARD && look_ahead(grid, &reach, monitor, step));
}

/* Gives away the number in the middle of the longest gap, which helps the most. */
static KtDeduction take_from_answer(const KtGrid *grid, const KtClues *answer)
{
    int number = 1;
    int longest = 0;
    int run = 0;

    for (int last = 1; last <= grid->links->length; last++) {
        run = kt_grid_lacks(grid, last) ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            number = last - run / 2;
        }
    }
    return (KtDeduction){number, kt_clues_find(answer, number), .rule = KT_DEDUCTION_FROM_SOLUTION};
}

KtDeduction kt_puzzle_deduce(const KtClues *grid, const KtClues *answer, const KtMonitor *monitor)
{
    KtLinks links;
    KtGrid filled;
    KtDeduction step;

    kt_links_init(&links, grid);
    kt_grid_init(&filled, &links, grid);
    return kt_grid_easiest_step(&filled, monitor, &step) ? step : take_from_answer(&filled, answer);
}

gboolean kt_puzzle_yields_to(const KtClues *clues, KtPuzzleLevel level, const KtMonitor *monitor)
{
    KtLinks links;
    KtGrid grid;
    KtDeduction step;

    kt_links_init(&links, clues);
    kt_grid_init(&grid, &links, clues);
    while (grid.n_empty > 0 && find_step(&grid, level, monitor, &step))
        kt_grid_place(&grid, step.number, (int)step.square);
    return grid.n_empty == 0;
}
