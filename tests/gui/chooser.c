#include "gui/driver.h"

static void answer_chooser(const char *name)
{
    g_autofree char *path = kt_test_scratch(name);

    kt_wait_until(GTK_IS_FILE_CHOOSER(gui_dialog()) &&
                  gtk_widget_get_mapped(GTK_WIDGET(gui_dialog())));
    gui_settle();
    gui_keys(gtk_file_chooser_get_action(GTK_FILE_CHOOSER(gui_dialog())) ==
                     GTK_FILE_CHOOSER_ACTION_SAVE
                 ? "ctrl+a"
                 : "ctrl+l");
    gui_xdotool("type --delay 2 '%s'", path);
    /* The chooser ignores Enter while it is still looking at the folder. */
    for (int tries = 0; tries < 20 && GTK_IS_FILE_CHOOSER(gui_dialog()); tries++) {
        gui_keys("Return");
        for (int i = 0; i < 20 && GTK_IS_FILE_CHOOSER(gui_dialog()); i++)
            gui_settle();
    }
}

static void export_as(const char *name, gboolean so_far)
{
    gui_keys("ctrl+e");
    kt_wait_until(gtk_picture_get_paintable(gui_find("preview")));
    if (so_far != gtk_switch_get_active(gui_find("export-so-far")))
        gui_press("export-so-far");
    gui_press("export_button");
    answer_chooser(name);
    kt_wait_until(gui_shows(kt_text_printf("Saved “%s”", name).str));
}

static void test_export(void)
{
    gui_click("e4");
    kt_wait_until(SCENE->tour);
    gui_keys("Home Right Right");
    g_settings_set_boolean(kt_export_settings(KT_PICTURE_OF_TOUR), "export-words", FALSE);
    export_as("part.png", TRUE);
    kt_test_expect("kt solve --start e4 --up-to 3 -o same.png && cmp part.png same.png", 0, "",
                   NULL);
    export_as("whole.svg", FALSE);
    kt_test_expect("kt solve --start e4 -o same.svg && rsvg-convert same.svg >a.png && "
                   "rsvg-convert whole.svg | cmp - a.png",
                   0, "", NULL);
}

static void test_quick_pictures_ignore_stored_options(void)
{
    gui_click("e4");
    kt_wait_until(SCENE->tour);
    gui_keys("Home");
    g_settings_set_boolean(kt_settings(), "show-trail", FALSE);
    g_settings_set_boolean(kt_export_settings(KT_PICTURE_OF_TOUR), "export-board", FALSE);
    g_settings_set_boolean(kt_export_settings(KT_PICTURE_OF_TOUR), "export-numbers", FALSE);
    g_settings_set_int(kt_export_settings(KT_PICTURE_OF_TOUR), "export-size", 32);
    gui_act("save-png", NULL);
    answer_chooser("quick.png");
    kt_wait_until(gui_shows("Saved “quick.png”"));
    gui_act("save-svg", NULL);
    answer_chooser("quick");
    kt_wait_until(gui_shows("Saved “quick.svg”"));
    kt_test_expect("titled() { kt solve --start e4 --caption '8×8, open' --title \"Knight’s tour, "
                   "e4 to $(kt solve --start e4 --format names | xargs -n1 | tail -1)\" -o $1; }; "
                   "titled same.png && cmp quick.png same.png && titled same.svg && rsvg-convert "
                   "same.svg >a.png && "
                   "rsvg-convert quick.svg | cmp - a.png",
                   0, "", NULL);
}

static void test_portal_grants_one_name(void)
{
    g_autofree char *granted =
        g_build_filename(g_get_user_runtime_dir(), "doc", "1a", "plain", NULL);

    kt_test_expect("mkdir -p $XDG_RUNTIME_DIR/doc/1a", 0, "", NULL);
    gui_click("e4");
    kt_wait_until(gui_can("export-to"));
    gui_act("export-to", granted);
    kt_wait_until(GTK_IS_FILE_CHOOSER(gui_dialog()));

    g_autofree char *offered = gtk_file_chooser_get_current_name(GTK_FILE_CHOOSER(gui_dialog()));
    g_assert_cmpstr(offered, ==, "plain.png");
    answer_chooser("plain.png");
    kt_wait_until(gui_shows("Saved “plain.png”"));
    kt_test_expect("test -s plain.png && ls -A $XDG_RUNTIME_DIR/doc/1a", 0, "", NULL);
}

static void test_save_and_open(void)
{
    gui_act("size", "5x6");
    gui_click("a1");
    kt_wait_until(SCENE->tour);

    g_autofree char *saved = kt_test_spell(SCENE->tour);
    gui_keys("ctrl+s");
    answer_chooser("tour.json");
    kt_wait_until(gui_shows("Saved “tour.json”"));
    gui_act("size", "8");
    gui_keys("ctrl+o");
    answer_chooser("tour.json");
    kt_wait_until(gui_shows("a saved tour on 5×6"));

    g_autofree char *opened = kt_test_spell(SCENE->tour);
    g_assert_cmpstr(opened, ==, saved);
}

