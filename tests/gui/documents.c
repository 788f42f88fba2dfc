/* Save anything, and get it back exactly. */
#include <math.h>

#include "gui/driver.h"

#include "app/design/poster.h"
#include "state/store/work-document.h"
#include "support/random-work.h"

static void act_on(const char *action, const char *name)
{
    g_autofree char *path = kt_test_scratch(name);

    gui_act(action, path);
    kt_wait_until(!gui_can("cancel"));
}

static void move_to_a_fresh_home(void)
{
    gui_close();
    kt_test_expect("rm -r ~/.local/share/knights-tour", 0, "", NULL);
    gui_open();
}

/* Stops whatever would go on changing. */
static void hold_still(void)
{
    if (window->workspace.page == KT_PAGE_DESIGN) {
        kt_wait_until(window->report.can_export || !window->report.is_busy);
        if (gui_can("stop"))
            gui_act("stop", NULL);
    }
    kt_wait_until(!window->report.is_busy);
    gui_settle();
}

/* What the document is to hold, without the clocks, which run on, and the file's own name. */
static char *describe_page(void)
{
    KtView view = kt_workspace_view(&window->workspace);
    g_autoptr(KtWorkDocument) document =
        kt_work_document_new(&window->workspace.now, view, &SCENE->problem, NULL);
    KtWork *work = &document->work;

    for (KtSubject subject = 0; subject < KT_N_SUBJECTS; subject++) {
        work->files[subject] = "";
        work->is_unsaved[subject] = FALSE;
    }
    work->score->microseconds = 0;
    if (work->puzzle.score)
        work->puzzle.score->microseconds = 0;
    view.compare_mode = view.page == KT_PAGE_COMPARE ? view.compare_mode : 0;
    view.play_view = view.page == KT_PAGE_PLAY ? view.play_view : 0;
    return kt_test_describe_work(work, kt_work_document_parts(document), view);
}

static void draw(const char *name)
{
    if (gui_can("export-to"))
        act_on("export-to", name);
    else
        kt_test_expect(kt_text_printf(": >%s", name).str, 0, "", NULL);
}

static void test_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(23);
    const KtView views[] = {{KT_PAGE_SOLVE},
                            {KT_PAGE_COMPARE, KT_COMPARE_RACE},
                            {KT_PAGE_COMPARE, KT_COMPARE_SURVEY},
                            {KT_PAGE_COMPARE, KT_COMPARE_COUNT},
                            {KT_PAGE_PLAY, .play_view = KT_VIEW_GAME},
                            {KT_PAGE_PLAY, .play_view = KT_VIEW_PUZZLE},
                            {KT_PAGE_DESIGN},
                            {KT_PAGE_CHECK}};
    guint saved = 0;

    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    for (gsize round = 0; round < 2 * G_N_ELEMENTS(views); round++) {
        KtWorkspace *workspace = &window->workspace;

        for (int change = 0; change < 25; change++)
            kt_test_work_at_random(workspace, random);
        kt_workspace_close_lesson(workspace);
        /* So that every search and count is over at once. */
        kt_workspace_show_page(workspace, KT_PAGE_SOLVE);
        gui_act("plain-board", "5");
        gui_act("start", round % 2 ? "a1" : "c3");
        if (!workspace->now.opened) {
            gui_act("check-example", NULL);
            kt_wait_until(workspace->now.opened);
        }
        gui_act("compare-limit", "1000");
        kt_workspace_show(workspace, views[round % G_N_ELEMENTS(views)]);
        hold_still();
        if (window->report.playback && window->report.playback->length > 0)
            kt_playback_seek(window->report.playback, g_rand_int_range(random, 2, 5));
        hold_still();
        if (!gui_can("save-to"))
            continue;

        g_autofree char *before = describe_page();
        g_test_message("%s", before);
        draw("before.svg");
        act_on("save-to", "work.json");
        move_to_a_fresh_home();
        act_on("open-path", "work.json");
        hold_still();

        g_autofree char *after = describe_page();
        g_assert_cmpstr(after, ==, before);
        draw("after.svg");
        /* cairo numbers the surfaces of a process. */
        kt_test_expect(
            "sed -i -E 's/surface[0-9]+//g' before.svg after.svg; cmp before.svg after.svg", 0, "",
            NULL);
        saved++;
    }
    g_assert_cmpuint(saved, >=, 2 * G_N_ELEMENTS(views) - 2);
}

