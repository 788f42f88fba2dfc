#include "app/widgets/dialogs.h"

#include <glib/gi18n.h>

enum {
    PAGE_WIDTH = 560,
    PAGE_HEIGHT = 576
};

static GtkWindow *topmost_over(GtkWindow *window)
{
    GListModel *windows = gtk_window_get_toplevels();

    /* The list runs from old to new, so a dialog comes after its parent. */
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) other = g_list_model_get_item(windows, i);

        if (gtk_window_get_transient_for(other) == window &&
            gtk_widget_get_visible(GTK_WIDGET(other)))
            window = other;
    }
    return window;
}

static gboolean close_topmost(GtkWidget *window, GVariant *arguments, gpointer unused)
{
    gtk_window_close(topmost_over(GTK_WINDOW(window)));
    return TRUE;
}

static void add_closing_key(GtkWidget *window, const char *key, GtkPropagationPhase phase)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_event_controller_set_propagation_phase(keys, phase);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(key),
                         gtk_callback_action_new(close_topmost, NULL, NULL)));
    gtk_widget_add_controller(window, keys);
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);

        add_closing_key(window, "<Control>w", GTK_PHASE_CAPTURE);
    }
}

void kt_dialogs_close_on_control_w(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
}

/* Not an AdwPreferencesWindow, which never frees its rows in libadwaita 1.2. */
AdwPreferencesPage *kt_page_dialog_present(GtkWindow *parent, const char *title)
{
    g_return_val_if_fail(GTK_IS_WINDOW(parent) && title, NULL);

    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
    GtkWidget *dialog = g_object_new(
        ADW_TYPE_WINDOW, "title", title, "transient-for", parent, "modal", TRUE,
        "destroy-with-parent", TRUE, "default-height", PAGE_HEIGHT, "default-width",
        MIN(gtk_widget_get_width(GTK_WIDGET(parent)), PAGE_WIDTH), "content", content, NULL);

    gtk_box_append(content, adw_header_bar_new());
    gtk_box_append(content, page);
    add_closing_key(dialog, "Escape", GTK_PHASE_BUBBLE);
    gtk_window_present(GTK_WINDOW(dialog));
    return ADW_PREFERENCES_PAGE(page);
}

AdwPreferencesGroup *kt_page_dialog_add_group(AdwPreferencesPage *page, const char *title)
{
    g_autofree char *markup = g_markup_escape_text(title, -1);
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);

    adw_preferences_page_add(page, group);
    return group;
}

GtkWidget *kt_message_dialog_new(GtkWindow *parent, const char *heading, const char *body)
{
    GtkWidget *dialog = adw_message_dialog_new(parent, heading, body);

    if (body)
        gtk_accessible_update_property(GTK_ACCESSIBLE(dialog), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       body, -1);
    return dialog;
}

void kt_alert(GtkWindow *parent, const char *heading, const char *message)
{
    GtkWidget *dialog = kt_message_dialog_new(parent, heading, message);

    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}
