#include "app/files/worksheet-preview.h"

#include <glib/gi18n.h>

#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/board/board-layer.h"
#include "render/export/worksheet-layout.h"
#include "render/export/write-worksheet.h"
#include "state/base/job.h"

#define IMAGE_HEIGHT 1000
#define OUTDATED_OPACITY 0.4

typedef struct {
    KtWorksheet worksheet;
    int page; /* From 0. */
} Wanted;

struct _KtWorksheetPreview {
    GtkBox parent;
    Wanted wanted;
    KtJob *job;

    GtkPicture *page_picture;
    GtkWidget *earlier_page;
    GtkLabel *page_number;
    GtkWidget *later_page;
    GtkLabel *remark;
};

G_DEFINE_FINAL_TYPE(KtWorksheetPreview, kt_worksheet_preview, GTK_TYPE_BOX)

static gpointer draw_page(KtJob *job, gpointer input, GError **error)
{
    const Wanted *wanted = input;
    KtMonitor monitor = kt_job_progress_monitor(job);
    cairo_surface_t *surface =
        kt_worksheet_page_image(&wanted->worksheet, wanted->page, IMAGE_HEIGHT, &monitor, error);

    return surface ? kt_texture_from_surface(surface) : NULL;
}

/* Large hard puzzles take a while, during which the old page must not pass for the new one. */
static void on_progress(gpointer fraction, gpointer owner)
{
    gtk_widget_set_opacity(GTK_WIDGET(KT_WORKSHEET_PREVIEW(owner)->page_picture), OUTDATED_OPACITY);
    g_free(fraction);
}

static void show_remark(KtWorksheetPreview *self, const char *text, gboolean is_error)
{
    gtk_label_set_text(self->remark, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->remark), text != NULL);
    kt_widget_set_style(self->remark, "error", is_error);
}

static void on_page_drawn(gpointer result, const GError *error, gpointer owner)
{
    KtWorksheetPreview *self = owner;
    g_autoptr(GdkTexture) texture = result;

    gtk_picture_set_paintable(self->page_picture, GDK_PAINTABLE(texture));
    gtk_widget_set_opacity(GTK_WIDGET(self->page_picture), 1);
    if (error)
        show_remark(self, error->message, TRUE);
}

static void update(KtWorksheetPreview *self)
{
    static const KtJobClass job = {.work = draw_page,
                                   .on_frame = on_progress,
                                   .on_done = on_page_drawn,
                                   .free_input = g_free,
                                   .free_frame = g_free,
                                   .free_result = g_object_unref};
    Wanted *wanted = &self->wanted;
    g_autoptr(GError) error = NULL;

    gtk_widget_set_visible(gtk_widget_get_parent(self->later_page),
                           kt_worksheet_check(&wanted->worksheet, &error));
    if (error) {
        kt_job_abandon(&self->job);
        on_page_drawn(NULL, error, self);
        return;
    }

    g_autoptr(GArray) pages = kt_worksheet_paginate(&wanted->worksheet);
    g_autofree char *note = kt_worksheet_why_fewer(&wanted->worksheet);
    int n_pages = (int)pages->len;

    wanted->page = CLAMP(wanted->page, 0, n_pages - 1);
    gtk_label_set_text(self->page_number,
                       kt_text_printf(_("Page %d of %d"), wanted->page + 1, n_pages).str);
    gtk_widget_set_sensitive(self->earlier_page, wanted->page > 0);
    gtk_widget_set_sensitive(self->later_page, wanted->page < n_pages - 1);
    show_remark(self, note, FALSE);
    kt_job_start(&self->job, &job, g_memdup2(wanted, sizeof *wanted), self);
}

static void on_turn_clicked(KtWorksheetPreview *self, GtkWidget *button)
{
    self->wanted.page += button == self->later_page ? 1 : -1;
    update(self);
}

void kt_worksheet_preview_show(KtWorksheetPreview *self, const KtWorksheet *worksheet)
{
    self->wanted.worksheet = *worksheet;
    update(self);
}

static void kt_worksheet_preview_dispose(GObject *object)
{
    kt_job_abandon(&KT_WORKSHEET_PREVIEW(object)->job);
    G_OBJECT_CLASS(kt_worksheet_preview_parent_class)->dispose(object);
}

static void kt_worksheet_preview_class_init(KtWorksheetPreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_worksheet_preview_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KT_RESOURCE("ui/worksheet-preview.ui"));
    KT_BIND_CHILDREN(widget_class, KtWorksheetPreview, page_picture, earlier_page, page_number,
                     later_page, remark);
    gtk_widget_class_bind_template_callback(widget_class, on_turn_clicked);
}

static void kt_worksheet_preview_init(KtWorksheetPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
