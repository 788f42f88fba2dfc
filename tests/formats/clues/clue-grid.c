#include "formats/clues/clue-grid.h"

#include "core/base/error.h"
#include "support/support.h"

static gboolean read_text(const char *text, KtClues *clues, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    return kt_clue_grid_read(bytes, clues, error);
}

static void assert_reads_as(const char *text, const KtClues *expected)
{
    g_autoptr(GError) error = NULL;
    KtClues clues;

    if (!read_text(text, &clues, &error) || !kt_clues_equal(&clues, expected))
        g_error("Misread “%s”: %s", text, error ? error->message : kt_clue_grid_text(&clues));
}

static void test_spellings(void)
{
    static const char *const texts[] = {
        "1 0 0 10\n0 0 0 0\n0 6 0 0",
        "1 . . 10\r\n. . . .\r\n. 6 . .\r\n",
        "1 _ ? 10\n\n- - - -\n\n__ 6 * -1\n",
        "\uFEFF1,,,10\r\n,,,\r\n,6,,\r\n",
        "\"1\";\"\";\"\";\"10\"\n;;;\n;6;;\n",
        "1\t\t\t10\n\t\t\t\n\t6\n",
        "Puzzle 7,,,,\n,,,,\n1,0,0,10,\n0,0,0,0,\n0,6,0,0,\n",
        "| 1 | | | 10 |\n|---|---|---|---|\n|||||\n| | **6** | | |\n",
        "| | a | b | c | d |\n|-|-|-|-|-|\n| 3 | 1 | | | 10 |\n| 2 | | | | |\n| 1 | | 6 | | |\n",
        "+-+-+-+--+\n|1| | |10|\n+-+-+-+--+\n| | | |  |\n+-+-+-+--+\n| |6| |  |\n+-+-+-+--+\n",
        "  1 2 3 4\n1 1 0 0 10\n2 0 0 0 0\n3 0 6 0 0\n",
        "3 4\n1 0 0 10\n0 0 0 0\n0 6 0 0\nGood luck!\n",
        "Saved,2026-01-05,,\n1,,,10\n,,,\n,6,,\n",
        "[[1, 0, 0, 10], [0, 0, 0, 0], [0, 6, 0, 0]]",
        "谜题\n１，，，１０\n，，，\n，６，，\n",
    };
    const KtClues expected = {{3, 4}, {1, 0, 0, 10, 0, 0, 0, 0, 0, 6}};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_reads_as(texts[i], &expected);
}

static void test_holes(void)
{
    const KtClues expected = {{3, 3}, {1, 0, 0, 0, KT_CLUE_HOLE, 0, 0, 0, 5}};

    assert_reads_as("1 . .\n. # .\n. . 5", &expected);
    assert_reads_as("1 0 0\n0 # .\n0 0 5", &expected);
    assert_reads_as("1,,\n,X,\n,,5", &expected);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"", "No grid"},
        {"1,NaN,,4\n,,,\n,,,\n,,,5", "Line 1 holds"},
        {"NaN,,,4\n,,,\n,,,\n,,,5", "Line 1 holds"},
        {"1,,,4\n,,,\n,,,\nn/a,,,5", "Line 4 holds “n/a”"},
        {"1 0 0\n0 0\n0 0 5", "2 on line 2, but 3 on line 1"},
        {"1 0 0 0\n0 0 O 0\n0 0 0 5", "Line 2 holds"},
        {"1 0 0\n0 0 0\n0 0 65541", "65,541 is too large"},
        {"1 0 0\n0 0 0\n0 0 5\n\n1 0 0\n0 0 0\n0 0 5", "line 5"},
        {"# # #\n# # #\n# # #", "only holes"},
    };
    KtClues clues;

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_false(read_text(cases[i][0], &clues, &error));
        kt_assert_contains(error->message, cases[i][1]);
    }
}

static void test_a_failed_tour_is_explained_as_clues(void)
{
    static const char *const cases[][2] = {
        {"1 0 0 0\n0 0 O 0\n0 0 0 9", "Line 2 holds"},
        {"1 0 0 0\n0 0 99 0\n0 0 0 5", "99 is too large"},
        {"1 0 0\n0 0 0\n0 0 5\n\n1 0 0\n0 0 0\n0 0 5", "second grid"},
        {"Segmentation fault", "No tour"},
        {"91 92 93\n94 95 96\n97 98 99", "No tour"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(cases[i][0], strlen(cases[i][0]));
        g_autoptr(GError) error = g_error_new_literal(KT_ERROR, KT_ERROR_INVALID, "No tour");

        kt_clue_grid_explain(bytes, &error);
        kt_assert_contains(error->message, cases[i][1]);
    }
}

static void test_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);

    for (int round = 0; round < 200; round++) {
        KtClues clues = {{g_rand_int_range(random, 3, 13), g_rand_int_range(random, 3, 13)}};
        int size = (int)kt_board_size(clues.board);

        clues.numbers[g_rand_int_range(random, 0, size)] = KT_CLUE_HOLE;
        for (int number = 1; number < size; number += g_rand_int_range(random, 2, 9))
            clues.numbers[g_rand_int_range(random, 0, size)] = (gint16)number;

        g_autofree char *text = kt_clue_grid_text(&clues);
        assert_reads_as(text, &clues);
    }
}

static gboolean is_puzzle(const char *text)
{
    KtClues clues;

    return read_text(text, &clues, NULL) && kt_clue_grid_is_puzzle(&clues);
}

static void test_tours_are_left_to_the_checker(void)
{
    const char *const folders[] = {"tour-files", "more-tour-files"};

    g_assert_true(is_puzzle("1 0 7 10\n12 0 2 5\n3 6 0 8"));
    g_assert_false(is_puzzle("1 0 7 10\n12 9 2 5\n3 6 0 8"));
    g_assert_false(is_puzzle("1 4 0 0\n0 0 2 5\n3 0 0 0"));
    g_assert_false(is_puzzle("0 0 0 0\n0 0 0 0\n0 0 0 0"));
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autoptr(GPtrArray) rows =
            kt_test_table(kt_text_printf("%s/expected.tsv", folders[i]).str);

        for (guint row = 0; row < rows->len; row++) {
            g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", folders[i],
                                                          ((char **)rows->pdata[row])[0], NULL);
            g_autofree char *text = kt_test_read(path);

            if (is_puzzle(text))
                g_error("%s was taken for a puzzle", path);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clue-grid/spellings", test_spellings);
    g_test_add_func("/clue-grid/holes", test_holes);
    g_test_add_func("/clue-grid/refusals", test_refusals);
    g_test_add_func("/clue-grid/failed-tour", test_a_failed_tour_is_explained_as_clues);
    g_test_add_func("/clue-grid/round-trip", test_round_trip);
    g_test_add_func("/clue-grid/tours-are-left-to-the-checker", test_tours_are_left_to_the_checker);
    return g_test_run();
}
