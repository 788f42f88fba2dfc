#include "core/exact/exact.h"
#include "core/rules/diagnose.h"
#include "support/support.h"

/* Complete search, sharing nothing with the solvers. Boards have at most 32 squares. */
static gboolean can_finish(const KtProblem *problem, int at, guint32 unvisited)
{
    int cols = (int)problem->board.cols;

    if (!unvisited) {
        int home = (int)problem->start;
        gboolean closes = ABS((at / cols - home / cols) * (at % cols - home % cols)) == 2 &&
                          kt_problem_length(problem) > 2;

        return (problem->end == KT_NO_SQUARE || problem->end == at) && (!problem->closed || closes);
    }
    for (guint32 rest = unvisited; rest; rest &= rest - 1) {
        int next = __builtin_ctz(rest);

        if (ABS((at / cols - next / cols) * (at % cols - next % cols)) == 2 &&
            can_finish(problem, next, unvisited ^ 1U << next))
            return TRUE;
    }
    return FALSE;
}

static gboolean agrees_with_complete_search(const KtProblem *problem)
{
    g_autoptr(KtTour) tour = NULL;
    guint32 unvisited = 0;

    for (int square = 0; square < kt_board_size(problem->board); square++)
        if (square != problem->start && kt_problem_has(problem, square))
            unvisited |= 1U << square;

    gboolean possible = can_finish(problem, (int)problem->start, unvisited);
    g_assert_cmpint(kt_exact_solve(problem, (KtEffort){0}, &tour), ==,
                    possible ? KT_VERDICT_POSSIBLE : KT_VERDICT_IMPOSSIBLE);
    if (possible)
        g_assert_cmpint(kt_verify(problem, tour), ==, KT_VERIFY_OK);
    else
        g_assert_null(tour);
    /* The quick reasons may miss an impossible position, but must never condemn a possible one. */
    if (possible)
        g_assert_cmpint(kt_diagnose(problem).kind, ==, KT_REASON_NONE);
    return possible;
}

static void test_small_rectangles(void)
{
    for (int rows = 1; rows <= 4; rows++) {
        for (int cols = 1; rows * cols <= 24; cols++) {
            for (int i = 0; i < 2 * rows * cols; i++) {
                KtProblem problem = kt_problem((KtBoard){rows, cols}, i / 2);

                problem.closed = i % 2;
                agrees_with_complete_search(&problem);
            }
        }
    }
}

static void test_random_shapes(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int possible = 0;

    for (int i = 0; i < 4000; i++) {
        KtBoard board = {g_rand_int_range(random, 3, 6), g_rand_int_range(random, 3, 7)};
        int size = (int)kt_board_size(board);
        g_auto(KtProblem) problem = kt_problem(board, g_rand_int_range(random, 0, size));

        for (int blocks = g_rand_int_range(random, size > 25 ? 3 : 1, 8); blocks > 0; blocks--)
            kt_problem_set_blocked(&problem, &(KtSquare){g_rand_int_range(random, 0, size)}, 1,
                                   TRUE);
        kt_problem_set_blocked(&problem, &problem.start, 1, FALSE);
        problem.closed = i % 4 == 1;
        if (i % 4 == 2)
            problem.end = g_rand_int_range(random, 0, size);
        if (kt_accepted(kt_solve_check(&problem, &(KtStrategy){0}), NULL))
            possible += agrees_with_complete_search(&problem);
    }
    g_assert_cmpint(possible, >, 100);
}

static void test_budget_leaves_it_undecided(void)
{
    KtProblem problem = kt_test_problem("20", "a1");
    g_autoptr(KtTour) tour = NULL;

    g_assert_cmpint(kt_exact_solve(&problem, (KtEffort){.budget = 3}, &tour), ==,
                    KT_VERDICT_UNDECIDED);
    g_assert_null(tour);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/exact/small-rectangles", test_small_rectangles);
    g_test_add_func("/exact/random-shapes", test_random_shapes);
    g_test_add_func("/exact/budget-leaves-it-undecided", test_budget_leaves_it_undecided);
    return g_test_run();
}
