/* Move numbers: plain, in the start's ring, or on the discs behind the knight. */
#include "render/board/draw.h"
#include "render/board/trail.h"

#include <math.h>

#include "core/base/text.h"

#define DIGIT_WIDTH 0.6         /* As a share of the font size. */
#define COMFORTABLE_NUMBER 11.0 /* In pixels, like the next. */
#define SMALLEST_ON_TRAIL 9.0

enum {
    DISCS = 3
};

static double count_digits(gint64 number)
{
    int digits = 1;

    for (; number >= 10; number /= 10)
        digits++;
    return digits;
}

/* The largest font, as a share of a square, that leaves room for the trail. Long numbers may be
 * wider, since they are still low. */
static double largest_font(const KtScene *scene)
{
    double digits = count_digits(kt_problem_length(&scene->problem));
    double width = scene->look.trail ? CLAMP(0.3 + 0.1 * digits, 0.6, 0.82) : 0.86;

    return fmin(width / (DIGIT_WIDTH * digits), 0.42);
}

double kt_numbered_cell(const KtScene *scene)
{
    return (scene->look.trail ? SMALLEST_ON_TRAIL : KT_SMALLEST_TEXT) / largest_font(scene);
}

KtNumbering kt_numbering_of(const KtCanvas *canvas, const KtScene *scene)
{
    KtNumbering numbering = {scene, .radius = kt_canvas_length(canvas, 0.17, 3)};
    gboolean at_rest =
        kt_scene_is_finished(scene) ||
        (scene->style == KT_SCENE_CHECK && scene->tour && scene->shown == scene->tour->length);

    numbering.leads_to_knight = scene->look.knight && !at_rest && !canvas->palette->spares_toner;
    if (scene->look.numbers && kt_canvas_cell_pixels(canvas) >= kt_numbered_cell(scene)) {
        double usual = canvas->palette->spares_toner ? 0.36 : 0.25;

        numbering.font = fmin(
            kt_canvas_length(canvas, scene->look.is_for_slide ? 0.42 : usual, COMFORTABLE_NUMBER),
            canvas->view.cell * largest_font(scene));
        numbering.radius = numbering.font * (scene->look.is_for_slide ? 0.84 : 0.94);
    }
    return numbering;
}

static gboolean has_disc(const KtNumbering *numbering, KtMove move)
{
    KtMove age = numbering->scene->shown - move;

    return numbering->leads_to_knight && age >= 1 && age <= DISCS;
}

static gboolean has_knight(const KtNumbering *numbering, KtMove move)
{
    return numbering->scene->look.knight && move == numbering->scene->shown;
}

static KtText number_of(const KtNumbering *numbering, KtMove move)
{
    return kt_text_printf("%" G_GINT64_FORMAT, kt_tour_number(numbering->scene->tour, move));
}

double kt_number_gap(const KtNumbering *numbering, gint64 number, KtPoint centre, KtPoint towards)
{
    KtPoint way = {towards.x - centre.x, towards.y - centre.y};

    if (numbering->font == 0)
        return 0;

    /* To the edge of an ellipse around the digits. */
    double across = numbering->font * (count_digits(number) * DIGIT_WIDTH / 2 + 0.34);
    double down = numbering->font * 0.76;
    return hypot(way.x, way.y) / fmax(hypot(way.x / across, way.y / down), 1);
}

double kt_numbering_gap(const KtNumbering *numbering, KtMove move, KtPoint centre, KtPoint towards)
{
    if (has_knight(numbering, move))
        return 0;
    if (has_disc(numbering, move))
        return numbering->radius * 0.9;
    if (move == 1)
        return numbering->radius;
    return kt_number_gap(numbering, kt_tour_number(numbering->scene->tour, move), centre, towards);
}

void kt_paint_plain_number(const KtCanvas *canvas, const KtNumbering *numbering, KtMove move,
                           KtSquare square)
{
    if (move > 1 && !has_disc(numbering, move) && !has_knight(numbering, move))
        kt_show_centred(canvas->cr, kt_viewport_centre_of(&canvas->view, square),
                        number_of(numbering, move).str);
}

static void paint_bold_number(const KtCanvas *canvas, const KtNumbering *numbering, KtMove move,
                              KtPoint centre)
{
    if (numbering->font == 0)
        return;
    kt_use_plain_font(canvas->cr, numbering->font, CAIRO_FONT_WEIGHT_BOLD);
    kt_show_centred(canvas->cr, centre, number_of(numbering, move).str);
}

/* Drawn out into a lozenge where the number is long. */
static void paint_disc(const KtCanvas *canvas, const KtNumbering *numbering, KtMove move,
                       KtPoint centre)
{
    double digits = count_digits(kt_tour_number(numbering->scene->tour, move));
    double stretch = fmax(0, digits - 2.3) * numbering->font * DIGIT_WIDTH / 2;
    KtRect spine = {.x = centre.x - stretch, .y = centre.y, .width = 2 * stretch, .height = 0};

    kt_path_rounded(canvas->cr, kt_rect_grow(spine, numbering->radius), numbering->radius);
    kt_colour_use(canvas->cr, canvas->palette->accent, 1);
    cairo_fill(canvas->cr);
    kt_colour_use(canvas->cr, canvas->palette->numeral, 1);
    paint_bold_number(canvas, numbering, move, centre);
}

static void paint_ring(const KtCanvas *canvas, const KtNumbering *numbering, KtPoint centre)
{
    double width = kt_canvas_length(canvas, 0.022, 1.4);
    gboolean around_disc = has_disc(numbering, 1);

    kt_path_circle(canvas->cr, centre, numbering->radius + (around_disc ? 2.2 * width : 0));
    /* With no number in it, the ring would be lost among the lines. */
    if (numbering->font == 0 && !around_disc) {
        kt_colour_use(canvas->cr, canvas->palette->paper, 1);
        cairo_fill_preserve(canvas->cr);
    }
    kt_colour_use(canvas->cr, kt_path_colours(canvas, numbering->scene)->number, 1);
    cairo_set_line_width(canvas->cr, width);
    cairo_stroke(canvas->cr);
    if (!around_disc)
        paint_bold_number(canvas, numbering, 1, centre);
}

void kt_paint_landmarks(const KtCanvas *canvas, const KtNumbering *numbering)
{
    const KtScene *scene = numbering->scene;
    KtSquare start = kt_tour_square(scene->tour, 1);

    if (kt_canvas_is_near(canvas, start) && !has_knight(numbering, 1))
        paint_ring(canvas, numbering, kt_viewport_centre_of(&canvas->view, start));
    for (KtMove move = MAX(scene->shown - DISCS, 1); has_disc(numbering, move); move++) {
        KtSquare square = kt_tour_square(scene->tour, move);

        if (kt_canvas_is_near(canvas, square))
            paint_disc(canvas, numbering, move, kt_viewport_centre_of(&canvas->view, square));
    }
}
