#include "gui/driver.h"

#include "app/base/stored-settings.h"
#include "state/lesson/guided.h"

#define OWN (window->workspace.now.lesson)

static KtLesson *guided;

#define FIGURE "\\b([a-h][1-8]|[0-9]+(,[0-9]{3})*)\\b"

static void gather_labels(GtkWidget *widget, GString *text)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    if (GTK_IS_LABEL(widget))
        g_string_append_printf(text, " %s", gtk_label_get_text(GTK_LABEL(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (!KT_IS_LESSON_BAR(child))
            gather_labels(child, text);
}

/* Everything in words outside the bar, with what the board draws: its start, stuck searches and the
 * knight's number. */
static char *read_screen(void)
{
    GString *text = g_string_new(NULL);
    KtBoard board = SCENE->problem.board;

    gather_labels(GTK_WIDGET(window), text);
    g_string_append_printf(text, " %s", kt_text_count(SCENE->shown).str);
    for (KtSquare square = 0; square < kt_board_size(board); square++)
        if (square == SCENE->problem.start ||
            (SCENE->map && SCENE->map->cells[square].outcome == KT_OUTCOME_STUCK))
            g_string_append_printf(text, " %s",
                                   kt_square_text(board, square, kt_settings_notation()).str);
    return g_string_free(text, FALSE);
}

static gboolean figures_are_on_screen(const char *sentences)
{
    g_autofree char *screen = read_screen();
    g_autoptr(GRegex) figures = g_regex_new(FIGURE, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(figures, sentences, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *figure = g_match_info_fetch(match, 0);

        if (!g_regex_match_simple(kt_text_printf("(?<![\\w,])%s(?!\\w|,\\d)", figure).str, screen,
                                  0, 0))
            return FALSE;
    }
    return TRUE;
}

static void expect_step(int step)
{
    g_test_message("%s", guided->steps[step].title);
    kt_wait_until(gui_shows(guided->steps[step].note) && !gui_can("stop") &&
                  figures_are_on_screen(guided->steps[step].note));
}

/* None of these may change what the lesson shows. */
static void set_odd_preferences(void)
{
    gui_act("method", "greedy");
    gui_act("order", "left-to-right");
    gui_act("ties", "far");
    gui_act("labels", "numbers");
    gui_act("size", "6");
    gui_act("closed", NULL);
    gui_act("compare-limit", "1000");
    gui_act("race-first", "greedy");
    gui_act("survey-method", "greedy");
}

static char *list_preferences(void)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    GString *list = g_string_new(NULL);

    g_object_get(kt_settings(), "settings-schema", &schema, NULL);

    g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
    for (char **key = keys; *key; key++) {
        g_autoptr(GVariant) value = g_settings_get_value(kt_settings(), *key);

        if (!g_str_has_prefix(*key, "window-"))
            g_variant_print_string(value, list, FALSE);
    }
    return g_string_free(list, FALSE);
}

static void test_every_step(void)
{
    gui_resize(1280, 720);
    set_odd_preferences();

    g_autofree char *before = list_preferences();
    gui_act("lesson", NULL);
    g_assert_false(gui_can("lesson-back"));
    for (int step = 0; step < (int)guided->n_steps; step++) {
        if (step > 0)
            gui_press("win.lesson-next");
        expect_step(step);
    }
    g_assert_false(gui_can("lesson-next"));
    for (int step = (int)guided->n_steps - 2; step >= 0; step--) {
        gui_keys("alt+Left");
        expect_step(step);
    }
    gui_press("win.close-lesson");
    kt_wait_until(!gui_shows(guided->steps[0].note));

    g_autofree char *after = list_preferences();
    g_assert_cmpstr(after, ==, before);
}

static void test_work_comes_back(void)
{
    gui_act("famous", "euler");
    kt_wait_until(window->workspace.now.opened && gui_can("first"));
    gui_act("go-to", "17");

    g_auto(KtWork) own = kt_work_copy(&window->workspace.now);
    gui_act("lesson", NULL);
    expect_step(0);
    g_assert_false(gui_can("undo"));
    gui_act("lesson-next", NULL);
    gui_act("close-lesson", NULL);
    kt_wait_until(window->workspace.now.opened == own.opened &&
                  window->report.playback->position == 17);
}

static void test_quitting_gives_back(void)
{
    set_odd_preferences();
    gui_keys("alt+3");
    gui_click("a1");
    gui_click("b3");
    kt_wait_until(window->workspace.now.game.n_via == 1);

    g_autofree char *before = list_preferences();
    gui_act("lesson", NULL);
    gui_close();
    gui_open();
    kt_wait_until(window->workspace.page == KT_PAGE_PLAY && window->workspace.now.game.n_via == 1);

    g_autofree char *after = list_preferences();
    g_assert_cmpstr(after, ==, before);
}

/* A crash leaves whatever is stored in the middle of the lesson. */
static void test_a_crash_gives_back(void)
{
    set_odd_preferences();
    gui_act("famous", "euler");
    kt_wait_until(window->workspace.now.opened);
    gui_act("lesson", NULL);
    gui_act("lesson-next", NULL);
    gui_act("page", "play");
    kt_wait_until(!window->store.saving);
    kt_test_expect("cp -r ~/.local/share/knights-tour crashed", 0, "", NULL);

    g_autoptr(GSettings) stored = kt_stored_settings_mirror();
    g_autofree char *labels = g_settings_get_string(stored, "labels");
    g_assert_cmpstr(labels, ==, "numbers");

    gui_close();
    kt_test_expect("rm -r ~/.local/share/knights-tour && mv crashed ~/.local/share/knights-tour", 0,
                   "", NULL);
    gui_open();
    kt_wait_until(gui_shows("Euler, 1759"));
    g_assert_cmpint(window->workspace.now.strategy.method, ==, KT_METHOD_GREEDY);
    g_assert_cmpint(window->workspace.now.compare.survey_method, ==, KT_METHOD_GREEDY);
}

static void test_fits_a_phone(void)
{
    graphene_rect_t last_bar;

    gui_resize(360, 640);
    gui_act("lesson", NULL);
    for (int step = 0; step < (int)guided->n_steps; step++) {
        kt_wait_until(gui_shows(guided->steps[step].note) && !gui_can("stop"));
        gui_settle();
        g_test_message("%s", guided->steps[step].title);
        g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(gui_find("lesson_bar"))), <=, 360);
        g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 640);

        GtkWidget *lowest = gtk_widget_get_mapped(GTK_WIDGET(window->playback_bar))
                                ? GTK_WIDGET(window->playback_bar)
                                : GTK_WIDGET(window->caption);
        g_assert_true(gtk_widget_compute_bounds(lowest, GTK_WIDGET(window->flap), &last_bar));
        g_assert_cmpfloat(last_bar.origin.y + last_bar.size.height, <=,
                          gtk_widget_get_height(GTK_WIDGET(window->flap)));
        gui_keys("alt+Right");
    }
}

