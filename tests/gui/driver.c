#include "gui/driver.h"

#include <glib/gstdio.h>

#include "app/application.h"
#include "io/locations.h"

KtWindow *window;
static GApplication *application;

typedef gboolean (*Matcher)(GtkWidget *widget, const char *text);

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib drops its first table of quarks on purpose when a program outgrows it, as ours does. The
 * report names only g_malloc(), so it cannot be suppressed by name. Instead, whatever libraries
 * allocate while they load, which is between these two hooks, is not counted as leaked. */
__attribute__((section(".preinit_array"),
               used)) static void (*before_loading)(void) = __lsan_disable;

__attribute__((constructor)) static void after_loading(void)
{
    __lsan_enable();
}

/* libadwaita 1.2 now and then keeps a reference to the animation that folds its flap. That report
 * too names only g_malloc(). */
static gboolean excuse_flap_animation(GSignalInvocationHint *hint, guint count,
                                      const GValue *arguments, gpointer unused)
{
    AdwAnimation *animation = g_value_get_object(&arguments[0]);

    if (ADW_IS_FLAP(adw_animation_get_widget(animation)))
        __lsan_ignore_object(animation);
    return TRUE;
}

/* GTK 4.8 now and then loses the motion event of a drag, or the drop at its end. */
static gboolean excuse_dragging(GSignalInvocationHint *hint, guint count, const GValue *arguments,
                                gpointer unused)
{
    GdkEvent *event = g_value_peek_pointer(&arguments[1]);

    if (gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY)
        __lsan_ignore_object(event);
    if (gdk_event_get_event_type(event) == GDK_DROP_START)
        __lsan_ignore_object(gdk_dnd_event_get_drop(event));
    return TRUE;
}
#endif

void gui_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, NULL);
    if (!g_getenv("KT_WITH_DISPLAY"))
        g_error("Run this through tests/gui/with-display: it resets the settings and the game.");
    kt_locations_init_language();
    application = G_APPLICATION(kt_application_new());
    g_assert_true(g_application_register(application, NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-cursor-blink", FALSE, NULL);
    /* GTK 4.8 leaks a date each time that it drops old entries from the recent files. */
    g_object_set(gtk_settings_get_default(), "gtk-recent-files-max-age", -1, NULL);
#ifdef __SANITIZE_ADDRESS__
    g_type_class_ref(ADW_TYPE_ANIMATION);
    g_signal_add_emission_hook(g_signal_lookup("done", ADW_TYPE_ANIMATION), 0,
                               excuse_flap_animation, NULL, NULL);
    g_type_class_ref(GDK_TYPE_SURFACE);
    g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, excuse_dragging, NULL,
                               NULL);
#endif
}

int gui_run(void)
{
    int status = g_test_run();

    g_object_unref(application);
    return status;
}

static void note_paint(gboolean *painted)
{
    *painted = TRUE;
}

void gui_settle(void)
{
    for (int i = 0; i < 2 && window; i++) {
        g_autoptr(GdkFrameClock) clock =
            g_object_ref(gtk_widget_get_frame_clock(GTK_WIDGET(window)));
        gboolean painted = FALSE;

        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_paint), &painted);

        gdk_display_sync(gdk_display_get_default());
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
        kt_wait_until(painted || !window);
        g_signal_handlers_disconnect_by_data(clock, &painted);
    }
}

static void on_unrealize(GtkWidget *closed)
{
    window = NULL;
}

void gui_present(void)
{
    g_application_activate(application);
    window = gtk_application_get_windows(GTK_APPLICATION(application))->data;
    g_signal_connect(window, "unrealize", G_CALLBACK(on_unrealize), NULL);
    kt_wait_until(gtk_widget_get_width(GTK_WIDGET(window->tabs)) > 0);
}

void gui_open(void)
{
    gui_present();
    kt_wait_until(!window->store.loading);
    gui_xdotool("mousemove 300 20");
}

void gui_close(void)
{
    /* A popover that goes down with its window keeps the pointer from the next one. */
    GtkWidget *focus = window ? gtk_window_get_focus(GTK_WINDOW(window)) : NULL;
    GtkWidget *popover = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;

    if (popover) {
        gtk_popover_popdown(GTK_POPOVER(popover));
        gui_settle();
    }
    while (gui_dialog())
        gtk_window_destroy(gui_dialog());
    if (window)
        gtk_window_destroy(GTK_WINDOW(window));
    kt_job_abandon_all();
    while (g_main_context_pending(NULL))
        g_main_context_iteration(NULL, FALSE);
}

static void run_test(gconstpointer test)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    g_auto(KtShellResult) tidying = kt_test_shell("rm -rf ~/.local/share/knights-tour");

    g_assert_cmpint(tidying.status, ==, 0);
    g_object_get(kt_settings(), "settings-schema", &schema, NULL);

    g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
    for (char **key = keys; *key; key++) {
        g_settings_reset(kt_settings(), *key);
        for (int kind = 0; g_str_has_prefix(*key, "export-") && kind < KT_N_PICTURE_KINDS; kind++)
            g_settings_reset(kt_export_settings(kind), *key);
    }
    kt_settings_forget();
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    gui_open();
    ((void (*)(void))test)();
    gui_close();
}

void gui_add(const char *path, void (*test)(void))
{
    g_test_add_data_func(path, (gconstpointer)test, run_test);
}

