#include "app/design/poster.h"
#include "core/check/verify.h"
#include "gui/driver.h"

static void wait_for_design(void)
{
    kt_wait_until(gui_can("save-png") && !gui_can("stop"));
    g_assert_cmpint(kt_verify(&SCENE->problem, SCENE->tour), ==, KT_VERIFY_OK);
    g_assert_true(kt_tour_returns(SCENE->tour));
}

static gboolean shows_tour(const KtTour *tour)
{
    gboolean is_same = SCENE->tour && SCENE->tour->length == tour->length;

    for (KtMove move = 1; is_same && move <= tour->length; move++)
        is_same = kt_tour_square(SCENE->tour, move) == kt_tour_square(tour, move);
    return is_same;
}

static void test_first_poster(void)
{
    GtkScrolledWindow *pane = gui_find("sidebar_scroller");
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(pane);
    g_autofree char *path = kt_test_scratch("ring.svg");

    gui_resize(1280, 720);
    gui_keys("alt+4");
    wait_for_design();
    kt_wait_until(gui_shows("One line, ") && kt_poster_is_drawn(gui_find("poster")));
    g_assert_cmpfloat(gtk_adjustment_get_upper(scroll), <=, gtk_adjustment_get_page_size(scroll));

    /* The page's colours count, whatever the export dialog remembers. */
    g_settings_set_string(kt_export_settings(KT_PICTURE_OF_DESIGN), "export-theme", "ink");
    gui_act("design-theme", "forest");
    gui_act("export-to", path);
    kt_wait_until(gui_shows("Saved “ring.svg”"));
    kt_test_expect("grep -c -m1 17382e ring.svg", 0, "1\n", NULL);

    g_autofree char *page = kt_test_scratch("ring.html");
    g_autofree char *lesson = kt_test_scratch("lesson.html");
    gui_act("export-to", page);
    kt_wait_until(gui_shows("Saved “ring.html”"));
    gui_act("add-lesson-step", "Ring");
    gui_act("export-lesson-to", lesson);
    kt_wait_until(gui_shows("Saved “lesson.html”"));
    kt_test_expect(
        "for page in ring lesson; do grep -o \"base64,[^']*\" $page.html | cut -d, -f2 | "
        "base64 -d | grep -c -m1 17382e; done",
        0, "1\n1\n", NULL);
}

/* GTK warns of a texture with no area, and warnings are fatal here. */
static void test_save_buttons_stay_in_sight(void)
{
    gui_resize(360, 640);
    gui_act("design-text", "Hi");
    gui_settle();
    kt_wait_until(gui_point_in(gui_find("win.save-png"), 1, 1).y <= gui_point_in(window, 1, 1).y);
}

static void test_poster_with_no_room(void)
{
    gui_act("page", "design");
    kt_wait_until(SCENE->tour && kt_poster_is_drawn(gui_find("poster")));

    GtkWidget *poster = gui_find("poster");
    gtk_widget_set_size_request(poster, -1, 4);
    gtk_widget_set_valign(poster, GTK_ALIGN_START);
    gui_settle();
    g_assert_cmpint(gtk_widget_get_height(poster), ==, 4);
}

static void test_nothing_is_lost(void)
{
    gui_act("design-rectangle", "12x14");
    wait_for_design();

    g_autoptr(KtTour) first = kt_tour_ref(SCENE->tour);

    gui_press("win.another-design");
    kt_wait_until(!shows_tour(first));
    gui_keys("ctrl+z");
    kt_wait_until(!gui_can("stop") && shows_tour(first));
    gui_close();
    gui_open();
    kt_wait_until(window->workspace.page == KT_PAGE_DESIGN && shows_tour(first));
    wait_for_design();
    gui_act("walk-design", NULL);
    kt_wait_until(window->workspace.page == KT_PAGE_CHECK && gui_can("last"));
    g_assert_true(shows_tour(first));
}

static void test_large_shape_walks_and_returns(void)
{
    gui_act("page", "design");
    wait_for_design();

    g_autoptr(KtTour) ring = kt_tour_ref(SCENE->tour);

    gui_act("walk-design", NULL);
    kt_wait_until(window->workspace.page == KT_PAGE_CHECK && shows_tour(ring));
    gui_close();
    gui_open();
    kt_wait_until(shows_tour(ring));
}

static void test_stop_keeps_the_best(void)
{
    gui_act("design-rectangle", "40");
    wait_for_design();
    gui_act("refine", NULL);
    kt_wait_until(gui_can("save-png"));
    gui_act("stop", NULL);
    wait_for_design();
    g_assert_true(gui_can("refine"));
}

static void test_obstacle_offers_a_size(void)
{
    gui_act("design-rectangle", "8");
    gui_act("design-symmetry", "quarter");
    kt_wait_until(gui_shows("No such tour"));
    g_assert_false(gui_can("save-png"));
    gui_press("win.design-size");
    wait_for_design();
    g_assert_cmpint(SCENE->problem.board.rows % 4, ==, 2);
}

