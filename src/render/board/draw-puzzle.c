/* A number puzzle: bold clues, the player's numbers, and a line wherever two follow each other. */
#include "core/base/text.h"
#include "render/board/draw.h"
#include "render/board/painter.h"
#include "render/board/trail.h"

static double font_of(const KtCanvas *canvas, const KtNumberGrid *puzzle)
{
    return canvas->view.cell * (kt_clues_length(&puzzle->grid) < 100 ? 0.34 : 0.28);
}

static void paint_links(const KtCanvas *canvas, const KtScene *scene)
{
    const KtClues *grid = &scene->puzzle->grid;
    KtNumbering numbering = {scene, font_of(canvas, scene->puzzle)};
    gboolean has_argument = kt_scene_has_mark(
        scene, KT_MARKS_OF(KT_MARK_OPEN_LEAP) | KT_MARKS_OF(KT_MARK_BARRED_LEAP), KT_NO_SQUARE);

    for (KtSquare square = 0; square < kt_board_size(grid->board); square++) {
        int number = grid->numbers[square];
        KtSquare next = number > 0 ? kt_clues_find(grid, number + 1) : KT_NO_SQUARE;

        if (next == KT_NO_SQUARE || !kt_board_is_leap(grid->board, square, next))
            continue;

        KtPoint from = kt_viewport_centre_of(&canvas->view, square);
        KtPoint to = kt_viewport_centre_of(&canvas->view, next);
        kt_path_between(canvas->cr, from, kt_number_gap(&numbering, number, from, to), to,
                        kt_number_gap(&numbering, number + 1, to, from));
    }
    kt_colour_use(canvas->cr, canvas->palette->tour.trail, has_argument ? 0.2 : 0.6);
    cairo_set_line_width(canvas->cr, kt_canvas_length(canvas, 0.022, 1));
    cairo_stroke(canvas->cr);
}

static gboolean is_written_on(const KtScene *scene, KtSquare square)
{
    return scene->puzzle->grid.numbers[square] > 0 ||
           kt_scene_has_mark(scene,
                             KT_MARKS_OF(KT_MARK_SUPPOSED) | KT_MARKS_OF(KT_MARK_CHOSEN) |
                                 KT_MARKS_OF(KT_MARK_IN_QUESTION) | KT_MARKS_OF(KT_MARK_DEAD_END),
                             square);
}

/* Lines meet on an empty square, so that a route can be followed through it. */
static double leap_gap(const KtCanvas *canvas, const KtScene *scene, KtSquare square)
{
    if (is_written_on(scene, square))
        return canvas->view.cell * 0.34;
    return kt_scene_has_mark(scene, KT_MARKS_OF(KT_MARK_RULED_OUT), square)
               ? canvas->view.cell * 0.22
               : 0;
}

/* A hint's open moves are solid, and those that it rules out are dotted. */
static void paint_leap(const KtCanvas *canvas, const KtScene *scene, const KtMark *mark)
{
    cairo_t *cr = canvas->cr;
    KtPoint to = kt_viewport_centre_of(&canvas->view, mark->square);
    double gap = leap_gap(canvas, scene, mark->square);

    kt_path_between(cr, kt_viewport_centre_of(&canvas->view, mark->from),
                    leap_gap(canvas, scene, mark->from), to, gap);
    if (mark->kind == KT_MARK_BARRED_LEAP) {
        kt_colour_use(cr, canvas->palette->bad, 0.8);
        kt_stroke_dotted(cr, kt_canvas_length(canvas, 0.035, 1.8));
        return;
    }
    kt_colour_use(cr, canvas->palette->accent, 1);
    cairo_set_line_width(cr, kt_canvas_length(canvas, 0.045, 2));
    cairo_stroke(cr);
    if (gap == 0) {
        kt_path_circle(cr, to, kt_canvas_length(canvas, 0.08, 3));
        cairo_fill(cr);
    }
}