void gui_xdotool(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_auto(KtShellResult) run = kt_test_shell("timeout 60 xdotool %s", words);
    g_assert_cmpint(run.status, ==, 0);
    gui_settle();
}

void gui_keys(const char *keys)
{
    gui_xdotool("key %s", keys);
}

/* With no window manager, every window lies at the screen's origin, and a popover beside it. */
static KtPoint to_screen(GtkWidget *widget, KtPoint point)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = gtk_native_get_surface(native);
    KtPoint inset;

    gtk_native_get_surface_transform(native, &inset.x, &inset.y);
    if (GDK_IS_POPUP(surface)) {
        inset.x += gdk_popup_get_position_x(GDK_POPUP(surface));
        inset.y += gdk_popup_get_position_y(GDK_POPUP(surface));
    }
    g_assert_true(gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), point.x, point.y,
                                                   &point.x, &point.y));
    return (KtPoint){point.x + inset.x, point.y + inset.y};
}

KtPoint gui_point_in(gpointer widget, double x, double y)
{
    gui_settle();
    return to_screen(
        widget, (KtPoint){x * gtk_widget_get_width(widget), y * gtk_widget_get_height(widget)});
}

KtPoint gui_point_of(const char *square)
{
    gui_settle();
    return to_screen(GTK_WIDGET(window->report.board),
                     kt_viewport_centre_of(VIEW, kt_test_square(VIEW->board, square)));
}

void gui_click_at(KtPoint point)
{
    gui_xdotool("mousemove %d %d mousedown 1 mouseup 1", (int)point.x, (int)point.y);
}

void gui_click(const char *square)
{
    gui_click_at(gui_point_of(square));
}

void gui_drag(KtPoint from, KtPoint to)
{
    gui_xdotool("mousemove %d %d mousedown 1", (int)from.x, (int)from.y);
    gui_xdotool("mousemove %d %d", (int)(from.x + to.x) / 2, (int)(from.y + to.y) / 2);
    gui_xdotool("mousemove %d %d", (int)to.x, (int)to.y);
    gui_xdotool("mouseup 1");
}

void gui_drop(GdkContentProvider *content)
{
    GtkWidget *source = g_object_new(GTK_TYPE_WINDOW, "default-width", 100, "default-height", 100,
                                     "decorated", FALSE, NULL);

    gtk_widget_add_controller(source, g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
    gtk_window_present(GTK_WINDOW(source));
    gui_xdotool("mousemove 50 50");
    gui_xdotool("mousedown 1");
    for (int x = 60; x <= 400; x += 20)
        gui_xdotool("mousemove %d %d sleep 0.02", x, x);
    gui_xdotool("mouseup 1");
}

static GtkWidget *find_under(GtkWidget *widget, Matcher matches, const char *text)
{
    GtkWidget *found = NULL;

    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (matches(widget, text))
        return widget;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_under(child, matches, text);
    return found;
}

static GtkWidget *find(Matcher matches, const char *text)
{
    GtkWidget *found = gui_dialog() ? find_under(GTK_WIDGET(gui_dialog()), matches, text) : NULL;

    return found ? found : find_under(GTK_WIDGET(window), matches, text);
}

static gboolean is_called(GtkWidget *widget, const char *name)
{
    return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0 ||
           g_strcmp0(gtk_widget_get_name(widget), name) == 0 ||
           (GTK_IS_ACTIONABLE(widget) &&
            g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)), name) == 0);
}

gpointer gui_find(const char *name)
{
    kt_wait_until(find(is_called, name));
    return find(is_called, name);
}

void gui_press(const char *name)
{
    GtkWidget *widget = gui_find(name);
    gboolean is_switch = GTK_IS_SWITCH(widget);
    gboolean was_on = is_switch && gtk_switch_get_active(GTK_SWITCH(widget));

    gui_click_at(gui_point_in(widget, 0.5, 0.5));
    /* A switch takes effect when it has finished sliding. */
    kt_wait_until(!is_switch || gtk_switch_get_active(GTK_SWITCH(widget)) != was_on);
}

void gui_act(const char *action, const char *parameter)
{
    g_assert_true(gui_can(action));
    g_action_group_activate_action(G_ACTION_GROUP(window), action,
                                   parameter ? g_variant_new_string(parameter) : NULL);
}

gboolean gui_can(const char *action)
{
    return g_action_group_get_action_enabled(G_ACTION_GROUP(window), action);
}

static gboolean holds(GtkWidget *widget, const char *part)
{
    return GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), part);
}

gboolean gui_shows(const char *part)
{
    return find(holds, part) != NULL;
}

GtkWindow *gui_dialog(void)
{
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = g_list_model_get_n_items(windows); i > 0; i--) {
        g_autoptr(GtkWindow) other = g_list_model_get_item(windows, i - 1);

        if (!KT_IS_WINDOW(other) && gtk_widget_get_visible(GTK_WIDGET(other)))
            return other;
    }
    return NULL;
}

gboolean gui_has_mark(KtMarkKind kind, const char *square)
{
    for (guint i = 0; SCENE->marks && i < SCENE->marks->len; i++) {
        KtMark mark = g_array_index(SCENE->marks, KtMark, i);

        if (mark.kind == kind &&
            (!square || mark.square == kt_test_square(SCENE->problem.board, square)))
            return TRUE;
    }
    return FALSE;
}

void gui_resize(int width, int height)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));

    gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    kt_wait_until(gdk_surface_get_width(surface) == width &&
                  gdk_surface_get_height(surface) == height);
    gui_settle();
}
