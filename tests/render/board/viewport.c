#include "render/board/viewport.h"
#include "support/support.h"

static const KtRect frame = {30, 10, 1000, 700};

static void test_zoom_holds_the_anchor(void)
{
    KtBoard board = {KT_MAX_SIDE, KT_MAX_SIDE};
    KtViewport view = kt_viewport_fit(board, kt_region_of(board), frame);
    KtPoint anchor = {500.3, 300.7};

    g_assert_false(kt_viewport_is_zoomed(&view));
    kt_viewport_zoom(&view, 2, anchor);

    KtSquare square = kt_viewport_square_at(&view, anchor);
    for (int i = 0; i < 30; i++) {
        kt_viewport_zoom(&view, 2, anchor);
        g_assert_cmpint(kt_viewport_square_at(&view, anchor), ==, square);
    }
    g_assert_cmpint(kt_viewport_region_in(&view, frame, 0).cols, <=, 6);
    kt_viewport_zoom(&view, 0, anchor);
    g_assert_false(kt_viewport_is_zoomed(&view));
}

static void test_pan_stays_on_the_board(void)
{
    KtBoard board = {100, 100};
    KtViewport view = kt_viewport_fit(board, kt_region_of(board), frame);

    kt_viewport_zoom(&view, 5, (KtPoint){500, 300});
    kt_viewport_pan(&view, 1e9, 1e9);
    g_assert_cmpint(kt_viewport_square_at(&view, (KtPoint){31, 11}), ==, 0);
    g_assert_cmpint(kt_viewport_square_at(&view, (KtPoint){29, 11}), ==, KT_NO_SQUARE);
}

static void test_thin_boards_stay_visible(void)
{
    KtBoard board = {3, KT_MAX_SIDE};
    KtViewport view = kt_viewport_fit(board, kt_region_of(board), frame);

    g_assert_cmpfloat(kt_viewport_covered(&view).height, >=, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/viewport/zoom-holds-the-anchor", test_zoom_holds_the_anchor);
    g_test_add_func("/viewport/pan-stays-on-the-board", test_pan_stays_on_the_board);
    g_test_add_func("/viewport/thin-boards-stay-visible", test_thin_boards_stay_visible);
    return g_test_run();
}
