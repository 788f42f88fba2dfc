/* Presenting keeps the screen awake. GTK asks the session manager for that and waits for the
 * answer, so the mock one here has a thread and a connection of its own, on the test's private bus.
 */
#include "gui/driver.h"

#define MANAGER "org.gnome.SessionManager"

static const char description[] =
    "<node><interface name='" MANAGER "'>"
    "<method name='RegisterClient'><arg type='s'/><arg type='s'/><arg type='o' direction='out'/>"
    "</method>"
    "<method name='Inhibit'><arg type='s'/><arg type='u'/><arg type='s'/><arg type='u'/>"
    "<arg type='u' direction='out'/></method>"
    "<method name='Uninhibit'><arg type='u'/></method>"
    "</interface></node>";

/* The manager's thread writes these, atomically. */
static struct {
    int is_ready;
    int requests; /* The last cookie is their number. */
    int releases;
    int flags;
} manager;

static void on_call(GDBusConnection *bus, const char *sender, const char *path,
                    const char *interface, const char *method, GVariant *arguments,
                    GDBusMethodInvocation *call, gpointer unused)
{
    GVariant *answer = NULL;
    guint number;

    if (g_str_equal(method, "RegisterClient")) {
        answer = g_variant_new("(o)", "/org/gnome/SessionManager/Client1");
    } else if (g_str_equal(method, "Inhibit")) {
        g_variant_get_child(arguments, 3, "u", &number);
        g_atomic_int_set(&manager.flags, (int)number);
        answer = g_variant_new("(u)", g_atomic_int_add(&manager.requests, 1) + 1);
    } else {
        g_variant_get_child(arguments, 0, "u", &number);
        g_assert_cmpint(number, ==, g_atomic_int_get(&manager.requests));
        g_atomic_int_inc(&manager.releases);
    }
    g_dbus_method_invocation_return_value(call, answer);
    g_main_context_wakeup(NULL);
}

static gpointer run_manager(gpointer loop)
{
    static const GDBusInterfaceVTable methods = {.method_call = on_call};

    g_main_context_push_thread_default(g_main_loop_get_context(loop));

    g_autoptr(GDBusNodeInfo) node = g_dbus_node_info_new_for_xml(description, NULL);
    g_autoptr(GDBusConnection) bus =
        g_dbus_connection_new_for_address_sync(g_getenv("DBUS_SESSION_BUS_ADDRESS"),
                                               G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                   G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                               NULL, NULL, NULL);
    guint object = g_dbus_connection_register_object(
        bus, "/org/gnome/SessionManager", node->interfaces[0], &methods, NULL, NULL, NULL);
    g_autoptr(GVariant) granted = g_dbus_connection_call_sync(
        bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
        g_variant_new("(su)", MANAGER, 0), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);

    g_assert_nonnull(granted);
    g_atomic_int_set(&manager.is_ready, TRUE);
    g_main_loop_run(loop);
    g_dbus_connection_unregister_object(bus, object);
    g_main_context_pop_thread_default(g_main_loop_get_context(loop));
    return NULL;
}

static gboolean has_seen(int requests, int releases)
{
    return g_atomic_int_get(&manager.requests) == requests &&
           g_atomic_int_get(&manager.releases) == releases;
}

static void test_awake_while_presenting(void)
{
    if (!gtk_check_version(4, 22, 0)) {
        g_test_skip("This GTK asks a portal, and no session manager");
        return;
    }
    g_assert_true(has_seen(0, 0));
    gui_keys("F11");
    kt_wait_until(has_seen(1, 0));
    g_assert_cmpint(g_atomic_int_get(&manager.flags), ==, GTK_APPLICATION_INHIBIT_IDLE);
    gui_keys("Escape");
    kt_wait_until(has_seen(1, 1));

    gui_keys("F11");
    kt_wait_until(has_seen(2, 1));
    gtk_window_close(GTK_WINDOW(window));
    kt_wait_until(has_seen(2, 2));
}

int main(int argc, char **argv)
{
    if (!g_getenv("KT_WITH_DISPLAY"))
        g_error("Run this through tests/gui/with-display: it needs a bus of its own.");

    g_autoptr(GMainContext) context = g_main_context_new();
    g_autoptr(GMainLoop) loop = g_main_loop_new(context, FALSE);
    GThread *thread = g_thread_new("session manager", run_manager, loop);

    /* GTK looks for the manager once, as the application starts. */
    while (!g_atomic_int_get(&manager.is_ready))
        g_usleep(1000);
    gui_init(&argc, &argv);
    gui_add("/present/awake-while-presenting", test_awake_while_presenting);

    int status = gui_run();
    g_main_loop_quit(loop);
    g_thread_join(thread);
    return status;
}
