/* The line of a tour and the numbers along it. */
#include "render/board/painter.h"

#include <math.h>

#include "core/base/text.h"

/* cairo strokes many short paths three times as fast as one long one. */
enum {
    SEGMENTS_PER_STROKE = 256,
    LEAP_REACH = 2
};

typedef struct {
    KtMove move;
    KtSquare square;
} Visit;

static int compare_moves(gconstpointer a, gconstpointer b)
{
    KtMove first = ((const Visit *)a)->move;
    KtMove second = ((const Visit *)b)->move;

    return (first > second) - (first < second);
}

static void add_visit(GArray *visits, Visit visit)
{
    g_array_append_val(visits, visit);
}

/* The moves shown in @region, in order. It asks about each move or each square, whichever are
 * fewer. Short tours always go by move, since a faulty one may visit a square twice. */
static GArray *visits_in(const KtScene *scene, KtRegion region)
{
    const KtMove short_tour = 4096;
    KtBoard board = scene->problem.board;
    GArray *visits = g_array_new(FALSE, FALSE, sizeof(Visit));

    if (scene->shown <= MAX(region.rows * region.cols, short_tour)) {
        for (KtMove move = 1; move <= scene->shown; move++) {
            KtSquare square = kt_tour_square(scene->tour, move);
            gint64 row = kt_board_row(board, square) - region.row;
            gint64 col = kt_board_col(board, square) - region.col;

            if (row >= 0 && row < region.rows && col >= 0 && col < region.cols)
                add_visit(visits, (Visit){move, square});
        }
        return visits;
    }
    for (gint64 row = region.row; row < region.row + region.rows; row++) {
        for (gint64 col = region.col; col < region.col + region.cols; col++) {
            KtSquare square = kt_board_square(board, row, col);
            KtMove move = kt_tour_move_at(scene->tour, square);

            if (move > 0 && move <= scene->shown)
                add_visit(visits, (Visit){move, square});
        }
    }
    g_array_sort(visits, compare_moves);
    return visits;
}

static void paint_lines(const KtCanvas *canvas, const KtScene *scene, const GArray *visits)
{
    cairo_t *cr = canvas->cr;
    KtColour colour = 0;
    int segments = 0;
    KtMove pen_at = 0;

    for (guint i = 1; i < visits->len; i++) {
        const Visit *from = &g_array_index(visits, Visit, i - 1);
        const Visit *to = from + 1;

        /* A jump that is no knight's move is a fault, and a mark draws it as one. */
        if (to->move != from->move + 1 || (scene->arriving && to->move == scene->shown) ||
            !kt_board_is_leap(scene->problem.board, from->square, to->square))
            continue;

        KtColour next_colour = kt_move_colour(canvas, scene, to->move);
        if (segments == 0 || segments == SEGMENTS_PER_STROKE || next_colour != colour) {
            cairo_stroke(cr);
            if (!kt_monitor_check(canvas->monitor, i, visits->len, NULL))
                return;
            colour = next_colour;
            kt_colour_use(cr, colour, 1);
            segments = 0;
            pen_at = 0;
        }
        if (pen_at != from->move) {
            KtPoint start = kt_viewport_centre_of(&canvas->view, from->square);
            cairo_move_to(cr, start.x, start.y);
        }
        KtPoint end = kt_viewport_centre_of(&canvas->view, to->square);
        cairo_line_to(cr, end.x, end.y);
        pen_at = to->move;
        segments++;
    }
    cairo_stroke(cr);
}

