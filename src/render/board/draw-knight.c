/* The knight and the tile that it stands on. */
#include "render/board/draw.h"
#include "render/board/trail.h"

#include <math.h>

#include "core/base/text.h"

enum {
    SMALLEST_TILE = 22, /* Pixels. On smaller squares it overlaps its neighbours. */
    BODY = 0x202024,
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

void kt_paint_piece(cairo_t *cr, KtPoint centre, double size, double resolution, double opacity)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x - size / 2, centre.y - size / 2);
    cairo_scale(cr, size / 100, size / 100);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);

    path_outline(cr);
    kt_colour_use(cr, BODY, opacity);
    cairo_fill_preserve(cr);
    kt_colour_use(cr, EDGE, opacity);
    /* The edge of a small piece is relatively wider, or the dark body would sink into its tile. */
    cairo_set_line_width(cr, CLAMP(130 / (size * resolution), 3, 7));
    cairo_stroke(cr);
    kt_path_circle(cr, (KtPoint){33, 31}, 2.6);
    kt_path_circle(cr, (KtPoint){20.5, 47}, 1.4);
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

void kt_draw_piece(const KtCanvas *canvas, KtPoint centre, double opacity)
{
    kt_paint_piece(canvas->cr, centre, 0.8 * kt_canvas_length(canvas, 1, SMALLEST_TILE + 2),
                   canvas->resolution, opacity);
}

static gboolean is_at_dead_end(const KtScene *scene)
{
    return kt_scene_has_mark(scene, KT_MARKS_OF(KT_MARK_DEAD_END), kt_scene_knight(scene));
}

KtColour kt_tile_colour(const KtPalette *palette, const KtScene *scene)
{
    if (is_at_dead_end(scene))
        return palette->bad;
    return kt_scene_is_finished(scene) ? palette->good : palette->accent;
}

/* How far the tile reaches past its square. */
static double overhang(const KtCanvas *canvas)
{
    return (kt_canvas_length(canvas, 1, SMALLEST_TILE) - canvas->view.cell) / 2;
}

static void paint_tile(const KtCanvas *canvas, KtSquare square, KtColour colour, double opacity)
{
    cairo_t *cr = canvas->cr;
    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);
    double side = kt_canvas_length(canvas, 1, SMALLEST_TILE);

    if (overhang(canvas) > 0) {
        /* A rim parts it from the crowded trail around it. */
        kt_path_rounded(
            cr,
            kt_rect_grow((KtRect){.x = centre.x, .y = centre.y, .width = 0, .height = 0}, side / 2),
            side / 6);
        kt_colour_use(cr, canvas->palette->paper, opacity);
        cairo_set_line_width(cr, side / 8);
        cairo_stroke_preserve(cr);
    } else {
        kt_path_square(canvas, square, 0);
    }
    kt_colour_use(cr, colour, opacity);
    cairo_fill(cr);
}

/* The knight hides its own number, so that goes in the corner. */
static void paint_corner_number(const KtCanvas *canvas, const KtScene *scene, KtPoint centre,
                                KtColour colour)
{
    const double least_pixels = 8;
    double cell = canvas->view.cell;

    if (!scene->tour || scene->shown == 0 || !scene->look.numbers)
        return;

    KtText number = kt_text_printf("%" G_GINT64_FORMAT, kt_tour_number(scene->tour, scene->shown));
    double font = kt_fitting_font(cell * 0.92, strlen(number.str),
                                  fmin(kt_canvas_length(canvas, 0.18, 9), cell * 0.23));
    /* Only the corner before the knight's ears is free. */
    if (scene->look.is_for_slide)
        font = fmax(font, kt_fitting_font(cell * 0.38, strlen(number.str), cell * 0.3));
    if (font * canvas->resolution < least_pixels)
        return;
    kt_use_plain_font(canvas->cr, font, CAIRO_FONT_WEIGHT_BOLD);
    kt_colour_use(canvas->cr, colour, 1);
    cairo_move_to(canvas->cr, centre.x - cell * 0.43, centre.y - cell * 0.42 + font * 0.72);
    cairo_show_text(canvas->cr, number.str);
    cairo_new_path(canvas->cr);
}

