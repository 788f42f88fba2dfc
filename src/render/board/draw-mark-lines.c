/* The lines that go with marks: dashed for a bad jump, and dotted for the move to make next. */
#include "render/board/painter.h"

#include <math.h>

/* Narrows [@first, @last], fractions of a line that runs from @from to @to along one axis, to
 * the part between @low and @high. */
static void clip_axis(double from, double to, double low, double high, double *first, double *last)
{
    if (from == to) {
        *last = from < low || from > high ? -1 : *last;
        return;
    }

    double at_low = (low - from) / (to - from);
    double at_high = (high - from) / (to - from);
    *first = fmax(*first, fmin(at_low, at_high));
    *last = fmin(*last, fmax(at_low, at_high));
}

/* Only the part in view: cairo would work out every dash of the rest, or overflow on it. */
static void path_bad_jump(const KtCanvas *canvas, KtSquare start, KtSquare end, KtRect visible)
{
    KtPoint from = kt_viewport_centre_of(&canvas->view, start);
    KtPoint to = kt_viewport_centre_of(&canvas->view, end);
    double first =
        canvas->view.cell * 0.25 / fmax(hypot(to.x - from.x, to.y - from.y), canvas->view.cell / 2);
    double last = 1 - first;

    clip_axis(from.x, to.x, visible.x, visible.x + visible.width, &first, &last);
    clip_axis(from.y, to.y, visible.y, visible.y + visible.height, &first, &last);
    if (first < last)
        kt_path_between(canvas->cr, kt_point_between(from, to, first), 0,
                        kt_point_between(from, to, last), 0);
}

void kt_paint_bad_jump(const KtCanvas *canvas, KtSquare from, KtSquare to, gboolean is_solid,
                       double opacity)
{
    cairo_t *cr = canvas->cr;
    double width =
        is_solid ? kt_canvas_length(canvas, 0.05, 2.5) : kt_canvas_length(canvas, 0.02, 1);
    double dash = kt_canvas_length(canvas, 0.08, 5);
    /* Dashes are measured in the whole frame, so that they meet across the bands of a large PNG. */
    KtRect frame = kt_rect_grow(canvas->view.frame, width);

    cairo_set_dash(cr, (double[]){dash, dash * 0.7}, is_solid ? 0 : 2, 0);
    cairo_set_line_width(cr, width);
    kt_colour_use(cr, canvas->palette->bad, opacity);
    path_bad_jump(canvas, from, to, frame);
    cairo_stroke(cr);
}

/* The jump that the knight has just made is solid. The others fade as they grow many. */
static void paint_bad_jump(const KtCanvas *canvas, const KtScene *scene, const KtMark *mark)
{
    const double few = 40;
    gboolean is_current = scene->look.knight && mark->square == kt_scene_knight(scene);

    kt_paint_bad_jump(canvas, mark->from, mark->square, is_current,
                      is_current ? 1 : CLAMP(sqrt(few / scene->marks->len), 0.3, 0.6));
}

static void paint_next_move(const KtCanvas *canvas, KtSquare from, KtSquare to)
{
    if (from == KT_NO_SQUARE || !kt_canvas_is_near(canvas, to) ||
        !kt_board_is_leap(canvas->view.board, from, to))
        return;
    kt_path_between(canvas->cr, kt_viewport_centre_of(&canvas->view, from), 0,
                    kt_viewport_centre_of(&canvas->view, to), canvas->view.cell * 0.3);
    kt_colour_use(canvas->cr, canvas->palette->accent, 1);
    kt_stroke_dotted(canvas->cr, kt_canvas_length(canvas, 0.04, 2));
}

void kt_paint_mark_lines(const KtCanvas *canvas, const KtScene *scene)
{
    guint count = scene->marks ? scene->marks->len : 0;

    cairo_save(canvas->cr);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_BUTT);
    for (guint i = 0; i < count && kt_monitor_check(canvas->monitor, i, count, NULL); i++) {
        const KtMark *mark = &g_array_index(scene->marks, KtMark, i);

        if (mark->kind == KT_MARK_BAD_JUMP)
            paint_bad_jump(canvas, scene, mark);
        else if (mark->kind == KT_MARK_CHOSEN)
            paint_next_move(canvas, kt_scene_knight(scene), mark->square);
    }
    cairo_restore(canvas->cr);
}
