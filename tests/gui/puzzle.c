#include "core/puzzle/generate.h"
#include "gui/driver.h"

static KtPuzzle open_puzzle(void)
{
    KtPuzzle puzzle;

    g_assert_true(kt_puzzle_make(kt_puzzle_level_board(KT_PUZZLE_EASY), KT_PUZZLE_EASY, 1, &puzzle,
                                 NULL, NULL));
    gui_act("number-puzzle", "easy:1");
    kt_wait_until(SCENE->puzzle);
    kt_job_wait_for_all();
    gui_settle();
    g_assert_true(kt_clues_equal(&SCENE->puzzle->clues, &puzzle.clues));
    return puzzle;
}

static void write_number_in_hand(const KtPuzzle *puzzle)
{
    int number = SCENE->puzzle->in_hand;
    KtSquare square = kt_clues_find(&puzzle->answer, number);

    gui_click(kt_square_text(puzzle->answer.board, square, KT_NOTATION_NAMES).str);
    kt_wait_until(!SCENE->puzzle || SCENE->puzzle->grid.numbers[square] == number);
}

static void test_solve_by_pointer(void)
{
    KtPuzzle puzzle = open_puzzle();
    g_autofree char *path = kt_test_scratch("puzzle.svg");

    gui_act("export-to", path);
    kt_wait_until(gui_shows("Saved “puzzle.svg”"));
    while (SCENE->puzzle)
        write_number_in_hand(&puzzle);
    kt_wait_until(gui_shows("Solved!"));
    gui_press("win.number-puzzle");
    kt_wait_until(gui_shows("Easy puzzle 2"));
}

static void test_typing_takes_a_number(void)
{
    KtPuzzle puzzle = open_puzzle();
    int number = kt_clues_length(&puzzle.clues);

    while (kt_clues_find(&puzzle.clues, number) != KT_NO_SQUARE)
        number--;
    gui_xdotool("type %d", number);
    kt_wait_until(SCENE->puzzle->in_hand == number);
}

static void test_a_hint_by_keyboard(void)
{
    static const char *const buttons[] = {"Why?", "Answer", "Write It"};
    KtPuzzle puzzle = open_puzzle();
    int number = SCENE->puzzle->in_hand;

    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        gui_keys("question");
        kt_wait_until(
            g_str_equal(gtk_button_get_label(GTK_BUTTON(gui_find("hint_button"))), buttons[i]));
    }
    g_assert_true(gui_shows("Now write "));
    gui_keys("question");
    kt_wait_until(SCENE->puzzle->grid.numbers[kt_clues_find(&puzzle.answer, number)] == number);
}

static void ask_for_the_answer(void)
{
    gui_keys("question");
    kt_wait_until(gui_shows("Where does "));
    gui_keys("question question");
    kt_wait_until(gui_shows("Now write "));
}

static void test_the_cursor_follows_hints_and_erases(void)
{
    static const char *const erasers[] = {"Delete", "BackSpace"};
    KtPuzzle puzzle = open_puzzle();

    gtk_widget_grab_focus(GTK_WIDGET(window->report.board));
    for (gsize i = 0; i < G_N_ELEMENTS(erasers); i++) {
        ask_for_the_answer();

        int number = SCENE->puzzle->in_hand;
        KtSquare square = kt_clues_find(&puzzle.answer, number);

        /* The first Enter of all only shows the cursor. */
        gui_keys(i == 0 ? "Return Return" : "Return");
        kt_wait_until(SCENE->puzzle->grid.numbers[square] == number);
        gui_keys(erasers[i]);
        kt_wait_until(SCENE->puzzle->grid.numbers[square] == KT_NO_CLUE);
        gui_keys(erasers[i]);
        gui_keys("Up Left Down Down");
        gui_settle();
        g_assert_true(kt_clues_equal(&SCENE->puzzle->grid, &puzzle.clues));
    }
}

static void test_worksheet_opens_on_a_booklet(void)
{
    open_puzzle();
    gui_act("worksheet", NULL);
    kt_wait_until(gui_shows("Only the puzzle in play"));
    g_assert_true(gui_shows("How many puzzles"));
    gtk_window_destroy(gui_dialog());
}

