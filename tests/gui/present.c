#include "gui/driver.h"

static gboolean is_mapped(gpointer widget)
{
    return gtk_widget_get_mapped(widget);
}

static gboolean is_presenting(void)
{
    return !is_mapped(window->header) && !is_mapped(PART_OF(window->sidebar, "stack")) &&
           !is_mapped(window->caption) && !is_mapped(window->playback_bar);
}

static gboolean is_blank(void)
{
    GtkWidget *seen = gtk_widget_pick(GTK_WIDGET(window), 100, 100, GTK_PICK_DEFAULT);

    return strcmp(gtk_widget_get_name(seen), "blank") == 0;
}

static void test_clicker(void)
{
    gui_act("method", "backtrack");
    gui_act("show-search", NULL);
    gui_act("start", "a8");
    gui_keys("F11 Home");
    kt_wait_until(is_presenting());
    gui_keys("Page_Down Page_Down Right Down");
    kt_wait_until(gui_shows("Move 5, on h3"));
    gui_keys("Page_Up Left Up");
    kt_wait_until(gui_shows("Move 2, on c7"));

    gui_keys("b");
    kt_wait_until(is_blank());
    gui_keys("Page_Down");
    kt_wait_until(!is_blank());
    g_assert_cmpint(window->report.playback->position, ==, 2);
    gui_keys("period");
    kt_wait_until(is_blank());
    gui_keys("period shift+F5");
    kt_wait_until(window->report.playback->position > 3);
    gui_keys("F5");
    kt_wait_until(!window->report.playback->playing);

    gui_resize(1280, 720);
    gui_keys("F9");
    kt_wait_until(is_mapped(PART_OF(window->sidebar, "stack")) &&
                  !adw_flap_get_folded(window->flap));
    gui_keys("F9");
    kt_wait_until(is_presenting());

    gui_keys("Escape");
    kt_wait_until(is_mapped(window->header) && is_mapped(PART_OF(window->sidebar, "stack")));
    g_assert_true(is_mapped(window->playback_bar));

    gui_act("present", NULL);
    g_assert_true(gtk_revealer_get_reveal_child(gui_find("toast_revealer")));
    gui_act("present", NULL);
    g_assert_false(gtk_revealer_get_reveal_child(gui_find("toast_revealer")));
}

static void test_every_page(void)
{
    gui_resize(1280, 720);
    gui_keys("F11");
    kt_wait_until(is_presenting() &&
                  gtk_widget_get_height(GTK_WIDGET(window->report.board)) >= 700);
    g_assert_true(gui_shows("Pick a square"));

    gui_act("start", "a8");
    gui_keys("alt+2 End");
    kt_wait_until(gui_shows("129,000 times fewer"));
    g_assert_false(gui_shows("Survey"));

    gui_keys("alt+3");
    gui_click("c7");
    kt_wait_until(window->workspace.now.game.n_via == 1);
    g_assert_true(is_presenting() && gui_shows(window->report.statement.title));

    gui_keys("F11 alt+2");
    kt_wait_until(is_mapped(window->header) && gui_shows("Survey"));
}

static void test_search_is_on_the_slide(void)
{
    gui_resize(1280, 720);
    gui_act("method", "backtrack");
    gui_act("show-search", NULL);
    gui_act("start", "a8");
    gui_keys("F11 Home Page_Down Page_Down");
    kt_wait_until(is_presenting() && gui_shows("3 of 64 deepest\nif tour(next, n + 1)"));
    gui_settle();

    int height = gtk_widget_get_height(GTK_WIDGET(window->report.board));
    gui_keys("End");
    kt_wait_until(gui_shows("8,250,669 taken back"));
    gui_settle();
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window->report.board)), ==, height);

    /* The slide lies over the board, and must let clicks through. */
    gui_click("h8");
    kt_wait_until(SCENE->problem.start == 7);
}

static void test_window_can_shrink(void)
{
    gui_resize(1280, 720);
    gui_keys("F11");
    kt_wait_until(is_presenting());
    gui_resize(360, 640);
    kt_wait_until(gtk_widget_get_width(GTK_WIDGET(window->report.board)) > 300);
}

static void test_popover_ends_it(void)
{
    gui_keys("F11");
    kt_wait_until(is_presenting());
    gui_keys("ctrl+b");
    kt_wait_until(is_mapped(window->header));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/present/clicker", test_clicker);
    gui_add("/present/every-page", test_every_page);
    gui_add("/present/popover-ends-it", test_popover_ends_it);
    gui_add("/present/search-is-on-the-slide", test_search_is_on_the_slide);
    gui_add("/present/window-can-shrink", test_window_can_shrink);
    return gui_run();
}
