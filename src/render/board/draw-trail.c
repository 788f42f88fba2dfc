/* The line of a tour. */
#include "render/board/trail.h"

#include <math.h>

#include "render/board/stroke.h"

/* cairo strokes many short paths three times as fast as one long one. */
enum {
    SEGMENTS_PER_STROKE = 256,
    LEAP_REACH = 2,
    WIDENING_MOVES = 5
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

double kt_trail_width(const KtCanvas *canvas, const KtScene *scene)
{
    double cell = canvas->view.cell;

    if (scene->look.line_width > 0)
        return cell * scene->look.line_width / 100;

    double share = scene->style == KT_SCENE_TOUR ? 0.028 : 0.022;
    return fmax(cell * share * (scene->look.is_for_slide ? 1.7 : 1),
                fmin(cell * 0.16, 1.3 / canvas->resolution));
}

KtColour kt_trail_colour(const KtCanvas *canvas, const KtScene *scene, const KtNumbering *numbering)
{
    const KtPathColours *colours = kt_path_colours(canvas, scene);

    if (scene->style == KT_SCENE_PLAY)
        return kt_colour_mix(colours->trail, colours->squares.dark, 0.4);
    /* Without numbers to stay behind, the line is the picture. */
    if (scene->style == KT_SCENE_TOUR && numbering->font == 0)
        return kt_colour_mix(colours->trail, canvas->palette->accent, 0.5);
    if (scene->style == KT_SCENE_TOUR && scene->look.is_for_slide)
        return kt_colour_mix(colours->trail, canvas->palette->accent, 0.35);
    return colours->trail;
}

/* A jump that is no knight's move is a fault, and a mark draws it as one. */
static gboolean has_line(const KtScene *scene, Visit from, Visit to)
{
    return to.move == from.move + 1 && !(scene->arriving && to.move == scene->shown) &&
           kt_board_is_leap(scene->problem.board, from.square, to.square);
}

static void path_line(const KtCanvas *canvas, const KtNumbering *numbering, Visit from, Visit to)
{
    KtPoint start = kt_viewport_centre_of(&canvas->view, from.square);
    KtPoint end = kt_viewport_centre_of(&canvas->view, to.square);

    kt_path_between(canvas->cr, start, kt_numbering_gap(numbering, from.move, start, end), end,
                    kt_numbering_gap(numbering, to.move, end, start));
}

static void paint_lines(const KtCanvas *canvas, const KtScene *scene, const KtNumbering *numbering,
                        const GArray *visits)
{
    cairo_t *cr = canvas->cr;
    int segments = 0;
    KtMove pen_at = 0;

    cairo_set_line_width(cr, kt_trail_width(canvas, scene));
    kt_colour_use(cr, kt_trail_colour(canvas, scene, numbering), 1);
    for (guint i = 1; i < visits->len; i++) {
        Visit from = g_array_index(visits, Visit, i - 1);
        Visit to = g_array_index(visits, Visit, i);

        if (!has_line(scene, from, to))
            continue;
        if (numbering->font == 0 && pen_at == from.move) {
            KtPoint end = kt_viewport_centre_of(&canvas->view, to.square);
            cairo_line_to(cr, end.x, end.y);
        } else {
            path_line(canvas, numbering, from, to);
        }
        pen_at = to.move;
        /* Lines that stop at numbers share no joints, and cost least one at a time. */
        if (++segments == SEGMENTS_PER_STROKE || numbering->font > 0) {
            cairo_stroke(cr);
            segments = 0;
            pen_at = 0;
        }
        if (i % SEGMENTS_PER_STROKE == 0 &&
            !kt_monitor_check(canvas->monitor, i, visits->len, NULL))
            break;
    }
    cairo_stroke(cr);
}

/* The nearer a line is to the knight, the wider and bluer. The last one's @age is 0. */
static void use_recent_pen(const KtCanvas *canvas, const KtScene *scene,
                           const KtNumbering *numbering, KtMove age)
{
    double freshness = 1 - (double)age / WIDENING_MOVES;
    double usual = kt_trail_width(canvas, scene);
    double widest =
        fmax(usual, kt_canvas_length(canvas, scene->look.is_for_slide ? 0.1 : 0.076, 3));

    cairo_set_line_width(canvas->cr, usual + (widest - usual) * freshness);
    kt_colour_use(canvas->cr,
                  kt_colour_mix(kt_trail_colour(canvas, scene, numbering), canvas->palette->accent,
                                sqrt(freshness)),
                  1);
}

static Visit visit_of(const KtScene *scene, KtMove move)
{
    return (Visit){move, kt_tour_square(scene->tour, move)};
}

static void paint_recent_lines(const KtCanvas *canvas, const KtScene *scene,
                               const KtNumbering *numbering)
{
    for (KtMove move = MAX(scene->shown - WIDENING_MOVES + 1, 2); move <= scene->shown; move++) {
        Visit from = visit_of(scene, move - 1);
        Visit to = visit_of(scene, move);

        if (!has_line(scene, from, to) || !kt_canvas_is_near(canvas, to.square))
            continue;
        use_recent_pen(canvas, scene, numbering, scene->shown - move);
        path_line(canvas, numbering, from, to);
        cairo_stroke(canvas->cr);
    }
}

void kt_paint_growing_line(const KtCanvas *canvas, const KtScene *scene, KtPoint to)
{
    KtNumbering numbering = kt_numbering_of(canvas, scene);
    Visit from = visit_of(scene, scene->shown - 1);
    KtPoint start = kt_viewport_centre_of(&canvas->view, from.square);

    use_recent_pen(canvas, scene, &numbering, 0);
    kt_path_between(canvas->cr, start, kt_numbering_gap(&numbering, from.move, start, to), to, 0);
    cairo_stroke(canvas->cr);
}

static void paint_closing_move(const KtCanvas *canvas, const KtScene *scene,
                               const KtNumbering *numbering)
{
    Visit start = visit_of(scene, 1);

    if (!kt_canvas_is_near(canvas, start.square))
        return;
    path_line(canvas, numbering, visit_of(scene, scene->shown), start);
    kt_colour_use(canvas->cr, canvas->palette->good, 1);
    kt_stroke_dotted(canvas->cr,
                     fmax(kt_trail_width(canvas, scene), kt_canvas_length(canvas, 0.055, 2.5)));
}

static void paint_inside(const KtCanvas *canvas, const KtScene *scene)
{
    g_auto(KtStrokes) strokes = kt_strokes_trace(scene, kt_region_of(scene->problem.board));

    kt_colour_use(canvas->cr, canvas->palette->accent, KT_TRAIL_FILL_OPACITY);
    kt_strokes_fill(&strokes, canvas, scene->look.rounded);
}

/* A curve passes its squares at a distance, so it need not stop short of their numbers. */
static void paint_curves(const KtCanvas *canvas, const KtScene *scene, const KtNumbering *numbering)
{
    g_auto(KtStrokes) strokes = kt_strokes_trace(
        scene, kt_viewport_region_in(&canvas->view, kt_canvas_visible(canvas), 3 * LEAP_REACH));

    kt_colour_use(canvas->cr, kt_trail_colour(canvas, scene, numbering), 1);
    kt_strokes_draw(&strokes, canvas, TRUE, kt_trail_width(canvas, scene) / canvas->view.cell);
}

static void paint_line(const KtCanvas *canvas, const KtScene *scene, const KtNumbering *numbering,
                       const GArray *visits)
{
    if (scene->look.filled)
        paint_inside(canvas, scene);
    if (!scene->look.trail || !kt_monitor_check(canvas->monitor, 0, 1, NULL))
        return;
    if (scene->look.rounded)
        paint_curves(canvas, scene, numbering);
    else
        paint_lines(canvas, scene, numbering, visits);
}

void kt_paint_trail(const KtCanvas *canvas, const KtScene *scene, gboolean with_line)
{
    KtNumbering numbering = kt_numbering_of(canvas, scene);
    g_autoptr(GArray) visits =
        numbering.font > 0 || (with_line && scene->look.trail && !scene->look.rounded)
            ? visits_in(scene,
                        kt_viewport_region_in(&canvas->view, kt_canvas_visible(canvas), LEAP_REACH))
            : NULL;

    if (with_line)
        paint_line(canvas, scene, &numbering, visits);
    if (scene->look.trail && !scene->look.rounded) {
        if (numbering.leads_to_knight)
            paint_recent_lines(canvas, scene, &numbering);
        if (kt_scene_is_finished(scene) && kt_tour_returns(scene->tour))
            paint_closing_move(canvas, scene, &numbering);
    }
    kt_paint_mark_lines(canvas, scene);

    if (visits && numbering.font > 0) {
        kt_use_plain_font(canvas->cr, numbering.font,
                          scene->look.is_for_slide ? CAIRO_FONT_WEIGHT_BOLD
                                                   : CAIRO_FONT_WEIGHT_NORMAL);
        kt_colour_use(canvas->cr, kt_path_colours(canvas, scene)->number, 1);
        for (guint i = 0; i < visits->len; i++) {
            Visit visit = g_array_index(visits, Visit, i);

            if (i % SEGMENTS_PER_STROKE == 0 &&
                !kt_monitor_check(canvas->monitor, i, visits->len, NULL))
                break;
            kt_paint_plain_number(canvas, &numbering, visit.move, visit.square);
        }
    }
    if (scene->look.trail || scene->look.numbers)
        kt_paint_landmarks(canvas, &numbering);
}
