/* Marks. Each meaning has a shape of its own, so that none is told by colour alone. */
#include "render/board/trail.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    SMALLEST_CAPTIONED_CELL = 50 /* In pixels. Smaller squares have no room for words. */
};

#define MOVE_MARKS                                                                                 \
    (KT_MARKS_OF(KT_MARK_CANDIDATE) | KT_MARKS_OF(KT_MARK_CHOSEN) | KT_MARKS_OF(KT_MARK_TRIED))

/* Bold, in the current colour, and as near to @share of a square as fits @width of one. */
static void paint_text(const KtCanvas *canvas, KtPoint centre, const char *ascii, double share,
                       double width)
{
    double cell = canvas->view.cell;
    double font = kt_fitting_font(cell * width, strlen(ascii),
                                  fmin(kt_canvas_length(canvas, share, 11), cell / 2));

    if (font * canvas->resolution < KT_SMALLEST_TEXT)
        return;
    kt_use_plain_font(canvas->cr, font, CAIRO_FONT_WEIGHT_BOLD);
    kt_show_centred(canvas->cr, centre, ascii);
}

static void paint_caption(const KtCanvas *canvas, KtPoint centre, const char *words)
{
    kt_show_words(canvas->cr, words, kt_canvas_length(canvas, 0.16, 10),
                  (KtPoint){centre.x, centre.y + canvas->view.cell * 0.17}, 0.5);
}

/* Or KT_NO_EXIT_COUNT. */
static int number_on(const KtMark *mark)
{
    return mark->turn > 0 ? mark->turn : mark->exits;
}

static KtText exits_text(const KtMark *mark)
{
    return kt_text_printf(ngettext("%d exit", "%d exits", mark->exits), mark->exits);
}

static gboolean is_lost(const KtMark *mark)
{
    return mark->has_ways && mark->ways == 0;
}

/* The ways, or a sign that there are none, and the exits below if they are wanted too. */
static void paint_ways(const KtCanvas *canvas, KtPoint centre, const KtMark *mark, double width)
{
    double cell = canvas->view.cell;
    gboolean has_room = kt_canvas_cell_pixels(canvas) >= SMALLEST_CAPTIONED_CELL;
    gboolean has_exits = mark->exits != KT_NO_EXIT_COUNT;
    KtPoint middle = {centre.x, centre.y - (has_exits ? cell * (has_room ? 0.11 : 0.16) : 0)};
    KtPoint top = {centre.x, middle.y - (has_room ? cell * 0.11 : 0)};

    if (is_lost(mark))
        kt_paint_no_way(canvas->cr, canvas->palette, top, cell * 0.13);
    else
        paint_text(canvas, top, kt_text_brief(mark->ways).str, 0.27, width);
    if (has_room)
        paint_caption(
            canvas, middle,
            /* Translators: very short words in a square: no way to finish the tour follows it. */
            is_lost(mark)
                ? _("no way")
                /* Translators: a very short word under a number of ways to finish the tour. */
                : ngettext("way", "ways", (gulong)fmin(mark->ways, 1000)));
    if (has_exits && has_room)
        paint_caption(canvas, (KtPoint){centre.x, centre.y + cell * 0.1}, exits_text(mark).str);
    else if (has_exits)
        paint_text(canvas, (KtPoint){centre.x, centre.y + cell * 0.2},
                   kt_text_printf("(%d)", mark->exits).str, 0.2, width);
}

