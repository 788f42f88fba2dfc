#include "app/files/export-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/board/board-layer.h"
#include "app/files/export-rows.h"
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

    AdwHeaderBar *header;
    GtkOrientable *halves;
    GtkWidget *options;
    GtkWidget *export_button;
    GtkPicture *preview;
    GtkLabel *summary;
    GtkWidget *print_button;
    GtkBox *groups;
    GPtrArray *rows;
    GtkEditable *title;
    GtkEditable *caption;
    gboolean is_filling_in;
};

G_DEFINE_FINAL_TYPE(KtExportDialog, kt_export_dialog, ADW_TYPE_WINDOW)

KtExportPlan kt_export_dialog_plan(const KtExportSubject *subject)
{
    return kt_export_plan(subject, (KtExportPurpose){kt_export_stored_format(subject),
                                                     .is_previewed = TRUE, .has_words = TRUE});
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

    if (kt_format_has(export->format, KT_FORMAT_IS_WEB_PAGE))
        return kt_text_printf("%s", _("One file for any browser. It needs no network."));
    if (sheet.millimetres.x > 0 && kt_format_has(export->format, KT_FORMAT_IS_VECTOR))
        return kt_text_printf(_("%.0f × %.0f mm"), sheet.millimetres.x, sheet.millimetres.y);
    if (kt_export_is_animated(export))
        return kt_text_printf(_("%d × %d pixels. The preview is one frame of the animation."),
                              sheet.width, sheet.height);
    return kt_text_printf(_("%d × %d pixels"), sheet.width, sheet.height);
}

/* Paused part-way, the window shows less than there is, and either could be meant. */
static char *summarise(const KtExportSubject *subject, const KtExportPlan *plan)
{
    KtText size = describe_size(&plan->export);
    const char *whole = plan->export.animation.n_searches > 0
                            ? _("The whole search, not only the position shown")
                            : _("The whole tour, not only the position shown");

    if (!(plan->facts & KT_IS_PART_PLAYED))
        return g_strdup(size.str);
    return g_strjoin("\n",
                     g_settings_get_boolean(kt_export_settings(subject->kind), "export-so-far")
                         ? _("The position shown, without the later moves")
                         : whole,
                     size.str, NULL);
}

static void fill_in(GtkEditable *field, const char *text, gboolean is_own, gboolean applies)
{
    gtk_widget_set_visible(g_object_get_data(G_OBJECT(field), "reset"), is_own);
    gtk_widget_set_visible(GTK_WIDGET(field), applies);
    if (strcmp(gtk_editable_get_text(field), text ? text : "") != 0)
        gtk_editable_set_text(field, text ? text : "");
}

static void offer_what_applies(KtExportDialog *self, const KtExportPlan *plan)
{
    kt_export_rows_offer(self->rows, plan->facts);
    self->is_filling_in = TRUE;
    fill_in(self->title, plan->title, self->subject.own_words.title != NULL,
            (plan->facts & KT_HAS_WORDS) != 0);
    fill_in(self->caption, plan->caption, self->subject.own_words.caption != NULL,
            (plan->facts & KT_HAS_WORDS) != 0);
    self->is_filling_in = FALSE;
    gtk_widget_set_visible(self->print_button,
                           !kt_export_is_animated(&plan->export) && !(plan->facts & KT_IS_SLIDE));
}

static void update(KtExportDialog *self)
{
    static const KtJobClass preview_job = {.work = draw_preview,
                                           .on_done = on_preview_drawn,
                                           .free_input = kt_export_free,
                                           .free_result = g_object_unref};
    KtExportPlan plan = kt_export_dialog_plan(&self->subject);
    KtExport export = plan.export;
    g_autoptr(GError) error = NULL;
    gboolean possible = kt_export_is_worth_making(&export, &error);
    g_autofree char *summary =
        possible ? summarise(&self->subject, &plan) : g_strdup(error->message);

    offer_what_applies(self, &plan);
    gtk_widget_set_sensitive(self->print_button, possible);
    gtk_widget_set_sensitive(self->export_button, possible);
    gtk_label_set_text(self->summary, summary);
    gtk_widget_set_css_classes(GTK_WIDGET(self->summary),
                               (const char *[]){possible ? NULL : "error", NULL});

    kt_job_abandon(&self->job);
    if (possible) {
        kt_job_start(&self->job, &preview_job, kt_export_dup(&export), self);
    } else {
        gtk_picture_set_paintable(self->preview, NULL);
    }
}

static void set_words(KtExportDialog *self, GtkEditable *field, const char *text)
{
    KtOwnWords *words = &self->subject.own_words;
    gboolean is_title = field == self->title;

    *(is_title ? &words->title : &words->caption) = g_intern_string(text);
    g_signal_emit_by_name(self, "written", is_title ? "title" : "caption", text);
    update(self);
}

static void on_words_edited(KtExportDialog *self, GtkEditable *field)
{
    if (!self->is_filling_in)
        set_words(self, field, gtk_editable_get_text(field));
}