/* What the tile's colour says, for those who cannot tell it: no entry, or a star at the finish. */
static void paint_badge(const KtCanvas *canvas, const KtScene *scene, KtPoint centre)
{
    const int corners = 10;
    double cell = canvas->view.cell;
    KtPoint at = {centre.x - cell * 0.33, centre.y + cell * 0.32};

    if (kt_canvas_cell_pixels(canvas) < SMALLEST_TILE)
        return;
    if (is_at_dead_end(scene)) {
        kt_paint_no_entry(canvas->cr, at, cell * 0.1, canvas->palette->numeral,
                          canvas->palette->bad);
    } else if (kt_scene_is_finished(scene)) {
        for (int i = 0; i < corners; i++) {
            double reach = cell * (i % 2 ? 0.048 : 0.11);
            double angle = 2 * G_PI * i / corners;

            cairo_line_to(canvas->cr, at.x + reach * sin(angle), at.y - reach * cos(angle));
        }
        kt_colour_use(canvas->cr, canvas->palette->numeral, 1);
        cairo_fill(canvas->cr);
    }
}

/* The piece stands a little aside, to make room for the number. */
static KtPoint piece_centre(const KtCanvas *canvas, const KtScene *scene, KtPoint centre)
{
    double share = scene->look.is_for_slide ? 0.11 : 0.045;
    double aside =
        scene->look.numbers && kt_canvas_cell_pixels(canvas) >= 35 ? canvas->view.cell * share : 0;

    return (KtPoint){centre.x + aside, centre.y + aside};
}

static void draw_at_rest(const KtCanvas *canvas, const KtScene *scene, KtSquare square)
{
    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);
    gboolean is_quiet =
        (scene->look.is_quiet || canvas->palette->spares_toner) && !is_at_dead_end(scene);

    if (!is_quiet)
        paint_tile(canvas, square, kt_tile_colour(canvas->palette, scene), 1);
    if (kt_scene_has_mark(scene, KT_FAULT_MARKS, square)) {
        double width = kt_canvas_length(canvas, 0.06, 2);

        kt_path_square(canvas, square, width / 2 - overhang(canvas));
        kt_colour_use(canvas->cr, canvas->palette->bad, 1);
        cairo_set_line_width(canvas->cr, width);
        cairo_stroke(canvas->cr);
    }
    kt_draw_piece(canvas, piece_centre(canvas, scene, centre), 1);
    paint_corner_number(canvas, scene, centre,
                        is_quiet ? kt_path_colours(canvas, scene)->number
                                 : canvas->palette->numeral);
    if (!is_quiet)
        paint_badge(canvas, scene, centre);
}

KtHopPlace kt_hop_place(const KtViewport *view, KtPoint from, KtPoint to, double progress)
{
    KtHopPlace place = {.share = (1 - cos(progress * G_PI)) / 2};

    place.piece = place.ground = kt_point_between(from, to, place.share);
    place.piece.y -= sin(progress * G_PI) * view->cell * 0.22;
    return place;
}

/* One tile fades as the next appears, and the line grows under the knight. */
static void draw_in_the_air(const KtCanvas *canvas, const KtScene *scene, KtSquare square,
                            const KtHop *hop)
{
    const KtViewport *view = &canvas->view;
    KtHopPlace place = kt_hop_place(view, kt_viewport_centre_of(view, hop->from),
                                    kt_viewport_centre_of(view, square), hop->progress);

    if (scene->arriving && scene->look.trail && !scene->look.rounded)
        kt_paint_growing_line(canvas, scene, place.ground);
    if (!canvas->palette->spares_toner) {
        paint_tile(canvas, hop->from, canvas->palette->accent, 1 - place.share);
        paint_tile(canvas, square, kt_tile_colour(canvas->palette, scene), place.share);
    }
    kt_draw_piece(canvas, piece_centre(canvas, scene, place.piece), 1);
}

void kt_draw_knight(const KtCanvas *canvas, const KtScene *scene, const KtHop *hop)
{
    KtSquare square = kt_scene_knight(scene);
    double spill = overhang(canvas) > 0 ? overhang(canvas) + 2 / canvas->resolution : 0;

    if (!scene->look.knight || square == KT_NO_SQUARE || !kt_canvas_is_near(canvas, square))
        return;

    cairo_save(canvas->cr);
    kt_path_rect(canvas->cr, kt_rect_grow(canvas->view.frame, spill));
    cairo_clip(canvas->cr);
    if (hop)
        draw_in_the_air(canvas, scene, square, hop);
    else
        draw_at_rest(canvas, scene, square);
    cairo_restore(canvas->cr);
}
