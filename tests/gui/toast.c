#include "gui/driver.h"

/* As behind another window, where no frame is drawn while the timers run. */
static void test_outlasts_a_pause_in_drawing(void)
{
    kt_window_notify(window, "First");
    g_usleep(G_USEC_PER_SEC * 3 / 2);
    kt_window_notify(window, "<b>Second</b>");
    g_usleep(G_USEC_PER_SEC / 2);
    gui_settle();
    g_assert_true(gui_shows("<b>Second</b>"));
    g_assert_false(gui_shows("First"));
    kt_wait_until(!gui_shows("Second"));
}

static void test_leaves_clicks_and_escape_to_the_board(void)
{
    gui_act("size", "12");
    gui_act("method", "backtrack");
    kt_window_notify(window, "News");
    gui_click("a12");
    kt_wait_until(gui_can("stop"));
    kt_window_notify(window, "News");
    gui_keys("Escape");
    kt_wait_until(gui_shows("Stopped"));
}

static void test_close_button(void)
{
    kt_window_notify(window, "News");
    kt_wait_until(gtk_revealer_get_child_revealed(gui_find("toast_revealer")));
    /* The pointer stays on the toast, so it is not the timer that hides it. */
    gui_press("toast_close");
    g_assert_false(gtk_revealer_get_reveal_child(gui_find("toast_revealer")));
    kt_wait_until(!gui_shows("News"));
}

static void test_long_message_stays_in_view(void)
{
    g_autofree char *message = g_strnfill(255, 'm');

    kt_window_notify(window, message);
    kt_wait_until(gtk_revealer_get_child_revealed(gui_find("toast_revealer")));
    gui_settle();
    g_assert_cmpfloat(gui_point_in(gui_find("toast_revealer"), 0, 1).y, <=,
                      gui_point_in(window->pages, 0, 1).y);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/toast/outlasts-a-pause-in-drawing", test_outlasts_a_pause_in_drawing);
    gui_add("/toast/leaves-clicks-and-escape-to-the-board",
            test_leaves_clicks_and_escape_to_the_board);
    gui_add("/toast/close-button", test_close_button);
    gui_add("/toast/long-message-stays-in-view", test_long_message_stays_in_view);
    return gui_run();
}