static void test_a_plain_tour_stays_plain(void)
{
    gui_act("start", "e4");
    kt_wait_until(gui_can("last"));
    gui_act("last", NULL);
    act_on("save-to", "tour.json");
    kt_test_expect("kt solve --start e4 --format json | cmp - tour.json", 0, "", NULL);
    gui_act("go-to", "20");
    act_on("save-to", "tour.json");
    kt_test_expect("kt check tour.json", 0, NULL, NULL);
}

static void test_a_plain_tour_reopens_to_be_stepped_and_saved(void)
{
    kt_test_expect("kt solve --start e4 -o tour.json", 0, "", NULL);
    act_on("open-path", "tour.json");
    kt_wait_until(gui_can("last"));
    gui_act("last", NULL);
    act_on("save-to", "again.json");
    kt_test_expect("cmp tour.json again.json", 0, "", NULL);
    gui_act("back", NULL);
    gui_act("save", NULL);
    kt_wait_until(!gui_can("cancel"));
    move_to_a_fresh_home();
    act_on("open-path", "again.json");
    kt_wait_until(window->workspace.page == KT_PAGE_CHECK && SCENE->shown == 63);
}

static void test_a_document_is_json_whatever_its_name(void)
{
    gui_act("start", "e4");
    kt_wait_until(gui_can("last"));
    gui_act("go-to", "20");
    act_on("save-to", "bare");
    kt_test_expect("mv bare.json renamed.txt", 0, "", "");
    act_on("open-path", "renamed.txt");
    hold_still();
    gui_act("go-to", "30");
    gui_keys("ctrl+s");
    kt_wait_until(gui_shows("Saved “renamed.txt”"));
    kt_test_expect("grep -c knights-tour renamed.txt", 0, "1\n", "");
}

static void test_save_writes_in_place(void)
{
    gui_act("start", "e4");
    kt_wait_until(gui_can("last"));
    act_on("save-to", "mine.json");
    kt_assert_contains(gtk_window_get_title(GTK_WINDOW(window)), "mine.json");

    g_autofree char *path = kt_test_scratch("mine.json");
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_assert_true(gtk_recent_manager_has_item(gtk_recent_manager_get_default(), uri));

    gui_act("start", "a1");
    kt_wait_until(gui_shows("tour, a1 to"));
    gui_keys("End ctrl+s");
    kt_wait_until(!gui_can("cancel"));
    kt_test_expect("kt solve --start a1 --format json | cmp - mine.json", 0, "", NULL);

    /* Neither another page nor another tour may be saved over it. */
    gui_act("page", "play");
    g_assert_null(strstr(gtk_window_get_title(GTK_WINDOW(window)), "mine.json"));
    gui_act("famous", "euler");
    kt_wait_until(gui_shows("Euler, 1759"));
    g_assert_null(strstr(gtk_window_get_title(GTK_WINDOW(window)), "mine.json"));
    gui_act("undo", NULL);
    kt_assert_contains(gtk_window_get_title(GTK_WINDOW(window)), "mine.json");
}

static void assert_line_is(const char *expected)
{
    kt_wait_until(window->report.can_export);

    g_autofree char *line = kt_test_spell(SCENE->tour);
    g_assert_cmpstr(line, ==, expected);
    g_assert_false(window->report.is_busy);
}

