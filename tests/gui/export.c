#include "app/base/stored-settings.h"
#include "app/files/print.h"
#include "gui/driver.h"
#include "state/store/migration.h"

static void solve(const char *board)
{
    gui_act("size", board);
    gui_act("start", "1");
    kt_wait_until(SCENE->tour);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer text)
{
    *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static void test_clipboard(void)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    g_autofree char *text = NULL;

    solve("5");
    gui_keys("ctrl+c");
    kt_wait_until(gui_shows("Copied the tour"));
    gdk_clipboard_read_text_async(clipboard, NULL, on_text, &text);
    kt_wait_until(text);
    kt_test_expect("kt solve --board 5", 0, text, NULL);

    gui_keys("ctrl+shift+c");
    kt_wait_until(gui_shows("Copied the picture"));
    g_assert_true(
        gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "image/png"));
}

static void export_slide(KtPictureKind kind, const char *name)
{
    g_autofree char *path = kt_test_scratch(name);

    g_settings_set_boolean(kt_export_settings(kind), "export-slide", TRUE);
    kt_wait_until(gui_can("export"));
    gui_act("export", NULL);
    kt_wait_until(gui_shows("1920 × 1080 pixels"));
    g_assert_false(gui_shows("Paper"));
    g_assert_true(gui_shows("Caption"));
    gtk_window_destroy(gui_dialog());
    gui_act("export-to", path);
    kt_wait_until(gui_shows(name) && gui_can("export"));
}

static void test_slides(void)
{
    solve("5");
    gui_keys("End");
    kt_wait_until(gui_shows("Every square, once"));
    export_slide(KT_PICTURE_OF_TOUR, "tour.pdf");
    kt_test_expect("pdftotext tour.pdf - | grep -c 'Every square, once'", 0, "1\n", NULL);

    gui_act("method", "backtrack");
    gui_act("show-search", NULL);
    gui_keys("Home Right Right");
    kt_wait_until(gui_shows("Move 3, on"));
    export_slide(KT_PICTURE_OF_SEARCH, "search.pdf");
    kt_test_expect("pdftotext search.pdf - | grep -c -e 'Move 3, on' -e '3 of 25' -e 'take n off'",
                   0, "3\n", NULL);

    gui_act("add-lesson-step", "My title");
    gui_act("my-lesson", NULL);
    gui_act("lesson-note", "My note");
    kt_wait_until(gui_shows("My note"));
    export_slide(KT_PICTURE_OF_SEARCH, "step.pdf");
    kt_test_expect("pdftotext step.pdf - | grep -c -e 'My title' -e 'My note'", 0, "2\n", NULL);
}

static void test_failure_names_the_cause(void)
{
    g_autofree char *full = kt_test_scratch("full.png");

    solve("5");
    kt_test_expect("ln -s /dev/full full.png", 0, "", NULL);
    gui_act("export-to", full);
    kt_wait_until(gui_shows("No space left on device"));
    gtk_window_destroy(gui_dialog());
    gui_act("export-to", "/no/such/<b>&.png");
    kt_wait_until(gui_shows("<b>&.png”: No such file or directory"));
}

static void begin_long_export(void)
{
    g_autofree char *path = kt_test_scratch("big.png");

    kt_test_expect("echo old >big.png", 0, "", NULL);
    solve("4000");
    g_settings_set_int(kt_export_settings(KT_PICTURE_OF_TOUR), "export-size", 16384);
    gui_act("export-to", path);
    kt_wait_until(gui_shows("Writing “big.png”"));
}

static void assert_old_file_is_intact(void)
{
    kt_job_wait_for_all();
    kt_test_expect("ls -A | grep -c -e png -e knights; cat big.png", 0, "1\nold\n", NULL);
}

static void test_cancel(void)
{
    begin_long_export();
    gui_press("win.cancel");
    kt_wait_until(gui_can("export"));
    gui_act("last", NULL);
    assert_old_file_is_intact();
}

static void test_quit_in_the_middle(void)
{
    begin_long_export();
    gui_keys("ctrl+q");
    kt_wait_until(gui_shows("Quit Before"));
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(gui_dialog()), "quit");
    kt_wait_until(!window);
    assert_old_file_is_intact();
}

