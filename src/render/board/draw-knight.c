#include "render/board/draw.h"
#include "render/board/painter.h"

#include <math.h>

enum {
    SMALLEST_PIECE = 24,
    BODY = 0x241f31,
    EDGE = 0xffffff
};

/* In a box of 100 by 100, from the foot of the base, up the chest and over the mane. */
static void path_outline(cairo_t *cr)
{
    cairo_move_to(cr, 24, 90);
    cairo_line_to(cr, 24, 84);
    cairo_curve_to(cr, 24, 81.3, 25.7, 80, 29, 80);
    cairo_curve_to(cr, 29, 66, 39, 60, 46, 51);
    cairo_curve_to(cr, 48, 48, 49, 45, 48, 42);
    cairo_curve_to(cr, 44, 47, 39, 48, 34, 50);
    cairo_curve_to(cr, 31, 52, 29, 57, 25, 57);
    cairo_curve_to(cr, 21, 57, 15, 53, 14, 49);
    cairo_curve_to(cr, 13, 45, 16, 42, 19, 38);
    cairo_curve_to(cr, 23, 32, 25, 26, 32, 21);
    cairo_line_to(cr, 33, 9);
    cairo_line_to(cr, 42, 17);
    cairo_line_to(cr, 47, 8);
    cairo_line_to(cr, 52, 18);
    cairo_curve_to(cr, 72, 21, 82, 44, 78, 80);
    cairo_curve_to(cr, 81.3, 80, 83, 81.3, 83, 84);
    cairo_line_to(cr, 83, 90);
    cairo_close_path(cr);
}

double kt_piece_size(const KtCanvas *canvas)
{
    return fmax(canvas->view.cell * 0.92, SMALLEST_PIECE / canvas->resolution);
}

void kt_draw_piece(const KtCanvas *canvas, KtPoint centre, double opacity)
{
    cairo_t *cr = canvas->cr;
    double size = kt_piece_size(canvas);

    cairo_save(cr);
    cairo_translate(cr, centre.x - size / 2, centre.y - size / 2);
    cairo_scale(cr, size / 100, size / 100);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);

    path_outline(cr);
    kt_colour_use(cr, canvas->palette == &kt_palettes[KT_THEME_PRINT] ? 0 : BODY, opacity);
    cairo_fill_preserve(cr);
    kt_colour_use(cr, EDGE, opacity);
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
    kt_path_circle(cr, (KtPoint){33, 31}, 2.6);
    cairo_fill(cr);

    cairo_move_to(cr, 55, 26);
    cairo_curve_to(cr, 68, 31, 73, 50, 71, 72);
    cairo_move_to(cr, 30, 80);
    cairo_line_to(cr, 77, 80);
    kt_colour_use(cr, EDGE, 0.7 * opacity);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_in_the_air(const KtCanvas *canvas, const KtScene *scene, KtPoint to,
                            const KtHop *hop)
{
    cairo_t *cr = canvas->cr;
    KtPoint from = kt_viewport_centre_of(&canvas->view, hop->from);
    double eased = (1 - cos(hop->progress * G_PI)) / 2;
    KtPoint at = {from.x + (to.x - from.x) * eased, from.y + (to.y - from.y) * eased};

    if (scene->arriving && scene->look.trail) {
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, at.x, at.y);
        kt_colour_use(cr, kt_move_colour(canvas, scene, scene->shown), 1);
        cairo_set_line_width(cr, kt_trail_width(canvas, scene));
        cairo_stroke(cr);
        kt_paint_number(canvas, scene, scene->shown - 1, from, 1);
    }
    at.y -= sin(hop->progress * G_PI) * canvas->view.cell * 0.22;
    kt_draw_piece(canvas, at, 1);
}

void kt_draw_knight(const KtCanvas *canvas, const KtScene *scene, const KtHop *hop)
{
    KtSquare square = kt_scene_knight(scene);
    double cell = canvas->view.cell;

    if (!scene->look.knight || square == KT_NO_SQUARE || !kt_canvas_is_near(canvas, square))
        return;

    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);
    if (hop) {
        draw_in_the_air(canvas, scene, centre, hop);
        return;
    }
    kt_draw_piece(canvas, centre, 1);
    /* The knight hides its own number, so that moves up to the corner. */
    if (scene->tour && scene->shown > 0)
        kt_paint_number(canvas, scene, scene->shown,
                        (KtPoint){centre.x + cell * 0.31, centre.y - cell * 0.32}, 0.72);
}