/* The square's name, and its exits or its turn. Where only one fits, the number matters more. */
static void paint_move_label(const KtCanvas *canvas, const KtScene *scene, const KtMark *mark,
                             double width)
{
    KtPoint centre = kt_viewport_centre_of(&canvas->view, mark->square);
    KtText name = kt_square_text(canvas->view.board, mark->square, kt_look_notation(&scene->look));
    gboolean is_for_slide = scene->look.is_for_slide;

    if (mark->has_ways) {
        paint_ways(canvas, centre, mark, width);
    } else if (number_on(mark) == KT_NO_EXIT_COUNT) {
        paint_text(canvas, centre, name.str, is_for_slide ? 0.36 : 0.23, width);
    } else if (kt_canvas_cell_pixels(canvas) < SMALLEST_CAPTIONED_CELL) {
        paint_text(canvas, centre, kt_text_printf("%d", number_on(mark)).str,
                   is_for_slide ? 0.5 : 0.34, width);
    } else if (is_for_slide && scene->style != KT_SCENE_PLAY) {
        paint_text(canvas, (KtPoint){centre.x, centre.y - canvas->view.cell * 0.16},
                   kt_text_printf("%d", number_on(mark)).str, 0.44, width);
        paint_text(canvas, (KtPoint){centre.x, centre.y + canvas->view.cell * 0.21}, name.str, 0.3,
                   width);
    } else if (mark->turn > 0 || scene->style != KT_SCENE_PLAY) {
        /* The key or the sentence of a search says what the number is. A game has neither. */
        paint_text(canvas, (KtPoint){centre.x, centre.y - canvas->view.cell * 0.11},
                   kt_text_printf("%d", number_on(mark)).str, 0.38, width);
        paint_caption(canvas, centre, name.str);
    } else {
        paint_text(canvas, (KtPoint){centre.x, centre.y - canvas->view.cell * 0.11}, name.str, 0.24,
                   width);
        paint_caption(canvas, centre, exits_text(mark).str);
    }
}

/* A move that the player may make is outlined. One that a search has still to try is in a dashed
 * circle. The chosen one is paler, and has a dotted line from the knight. */
static void paint_move(const KtCanvas *canvas, const KtScene *scene, const KtMark *mark)
{
    const int dashes = 14;
    cairo_t *cr = canvas->cr;
    gboolean is_offered = scene->style == KT_SCENE_PLAY;
    gboolean is_for_slide = scene->look.is_for_slide;
    double width = is_offered ? kt_canvas_length(canvas, 0.04, 2)
                              : kt_canvas_length(canvas, is_for_slide ? 0.04 : 0.024, 1.3);
    double usual_radius = number_on(mark) == KT_NO_EXIT_COUNT ? 0.3 : 0.41;
    double radius = canvas->view.cell * (is_for_slide ? 0.46 : usual_radius);
    double dash = 2 * G_PI * radius / dashes;

    cairo_save(cr);
    if (is_offered) {
        kt_path_square(canvas, mark->square, width / 2);
    } else {
        kt_path_circle(cr, kt_viewport_centre_of(&canvas->view, mark->square), radius);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
        cairo_set_dash(cr, (double[]){dash * 0.6, dash * 0.4}, 2, 0);
    }
    kt_colour_use(cr,
                  kt_colour_mix(kt_square_colour(canvas, scene, mark->square),
                                canvas->palette->paper, mark->kind == KT_MARK_CHOSEN ? 0.7 : 0),
                  1);
    cairo_fill_preserve(cr);
    kt_colour_use(cr, is_lost(mark) ? canvas->palette->faint_ink : canvas->palette->accent, 1);
    cairo_set_line_width(cr, is_lost(mark) ? width / 3 : width);
    cairo_stroke(cr);
    cairo_restore(cr);

    kt_colour_use(cr, canvas->palette->tour.number, 1);
    paint_move_label(canvas, scene, mark, is_offered ? 0.9 : 0.7);
    if (scene->show_systems)
        kt_paint_system_sign(canvas, mark->square, TRUE);
}

void kt_paint_no_way(cairo_t *cr, const KtPalette *palette, KtPoint centre, double radius)
{
    double reach = radius * G_SQRT2 / 2;

    kt_path_circle(cr, centre, radius);
    cairo_move_to(cr, centre.x - reach, centre.y + reach);
    cairo_line_to(cr, centre.x + reach, centre.y - reach);
    kt_colour_use(cr, palette->faint_ink, 1);
    cairo_set_line_width(cr, radius * 0.22);
    cairo_stroke(cr);
}

