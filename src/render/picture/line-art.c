#include "render/picture/line-art.h"

#include "render/board/painter.h"
#include "render/board/stroke.h"
#include "render/picture/portrait.h"

static gint64 longer_side(const KtFigure *figure)
{
    return MAX(figure->region.rows, figure->region.cols);
}

double kt_line_art_width(const KtFigure *figure, const KtPictureOptions *options)
{
    double side = (double)longer_side(figure);

    if (figure->scene.look.line_width > 0)
        return figure->scene.look.line_width / 100;
    if (options->ink != KT_INK_NONE)
        return CLAMP(0.005 * side, 0.045, 0.15);
    return side > 30 ? 0.14 : 0.06;
}

/* A few long lines look bare without them. A plotter's stroke gets none. */
double kt_line_art_dot(const KtFigure *figure, const KtPictureOptions *options)
{
    gboolean has_dots = options->ink != KT_INK_NONE && options->style != KT_STYLE_LINE_ART &&
                        !figure->scene.look.rounded && longer_side(figure) <= 12;

    return has_dots ? kt_line_art_width(figure, options) / 2 + 0.05 : 0;
}

const KtShape *kt_line_art_bridges(const KtFigure *figure, const KtPictureOptions *options)
{
    return options->style == KT_STYLE_LINE_ART ? NULL : figure->scene.bridges;
}

/* A filled bridge would read as a stroke, however thin its line. */
static void clip_out(const KtShape *squares, const KtCanvas *canvas)
{
    const KtViewport *view = &canvas->view;
    double left, top, right, bottom;

    cairo_clip_extents(canvas->cr, &left, &top, &right, &bottom);
    cairo_rectangle(canvas->cr, left, top, right - left, bottom - top);
    for (KtSquare square = 0; square < kt_board_size(view->board); square++) {
        if (!kt_shape_has(squares, square))
            continue;

        KtPoint centre = kt_viewport_centre_of(view, square);
        cairo_rectangle(canvas->cr, centre.x - view->pitch.x / 2, centre.y - view->pitch.y / 2,
                        view->pitch.x, view->pitch.y);
    }
    cairo_set_fill_rule(canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip(canvas->cr);
}

void kt_line_art_draw(const KtFigure *figure, const KtPictureOptions *options,
                      const KtCanvas *canvas)
{
    if (figure->scene.portrait.tones) {
        kt_colour_use(canvas->cr, canvas->palette->ink, 1);
        kt_portrait_draw(&figure->scene, canvas);
        return;
    }

    const KtLook *look = &figure->scene.look;
    g_auto(KtStrokes) strokes = kt_strokes_trace(&figure->scene, figure->region);
    double dot = kt_line_art_dot(figure, options) * canvas->view.cell;
    double width = kt_line_art_width(figure, options);
    const KtShape *bridges = kt_line_art_bridges(figure, options);

    if (look->filled) {
        cairo_save(canvas->cr);
        if (bridges)
            clip_out(bridges, canvas);
        kt_colour_use(canvas->cr, canvas->palette->ink, KT_LINE_ART_FILL_OPACITY);
        kt_strokes_fill(&strokes, canvas, look->rounded);
        cairo_restore(canvas->cr);
    }
    if (bridges) {
        kt_colour_use(canvas->cr, canvas->palette->ink, KT_BRIDGE_OPACITY);
        kt_strokes_draw_part(&strokes, canvas, look->rounded, KT_BRIDGE_WIDTH * width, bridges,
                             TRUE);
    }
    kt_colour_use(canvas->cr, canvas->palette->ink, 1);
    kt_strokes_draw_part(&strokes, canvas, look->rounded, width, bridges, FALSE);
    for (guint i = 0; dot > 0 && i < strokes.points->len; i++) {
        KtPenPoint point = g_array_index(strokes.points, KtPenPoint, i);

        kt_path_circle(canvas->cr,
                       kt_viewport_centre_of(&canvas->view, kt_board_square(canvas->view.board,
                                                                            point.row, point.col)),
                       dot);
    }
    cairo_fill(canvas->cr);
}
