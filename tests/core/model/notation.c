#include "support/support.h"

static void test_boards(void)
{
    const char *const good[] = {"5x6", "5X6", "5×6", "5*6", " 5 x 6 ", "５×６"};
    const char *const bad[] = {"",    "0",     "-3",      "5x",  "x5",
                               "5x0", "5x6x7", "1000001", "8.5", "99999999999999999999",
                               "\xff"};
    KtBoard board;

    for (gsize i = 0; i < G_N_ELEMENTS(good); i++) {
        g_assert_true(kt_board_parse(good[i], &board, NULL));
        g_assert_true(kt_board_equal(board, (KtBoard){5, 6}));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(kt_board_parse(bad[i], &board, NULL));
}

static void test_squares(void)
{
    const char *const bad[] = {"",
                               "0",
                               "65",
                               "i1",
                               "a9",
                               "a0",
                               "8,0",
                               "0,8",
                               "-1,0",
                               "e",
                               "4e",
                               "a99999999999999999999",
                               "zzzzzzzzzzzzzzzzzzzz1"};
    KtBoard board = {8, 8};
    KtSquare square;

    g_assert_cmpint(kt_test_square(board, "a1"), ==, 56);
    g_assert_cmpint(kt_test_square(board, "E4"), ==, 36);
    g_assert_cmpint(kt_test_square(board, "37"), ==, 36);
    g_assert_cmpint(kt_test_square(board, "4,2"), ==, 34);
    g_assert_true(kt_board_is_dark(board, 56));
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(kt_square_parse(board, bad[i], &square, NULL));
}

static void test_names_read_back(void)
{
    KtBoard board = {KT_MAX_SIDE, KT_MAX_SIDE};

    g_assert_cmpstr(kt_file_name(25).str, ==, "z");
    g_assert_cmpstr(kt_file_name(26).str, ==, "aa");
    for (KtSquare square = kt_board_size(board) - 1; square > 0; square = square * 9 / 10)
        g_assert_cmpint(kt_test_square(board, kt_square_name(board, square).str), ==, square);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/notation/boards", test_boards);
    g_test_add_func("/notation/squares", test_squares);
    g_test_add_func("/notation/names-read-back", test_names_read_back);
    return g_test_run();
}