static void test_from_help_to_a_clicker(void)
{
    gui_keys("F1");
    kt_wait_until(gui_shows("Start the Guided Lesson") && gtk_window_get_focus(gui_dialog()));
    gui_click_at(gui_point_in(gtk_window_get_focus(gui_dialog()), 0.5, 0.5));
    kt_wait_until(!gui_dialog());
    expect_step(0);

    GtkWidget *next = gui_find("lesson_next");
    gui_keys("F5");
    kt_wait_until(kt_presentation_is_on(window->presentation) && !gtk_widget_get_mapped(next));
    gui_settle();

    graphene_rect_t hint;
    GtkWidget *bar = gui_find("lesson_bar");
    g_assert_true(gtk_widget_compute_bounds(gui_find("toast_revealer"), bar, &hint));
    g_assert_cmpfloat(hint.origin.y, >=, gtk_widget_get_height(bar));
    gui_click_at(gui_point_in(gui_find("lesson_bar"), 0.5, 0.8));
    gui_keys("Page_Down Right");
    kt_wait_until(gui_shows(guided->steps[1].note) && gui_shows("Move 2, on c7"));
    gui_keys("Escape");
    kt_wait_until(!kt_presentation_is_on(window->presentation));
    gui_keys("shift+F5");
    kt_wait_until(kt_presentation_is_on(window->presentation) && gui_shows("Move 2, on c7"));
    gui_keys("Page_Up");
    expect_step(0);
}

static void expect_titles(const char *wanted)
{
    g_autoptr(GString) titles = g_string_new(NULL);

    gui_settle();
    for (guint i = 0; i < kt_lesson_length(OWN); i++)
        g_string_append(titles, OWN->steps[i].title);
    g_assert_cmpstr(titles->str, ==, wanted);
}

