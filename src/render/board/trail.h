/* A path's line (draw-trail.c), and the numbers at which it stops short (draw-numbers.c). */
#pragma once

#include "render/board/painter.h"

#define KT_TRAIL_FILL_OPACITY 0.22

/* How the moves of one scene are numbered at one size. It borrows the scene. */
typedef struct {
    const KtScene *scene;
    double font;              /* 0 where numbers are off, or have given way to the trail. */
    double radius;            /* Of the start's ring, and of the discs. */
    gboolean leads_to_knight; /* The last moves stand out, as they do until a tour ends. */
} KtNumbering;

KtNumbering kt_numbering_of(const KtCanvas *canvas, const KtScene *scene);

/* How far from @centre, the place of @move, a line that heads for @towards begins. */
double kt_numbering_gap(const KtNumbering *numbering, KtMove move, KtPoint centre, KtPoint towards);

/* The same for a plain @number. */
double kt_number_gap(const KtNumbering *numbering, gint64 number, KtPoint centre, KtPoint towards);

/* In the current font and colour, unless @move has a ring, a disc or the knight. */
void kt_paint_plain_number(const KtCanvas *canvas, const KtNumbering *numbering, KtMove move,
                           KtSquare square);

/* The start's ring, and the discs of the moves before the knight's. */
void kt_paint_landmarks(const KtCanvas *canvas, const KtNumbering *numbering);

/* The pen for all but the last few moves. */
double kt_trail_width(const KtCanvas *canvas, const KtScene *scene);
KtColour kt_trail_colour(const KtCanvas *canvas, const KtScene *scene,
                         const KtNumbering *numbering);

/* Lines and numbers, with the lines of marks between them. Without the line and its filling, the
 * last few moves and the closing one are still drawn. */
void kt_paint_trail(const KtCanvas *canvas, const KtScene *scene, gboolean with_line);

/* The last line, as far as a knight in the air has come. */
void kt_paint_growing_line(const KtCanvas *canvas, const KtScene *scene, KtPoint to);
