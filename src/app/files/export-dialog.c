#include "app/files/export-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/base/settings.h"
#include "app/base/widgets.h"
#include "app/board/board-layer.h"
#include "config.h"
#include "core/base/text.h"

enum {
    PREVIEW_SIDE = 900,
    FINEST_PREVIEW = 2048,
    CHECK_SIDE = 16,
    WIDE_PARENT = 760
};

struct _KtExportDialog {
    AdwWindow parent;
    KtExportSubject subject;
    KtJob *job;

    GtkOrientable *halves;
    GtkWidget *options;
    GtkWidget *export_button;
    GtkPicture *preview;
    GtkLabel *summary;
    AdwComboRow *format;
    AdwComboRow *style;
    AdwComboRow *paper;
    GtkWidget *size_row;
    GtkWidget *margin_row;
    GtkWidget *extent_group;
    GtkWidget *so_far_row;
    GtkSwitch *so_far;
    GtkWidget *in_view_row;
    GtkSwitch *in_view;
};

G_DEFINE_FINAL_TYPE(KtExportDialog, kt_export_dialog, ADW_TYPE_WINDOW)

/* Widgets of the template, and the settings that they stand for. */
static const struct {
    const char *widget;
    const char *property;
    const char *key;
    gboolean not_for_maps;
    gboolean not_for_line_art;
} bindings[] = {
    {"size", "value", "export-size"},
    {"margin", "value", "export-margin"},
    {"line_width", "value", "export-line-width", .not_for_maps = TRUE},
    {"board", "active", "export-board", .not_for_line_art = TRUE},
    {"numbers", "active", "export-numbers", .not_for_maps = TRUE, .not_for_line_art = TRUE},
    {"labels", "active", "export-labels", .not_for_line_art = TRUE},
    {"knight", "active", "export-knight", .not_for_maps = TRUE, .not_for_line_art = TRUE},
    {"transparent", "active", "export-transparent"},
};

static GtkWidget *bound_widget(KtExportDialog *self, gsize binding)
{
    return GTK_WIDGET(gtk_widget_get_template_child(GTK_WIDGET(self), KT_TYPE_EXPORT_DIALOG,
                                                    bindings[binding].widget));
}

KtExport kt_export_from_settings(const KtFigure *figure)
{
    GSettings *settings = kt_settings();
    KtExport export = {kt_settings_choice("export-format", kt_formats), *figure};
    KtLook *look = &export.figure.scene.look;

    export.picture = (KtPictureOptions){
        .style = kt_settings_choice("export-style", kt_styles),
        .size = g_settings_get_int(settings, "export-size"),
        .paper = kt_settings_choice("export-paper", kt_papers),
        .margin = g_settings_get_double(settings, "export-margin"),
        .transparent = g_settings_get_boolean(settings, "export-transparent"),
    };
    look->board = g_settings_get_boolean(settings, "export-board");
    look->numbers = g_settings_get_boolean(settings, "export-numbers");
    look->knight = g_settings_get_boolean(settings, "export-knight");
    look->line_width = g_settings_get_double(settings, "export-line-width");
    if (!g_settings_get_boolean(settings, "export-labels"))
        look->labels = KT_LABELS_NONE;
    else if (look->labels == KT_LABELS_NONE)
        look->labels = KT_LABELS_NAMES;
    return export;
}

static KtExport current_export(KtExportDialog *self)
{
    KtExport export = kt_export_from_settings(&self->subject.figure);

    if (gtk_switch_get_active(self->so_far))
        export.figure.scene.shown = self->subject.shown;
    if (gtk_switch_get_active(self->in_view))
        export.figure.region = self->subject.in_view;
    return export;
}

static void export_free(gpointer export)
{
    kt_figure_clear(&((KtExport *)export)->figure);
    g_free(export);
}

static void paint_see_through(cairo_t *cr, int width, int height)
{
    kt_colour_use(cr, 0xffffff, 1);
    cairo_paint(cr);
    for (int y = 0; y < height; y += CHECK_SIDE)
        for (int x = y % (2 * CHECK_SIDE); x < width; x += 2 * CHECK_SIDE)
            cairo_rectangle(cr, x, y, CHECK_SIDE, CHECK_SIDE);
    kt_colour_use(cr, 0xdddddd, 1);
    cairo_fill(cr);
}

static gpointer draw_preview(KtJob *job, gpointer input, GError **error)
{
    const KtExport *export = input;
    KtSheet sheet = kt_picture_sheet(&export->figure, &export->picture);
    double longer = MAX(sheet.width, sheet.height);
    int width = (int)ceil(sheet.width * PREVIEW_SIDE / longer);
    int height = (int)ceil(sheet.height * PREVIEW_SIDE / longer);
    gboolean as_vector = kt_format_has(export->format, KT_FORMAT_IS_VECTOR) &&
                         export->picture.style != KT_STYLE_LINE_ART;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);
    KtMonitor monitor = kt_job_quiet_monitor(job);

    paint_see_through(cr, width, height);
    cairo_scale(cr, PREVIEW_SIDE / longer, PREVIEW_SIDE / longer);
    kt_picture_draw(&export->figure, &export->picture, cr,
                    as_vector ? 0 : fmin(1, FINEST_PREVIEW / longer), &monitor);
    cairo_destroy(cr);
    return kt_texture_from_surface(surface);
}

static void on_preview_drawn(gpointer result, const GError *error, gpointer owner)
{
    g_autoptr(GdkTexture) texture = result;

    gtk_picture_set_paintable(KT_EXPORT_DIALOG(owner)->preview, GDK_PAINTABLE(texture));
}

