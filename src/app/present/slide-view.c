#include "app/present/slide-view.h"

#include "app/base/settings.h"

struct _KtSlideView {
    AdwBin parent;
    GtkLabel *spoken; /* Never drawn. It holds the slide's text for screen readers. */
    KtFigure figure;  /* Of the scene, only the problem. */
    KtSlideContent content;
};

G_DEFINE_FINAL_TYPE(KtSlideView, kt_slide_view, ADW_TYPE_BIN)

void kt_slide_view_show(KtSlideView *self, const KtPageReport *report, gboolean is_under_title)
{
    KtFigure figure = {.scene = {report->figure.scene.problem},
                       .title = report->statement.title,
                       .caption = report->statement.detail,
                       .slide = report->figure.slide,
                       .font = report->slide_font};

    figure.slide.is_fault = report->statement.tone == KT_TONE_FAULT;
    /* The sidebar has the same code, counters and tree. */
    if (!report->is_sidebar_hidden)
        figure.slide.frame = NULL;
    kt_figure_clear(&self->figure);
    self->figure = kt_figure_copy(&figure);
    self->content = (KtSlideContent){kt_figure_aspect(&report->figure), figure.slide.frame != NULL,
                                     is_under_title};

    g_autofree char *search =
        figure.slide.frame ? kt_slide_describe_search(&figure.slide, &figure.scene.problem) : NULL;
    g_autofree char *text = g_strjoin("\n", figure.title ? figure.title : "",
                                      figure.caption ? figure.caption : "", search, NULL);
    gtk_label_set_text(self->spoken, text);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

KtSlideLayout kt_slide_view_lay_out(KtSlideView *self, int width, int height)
{
    KtSlideLayout layout =
        kt_slide_lay_out((KtPoint){width, height}, self->figure.font, self->content);
    KtRect *parts[] = {&layout.board, &layout.words,    &layout.key,
                       &layout.code,  &layout.counters, &layout.tree};

    if (gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL)
        for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
            parts[i]->x = width - parts[i]->x - parts[i]->width;
    return layout;
}

/* Each part is a node of its own, and none covers the board, so a hop of the knight repaints none
 * of them. */
static void kt_slide_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KtSlideView *self = KT_SLIDE_VIEW(widget);
    const KtFigure *figure = &self->figure;
    KtSlideLayout layout =
        kt_slide_view_lay_out(self, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    KtRect parts[] = {layout.words, layout.key, layout.code, layout.counters, layout.tree};

    for (const KtRect *part = parts; part < parts + G_N_ELEMENTS(parts); part++) {
        if (part->width <= 0 || part->height <= 0)
            continue;

        cairo_t *cr = gtk_snapshot_append_cairo(
            snapshot, &GRAPHENE_RECT_INIT((float)part->x, (float)part->y, (float)part->width,
                                          (float)part->height));
        kt_slide_draw_words(&figure->slide, figure->title, figure->caption, &layout, cr,
                            kt_settings_palette());
        kt_slide_draw_search(&figure->slide, &figure->scene.problem, &layout, cr,
                             kt_settings_palette());
        cairo_destroy(cr);
    }
}

static void kt_slide_view_finalize(GObject *object)
{
    kt_figure_clear(&KT_SLIDE_VIEW(object)->figure);
    G_OBJECT_CLASS(kt_slide_view_parent_class)->finalize(object);
}

static void kt_slide_view_class_init(KtSlideViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = kt_slide_view_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = kt_slide_view_snapshot;
}

static void kt_slide_view_init(KtSlideView *self)
{
    self->content.aspect = self->figure.font = 1;
    self->spoken =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->spoken));
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
    kt_settings_watch_palette(GTK_WIDGET(self));
}
