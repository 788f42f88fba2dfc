/* The board itself: its squares, and what the problem says about them. */
#include "render/board/painter.h"

#include <math.h>

#include "core/model/notation.h"
#include "core/rules/rules.h"

enum {
    SMALLEST_CHECKERED_CELL = 6,
    SMALLEST_DOTTED_CELL = 8
};

/* Stripes both ways, filled even-odd, make a chequer from rows + columns rectangles. */
static void paint_chequer(const KtCanvas *canvas, KtRegion region)
{
    const KtViewport *view = &canvas->view;
    const KtPalette *palette = canvas->palette;
    cairo_t *cr = canvas->cr;

    if (kt_canvas_cell_pixels(canvas) < SMALLEST_CHECKERED_CELL) {
        kt_colour_use(cr, kt_colour_mix(palette->light_square, palette->dark_square, 0.5), 1);
        cairo_paint(cr);
        return;
    }
    kt_colour_use(cr, palette->dark_square, 1);
    cairo_paint(cr);

    for (gint64 row = region.row; row < region.row + region.rows; row++)
        if ((view->board.rows - row) % 2 == 0)
            kt_path_rect(cr,
                         kt_viewport_rect_of(view, (KtRegion){row, region.col, 1, region.cols}));
    for (gint64 col = region.col; col < region.col + region.cols; col++)
        if (col % 2 == 1)
            kt_path_rect(cr,
                         kt_viewport_rect_of(view, (KtRegion){region.row, col, region.rows, 1}));
    cairo_save(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    kt_colour_use(cr, palette->light_square, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void paint_blocked(const KtCanvas *canvas, KtSquare square)
{
    cairo_t *cr = canvas->cr;
    double cell = canvas->view.cell;

    kt_path_square(canvas, square, 0);
    kt_colour_use(cr, canvas->palette->blocked, 1);
    cairo_fill(cr);
    kt_path_cross(cr, kt_viewport_centre_of(&canvas->view, square), cell * 0.12);
    kt_colour_use(cr, canvas->palette->light_square, 1);
    cairo_set_line_width(cr, cell * 0.04);
    cairo_stroke(cr);
}

/* A frame and a flag in its corner, clear of the number that will come. */
static void paint_end(const KtCanvas *canvas, KtSquare square)
{
    cairo_t *cr = canvas->cr;
    double cell = canvas->view.cell;
    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);

    kt_colour_use(cr, canvas->palette->ink, 1);
    cairo_set_line_width(cr, cell * 0.035);
    kt_path_square(canvas, square, cell * 0.04);
    cairo_move_to(cr, centre.x - cell * 0.37, centre.y - cell * 0.08);
    cairo_rel_line_to(cr, 0, -cell * 0.3);
    cairo_stroke(cr);
    cairo_move_to(cr, centre.x - cell * 0.37, centre.y - cell * 0.4);
    cairo_rel_line_to(cr, cell * 0.22, cell * 0.09);
    cairo_rel_line_to(cr, -cell * 0.22, cell * 0.09);
    cairo_fill(cr);
}

static void paint_possible_start(const KtCanvas *canvas, KtSquare square)
{
    cairo_t *cr = canvas->cr;
    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);
    double radius = canvas->view.cell * 0.17;

    kt_path_circle(cr, centre, radius);
    kt_colour_use(cr, canvas->palette->good, 1);
    cairo_fill(cr);
    cairo_move_to(cr, centre.x - radius * 0.45, centre.y + radius * 0.05);
    cairo_rel_line_to(cr, radius * 0.3, radius * 0.3);
    cairo_rel_line_to(cr, radius * 0.6, -radius * 0.65);
    kt_colour_use(cr, canvas->palette->numeral, 1);
    cairo_set_line_width(cr, radius * 0.22);
    cairo_stroke(cr);
}

static void paint_square_number(const KtCanvas *canvas, KtSquare square, double font)
{
    KtText number = kt_text_printf("%" G_GINT64_FORMAT, square + 1);
    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);
    double cell = canvas->view.cell;

    kt_colour_use(canvas->cr, canvas->palette->ink, 0.8);
    cairo_move_to(canvas->cr, centre.x - cell * 0.46, centre.y - cell * 0.47 + font * 0.9);
    cairo_show_text(canvas->cr, number.str);
    cairo_new_path(canvas->cr);
}

static void paint_annotations(const KtCanvas *canvas, const KtScene *scene, KtRegion region)
{
    KtBoard board = scene->problem.board;
    double cell = canvas->view.cell;
    size_t digits = strlen(kt_text_printf("%" G_GINT64_FORMAT, kt_board_size(board)).str);
    double font = kt_fitting_font(cell * 0.95, digits, fmax(cell * 0.16, fmin(cell * 0.24, 9)));
    gboolean numbered =
        scene->look.labels == KT_LABELS_NUMBERS && font * canvas->resolution >= KT_SMALLEST_TEXT;
    gboolean dotted = scene->show_starts && kt_canvas_cell_pixels(canvas) >= SMALLEST_DOTTED_CELL;

    if (!numbered && !dotted)
        return;
    kt_use_plain_font(canvas->cr, font, CAIRO_FONT_WEIGHT_NORMAL);
    for (gint64 row = region.row; row < region.row + region.rows; row++) {
        for (gint64 col = region.col; col < region.col + region.cols; col++) {
            KtSquare square = kt_board_square(board, row, col);

            if (dotted && kt_rules_forbid_start(board, square) == KT_REASON_NONE)
                paint_possible_start(canvas, square);
            if (numbered && kt_problem_has(&scene->problem, square))
                paint_square_number(canvas, square, font);
        }
    }
}

void kt_paint_squares(const KtCanvas *canvas, const KtScene *scene)
{
    const KtProblem *problem = &scene->problem;
    KtRegion region = kt_viewport_region_in(&canvas->view, kt_canvas_visible(canvas), 0);
    KtSquare knight = kt_scene_knight(scene);

    if (scene->look.board) {
        paint_chequer(canvas, region);
        if (scene->look.knight && knight != KT_NO_SQUARE && !scene->arriving &&
            kt_canvas_is_near(canvas, knight)) {
            kt_path_square(canvas, knight, 0);
            kt_colour_use(canvas->cr, canvas->palette->knights_square, 1);
            cairo_fill(canvas->cr);
        }
        for (KtSquare square = 0; square < KT_MAX_PUZZLE_SQUARES; square++)
            if (!kt_problem_has(problem, square))
                paint_blocked(canvas, square);
        if (problem->end != KT_NO_SQUARE)
            paint_end(canvas, problem->end);
    }
    if (scene->map)
        kt_paint_map(canvas, scene->map);
    paint_annotations(canvas, scene, region);
}
