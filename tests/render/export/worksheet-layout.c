#include "render/export/worksheet-layout.h"

static double in_millimetres(const KtWorksheet *worksheet, double length)
{
    return length * kt_worksheet_sheet(worksheet).millimetres.x / KT_WORKSHEET_WIDTH;
}

static void check_page(const KtWorksheet *worksheet, const KtWorksheetPage *page)
{
    KtPoint ends[12];

    g_assert_cmpint(page->count, <=, G_N_ELEMENTS(ends));
    for (int i = 0; i < page->count; i++) {
        KtBoard board = kt_worksheet_board(worksheet, page->first + i);
        KtGridPlace place = kt_worksheet_place(worksheet, page, page->first + i);
        gboolean is_beginner = kt_worksheet_level(worksheet, page->first + i) == KT_PUZZLE_BEGINNER;

        ends[i] = (KtPoint){place.corner.x + place.cell * (double)board.cols,
                            place.corner.y + place.cell * (double)board.rows};
        g_assert_cmpfloat(in_millimetres(worksheet, place.corner.x), >, 10);
        g_assert_cmpfloat(in_millimetres(worksheet, KT_WORKSHEET_WIDTH - ends[i].x), >, 10);
        g_assert_cmpfloat(in_millimetres(worksheet, kt_worksheet_height(worksheet) - ends[i].y), >,
                          10);
        if (!page->holds_answers)
            g_assert_cmpfloat(in_millimetres(worksheet, place.cell), >=, is_beginner ? 10 : 8);
        for (int earlier = 0; earlier < i; earlier++)
            g_assert_true(place.corner.x > ends[earlier].x ||
                          place.corner.y - KT_WORKSHEET_LABEL_HEIGHT > ends[earlier].y);
    }
}

/* Every puzzle comes once and in order, and then every answer, with room to write and no overlap.
 */
static void test_random_booklets(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(29);

    for (int trial = 0; trial < 500; trial++) {
        KtWorksheet worksheet = {.has_answers = TRUE, .format = KT_FORMAT_PDF};
        int levels = g_rand_int_range(random, 1, 1 << KT_N_PUZZLE_LEVELS);
        int placed = 0;

        for (int level = 0; level < KT_N_PUZZLE_LEVELS; level++)
            if (levels & 1 << level)
                worksheet.levels[worksheet.n_levels++] = level;
        worksheet.count = g_rand_int_range(random, worksheet.n_levels, 30);
        worksheet.per_page = g_rand_int_range(random, 0, KT_SIX_PER_PAGE + 1);
        worksheet.paper = g_rand_boolean(random) ? KT_PAPER_A4 : KT_PAPER_LETTER;
        if (g_rand_boolean(random)) {
            worksheet.board.rows = g_rand_int_range(random, 5, 13);
            worksheet.board.cols = g_rand_int_range(random, 5, 13);
        }

        g_autoptr(GArray) pages = kt_worksheet_paginate(&worksheet);
        for (guint i = 0; i < pages->len; i++) {
            const KtWorksheetPage *page = &g_array_index(pages, KtWorksheetPage, i);

            g_assert_cmpint(page->first, ==, placed % worksheet.count);
            g_assert_cmpint(page->holds_answers, ==, placed >= worksheet.count);
            g_assert_true(page->holds_answers ||
                          page->count <= kt_per_page_count(worksheet.per_page));
            check_page(&worksheet, page);
            placed += page->count;
        }
        g_assert_cmpint(placed, ==, 2 * (gint64)worksheet.count);

        /* The usual boards fill every kind of page. */
        g_autofree char *note = kt_worksheet_why_fewer(&worksheet);
        g_assert_true(worksheet.board.rows > 0 || !note);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/worksheet-layout/random-booklets", test_random_booklets);
    return g_test_run();
}
