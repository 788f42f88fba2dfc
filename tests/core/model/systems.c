#include "core/model/systems.h"

#include "core/check/verify.h"
#include "support/support.h"

static void test_shapes_are_rings_of_four(void)
{
    for (KtSquare square = 0; square < 64; square++) {
        int corners = 0;
        int sides = 0;

        for (KtSquare other = 0; other < 64; other++) {
            corners += kt_systems_share_shape(square, other);
            sides += kt_systems_share_shape(square, other) &&
                     kt_board_is_leap(KT_CHESSBOARD, square, other);
        }
        g_assert_cmpint(corners, ==, 4);
        g_assert_cmpint(sides, ==, 2);
    }
    g_assert_true(kt_system_is_diamond(kt_system_of(kt_test_square(KT_CHESSBOARD, "a1"))));
    g_assert_false(kt_system_is_diamond(kt_system_of(kt_test_square(KT_CHESSBOARD, "b1"))));
}

/* Makes every choice that the method leaves open, and returns the number of tours. */
static int follow_method(const KtProblem *position)
{
    KtSquare moves[KT_N_LEAPS];
    int n_moves = kt_systems_moves(position, moves);
    int tours = 0;

    if (n_moves == 0) {
        g_autoptr(KtTour) path = kt_problem_opening(position);

        g_assert_cmpint(kt_verify(position, path), ==, KT_VERIFY_OK);
        return 1;
    }
    for (int i = 0; i < n_moves; i++) {
        KtProblem next = *position;

        g_assert_false(kt_problem_move(&next, moves[i]).kind);
        tours += follow_method(&next);
    }
    return tours;
}

static void test_every_choice_tours_from_every_start(void)
{
    int tours = 0;

    for (KtSquare start = 0; start < 64; start++) {
        KtProblem position = kt_problem(KT_CHESSBOARD, start);

        tours += follow_method(&position);
    }
    /* From a separate program that follows the lesson's words, so the method forbids no more. */
    g_assert_cmpint(tours, ==, 43008);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/systems/shapes-are-rings-of-four", test_shapes_are_rings_of_four);
    g_test_add_func("/systems/every-choice-tours-from-every-start",
                    test_every_choice_tours_from_every_start);
    return g_test_run();
}
