/* What the window offers where, and that its parts leave each other in view. */
#include "gui/driver.h"

static gboolean overlap(gpointer one, gpointer other)
{
    graphene_rect_t first;
    graphene_rect_t second;

    g_assert_true(gtk_widget_compute_bounds(one, GTK_WIDGET(window), &first));
    g_assert_true(gtk_widget_compute_bounds(other, GTK_WIDGET(window), &second));
    return graphene_rect_intersection(&first, &second, NULL);
}

static void test_menu_is_short_and_steady(void)
{
    GMenuModel *menu = G_MENU_MODEL(PART_OF(window->header, "main_menu"));
    int n_items = 0;

    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);

        for (int j = 0; j < g_menu_model_get_n_items(section); j++, n_items++)
            g_assert_null(g_menu_model_get_item_attribute_value(section, j, "hidden-when", NULL));
    }
    g_assert_cmpint(n_items, <=, 11);
}

static void test_lesson_and_puzzles_are_one_click_away(void)
{
    gui_press("win.lesson");
    kt_wait_until(gui_can("close-lesson"));
    gui_act("close-lesson", NULL);
    gui_act("page", "play");
    gui_settle();
    g_assert_false(gui_shows("Save PNG"));
    gui_press("win.puzzles");
    kt_wait_until(SCENE->puzzle);
}

static void test_presets(void)
{
    gui_act("page", "play");
    gui_press("aids");
    g_assert_true(gtk_toggle_button_get_active(gui_find("preset_coached")));
    gui_press("preset_blindfold");
    g_assert_true(SCENE->is_blind);
    gui_press("preset_unaided");
    g_assert_false(SCENE->is_blind || g_settings_get_boolean(kt_settings(), "coach"));
    gui_press("coach");
    g_assert_true(gtk_toggle_button_get_active(gui_find("preset_coached")));
    gui_keys("Escape");
}

static void test_notice_leaves_the_list_free(void)
{
    gui_click("e4");
    kt_wait_until(gui_can("export"));
    kt_window_notify(window, "News");
    kt_wait_until(gtk_revealer_get_child_revealed(gui_find("toast_revealer")));
    g_assert_false(overlap(gui_find("toast_revealer"), gui_find("moves")));
    /* The headline of a finished tour is taller, so the list moves. */
    gui_act("last", NULL);
    kt_window_notify(window, "More news");
    gui_settle();
    gui_act("back", NULL);
    gui_settle();
    g_assert_false(overlap(gui_find("toast_revealer"), gui_find("moves")));
}

static void test_small_window(void)
{
    gui_close();
    g_settings_set_int(kt_settings(), "window-width", 360);
    g_settings_set_int(kt_settings(), "window-height", 640);
    gui_open();
    gui_click("e4");
    kt_wait_until(gui_can("export"));
    gui_act("go-to", "7");
    gui_act("export", NULL);
    kt_wait_until(gtk_picture_get_paintable(gui_find("preview")));
    gui_settle();
    g_assert_true(gui_shows("The whole tour"));
    g_assert_cmpint(gtk_widget_get_height(gui_find("options")), >, 300);
    gtk_window_close(gui_dialog());

    gui_act("page", "design");
    kt_wait_until(gui_shows("Save PNG") && !overlap(window->sidebar, window->stage));
    g_assert_cmpint(gtk_widget_get_height(window->stage), >, 200);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/frame/menu-is-short-and-steady", test_menu_is_short_and_steady);
    gui_add("/frame/lesson-and-puzzles-are-one-click-away",
            test_lesson_and_puzzles_are_one_click_away);
    gui_add("/frame/presets", test_presets);
    gui_add("/frame/notice-leaves-the-list-free", test_notice_leaves_the_list_free);
    gui_add("/frame/small-window", test_small_window);
    return gui_run();
}