/* The cross moves to a corner of a square that holds a number. */
static void paint_ruled_out(const KtCanvas *canvas, const KtScene *scene, KtSquare square)
{
    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);
    gboolean in_corner = is_written_on(scene, square);
    double aside = in_corner ? canvas->view.cell * 0.33 : 0;

    kt_path_cross(canvas->cr, (KtPoint){centre.x + aside, centre.y - aside},
                  canvas->view.cell * (in_corner ? 0.07 : 0.13));
    kt_colour_use(canvas->cr, canvas->palette->bad, 1);
    cairo_set_line_width(canvas->cr, kt_canvas_length(canvas, 0.035, 1.5));
    cairo_stroke(canvas->cr);
}

/* In a dashed circle, since it is not really there. */
static void paint_supposed(const KtCanvas *canvas, const KtScene *scene, const KtMark *mark)
{
    cairo_t *cr = canvas->cr;
    KtPoint centre = kt_viewport_centre_of(&canvas->view, mark->square);
    double dash = canvas->view.cell * 0.1;

    cairo_save(cr);
    kt_path_circle(cr, centre, canvas->view.cell * 0.32);
    kt_colour_use(cr, canvas->palette->paper, 1);
    cairo_fill_preserve(cr);
    kt_colour_use(cr, canvas->palette->accent, 1);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cr, &dash, 1, 0);
    cairo_set_line_width(cr, kt_canvas_length(canvas, 0.03, 1.3));
    cairo_stroke(cr);
    kt_use_plain_font(cr, font_of(canvas, scene->puzzle), CAIRO_FONT_WEIGHT_NORMAL);
    kt_show_centred(cr, centre, kt_text_printf("%d", mark->number).str);
    cairo_restore(cr);
}

/* Where a supposition fails: a red frame, with a "no entry" sign if the square is empty. */
static void paint_dead_end(const KtCanvas *canvas, const KtScene *scene, KtSquare square)
{
    double width = kt_canvas_length(canvas, 0.05, 2);

    kt_path_square(canvas, square, width / 2);
    kt_colour_use(canvas->cr, canvas->palette->bad, 1);
    cairo_set_line_width(canvas->cr, width);
    cairo_stroke(canvas->cr);
    if (scene->puzzle->grid.numbers[square] == KT_NO_CLUE &&
        !kt_scene_has_mark(scene, KT_MARKS_OF(KT_MARK_SUPPOSED), square))
        kt_paint_no_entry(canvas->cr, kt_viewport_centre_of(&canvas->view, square),
                          canvas->view.cell * 0.2, canvas->palette->bad, canvas->palette->numeral);
}

static void paint_argument(const KtCanvas *canvas, const KtScene *scene)
{
    guint count = scene->marks ? scene->marks->len : 0;

    for (guint i = 0; i < count; i++) {
        const KtMark *mark = &g_array_index(scene->marks, KtMark, i);

        if (mark->kind == KT_MARK_OPEN_LEAP || mark->kind == KT_MARK_BARRED_LEAP)
            paint_leap(canvas, scene, mark);
    }
    for (guint i = 0; i < count; i++) {
        const KtMark *mark = &g_array_index(scene->marks, KtMark, i);

        if (mark->kind == KT_MARK_RULED_OUT)
            paint_ruled_out(canvas, scene, mark->square);
        else if (mark->kind == KT_MARK_SUPPOSED)
            paint_supposed(canvas, scene, mark);
        else if (mark->kind == KT_MARK_DEAD_END)
            paint_dead_end(canvas, scene, mark->square);
    }
}

/* A square on offer is outlined as in a game. One that a hint names shows its number or asks for
 * it. */
static void paint_offers(const KtCanvas *canvas, const KtScene *scene)
{
    double width = kt_canvas_length(canvas, 0.035, 1.5);

    for (guint i = 0; scene->marks && i < scene->marks->len; i++) {
        const KtMark *mark = &g_array_index(scene->marks, KtMark, i);

        if (mark->kind != KT_MARK_CANDIDATE && mark->kind != KT_MARK_CHOSEN &&
            mark->kind != KT_MARK_IN_QUESTION)
            continue;
        kt_path_square(canvas, mark->square, width / 2);
        kt_colour_use(canvas->cr, canvas->palette->accent, 1);
        cairo_set_line_width(canvas->cr, width);
        cairo_stroke(canvas->cr);
        if (mark->kind == KT_MARK_CANDIDATE)
            continue;
        kt_use_plain_font(canvas->cr, font_of(canvas, scene->puzzle), CAIRO_FONT_WEIGHT_BOLD);
        kt_show_centred(
            canvas->cr, kt_viewport_centre_of(&canvas->view, mark->square),
            mark->kind == KT_MARK_CHOSEN ? kt_text_printf("%d", scene->puzzle->in_hand).str : "?");
    }
}