static void test_a_design_outlives_its_picture(void)
{
    kt_test_expect("echo '<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\" height=\"9\">"
                   "<title>private</title><circle cx=\"4\" cy=\"4\" r=\"4\"/></svg>' >secret.svg",
                   0, "", NULL);
    act_on("open-path", "secret.svg");
    g_assert_cmpint(window->workspace.page, ==, KT_PAGE_DESIGN);
    kt_test_expect("rm secret.svg", 0, "", NULL);
    gui_act("design-theme", "forest");
    hold_still();

    g_autofree char *line = kt_test_spell(SCENE->tour);
    gui_act("design-shape", "star");
    gui_act("undo", NULL);
    assert_line_is(line);
    gui_act("undo", NULL);
    assert_line_is(line);
    gui_act("redo", NULL);
    gui_close();
    gui_open();
    assert_line_is(line);

    act_on("save-to", "poster.json");
    act_on("export-to", "window.json");
    kt_test_expect("grep -c secret poster.json", 1, "0\n", "");
    kt_test_expect("kt convert poster.json --format json 2>/dev/null | cmp - window.json", 0, "",
                   NULL);
    kt_test_expect(
        "kt convert poster.json -o saved.png 2>/dev/null && "
        "kt convert poster.json -o same.png --theme forest --corners rounded 2>/dev/null && "
        "cmp saved.png same.png",
        0, "", NULL);
    move_to_a_fresh_home();
    act_on("open-path", "poster.json");
    assert_line_is(line);
    g_assert_null(memmem(g_bytes_get_data(window->workspace.now.picture, NULL),
                         g_bytes_get_size(window->workspace.now.picture), "private", 7));
    g_assert_true(gui_can("refine"));
    gui_act("design-size", "30");
    kt_wait_until(window->report.can_export && SCENE->problem.board.rows <= 30);
}

static void test_a_photograph_is_a_portrait(void)
{
    kt_test_expect(
        "echo '<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"80\" height=\"20\">"
        "<linearGradient id=\"g\"><stop/><stop offset=\"1\" stop-color=\"#fed\"/></linearGradient>"
        "<rect width=\"80\" height=\"20\" fill=\"url(#g)\"/></svg>' >ramp.svg",
        0, "", NULL);
    act_on("open-path", "ramp.svg");
    hold_still();
    g_assert_nonnull(SCENE->portrait.tones);
    g_assert_cmpstr(kt_board_name(SCENE->problem.board).str, ==, "26×104");

    KtTour *tour = SCENE->tour;
    gtk_range_set_value(gui_find("contrast"), 40);
    g_assert_true(SCENE->tour == tour);
    g_assert_cmpint((int)SCENE->portrait.contrast, ==, 40);

    draw("before.png");
    act_on("save-to", "portrait.json");
    move_to_a_fresh_home();
    act_on("open-path", "portrait.json");
    hold_still();
    draw("after.png");
    kt_test_expect("cmp before.png after.png", 0, "", NULL);

    gui_act("design-theme", "none");
    kt_wait_until(gui_shows("no tones"));
    g_assert_null(SCENE->portrait.tones);
    gui_act("undo", NULL);
    kt_wait_until(SCENE->portrait.tones);

    gui_act("design-portrait", NULL);
    hold_still();
    g_assert_null(SCENE->portrait.tones);
}

static void paste_a_ramp(void)
{
    guint8 pixels[20][80][3];

    for (gsize i = 0; i < sizeof pixels; i++)
        ((guint8 *)pixels)[i] = (guint8)(i % sizeof pixels[0]);

    g_autoptr(GBytes) bytes = g_bytes_new(pixels, sizeof pixels);
    g_autoptr(GdkTexture) ramp =
        gdk_memory_texture_new(80, 20, GDK_MEMORY_R8G8B8, bytes, sizeof pixels[0]);

    gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(window)), ramp);
    gui_keys("ctrl+v");
    kt_wait_until(SCENE->portrait.tones);
    hold_still();
}