static void test_limit_says_what_would_work(void)
{
    solve("2000");
    gui_act("go-to", "a1");
    g_settings_set_string(kt_export_settings(KT_PICTURE_OF_TOUR), "export-format", "svg");
    gui_keys("ctrl+e");
    kt_wait_until(gui_shows("PNG, or a part of the board, would work"));
    gui_press("export-in-view");
    kt_wait_until(gtk_picture_get_paintable(gui_find("preview")));
    g_assert_true(gtk_widget_get_sensitive(gui_find("export_button")));
}

static void export_to(const char *name)
{
    g_autofree char *path = kt_test_scratch(name);

    kt_wait_until(gui_can("export-to"));
    gui_act("export-to", path);
}

static void test_name_and_content_agree(void)
{
    solve("5");
    export_to("my.jpg");
    kt_wait_until(gui_shows("not as .jpg"));
    kt_test_expect("ls -d my* 2>/dev/null; true", 0, "", NULL);
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(gui_dialog()), "write");
    gtk_window_destroy(gui_dialog());
    kt_wait_until(gui_shows("Saved “my.png”"));
    export_to("t.pgn");
    kt_wait_until(gui_shows("not as .pgn"));
    gtk_window_destroy(gui_dialog());
    export_to("out.txt");
    kt_wait_until(gui_shows("Saved “out.txt”"));
    kt_test_expect("kt solve --board 5 | cmp - out.txt && ! ls t.* 2>/dev/null", 0, "", NULL);
    export_to("plain");
    kt_wait_until(gui_shows("Saved “plain.png”"));
    kt_test_expect("echo old >plain.png; ls -d my* plain*", 0, "my.png\nplain.png\n", NULL);

    export_to("plain");
    kt_wait_until(gui_shows("Replace the File?"));
    kt_test_expect("cat plain.png", 0, "old\n", NULL);
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(gui_dialog()), "write");
    kt_wait_until(gui_can("export-to"));
    kt_test_expect("kt solve --board 5 -o same.png && cmp plain.png same.png", 0, "", NULL);
}

static void test_blank_preview_is_explained(void)
{
    solve("5");
    g_settings_set_boolean(kt_settings(), "show-trail", FALSE);
    g_settings_set_boolean(kt_export_settings(KT_PICTURE_OF_TOUR), "export-board", FALSE);
    g_settings_set_boolean(kt_export_settings(KT_PICTURE_OF_TOUR), "export-numbers", FALSE);
    g_settings_set_boolean(kt_export_settings(KT_PICTURE_OF_TOUR), "export-knight", FALSE);
    gui_keys("ctrl+e");
    kt_wait_until(gtk_picture_get_paintable(gui_find("preview")));
    g_settings_set_boolean(kt_export_settings(KT_PICTURE_OF_TOUR), "export-trail", FALSE);
    kt_wait_until(!gtk_widget_get_sensitive(gui_find("export_button")));
    g_assert_true(gtk_widget_has_css_class(gui_find("summary"), "error"));
}

static void assert_field(const char *name, const char *beginning)
{
    kt_wait_until(g_str_has_prefix(gtk_editable_get_text(gui_find(name)), beginning));
}

static void test_words_follow_until_edited(void)
{
    solve("5");
    gui_act("go-to", "7");
    gui_keys("ctrl+e");
    assert_field("export-title", "Knight’s tour, a5 to");
    assert_field("export-caption", "5×5, open");
    gtk_editable_set_text(gui_find("export-title"), "<b>Mine");
    gui_press("export-so-far");
    assert_field("export-caption", "5×5, up to move 7 of 25");
    assert_field("export-title", "<b>Mine");
}

static void export_dialog(void)
{
    kt_wait_until(gui_can("export"));
    gui_act("export", NULL);
    kt_wait_until(gui_shows("Format"));
}

static void cancel_dialog(void)
{
    gtk_window_close(gui_dialog());
    gui_settle();
}

static void test_words_belong_to_the_work(void)
{
    solve("5");
    export_dialog();
    gtk_editable_set_text(gui_find("export-title"), "M");
    gtk_editable_set_text(gui_find("export-title"), "Mine");
    cancel_dialog();
    gui_act("undo", NULL);
    g_assert_null(window->workspace.now.solve_words.title);
    gui_act("redo", NULL);
    export_dialog();
    gtk_editable_set_text(gui_find("export-caption"), "");
    cancel_dialog();
    solve("6");
    gui_close();
    gui_open();
    export_dialog();
    assert_field("export-title", "Mine");
    g_assert_cmpstr(gtk_editable_get_text(gui_find("export-caption")), ==, "");
    gui_press("export-caption-reset");
    assert_field("export-caption", "6×6");
    g_assert_null(window->workspace.now.solve_words.caption);
    cancel_dialog();

    gui_act("page", "compare");
    export_dialog();
    g_assert_cmpstr(gtk_editable_get_text(gui_find("export-title")), !=, "Mine");
    cancel_dialog();
}

