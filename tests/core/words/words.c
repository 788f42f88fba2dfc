#include "support/support.h"

/* Takes @sentence. */
static void assert_says(char *sentence, const char *words)
{
    kt_assert_contains(sentence, words);
    g_free(sentence);
}

static void test_notation(void)
{
    const char *const b5[] = {[KT_NOTATION_NAMES] = "b5",
                              [KT_NOTATION_NUMBERS] = "#2",
                              [KT_NOTATION_COORDINATES] = "(0,1)"};
    KtProblem problem = kt_test_problem("5", "b5");
    g_autoptr(KtAnswer) answer = kt_solve(&problem, &(KtStrategy){0}, NULL);
    g_autoptr(KtTour) wrong = kt_test_path(problem.board, "b5 b4 b5");
    g_autoptr(KtFaults) faults = kt_faults_find(&problem, wrong, NULL);
    g_autoptr(KtTimeline) timeline = kt_timeline_new(&problem, &(KtStrategy){KT_METHOD_BACKTRACK});

    kt_timeline_seek(timeline, G_MAXINT64, NULL);
    kt_timeline_seek(timeline, kt_timeline_step(timeline) - 1, NULL);

    g_autoptr(KtSearchFrame) frame = kt_timeline_frame(timeline);
    for (KtNotation notation = 0; notation < G_N_ELEMENTS(b5); notation++) {
        assert_says(kt_describe_answer(answer, &problem, notation), b5[notation]);
        assert_says(kt_describe_tour(wrong, notation), b5[notation]);
        assert_says(kt_describe_frame(frame, &problem, notation), b5[notation]);
        assert_says(kt_describe_refusal(kt_problem_move(&problem, 0), notation), b5[notation]);
        g_assert_cmpuint(faults->list->len, ==, 3);
        for (guint i = 0; i < faults->list->len; i++)
            assert_says(kt_describe_fault(&g_array_index(faults->list, KtFault, i), problem.board,
                                          notation),
                        b5[notation]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/words/notation", test_notation);
    return g_test_run();
}
