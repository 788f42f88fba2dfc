#include "app/design/design-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/base/action-state.h"
#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/design/page-rows.h"
#include "app/design/words-field.h"
#include "core/base/text.h"
#include "render/picture/plot.h"

enum {
    SWATCH_SIDE = 24
};

struct _KtDesignPanel {
    AdwBin parent;
    gboolean is_portrait;

    GtkLabel *shape_name;
    GtkBox *shapes;
    KtWordsField *words_field;
    GtkWidget *file;
    GtkLabel *file_name;
    GtkWidget *ink;
    GtkWidget *block;
    GtkWidget *magic;
    GtkBox *symmetries;
    GtkBox *weaves;
    GtkWidget *look;
    GtkBox *themes;
    GtkWidget *fill;
    GtkRange *line_width;
    GtkWidget *portrait;
    GtkWidget *toning;
    GtkRange *brightness;
    GtkRange *contrast;
    KtPageRows *page_rows;
    GtkToggleButton *page_toggle;
    GtkColorChooser *paper_colour;
    GtkColorChooser *line_colour;
    GtkLabel *plot;
    GtkWidget *texture_offer;
};

G_DEFINE_FINAL_TYPE(KtDesignPanel, kt_design_panel, ADW_TYPE_BIN)

static const KtChoice shared_board = {"board", N_("The shared board")};

static GtkWidget *add_toggle(GtkBox *box, const char *action, const char *target, const char *title,
                             GtkWidget *child)
{
    GtkWidget *toggle = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", child, "name", target, NULL);

    gtk_actionable_set_action_target(GTK_ACTIONABLE(toggle), "s", target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(toggle), action);
    gtk_accessible_update_property(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   -1);
    gtk_box_append(box, toggle);
    return toggle;
}

static void add_shape(KtDesignPanel *self, const KtChoice *shape)
{
    GtkWidget *icon =
        g_object_new(GTK_TYPE_IMAGE, "icon-name", kt_text_printf("kt-%s-symbolic", shape->name).str,
                     "pixel-size", 22, NULL);
    GtkWidget *toggle =
        add_toggle(self->shapes, "win.design-shape", shape->name, _(shape->title), icon);

    gtk_widget_set_tooltip_text(toggle, _(shape->title));
    gtk_widget_add_css_class(toggle, "flat");
    /* After the action, which shows the field. */
    if (shape == &kt_stencils[KT_STENCIL_TEXT])
        g_signal_connect_object(toggle, "clicked", G_CALLBACK(kt_words_field_begin_typing),
                                self->words_field, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static GtkWidget *small_label_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                        "max-width-chars", 1, NULL);
}

static void add_weave(KtDesignPanel *self, const KtChoice *weave)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *sample =
        gtk_image_new_from_resource(kt_text_printf(KT_RESOURCE("weaves/%s.png"), weave->name).str);

    gtk_image_set_pixel_size(GTK_IMAGE(sample), 68);
    gtk_box_append(GTK_BOX(box), sample);
    gtk_box_append(GTK_BOX(box), small_label_new(_(weave->title)));
    gtk_widget_add_css_class(
        add_toggle(self->weaves, "win.design-weave", weave->name, _(weave->title), box), "flat");
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer theme)
{
    KtPalette palette = kt_options_palette(&(KtPictureOptions){
        KT_STYLE_LINE_ART, .ink = (KtInk)((const KtChoice *)theme - kt_design_themes)});

    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_arc(cr, 0, 0, SWATCH_SIDE / 2.0 - 0.5, 0, 2 * G_PI);
    kt_colour_use(cr, palette.paper, 1);
    cairo_fill_preserve(cr);
    kt_colour_use(cr, 0x808080, 0.6);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    for (int corner = 0; corner < 4; corner++)
        cairo_line_to(cr, 4 * corner - 6, corner % 2 ? -5 : 5);
    kt_colour_use(cr, palette.ink, 1);
    cairo_set_line_width(cr, 1.8);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

static GtkWidget *swatch_new(const KtChoice *theme)
{
    if (theme == &kt_design_themes[KT_OWN_THEME])
        return gtk_image_new_from_icon_name("color-select-symbolic");

    GtkWidget *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE, "content-height",
                     SWATCH_SIDE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, (gpointer)theme, NULL);
    return swatch;
}

static void add_theme(KtDesignPanel *self, const KtChoice *theme)
{
    const char *title = _(theme->title);
    GtkWidget *toggle =
        add_toggle(self->themes, "win.design-theme", theme->name, title, swatch_new(theme));

    gtk_widget_set_tooltip_text(toggle, title);
    gtk_widget_add_css_class(toggle, "flat");
}

static void show_row_of(gpointer control, gboolean is_shown)
{
    gtk_widget_set_visible(gtk_widget_get_parent(control), is_shown);
}

void kt_design_panel_show(KtDesignPanel *self, const KtDesignChoices *choices, gboolean is_portrait)
{
    gboolean has_ink = kt_design_choices_have_ink(choices);
    g_autofree char *file_name = g_filename_display_basename(choices->path);

    gtk_label_set_text(
        self->shape_name,
        _(choices->uses_board ? shared_board.title : kt_stencils[choices->stencil].title));
    kt_words_field_show(self->words_field, choices);
    gtk_label_set_text(self->file_name, *choices->path ? file_name : _("Another Picture…"));
    gtk_widget_set_visible(GTK_WIDGET(self->words_field),
                           has_ink && choices->stencil == KT_STENCIL_TEXT);
    gtk_widget_set_visible(self->file, is_portrait || kt_design_choices_use_picture(choices));
    gtk_widget_set_visible(self->portrait, gtk_widget_get_visible(self->file));
    self->is_portrait = is_portrait;
    gtk_widget_set_visible(self->ink, has_ink && !is_portrait);
    gtk_widget_set_visible(self->block, choices->uses_board);
    gtk_widget_set_visible(self->magic, !is_portrait && !choices->uses_board &&
                                            choices->stencil == KT_STENCIL_RECTANGLE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->weaves),
                             !choices->magic && !kt_design_choices_are_textured(choices));
    gtk_widget_set_sensitive(self->look, !choices->magic);
}

