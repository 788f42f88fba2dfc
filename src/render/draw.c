#include "render/painter.h"

void kt_draw_ground(const KtCanvas *canvas, const KtScene *scene)
{
    cairo_t *cr = canvas->cr;

    cairo_save(cr);
    kt_path_rect(cr, kt_viewport_covered(&canvas->view));
    cairo_clip(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

    kt_paint_squares(canvas, scene);
    if (scene->tour && scene->shown > 0) {
        if (kt_canvas_cell_pixels(canvas) >= KT_SMALLEST_TRAIL_CELL)
            kt_paint_trail(canvas, scene);
        else if (scene->look.trail)
            kt_paint_density(canvas, scene);
    }
    kt_paint_marks(canvas, scene);
    cairo_restore(cr);
}

void kt_draw_scene(const KtCanvas *canvas, const KtScene *scene, double gutter)
{
    kt_draw_ground(canvas, scene);
    kt_draw_rulers(canvas, scene, gutter);
    kt_draw_knight(canvas, scene, NULL);
}
