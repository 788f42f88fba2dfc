#include "app/files/export-rows.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/files/export-choices.h"

/* With choices it is a list, with a step a number, and otherwise a switch. */
typedef struct {
    KtRowGroup group;
    const char *key;
    const char *title;
    guint needs; /* Of KtExportFacts. */
    const KtChoice *choices;
    guint traits;
    struct {
        double least; /* Where that is 0, it may stand for "Auto". */
        double most;
        double step;
        gboolean has_auto;
    } range;
} Row;

static const Row table[] = {
    {KT_ROWS_OF_FILE, "export-so-far", N_("Only up to the move shown"), KT_IS_PART_PLAYED},
    {KT_ROWS_OF_FILE, "export-format", N_("Format"), 0, kt_formats, KT_FORMAT_IS_PICTURE},
    {KT_ROWS_OF_FILE, "export-slide", N_("Slide (16:9)"), KT_MAY_BE_SLIDE},
    {KT_ROWS_OF_FILE, "export-slide-width", N_("Width (pixels)"), KT_IS_SLIDE,
     .range = {640, KT_MAX_PICTURE_SIDE, 640}},
    {KT_ROWS_OF_FILE, "export-animate", N_("Animate"), KT_MAY_ANIMATE},
    {KT_ROWS_OF_FILE, "export-seconds", N_("Length (seconds)"), KT_IS_ANIMATED,
     .range = {0, KT_LONGEST_ANIMATION, 1, TRUE}},
    {KT_ROWS_OF_FILE, "export-paper", N_("Paper"), KT_TAKES_PAPER | KT_TAKES_PAGE, kt_papers},
    {KT_ROWS_OF_FILE, "export-size", N_("Longer side (pixels)"), KT_IS_IN_PIXELS,
     .range = {KT_MIN_PICTURE_SIDE, KT_MAX_PICTURE_SIDE, 256}},
    {KT_ROWS_OF_FILE, "export-margin", N_("Margin (mm)"), KT_IS_ON_PAPER | KT_TAKES_PAGE,
     .range = {0, 200, 5}},
    {KT_ROWS_OF_FILE, "export-in-view", N_("Only the part in view"), KT_IS_PART_IN_VIEW},

    {KT_ROWS_OF_WORDS, "export-words", N_("Title and caption"), KT_TAKES_WORDS},

    {KT_ROWS_OF_LINE, "export-theme", N_("Theme (line only)"), KT_TAKES_THEME, kt_inks},
    {KT_ROWS_OF_LINE, "export-style", N_("Style"), KT_TAKES_STYLE, kt_styles},
    {KT_ROWS_OF_LINE, "export-corners", N_("Corners"), KT_TAKES_LINE, kt_corners},
    {KT_ROWS_OF_LINE, "export-fill", N_("Fill the closed tour"), KT_TAKES_FILL},
    /* xgettext:no-c-format */
    {KT_ROWS_OF_LINE, "export-line-width", N_("Line width (% of a square)"),
     KT_TAKES_LINE | KT_IS_IN_PIXELS, .range = {0, 100, 1, TRUE}},
    {KT_ROWS_OF_LINE, "export-line-millimetres", N_("Line width (mm)"),
     KT_TAKES_LINE | KT_IS_ON_PAPER, .range = {0, 20, 0.1, TRUE}},

    {KT_ROWS_OF_PARTS, "export-board", N_("Board"), KT_TAKES_BOARD},
    {KT_ROWS_OF_PARTS, "export-trail", N_("Trail"), KT_TAKES_BOARD | KT_HAS_PATH},
    {KT_ROWS_OF_PARTS, "export-numbers", N_("Move numbers"), KT_TAKES_BOARD | KT_HAS_PATH},
    /* Translators: the letters and numbers beside the board. */
    {KT_ROWS_OF_PARTS, "export-labels", N_("Labels"), KT_TAKES_BOARD},
    /* Translators: the chess piece. */
    {KT_ROWS_OF_PARTS, "export-knight", N_("Knight"), KT_TAKES_BOARD | KT_HAS_PATH},
    {KT_ROWS_OF_PARTS, "export-transparent", N_("Transparent background"), KT_TAKES_PAPER},
};