static void on_colour_set(KtDesignPanel *self, GtkColorChooser *button)
{
    GdkRGBA colour;

    gtk_color_chooser_get_rgba(button, &colour);
    gtk_widget_activate_action(
        GTK_WIDGET(self),
        button == self->paper_colour ? "win.design-paper-colour" : "win.design-line-colour", "x",
        (gint64)(lroundf(colour.red * 255) << 16 | lroundf(colour.green * 255) << 8 |
                 lroundf(colour.blue * 255)));
}

static void show_colour(GtkColorChooser *button, gint64 colour)
{
    gtk_color_chooser_set_rgba(button, &(GdkRGBA){(float)(colour >> 16) / 255,
                                                  (float)(colour >> 8 & 0xff) / 255,
                                                  (float)(colour & 0xff) / 255, 1});
}

/* The page's rows come before the button that shows them, where Tab would not lead. */
static void on_page_rows_mapped(GtkWidget *rows)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(rows));

    if (focus && gtk_widget_is_ancestor(focus, gtk_widget_get_parent(rows)))
        gtk_widget_child_focus(rows, GTK_DIR_TAB_FORWARD);
}

void kt_design_panel_open_page_rows(KtDesignPanel *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->page_toggle));
    gtk_toggle_button_set_active(self->page_toggle, TRUE);
}

/* Puts a no-break space after each number, so that it stays with its unit. Takes @text. */
static char *bind_units(char *text)
{
    g_autofree char *taken = text;
    g_autoptr(GRegex) space = g_regex_new("(?<=[0-9]) ", 0, 0, NULL);

    return g_regex_replace_literal(space, taken, -1, 0, "\u00a0", 0, NULL);
}

static char *describe_plot(const KtDesignPanel *self, const KtFigure *figure,
                           const KtPictureOptions *picture)
{
    char *measures = kt_plot_describe(figure, picture);

    if (measures)
        measures = bind_units(measures);

    return kt_join_sentences(
        measures ? measures
                 : g_strdup(_("Choose a paper under Paper and Title to see the line’s length.")),
        g_strdup(self->is_portrait ? _("Line art has one width, and so no tones.") : NULL));
}

void kt_design_panel_show_page(KtDesignPanel *self, const KtDesignLook *look,
                               const KtFigure *figure, const KtPictureOptions *picture)
{
    gboolean is_line_art = look->theme == KT_INK_NONE;
    gboolean has_tones = self->is_portrait && !is_line_art;
    g_autofree char *plot = is_line_art && picture ? describe_plot(self, figure, picture) : NULL;

    kt_page_rows_show(self->page_rows, look);
    gtk_widget_set_sensitive(GTK_WIDGET(self->page_rows), gtk_widget_get_sensitive(self->look));
    show_colour(self->paper_colour, look->paper_colour);
    show_colour(self->line_colour, look->line_colour);
    show_row_of(self->paper_colour, look->theme == KT_OWN_THEME);
    show_row_of(self->line_width, !has_tones);
    show_row_of(self->fill, !has_tones);
    gtk_widget_set_visible(self->toning, has_tones);
    gtk_label_set_text(self->plot, plot ? plot : "");
    gtk_widget_set_visible(GTK_WIDGET(self->plot), plot != NULL);
    gtk_widget_set_visible(self->texture_offer, is_line_art && self->is_portrait);
}

static void kt_design_panel_class_init(KtDesignPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(KT_TYPE_WORDS_FIELD);
    gtk_widget_class_set_css_name(widget_class, "designpanel");
    g_type_ensure(KT_TYPE_PAGE_ROWS);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/design-panel.ui"));
    KT_BIND_CHILDREN(widget_class, KtDesignPanel, shape_name, shapes, words_field, file, file_name,
                     ink, block, magic, symmetries, weaves, look, themes, fill, line_width,
                     portrait, toning, brightness, contrast);
    KT_BIND_CHILDREN(widget_class, KtDesignPanel, page_rows, page_toggle, paper_colour, line_colour,
                     plot, texture_offer);
    gtk_widget_class_bind_template_callback(widget_class, on_colour_set);
    gtk_widget_class_bind_template_callback(widget_class, on_page_rows_mapped);
}

static void kt_design_panel_init(KtDesignPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_chooser_set_name(self->paper_colour, _("Paper"));
    kt_chooser_set_name(self->line_colour, _("Line"));
    for (const KtChoice *shape = kt_stencils; shape->name; shape++)
        add_shape(self, shape);
    add_shape(self, &shared_board);
    for (const KtChoice *symmetry = kt_design_symmetries; symmetry->name; symmetry++)
        gtk_widget_set_hexpand(add_toggle(self->symmetries, "win.design-symmetry", symmetry->name,
                                          _(symmetry->title), gtk_label_new(_(symmetry->title))),
                               TRUE);
    for (const KtChoice *weave = kt_weaves; weave->name; weave++)
        add_weave(self, weave);
    for (const KtChoice *theme = &kt_design_themes[KT_INK_NONE + 1]; theme->name; theme++)
        add_theme(self, theme);
    add_theme(self, &kt_design_themes[KT_INK_NONE]);
    kt_range_bind_action(self->line_width, "design-line-width");
    kt_range_bind_action(self->brightness, "design-brightness");
    kt_range_bind_action(self->contrast, "design-contrast");
    kt_widget_guard_values(self->look);
}