static int size_offered(void)
{
    return gtk_spin_button_get_value_as_int(gui_find("export-size"));
}

static void show_kind(KtPictureKind kind)
{
    static const char *const pages[] = {"solve", "compare", "compare", "play", "design"};

    gui_act("page", pages[kind]);
    if (g_str_equal(pages[kind], "compare"))
        gui_act("compare", kind == KT_PICTURE_OF_MAP ? "survey" : "race");
    gui_settle();
    kt_wait_until(!SCENE->map == (kind != KT_PICTURE_OF_MAP));
    export_dialog();
}

static void restart(void)
{
    gui_close();
    kt_settings_forget();
    gui_open();
}

static void test_each_kind_has_its_choices(void)
{
    /* Where version 1 kept it. */
    g_settings_set_int(kt_settings(), "export-size", 500);
    solve("5");
    for (int kind = 0; kind < KT_N_PICTURE_KINDS; kind++) {
        show_kind(kind);
        g_assert_cmpint(size_offered(), ==, 500);
        gtk_spin_button_set_value(gui_find("export-size"), 100 + kind);
        cancel_dialog();
    }
    restart();
    for (int kind = 0; kind < KT_N_PICTURE_KINDS; kind++) {
        show_kind(kind);
        g_assert_cmpint(size_offered(), ==, 100 + kind);
        cancel_dialog();
    }
}

static void test_design_inherits_stored_paper(void)
{
    g_settings_set_string(kt_settings(), "export-paper", "a2");
    g_settings_set_double(kt_settings(), "export-margin", 40);

    g_autofree char *folder = kt_test_scratch(".");
    g_autoptr(JsonObject) stored = kt_stored_settings_old_work();
    g_autoptr(JsonObject) file = json_object_new();
    g_auto(KtWork) work = kt_work_new(KT_CHESSBOARD);

    g_assert_null(kt_migrate(folder, stored, file));
    g_assert_true(kt_work_read_part(&work, KT_PART_LOOK, file, NULL, NULL));
    g_assert_cmpint(work.look.paper, ==, KT_PAPER_A2);
    g_assert_cmpfloat(work.look.margin, ==, 40);
}

static void test_paper_belongs_to_the_design(void)
{
    g_autofree char *path = kt_test_scratch("page.svg");

    g_settings_set_string(kt_export_settings(KT_PICTURE_OF_DESIGN), "export-paper", "a0");
    gui_act("page", "design");
    kt_wait_until(gui_can("export") && !gui_can("stop"));
    gui_press("page_toggle");
    gtk_drop_down_set_selected(gui_find("design-paper"), KT_PAPER_A3);
    gui_settle();
    gtk_drop_down_set_selected(gui_find("design-orientation"), KT_PAGE_ON_ITS_SIDE);
    gtk_editable_set_text(gui_find("design-title"), "A & B");
    gui_settle();
    gui_act("export-to", path);
    kt_wait_until(gui_shows("Saved “page.svg”"));
    kt_test_expect("grep -c -e 'width=\"420mm\" height=\"297mm\"' page.svg", 0, "1\n", NULL);
    kt_test_expect("grep -c '<title>A &amp; B<' page.svg", 0, "1\n", NULL);

    export_dialog();
    g_assert_false(gui_shows("Title and caption") || gui_shows("Line width (mm)"));
    cancel_dialog();
    for (int change = 0; change < 3; change++)
        gui_act("undo", NULL);
    gui_settle();
    g_assert_cmpuint(gtk_drop_down_get_selected(gui_find("design-paper")), ==, KT_PAPER_NONE);
    g_assert_null(window->report.figure.title);
    g_assert_true(gui_can("redo"));
}