/* Clues are never to blame while one of the player's numbers can be. */
static gboolean is_at_fault(const KtScene *scene, KtSquare square)
{
    const gint16 *clues = scene->puzzle->clues.numbers;

    for (guint i = 0; scene->marks && i < scene->marks->len; i++) {
        const KtMark *mark = &g_array_index(scene->marks, KtMark, i);

        if (mark->kind == KT_MARK_FAULT && mark->square == square)
            return TRUE;
        if (mark->kind == KT_MARK_BAD_JUMP && (mark->square == square || mark->from == square) &&
            (clues[square] == KT_NO_CLUE || (clues[mark->square] && clues[mark->from])))
            return TRUE;
    }
    return FALSE;
}

static void paint_number(const KtCanvas *canvas, const KtScene *scene, KtSquare square)
{
    const KtNumberGrid *puzzle = scene->puzzle;
    const KtPalette *palette = canvas->palette;
    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);
    int number = puzzle->grid.numbers[square];
    gboolean is_given = puzzle->clues.numbers[square] > 0;
    gboolean is_faulty = is_at_fault(scene, square);
    gboolean has_disc = is_faulty || square == puzzle->anchor ||
                        kt_scene_has_mark(scene, KT_MARKS_OF(KT_MARK_PREMISE), square);
    KtColour ink = is_given ? palette->ink : palette->accent;
    double font = font_of(canvas, puzzle);

    if (has_disc) {
        double radius = canvas->view.cell * 0.32;

        /* A fault differs in shape as well as in colour. */
        kt_path_rounded(
            canvas->cr,
            kt_rect_grow((KtRect){.x = centre.x, .y = centre.y, .width = 0, .height = 0}, radius),
            is_faulty ? radius / 4 : radius);
        kt_colour_use(canvas->cr, is_faulty ? palette->bad : palette->accent, 1);
        cairo_fill(canvas->cr);
    }
    kt_colour_use(canvas->cr, has_disc ? palette->numeral : ink, 1);
    if (!has_disc && (number == 1 || number == kt_clues_length(&puzzle->grid))) {
        kt_path_circle(canvas->cr, centre, canvas->view.cell * 0.32);
        cairo_set_line_width(canvas->cr, kt_canvas_length(canvas, 0.02, 1));
        cairo_stroke(canvas->cr);
    }
    kt_use_plain_font(canvas->cr, font,
                      is_given ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    kt_show_centred(canvas->cr, centre, kt_text_printf("%d", number).str);
}

void kt_paint_puzzle(const KtCanvas *canvas, const KtScene *scene)
{
    const KtClues *grid = &scene->puzzle->grid;

    if (scene->look.trail)
        paint_links(canvas, scene);
    paint_argument(canvas, scene);
    paint_offers(canvas, scene);
    for (KtSquare square = 0; square < kt_board_size(grid->board); square++)
        if (grid->numbers[square] > 0 && kt_canvas_is_near(canvas, square))
            paint_number(canvas, scene, square);
}

void kt_draw_number_in_hand(const KtCanvas *canvas, const KtScene *scene, KtSquare square)
{
    const KtNumberGrid *puzzle = scene->puzzle;

    if (puzzle->in_hand == 0 || puzzle->grid.numbers[square] == KT_CLUE_HOLE ||
        is_written_on(scene, square))
        return;
    kt_use_plain_font(canvas->cr, font_of(canvas, puzzle), CAIRO_FONT_WEIGHT_NORMAL);
    kt_colour_use(canvas->cr, canvas->palette->accent, 0.5);
    kt_show_centred(canvas->cr, kt_viewport_centre_of(&canvas->view, square),
                    kt_text_printf("%d", puzzle->in_hand).str);
}
