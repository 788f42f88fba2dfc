#include "app/design/page-rows.h"

#include <glib/gi18n.h>

#include "app/base/widgets.h"
#include "core/base/text.h"

/* Each control is named after its action. */
struct _KtPageRows {
    GtkGrid parent;
    int n_rows;
    gboolean is_showing; /* So a control's signal is no choice of the user's. */

    GtkDropDown *paper;
    GtkDropDown *orientation;
    GtkSpinButton *width;
    GtkSpinButton *height;
    GtkSpinButton *margin;
    GtkEditable *title;
    GtkWidget *caption;
    GtkTextBuffer *caption_text;
    GtkWidget *statistics;
    GtkWidget *no_words;
    GtkSwitch *plotter;
    KtInk coloured_theme; /* To go back to from line art. */
};

G_DEFINE_FINAL_TYPE(KtPageRows, kt_page_rows, GTK_TYPE_GRID)

/* Takes the floating @value. */
static void ask_for(gpointer control, GVariant *value)
{
    KtPageRows *self = KT_PAGE_ROWS(gtk_widget_get_parent(control));
    g_autoptr(GVariant) wanted = g_variant_ref_sink(value);

    if (self && !self->is_showing)
        gtk_widget_activate_action_variant(
            control, kt_text_printf("win.%s", gtk_widget_get_name(control)).str, wanted);
}

static void on_selected(GtkDropDown *list, GParamSpec *property, const KtChoice *choices)
{
    if (gtk_drop_down_get_selected(list) != GTK_INVALID_LIST_POSITION)
        ask_for(list, g_variant_new_string(choices[gtk_drop_down_get_selected(list)].name));
}

static void on_value_changed(GtkSpinButton *spin)
{
    ask_for(spin, g_variant_new_double(gtk_spin_button_get_value(spin)));
}

static void on_text_changed(GtkEditable *entry)
{
    ask_for(entry, g_variant_new_string(gtk_editable_get_text(entry)));
}

static void on_plotter_switched(KtPageRows *self)
{
    KtInk theme = gtk_switch_get_active(self->plotter) ? KT_INK_NONE : self->coloured_theme;

    ask_for(self->plotter, g_variant_new_string(kt_design_themes[theme].name));
}

static gpointer add_row(KtPageRows *self, const char *action, const char *title, GtkWidget *control)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                    "mnemonic-widget", control, NULL);

    gtk_widget_set_name(control, action);
    gtk_widget_set_hexpand(control, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   -1);
    g_object_bind_property(control, "visible", label, "visible", G_BINDING_DEFAULT);
    gtk_grid_attach(GTK_GRID(self), label, 0, self->n_rows, 1, 1);
    gtk_grid_attach(GTK_GRID(self), control, 1, self->n_rows++, 1, 1);
    return control;
}

static GtkWidget *list_new(const KtChoice *choices)
{
    GtkStringList *titles = gtk_string_list_new(NULL);

    for (const KtChoice *choice = choices; choice->name; choice++)
        gtk_string_list_append(titles, _(choice->title));

    GtkWidget *list = gtk_drop_down_new(G_LIST_MODEL(titles), NULL);
    g_signal_connect(list, "notify::selected", G_CALLBACK(on_selected), (gpointer)choices);
    return list;
}

static GtkWidget *millimetres_new(double least, double most)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(least, most, 5);

    gtk_spin_button_set_digits(GTK_SPIN_BUTTON(spin), 1);
    g_signal_connect(spin, "value-changed", G_CALLBACK(on_value_changed), NULL);
    return spin;
}

static GtkWidget *entry_new(int most_characters)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "max-length", most_characters, "width-chars", 8, NULL);

    g_signal_connect(entry, "changed", G_CALLBACK(on_text_changed), NULL);
    return entry;
}

static void on_caption_changed(KtPageRows *self)
{
    g_autofree char *text = NULL;

    g_object_get(self->caption_text, "text", &text, NULL);
    ask_for(self->caption, g_variant_new_string(text));
}

/* Keeps the caption to one paragraph within the limit, as an entry would. */
static void on_caption_inserted(GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int bytes)
{
    glong room = KT_MAX_CAPTION_CHARACTERS - gtk_text_buffer_get_char_count(buffer);
    glong length = g_utf8_strlen(text, bytes);

    if (length <= room && !memchr(text, '\n', bytes))
        return;

    g_autofree char *fitting = g_utf8_substring(text, 0, MIN(length, room));

    g_signal_stop_emission_by_name(buffer, "insert-text");
    gtk_text_buffer_insert(buffer, at, g_strdelimit(fitting, "\n", ' '), -1);
}

