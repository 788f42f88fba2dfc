/* What the files that draw a board share. */
#pragma once

#include "render/board/canvas.h"
#include "render/board/scene.h"

/* The line of a bad jump must not hide the numbers that it passes. */
typedef enum {
    KT_MARKS_UNDER_NUMBERS,
    KT_MARKS_ON_TOP,
} KtMarkLayer;

/* Below this many pixels a square, lines would run together, so squares are coloured instead. */
#define KT_SMALLEST_TRAIL_CELL 4.0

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
void kt_path_square(const KtCanvas *canvas, KtSquare square, double inset);

/* For digits and file letters only. A Pango layout for each would cost more than a frame. */
void kt_use_plain_font(cairo_t *cr, double size, cairo_font_weight_t weight);
void kt_show_centred(cairo_t *cr, KtPoint centre, const char *ascii);

/* The size at which @characters digits fill @width, or @largest if that is less. */
double kt_fitting_font(double width, size_t characters, double largest);

KtColour kt_move_colour(const KtCanvas *canvas, const KtScene *scene, KtMove move);
double kt_trail_width(const KtCanvas *canvas, const KtScene *scene);

/* The parts of the ground, from the bottom up. */
void kt_paint_squares(const KtCanvas *canvas, const KtScene *scene);
void kt_paint_map(const KtCanvas *canvas, const KtMap *map);
void kt_paint_density(const KtCanvas *canvas, const KtScene *scene);
void kt_paint_trail(const KtCanvas *canvas, const KtScene *scene);
void kt_paint_marks(const KtCanvas *canvas, const KtScene *scene, KtMarkLayer layer);

/* The sign for a start without a tour, as a map and its legend show it. */
void kt_paint_outcome(cairo_t *cr, const KtPalette *palette, KtOutcome outcome, KtRect square);

/* A "no entry" sign. */
void kt_paint_no_entry(cairo_t *cr, const KtPalette *palette, KtPoint centre, double radius);

/* One move's number on its disc, @scale times the usual size, if that is large enough to read. */
void kt_paint_number(const KtCanvas *canvas, const KtScene *scene, KtMove move, KtPoint centre,
                     double scale);