static void test_a_pasted_photograph_is_cropped(void)
{
    const KtCrop *crop = &window->workspace.now.design.crop;

    paste_a_ramp();
    g_assert_false(gui_can("refine"));
    gui_press("win.show-crop");
    gui_drag(gui_point_in(gui_find("crop"), 0.1, 0.47), gui_point_in(gui_find("crop"), 0.4, 0.6));
    hold_still();
    g_assert_cmpfloat(crop->width, <, 40);
    g_assert_cmpint(SCENE->problem.board.rows, >, 26);

    /* A frame that only moves shows lighter greys on the very same line. */
    g_autoptr(KtTour) line = kt_tour_ref(SCENE->tour);
    int first_grey = SCENE->portrait.tones->greys[0];
    gui_keys("Right Right Right");
    kt_wait_until(!window->report.is_busy && SCENE->portrait.tones->greys[0] > first_grey + 10);
    g_assert_true(SCENE->tour == line);

    draw("before.png");
    act_on("save-to", "cropped.json");
    gui_act("undo", NULL);
    g_assert_true(kt_crop_equal(*crop, KT_NO_CROP));
    move_to_a_fresh_home();
    act_on("open-path", "cropped.json");
    hold_still();
    draw("after.png");
    kt_test_expect("cmp before.png after.png", 0, "", NULL);
}

static void test_a_poster_zooms(void)
{
    paste_a_ramp();

    KtPoster *poster = gui_find("poster");
    KtRect whole = kt_poster_get_page(poster);

    gui_keys("plus");
    g_assert_cmpfloat(fabs(kt_poster_get_page(poster).width - 2 * whole.width), <, 2);

    double left = kt_poster_get_page(poster).x;
    gui_drag(gui_point_in(poster, 0.3, 0.5), gui_point_in(poster, 0.5, 0.5));
    g_assert_cmpfloat(kt_poster_get_page(poster).x, >, left + 50);
    gui_keys("0");
    g_assert_cmpfloat(kt_poster_get_page(poster).width, ==, whole.width);
}

static void test_refining_never_shows_a_worse_line(void)
{
    gui_act("design-rectangle", "12");
    kt_wait_until(gui_can("refine"));

    gint64 crossings = window->workspace.now.sketch->design->crossings;
    gui_act("refine", NULL);
    hold_still();
    g_assert_cmpint(window->workspace.now.sketch->design->crossings, <=, crossings);
}

static void test_a_bad_document_changes_nothing(void)
{
    static const char *const damage[][2] = {
        {"sed 's/\"version\":1/\"version\":3/'", "newer"},
        {"head -c 900", "not valid JSON"},
        {"sed 's/\"start\":[0-9]*/\"start\":1/'", "not a closed tour"},
        {"sed 's/\"steps\":\"..../&AAAA/'", "bad.json"},
        {"sed s/midnight/noon/", "design-theme"},
    };

    gui_act("page", "design");
    hold_still();
    act_on("save-to", "good.json");
    gui_act("page", "solve");

    guint steps = window->workspace.history.past.length;
    for (gsize i = 0; i < G_N_ELEMENTS(damage); i++) {
        kt_test_expect(kt_text_printf("%s good.json >bad.json", damage[i][0]).str, 0, "", NULL);
        act_on("open-path", "bad.json");
        kt_wait_until(gui_shows(damage[i][1]));
        gtk_window_destroy(gui_dialog());
        g_assert_cmpint(window->workspace.page, ==, KT_PAGE_SOLVE);
        g_assert_cmpuint(window->workspace.history.past.length, ==, steps);
    }
}

static gboolean is_marked_unsaved(void)
{
    return g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(window)), "•");
}

static void answer(const char *question, const char *response)
{
    kt_wait_until(gui_shows(question) && gui_can("save"));

    g_autoptr(GtkWindow) dialog = g_object_ref(gui_dialog());
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(dialog), response);
    gtk_window_destroy(dialog);
}

static void open_and_answer(const char *name, const char *response)
{
    g_autofree char *path = kt_test_scratch(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);

    kt_window_open(window, file);
    answer("“second.json” has unsaved changes", response);
}

static void solve_from(const char *square)
{
    gui_act("start", square);
    kt_wait_until(gui_shows(kt_text_printf("tour, %s to", square).str) && gui_can("save"));
    /* Without a move to go back to, the file would open on Check and replace nothing. */
    gui_act("first", NULL);
    gui_act("forward", NULL);
    gui_settle();
}

