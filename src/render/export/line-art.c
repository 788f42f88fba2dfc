#include "render/export/line-art.h"

#include <math.h>

#include "core/base/text.h"

typedef struct {
    gint64 col;
    gint64 row;
    gboolean pen_down; /* Whether a line leads here from the point before. */
} PenPoint;

static double cell_in(const KtFigure *figure, KtPoint room)
{
    return fmin(room.x / (double)figure->region.cols, room.y / (double)figure->region.rows);
}

/* In squares. */
static double stroke_width(const KtFigure *figure)
{
    gboolean dense = MAX(figure->region.rows, figure->region.cols) > 30;
    double hundredths = figure->scene.look.line_width;

    if (hundredths > 0)
        return hundredths / 100;
    return dense ? 0.14 : 0.06;
}

KtPoint kt_line_art_measure(const KtFigure *figure, KtPoint room)
{
    double cell = cell_in(figure, room);

    return (KtPoint){cell * (double)figure->region.cols, cell * (double)figure->region.rows};
}

static gboolean comes_home(const KtScene *scene)
{
    return scene->shown == scene->tour->length &&
           kt_problem_is_closed_by(&scene->problem, scene->tour);
}

static PenPoint pen_point(const KtFigure *figure, KtMove move, gboolean pen_down)
{
    KtBoard board = figure->scene.problem.board;
    KtSquare square = kt_tour_square(figure->scene.tour, move);

    return (PenPoint){kt_board_col(board, square) - figure->region.col,
                      kt_board_row(board, square) - figure->region.row, pen_down};
}

static gboolean is_in_region(const KtFigure *figure, KtMove move)
{
    PenPoint point = pen_point(figure, move, FALSE);

    return point.col >= 0 && point.col < figure->region.cols && point.row >= 0 &&
           point.row < figure->region.rows;
}

static void add_stroke_from(const KtFigure *figure, KtMove first, GArray *points)
{
    for (KtMove move = first; move <= figure->scene.shown && is_in_region(figure, move); move++) {
        PenPoint point = pen_point(figure, move, move > first);
        g_array_append_val(points, point);
    }
}

/* The pen's way: one stroke, unless the tour leaves the region and comes back. */
static GArray *trace(const KtFigure *figure)
{
    const KtScene *scene = &figure->scene;
    KtRegion region = figure->region;
    GArray *points = g_array_new(FALSE, FALSE, sizeof(PenPoint));

    for (gint64 i = 0; i < region.rows * region.cols; i++) {
        KtMove move = kt_tour_move_at(scene->tour, kt_board_square(scene->problem.board,
                                                                   region.row + i / region.cols,
                                                                   region.col + i % region.cols));

        if (move == 1 || (move > 1 && !is_in_region(figure, move - 1)))
            add_stroke_from(figure, move, points);
    }
    if (points->len == scene->shown && comes_home(scene)) {
        PenPoint home = pen_point(figure, 1, TRUE);
        g_array_append_val(points, home);
    }
    return points;
}

void kt_line_art_draw(const KtFigure *figure, KtCanvas canvas, KtPoint room)
{
    /* On pixels, short strokes are faster and look the same. */
    const guint points_per_stroke = canvas.resolution > 0 ? 256 : G_MAXUINT;
    g_autoptr(GArray) points = trace(figure);
    cairo_t *cr = canvas.cr;

    cairo_scale(cr, cell_in(figure, room), cell_in(figure, room));
    cairo_translate(cr, 0.5, 0.5);
    cairo_set_line_width(cr, stroke_width(figure));
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    kt_colour_use(cr, canvas.palette->ink, 1);

    for (guint i = 0; i < points->len; i++) {
        PenPoint point = g_array_index(points, PenPoint, i);

        (point.pen_down ? cairo_line_to : cairo_move_to)(cr, (double)point.col, (double)point.row);
        if (i > 0 && i % points_per_stroke == 0) {
            cairo_stroke(cr);
            if (!kt_monitor_check(canvas.monitor, i, points->len, NULL))
                return;
            cairo_move_to(cr, (double)point.col, (double)point.row);
        }
    }
    cairo_stroke(cr);
}

static KtText decimal(double value)
{
    KtText text;

    g_ascii_formatd(text.str, sizeof text.str, "%.9g", value);
    return text;
}

static void write_svg_opening(const KtFigure *figure, const KtSheet *sheet, KtSink *sink)
{
    gboolean on_paper = sheet->millimetres.x > 0;
    KtPoint size = on_paper ? sheet->millimetres : (KtPoint){sheet->width, sheet->height};
    const char *unit = on_paper ? "mm" : "px";
    double cell = cell_in(figure, sheet->room);

    kt_sink_printf(sink,
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s%s\" height=\"%s%s\" "
                   "viewBox=\"%s %s %s %s\">\n",
                   decimal(size.x).str, unit, decimal(size.y).str, unit,
                   decimal(-0.5 - sheet->offset.x / cell).str,
                   decimal(-0.5 - sheet->offset.y / cell).str, decimal(sheet->width / cell).str,
                   decimal(sheet->height / cell).str);
    kt_sink_printf(sink,
                   "<path fill=\"none\" stroke=\"#000\" stroke-width=\"%s\" "
                   "stroke-linecap=\"round\" stroke-linejoin=\"round\" d=\"",
                   decimal(stroke_width(figure)).str);
}

gboolean kt_line_art_write_svg(const KtFigure *figure, const KtSheet *sheet, KtSink *sink,
                               const KtMonitor *monitor, GError **error)
{
    enum {
        MOVES_PER_LINE = 24,
        MOVES_PER_REPORT = 4096
    };
    g_autoptr(GArray) points = trace(figure);
    PenPoint pen = {0};

    /* A relative move takes four bytes, so a million stay far below the 10 MB at which XML
     * parsers refuse an attribute, and the stroke never has to be split. */
    write_svg_opening(figure, sheet, sink);
    for (guint i = 0; i < points->len; i++) {
        PenPoint point = g_array_index(points, PenPoint, i);
        int right = (int)(point.col - pen.col);
        int down = (int)(point.row - pen.row);
        const char *joint = right < 0 ? "" : " ";

        if (i % MOVES_PER_REPORT == 0 && !kt_monitor_check(monitor, i, points->len, error))
            return FALSE;
        if (i % MOVES_PER_LINE == 0)
            joint = "\n";
        if (point.pen_down)
            kt_sink_printf(sink, "%s%d%s%d", pen.pen_down ? joint : "l", right, down < 0 ? "" : " ",
                           down);
        else
            kt_sink_printf(sink, "M%d %d", (int)point.col, (int)point.row);
        pen = point;
    }
    kt_sink_print(sink, "\"/>\n</svg>\n");
    return TRUE;
}