static void save_worksheet(const char *name)
{
    kt_wait_until(gtk_widget_is_sensitive(gui_find("save_worksheet")));
    gui_press("save_worksheet");
    answer_chooser(name);
    kt_wait_until(gui_shows(kt_text_printf("Saved “%s", name).str));
}

static void test_worksheet_of_new_puzzles(void)
{
    gui_act("worksheet", NULL);
    kt_wait_until(gui_shows("How many puzzles"));
    gtk_check_button_set_active(gui_find("easy"), FALSE);
    kt_wait_until(gui_shows("Choose at least one level"));
    g_assert_false(gtk_widget_is_sensitive(gui_find("save_worksheet")));
    gtk_check_button_set_active(gui_find("beginner"), TRUE);
    gtk_check_button_set_active(gui_find("medium"), TRUE);
    adw_combo_row_set_selected(gui_find("per_page"), 1);
    gtk_editable_set_text(gui_find("worksheet_title"), "<b>A & B");
    gtk_spin_button_set_value(gui_find("puzzle_count"), 3);
    gtk_spin_button_set_value(gui_find("first_number"), 40);
    gui_press("with_answers");
    gui_press("later_page");
    kt_wait_until(gui_shows("Page 2 of 2") && gtk_picture_get_paintable(gui_find("page_picture")));
    save_worksheet("class");
    kt_test_expect("kt puzzle --level beginner,medium --per-page 2 --title '<b>A & B' "
                   "--count 3 --seed 40 --no-answers -o same.pdf && "
                   "pdftotext same.pdf && pdftotext class.pdf - | cmp - same.txt",
                   0, "", NULL);

    gui_act("worksheet", NULL);
    kt_wait_until(gui_shows("How many puzzles"));
    g_assert_true(gtk_check_button_get_active(gui_find("beginner")));
    g_assert_false(gtk_check_button_get_active(gui_find("easy")));
    g_assert_true(gtk_check_button_get_active(gui_find("medium")));
    g_assert_cmpuint(adw_combo_row_get_selected(gui_find("per_page")), ==, 1);
    g_assert_cmpstr(gtk_editable_get_text(gui_find("worksheet_title")), ==, "<b>A & B");
    g_assert_cmpint(gtk_spin_button_get_value_as_int(gui_find("puzzle_count")), ==, 3);
    g_assert_false(gtk_switch_get_active(gui_find("with_answers")));
    g_assert_cmpint(gtk_spin_button_get_value_as_int(gui_find("first_number")), ==, 40);
    g_signal_emit_by_name(gui_find("other_puzzles"), "clicked");
    g_assert_cmpint(gtk_spin_button_get_value_as_int(gui_find("first_number")), ==, 43);
    gtk_window_destroy(gui_dialog());
}

static void ask_for_worksheet_of(const KtClues *clues)
{
    kt_workspace_set_puzzle(&window->workspace, kt_puzzle_game_new(clues, (KtChallenge){0}));
    gui_act("worksheet", NULL);
    kt_wait_until(gui_shows("Only the puzzle in play"));
}

static void test_worksheet_of_the_puzzle_in_play(void)
{
    ask_for_worksheet_of(&(KtClues){{3, 4}, {[0] = 1, [4] = 12, [10] = 11}});
    g_assert_false(gui_shows("How many puzzles"));
    save_worksheet("own.pdf");
    kt_test_expect("pdftotext -layout -f 2 own.pdf - | tr -d '\\f' | xargs", 0,
                   "Answer 3×4 1 4 7 10 12 9 2 5 3 6 11 8\n", NULL);

    ask_for_worksheet_of(&(KtClues){{5, 5}, {1}});
    kt_wait_until(gui_shows("needs exactly one answer"));
    g_assert_false(gtk_switch_get_active(gui_find("own_puzzle")));
    kt_wait_until(gui_shows("How many puzzles"));
}

static void test_picture_is_named_after_the_document(void)
{
    g_autofree char *path = kt_test_scratch("miso.json");

    gui_click("e4");
    kt_wait_until(gui_can("save-png"));
    gui_act("save-to", path);
    kt_wait_until(gui_shows("Saved “miso.json”"));
    gui_act("save-png", NULL);
    kt_wait_until(GTK_IS_FILE_CHOOSER(gui_dialog()));

    g_autofree char *offered = gtk_file_chooser_get_current_name(GTK_FILE_CHOOSER(gui_dialog()));
    g_assert_cmpstr(offered, ==, "miso.png");
    answer_chooser("miso.png");
    kt_wait_until(gui_shows("Saved “miso.png”"));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/chooser/export", test_export);
    gui_add("/chooser/quick-pictures-ignore-stored-options",
            test_quick_pictures_ignore_stored_options);
    gui_add("/chooser/portal-grants-one-name", test_portal_grants_one_name);
    gui_add("/chooser/save-and-open", test_save_and_open);
    gui_add("/chooser/worksheet-of-new-puzzles", test_worksheet_of_new_puzzles);
    gui_add("/chooser/worksheet-of-the-puzzle-in-play", test_worksheet_of_the_puzzle_in_play);
    gui_add("/chooser/picture-is-named-after-the-document",
            test_picture_is_named_after_the_document);
    return gui_run();
}