static void test_saved_page_is_converted(void)
{
    g_autofree char *picture = kt_test_scratch("window.svg");
    g_autofree char *document = kt_test_scratch("design.json");

    gui_act("page", "design");
    kt_wait_until(gui_can("export") && !gui_can("stop"));
    gui_act("design-theme", "own");
    gui_act("design-paper", "own");
    gui_act("design-title", "Ring");
    gui_act("design-statistics", NULL);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.design-line-colour", "x", (gint64)0x123456);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.design-paper-width", "d", 123.0);
    gui_settle();
    gui_act("export-to", picture);
    kt_wait_until(gui_shows("Saved “window.svg”"));
    gui_act("save-to", document);
    kt_wait_until(gui_shows("Saved “design.json”"));
    kt_test_expect("grep -q 'width=\"123mm\"' window.svg && grep -q '#123456' window.svg && "
                   "kt convert design.json -o cli.svg 2>/dev/null && "
                   "sed -E 's/(surface|glyph|clip)-?[0-9]+//g' window.svg >a && "
                   "sed -E 's/(surface|glyph|clip)-?[0-9]+//g' cli.svg | cmp - a",
                   0, "", NULL);

    gui_act("design-theme", "none");
    kt_wait_until(gui_shows("m long and"));
    g_assert_null(window->report.figure.title);
}

static void assert_label(KtExtent extent, const char *caption_part, const char *file_name)
{
    kt_wait_until(gui_can("export"));

    g_auto(KtPictureLabel) label =
        KT_PAGE_GET_CLASS(window->page)->label(window->page, extent, KT_NOTATION_NAMES);
    KtText name = kt_picture_label_file_name(&label, &SCENE->problem);
    g_assert_nonnull(strstr(label.caption, caption_part));
    g_assert_cmpstr(name.str, ==, file_name);
}

static void test_labels_tell_exports_apart(void)
{
    solve("5");
    gui_act("go-to", "7");
    assert_label(KT_EXTENT_WHOLE, "open", "knights-tour-5x5-a5");
    assert_label(KT_EXTENT_SO_FAR, "move 7", "knights-tour-5x5-a5-move-7");
    gui_act("method", "backtrack");
    gui_act("show-search", NULL);
    kt_wait_until(window->report.searches.n_searches == 1);
    gui_act("first", NULL);
    kt_wait_until(SCENE->shown == 1);
    assert_label(KT_EXTENT_WHOLE, "Placements: 1.", "knights-tour-5x5-a5-backtrack-step-1");
    gui_act("page", "compare");
    gui_act("compare", "survey");
    kt_wait_until(SCENE->map);
    assert_label(KT_EXTENT_WHOLE, "10,000,000 placements", "knights-tour-5x5-survey-warnsdorff");
}

static void test_search_is_animated(void)
{
    solve("5");
    gui_act("method", "warnsdorff");
    gui_act("show-search", NULL);
    kt_wait_until(window->report.searches.n_searches == 1);
    g_settings_set_int(kt_export_settings(KT_PICTURE_OF_SEARCH), "export-size", 120);
    export_to("search.gif");
    kt_wait_until(gui_shows("Saved “search.gif”"));
    kt_test_expect("kt solve --board 5 --method warnsdorff --show-search --size 120 -o same.gif && "
                   "cmp search.gif same.gif",
                   0, "", NULL);
}

static void test_web_page_opens_at_the_step_shown(void)
{
    solve("5");
    gui_act("method", "warnsdorff");
    gui_act("show-search", NULL);
    kt_wait_until(window->report.searches.n_searches == 1);
    gui_act("first", NULL);
    kt_wait_until(window->report.searches.last_step == 1);
    export_to("search.htm");
    kt_wait_until(gui_shows("Saved “search.htm”"));
    kt_test_expect("grep -o '\"opening\":1,\\|>Step 25 of 25<' search.htm", 0,
                   ">Step 25 of 25<\n\"opening\":1,\n", NULL);
}

static void fail_printing(GtkWindow *parent, const char *message)
{
    g_error("%s", message);
}

static void test_print(void)
{
    g_autofree char *path = kt_test_scratch("printed.pdf");

    solve("5");
    gui_act("last", NULL);

    KtExportSubject subject = {window->report.figure,
                               .labels[KT_EXTENT_WHOLE].title = (char[]){"Printed words"}};
    kt_print(GTK_WINDOW(window), &subject, FALSE, path, fail_printing);
    kt_test_expect("pdftotext printed.pdf - | grep -c -e 'Printed words' -e '25 squares'", 0, "2\n",
                   NULL);
}