static void test_bad_shapes_are_refused(void)
{
    g_autofree char *path = kt_test_scratch("<b>.png");

    gui_act("design-text", " ");
    kt_wait_until(gui_shows("Cannot use this shape"));
    gui_act("design-file", path);
    kt_wait_until(gui_shows("No such file"));
    kt_test_expect("echo hello >'<b>.png'", 0, "", NULL);
    gui_act("another-design", NULL);
    kt_wait_until(gui_shows("is not a picture"));
    gui_act("design-rectangle", "2000");
    kt_wait_until(gui_shows("1,000,000"));
}

static void test_typing_is_one_step(void)
{
    gui_act("design-text", "I");
    gtk_widget_grab_focus(gui_find("words"));
    gui_keys("End T E M");
    kt_wait_until(strcmp(window->workspace.now.design.text, "ITEM") == 0);
    gui_act("undo", NULL);

    g_autofree char *shown = NULL;
    g_object_get(gtk_text_view_get_buffer(gui_find("words")), "text", &shown, NULL);
    g_assert_cmpstr(shown, ==, "I");

    gui_keys("End Return T");
    kt_wait_until(strcmp(window->workspace.now.design.text, "I\nT") == 0);
    gui_act("design-font", "No Such Font");
    kt_wait_until(gui_shows("No font named “No Such Font”"));
    gui_act("undo", NULL);
    g_assert_cmpstr(window->workspace.now.design.font, ==, "");
    wait_for_design();
    g_assert_nonnull(SCENE->bridges);
}

static void test_squares_blocked_by_hand(void)
{
    gui_act("design-shape", "board");
    gui_press("win.tool");
    kt_wait_until(window->tool == KT_TOOL_BLOCK);
    gui_settle();
    gui_click("d4");
    kt_wait_until(kt_problem_count_blocked(&window->workspace.now.problem) == 1);
    gui_keys("Escape");
    wait_for_design();
    g_assert_cmpint(SCENE->tour->length, ==, 62);
    kt_wait_until(gui_shows("× marks a square left out"));
}

static void test_solve_points_here(void)
{
    gui_act("size", "20");
    gui_act("start", "a1");
    kt_wait_until(gui_can("last"));
    g_assert_false(gui_shows("Without Tiles"));
    gui_act("size", "30");
    gui_press("win.design-rectangle");
    kt_wait_until(window->workspace.page == KT_PAGE_DESIGN);
    wait_for_design();
    g_assert_cmpint(SCENE->tour->length, ==, 900);
}

static void test_export_holds_the_design(void)
{
    gui_act("design-rectangle", "40");
    wait_for_design();
    gui_act("refine", NULL);
    kt_wait_until(gui_can("export"));

    g_autoptr(KtTour) exported = kt_tour_ref(SCENE->tour);
    g_assert_true(gui_can("stop"));
    gui_act("export", NULL);
    g_assert_false(gui_can("stop"));
    kt_job_wait_for_all();
    g_assert_true(SCENE->tour == exported && gui_can("refine"));
}

static void test_text_shape_takes_typing(void)
{
    gui_act("page", "design");
    gui_press("text");
    gui_keys("h i");
    g_assert_cmpstr(window->workspace.now.design.text, ==, "hi");
}

static void test_export_leads_to_paper_and_title(void)
{
    g_autofree char *endless = g_strnfill((gsize)2 * KT_MAX_CAPTION_CHARACTERS, 'n');

    gui_act("page", "design");
    wait_for_design();
    gui_act("export", NULL);
    kt_wait_until(gui_shows("Choose them on the Design page"));
    gui_press("export-paper-and-title");
    kt_wait_until(!gui_dialog() && gui_shows("Pen plotter"));

    GtkTextBuffer *caption = gtk_text_view_get_buffer(gui_find("caption-view"));

    gtk_text_buffer_insert_at_cursor(caption, "one\ntwo", -1);
    g_assert_cmpstr(window->workspace.now.look.caption, ==, "one two");
    gtk_text_buffer_insert_at_cursor(caption, endless, -1);
    g_assert_cmpuint(strlen(window->workspace.now.look.caption), ==, KT_MAX_CAPTION_CHARACTERS);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/design/first-poster", test_first_poster);
    gui_add("/design/save-buttons-stay-in-sight", test_save_buttons_stay_in_sight);
    gui_add("/design/poster-with-no-room", test_poster_with_no_room);
    gui_add("/design/nothing-is-lost", test_nothing_is_lost);
    gui_add("/design/large-shape-walks-and-returns", test_large_shape_walks_and_returns);
    gui_add("/design/stop-keeps-the-best", test_stop_keeps_the_best);
    gui_add("/design/obstacle-offers-a-size", test_obstacle_offers_a_size);
    gui_add("/design/bad-shapes-are-refused", test_bad_shapes_are_refused);
    gui_add("/design/typing-is-one-step", test_typing_is_one_step);
    gui_add("/design/squares-blocked-by-hand", test_squares_blocked_by_hand);
    gui_add("/design/solve-points-here", test_solve_points_here);
    gui_add("/design/export-holds-the-design", test_export_holds_the_design);
    gui_add("/design/text-shape-takes-typing", test_text_shape_takes_typing);
    gui_add("/design/export-leads-to-paper-and-title", test_export_leads_to_paper_and_title);
    return gui_run();
}
