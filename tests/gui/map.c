#include "gui/driver.h"

static void test_zoom_pan_and_pick(void)
{
    gui_act("size", "1000000");

    KtPoint middle = gui_point_in(window->report.board, 0.5, 0.5);
    gui_xdotool("mousemove %d %d", (int)middle.x, (int)middle.y);
    gui_xdotool("click --repeat 45 --delay 2 4");
    g_assert_cmpfloat(VIEW->cell, >, 20);

    KtPoint origin = VIEW->origin;
    gui_drag(middle, (KtPoint){middle.x + 100, middle.y - 50});
    g_assert_cmpfloat_with_epsilon(VIEW->origin.x - origin.x, 100, 1);
    g_assert_cmpint(SCENE->problem.start, ==, KT_NO_SQUARE);
    gui_keys("shift+Down");
    g_assert_cmpfloat(VIEW->origin.y, <, origin.y - 100);

    gui_click_at(middle);
    kt_wait_until(SCENE->tour);
    g_assert_true(kt_rect_contains(VIEW->frame, kt_viewport_centre_of(VIEW, SCENE->problem.start)));
    gui_keys("0");
    g_assert_false(kt_viewport_is_zoomed(VIEW));
}

static void test_beyond_32_bits(void)
{
    gui_act("size", "1000000");
    gui_act("start", "a1");
    kt_wait_until(SCENE->tour);
    gui_keys("ctrl+g");
    gui_keys("9 0 0 0 0 0 0 0 0 0 Return");
    kt_wait_until(!gui_dialog());
    g_assert_cmpint(SCENE->shown, ==, G_GINT64_CONSTANT(9000000000));
    gui_click_at(gui_point_in(gui_find("moves"), 0.5, 0.2));
    g_assert_cmpint(ABS(SCENE->shown - G_GINT64_CONSTANT(9000000000)), <, 10);
    g_assert_cmpint(SCENE->shown, !=, G_GINT64_CONSTANT(9000000000));

    gui_act("go-to", "500,000,000,000");
    g_assert_cmpint(SCENE->shown, ==, G_GINT64_CONSTANT(500000000000));

    gui_press("win.follow");
    gui_click_at(gui_point_in(gui_find("slider"), 0.7, 0.5));
    g_assert_cmpint(SCENE->shown, >, G_GINT64_CONSTANT(600000000000));
    g_assert_true(
        kt_rect_contains(VIEW->frame, kt_viewport_centre_of(VIEW, kt_scene_knight(SCENE))));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/map/zoom-pan-and-pick", test_zoom_pan_and_pick);
    gui_add("/map/beyond-32-bits", test_beyond_32_bits);
    return gui_run();
}
