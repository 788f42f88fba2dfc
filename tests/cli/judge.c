#include "support/support.h"

static void test_all_starts(void)
{
    g_auto(KtShellResult) run = kt_test_shell("{ seq 64; echo -1; echo ignored; } | kt judge");
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", -1);

    g_assert_cmpint(run.status, ==, 0);
    g_assert_cmpuint(g_strv_length(lines), ==, 65);
    for (int start = 0; start < 64; start++) {
        KtProblem problem = kt_problem((KtBoard){8, 8}, start);
        g_autoptr(KtTour) tour = kt_test_path(problem.board, lines[start]);

        g_assert_cmpint(kt_verify(&problem, tour), ==, KT_VERIFY_OK);
    }
}

static void test_untidy_input(void)
{
    kt_test_expect("printf '\\357\\273\\2772\\r\\n\\r\\n 4' | kt judge --board 5", 0, "-1\n-1\n",
                   NULL);
    kt_test_expect("printf '2\\n\\n26\\n4\\n' | kt judge --board 5", 2, "-1\n", "Line 3");
    kt_test_expect("kt judge </dev/zero", 2, "", "Line 1");
}

static void test_replies_before_waiting(void)
{
    kt_test_expect("mkfifo reply; { echo 2; read -r first <reply; echo \"$first\" >got; } | kt "
                   "judge --board 5 >reply; cat got",
                   0, "-1\n", NULL);
}

static void test_utf16(void)
{
    kt_test_expect("printf '\\376\\377\\0002\\000\\n\\0004' | kt judge --board 5", 0, "-1\n-1\n",
                   NULL);
    kt_test_expect("printf '\\377\\3762\\000\\n\\0004' | kt judge --board 5", 2, "-1\n", "Line 2");
    /* The second line is sent only once the first has its answer. */
    kt_test_expect("mkfifo reply; { printf '\\377\\3762\\000\\n\\000'; read -r first; "
                   "printf '4\\000\\n\\000'; read -r second; echo $first $second >got; } <reply | "
                   "kt judge --board 5 >reply; cat got",
                   0, "-1 -1\n", NULL);
}

static void test_grids(void)
{
    kt_test_expect("echo 1 0 0 3 0 0 1 0 0 | kt judge --grid", 0,
                   "1\n1\n0\n0 0 0\n0 0 0\n0 0 0\n1\n1\n", NULL);
    kt_test_expect("echo 5 0 5 | kt judge --grid", 2, "", "from 0 to 4");
    kt_test_expect("echo 5 0 | kt judge --grid", 2, "", "middle");
}

static void test_giving_up_is_told(void)
{
    kt_test_expect("echo 35 | kt judge --method greedy", 3, "-1\n", "stuck");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/judge/all-starts", test_all_starts);
    g_test_add_func("/judge/untidy-input", test_untidy_input);
    g_test_add_func("/judge/replies-before-waiting", test_replies_before_waiting);
    g_test_add_func("/judge/utf16", test_utf16);
    g_test_add_func("/judge/grids", test_grids);
    g_test_add_func("/judge/giving-up-is-told", test_giving_up_is_told);
    return g_test_run();
}
