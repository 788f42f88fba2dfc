/* One board for all pages, and nothing lost. */
#include "app/base/stored-settings.h"
#include "gui/driver.h"

static void relaunch(void)
{
    gui_close();
    gui_open();
}

static void test_opened_tour_survives_settings(void)
{
    gui_act("size", "5");
    gui_act("method", "warnsdorff");
    gui_act("famous", "euler");
    kt_wait_until(gui_shows("Euler, 1759"));

    KtTour *euler = SCENE->tour;
    gui_act("order", "left-to-right");
    gui_act("ties", "pohl");
    gui_act("show-search", NULL);
    gui_act("method", "auto");
    gui_act("size", "8");
    g_assert_true(SCENE->tour == euler);

    gui_act("start", "e4");
    kt_wait_until(gui_shows("tour, e4 to"));
    gui_keys("alt+5");
    g_assert_true(SCENE->tour == euler);
    relaunch();
    kt_wait_until(gui_shows("Euler, 1759") && gui_shows("crossings"));
}

static void test_wheel_changes_no_value(void)
{
    gui_click("e4");
    gui_press("board_button");

    KtPoint rows = gui_point_in(gui_find("rows"), 0.5, 0.5);
    gui_xdotool("mousemove %d %d click 4 click 5 click 5", (int)rows.x, (int)rows.y);
    g_assert_cmpint(SCENE->problem.board.rows, ==, 8);
}

static void test_undo_in_the_popover(void)
{
    gui_press("board_button");
    gui_press("more_rows");
    g_assert_cmpint(SCENE->problem.board.rows, ==, 9);
    gui_press("rows");
    gui_keys("ctrl+z");
    g_assert_cmpint(SCENE->problem.board.rows, ==, 8);
    gui_press("fewer_rows");
    g_assert_cmpstr(gtk_editable_get_text(gui_find("rows")), ==, "7");

    /* In the middle of typing, it is the typing that goes. */
    gui_press("rows");
    gui_keys("ctrl+a 1 2 ctrl+z");
    g_assert_cmpstr(gtk_editable_get_text(gui_find("rows")), ==, "7");
    gui_keys("ctrl+z");
    g_assert_cmpstr(gtk_editable_get_text(gui_find("rows")), ==, "8");
}

static void test_game_keeps_its_board(void)
{
    gui_keys("alt+3");
    gui_click("a1");
    gui_click("b3");
    gui_click("c5");
    gui_press("board_button");
    gui_press("more_rows");
    g_assert_cmpint(SCENE->shown, ==, 3);
    g_assert_true(gui_shows("New Game on 9×8"));
    gui_keys("ctrl+z Escape");
    g_assert_false(gui_shows("New Game on"));
    relaunch();
    g_assert_cmpint(window->workspace.page, ==, KT_PAGE_PLAY);
    g_assert_cmpint(SCENE->shown, ==, 3);

    gui_act("size", "6");
    gui_press("win.give-up");
    g_assert_cmpint(SCENE->problem.board.rows, ==, 6);
    gui_keys("ctrl+z");
    g_assert_cmpint(SCENE->shown, ==, 3);
}

/* Whether any thread but this one is running or ready to, as the kernel has it. */
static gboolean others_are_working(void)
{
    g_auto(KtShellResult) run = kt_test_shell(
        "cat /proc/%d/task/*/stat | grep -v '^%d ' | grep -q ') R '", getpid(), getpid());

    return run.status == 0;
}

static void assert_sleeps_while_hidden(const char *other_page, const char *own_page)
{
    kt_wait_until(gui_can("stop") && others_are_working());
    gui_act("page", other_page);
    for (int quiet = 0; quiet < 5; quiet++)
        kt_wait_until(!others_are_working());
    g_assert_false(others_are_working() && others_are_working() && others_are_working());
    gui_act("page", own_page);
    kt_wait_until(gui_can("stop") && others_are_working());
}

static void test_hidden_pages_sleep(void)
{
    gui_act("size", "12");
    gui_act("method", "backtrack");
    gui_click("f6");
    assert_sleeps_while_hidden("play", "solve");

    gui_act("stop", NULL);
    kt_wait_until(gui_shows("Stopped after"));
    gui_act("page", "play");
    gui_act("order", "left-to-right");
    kt_job_wait_for_all();

    gui_act("page", "solve");
    gui_act("show-search", NULL);
    gui_act("last", NULL);
    assert_sleeps_while_hidden("play", "solve");

    gui_act("survey-method", "backtrack");
    gui_act("compare-limit", "1000000000");
    gui_act("page", "compare");
    gui_act("compare", "survey");
    assert_sleeps_while_hidden("play", "compare");
}

static void test_survey_shows_a_search(void)
{
    gui_keys("alt+2");
    gui_press("survey_button");
    kt_wait_until(gui_shows("watch its search"));
    gui_click("d5");
    kt_wait_until(window->report.playback && window->report.playback->is_search);
    g_assert_true(gui_shows("Warnsdorff"));
    gui_keys("ctrl+z");
    g_assert_cmpint(window->workspace.now.strategy.method, ==, KT_METHOD_AUTO);
}