void kt_paint_no_entry(cairo_t *cr, KtPoint centre, double radius, KtColour disc, KtColour bar)
{
    kt_path_circle(cr, centre, radius);
    kt_colour_use(cr, disc, 1);
    cairo_fill(cr);
    kt_path_rect(cr, kt_rect_grow((KtRect){.x = centre.x - radius * 0.45,
                                           .y = centre.y,
                                           .width = radius * 0.9,
                                           .height = 0},
                                  radius * 0.16));
    kt_colour_use(cr, bar, 1);
    cairo_fill(cr);
}

static void paint_flag(cairo_t *cr, KtPoint centre, double height)
{
    cairo_move_to(cr, centre.x - height * 0.4, centre.y + height / 2);
    cairo_rel_line_to(cr, 0, -height);
    cairo_rel_line_to(cr, height * 0.85, 0);
    cairo_rel_line_to(cr, -height * 0.2, height * 0.29);
    cairo_rel_line_to(cr, height * 0.2, height * 0.29);
    cairo_rel_line_to(cr, -height * 0.73, 0);
    cairo_rel_line_to(cr, 0, height * 0.42);
    cairo_fill(cr);
}

/* The tour must end here. The flag moves to a corner when the square has more to show. */
static void paint_last(const KtCanvas *canvas, const KtScene *scene, KtSquare square)
{
    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);
    double cell = canvas->view.cell;
    guint others = KT_ANY_MARKS & ~KT_MARKS_OF(KT_MARK_MUST_BE_LAST);

    kt_colour_use(canvas->cr, canvas->palette->free_ink, 1);
    if (kt_scene_is_visited(scene, square) || kt_scene_has_mark(scene, others, square)) {
        paint_flag(canvas->cr, (KtPoint){centre.x + cell * 0.31, centre.y - cell * 0.3},
                   cell * 0.2);
    } else if (kt_canvas_cell_pixels(canvas) < SMALLEST_CAPTIONED_CELL) {
        paint_flag(canvas->cr, centre, kt_canvas_length(canvas, 0.5, 8));
    } else {
        paint_flag(canvas->cr, (KtPoint){centre.x, centre.y - cell * 0.11}, cell * 0.3);
        /* Translators: a very short word under a flag, on the square where the tour must end. */
        paint_caption(canvas, centre, C_("square", "last"));
    }
}

/* A red box around the square's move number, or around "!" if the knight was never there. */
static void paint_fault(const KtCanvas *canvas, const KtNumbering *numbering, KtSquare square)
{
    const KtTour *tour = numbering->scene->tour;
    cairo_t *cr = canvas->cr;
    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);
    KtMove move = tour ? kt_tour_move_at(tour, square) : 0;
    KtText text = move > 0 ? kt_text_printf("%" G_GINT64_FORMAT, kt_tour_number(tour, move))
                           : kt_text_printf("!");
    double height = fmax(numbering->radius, kt_canvas_length(canvas, 0.23, 2.5));
    double width = fmax(height, fmin(numbering->font * (0.33 * (double)strlen(text.str) + 0.2),
                                     canvas->view.cell * 0.47));

    if (!kt_canvas_is_near(canvas, square))
        return;
    kt_path_rounded(cr,
                    (KtRect){.x = centre.x - width,
                             .y = centre.y - height,
                             .width = 2 * width,
                             .height = 2 * height},
                    height * 0.35);
    kt_colour_use(cr, canvas->palette->paper, 1);
    cairo_fill_preserve(cr);
    kt_colour_use(cr, canvas->palette->bad, 1);
    cairo_set_line_width(cr, kt_canvas_length(canvas, 0.028, 1.3));
    cairo_stroke(cr);
    if (numbering->font > 0) {
        kt_use_plain_font(cr, kt_fitting_font(2.2 * width, strlen(text.str), numbering->font),
                          CAIRO_FONT_WEIGHT_BOLD);
        kt_show_centred(cr, centre, text.str);
    }
}