static void act_on(const char *action, const char *name)
{
    g_autofree char *path = kt_test_scratch(name);

    kt_wait_until(gui_can(action));
    gui_act(action, path);
    kt_wait_until(!gui_can("cancel"));
}

static void add_tour(const char *start, const char *title)
{
    gui_act("start", start);
    kt_wait_until(gui_can("last"));
    gui_act("go-to", "7");
    gui_act("add-lesson-step", title);
}

static void wait_for_the_editor(void)
{
    kt_wait_until(gui_dialog() && gtk_window_get_focus(gui_dialog()));
    gui_settle();
    gui_xdotool("mousemove %d %d", (int)gui_point_in(gui_find("room"), 0.5, 0.5).x,
                (int)gui_point_in(gui_find("room"), 0.5, 0.5).y);
}

static void test_adding_by_keyboard(void)
{
    gui_act("start", "e4");
    kt_wait_until(gui_can("last"));
    gui_act("last", NULL);
    gui_keys("ctrl+l");
    wait_for_the_editor();
    expect_titles("Every square, once");
    gui_keys("a Tab b Return c ctrl+Return");
    kt_wait_until(!gui_dialog() && gui_shows("Added to My Lesson"));
    expect_titles("a");
    g_assert_cmpstr(OWN->steps[0].note, ==, "b\nc");
    g_assert_null(window->workspace.set_aside);
    gui_act("undo", NULL);
    expect_titles("Every square, once");
    gui_act("undo", NULL);
    expect_titles("");
}

static void test_escape_takes_back_an_unworded_step(void)
{
    add_tour("a1", "A");
    for (int is_open = FALSE; is_open <= TRUE; is_open++) {
        gui_keys("ctrl+l");
        wait_for_the_editor();
        gui_keys("Escape");
        kt_wait_until(!gui_dialog());
        expect_titles("A");
        g_assert_false(gui_shows("Added to My Lesson") || gui_can("redo"));
        if (!is_open)
            gui_act("my-lesson", NULL);
        kt_wait_until(gui_shows("1/1"));
    }
    gui_keys("F2");
    wait_for_the_editor();
    gui_keys("Escape");
    kt_wait_until(!gui_dialog());
    gui_keys("ctrl+l");
    wait_for_the_editor();
    gui_keys("b Escape");
    kt_wait_until(!gui_dialog());
    expect_titles("Ab");
}

static void test_a_puzzle_step_is_a_game_of_its_own(void)
{
    const KtPuzzleGame *game = &window->workspace.now.puzzle;

    gui_act("number-puzzle", "easy:1");
    kt_wait_until(gui_shows("square for 20"));
    gui_act("add-lesson-step", "Opening");
    gui_act("take-number", "14");
    gui_act("add-lesson-step", "Chosen");
    gui_act("puzzle-hint", NULL);
    kt_wait_until(game->score->hints == 1);
    gui_act("take-number", "16");

    gui_act("my-lesson", NULL);
    kt_wait_until(gui_shows("square for 20"));
    gui_act("lesson-next", NULL);
    kt_wait_until(gui_shows("square for 14"));
    gui_act("lesson-back", NULL);
    kt_wait_until(gui_shows("square for 20"));
    gui_keys("F5");
    kt_wait_until(kt_presentation_is_on(window->presentation));
    gui_settle();
    gui_keys("F5");
    kt_wait_until(game->score->hints == 1);
    gui_keys("F5 F5 F5");
    kt_wait_until(kt_clues_find(&game->grid, 20) != KT_NO_SQUARE);
    gui_keys("Page_Down");
    kt_wait_until(kt_clues_equal(&game->grid, &game->clues));
    gui_keys("Page_Up");
    kt_wait_until(kt_clues_find(&game->grid, 20) != KT_NO_SQUARE && game->score->hints == 1);
    gui_act("present", NULL);
    gui_act("close-lesson", NULL);
    kt_wait_until(gui_shows("square for 16"));
}

