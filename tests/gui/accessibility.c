/* Reads the running program as a screen reader does, from outside, through AT-SPI. */
#include <atspi/atspi.h>

#include "config.h"
#include "support/support.h"

typedef struct {
    int controls;
    GString *names;
    GString *unnamed;
} Walk;

static gboolean is_control(AtspiRole role)
{
    const AtspiRole controls[] = {
        ATSPI_ROLE_PUSH_BUTTON,  ATSPI_ROLE_TOGGLE_BUTTON, ATSPI_ROLE_CHECK_BOX,
        ATSPI_ROLE_RADIO_BUTTON, ATSPI_ROLE_COMBO_BOX,     ATSPI_ROLE_SLIDER,
        ATSPI_ROLE_SPIN_BUTTON,  ATSPI_ROLE_ENTRY,         ATSPI_ROLE_TEXT,
        ATSPI_ROLE_PAGE_TAB,     ATSPI_ROLE_MENU_ITEM,     ATSPI_ROLE_PROGRESS_BAR,
    };

    for (gsize i = 0; i < G_N_ELEMENTS(controls); i++)
        if (role == controls[i])
            return TRUE;
    return FALSE;
}

/* GTK 4.8 gives an unnamed widget the name of its type. */
static gboolean is_real_name(const char *name)
{
    return name && *name && !g_str_has_prefix(name, "Gtk") && !g_str_has_prefix(name, "Adw") &&
           !g_str_has_prefix(name, "Kt");
}

static void visit(AtspiAccessible *node, const char *trail, Walk *walk)
{
    g_autofree char *name = atspi_accessible_get_name(node, NULL);
    g_autofree char *role = atspi_accessible_get_role_name(node, NULL);
    g_autofree char *here = g_strdup_printf("%s > %s “%s”", trail, role, name);

    g_string_append_printf(walk->names, "%s\n", name);
    if (is_control(atspi_accessible_get_role(node, NULL))) {
        walk->controls++;
        if (!is_real_name(name))
            g_string_append_printf(walk->unnamed, "%s\n", here);
    }
    for (int i = 0; i < atspi_accessible_get_child_count(node, NULL); i++) {
        AtspiAccessible *child = atspi_accessible_get_child_at_index(node, i, NULL);

        if (child) {
            visit(child, is_real_name(name) ? name : here, walk);
            g_object_unref(child);
        }
    }
}

/* Walks the tree until something is called @awaited, then requires a name of every control. */
static void check_tree(const char *awaited)
{
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GString) unnamed = g_string_new(NULL);
    Walk walk = {0, names, unnamed};

    g_test_message("Waiting for “%s”", awaited);
    for (gint64 began = g_get_monotonic_time(); !strstr(names->str, awaited);
         kt_test_iterate(began, awaited)) {
        AtspiAccessible *desktop = atspi_get_desktop(0);

        walk = (Walk){0, g_string_truncate(names, 0), g_string_truncate(unnamed, 0)};
        atspi_accessible_clear_cache(desktop);
        visit(desktop, "", &walk);
        g_object_unref(desktop);
    }
    g_assert_cmpint(walk.controls, >, 10);
    g_assert_cmpstr(unnamed->str, ==, "");
}

static void act(const char *action, const char *parameter)
{
    g_auto(KtShellResult) run = kt_test_shell("gdbus call --session -d " KT_APP_ID
                                              " -o /io/github/knights_tour/KnightsTour/window/1 -m "
                                              "org.gtk.Actions.Activate %s \"[%s]\" {}",
                                              action, parameter);

    g_assert_cmpint(run.status, ==, 0);
}