static gboolean spell_auto(GtkSpinButton *spin)
{
    gboolean is_auto = gtk_spin_button_get_value(spin) == 0;

    if (is_auto)
        gtk_editable_set_text(GTK_EDITABLE(spin), _("Auto"));
    return is_auto;
}

static int read_auto(GtkSpinButton *spin, double *value)
{
    *value = g_strtod(gtk_editable_get_text(GTK_EDITABLE(spin)), NULL);
    return TRUE;
}

static GtkWidget *number_new(const Row *row, GSettings *settings)
{
    GtkWidget *spin =
        gtk_spin_button_new_with_range(row->range.least, row->range.most, row->range.step);

    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 5);
    /* Pens come in steps of 0.05 mm. */
    if (row->range.step < 1)
        gtk_spin_button_set_digits(GTK_SPIN_BUTTON(spin), 2);
    if (row->range.has_auto) {
        gtk_spin_button_set_numeric(GTK_SPIN_BUTTON(spin), FALSE);
        g_signal_connect(spin, "output", G_CALLBACK(spell_auto), NULL);
        g_signal_connect(spin, "input", G_CALLBACK(read_auto), NULL);
    }
    g_settings_bind(settings, row->key, spin, "value", G_SETTINGS_BIND_DEFAULT);
    if (row->range.has_auto)
        spell_auto(GTK_SPIN_BUTTON(spin));
    return spin;
}

static GtkWidget *row_new(const Row *row, GSettings *settings)
{
    if (row->choices) {
        AdwComboRow *list = g_object_new(ADW_TYPE_COMBO_ROW, "title", _(row->title), "name",
                                         row->key, "receives-default", TRUE, NULL);

        kt_settings_bind_choice(settings, row->key, list, row->choices, row->traits);
        return GTK_WIDGET(list);
    }

    GtkWidget *control = row->range.step > 0 ? number_new(row, settings) : gtk_switch_new();
    AdwActionRow *holder = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(row->title), "focusable",
                                        FALSE, "activatable-widget", control, NULL);

    if (GTK_IS_SWITCH(control))
        g_settings_bind(settings, row->key, control, "active", G_SETTINGS_BIND_DEFAULT);
    gtk_widget_set_name(control, row->key);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(row->title), -1);
    adw_action_row_add_suffix(holder, control);
    return GTK_WIDGET(holder);
}

GPtrArray *kt_export_rows_add(AdwPreferencesGroup *const groups[KT_N_ROW_GROUPS],
                              GSettings *settings)
{
    GPtrArray *rows = g_ptr_array_new();

    for (gsize i = 0; i < G_N_ELEMENTS(table); i++) {
        g_ptr_array_add(rows, row_new(&table[i], settings));
        adw_preferences_group_add(groups[table[i].group], rows->pdata[i]);
    }
    return rows;
}

void kt_export_rows_offer(const GPtrArray *rows, guint facts)
{
    /* The dialog adds the fields for the words, which a slide has without a switch. */
    gboolean is_used[KT_N_ROW_GROUPS] = {[KT_ROWS_OF_WORDS] = (facts & KT_HAS_WORDS) != 0};

    for (guint i = 0; i < rows->len; i++) {
        gboolean applies = (facts & table[i].needs) == table[i].needs;

        gtk_widget_set_visible(rows->pdata[i], applies);
        is_used[table[i].group] |= applies;
    }
    for (guint i = 0; i < rows->len; i++)
        gtk_widget_set_visible(gtk_widget_get_ancestor(rows->pdata[i], ADW_TYPE_PREFERENCES_GROUP),
                               is_used[table[i].group]);
}
