#include "core/every-start.h"
#include "support/support.h"

static void test_surveys_match_the_table(void)
{
    g_autoptr(GPtrArray) rows = kt_test_table("searches.tsv");
    g_autoptr(KtMap) map = NULL;
    KtMapRequest last = {0};

    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        KtMapRequest request = {KT_MAP_SURVEY,
                                kt_test_problem(row[0], "1"),
                                {kt_choice_find(kt_methods, row[2], NULL),
                                 kt_order_preset(kt_choice_find(kt_orders, row[1], NULL)),
                                 .limit = 2000000, .anyway = TRUE}};

        if (!map || !kt_board_equal(map->board, request.problem.board) ||
            !kt_strategy_equal(&request.strategy, &last.strategy)) {
            g_clear_pointer(&map, kt_map_unref);
            map = kt_every_start_run(&request, NULL);
            last = request;
        }

        KtMapCell cell = map->cells[kt_test_number(row[3]) - 1];
        gint64 placed = kt_test_number(row[5]);
        g_assert_cmpint(cell.value, ==, MIN(placed, request.strategy.limit));
        g_assert_cmpint(cell.outcome == KT_OUTCOME_LIMIT, ==, placed > request.strategy.limit);
        g_assert_cmpint(cell.outcome == KT_OUTCOME_STUCK, ==, strcmp(row[4], "stuck") == 0);
    }
}

static void check_counts(char **row, gboolean transposed)
{
    KtBoard board = kt_test_problem(row[0], "1").board;
    KtMapRequest request = {KT_MAP_COUNT,
                            kt_problem(transposed ? (KtBoard){board.cols, board.rows} : board, 0)};
    g_autoptr(KtMap) map = kt_every_start_run(&request, NULL);
    g_auto(GStrv) per_start = g_strsplit(row[3], " ", -1);

    g_assert_cmpint(kt_map_summarise(map).total, ==, kt_test_number(row[1]));
    g_assert_cmpint(map->closed_tours, ==, kt_test_number(row[2]));
    for (KtSquare square = 0; square < kt_board_size(board); square++) {
        KtSquare there = transposed ? kt_board_square(map->board, kt_board_col(board, square),
                                                      kt_board_row(board, square))
                                    : square;

        g_assert_cmpint(map->cells[there].value, ==, kt_test_number(per_start[square]));
    }
}

static void test_counts_match_the_table(void)
{
    g_autoptr(GPtrArray) rows = kt_test_table("counts.tsv");

    for (guint i = 0; i < 2 * rows->len; i++)
        check_counts(rows->pdata[i / 2], i % 2 == 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/every-start/surveys-match-the-table", test_surveys_match_the_table);
    g_test_add_func("/every-start/counts-match-the-table", test_counts_match_the_table);
    return g_test_run();
}
