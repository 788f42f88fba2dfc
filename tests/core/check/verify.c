#include "support/support.h"

static KtVerifyResult verify(const KtProblem *problem, const char *squares)
{
    g_autoptr(KtTour) path = kt_test_path(problem->board, squares);

    return kt_verify(problem, path);
}

static void test_faults(void)
{
    KtProblem problem = kt_test_problem("3x4", "1");

    g_assert_cmpint(verify(&problem, "1 7 9 2 8 10 3 12 6 4 11 5"), ==, KT_VERIFY_OK);
    g_assert_cmpint(verify(&problem, "1 7 9"), ==, KT_VERIFY_UNFINISHED);
    g_assert_cmpint(verify(&problem, "1 7 1"), ==, KT_VERIFY_REPEAT);
    g_assert_cmpint(verify(&problem, "1 4"), ==, KT_VERIFY_NOT_A_LEAP);
    g_assert_cmpint(verify(&problem, "7 1"), ==, KT_VERIFY_BREAKS_CONSTRAINT);
    problem.closed = TRUE;
    g_assert_cmpint(verify(&problem, "1 7 9 2 8 10 3 12 6 4 11 5"), ==, KT_VERIFY_WRONG_ENDING);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verify/faults", test_faults);
    return g_test_run();
}
