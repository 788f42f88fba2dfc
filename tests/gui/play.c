#include "gui/driver.h"

static const char *const tour[] = {"a3", "c2", "a1", "b3", "d2", "b1",
                                   "c3", "d1", "b2", "d3", "c1", "a2"};

static void open_board(const char *size)
{
    kt_job_wait_for_all();
    gui_keys("alt+3");
    gui_act("size", size);
}

static void toggle_aid(const char *name)
{
    gui_press("aids");
    gui_press(name);
    gui_keys("Escape");
}

static void test_game_by_mouse(void)
{
    open_board("3x4");
    gui_click(tour[0]);
    gui_click("b2");
    g_assert_true(gui_shows("a3 to b2 is not a knight’s move"));
    for (gsize i = 1; i < G_N_ELEMENTS(tour); i++) {
        kt_wait_until(gui_shows(i == 1 ? "The knight has not moved" : "Still possible"));
        if (i % 2)
            gui_drag(gui_point_of(tour[i - 1]), gui_point_of(tour[i]));
        else
            gui_click(tour[i]);
    }
    g_assert_true(gui_shows("An open tour from a3 to a2. Finished in"));
    g_assert_true(gui_shows("with 0 hints"));
    gui_press("win.replay");
    kt_wait_until(window->report.playback && window->report.playback->length == 12);
    kt_wait_until(gui_shows("Your game"));
}

static void test_game_by_keyboard(void)
{
    KtBoard board = {3, 4};
    KtSquare cursor = 0;

    open_board("3x4");
    gui_keys("Up");
    for (gsize i = 0; i < G_N_ELEMENTS(tour); i++) {
        KtSquare next = kt_test_square(board, tour[i]);

        for (; kt_board_row(board, cursor) != kt_board_row(board, next);
             cursor += cursor < next ? board.cols : -board.cols)
            gui_keys(cursor < next ? "Down" : "Up");
        for (; cursor != next; cursor += cursor < next ? 1 : -1)
            gui_keys(cursor < next ? "Right" : "Left");
        if (i == 3) {
            gui_keys("question");
            kt_wait_until(gui_has_mark(KT_MARK_CHOSEN, tour[i]));
        }
        gui_keys(i % 2 ? "Return" : "space");
    }
    /* The coach had already named that move. */
    g_assert_true(gui_shows("with 0 hints."));
    gui_keys("ctrl+n");
    g_assert_null(SCENE->tour);
    gui_keys("ctrl+z ctrl+z ctrl+shift+z");
    /* The coach had already named that move. */
    g_assert_true(gui_shows("with 0 hints."));
}

static void test_coach(void)
{
    const char *const moves[] = {"b3", "d4", "c2", "e3", "g4", "f2", "e4", "g3", "f5"};

    open_board("5");
    gui_click("b5");
    kt_wait_until(gui_shows("No tour starts on b5"));
    gui_click("e1");
    g_assert_cmpint(SCENE->problem.start, ==, 24);
    gui_act("size", "8");
    gui_press("win.start-over");
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
        gui_click(moves[i]);
    kt_wait_until(gui_has_mark(KT_MARK_CUT_OFF, "a1"));
    gui_keys("ctrl+h");
    g_assert_true(gui_shows("No move can help"));
    gui_keys("ctrl+z ctrl+y");
    toggle_aid("coach");
    g_assert_false(gui_shows("cut off"));

    gui_close();
    gui_open();
    kt_job_wait_for_all();
    gui_keys("alt+3");
    g_assert_cmpint(SCENE->shown, ==, 9);
    toggle_aid("coach");
    gui_press("win.last-good");
    kt_wait_until(SCENE->shown == 2);
    gui_press("win.finish");
    kt_wait_until(gui_shows("Finished in"));
}

static void test_typed_moves(void)
{
    open_board("8");
    toggle_aid("dots");
    gui_keys("f 4 Return h 5 Return");
    g_assert_cmpint(SCENE->shown, ==, 2);
    g_assert_true(gui_shows("hints used"));
    gui_keys("BackSpace");
    g_assert_cmpint(SCENE->shown, ==, 1);

    gui_press("entry");
    gui_keys("g 6");
    gui_press("move_button");
    g_assert_cmpint(SCENE->shown, ==, 2);
    gui_keys("ctrl+z");
    g_assert_cmpint(SCENE->shown, ==, 1);
    gui_keys("question");
    kt_wait_until(gui_shows("hint used"));
    kt_wait_until(!gui_shows("0:00"));
}