static KtText describe_size(const KtExport *export)
{
    KtSheet sheet = kt_picture_sheet(&export->figure, &export->picture);

    if (sheet.millimetres.x > 0 && kt_format_has(export->format, KT_FORMAT_IS_VECTOR))
        return kt_text_printf(_("%.0f × %.0f mm"), sheet.millimetres.x, sheet.millimetres.y);
    return kt_text_printf(_("%d × %d pixels"), sheet.width, sheet.height);
}

static void offer_what_applies(KtExportDialog *self, const KtExport *export)
{
    gtk_widget_set_visible(self->size_row, export->picture.paper == KT_PAPER_NONE);
    gtk_widget_set_visible(self->margin_row, export->picture.paper != KT_PAPER_NONE);
    for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++) {
        GtkWidget *row = gtk_widget_get_ancestor(bound_widget(self, i), ADW_TYPE_ACTION_ROW);

        if (bindings[i].not_for_maps)
            gtk_widget_set_visible(row, !export->figure.scene.map);
        if (bindings[i].not_for_line_art)
            gtk_widget_set_sensitive(row, export->picture.style != KT_STYLE_LINE_ART);
    }
}

static void update(KtExportDialog *self)
{
    static const KtJobClass preview_job = {.work = draw_preview,
                                           .on_done = on_preview_drawn,
                                           .free_input = export_free,
                                           .free_result = g_object_unref};
    KtExport export = current_export(self);
    g_autoptr(GError) error = NULL;
    gboolean possible = kt_export_check(&export, &error);

    offer_what_applies(self, &export);
    gtk_widget_set_sensitive(self->export_button, possible);
    gtk_label_set_text(self->summary, possible ? describe_size(&export).str : error->message);
    gtk_widget_set_css_classes(GTK_WIDGET(self->summary),
                               (const char *[]){possible ? NULL : "error", NULL});

    kt_job_abandon(&self->job);
    if (possible) {
        export.figure = kt_figure_copy(&export.figure);
        kt_job_start(&self->job, &preview_job, g_memdup2(&export, sizeof export), self);
    } else {
        gtk_picture_set_paintable(self->preview, NULL);
    }
}

static gboolean spell_line_width(KtExportDialog *self, GtkSpinButton *spin)
{
    gboolean automatic = gtk_spin_button_get_value(spin) == 0;

    if (automatic)
        gtk_editable_set_text(GTK_EDITABLE(spin), _("Auto"));
    return automatic;
}

static int read_line_width(KtExportDialog *self, double *value, GtkSpinButton *spin)
{
    *value = g_strtod(gtk_editable_get_text(GTK_EDITABLE(spin)), NULL);
    return TRUE;
}

static void on_export_clicked(KtExportDialog *self)
{
    KtExport export = current_export(self);

    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    g_signal_emit_by_name(self, "chosen", &export);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void kt_export_dialog_dispose(GObject *object)
{
    KtExportDialog *self = KT_EXPORT_DIALOG(object);

    g_signal_handlers_disconnect_by_data(kt_settings(), self);
    kt_job_abandon(&self->job);
    kt_figure_clear(&self->subject.figure);
    G_OBJECT_CLASS(kt_export_dialog_parent_class)->dispose(object);
}

static void kt_export_dialog_class_init(KtExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_export_dialog_dispose;
    g_signal_new("chosen", KT_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/export-dialog.ui"));
    for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++)
        gtk_widget_class_bind_template_child_full(widget_class, bindings[i].widget, FALSE, 0);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, halves);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, options);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, export_button);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, format);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, style);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, paper);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, size_row);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, margin_row);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, extent_group);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, so_far_row);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, so_far);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, in_view_row);
    gtk_widget_class_bind_template_child(widget_class, KtExportDialog, in_view);

    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_callback(widget_class, spell_line_width);
    gtk_widget_class_bind_template_callback(widget_class, read_line_width);
    gtk_widget_class_bind_template_callback(widget_class, on_export_clicked);
}

static void kt_export_dialog_init(KtExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_widget_guard_values(self->options);
    kt_settings_bind_choice("export-format", self->format, kt_formats, KT_FORMAT_IS_PICTURE);
    kt_settings_bind_choice("export-style", self->style, kt_styles, KT_ALL_CHOICES);
    kt_settings_bind_choice("export-paper", self->paper, kt_papers, KT_ALL_CHOICES);
    for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++)
        g_settings_bind(kt_settings(), bindings[i].key, bound_widget(self, i), bindings[i].property,
                        G_SETTINGS_BIND_DEFAULT);
}

KtExportDialog *kt_export_dialog_new(GtkWindow *parent, const KtExportSubject *subject)
{
    KtExportDialog *self = g_object_new(KT_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
    KtRegion whole = subject->figure.region;
    gboolean part_played = subject->shown < subject->figure.scene.shown;
    gboolean part_in_view =
        subject->in_view.rows < whole.rows || subject->in_view.cols < whole.cols;
    gboolean wide = gtk_widget_get_width(GTK_WIDGET(parent)) >= WIDE_PARENT;

    self->subject = *subject;
    self->subject.figure = kt_figure_copy(&subject->figure);
    gtk_widget_set_visible(self->so_far_row, part_played);
    gtk_widget_set_visible(self->in_view_row, part_in_view);
    gtk_widget_set_visible(self->extent_group, part_played || part_in_view);
    gtk_orientable_set_orientation(self->halves,
                                   wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_hexpand(self->options, FALSE);
    gtk_window_set_default_size(GTK_WINDOW(self),
                                MIN(gtk_widget_get_width(GTK_WIDGET(parent)), 860),
                                MIN(gtk_widget_get_height(GTK_WIDGET(parent)), 620));
    gtk_window_set_focus(GTK_WINDOW(self), self->export_button);

    g_signal_connect_swapped(kt_settings(), "changed", G_CALLBACK(update), self);
    update(self);
    return self;
}