static void on_words_reset(KtExportDialog *self, GtkWidget *button)
{
    GtkWidget *field = gtk_widget_get_ancestor(button, ADW_TYPE_ENTRY_ROW);

    gtk_widget_grab_focus(field);
    set_words(self, GTK_EDITABLE(field), NULL);
}

static void on_answer_clicked(KtExportDialog *self, GtkWidget *button)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    g_signal_emit_by_name(self, button == self->print_button ? "print" : "chosen", &self->subject);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void kt_export_dialog_dispose(GObject *object)
{
    KtExportDialog *self = KT_EXPORT_DIALOG(object);

    g_signal_handlers_disconnect_by_data(kt_export_settings(self->subject.kind), self);
    kt_job_abandon(&self->job);
    kt_export_subject_clear(&self->subject);
    g_clear_pointer(&self->rows, g_ptr_array_unref);
    G_OBJECT_CLASS(kt_export_dialog_parent_class)->dispose(object);
}

static void kt_export_dialog_class_init(KtExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_export_dialog_dispose;
    g_signal_new("chosen", KT_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("print", KT_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("written", KT_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/export-dialog.ui"));
    KT_BIND_CHILDREN(widget_class, KtExportDialog, header, halves, options, export_button, preview,
                     summary, print_button, groups);
    gtk_widget_class_bind_template_callback(widget_class, on_answer_clicked);
}

static GtkEditable *add_field(KtExportDialog *self, AdwPreferencesGroup *group, const char *name,
                              const char *title)
{
    GtkWidget *field = g_object_new(ADW_TYPE_ENTRY_ROW, "name", name, "title", title, NULL);
    GtkWidget *reset =
        g_object_new(GTK_TYPE_BUTTON, "name", kt_text_printf("%s-reset", name).str, "icon-name",
                     "edit-undo-symbolic", "tooltip-text", _("Use the Usual Words"), "valign",
                     GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(reset), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Use the Usual Words"), -1);
    g_object_set_data(G_OBJECT(field), "reset", reset);
    adw_entry_row_add_suffix(ADW_ENTRY_ROW(field), reset);
    g_signal_connect_swapped(reset, "clicked", G_CALLBACK(on_words_reset), self);
    adw_preferences_group_add(group, field);
    g_signal_connect_swapped(field, "changed", G_CALLBACK(on_words_edited), self);
    return GTK_EDITABLE(field);
}

static void kt_export_dialog_init(KtExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void on_paper_row_activated(KtExportDialog *self)
{
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));

    gtk_window_destroy(GTK_WINDOW(self));
    gtk_widget_activate_action(GTK_WIDGET(parent), "win.show-paper", NULL);
}

/* A design's paper and words are chosen on its page, and people look for them here. */
static void add_paper_row(KtExportDialog *self, AdwPreferencesGroup *group)
{
    AdwActionRow *row = g_object_new(
        ADW_TYPE_ACTION_ROW, "name", "export-paper-and-title", "title", _("Paper and Title"),
        "subtitle", _("Choose them on the Design page"), "activatable", TRUE, NULL);

    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    g_signal_connect_swapped(row, "activated", G_CALLBACK(on_paper_row_activated), self);
    adw_preferences_group_add(group, GTK_WIDGET(row));
}

static void add_rows(KtExportDialog *self)
{
    AdwPreferencesGroup *groups[KT_N_ROW_GROUPS];

    for (int i = 0; i < KT_N_ROW_GROUPS; i++) {
        groups[i] = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
        gtk_box_append(self->groups, GTK_WIDGET(groups[i]));
    }
    self->rows = kt_export_rows_add(groups, kt_export_settings(self->subject.kind));
    if (self->subject.has_own_look)
        add_paper_row(self, groups[KT_ROWS_OF_FILE]);
    self->title = add_field(self, groups[KT_ROWS_OF_WORDS], "export-title", _("Title"));
    self->caption = add_field(self, groups[KT_ROWS_OF_WORDS], "export-caption", _("Caption"));
    kt_widget_guard_values(self->options);
}

KtExportDialog *kt_export_dialog_new(GtkWindow *parent, const KtExportSubject *subject)
{
    KtExportDialog *self = g_object_new(KT_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
    gboolean wide = gtk_widget_get_width(GTK_WIDGET(parent)) >= WIDE_PARENT;

    self->subject = kt_export_subject_copy(subject);
    kt_export_suit_format(subject);
    add_rows(self);
    gtk_orientable_set_orientation(self->halves,
                                   wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_hexpand(self->options, FALSE);
    gtk_widget_set_vexpand(gtk_widget_get_first_child(GTK_WIDGET(self->halves)), wide);
    /* Three buttons leave room for only a stump of the title. */
    if (!wide)
        adw_header_bar_set_title_widget(self->header, adw_bin_new());
    gtk_window_set_default_size(GTK_WINDOW(self),
                                MIN(gtk_widget_get_width(GTK_WIDGET(parent)), 980),
                                MIN(gtk_widget_get_height(GTK_WIDGET(parent)), 680));
    gtk_window_set_focus(GTK_WINDOW(self), self->export_button);

    g_signal_connect_swapped(kt_export_settings(self->subject.kind), "changed", G_CALLBACK(update),
                             self);
    update(self);
    return self;
}
