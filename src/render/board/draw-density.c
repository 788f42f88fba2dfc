/* A tour from afar: each pixel takes the colour of the move under it. */
#include "render/board/painter.h"

#include <math.h>

#include "core/base/hash.h"

enum {
    SHADES = 256
};

/* Fills @lines with the row or column under each of @count samples, or -1 off the board. Where a
 * sample covers several lines it picks one by chance: evenly spaced ones would beat against the
 * tour's blocks, and show broad stripes that are not there. */
static void sample_lines(gint64 *lines, int count, double offset, double per_sample, gint64 limit)
{
    for (int i = 0; i < count; i++) {
        gint64 line = (gint64)floor(offset + (i + 0.5) * per_sample);

        lines[i] = line < limit ? MAX(line, -1) : -1;
        if (lines[i] >= 0 && per_sample >= 2) {
            gint64 span = (gint64)per_sample;
            gint64 first = line - line % span;

            lines[i] = first + (gint64)(kt_hash(0, first) % MIN(span, limit - first));
        }
    }
}

static void colour_row(const KtScene *scene, const guint32 *shades, gint64 row, const gint64 *cols,
                       int width, guint32 *pixels)
{
    double shades_a_move =
        (SHADES - 1) / (double)MAX(kt_problem_length(&scene->problem), scene->tour->length);

    for (int x = 0; x < width; x++) {
        if (x > 0 && cols[x] == cols[x - 1]) {
            pixels[x] = pixels[x - 1];
        } else if (cols[x] >= 0) {
            KtMove move = kt_tour_move_at(scene->tour, row * scene->problem.board.cols + cols[x]);
            pixels[x] =
                move > 0 && move <= scene->shown ? shades[(int)((double)move * shades_a_move)] : 0;
        }
    }
}

void kt_paint_density(const KtCanvas *canvas, const KtScene *scene)
{
    const KtViewport *view = &canvas->view;
    KtRect area = kt_canvas_visible(canvas);
    double unit = 1 / canvas->resolution;
    int width = (int)ceil(area.width / unit);
    int height = (int)ceil(area.height / unit);
    guint32 shades[SHADES];

    if (width <= 0 || height <= 0)
        return;

    g_autofree gint64 *cols = g_new(gint64, width);
    g_autofree gint64 *rows = g_new(gint64, height);
    g_autofree guint32 *pixels = g_new0(guint32, (gsize)width * height);
    sample_lines(cols, width, (area.x - view->origin.x) / view->pitch.x, unit / view->pitch.x,
                 view->board.cols);
    sample_lines(rows, height, (area.y - view->origin.y) / view->pitch.y, unit / view->pitch.y,
                 view->board.rows);
    for (int i = 0; i < SHADES; i++)
        shades[i] = 0xff000000 | kt_ramp_at(canvas->palette->journey, i / (SHADES - 1.0));

    for (int y = 0; y < height && kt_monitor_check(canvas->monitor, y, height, NULL); y++) {
        guint32 *line = pixels + (gsize)y * width;

        if (y > 0 && rows[y] == rows[y - 1])
            memcpy(line, line - width, width * sizeof *line);
        else if (rows[y] >= 0)
            colour_row(scene, shades, rows[y], cols, width, line);
    }

    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, width, height, width * (int)sizeof *pixels);
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, area.x, area.y);
    cairo_scale(canvas->cr, unit, unit);
    cairo_set_source_surface(canvas->cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(canvas->cr), CAIRO_FILTER_NEAREST);
    cairo_paint(canvas->cr);
    cairo_restore(canvas->cr);
    cairo_surface_finish(image);
    cairo_surface_destroy(image);
}