static void test_editing(void)
{
    add_tour("a1", "A");
    gui_act("labels", "numbers");
    add_tour("b1", "B");
    add_tour("c1", "C");
    gui_act("labels", "none");
    gui_keys("ctrl+shift+l");
    kt_wait_until(gui_shows("1/3") && SCENE->shown == 7 && SCENE->look.labels == KT_LABELS_NAMES);
    gui_keys("ctrl+shift+Page_Down");
    kt_wait_until(gui_shows("2/3"));
    expect_titles("BAC");
    gui_act("delete-lesson-step", NULL);
    expect_titles("BC");
    gui_act("lesson-step", "1");
    kt_wait_until(SCENE->look.labels == KT_LABELS_NUMBERS);
    gui_act("undo", NULL);
    expect_titles("BAC");
    kt_wait_until(gui_shows("2/3") && SCENE->problem.start == 56);

    gui_act("size", "5");
    gui_act("replace-lesson-scene", NULL);
    gui_act("lesson-next", NULL);
    kt_wait_until(SCENE->problem.board.rows == 8);
    gui_act("lesson-back", NULL);
    kt_wait_until(SCENE->problem.board.rows == 5);

    GtkWidget *editing = gui_find("lesson_menu");
    gui_act("present", NULL);
    kt_wait_until(!gtk_widget_get_mapped(editing));
    gui_act("present", NULL);
    gui_act("close-lesson", NULL);
    kt_wait_until(SCENE->problem.start == 58 && SCENE->look.labels == KT_LABELS_NONE);
}

static void test_the_longest_words_fit_a_phone(void)
{
    g_autofree char *words = g_strnfill(KT_MAX_LESSON_NOTE_CHARACTERS, 'W');

    gui_resize(360, 640);
    gui_act("show-search", NULL);
    gui_act("start", "a1");
    gui_act("add-lesson-step", words);
    gui_act("lesson-note", words);
    gui_act("my-lesson", NULL);
    kt_wait_until(gui_shows(words));
    gui_settle();

    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(gui_find("note_scroller"));
    g_assert_cmpfloat(gtk_adjustment_get_upper(scroll), >, gtk_adjustment_get_page_size(scroll));

    graphene_rect_t bar;
    g_assert_true(gtk_widget_compute_bounds(GTK_WIDGET(window->playback_bar),
                                            GTK_WIDGET(window->flap), &bar));
    g_assert_cmpfloat(bar.origin.y + bar.size.height, <=,
                      gtk_widget_get_height(GTK_WIDGET(window->flap)));
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 360);
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 640);
}

static void test_a_kill_keeps_a_half_typed_note(void)
{
    gui_act("size", "6");
    gui_act("lesson", NULL);
    gui_act("lesson-next", NULL);
    gui_act("copy-lesson", NULL);
    gui_keys("F2");
    wait_for_the_editor();
    gui_keys("Tab ctrl+a h a l");
    kt_wait_until(g_str_equal(OWN->steps[1].note, "hal") && !window->store.saving);
    kt_test_expect("cp -r ~/.local/share/knights-tour crashed", 0, "", NULL);
    gui_close();
    kt_test_expect("rm -r ~/.local/share/knights-tour && mv crashed ~/.local/share/knights-tour", 0,
                   "", NULL);
    gui_open();
    kt_wait_until(kt_lesson_length(OWN) == guided->n_steps);
    g_assert_cmpstr(OWN->steps[1].note, ==, "hal");
    g_assert_cmpint(window->workspace.now.problem.board.rows, ==, 6);
    kt_wait_until(gui_shows("Show My Lesson"));
    gui_press("win.my-lesson");
    kt_wait_until(gui_can("lesson-step"));
    gui_act("lesson-step", "3");
    expect_step(2);
}

static void test_a_cut_paste_is_told(void)
{
    g_autofree char *words = g_strnfill(KT_MAX_LESSON_NOTE_CHARACTERS + 25, 'x');

    gui_act("add-to-lesson", NULL);
    wait_for_the_editor();
    gtk_text_buffer_insert_at_cursor(gtk_text_view_get_buffer(gui_find("step_note")), words, -1);
    kt_wait_until(gui_shows("25 characters were left out"));
    g_assert_cmpstr(OWN->steps[0].note, ==, words + 25);
    gui_keys("Escape");
    kt_wait_until(!gui_dialog());
}

static void answer(const char *response)
{
    kt_wait_until(gui_shows("Save My Lesson First?"));

    g_autoptr(GtkWindow) dialog = g_object_ref(gui_dialog());
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(dialog), response);
    gtk_window_destroy(dialog);
}

