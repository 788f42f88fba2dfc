#include "app/window/shortcuts.h"

#include <glib/gi18n.h>

#include "app/widgets/dialogs.h"
#include "state/workspace/work.h"

enum {
    MOST_KEYS = 9
};

/* A row without keys starts a group. Any one of a row's keys goes with its modifiers. They are
 * spelt as on a keyboard, where GtkShortcutLabel would say "Return" or "Left". */
static const struct {
    const char *title;
    const char *keys[MOST_KEYS];
    GdkModifierType modifiers;
    int n_keys; /* If only the first so many apply. */
} rows[] = {
    {N_("General")},
    {N_("Undo"), {"Z"}, GDK_CONTROL_MASK},
    {N_("Redo"), {"Z"}, GDK_CONTROL_MASK | GDK_SHIFT_MASK},
    {N_("Change the board"), {"B"}, GDK_CONTROL_MASK},
    {N_("Help"), {"F1"}},
    {N_("Keyboard Shortcuts"), {"?"}, GDK_CONTROL_MASK},

    {N_("Playback")},
    /* Translators: all texts in the context "key" are as printed on a keyboard. */
    {N_("Play or pause"), {NC_("key", "Space")}},
    {N_("Step back or forward"), {"←", "→"}},
    {N_("First or last move"), {NC_("key", "Home"), NC_("key", "End")}},
    {N_("Previous or next dead end"), {NC_("key", "Page Up"), NC_("key", "Page Down")}},
    {N_("Costliest mistake"), {"M"}, GDK_CONTROL_MASK},
    {N_("Go to a move or a square"), {"G"}, GDK_CONTROL_MASK},
    {N_("Another tour"), {"R"}, GDK_CONTROL_MASK},
    {N_("Run a stopped comparison again"), {"R"}, GDK_CONTROL_MASK},
    {N_("Stop"), {NC_("key", "Esc")}},

    {N_("Board")},
    {N_("Show the cursor, then move it with the arrows"), {"↑", "↓"}},
    {N_("Pick the cursor’s square"), {NC_("key", "Enter")}},
    {N_("Zoom in or out"), {"+", "−"}},
    {N_("Fit the board"), {"0"}},
    {N_("Pan, with any arrow"), {"→"}, GDK_SHIFT_MASK},
    {N_("Follow the knight"), {"F"}},

    {N_("Playing by Hand")},
    {N_("Take back a move"), {NC_("key", "Backspace")}},
    {N_("Make the move that you have typed"), {NC_("key", "Enter")}},
    {N_("Hint"), {"?"}},
    {N_("Start over"), {"N"}, GDK_CONTROL_MASK},

    {N_("Number Puzzles")},
    {N_("Type the number to write"), {"0–9"}},
    {N_("Write it, or take it back, at the cursor"), {NC_("key", "Enter")}},
    {N_("Erase your number at the cursor"), {NC_("key", "Backspace")}},
    {N_("Hint"), {"?"}},
    {N_("Start over"), {"N"}, GDK_CONTROL_MASK},

    {N_("Files")},
    {N_("Open a tour"), {"O"}, GDK_CONTROL_MASK},
    {N_("Paste a tour"), {"V"}, GDK_CONTROL_MASK},
    {N_("Save"), {"S"}, GDK_CONTROL_MASK},
    {N_("Save As"), {"S"}, GDK_CONTROL_MASK | GDK_SHIFT_MASK},
    {N_("Export a picture"), {"E"}, GDK_CONTROL_MASK},
    {N_("Print"), {"P"}, GDK_CONTROL_MASK},
    {N_("Copy as a grid"), {"C"}, GDK_CONTROL_MASK},
    {N_("Copy the picture"), {"C"}, GDK_CONTROL_MASK | GDK_SHIFT_MASK},

    {N_("Presenting")},
    {N_("Start or stop presenting"), {"F11"}},
    {N_("Step back or forward"), {NC_("key", "Page Up"), NC_("key", "Page Down")}},
    {N_("Play or pause, or give a hint"), {"F5"}},
    {N_("Blank the screen"), {"B", "."}},
    {N_("Previous or next step of the lesson"), {"←", "→"}, GDK_ALT_MASK},
    {N_("Add what is on show to my lesson"), {"L"}, GDK_CONTROL_MASK},
    {N_("Show my lesson"), {"L"}, GDK_CONTROL_MASK | GDK_SHIFT_MASK},
    {N_("Present the lesson"), {"F5"}},
    {N_("Edit the step’s title and note"), {"F2"}},
    {N_("Move the step earlier or later"),
     {NC_("key", "Page Up"), NC_("key", "Page Down")},
     GDK_CONTROL_MASK | GDK_SHIFT_MASK},

    {N_("Window")},
    {N_("Switch page"), {"1", "2", "3", "4", "5", "6", "7", "8", "9"}, GDK_ALT_MASK, KT_N_PAGES},
    {N_("Show or hide the sidebar"), {"F9"}},
    {N_("Main Menu"), {"F10"}},
    {N_("Close a dialog, or else the window"), {"W"}, GDK_CONTROL_MASK},
    {N_("Quit"), {"Q"}, GDK_CONTROL_MASK},
};

static const struct {
    GdkModifierType mask;
    const char *key;
} modifier_keys[] = {
    {GDK_CONTROL_MASK, NC_("key", "Ctrl")},
    {GDK_SHIFT_MASK, NC_("key", "Shift")},
    {GDK_ALT_MASK, NC_("key", "Alt")},
};

static void append_label(GtkBox *box, const char *text, const char *style)
{
    GtkWidget *label = gtk_label_new(text);

    gtk_widget_add_css_class(label, style);
    gtk_box_append(box, label);
}

static GtkWidget *keycaps_new(const char *const *keys, int n_keys, GdkModifierType modifiers)
{
    GtkBox *caps = g_object_new(GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_set_direction(GTK_WIDGET(caps), GTK_TEXT_DIR_LTR);
    for (gsize i = 0; i < G_N_ELEMENTS(modifier_keys); i++) {
        if (modifiers & modifier_keys[i].mask) {
            append_label(caps, g_dpgettext2(NULL, "key", modifier_keys[i].key), "printed-key");
            append_label(caps, "+", "dim-label");
        }
    }
    for (int i = 0; i < (n_keys ? n_keys : MOST_KEYS) && keys[i]; i++)
        append_label(caps, g_dpgettext2(NULL, "key", keys[i]), "printed-key");
    return GTK_WIDGET(caps);
}

void kt_shortcuts_present(GtkWindow *parent)
{
    AdwPreferencesPage *page = kt_page_dialog_present(parent, _("Keyboard Shortcuts"));
    AdwPreferencesGroup *group = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (rows[i].keys[0]) {
            AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(rows[i].title), NULL);

            adw_action_row_add_suffix(row,
                                      keycaps_new(rows[i].keys, rows[i].n_keys, rows[i].modifiers));
            adw_preferences_group_add(group, GTK_WIDGET(row));
        } else {
            group = kt_page_dialog_add_group(page, _(rows[i].title));
        }
    }
}