static void test_unsaved_changes_are_not_replaced_unasked(void)
{
    solve_from("a1");
    act_on("save-to", "first.json");
    solve_from("b1");
    kt_wait_until(is_marked_unsaved());
    act_on("save-to", "second.json");
    kt_wait_until(!is_marked_unsaved());
    gui_act("undo", NULL);
    kt_wait_until(is_marked_unsaved());
    gui_act("redo", NULL);
    kt_wait_until(!is_marked_unsaved());

    solve_from("c1");
    gui_act("page", "play");
    gui_close();
    gui_open();
    open_and_answer("first.json", "close");
    kt_wait_until(gui_shows("tour, c1 to") && is_marked_unsaved());
    open_and_answer("first.json", "save");
    kt_wait_until(gui_shows("tour, a1 to") && !is_marked_unsaved());
    kt_test_expect("kt check second.json | grep -c 'from c1'", 0, "1\n", NULL);

    act_on("open-path", "second.json");
    solve_from("e1");
    open_and_answer("second.json", "save");
    kt_wait_until(!is_marked_unsaved() && !gui_can("cancel"));
    g_assert_true(gui_shows("tour, e1 to"));
    solve_from("d1");
    open_and_answer("first.json", "replace");
    kt_wait_until(gui_shows("tour, a1 to"));
    kt_test_expect("kt check second.json | grep -c 'from e1'", 0, "1\n", NULL);
}

static void test_other_pages_and_challenges_ask_too(void)
{
    gui_act("page", "compare");
    kt_wait_until(gui_can("save"));
    act_on("save-to", "race.json");
    gui_act("page", "solve");
    solve_from("a1");
    act_on("save-to", "second.json");
    gui_act("page", "compare");
    kt_wait_until(gui_can("save"));
    act_on("save-to", "other-race.json");
    gui_act("page", "solve");
    gui_act("method", "warnsdorff");
    open_and_answer("race.json", "close");

    kt_test_expect("kt puzzle --board 5 >clues.txt", 0, "", NULL);
    act_on("open-path", "clues.txt");
    kt_wait_until(gui_shows("Exactly one answer"));

    const KtPuzzleGame *puzzle = &window->workspace.now.puzzle;
    gui_act("pick",
            kt_square_name(puzzle->grid.board, kt_clues_find(&puzzle->grid, KT_NO_CLUE)).str);
    gui_act("number-puzzle", "easy:1");
    answer("is not in a file", "close");
    g_assert_cmpint(puzzle->score->challenge.kind, ==, KT_CHALLENGE_NONE);
    gui_act("number-puzzle", "easy:1");
    answer("is not in a file", "replace");
    kt_wait_until(gui_shows("Easy puzzle 1"));

    gui_act("lesson", NULL);
    act_on("open-path", "clues.txt");
    kt_wait_until(gui_shows("Exactly one answer"));
    g_assert_null(window->workspace.set_aside);
    act_on("save-to", "clues.json");
    kt_test_expect("kt puzzle --solve clues.txt >a && kt puzzle --solve clues.json | cmp - a", 0,
                   "", NULL);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/documents/a-plain-tour-reopens-to-be-stepped-and-saved",
            test_a_plain_tour_reopens_to_be_stepped_and_saved);
    gui_add("/documents/a-plain-tour-stays-plain", test_a_plain_tour_stays_plain);
    gui_add("/documents/save-writes-in-place", test_save_writes_in_place);
    gui_add("/documents/unsaved-changes", test_unsaved_changes_are_not_replaced_unasked);
    gui_add("/documents/others-ask-too", test_other_pages_and_challenges_ask_too);
    gui_add("/documents/crop", test_a_pasted_photograph_is_cropped);
    gui_add("/documents/zoom", test_a_poster_zooms);
    gui_add("/documents/any-name", test_a_document_is_json_whatever_its_name);
    gui_add("/documents/a-design-outlives-its-picture", test_a_design_outlives_its_picture);
    gui_add("/documents/a-bad-document-changes-nothing", test_a_bad_document_changes_nothing);
    gui_add("/documents/refining-never-shows-a-worse-line", test_refining_never_shows_a_worse_line);
    gui_add("/documents/a-photograph-is-a-portrait", test_a_photograph_is_a_portrait);
    gui_add("/documents/round-trip", test_round_trip);
    return gui_run();
}
