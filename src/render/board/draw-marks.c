/* Marks. Each kind has a shape of its own, so that none is told by colour alone. */
#include "render/board/painter.h"

#include <math.h>

#include "core/base/text.h"

static void paint_glyph(const KtCanvas *canvas, KtPoint centre, const char *ascii, KtColour colour)
{
    double font = canvas->view.cell * 0.3;

    if (font * canvas->resolution < KT_SMALLEST_TEXT)
        return;
    kt_use_plain_font(canvas->cr, font, CAIRO_FONT_WEIGHT_BOLD);
    kt_colour_use(canvas->cr, colour, 1);
    kt_show_centred(canvas->cr, centre, ascii);
}

/* Diamonds, since discs are moves already made: hollow for a candidate, full for the choice. */
static void paint_candidate(const KtCanvas *canvas, const KtMark *mark, KtPoint centre)
{
    cairo_t *cr = canvas->cr;
    const KtPalette *palette = canvas->palette;
    gboolean chosen = mark->kind == KT_MARK_CHOSEN;
    gboolean counted = mark->exits != KT_NO_EXIT_COUNT;
    double reach = canvas->view.cell * ((counted ? 0.32 : 0.18) + (chosen ? 0.08 : 0));

    cairo_move_to(cr, centre.x, centre.y - reach);
    cairo_rel_line_to(cr, reach, reach);
    cairo_rel_line_to(cr, -reach, reach);
    cairo_rel_line_to(cr, -reach, -reach);
    cairo_close_path(cr);
    kt_colour_use(cr, chosen ? palette->good : palette->paper, 1);
    cairo_fill_preserve(cr);
    kt_colour_use(cr, palette->good, 1);
    cairo_stroke(cr);
    if (counted)
        paint_glyph(canvas, centre, kt_text_printf("%d", mark->exits).str,
                    chosen ? palette->numeral : palette->good);
}

static void paint_alarm_frame(const KtCanvas *canvas, KtSquare square, double tint)
{
    kt_path_square(canvas, square, cairo_get_line_width(canvas->cr) / 2);
    kt_colour_use(canvas->cr, canvas->palette->bad, tint);
    cairo_fill_preserve(canvas->cr);
    kt_colour_use(canvas->cr, canvas->palette->bad, 1);
    cairo_stroke(canvas->cr);
}

void kt_paint_no_entry(cairo_t *cr, const KtPalette *palette, KtPoint centre, double radius)
{
    kt_path_circle(cr, centre, radius);
    kt_colour_use(cr, palette->bad, 1);
    cairo_fill(cr);
    kt_path_rect(cr, (KtRect){centre.x - radius * 0.65, centre.y - radius * 0.17, radius * 1.3,
                              radius * 0.34});
    kt_colour_use(cr, palette->numeral, 1);
    cairo_fill(cr);
}

/* Dashed, and stopping short of the numbers at its ends. */
static void paint_bad_jump(const KtCanvas *canvas, const KtMark *mark, KtPoint to)
{
    cairo_t *cr = canvas->cr;
    KtPoint from = kt_viewport_centre_of(&canvas->view, mark->from);
    double dash = 2 * cairo_get_line_width(cr);
    double trim =
        canvas->view.cell * 0.34 / fmax(hypot(to.x - from.x, to.y - from.y), canvas->view.cell);
    KtPoint gap = {(to.x - from.x) * trim, (to.y - from.y) * trim};

    paint_alarm_frame(canvas, mark->square, 0);
    if (!kt_canvas_is_near(canvas, mark->from))
        return;
    cairo_set_dash(cr, &dash, 1, 0);
    cairo_move_to(cr, from.x + gap.x, from.y + gap.y);
    cairo_line_to(cr, to.x - gap.x, to.y - gap.y);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_mark(const KtCanvas *canvas, const KtMark *mark)
{
    cairo_t *cr = canvas->cr;
    KtPoint centre = kt_viewport_centre_of(&canvas->view, mark->square);
    double cell = canvas->view.cell;

    cairo_set_line_width(cr, fmax(cell * 0.04, 1.5 / canvas->resolution));
    switch (mark->kind) {
    case KT_MARK_CANDIDATE:
    case KT_MARK_CHOSEN:
        paint_candidate(canvas, mark, centre);
        break;
    case KT_MARK_TRIED:
        kt_path_cross(cr, centre, cell * 0.17);
        kt_colour_use(cr, canvas->palette->faint_ink, 1);
        cairo_set_line_width(cr, cell * 0.07);
        cairo_stroke(cr);
        break;
    case KT_MARK_DEAD_END:
        paint_alarm_frame(canvas, mark->square, 0.55);
        break;
    case KT_MARK_CUT_OFF:
        kt_paint_no_entry(cr, canvas->palette, centre, cell * 0.26);
        break;
    case KT_MARK_MUST_BE_LAST:
        paint_alarm_frame(canvas, mark->square, 0.15);
        paint_glyph(canvas, centre, "!", canvas->palette->bad);
        break;
    case KT_MARK_BAD_JUMP:
        paint_bad_jump(canvas, mark, centre);
        break;
    case KT_MARK_UNVISITED:
        kt_path_circle(cr, centre, cell * 0.16);
        kt_colour_use(cr, canvas->palette->bad, 1);
        cairo_stroke(cr);
        break;
    case KT_MARK_FAULT:
        paint_alarm_frame(canvas, mark->square, 0.12);
        break;
    }
}

void kt_paint_marks(const KtCanvas *canvas, const KtScene *scene, KtMarkLayer layer)
{
    for (guint i = 0; scene->marks && i < scene->marks->len; i++) {
        const KtMark *mark = &g_array_index(scene->marks, KtMark, i);

        if ((mark->kind == KT_MARK_BAD_JUMP) == (layer == KT_MARKS_UNDER_NUMBERS) &&
            kt_canvas_is_near(canvas, mark->square))
            paint_mark(canvas, mark);
    }
}
