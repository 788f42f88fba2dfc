#include "app/design/words-field.h"
#include "app/base/widgets.h"

#include <glib/gi18n.h>

enum {
    PADDING = 8,
    TALLEST = 120 /* More lines than fit in this scroll. */
};

struct _KtWordsField {
    GtkBox parent;
    /* Both interned, and NULL while the program, and not the user, is changing them. */
    const char *shown_text;
    const char *shown_font;

    GtkWidget *view;
    GtkTextBuffer *buffer;
    GtkDropDown *font;
    GtkStringList *families; /* After a first row for the usual font. */
};

G_DEFINE_FINAL_TYPE(KtWordsField, kt_words_field, GTK_TYPE_BOX)

static void on_text_changed(KtWordsField *self)
{
    g_autofree char *text = NULL;

    g_object_get(self->buffer, "text", &text, NULL);
    if (self->shown_text && strcmp(text, self->shown_text) != 0) {
        self->shown_text = g_intern_string(text);
        gtk_widget_activate_action(GTK_WIDGET(self), "win.design-text", "s", text);
    }
}

static void on_font_set(KtWordsField *self)
{
    guint row = gtk_drop_down_get_selected(self->font);
    const char *name = row == 0 ? "" : gtk_string_list_get_string(self->families, row);

    if (self->shown_font && name) {
        self->shown_font = g_intern_string(name);
        gtk_widget_activate_action(GTK_WIDGET(self), "win.design-font", "s", name);
    }
}

/* Adds a row for a font that is not listed, such as one of a document from another computer. */
static guint find_row(GtkStringList *families, const char *font)
{
    guint row = *font ? 1 : 0;
    guint count = g_list_model_get_n_items(G_LIST_MODEL(families));

    while (row > 0 && row < count && strcmp(gtk_string_list_get_string(families, row), font) != 0)
        row++;
    if (row == count)
        gtk_string_list_append(families, font);
    return row;
}

static int compare_families(const void *a, const void *b)
{
    return g_utf8_collate(pango_font_family_get_name(*(PangoFontFamily *const *)a),
                          pango_font_family_get_name(*(PangoFontFamily *const *)b));
}

/* GTK's own font chooser can come up empty, and has no way back to the usual font. Transfer full.
 */
static GtkStringList *list_families(GtkWidget *widget)
{
    GtkStringList *names = gtk_string_list_new((const char *[]){_("Usual font"), NULL});
    g_autofree PangoFontFamily **families = NULL;
    int count;

    pango_context_list_families(gtk_widget_get_pango_context(widget), &families, &count);
    qsort(families, count, sizeof(PangoFontFamily *), compare_families);
    for (int i = 0; i < count; i++)
        gtk_string_list_append(names, pango_font_family_get_name(families[i]));
    return names;
}

void kt_words_field_show(KtWordsField *self, const KtDesignChoices *choices)
{
    if (choices->text != self->shown_text) {
        self->shown_text = NULL;
        gtk_text_buffer_set_text(self->buffer, choices->text, -1);
        self->shown_text = choices->text;
    }
    if (choices->font != self->shown_font) {
        self->shown_font = NULL;
        gtk_drop_down_set_selected(self->font, find_row(self->families, choices->font));
        self->shown_font = choices->font;
    }
}

void kt_words_field_begin_typing(KtWordsField *self)
{
    if (gtk_widget_get_mapped(self->view) && gtk_widget_grab_focus(self->view))
        g_signal_emit_by_name(self->view, "select-all", TRUE);
}

static void kt_words_field_class_init(KtWordsFieldClass *class)
{
}

static void kt_words_field_init(KtWordsField *self)
{
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "name", "words", "accepts-tab", FALSE, "wrap-mode",
                     GTK_WRAP_WORD_CHAR, "left-margin", PADDING, "right-margin", PADDING,
                     "top-margin", PADDING, "bottom-margin", PADDING, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", TALLEST, NULL);
    GtkStringList *families = list_families(GTK_WIDGET(self));
    GtkWidget *font =
        gtk_drop_down_new(G_LIST_MODEL(families),
                          gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));

    self->view = view;
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    self->font = GTK_DROP_DOWN(font);
    self->families = families;
    gtk_drop_down_set_enable_search(self->font, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Words to draw"), -1);
    gtk_widget_set_tooltip_text(font, _("The font of the words"));
    kt_chooser_set_name(self->font, _("The font of the words"));
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_FRAME, "child", scroller, NULL));
    gtk_box_append(GTK_BOX(self), font);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_text_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(font, "notify::selected", G_CALLBACK(on_font_set), self,
                            G_CONNECT_SWAPPED);
}