static void test_a_guessed_grid_is_never_called_unsolvable(void)
{
    g_autofree char *path = kt_test_scratch("clues.txt");

    kt_test_expect(
        "printf '0 . . . .\\n. . . . .\\n. . 23 . .\\n. . . . .\\n. . . . 5\\n' >clues.txt", 0, "",
        NULL);
    gui_act("open-path", path);
    kt_wait_until(gui_shows("The only 0 was read as the start"));
    g_assert_true(gui_shows("may be meant otherwise"));
    gtk_window_destroy(gui_dialog());

    kt_test_expect("printf '1,,,,,\\n,,,,,\\n,,,,12,\\n,,,,,\\n,20,,,,\\n,,,,,\\n' >clues.txt", 0,
                   "", NULL);
    gui_act("open-path", path);
    kt_wait_until(gui_shows("may be meant otherwise") && gui_shows("from 1 on a6 to 12"));
}

static void test_it_comes_back(void)
{
    KtPuzzle puzzle = open_puzzle();

    write_number_in_hand(&puzzle);

    KtClues grid = SCENE->puzzle->grid;
    gui_close();
    gui_open();
    kt_wait_until(SCENE->puzzle);
    g_assert_true(kt_clues_equal(&SCENE->puzzle->grid, &grid));

    /* Another puzzle does not cost the numbers of this one. */
    gui_act("number-puzzle", "medium:1");
    kt_wait_until(gui_shows("Medium puzzle 1"));
    gui_keys("ctrl+z");
    kt_wait_until(kt_clues_equal(&SCENE->puzzle->grid, &grid));
}

static void test_pad_without_the_sidebar(void)
{
    gui_resize(360, 640);
    open_puzzle();
    int first = SCENE->puzzle->in_hand;

    gui_press("pad_button");
    gtk_widget_grab_focus(gtk_widget_get_last_child(gui_find("folded_pad")));
    gui_keys("Return");
    kt_wait_until(SCENE->puzzle->in_hand != first);
    kt_wait_until(gui_shows(kt_text_printf("Write %d", SCENE->puzzle->in_hand).str));
    kt_wait_until(gtk_widget_is_focus(GTK_WIDGET(window->report.board)));
}

static void export_picture(const char *name)
{
    g_autofree char *path = kt_test_scratch(name);

    gui_act("export-to", path);
    kt_wait_until(gui_shows(kt_text_printf("Saved “%s”", name).str));
}

static void test_picture_has_no_aids(void)
{
    KtPuzzle puzzle = open_puzzle();
    int number = kt_clues_length(&puzzle.clues);

    export_picture("before.png");
    while (kt_clues_find(&puzzle.clues, number) != KT_NO_SQUARE)
        number--;
    g_assert_cmpint(number, !=, SCENE->puzzle->in_hand);
    gui_act("take-number", kt_text_printf("%d", number).str);
    export_picture("after.png");
    kt_test_expect("cmp before.png after.png", 0, "", NULL);

    gui_act("puzzle-hint", NULL);
    kt_wait_until(gui_shows("Where does "));
    gui_act("puzzle-hint", NULL);
    gui_act("puzzle-hint", NULL);
    kt_wait_until(gui_shows("Now write "));
    export_picture("hinted.png");
    kt_test_expect("cmp before.png hinted.png", 0, "", NULL);
}

static void test_export_does_not_open_on_a_gif(void)
{
    g_settings_set_string(kt_export_settings(KT_PICTURE_OF_GAME), "export-format", "gif");
    open_puzzle();
    gui_act("export", NULL);
    g_assert_true(gtk_widget_is_sensitive(gui_find("export_button")));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/puzzle/solve-by-pointer", test_solve_by_pointer);
    gui_add("/puzzle/typing-takes-a-number", test_typing_takes_a_number);
    gui_add("/puzzle/a-hint-by-keyboard", test_a_hint_by_keyboard);
    gui_add("/puzzle/the-cursor-follows-hints-and-erases",
            test_the_cursor_follows_hints_and_erases);
    gui_add("/puzzle/worksheet-opens-on-a-booklet", test_worksheet_opens_on_a_booklet);
    gui_add("/puzzle/it-comes-back", test_it_comes_back);
    gui_add("/puzzle/pad-without-the-sidebar", test_pad_without_the_sidebar);
    gui_add("/puzzle/picture-has-no-aids", test_picture_has_no_aids);
    gui_add("/puzzle/export-does-not-open-on-a-gif", test_export_does_not_open_on_a_gif);
    gui_add("/puzzle/a-guessed-grid-is-never-called-unsolvable",
            test_a_guessed_grid_is_never_called_unsolvable);
    return gui_run();
}
