/* What an exported picture holds, and where each part goes. */
#pragma once

#include "render/draw.h"

/* Like a scene, a figure borrows what it points to unless kt_figure_copy() made it. */
typedef struct {
    KtScene scene;
    KtRegion region; /* The part of the board to show. */
} KtFigure;

/* The whole board of @scene. */
KtFigure kt_figure_of(KtScene scene);

KtFigure kt_figure_copy(const KtFigure *figure);
void kt_figure_clear(KtFigure *figure);

/* The size at which the figure fills @room in one direction. */
KtPoint kt_figure_measure(const KtFigure *figure, KtPoint room);

/* Draws from the origin, at the size that kt_figure_measure() gives. The canvas's viewport is
 * ignored, and a resolution of 0 means a vector picture. */
void kt_figure_draw(const KtFigure *figure, KtCanvas canvas, KtPoint room);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtFigure, kt_figure_clear)
