/* What the files that draw a board share. */
#pragma once

#include "render/board/canvas.h"
#include "render/board/scene.h"

/* GNOME's typeface. Where it is missing, fontconfig gives the usual sans-serif. */
#define KT_FONT_FAMILY "Cantarell"

/* Below this many pixels a square, lines would run together, so squares are coloured instead. */
#define KT_SMALLEST_TRAIL_CELL 4.0

/* Below this many, squares lose their gaps and round corners. */
#define KT_SMALLEST_TILED_CELL 15.0

#define KT_CORNER_RADIUS 0.08 /* Of a square. */

/* The smallest text worth drawing, in pixels. */
#define KT_SMALLEST_TEXT 6.5

static inline double kt_canvas_cell_pixels(const KtCanvas *canvas)
{
    return canvas->view.cell * canvas->resolution;
}

/* The part of the board inside the frame and the clip. */
KtRect kt_canvas_visible(const KtCanvas *canvas);

/* Whether @square is in or near the frame. Far-off points would overflow cairo's coordinates. */
gboolean kt_canvas_is_near(const KtCanvas *canvas, KtSquare square);

void kt_path_rect(cairo_t *cr, KtRect rect);
void kt_path_circle(cairo_t *cr, KtPoint centre, double radius);
void kt_path_cross(cairo_t *cr, KtPoint centre, double reach);
void kt_path_rounded(cairo_t *cr, KtRect rect, double radius);

/* A square as it is drawn: where there is room, with round corners and a gap to the next. */
KtRect kt_canvas_square(const KtCanvas *canvas, KtSquare square);
void kt_path_square(const KtCanvas *canvas, KtSquare square, double inset);

/* The line between two points, less @from_gap and @to_gap at its ends. */
void kt_path_between(cairo_t *cr, KtPoint from, double from_gap, KtPoint to, double to_gap);

/* Strokes the path as round dots of the given @size. */
void kt_stroke_dotted(cairo_t *cr, double size);

/* @share of a square, but no less than @least pixels. */
double kt_canvas_length(const KtCanvas *canvas, double share, double least);

/* For digits and file letters only. A Pango layout for each would cost more than a frame. */
void kt_use_plain_font(cairo_t *cr, double size, cairo_font_weight_t weight);
void kt_show_centred(cairo_t *cr, KtPoint centre, const char *ascii);

/* A line in any script, in the current colour, around @y. An @align of 0 starts it at @x, and 1
 * ends it there. Returns its width. */
double kt_show_words(cairo_t *cr, const char *text, double font, KtPoint at, double align);

/* The size at which @characters digits fill @width, or @largest if that is less. */
double kt_fitting_font(double width, size_t characters, double largest);

const KtPathColours *kt_path_colours(const KtCanvas *canvas, const KtScene *scene);

/* The parts of the ground, from the bottom up. The lines of marks go under the numbers. */
void kt_paint_squares(const KtCanvas *canvas, const KtScene *scene);
void kt_paint_density(const KtCanvas *canvas, const KtScene *scene);
void kt_paint_map(const KtCanvas *canvas, const KtMap *map, KtSquare picked);
void kt_paint_annotations(const KtCanvas *canvas, const KtScene *scene);
void kt_paint_systems(const KtCanvas *canvas, const KtScene *scene);
void kt_paint_mark_lines(const KtCanvas *canvas, const KtScene *scene);
void kt_paint_puzzle(const KtCanvas *canvas, const KtScene *scene);
void kt_paint_marks(const KtCanvas *canvas, const KtScene *scene);

void kt_paint_bad_jump(const KtCanvas *canvas, KtSquare from, KtSquare to, gboolean is_solid,
                       double opacity);

/* The sign of the system of @square, drawn small in its corner if it has more to show. */
void kt_paint_system_sign(const KtCanvas *canvas, KtSquare square, gboolean in_corner);

/* The colour of @square, which must not be blocked. */
KtColour kt_square_colour(const KtCanvas *canvas, const KtScene *scene, KtSquare square);

/* The sign for a start without a tour, as a map and its legend show it. */
void kt_paint_outcome(cairo_t *cr, const KtPalette *palette, KtOutcome outcome, KtRect square);

/* The dashed frame that marks an estimate, in the current source. */
void kt_paint_estimate_frame(cairo_t *cr, KtRect square);

/* A circle struck through: no tour goes this way. */
void kt_paint_no_way(cairo_t *cr, const KtPalette *palette, KtPoint centre, double radius);

/* A "no entry" sign: the way is cut. */
void kt_paint_no_entry(cairo_t *cr, KtPoint centre, double radius, KtColour disc, KtColour bar);

/* The piece in a box of @size, at @resolution pixels to a unit. */
void kt_paint_piece(cairo_t *cr, KtPoint centre, double size, double resolution, double opacity);
