/* Squares coloured by a survey or a count, on a log scale. */
#include "render/board/painter.h"

#include <math.h>

#include "core/base/text.h"

void kt_paint_outcome(cairo_t *cr, const KtPalette *palette, KtOutcome outcome, KtRect square)
{
    KtPoint centre = kt_rect_centre(square);
    double side = fmin(square.width, square.height);

    if (outcome == KT_OUTCOME_STUCK) {
        /* The knight's tile at a dead end, in small. */
        kt_path_rounded(
            cr, (KtRect){centre.x - side * 0.33, centre.y - side * 0.33, side * 0.66, side * 0.66},
            side * KT_CORNER_RADIUS);
        kt_colour_use(cr, palette->bad, 1);
        cairo_fill(cr);
        if (side >= KT_SMALLEST_TILED_CELL)
            kt_paint_piece(cr, centre, side * 0.56, 1, 1);
    } else if (outcome == KT_OUTCOME_NO_TOUR) {
        kt_paint_no_way(cr, palette, centre, side * 0.2);
    } else {
        /* An hourglass: the search was still going. */
        cairo_move_to(cr, centre.x - side * 0.18, centre.y - side * 0.25);
        cairo_rel_line_to(cr, side * 0.36, 0);
        cairo_rel_line_to(cr, -side * 0.36, side * 0.5);
        cairo_rel_line_to(cr, side * 0.36, 0);
        cairo_close_path(cr);
        kt_colour_use(cr, palette->ink, 1);
        cairo_fill(cr);
    }
}

/* "68k" or "8M", for squares too small for the whole number. */
static KtText abbreviate(gint64 value)
{
    const char *suffix = "kMGT";

    if (value < 1000)
        return kt_text_printf("%d", (int)value);
    for (; value >= 999500 && suffix[1]; value /= 1000)
        suffix++;
    return kt_text_printf("%d%c", (int)((value + 500) / 1000), *suffix);
}

static void paint_value(const KtCanvas *canvas, const KtMapSummary *summary, KtSquare square,
                        gint64 value)
{
    const double comfortable_text = 10;
    const KtColour black = 0x000000;
    const KtColour white = 0xffffff;
    double cell = canvas->view.cell;
    double range = log((double)summary->most / (double)summary->least);
    KtColour colour = kt_ramp_at(
        canvas->palette->heat, range > 0 ? log((double)value / (double)summary->least) / range : 0);
    KtText text = kt_text_count(value);

    kt_path_square(canvas, square, 0);
    kt_colour_use(canvas->cr, colour, 1);
    cairo_fill(canvas->cr);

    if (!g_str_is_ascii(text.str) ||
        kt_fitting_font(cell, strlen(text.str), cell) * canvas->resolution < comfortable_text)
        text = abbreviate(value);

    double font = kt_fitting_font(cell * 0.85, strlen(text.str),
                                  fmax(cell * 0.24, fmin(cell * 0.4, comfortable_text)));
    if (font * canvas->resolution < KT_SMALLEST_TEXT)
        return;
    kt_use_plain_font(canvas->cr, font, CAIRO_FONT_WEIGHT_BOLD);
    kt_colour_use(
        canvas->cr,
        kt_colour_contrast(colour, black) > kt_colour_contrast(colour, white) ? black : white, 1);
    kt_show_centred(canvas->cr, kt_viewport_centre_of(&canvas->view, square), text.str);
}

void kt_paint_map(const KtCanvas *canvas, const KtMap *map)
{
    KtMapSummary summary = kt_map_summarise(map);
    KtRegion region = kt_viewport_region_in(&canvas->view, kt_canvas_visible(canvas), 0);

    for (gint64 row = region.row; row < region.row + region.rows; row++) {
        for (gint64 col = region.col; col < region.col + region.cols; col++) {
            KtSquare square = kt_board_square(map->board, row, col);
            KtMapCell cell = map->cells[square];

            if (cell.outcome == KT_OUTCOME_TOUR)
                paint_value(canvas, &summary, square, cell.value);
            else if (cell.outcome != KT_OUTCOME_SEARCHING && kt_canvas_cell_pixels(canvas) >= 2)
                kt_paint_outcome(canvas->cr, canvas->palette, cell.outcome,
                                 kt_viewport_rect_of(&canvas->view, (KtRegion){row, col, 1, 1}));
        }
    }
}