static void paint_way_home(const KtCanvas *canvas, const KtScene *scene)
{
    cairo_t *cr = canvas->cr;
    KtSquare start = kt_tour_square(scene->tour, 1);
    KtPoint from = kt_viewport_centre_of(&canvas->view, kt_scene_knight(scene));
    KtPoint to = kt_viewport_centre_of(&canvas->view, start);
    double dash = 2 * cairo_get_line_width(cr);

    if (!kt_canvas_is_near(canvas, start))
        return;
    cairo_set_dash(cr, &dash, 1, 0);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    kt_colour_use(cr, kt_move_colour(canvas, scene, scene->shown), 1);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* Small squares give their numbers a larger share, so that these stay legible for longer. */
static double disc_radius(const KtCanvas *canvas)
{
    double cell = canvas->view.cell;

    return fmax(cell * 0.21, fmin(cell * 0.38, 12 / canvas->resolution));
}

static double number_font(const KtCanvas *canvas, const KtScene *scene)
{
    size_t digits =
        strlen(kt_text_printf("%" G_GINT64_FORMAT, kt_problem_length(&scene->problem)).str);

    return kt_fitting_font(canvas->view.cell * 0.82, digits, disc_radius(canvas) * 0.98);
}

static gboolean shows_numbers(const KtCanvas *canvas, const KtScene *scene)
{
    return scene->look.numbers &&
           number_font(canvas, scene) * canvas->resolution >= KT_SMALLEST_TEXT;
}

/* A disc, drawn out into a lozenge where the number is long. The font is already set. */
static void paint_disc(const KtCanvas *canvas, const KtScene *scene, KtMove move, KtPoint centre,
                       double font)
{
    cairo_t *cr = canvas->cr;
    KtText number = kt_text_printf("%" G_GINT64_FORMAT, kt_tour_number(scene->tour, move));
    double radius = font / 0.98;
    double stretch = fmax(0, (double)strlen(number.str) - 2.4) * font * 0.33;

    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x + stretch, centre.y, radius, -G_PI_2, G_PI_2);
    cairo_arc(cr, centre.x - stretch, centre.y, radius, G_PI_2, 3 * G_PI_2);
    kt_colour_use(cr, kt_move_colour(canvas, scene, move), 1);
    cairo_fill(cr);
    kt_colour_use(cr, canvas->palette->numeral, 1);
    kt_show_centred(cr, centre, number.str);
}

void kt_paint_number(const KtCanvas *canvas, const KtScene *scene, KtMove move, KtPoint centre,
                     double scale)
{
    double font = fmax(number_font(canvas, scene) * scale, KT_SMALLEST_TEXT / canvas->resolution);

    if (!shows_numbers(canvas, scene))
        return;
    kt_use_plain_font(canvas->cr, font, CAIRO_FONT_WEIGHT_BOLD);
    paint_disc(canvas, scene, move, centre, font);
}

static void paint_numbers(const KtCanvas *canvas, const KtScene *scene, const GArray *visits)
{
    double font = number_font(canvas, scene);

    kt_use_plain_font(canvas->cr, font, CAIRO_FONT_WEIGHT_BOLD);
    for (guint i = 0; i < visits->len; i++) {
        const Visit *visit = &g_array_index(visits, Visit, i);

        if (visit->move < scene->shown || !scene->look.knight)
            paint_disc(canvas, scene, visit->move,
                       kt_viewport_centre_of(&canvas->view, visit->square), font);
    }
}

static void paint_start_ring(const KtCanvas *canvas, const KtScene *scene)
{
    KtSquare start = kt_tour_square(scene->tour, 1);

    if (!kt_canvas_is_near(canvas, start) || (scene->shown == 1 && scene->look.knight))
        return;
    kt_path_circle(canvas->cr, kt_viewport_centre_of(&canvas->view, start),
                   disc_radius(canvas) + canvas->view.cell * 0.075);
    kt_colour_use(canvas->cr, kt_move_colour(canvas, scene, 1), 1);
    cairo_set_line_width(canvas->cr, fmax(canvas->view.cell * 0.03, 1 / canvas->resolution));
    cairo_stroke(canvas->cr);
}

void kt_paint_trail(const KtCanvas *canvas, const KtScene *scene)
{
    g_autoptr(GArray) visits = visits_in(
        scene, kt_viewport_region_in(&canvas->view, kt_canvas_visible(canvas), LEAP_REACH));

    if (scene->look.trail) {
        cairo_set_line_width(canvas->cr, kt_trail_width(canvas, scene));
        paint_lines(canvas, scene, visits);
        if (scene->shown == scene->tour->length && !scene->arriving &&
            kt_problem_is_closed_by(&scene->problem, scene->tour))
            paint_way_home(canvas, scene);
    }
    if (scene->look.trail || scene->look.numbers)
        paint_start_ring(canvas, scene);
    if (shows_numbers(canvas, scene))
        paint_numbers(canvas, scene, visits);
}
