#include "core/design/anneal.h"
#include "core/check/facts.h"
#include "core/design/first-tour.h"
#include "support/support.h"

static gboolean follow_fraction(const KtCover *better, double fraction, gpointer data)
{
    double *last = data;

    g_assert_cmpfloat(fraction, >=, *last);
    g_assert_cmpfloat(fraction, <=, 1);
    *last = fraction;
    return TRUE;
}

/* So small a board has many tours that are equally good, and the chains race for them. */
static void test_any_number_of_threads(void)
{
    KtDesignRequest request = {{8, 8}, .weave = KT_WEAVE_FEW_TURNS, .seed = 5, .effort = 1};
    g_auto(KtFirstTour) first = {0};
    g_autofree char *expected = NULL;

    kt_first_tour_init(&first, &request, KT_MOTION_NONE, NULL);
    g_assert_true(kt_first_tour_improve(&first));
    for (int n_threads = 1; n_threads <= KT_N_CHAINS; n_threads++) {
        g_autoptr(KtCover) cover = kt_cover_copy(first.best->cover);
        g_autoptr(KtTour) tour = NULL;
        g_autofree char *spelt = NULL;
        KtProblem problem = kt_problem(request.board, 0);
        double fraction = 0;
        KtFacts facts;

        kt_anneal(cover, &request, n_threads, follow_fraction, &fraction);
        g_assert_cmpfloat(fraction, >, 0);
        tour = kt_cover_to_tour(cover);
        problem.closed = TRUE;
        g_assert_cmpint(kt_verify(&problem, tour), ==, KT_VERIFY_OK);
        g_assert_true(kt_facts_find(tour, &facts, NULL));
        g_assert_cmpint(facts.turns, ==, 45); /* The proven minimum. */
        spelt = kt_test_spell(tour);
        if (!expected)
            expected = g_strdup(spelt);
        g_assert_cmpstr(spelt, ==, expected);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/anneal/any-number-of-threads", test_any_number_of_threads);
    return g_test_run();
}
