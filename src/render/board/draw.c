#include "render/board/draw.h"
#include "render/board/painter.h"

void kt_draw_ground(const KtCanvas *canvas, const KtScene *scene)
{
    cairo_t *cr = canvas->cr;
    gboolean has_path = scene->tour && scene->shown > 0;
    gboolean is_distant = kt_canvas_cell_pixels(canvas) < KT_SMALLEST_TRAIL_CELL;

    cairo_save(cr);
    kt_path_rect(cr, kt_viewport_covered(&canvas->view));
    cairo_clip(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

    kt_paint_squares(canvas, scene);
    if (has_path && is_distant && scene->look.trail)
        kt_paint_density(canvas, scene);
    kt_paint_marks(canvas, scene, KT_MARKS_UNDER_NUMBERS);
    if (has_path && !is_distant)
        kt_paint_trail(canvas, scene);
    kt_paint_marks(canvas, scene, KT_MARKS_ON_TOP);
    cairo_restore(cr);
}

void kt_draw_scene(const KtCanvas *canvas, const KtScene *scene, double gutter)
{
    kt_draw_ground(canvas, scene);
    kt_draw_rulers(canvas, scene, gutter);
    kt_draw_knight(canvas, scene, NULL);
}
