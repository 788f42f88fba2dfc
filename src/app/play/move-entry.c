#include "app/play/move-entry.h"

#include "app/base/widgets.h"

#define FOCUS_LENDER "kt-focus-lender"

char *kt_move_entry_take(GtkEntry *entry)
{
    char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
    GtkWidget *lender = g_object_steal_data(G_OBJECT(entry), FOCUS_LENDER);

    gtk_editable_set_text(GTK_EDITABLE(entry), "");
    if (lender)
        gtk_widget_grab_focus(lender);
    return text;
}

static gboolean on_board_key(GtkEntry *entry, guint key, guint code, GdkModifierType modifiers,
                             GtkEventController *keys)
{
    gunichar typed = gdk_keyval_to_unicode(key);
    int position = -1;

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
        !gtk_widget_get_mapped(GTK_WIDGET(entry)) || typed > G_MAXINT8 ||
        !(g_ascii_isalnum(typed) || typed == '(' || typed == '#'))
        return FALSE;
    g_object_set_data(G_OBJECT(entry), FOCUS_LENDER, gtk_event_controller_get_widget(keys));
    gtk_entry_grab_focus_without_selecting(entry);
    gtk_editable_delete_selection(GTK_EDITABLE(entry));
    gtk_editable_insert_text(GTK_EDITABLE(entry), (char[]){(char)typed, '\0'}, -1, &position);
    gtk_editable_set_position(GTK_EDITABLE(entry), -1);
    return TRUE;
}

/* The window's action that a key stands for, though the entry would use it; or NULL. */
static const char *action_of(GtkEntry *entry, guint key, GdkModifierType modifiers)
{
    if (!(modifiers & GDK_CONTROL_MASK))
        return key == GDK_KEY_question ? "win.hint" : NULL;
    if (gtk_entry_get_text_length(entry) > 0)
        return NULL;
    if (key == GDK_KEY_z)
        return modifiers & GDK_SHIFT_MASK ? "win.redo" : "win.undo";
    return key == GDK_KEY_y ? "win.redo" : NULL;
}

static gboolean on_entry_key(GtkEntry *entry, guint key, guint code, GdkModifierType modifiers)
{
    const char *action = action_of(entry, gdk_keyval_to_lower(key), modifiers);

    if (action)
        gtk_widget_activate_action(GTK_WIDGET(entry), action, NULL);
    else if (key == GDK_KEY_Escape)
        g_free(kt_move_entry_take(entry));
    return action != NULL;
}

void kt_move_entry_attach(GtkEntry *entry, GtkWidget *board)
{
    GtkEventController *board_keys = gtk_event_controller_key_new();
    GtkEventController *entry_keys = gtk_event_controller_key_new();

    g_signal_connect_object(board_keys, "key-pressed", G_CALLBACK(on_board_key), entry,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(board, board_keys);
    gtk_event_controller_set_propagation_phase(entry_keys, GTK_PHASE_CAPTURE);
    kt_widget_listen(entry, entry_keys, "key-pressed", G_CALLBACK(on_entry_key));
}