static void test_blindfold(void)
{
    open_board("3x4");
    toggle_aid("blindfold");
    for (gsize i = 0; i < G_N_ELEMENTS(tour); i++) {
        g_assert_false(kt_scene_is_visited(SCENE, kt_test_square(SCENE->problem.board, tour[0])));
        g_assert_false(SCENE->look.trail || SCENE->look.numbers || SCENE->show_free);
        g_assert_cmpuint(SCENE->marks->len, ==, 0);
        gui_click(tour[i]);
    }
    g_assert_true(SCENE->look.trail);
    g_assert_true(gui_shows("Try a Challenge"));
}

static void test_systems_lesson(void)
{
    open_board("5");
    gui_press("aids");
    gui_press("win.systems-lesson");
    kt_wait_until(gui_shows("See the Four Shapes"));
    gui_keys("alt+t");
    kt_wait_until(SCENE->show_systems && !gui_dialog());
    gui_act("give-up", NULL);
    g_assert_false(SCENE->show_systems);
}

static void test_challenge(void)
{
    gui_act("challenge", "level:1");
    g_assert_true(gui_shows("level 1"));
    g_assert_false(gui_shows("keeps its own board"));

    g_autoptr(KtTour) answer = kt_test_solve(&SCENE->problem);
    for (KtMove move = 2; move <= answer->length; move++)
        gui_click(kt_square_name(answer->board, kt_tour_square(answer, move)).str);
    g_assert_true(gui_shows("with help."));
    gui_press("win.next-challenge");
    g_assert_true(gui_shows("level 2"));
    gui_press("leave");
    g_assert_false(gui_shows("level 2"));
}

static void test_puzzle_tools(void)
{
    gui_act("size", "4x5");
    gui_press("board_button");
    gui_press("block_tool");
    gui_drag(gui_point_of("a4"), gui_point_of("e4"));
    gui_drag(gui_point_of("e1"), gui_point_of("e3"));
    g_assert_cmpint(kt_problem_length(&SCENE->problem), ==, 12);
    gui_keys("ctrl+z");
    g_assert_cmpint(kt_problem_length(&SCENE->problem), ==, 15);
    gui_keys("ctrl+y");
    gui_press("board_button");
    gui_press("end_tool");
    gui_click("d1");
    gui_click("a3");
    kt_wait_until(gui_shows("An open tour, a3 to d1"));
    gui_press("board_button");
    gui_press("win.closed");
    kt_wait_until(gui_shows("not a knight’s move away"));
}

static void test_clock_stands_during_a_lesson(void)
{
    open_board("5");
    gui_click("a1");
    kt_wait_until(window->workspace.now.score->microseconds > 0);
    gui_act("systems-lesson", NULL);
    kt_wait_until(gui_shows("See the Four Shapes"));

    gint64 time = window->workspace.now.score->microseconds;
    /* Leaving the page reads the clock. */
    gui_act("page", "solve");
    gui_act("page", "play");
    g_assert_cmpint(window->workspace.now.score->microseconds, ==, time);
    gtk_window_close(gui_dialog());
    kt_wait_until(window->workspace.now.score->microseconds > time);
}

static void test_unread_move_stays(void)
{
    open_board("8");
    gui_keys("b 5 space d 4 Return");
    g_assert_cmpstr(gtk_editable_get_text(gui_find("entry")), ==, "b5 d4");
    gui_keys("d 4 Return b 3 Return c 1 Return e 2 Return c 3 Return b 5 Return a 3 Return");
    gui_keys("c 2 Return e 3 Return");
    g_assert_cmpint(SCENE->shown, ==, 9);
    gui_act("hint", NULL);
    kt_wait_until(gui_shows("Back to the Last Good Position"));
    g_assert_cmpstr(gtk_widget_get_tooltip_text(gui_find("win.last-good")), ==, "Counts as a hint");
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/play/game-by-mouse", test_game_by_mouse);
    gui_add("/play/game-by-keyboard", test_game_by_keyboard);
    gui_add("/play/coach", test_coach);
    gui_add("/play/puzzle-tools", test_puzzle_tools);
    gui_add("/play/typed-moves", test_typed_moves);
    gui_add("/play/blindfold", test_blindfold);
    gui_add("/play/systems-lesson", test_systems_lesson);
    gui_add("/play/challenge", test_challenge);
    gui_add("/play/clock-stands-during-a-lesson", test_clock_stands_during_a_lesson);
    gui_add("/play/unread-move-stays", test_unread_move_stays);
    return gui_run();
}
