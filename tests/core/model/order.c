#include "support/support.h"

static void test_any_permutation(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    KtProblem problem = kt_test_problem("8", "d4");
    KtLeap leaps[KT_N_LEAPS];

    memcpy(leaps, kt_leaps, sizeof leaps);
    for (int round = 0; round < 200; round++) {
        KtStrategy strategy = {KT_METHOD_BACKTRACK};
        int other = g_rand_int_range(random, 0, KT_N_LEAPS);
        KtLeap first = leaps[other];

        leaps[other] = leaps[0];
        leaps[0] = first;
        g_assert_cmpint(kt_order_from_leaps(leaps, &strategy.order), ==, -1);

        g_autoptr(KtSearch) search = kt_search_new(&problem, &strategy);
        g_autoptr(GArray) marks = kt_marks_new();
        KtStep step = kt_search_explain(search, marks);
        for (int i = 0; i < KT_N_LEAPS; i++)
            g_assert_cmpint(step.candidates[i].square, ==,
                            problem.start + leaps[i].rows * problem.board.cols + leaps[i].cols);
        g_assert_cmpint(step.to, ==, step.candidates[0].square);
    }
}

static void test_wrong_leaps(void)
{
    KtLeap leaps[KT_N_LEAPS];
    KtOrder order;

    memcpy(leaps, kt_leaps, sizeof leaps);
    leaps[5] = leaps[2];
    g_assert_cmpint(kt_order_from_leaps(leaps, &order), ==, 5);
    leaps[3] = (KtLeap){2, 2};
    g_assert_cmpint(kt_order_from_leaps(leaps, &order), ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/order/any-permutation", test_any_permutation);
    g_test_add_func("/order/wrong-leaps", test_wrong_leaps);
    return g_test_run();
}