/* A caption is a sentence, of which an entry would show a few words. */
static GtkWidget *caption_new(KtPageRows *self)
{
    const int padding = 8;
    const int tallest = 120;
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "name", "caption-view", "accepts-tab", FALSE, "wrap-mode",
                     GTK_WRAP_WORD_CHAR, "left-margin", padding, "right-margin", padding,
                     "top-margin", padding, "bottom-margin", padding, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", tallest, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Caption"), -1);
    self->caption_text = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    g_signal_connect(self->caption_text, "insert-text", G_CALLBACK(on_caption_inserted), NULL);
    g_signal_connect_object(self->caption_text, "changed", G_CALLBACK(on_caption_changed), self,
                            G_CONNECT_SWAPPED);
    return g_object_new(GTK_TYPE_FRAME, "child", scroller, NULL);
}

static void show_caption(KtPageRows *self, const char *caption, gboolean applies)
{
    g_autofree char *shown = NULL;

    g_object_get(self->caption_text, "text", &shown, NULL);
    if (strcmp(shown, caption ? caption : "") != 0)
        gtk_text_buffer_set_text(self->caption_text, caption ? caption : "", -1);
    gtk_widget_set_visible(self->caption, applies);
}

/* Setting what is already there would wipe out what is being typed. */
static void show_number(GtkSpinButton *spin, double value, gboolean applies)
{
    if (gtk_spin_button_get_value(spin) != value)
        gtk_spin_button_set_value(spin, value);
    gtk_widget_set_visible(GTK_WIDGET(spin), applies);
}

static void show_text(GtkEditable *entry, const char *text, gboolean applies)
{
    if (strcmp(gtk_editable_get_text(entry), text ? text : "") != 0)
        gtk_editable_set_text(entry, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(entry), applies);
}

void kt_page_rows_show(KtPageRows *self, const KtDesignLook *look)
{
    gboolean is_on_paper = look->paper != KT_PAPER_NONE;
    gboolean is_measured = look->paper == KT_OWN_PAPER;
    gboolean takes_words = look->theme != KT_INK_NONE;
    double widest_margin = kt_design_look_widest_margin(look);

    self->is_showing = TRUE;
    if (look->theme != KT_INK_NONE)
        self->coloured_theme = look->theme;
    gtk_switch_set_active(self->plotter, look->theme == KT_INK_NONE);
    gtk_drop_down_set_selected(self->paper, look->paper);
    gtk_drop_down_set_selected(self->orientation, look->orientation);
    gtk_widget_set_visible(GTK_WIDGET(self->orientation), is_on_paper && !is_measured);
    show_number(self->width, look->own_paper.x, is_measured);
    show_number(self->height, look->own_paper.y, is_measured);
    gtk_adjustment_set_upper(gtk_spin_button_get_adjustment(self->margin), widest_margin);
    show_number(self->margin, MIN(look->margin, widest_margin), is_on_paper);
    show_text(self->title, look->title, takes_words);
    show_caption(self, look->caption, takes_words);
    gtk_widget_set_visible(self->statistics, takes_words);
    gtk_widget_set_visible(self->no_words, !takes_words);
    self->is_showing = FALSE;
}

static void kt_page_rows_class_init(KtPageRowsClass *class)
{
}

static void kt_page_rows_init(KtPageRows *self)
{
    GtkGrid *grid = GTK_GRID(self);

    gtk_grid_set_row_spacing(grid, 6);
    gtk_grid_set_column_spacing(grid, 12);
    self->paper = add_row(self, "design-paper", _("Paper"), list_new(kt_design_papers));
    self->orientation =
        add_row(self, "design-orientation", _("Orientation"), list_new(kt_design_orientations));
    self->width = add_row(self, "design-paper-width", _("Width (mm)"),
                          millimetres_new(KT_SHORTEST_PAPER_SIDE, KT_LONGEST_PAPER_SIDE));
    self->height = add_row(self, "design-paper-height", _("Height (mm)"),
                           millimetres_new(KT_SHORTEST_PAPER_SIDE, KT_LONGEST_PAPER_SIDE));
    self->margin =
        add_row(self, "design-margin", _("Margin (mm)"), millimetres_new(0, KT_WIDEST_MARGIN));
    self->coloured_theme = KT_DEFAULT_DESIGN_LOOK.theme;
    self->plotter = add_row(self, "design-theme", _("Pen plotter"),
                            g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, NULL));
    g_signal_connect_object(self->plotter, "notify::active", G_CALLBACK(on_plotter_switched), self,
                            G_CONNECT_SWAPPED);
    self->title = add_row(self, "design-title", _("Title"), entry_new(KT_MAX_TITLE_CHARACTERS));
    self->caption = add_row(self, "design-caption", _("Caption"), caption_new(self));
    self->statistics = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Statistics"), "action-name",
                                    "win.design-statistics", NULL);
    self->no_words = g_object_new(GTK_TYPE_LABEL, "label",
                                  _("Line art has no title, since a plotter would trace it too."),
                                  "wrap", TRUE, "max-width-chars", 1, "xalign", 0.0, NULL);
    gtk_grid_attach(grid, self->statistics, 1, self->n_rows++, 1, 1);
    gtk_grid_attach(grid, self->no_words, 0, self->n_rows++, 2, 1);
    kt_widget_guard_values(GTK_WIDGET(self));
}
