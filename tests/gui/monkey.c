/* Random clicks, keys, actions, resizes, relaunches and crashes during searches and exports. Each
 * run has a new seed, which it prints; KT_MONKEY_SEED repeats one, and KT_MONKEY_EVENTS sets the
 * length. */
#include "gui/driver.h"

#include <signal.h>

#include "app/window/board-button.h"
#include "support/random-work.h"

#define ANY(array) ((array)[g_rand_int_range(dice, 0, G_N_ELEMENTS(array))])

enum {
    EVENTS_PER_CRASH = 700,
    MOST_EVENTS_BEFORE_CRASH = 120
};

static GRand *dice;

static const char *const squares[] = {"a1", "b3",  "c2",   "e4", "d5", "1",
                                      "7",  "2,1", "zz99", "",   "<b>"};

static const struct {
    const char *action;
    const char *values;
} choices[] = {
    {"size", "8 8 5 6 1 3x4 4x7 2x9 12 20 60 700 3x5000 1000000 0"},
    {"page", "solve solve compare play design check"},
    {"design-shape", "rectangle disc ring heart star text board"},
    {"design-symmetry", "none half quarter mirror"},
    {"design-weave", "organic few-turns few-crossings many-crossings"},
    {"browse-to", "0 0 2 500 x"},
    {"design-theme", "none ink midnight"},
    {"design-corners", "straight rounded"},
    {"design-size", "1 5 8 10 3x12 30 150 5000 x"},
    {"design-rectangle", "8 7 22"},
    {"design-file", "m.png m.json grid.txt none"},
    {"method", "auto auto backtrack warnsdorff greedy random"},
    {"order", "clockwise left-to-right"},
    {"ties", "first far pohl random"},
    {"speed", "auto 1 100 100000 flat-out"},
    {"labels", "none names numbers coordinates"},
    {"compare", "race survey count"},
    {"count-exactly", "start all"},
    {"play-view", "game game puzzle challenges"},
    {"challenge", "level:1 level:12 level:30 level:31 day start:a1 start:z9 easy:1"},
    {"number-puzzle", "beginner:1 easy:1 easy:2 medium:1 hard:1 hard:0 easy"},
    {"design-crop", "0,0,100,100 10,10,50,50 20,30,50,50 95,0,5,100 1,2"},
    {"take-number", "0 1 2 7 25 64 99"},
    {"tool", "knight knight start end block"},
    {"plain-board", "5 8 8"},
    {"famous", "rudrata al-adli euler beverley"},
    {"export-to", "m.png m.svg m.pdf m.json m.csv m.html no/m.png"},
    {"class-board", "5 8 6x7 x"},
    {"export-marks-to", "marks.csv no/marks.csv"},
    {"lesson-step", "1 2 3 14 0 x"},
    {"add-lesson-step", "A <b>_&"},
    {"lesson-note", "A <b>_&"},
    {"save-lesson-to", "n.json no/n.json"},
    {"export-lesson-to", "m.html no/m.html"},
    {"save-to", "m.json n.json n.json no/n.json"},
    {"open-path",
     "n.json m.json m.csv m.png none wrong-jumps.txt wrong-unfinished.txt grid.txt . "
     "log-with-retreats.txt log-with-candidates.txt map.txt puzzle.txt saved-design.json "
     "saved-game.json saved-lesson.json saved-race.json saved-tour.json"},
};

static gint64 number_from_environment(const char *name, gint64 usual)
{
    return g_getenv(name) ? kt_test_number(g_getenv(name)) : usual;
}

static char *choose_parameter(const char *action)
{
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
        if (strcmp(choices[i].action, action) != 0)
            continue;

        g_auto(GStrv) values = g_strsplit(choices[i].values, " ", -1);
        const char *value = values[g_rand_int_range(dice, 0, (int)g_strv_length(values))];
        /* A list of a trillion moves would fill the disk. */
        if (g_str_has_suffix(value, ".csv") && kt_board_size(SCENE->problem.board) > 1000000)
            value = "m.png";
        return g_str_has_suffix(action, "-path") || g_str_has_prefix(action, "export-") ||
                       g_str_has_prefix(action, "save-") || strcmp(action, "design-file") == 0
                   ? kt_test_scratch(value)
                   : g_strdup(value);
    }
    return g_strdup(ANY(squares));
}

static gboolean same_work(const KtWork *a, const KtWork *b)
{
    return kt_work_same_tour(a, b) && kt_problem_equal(&a->problem, &b->problem) &&
           kt_problem_equal(&a->game, &b->game) && kt_work_same_design(a, b) &&
           kt_puzzle_game_equal(&a->puzzle, &b->puzzle) && a->opened == b->opened;
}

