#include "app/widgets/tree-view.h"

#include <glib/gi18n.h>

#include "app/base/announce.h"
#include "app/base/settings.h"
#include "app/base/widgets.h"
#include "core/words/tree-words.h"

struct _KtTreeView {
    GtkDrawingArea parent;
    KtSearchFrame *const *frame;
    KtBoard board;
    KtNotation notation;
    KtTreeChart chart;
    int focus;     /* The box that the keys have reached, or -1. */
    char *summary; /* What a screen reader says when the focus arrives. */
};

G_DEFINE_FINAL_TYPE(KtTreeView, kt_tree_view, GTK_TYPE_DRAWING_AREA)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    KtTreeView *self = KT_TREE_VIEW(area);

    self->chart.n_boxes = 0;
    if (!self->frame || !*self->frame)
        return;
    kt_tree_chart_lay_out(&self->chart, *self->frame, self->board, self->notation,
                          (KtRect){0, 0, width, height});
    kt_tree_chart_draw(&self->chart, cr, kt_settings_palette(),
                       gtk_widget_has_focus(GTK_WIDGET(self)) ? self->focus : -1);
}

static KtText describe_node(const KtTreeChart *chart, const KtTreeBox *box)
{
    KtText square = kt_square_text(chart->board, box->node.square, chart->notation);

    if (box->node.kind == KT_NODE_UNTRIED)
        return kt_text_printf(_("%s is still to try. Go on to it."), square.str);
    if (box->node.kind == KT_NODE_PATH)
        return kt_text_printf(_("%s was placed at step %s. Go back to it."), square.str,
                              kt_text_count(box->node.step).str);
    return kt_text_printf(_("%s failed; placements spent on it: %s. Go back to it."), square.str,
                          kt_text_count(box->node.cost).str);
}

/* Transfer full. */
static char *describe(const KtTreeChart *chart, int index)
{
    const KtTreeBox *box = &chart->boxes[index];

    if (box->kind == KT_TREE_BOX_NODE)
        return g_strdup(describe_node(chart, box).str);
    return kt_join_sentences(
        box->kind == KT_TREE_BOX_BAND
            ? kt_describe_waste_band(&chart->overview.waste, box->band, chart->board,
                                     chart->notation)
            : kt_describe_waste(&chart->overview.waste, chart->board, chart->notation),
        g_strdup(_("Go back to it.")));
}

static void go_to(KtTreeView *self, int index)
{
    if (index < 0 || index >= self->chart.n_boxes || !*self->frame)
        return;

    KtTreeBox box = self->chart.boxes[index];
    g_signal_emit_by_name(self, "node-picked", &box);
}

static void on_released(KtTreeView *self, int presses, double x, double y)
{
    go_to(self, kt_tree_chart_box_at(&self->chart, (KtPoint){x, y}));
}

static void on_motion(KtTreeView *self, double x, double y)
{
    gtk_widget_set_cursor_from_name(
        GTK_WIDGET(self),
        kt_tree_chart_box_at(&self->chart, (KtPoint){x, y}) < 0 ? NULL : "pointer");
}

static gboolean on_key(KtTreeView *self, guint key)
{
    int last = self->chart.n_boxes - 1;

    if (last < 0)
        return FALSE;
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        /* Before any arrow, the summary has named the costliest mistake. */
        go_to(self, self->focus < 0 && self->chart.boxes[0].kind == KT_TREE_BOX_MISTAKE
                        ? 0
                        : self->focus);
        return TRUE;
    }
    if (key == GDK_KEY_Up)
        self->focus = self->focus < 0 ? last : CLAMP(self->focus - 1, 0, last);
    else if (key == GDK_KEY_Down)
        self->focus = MIN(self->focus + 1, last);
    else
        return FALSE;

    g_autofree char *description = describe(&self->chart, self->focus);
    kt_widget_describe(GTK_WIDGET(self), description);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return TRUE;
}

static void on_focus_left(KtTreeView *self)
{
    self->focus = -1;
    kt_widget_describe(GTK_WIDGET(self), self->summary ? self->summary : "");
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean kt_tree_view_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                           GtkTooltip *tooltip)
{
    KtTreeView *self = KT_TREE_VIEW(widget);
    int index = kt_tree_chart_box_at(&self->chart, (KtPoint){x, y});

    if (index < 0)
        return FALSE;

    g_autofree char *description = describe(&self->chart, index);
    gtk_tooltip_set_text(tooltip, description);
    return TRUE;
}

/* A screen reader speaks each change to the focused widget, which playing would make endless. */
static void summarise(KtTreeView *self)
{
    const KtSearchFrame *frame = self->frame ? *self->frame : NULL;
    char *summary =
        frame ? kt_describe_waste(&frame->tree.waste, self->board, self->notation) : g_strdup("");

    if (g_strcmp0(summary, self->summary) != 0 && !gtk_widget_is_focus(GTK_WIDGET(self)))
        kt_widget_describe(GTK_WIDGET(self), summary);
    g_free(self->summary);
    self->summary = summary;
}

void kt_tree_view_show(KtTreeView *self, KtSearchFrame *const *frame, KtBoard board,
                       KtNotation notation)
{
    self->frame = frame;
    self->notation = notation;
    self->board = board;
    summarise(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void kt_tree_view_finalize(GObject *object)
{
    g_free(KT_TREE_VIEW(object)->summary);
    G_OBJECT_CLASS(kt_tree_view_parent_class)->finalize(object);
}

static void kt_tree_view_class_init(KtTreeViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_signal_new("node-picked", KT_TYPE_TREE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    G_OBJECT_CLASS(class)->finalize = kt_tree_view_finalize;
    widget_class->query_tooltip = kt_tree_view_query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "searchtree");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void kt_tree_view_init(KtTreeView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    self->focus = -1;
    g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    kt_settings_watch_palette(widget);
    kt_widget_listen(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_released));
    kt_widget_listen(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    kt_widget_listen(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    kt_widget_listen(self, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_focus_left));
}
