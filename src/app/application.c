#include "app/application.h"

#include <glib/gi18n.h>

#include "app/base/widgets.h"
#include "app/widgets/dialogs.h"
#include "app/window/window.h"
#include "config.h"
#include "state/base/job.h"

struct _KtApplication {
    AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(KtApplication, kt_application, ADW_TYPE_APPLICATION)

/* There is only ever one, since two would fight over the saved game. */
static KtWindow *present_window(GApplication *application)
{
    GList *windows = gtk_application_get_windows(GTK_APPLICATION(application));
    KtWindow *window = windows ? windows->data : kt_window_new(GTK_APPLICATION(application));

    gtk_window_present(GTK_WINDOW(window));
    return window;
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                          _("Knight’s Tour"), "application-icon", KT_APP_ID, "version", KT_VERSION,
                          "comments", _("Find, watch, play and check knight’s tours"),
                          "license-type", GTK_LICENSE_MIT_X11,
                          /* Translators: say how the translation was made. */
                          "translator-credits", _("translator-credits"), NULL);
}

/* Through the window, which may have an export to ask about. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    GList *windows = gtk_application_get_windows(application);

    if (windows)
        gtk_window_close(windows->data);
}

static void kt_application_activate(GApplication *application)
{
    present_window(application);
}

static void kt_application_open(GApplication *application, GFile **files, int n_files,
                                const char *hint)
{
    kt_window_open(present_window(application), files[0]);
}

/* GTK reads the icon themes in a thread, but throws that away when the application adds its own
 * icons, and would read them again on the main thread for the first frame. A look-up is safe from
 * any thread. */
static void read_icon_themes(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
    g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, KT_APP_ID));
}

static void kt_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {{"about", show_about}, {"quit", quit}};

    G_APPLICATION_CLASS(kt_application_parent_class)->startup(application);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    gtk_application_set_accels_for_action(GTK_APPLICATION(application), "app.quit",
                                          (const char *[]){"<Control>q", NULL});
    kt_dialogs_close_on_control_w();
    kt_switches_take_space();
    gtk_window_set_default_icon_name(KT_APP_ID);

    g_autoptr(GTask) task =
        g_task_new(gtk_icon_theme_get_for_display(gdk_display_get_default()), NULL, NULL, NULL);
    g_task_run_in_thread(task, read_icon_themes);
}

/* GApplication keeps its name on the bus until after shutdown, where the main loop still runs: for
 * our jobs, and for GTK to hand over the clipboard. A launch in that time would get its window from
 * this process, and lose it moments later. */
static void stop_serving_launches(GApplication *application)
{
    GDBusConnection *bus = g_application_get_dbus_connection(application);

    if (bus)
        g_dbus_connection_call(bus, "org.freedesktop.DBus", "/org/freedesktop/DBus",
                               "org.freedesktop.DBus", "ReleaseName",
                               g_variant_new("(s)", KT_APP_ID), NULL, G_DBUS_CALL_FLAGS_NONE, -1,
                               NULL, NULL, NULL);
}

static void kt_application_shutdown(GApplication *application)
{
    stop_serving_launches(application);
    kt_job_abandon_all();
    G_APPLICATION_CLASS(kt_application_parent_class)->shutdown(application);
}

static int kt_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("knights-tour " KT_VERSION "\n");
    return 0;
}

static void kt_application_class_init(KtApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);

    kt_register_resource();
    application_class->activate = kt_application_activate;
    application_class->open = kt_application_open;
    application_class->startup = kt_application_startup;
    application_class->shutdown = kt_application_shutdown;
    application_class->handle_local_options = kt_application_handle_local_options;
}

static void kt_application_init(KtApplication *self)
{
    g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE]"));
    g_application_add_main_option(G_APPLICATION(self), "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
}

KtApplication *kt_application_new(void)
{
    g_set_application_name(_("Knight’s Tour"));
    return g_object_new(KT_TYPE_APPLICATION, "application-id", KT_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}