/* Whatever a change replaced, undo must bring back, in the window as well as in the workspace. */
static void check_undo(const KtWork *before, const char *action)
{
    g_auto(KtWork) after = kt_work_copy(&window->workspace.now);

    if (same_work(before, &after))
        return;
    gui_act("undo", NULL);
    if (!same_work(before, &window->workspace.now))
        g_error("Undo did not take back win.%s", action);

    /* A log is replayed from its text, on the board that was typed for it. */
    gboolean is_on_check = window->workspace.page == KT_PAGE_CHECK;
    gboolean shows_tour = before->opened && !kt_opened_tour_is_log(before->opened);
    g_assert_true(
        (is_on_check && !shows_tour) || window->workspace.page == KT_PAGE_DESIGN ||
        kt_workspace_shows(&window->workspace, KT_VIEW_PUZZLE) ||
        kt_workspace_shows(&window->workspace, KT_VIEW_CHALLENGES) ||
        kt_board_equal(SCENE->problem.board, window->workspace.page == KT_PAGE_PLAY
                                                 ? before->game.board
                                                 : kt_workspace_board(&window->workspace)->board));
    if (is_on_check && shows_tour)
        g_assert_true(SCENE->tour == before->opened->tour);
    gui_act("redo", NULL);
    g_assert_true(same_work(&after, &window->workspace.now));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Any action that the window has, except those that open GTK's own dialogs, which leak, and the
 * popover, which has a turn of its own. */
static void fire_action(void)
{
    const char *const with_chooser[] = {
        "save-lesson",     "export-lesson", "open",         "save",      "save-as",
        "save-png",        "save-svg",      "print",        "ask-board", "ask-design-file",
        "design-portrait", "open-folder",   "export-marks", NULL};
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(window));

    qsort(names, g_strv_length(names), sizeof *names, compare_names);

    const char *const often[] = {"pick", "pick",      "start",  "size",
                                 "page", "export-to", "famous", "open-path"};
    const char *name = g_rand_int_range(dice, 0, 3) == 0
                           ? ANY(often)
                           : names[g_rand_int_range(dice, 0, (int)g_strv_length(names))];
    const GVariantType *type =
        g_action_group_get_action_parameter_type(G_ACTION_GROUP(window), name);

    if (type && g_variant_type_equal(type, G_VARIANT_TYPE_DOUBLE)) {
        g_action_group_activate_action(G_ACTION_GROUP(window), name,
                                       g_variant_new_double(g_rand_double_range(dice, 0, 50)));
        return;
    }
    if (type && g_variant_type_equal(type, G_VARIANT_TYPE_INT64)) {
        g_action_group_activate_action(G_ACTION_GROUP(window), name,
                                       g_variant_new_int64(g_rand_int_range(dice, -1, 1 << 24)));
        return;
    }

    g_autofree char *parameter = type ? choose_parameter(name) : NULL;
    if (!gui_can(name) || g_strv_contains(with_chooser, name))
        return;

    g_auto(KtWork) before = kt_work_copy(&window->workspace.now);
    /* Typing joins the step before it, and a lesson sets the history aside. */
    gboolean is_own_step =
        !g_strv_contains((const char *[]){"undo", "redo", "design-text", "design-crop", NULL},
                         name) &&
        !strstr(name, "lesson");
    gboolean was_in_lesson = window->workspace.set_aside != NULL;

    gui_act(name, parameter);
    /* A question about unsaved work closes the lesson, in order to show that work. */
    is_own_step &= !was_in_lesson || window->workspace.set_aside;
    if (is_own_step && g_rand_int_range(dice, 0, 3) == 0)
        check_undo(&before, name);
}

static void close_dialogs(void)
{
    while (gui_dialog())
        gtk_window_destroy(gui_dialog());
}

static void use_pointer_or_keys(void)
{
    const char *const keys[] = {"space",     "Left", "Right",  "Home",      "End",
                                "Up",        "Down", "Escape", "plus",      "minus",
                                "Page_Down", "h",    "ctrl+z", "shift+Left"};
    KtPoint at =
        gui_point_in(window->tabs, g_rand_double_range(dice, 0.02, 0.3), g_rand_double(dice));
    KtPoint to = gui_point_in(window->tabs, g_rand_double(dice), g_rand_double(dice));

    /* With no window manager GDK drags a dialog itself, and goes on after that has closed. */
    close_dialogs();
    /* The folded sidebar covers the board, and its menus would grab the pointer. */
    if (adw_flap_get_folded(window->flap) && adw_flap_get_reveal_progress(window->flap) > 0) {
        adw_flap_set_reveal_flap(window->flap, FALSE);
        return;
    }
    switch (g_rand_int_range(dice, 0, 5)) {
    case 0:
        gui_xdotool("mousemove %d %d mousedown 1 mousemove %d %d mouseup 1", (int)at.x, (int)at.y,
                    (int)to.x, (int)to.y);
        break;
    case 1:
        gui_xdotool("mousemove %d %d click --repeat 3 --delay 1 %d", (int)to.x, (int)to.y,
                    g_rand_int_range(dice, 4, 6));
        break;
    case 2:
        gui_keys(ANY(keys));
        break;
    default:
        gui_click_at(to);
    }
}

