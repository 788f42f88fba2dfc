#include "app/window/shortcuts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* A row without keys starts a group. */
static const struct {
    const char *title;
    const char *keys;
} rows[] = {
    {N_("Playback")},
    {N_("Play or pause"), "space"},
    {N_("Step back or forward"), "Left Right"},
    {N_("First or last move"), "Home End"},
    {N_("Previous or next dead end"), "Page_Up Page_Down"},
    {N_("Go to a move or a square"), "<Control>g"},
    {N_("Another tour"), "<Control>r"},
    {N_("Stop"), "Escape"},

    {N_("Board")},
    {N_("Show the cursor, then move it with the arrows"), "Up Down"},
    {N_("Pick the cursor’s square"), "Return"},
    {N_("Zoom in or out"), "plus minus"},
    {N_("Fit the board"), "0"},
    {N_("Pan, with any arrow"), "<Shift>Right"},
    {N_("Follow the knight"), "f"},

    {N_("Playing by Hand")},
    {N_("Undo"), "<Control>z"},
    {N_("Redo"), "<Control><Shift>z"},
    {N_("Hint"), "h"},
    {N_("Start over"), "<Control>n"},

    {N_("Files")},
    {N_("Open a tour"), "<Control>o"},
    {N_("Paste a tour"), "<Control>v"},
    {N_("Save the tour"), "<Control>s"},
    {N_("Export a picture"), "<Control>e"},
    {N_("Copy as a grid"), "<Control>c"},
    {N_("Copy the picture"), "<Control><Shift>c"},

    {N_("Window")},
    {N_("Switch page"), "<Alt>1...3"},
    {N_("Show or hide the sidebar"), "F9"},
    {N_("Main Menu"), "F10"},
    {N_("Keyboard Shortcuts"), "<Control>question"},
    {N_("Quit"), "<Control>q"},
};

static GtkWidget *shortcut_row_new(const char *title, const char *keys)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);

    adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys,
                                                "valign", GTK_ALIGN_CENTER, NULL));
    return GTK_WIDGET(row);
}

static GtkWidget *shortcut_list_new(void)
{
    AdwPreferencesPage *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
    AdwPreferencesGroup *group = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (rows[i].keys) {
            adw_preferences_group_add(group, shortcut_row_new(_(rows[i].title), rows[i].keys));
        } else {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(rows[i].title), NULL);
            adw_preferences_page_add(page, group);
        }
    }
    return GTK_WIDGET(page);
}

/* Not an AdwPreferencesWindow, which never frees its rows in libadwaita 1.2. */
void kt_shortcuts_present(GtkWindow *parent)
{
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkEventController *keys = gtk_shortcut_controller_new();
    GtkWidget *window = g_object_new(
        ADW_TYPE_WINDOW, "title", _("Keyboard Shortcuts"), "transient-for", parent, "modal", TRUE,
        "destroy-with-parent", TRUE, "default-height", 576, "default-width",
        MIN(gtk_widget_get_width(GTK_WIDGET(parent)), 520), "content", content, NULL);

    gtk_box_append(content, adw_header_bar_new());
    gtk_box_append(content, shortcut_list_new());
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, keys);
    gtk_window_present(GTK_WINDOW(window));
}