static void test_only_a_saved_lesson_is_replaced_unasked(void)
{
    add_tour("a1", "A");
    gui_act("lesson", NULL);
    gui_act("copy-lesson", NULL);
    answer("close");
    gui_act("new-lesson", NULL);
    answer("close");
    expect_titles("A");

    gui_act("close-lesson", NULL);
    act_on("save-lesson-to", "week.json");
    gui_act("new-lesson", NULL);
    expect_titles("");
    act_on("open-path", "week.json");
    expect_titles("A");
    gui_act("lesson-note", "Unsaved");
    gui_act("new-lesson", NULL);
    answer("replace");
    expect_titles("");
}

static void test_saving_and_opening(void)
{
    add_tour("a1", "A");
    gui_act("famous", "euler");
    kt_wait_until(gui_shows("Euler, 1759"));
    gui_act("add-lesson-step", "B");
    act_on("save-lesson-to", "mine");
    gui_close();
    kt_test_expect("rm -r ~/.local/share/knights-tour", 0, "", NULL);
    gui_open();

    add_tour("d4", "Earlier");
    act_on("open-path", "mine.json");
    answer("replace");
    expect_titles("AB");
    gui_act("lesson-next", NULL);
    kt_wait_until(gui_shows("Euler, 1759"));
    gui_act("lesson-note", "Afterthought");
    gui_act("save", NULL);
    kt_wait_until(!gui_can("cancel"));
    kt_test_expect("grep -c Afterthought mine.json", 0, "1\n", NULL);
    gui_act("close-lesson", NULL);
    g_assert_null(window->workspace.now.opened);
    gui_act("undo", NULL);
    gui_act("undo", NULL);
    expect_titles("Earlier");
}

static void test_exporting(void)
{
    g_assert_false(gui_can("export-lesson"));
    add_tour("a1", "<b>Mine");
    gui_act("lesson-note", "</script>Look");
    act_on("export-lesson-to", "mine.html");
    kt_test_expect("grep -q Mine mine.html && grep -q Look mine.html && "
                   "! grep -q '<b>Mine\\|</script>Look' mine.html",
                   0, "", NULL);

    g_autofree char *path = kt_test_scratch("guided.html");
    gui_act("lesson", NULL);
    gui_act("export-lesson-to", path);
    gui_act("cancel", NULL);
    kt_wait_until(!gui_can("cancel"));
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));

    gui_act("size", "100");
    gui_act("add-lesson-step", "Large");
    gui_act("close-lesson", NULL);
    act_on("export-lesson-to", "large.html");
    kt_test_expect("grep -c '<h2.*>Large<' large.html", 0, "1\n", NULL);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/lesson/every-step", test_every_step);
    gui_add("/lesson/work-comes-back", test_work_comes_back);
    gui_add("/lesson/quitting-gives-back", test_quitting_gives_back);
    gui_add("/lesson/a-crash-gives-back", test_a_crash_gives_back);
    gui_add("/lesson/fits-a-phone", test_fits_a_phone);
    gui_add("/lesson/from-help-to-a-clicker", test_from_help_to_a_clicker);
    gui_add("/lesson/adding-by-keyboard", test_adding_by_keyboard);
    gui_add("/lesson/escape-takes-back-an-unworded-step", test_escape_takes_back_an_unworded_step);
    gui_add("/lesson/a-puzzle-step-is-a-game-of-its-own", test_a_puzzle_step_is_a_game_of_its_own);
    gui_add("/lesson/editing", test_editing);
    gui_add("/lesson/the-longest-words-fit-a-phone", test_the_longest_words_fit_a_phone);
    gui_add("/lesson/a-kill-keeps-a-half-typed-note", test_a_kill_keeps_a_half_typed_note);
    gui_add("/lesson/saving-and-opening", test_saving_and_opening);
    gui_add("/lesson/a-cut-paste-is-told", test_a_cut_paste_is_told);
    gui_add("/lesson/only-a-saved-lesson-is-replaced-unasked",
            test_only_a_saved_lesson_is_replaced_unasked);
    gui_add("/lesson/exporting", test_exporting);

    g_autoptr(KtLesson) lesson = kt_guided_lesson_new();
    guided = lesson;
    return gui_run();
}