static void test_every_control_has_a_name(void)
{
    g_autofree char *program =
        g_test_build_filename(G_TEST_BUILT, "..", "src", "knights-tour", NULL);
    g_autoptr(GSubprocess) app =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, program, NULL);

    check_tree("8×8 board");
    kt_test_expect("xdotool mousemove 300 20 key Down Down Right", 0, "", NULL);
    check_tree("b7, not visited");
    kt_test_expect("xdotool key Return sleep 1 key End Up", 0, "", NULL);
    check_tree(", knight, move 64");
    kt_test_expect("xdotool key F10", 0, "", NULL);
    check_tree("Famous Tours");
    kt_test_expect("xdotool key Escape", 0, "", NULL);
    act("export", "");
    check_tree("Transparent background");
    kt_test_expect("xdotool key Escape", 0, "", NULL);
    act("show-search", "");
    check_tree("Next Dead End");
    act("size", "<'30'>");
    check_tree("Zoom In");
    act("page", "<'compare'>");
    check_tree("Race three");
    act("compare", "<'survey'>");
    check_tree("Legend");
    act("size", "<'5'>");
    act("compare", "<'count'>");
    check_tree("Copy the Number");
    act("size", "<'8'>");
    act("page", "<'play'>");
    check_tree("Finish for Me");
    act("play-view", "<'challenges'>");
    check_tree("The Chessboard, level 3");
    act("number-puzzle", "<'easy:1'>");
    check_tree("Easy puzzle 1");
    act("sidebar", "");
    check_tree("Write ");
    act("sidebar", "");
    act("worksheet", "");
    check_tree("Answers on later pages");
    kt_test_expect("xdotool key Escape", 0, "", NULL);
    act("play-view", "<'game'>");
    act("ask-board", "");
    check_tree("Block Squares on the Board");
    kt_test_expect("xdotool key Escape", 0, "", NULL);
    act("ask-go-to", "");
    check_tree("Go To");
    kt_test_expect("xdotool key Escape", 0, "", NULL);
    act("page", "<'design'>");
    check_tree("Few crossings");
    act("page", "<'check'>");
    check_tree("Try an Example");
    act("check-example", "");
    check_tree("Copy Report");
    g_subprocess_force_exit(app);
    g_subprocess_wait(app, NULL, NULL);
}

static void on_description(AtspiEvent *event, void *heard)
{
    const char *text = g_value_get_string(&event->any_data);

    g_test_message("Heard: %s", text);
    if (*text)
        g_string_append_printf(heard, "%s\n", text);
    g_boxed_free(ATSPI_TYPE_EVENT, event);
}

static void hear_once(GString *heard, const char *words)
{
    kt_wait_until(strstr(heard->str, words));
    g_assert_null(strstr(strstr(heard->str, words) + 1, words));
    g_string_truncate(heard, 0);
}

static void test_results_are_announced(void)
{
    const char *event = "object:property-change:accessible-description";
    g_autoptr(GString) heard = g_string_new(NULL);
    AtspiEventListener *listener = atspi_event_listener_new(on_description, heard, NULL);
    g_autofree char *program =
        g_test_build_filename(G_TEST_BUILT, "..", "src", "knights-tour", NULL);

    kt_test_expect("rm -rf ~/.local/share/knights-tour", 0, "", NULL);
    g_assert_true(atspi_event_listener_register(listener, event, NULL));

    g_autoptr(GSubprocess) app =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, program, NULL);
    check_tree("8×8 board");
    act("size", "<'5'>");
    act("start", "<'b1'>");
    hear_once(heard, "No tour from b1");
    act("start", "<'a1'>");
    hear_once(heard, "a1 to d2");
    kt_test_expect("xdotool mousemove 300 20 key End", 0, "", NULL);
    hear_once(heard, "knight, move 25");
    kt_test_expect("xdotool key Left", 0, "", NULL);
    hear_once(heard, "knight, move 24");
    /* The square under the cursor is the board's name, so it must not come as news too. */
    kt_test_expect("xdotool key Home", 0, "", NULL);
    hear_once(heard, "a1, knight, move 1");
    kt_test_expect("xdotool key Up End", 0, "", NULL);
    hear_once(heard, "knight, move 25");
    kt_test_expect("xdotool key Home", 0, "", NULL);
    kt_wait_until(strstr(heard->str, "a1 to d2"));
    g_assert_null(strstr(heard->str, "a1, knight"));
    kt_test_expect("xdotool key Escape", 0, "", NULL);
    act("challenge", "<'nonsense'>");
    hear_once(heard, "There is no challenge called");
    act("size", "<'8'>");
    act("page", "<'play'>");
    kt_test_expect("xdotool key a 1 Return sleep 0.3 key h 8 Return", 0, "", NULL);
    hear_once(heard, "a1 to h8 is not");

    /* The tree takes the mistake as its description, and the action then announces it. */
    act("page", "<'solve'>");
    act("method", "<'backtrack'>");
    act("show-search", "");
    act("start", "<'a8'>");
    check_tree("Search tree");
    act("go-to", "<'5000000'>");
    hear_once(heard, "Costliest mistake so far. Move 36, to c5: 1,880,510 placements wasted.");
    act("costliest-mistake", "");
    hear_once(heard, "Costliest mistake so far. Move 36, to c5: 1,880,510 placements wasted.");
    g_subprocess_force_exit(app);
    g_subprocess_wait(app, NULL, NULL);
    atspi_event_listener_deregister(listener, event, NULL);
    g_object_unref(listener);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* libatspi warns of nodes that vanish during a walk. */
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    atspi_init();
    g_test_add_func("/accessibility/every-control-has-a-name", test_every_control_has_a_name);
    g_test_add_func("/accessibility/results-are-announced", test_results_are_announced);
    return g_test_run();
}
