#include "app/compare/race-view.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/base/widgets.h"

#define USUAL_FONT 14.0

G_STATIC_ASSERT((int)KT_MAX_LANES <= (int)KT_MAX_FIGURE_LANES);

/* In pixels. From these widths on, words stand side by side and leave their height to the boards.
 */
enum {
    FLAT_BARS_WIDTH = 780,
    FLAT_HEADING_WIDTH = 440,
    SMALL_HEADING_WIDTH = 200 /* Below it, the counters take small letters. */
};

typedef struct {
    GtkWidget *box;
    GtkWidget *heading;
    GtkLabel *title;
    KtBoardView *board;
    GtkLabel *counters;
    KtCounters spent;
} Lane;

struct _KtRaceView {
    AdwBin parent;
    Lane lane[KT_MAX_LANES];
    KtBar bar[KT_MAX_LANES];
    int n_lanes;
    int width;          /* That the layout is made for. */
    double enlargement; /* Of the headings' type, while presenting; otherwise 1. */
    gboolean is_on_slide;

    GtkBox *lanes;
    GtkDrawingArea *bars;
};

G_DEFINE_FINAL_TYPE(KtRaceView, kt_race_view, ADW_TYPE_BIN)

static void draw_bars(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    KtRaceView *self = data;

    (self->width >= FLAT_BARS_WIDTH ? kt_chart_flat_bars : kt_chart_bars)(
        cr, kt_settings_palette(), self->bar, self->n_lanes, (KtRect){0, 0, width, height});
}

static void show_lane(Lane *lane, const KtScene *scene, KtMethod method, KtCounters counters)
{
    gtk_label_set_text(lane->title, _(kt_methods[method].title));
    kt_board_view_set_scene(lane->board, scene, TRUE);
    kt_board_view_set_shares_arrows(lane->board, scene->problem.start != KT_NO_SQUARE);
    lane->spent = counters;
}

/* A slide says nothing twice, and its bars give the placements. */
static KtText describe_counters(KtCounters spent, gboolean is_flat, gboolean is_on_slide)
{
    if (is_on_slide)
        return kt_text_printf(_("Taken back: %s"), kt_text_count(spent.undone).str);
    return kt_text_printf(is_flat ? _("Placements: %s. Taken back: %s.")
                                  : _("Placements: %s\nTaken back: %s"),
                          kt_text_count(spent.placed).str, kt_text_count(spent.undone).str);
}

static void lay_out_heading(Lane *lane, int width, gboolean is_on_slide)
{
    gboolean is_flat = width >= FLAT_HEADING_WIDTH;

    gtk_orientable_set_orientation(GTK_ORIENTABLE(lane->heading),
                                   is_flat ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(lane->heading), is_flat ? 12 : 0);
    kt_widget_set_style(GTK_WIDGET(lane->counters), "caption", width < SMALL_HEADING_WIDTH);
    gtk_label_set_text(lane->counters, describe_counters(lane->spent, is_flat, is_on_slide).str);
}

static void lay_out(KtRaceView *self)
{
    /* The chart's words shrink on a phone, and grow on a projector. */
    double font = MAX(MIN(14, self->width / 31.0), self->width / 68.0);
    double rows = self->width >= FLAT_BARS_WIDTH ? KT_FLAT_BARS_HEIGHT(self->n_lanes)
                                                 : KT_BARS_HEIGHT(self->n_lanes);

    for (int i = 0; i < self->n_lanes; i++)
        lay_out_heading(&self->lane[i], (int)(self->width / self->enlargement) / self->n_lanes,
                        self->is_on_slide);
    gtk_drawing_area_set_content_height(self->bars, (int)(rows * font));
    gtk_widget_queue_draw(GTK_WIDGET(self->bars));
}

static gboolean on_frame_after_resize(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    KtRaceView *self = KT_RACE_VIEW(widget);

    self->width = gtk_widget_get_width(widget);
    lay_out(self);
    return G_SOURCE_REMOVE;
}

/* Widgets may not change during layout. */
static void on_resized(GtkWidget *self)
{
    gtk_widget_add_tick_callback(self, on_frame_after_resize, NULL, NULL);
}

void kt_race_view_show(KtRaceView *self, const KtCompareModel *model, double slide_font,
                       const KtFigure *figure)
{
    g_autoptr(GString) spoken = g_string_new(_("Placements (log scale)"));

    self->enlargement = MAX(slide_font / USUAL_FONT, 1);
    self->is_on_slide = slide_font > 0;
    self->n_lanes = figure->n_lanes;
    for (int i = 0; i < KT_MAX_LANES; i++)
        gtk_widget_set_visible(self->lane[i].box, i < self->n_lanes);
    for (int i = 0; i < self->n_lanes; i++) {
        const KtSearchFrame *frame = model->race.frames[i];

        self->bar[i] = figure->bars[i];
        kt_board_view_set_on_slide(self->lane[i].board, self->is_on_slide);
        show_lane(&self->lane[i], &figure->lanes[i], self->bar[i].method,
                  frame ? frame->answer->counters : (KtCounters){0});
        g_string_append_printf(spoken, "\n%s", kt_bar_describe(self->bar[i]).str);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->bars), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   spoken->str, -1);
    lay_out(self);
}

void kt_race_view_attach(KtRaceView *self, KtPage *page)
{
    for (int i = 0; i < KT_MAX_LANES; i++)
        kt_page_watch_board(page, self->lane[i].board);
}

static void kt_race_view_class_init(KtRaceViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/race-view.ui"));
    KT_BIND_CHILDREN(widget_class, KtRaceView, lanes, bars);
    gtk_widget_class_bind_template_callback(widget_class, on_resized);
}

static GtkLabel *add_label(GtkWidget *box, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "justify",
                                    GTK_JUSTIFY_CENTER, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(box), label);
    return GTK_LABEL(label);
}

static void kt_race_view_init(KtRaceView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (Lane *lane = self->lane; lane < self->lane + KT_MAX_LANES; lane++) {
        lane->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        lane->heading = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
        gtk_box_append(GTK_BOX(lane->box), lane->heading);
        lane->title = add_label(lane->heading, "heading");
        lane->counters = add_label(lane->heading, "numeric");
        /* Where a lane is too narrow, a counter moves to a line of its own. */
        g_object_set(lane->counters, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, NULL);
        lane->board = g_object_new(KT_TYPE_BOARD_VIEW, NULL);
        gtk_box_append(GTK_BOX(lane->box), GTK_WIDGET(lane->board));
        gtk_box_append(self->lanes, lane->box);
    }
    gtk_drawing_area_set_draw_func(self->bars, draw_bars, self, NULL);
    kt_settings_watch_palette(GTK_WIDGET(self->bars));
}