/* Leaves the choice in the operation, where the print dialog does. */
static gboolean choose_a5_landscape(GSignalInvocationHint *hint, guint n_values,
                                    const GValue *values, gpointer unused)
{
    g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
    g_autoptr(GtkPaperSize) paper = gtk_paper_size_new(GTK_PAPER_NAME_A5);

    gtk_page_setup_set_paper_size(setup, paper);
    gtk_page_setup_set_orientation(setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
    gtk_print_operation_set_default_page_setup(g_value_get_object(values), setup);
    return FALSE;
}

static void test_print_remembers_the_paper(void)
{
    g_autofree char *path = kt_test_scratch("again.pdf");
    g_autoptr(GtkPrintOperation) loads_signals = gtk_print_operation_new();

    solve("5");
    g_signal_add_emission_hook(g_signal_lookup("done", G_OBJECT_TYPE(loads_signals)), 0,
                               choose_a5_landscape, NULL, NULL);
    for (int i = 0; i < 2; i++)
        kt_print(GTK_WINDOW(window), &(KtExportSubject){window->report.figure}, FALSE, path,
                 fail_printing);
    kt_test_expect("pdfinfo again.pdf | grep -c 'size: *595.* x 419'", 0, "1\n", NULL);
}

static void test_export_finishes_under_the_quit_question(void)
{
    g_autofree char *path = kt_test_scratch("finished.svg");

    kt_test_expect("echo old >finished.svg", 0, "", NULL);
    solve("8");
    /* The window cannot hear of the end of the writing before the main loop runs again. */
    gtk_widget_activate_action(GTK_WIDGET(window), "win.export-to", "s", path);
    gtk_window_close(GTK_WINDOW(window));
    g_assert_nonnull(gui_dialog());
    kt_wait_until(!gui_dialog() && gui_shows("“finished.svg”"));
    kt_test_expect("grep -c '<svg' finished.svg && rm finished.svg", 0, "1\n", NULL);
}

static void test_count_as_csv(void)
{
    g_autofree char *path = kt_test_scratch("count.csv");

    gui_act("size", "5");
    gui_keys("alt+2");
    gui_press("count_button");
    kt_wait_until(gui_shows("1,728") && gui_can("export"));
    gui_act("export-to", path);
    kt_wait_until(g_file_test(path, G_FILE_TEST_EXISTS));
    kt_test_expect("head -1 count.csv | cut -d, -f1-4; grep -c ',304' count.csv", 0,
                   "start,name,outcome,tours\n4\n", NULL);
}

static void test_quit_question_ends_with_the_writing(void)
{
    begin_long_export();
    gtk_window_close(GTK_WINDOW(window));
    kt_wait_until(gui_shows("Quit Before"));
    gui_act("cancel", NULL);
    kt_wait_until(!gui_dialog());
    g_assert_nonnull(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/export/slides", test_slides);
    gui_add("/export/clipboard", test_clipboard);
    gui_add("/export/failure-names-the-cause", test_failure_names_the_cause);
    gui_add("/export/cancel", test_cancel);
    gui_add("/export/quit-in-the-middle", test_quit_in_the_middle);
    gui_add("/export/limit-says-what-would-work", test_limit_says_what_would_work);
    gui_add("/export/name-and-content-agree", test_name_and_content_agree);
    gui_add("/export/blank-preview-is-explained", test_blank_preview_is_explained);
    gui_add("/export/words-follow-until-edited", test_words_follow_until_edited);
    gui_add("/export/words-belong-to-the-work", test_words_belong_to_the_work);
    gui_add("/export/each-kind-has-its-choices", test_each_kind_has_its_choices);
    gui_add("/export/design-inherits-stored-paper", test_design_inherits_stored_paper);
    gui_add("/export/paper-belongs-to-the-design", test_paper_belongs_to_the_design);
    gui_add("/export/saved-page-is-converted", test_saved_page_is_converted);
    gui_add("/export/labels-tell-exports-apart", test_labels_tell_exports_apart);
    gui_add("/export/search-is-animated", test_search_is_animated);
    gui_add("/export/web-page-opens-at-the-step-shown", test_web_page_opens_at_the_step_shown);
    gui_add("/export/print", test_print);
    gui_add("/export/print-remembers-the-paper", test_print_remembers_the_paper);
    gui_add("/export/finishes-under-the-quit-question",
            test_export_finishes_under_the_quit_question);
    gui_add("/export/count-as-csv", test_count_as_csv);
    gui_add("/export/quit-question-ends-with-the-writing",
            test_quit_question_ends_with_the_writing);
    return gui_run();
}