static void paint_left_out(const KtCanvas *canvas, KtPoint centre, double reach)
{
    cairo_t *cr = canvas->cr;

    cairo_move_to(cr, centre.x, centre.y - reach);
    cairo_rel_line_to(cr, reach, reach);
    cairo_rel_line_to(cr, -reach, reach);
    cairo_rel_line_to(cr, -reach, -reach);
    cairo_close_path(cr);
    kt_colour_use(cr, canvas->palette->bad, 1);
    cairo_set_line_width(cr, fmax(reach / 4, 1.3 / canvas->resolution));
    cairo_stroke(cr);
}

/* Marks of moves take up their square. */
static void paint_large_mark(const KtCanvas *canvas, const KtNumbering *numbering,
                             const KtMark *mark)
{
    if (mark->kind == KT_MARK_BAD_JUMP)
        paint_fault(canvas, numbering, mark->from);
    if (!kt_canvas_is_near(canvas, mark->square))
        return;
    if (KT_MARKS_OF(mark->kind) & KT_FAULT_MARKS)
        paint_fault(canvas, numbering, mark->square);
    else if (mark->kind == KT_MARK_TRIED)
        kt_paint_no_way(canvas->cr, canvas->palette,
                        kt_viewport_centre_of(&canvas->view, mark->square),
                        canvas->view.cell * 0.17);
    else if (KT_MARKS_OF(mark->kind) & MOVE_MARKS)
        paint_move(canvas, numbering->scene, mark);
}

/* Signs go on top, in a corner if the square is taken up. The knight's tile shows a dead end. */
static void paint_sign(const KtCanvas *canvas, const KtScene *scene, const KtMark *mark,
                       gboolean in_corner)
{
    KtPoint centre = kt_viewport_centre_of(&canvas->view, mark->square);
    double aside = in_corner ? canvas->view.cell * 0.31 : 0;
    double reach = kt_canvas_length(canvas, in_corner ? 0.1 : 0.17, 3);

    centre = (KtPoint){centre.x - aside, centre.y - aside};
    if (mark->kind == KT_MARK_CUT_OFF)
        kt_paint_no_entry(canvas->cr, centre, reach, canvas->palette->bad,
                          canvas->palette->numeral);
    else if (mark->kind == KT_MARK_UNVISITED)
        paint_left_out(canvas, centre, reach);
    else if (mark->kind == KT_MARK_MUST_BE_LAST && mark->square != scene->problem.end)
        paint_last(canvas, scene, mark->square);
}

void kt_paint_marks(const KtCanvas *canvas, const KtScene *scene)
{
    KtNumbering numbering = kt_numbering_of(canvas, scene);
    guint count = scene->marks ? scene->marks->len : 0;
    gboolean has_moves = kt_scene_has_mark(scene, MOVE_MARKS, KT_NO_SQUARE);
    KtSquare end = scene->problem.end;

    for (guint i = 0; i < count && kt_monitor_check(canvas->monitor, i, count, NULL); i++)
        paint_large_mark(canvas, &numbering, &g_array_index(scene->marks, KtMark, i));
    for (guint i = 0; i < count; i++) {
        const KtMark *mark = &g_array_index(scene->marks, KtMark, i);

        if (kt_canvas_is_near(canvas, mark->square))
            paint_sign(canvas, scene, mark,
                       has_moves && kt_scene_has_mark(scene, MOVE_MARKS, mark->square));
    }
    if (end != KT_NO_SQUARE && scene->look.board && kt_canvas_is_near(canvas, end))
        paint_last(canvas, scene, end);
}