/* With no file on its way in, which would change the work at a time of its own. */
static KtWork settled_work(void)
{
    kt_wait_until(!window->host.files->paste);
    close_dialogs();
    if (gui_can("cancel"))
        gui_act("cancel", NULL);
    kt_wait_until(!gui_can("cancel"));
    gui_settle();
    close_dialogs();
    kt_wait_until(!gui_can("cancel"));
    return kt_work_copy(&window->workspace.now);
}

static void turn_wheel_over(GtkWidget *widget)
{
    KtPoint at = gui_point_in(widget, g_rand_double(dice), g_rand_double(dice));

    gui_xdotool("mousemove %d %d click --repeat 2 --delay 1 %d", (int)at.x, (int)at.y,
                g_rand_int_range(dice, 4, 6));
}

static void check_wheel(void)
{
    g_auto(KtWork) before = settled_work();

    turn_wheel_over(GTK_WIDGET(window));
    g_assert_true(kt_work_same_tour(&before, &window->workspace.now));
}

static void use_board_popover(void)
{
    const char *const fields[] = {"rows", "columns", "start"};
    const char *const keys[] = {
        "ctrl+z",          "ctrl+z ctrl+z",         "BackSpace ctrl+z", "ctrl+a 7 Return ctrl+z",
        "ctrl+a z Return", "ctrl+a BackSpace Down", "Up ctrl+y"};
    g_auto(KtWork) before = settled_work();

    if (!gtk_widget_get_visible(GTK_WIDGET(PART_OF(window->header, "board_button"))))
        return;
    gui_act("ask-board", NULL);

    GtkWidget *entry = gui_find(ANY(fields));
    turn_wheel_over(entry);
    g_assert_true(kt_work_same_tour(&before, &window->workspace.now));
    gtk_widget_grab_focus(entry);
    gui_keys(ANY(keys));
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_native(entry)));
    g_assert_cmpint(
        kt_test_number(gtk_editable_get_text(GTK_EDITABLE(gtk_widget_get_template_child(
            GTK_WIDGET(PART_OF(window->header, "board_button")), KT_TYPE_BOARD_BUTTON, "rows")))),
        ==, kt_workspace_board(&window->workspace)->board.rows);
}

/* Another program takes the clipboard's text, which needs the main loop to keep turning. */
static void read_clipboard(void)
{
    g_autoptr(GSubprocess) xclip =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                         NULL, "xclip", "-selection", "clipboard", "-out", NULL);

    kt_wait_until(!g_subprocess_get_identifier(xclip));
}

/* All that a restart must bring back, but for clocks and playback, which run on. So does a
 * design's weaving: its line counts only if it was finished in the description from @before the
 * restart, which is NULL while that one is made. Transfer full. */
static char *describe_own_work(const char *before)
{
    g_auto(KtWork) work = kt_workspace_own_work(&window->workspace);
    gboolean is_woven =
        before ? g_str_has_prefix(before, "woven") : work.sketch && work.sketch->is_final;

    if (!is_woven)
        g_clear_pointer(&work.sketch, kt_sketch_unref);
    kt_work_stop_clocks(&work);
    work.score->microseconds = 0;
    if (work.puzzle.score)
        work.puzzle.score->microseconds = 0;
    /* Picking a number changes no work, so it is stored only with the next change or at the end. */
    work.puzzle.in_hand = 0;
    work.position = work.race_position = work.opened_position = 0;

    g_autofree char *parts =
        kt_test_describe_work(&work, KT_ALL_PARTS & ~KT_PART_BIT(KT_PART_SHELF),
                              kt_workspace_own_view(&window->workspace));
    return g_strconcat(is_woven ? "woven" : "", parts, NULL);
}

static void check_relaunch(void)
{
    G_GNUC_UNUSED g_auto(KtWork) settled = settled_work();
    g_autofree char *before = describe_own_work(NULL);

    gui_close();
    gui_open();

    g_autofree char *after = describe_own_work(before);
    g_assert_cmpstr(after, ==, before);
}

