#include "core/search/squirrel-cull.h"

enum {
    MOST_SWITCHES = 5
};

/* A row and a column, from 1. One that is off the board is never reached. */
typedef struct {
    gint64 row;
    gint64 col;
} Place;

/* An order is spelled in the paper's digits: 1 to 8 are the textbook order's steps. */
typedef struct {
    const char *orders[MOST_SWITCHES + 1];
    Place switches[MOST_SWITCHES];
} Recipe;

struct KtTieSchedule {
    KtCell leaps[MOST_SWITCHES + 1][KT_N_LEAPS];
    KtCell switches[MOST_SWITCHES];
    int n_switches;
    KtMove seen_at[MOST_SWITCHES]; /* Where each switch was last found on the path: only a hint. */
};

static Recipe recipe_for(gint64 m)
{
    const Recipe recipes[] = {
        {{"34261578", "87642135", "51867342", "51342678", "21435678"},
         {{m - 1, m - 2}, {2, 2}, {m - 8, 1}, {7, m - 3}}},
        {{"34261578", "87642135", "51324678", "32481765"},
         {{m - 1, m - 2}, {2, 2}, {m - 6, (m + 9) / 2}}},
        {{"34261578", "87642135", "54132678", "52431678", "85647123", "15746823"},
         {{6, 1}, {3, 1}, {m - 15, 4}, {10, m - 2}, {5, (m - 6) / 2}}},
        {{"34625718", "42681357", "86512347", "51867342", "61825437", "71642538"},
         {{m - 1, m - 2}, {m - 6, m}, {2, 5}, {m - 10, 3}, {(m + 1) / 2, m - 2}}},
        {{"34261578", "87642135", "51867342", "51342678", "86753421", "78563421"},
         {{m - 1, m - 2}, {2, 2}, {m - 8, 1}, {10, m - 5}, {13, (m + 2) / 2}}},
        {{"34261578", "87642135", "51324678", "15234678"},
         {{m - 1, m - 2}, {2, 2}, {m - 2, (m - m % 16) / 2}}},
        {{"34261578", "87642135", "54132678", "52431678", "85647123", "12453678"},
         {{6, 1}, {3, 1}, {m - 10, 1}, {10, m - 2}, {3, (m + 8) / 2}}},
        {{"34625718", "42681357", "86512347", "51867342", "61825437", "61357284"},
         {{m - 1, m - 2}, {m - 6, m}, {2, 5}, {m - 6, 3}, {(m + 1) / 2, m - 2}}},
    };

    return recipes[m % G_N_ELEMENTS(recipes)];
}

KtTieSchedule *kt_squirrel_cull_new(const KtSearch *search)
{
    KtTieSchedule *self = g_new0(KtTieSchedule, 1);
    KtBoard board = search->problem.board;
    Recipe recipe = recipe_for(board.rows);
    KtOrder digits = kt_order_preset(KT_ORDER_TEXTBOOK);

    for (int stage = 0; stage <= MOST_SWITCHES && recipe.orders[stage]; stage++) {
        for (int i = 0; i < KT_N_LEAPS; i++) {
            KtLeap leap = kt_order_leap(digits, recipe.orders[stage][i] - '1');

            self->leaps[stage][i] = leap.rows * search->stride + leap.cols;
        }
    }
    for (; self->n_switches < MOST_SWITCHES; self->n_switches++) {
        Place place = recipe.switches[self->n_switches];
        KtSquare square = kt_board_square(board, place.row - 1, place.col - 1);

        if (square == KT_NO_SQUARE || !kt_problem_has(&search->problem, square))
            break;
        self->switches[self->n_switches] = kt_search_cell(search, square);
    }
    return self;
}

/* The move that landed on a switch, or 0. Since it is read off the path, stepping back and
 * restoring a saved state have nothing to keep up to date. */
static KtMove move_on_switch(const KtSearch *search, int index)
{
    KtCell cell = search->tie_schedule->switches[index];
    KtMove *move = &search->tie_schedule->seen_at[index];

    if (search->is_free[cell])
        return 0;
    if (*move > search->depth || search->levels[*move].cell != cell) {
        *move = search->depth;
        while (*move > 0 && search->levels[*move].cell != cell)
            --*move;
    }
    return *move;
}

/* A switch counts only if the knight landed on it after the one before. */
static int count_switches_passed(const KtSearch *search)
{
    KtMove last = 0;
    int passed = 0;

    for (; passed < search->tie_schedule->n_switches; passed++) {
        KtMove move = move_on_switch(search, passed);

        if (move <= last)
            break;
        last = move;
    }
    return passed;
}

int kt_squirrel_cull_rank(const KtSearch *search, KtCell cell)
{
    const KtCell *leaps = search->tie_schedule->leaps[count_switches_passed(search)];
    int rank = 0;

    while (rank < KT_N_LEAPS - 1 && search->levels[search->depth].cell + leaps[rank] != cell)
        rank++;
    return rank;
}

int kt_squirrel_cull_change(const KtSearch *search)
{
    int passed = search->tie_schedule ? count_switches_passed(search) : 0;

    return passed > 0 && move_on_switch(search, passed - 1) == search->depth ? passed + 1 : 0;
}