static void test_crossed_out_square_gives_the_reason(void)
{
    gui_act("method", "backtrack");
    gui_act("show-search", NULL);
    gui_keys("alt+2");
    gui_act("size", "5");
    gui_press("count_button");
    kt_wait_until(gui_shows("1,728"));
    gui_click("b5");
    kt_wait_until(gui_shows("must start on a dark square"));
    g_assert_false(window->report.playback->is_search);
}

static void test_notation_is_everywhere(void)
{
    gui_act("labels", "coordinates");
    gui_keys("ctrl+b");
    gui_press("start");
    gui_keys("2 space 3 Return");
    kt_wait_until(gui_shows("tour, (2,3) to ("));
    gui_keys("ctrl+b");
    g_assert_cmpstr(gtk_editable_get_text(gui_find("start")), ==, "(2,3)");
    gui_act("labels", "numbers");
    g_assert_true(gui_shows("tour, #20 to #"));
    gui_act("blocked", "1");
    gui_act("start", "1");
    kt_wait_until(gui_shows("cannot stand on #1"));
}

static void assert_sidebar_fits(void)
{
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(gui_find("sidebar_scroller"));

    gui_settle();
    g_assert_cmpfloat(gtk_adjustment_get_upper(scroll), <=, gtk_adjustment_get_page_size(scroll));
}

static void test_nothing_scrolls_at_720p(void)
{
    gtk_window_set_default_size(GTK_WINDOW(window), 1280, 720);
    kt_wait_until(gtk_widget_get_width(GTK_WIDGET(window)) > 1200);
    gui_act("method", "warnsdorff");
    gui_act("start", "c4");
    kt_wait_until(SCENE->tour);
    gui_act("last", NULL);
    assert_sidebar_fits();
    gui_act("show-search", NULL);
    kt_wait_until(SCENE->shown > 2);
    assert_sidebar_fits();
    gui_act("size", "5");
    gui_act("start", "b5");
    kt_wait_until(gui_shows("Watch the Search Fail"));
    assert_sidebar_fits();
    gui_act("page", "compare");
    gui_press("three");
    assert_sidebar_fits();
    gui_act("page", "play");
    kt_wait_until(gui_shows("No tour from b5"));
    assert_sidebar_fits();
}

static void test_closing_ends_jobs_of_a_window_kept_alive(void)
{
    g_autoptr(GtkWidget) kept = g_object_ref(GTK_WIDGET(window));

    gui_act("size", "12");
    gui_act("page", "compare");
    gui_act("compare", "count");
    kt_wait_until(gui_can("stop"));
    gui_close();
    g_assert_null(window);
    g_assert_false(gtk_widget_get_realized(kept));
    gui_open();
}

/* As dconf does a moment later, when it cannot write. */
static void test_choices_hold_when_the_store_takes_them_back(void)
{
    g_autoptr(GSettings) store = kt_stored_settings_mirror();
    g_autoptr(GSettings) later = NULL;
    g_autofree char *stored = NULL;

    gui_act("labels", "numbers");
    later = kt_stored_settings_mirror();
    stored = g_settings_get_string(later, "labels");
    g_assert_cmpstr(stored, ==, "numbers");
    g_settings_reset(store, "labels");
    gui_settle();
    g_assert_cmpint(SCENE->look.labels, ==, KT_LABELS_NUMBERS);
}

static gboolean store_holds(const char *member, int position)
{
    g_auto(KtShellResult) run =
        kt_test_shell("grep -Eqs '\"%s\" *: *%d\\b' '%s'/knights-tour/*.json", member, position,
                      g_get_user_data_dir());

    return run.status == 0;
}

static void assert_stored_at_rest(const char *member, int position)
{
    kt_wait_until(window->report.playback && window->report.playback->length > 0);
    kt_playback_seek(window->report.playback, position);
    kt_wait_until(store_holds(member, position));
}

/* The window stays open, as one that is killed never closes. */
static void test_position_is_stored_at_rest(void)
{
    gui_click("d4");
    assert_stored_at_rest("position", 12);
    gui_act("page", "compare");
    assert_stored_at_rest("position", 7);
    gui_act("famous", "euler");
    kt_wait_until(gui_shows("Euler, 1759"));
    assert_stored_at_rest("move", 9);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/workspace/opened-tour-survives-settings", test_opened_tour_survives_settings);
    gui_add("/workspace/wheel-changes-no-value", test_wheel_changes_no_value);
    gui_add("/workspace/undo-in-the-popover", test_undo_in_the_popover);
    gui_add("/workspace/game-keeps-its-board", test_game_keeps_its_board);
    gui_add("/workspace/hidden-pages-sleep", test_hidden_pages_sleep);
    gui_add("/workspace/survey-shows-a-search", test_survey_shows_a_search);
    gui_add("/workspace/crossed-out-square-gives-the-reason",
            test_crossed_out_square_gives_the_reason);
    gui_add("/workspace/notation-is-everywhere", test_notation_is_everywhere);
    gui_add("/workspace/nothing-scrolls-at-720p", test_nothing_scrolls_at_720p);
    gui_add("/workspace/closing-ends-jobs-of-a-window-kept-alive",
            test_closing_ends_jobs_of_a_window_kept_alive);
    gui_add("/workspace/choices-hold-when-the-store-takes-them-back",
            test_choices_hold_when_the_store_takes_them_back);
    gui_add("/workspace/position-is-stored-at-rest", test_position_is_stored_at_rest);
    return gui_run();
}
