#include "app/widgets/search-legend.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "render/board/draw.h"

enum {
    SAMPLE_SIDE = 24,
    NO_MARK = -1
};

/* Each sample is one square of a short path on 4×4: the squares 0, 6, 8, 14, 7, 1 and 10. */
static const KtSquare path[] = {0, 6, 8, 14, 7, 1, 10};

typedef struct {
    const char *title;
    KtSquare square;
    int mark;
} Sample;

static const Sample samples[] = {
    {N_("Start"), 0, NO_MARK},
    {N_("On the path"), 6, NO_MARK},
    {N_("Last three"), 1, NO_MARK},
    {N_("Free"), 5, NO_MARK},
    {N_("Dead end"), 10, KT_MARK_DEAD_END},
    {N_("Failed"), 5, KT_MARK_TRIED},
    {N_("Out of reach"), 5, KT_MARK_CUT_OFF},
    {NULL, 5, KT_MARK_CANDIDATE},
};

struct _KtSearchLegend {
    GtkBox parent;
    GtkLabel *candidate;
};

G_DEFINE_FINAL_TYPE(KtSearchLegend, kt_search_legend, GTK_TYPE_BOX)

static void draw_sample(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Sample *sample = data;
    KtBoard board = {4, 4};
    g_autoptr(KtTour) tour = kt_tour_new(board, path, G_N_ELEMENTS(path));
    g_autoptr(GArray) marks = kt_marks_new();
    KtScene scene = {kt_problem(board, 0), KT_FULL_LOOK, tour, tour->length, .marks = marks};
    KtRegion square = {kt_board_row(board, sample->square), kt_board_col(board, sample->square), 1,
                       1};
    KtCanvas canvas = {cr, kt_settings_palette(),
                       kt_viewport_fit(board, square, (KtRect){0, 0, width, height}), 1};

    if (sample->mark != NO_MARK)
        kt_marks_add(marks, (KtMark){sample->mark, sample->square, 2});
    scene.look.trail = FALSE;
    kt_draw_ground(&canvas, &scene);
    if (sample->mark == KT_MARK_DEAD_END)
        kt_draw_knight(&canvas, &scene, NULL);
}

void kt_search_legend_show(KtSearchLegend *self, KtMethod method)
{
    gtk_label_set_text(self->candidate, method == KT_METHOD_BACKTRACK
                                            ? _("To try, in this order")
                                            : _("To try, with its exits"));
}

static void kt_search_legend_class_init(KtSearchLegendClass *class)
{
}

static void kt_search_legend_init(KtSearchLegend *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 6, NULL);
    const int across = G_N_ELEMENTS(samples) / 2;

    /* Empty columns centre it. To align it, GTK would ask for its width at a given height, which a
     * grid of wrapping labels cannot answer. */
    gtk_grid_attach(grid, g_object_new(ADW_TYPE_BIN, "hexpand", TRUE, NULL), -1, 0, 1, 1);
    gtk_grid_attach(grid, g_object_new(ADW_TYPE_BIN, "hexpand", TRUE, NULL), 2 * across, 0, 1, 1);
    for (int i = 0; i < (int)G_N_ELEMENTS(samples); i++) {
        GtkWidget *picture = g_object_new(
            GTK_TYPE_DRAWING_AREA, "content-width", SAMPLE_SIDE, "content-height", SAMPLE_SIDE,
            "valign", GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", samples[i].title ? _(samples[i].title) : "",
                         "xalign", 0.0, "wrap", TRUE, NULL);

        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_sample,
                                       (gpointer)&samples[i], NULL);
        kt_settings_watch_palette(picture);
        gtk_widget_add_css_class(label, "caption");
        gtk_grid_attach(grid, picture, 2 * (i % across), i / across, 1, 1);
        gtk_grid_attach(grid, label, 2 * (i % across) + 1, i / across, 1, 1);
        self->candidate = GTK_LABEL(label);
    }
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(grid));
}