static void do_something_rare(void)
{
    void (*const deeds[])(void) = {check_wheel, use_board_popover, read_clipboard, check_relaunch};

    ANY(deeds)();
}

/* Whatever has happened, what is called a tour must be one. */
static void check_honesty(void)
{
    const char *sentence = window->report.statement.title;

    g_assert_cmpstr(sentence, !=, "");
    if ((g_str_has_prefix(sentence, "An open tour,") ||
         g_str_has_prefix(sentence, "A closed tour,") ||
         window->report.statement.tone == KT_TONE_FINISHED) &&
        SCENE->tour->length <= 10000)
        g_assert_cmpint(kt_verify(&SCENE->problem, SCENE->tour), ==, KT_VERIFY_OK);
}

static void do_something(void)
{
    int roll = g_rand_int_range(dice, 0, 100);

    if (roll < 8)
        use_pointer_or_keys();
    else if (roll < 10)
        do_something_rare();
    else if (roll < 12)
        gtk_window_set_default_size(GTK_WINDOW(window), g_rand_int_range(dice, 360, 1200),
                                    g_rand_int_range(dice, 500, 800));
    else
        fire_action();

    for (int turns = g_rand_int_range(dice, 0, 4); turns > 0; turns--)
        g_main_context_iteration(NULL, FALSE);
    check_honesty();
    close_dialogs();
}

static void begin(guint32 seed)
{
    dice = g_rand_new_with_seed(seed);
    g_settings_set_int(kt_settings(), "export-size", 400);
    kt_test_expect("cp $DATA/tour-files/*.txt $DATA/fuzz-seeds/* .", 0, "", NULL);
}

/* The process that check_crash() starts. It dies with its searches and exports under way, as soon
 * as the store has caught up; tests/state/store/crash.c covers a death in mid-write. */
static void work_and_crash(void)
{
    gui_open();
    begin((guint32)number_from_environment("KT_MONKEY_CRASH", 0));
    for (int events = g_rand_int_range(dice, 1, MOST_EVENTS_BEFORE_CRASH); events > 0; events--)
        do_something();
    kt_wait_until(!window->store.saving && !window->store.is_behind);

    g_autofree char *work = describe_own_work(NULL);
    g_autofree char *path = g_build_filename(g_get_home_dir(), "last-work", NULL);
    g_assert_true(g_file_set_contents(path, work, -1, NULL));
    g_assert_cmpint(raise(SIGKILL), ==, 0);
}

static void check_crash(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *path = g_build_filename(g_get_home_dir(), "last-work", NULL);
    g_autofree char *before = NULL;
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);

    gui_close();
    g_subprocess_launcher_setenv(launcher, "KT_MONKEY_CRASH",
                                 kt_text_printf("%u", g_rand_int(dice)).str, TRUE);
    /* A killed process leaves its scratch folder, and on our bus it would hand over to us. */
    g_subprocess_launcher_setenv(launcher, "TMPDIR", g_get_home_dir(), TRUE);
    g_subprocess_launcher_setenv(launcher, "DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);

    /* It may ask us for the clipboard, so the main loop must keep turning. */
    g_autoptr(GSubprocess) process = g_subprocess_launcher_spawn(launcher, NULL, program, NULL);
    kt_wait_until(!g_subprocess_get_identifier(process));
    g_assert_true(g_subprocess_get_if_signaled(process));
    g_assert_cmpint(g_subprocess_get_term_sig(process), ==, SIGKILL);
    gui_open();

    g_assert_true(g_file_get_contents(path, &before, NULL, NULL));

    g_autofree char *after = describe_own_work(before);
    g_assert_cmpstr(after, ==, before);
}

static void test_monkey(void)
{
    gint64 events = number_from_environment("KT_MONKEY_EVENTS", 2000);
    guint32 seed = (guint32)number_from_environment("KT_MONKEY_SEED", g_random_int());

    g_test_message("KT_MONKEY_SEED=%u", seed);
    begin(seed);
    for (gint64 event = 1; event <= events; event++) {
        do_something();
        if (event % EVENTS_PER_CRASH == 0)
            check_crash();
        if (event % 1000 == 0)
            g_test_message("%" G_GINT64_FORMAT " events", event);
    }
    g_rand_free(dice);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    if (g_getenv("KT_MONKEY_CRASH"))
        g_test_add_func("/monkey/crash", work_and_crash);
    else
        gui_add("/monkey/monkey", test_monkey);
    return gui_run();
}
