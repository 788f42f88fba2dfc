/* A tour as one continuous stroke and nothing else: for a pen plotter, or in a theme's colours. */
#pragma once

#include "render/picture/figure.h"
#include "render/picture/options.h"

/* For a figure that kt_picture_dress() has given its look. The canvas's view places it. */
void kt_line_art_draw(const KtFigure *figure, const KtPictureOptions *options,
                      const KtCanvas *canvas);

/* In squares. */
double kt_line_art_width(const KtFigure *figure, const KtPictureOptions *options);

/* The radius in squares of the dot on each corner, or 0 for no dots. */
double kt_line_art_dot(const KtFigure *figure, const KtPictureOptions *options);

/* The squares on which the line is a faint hairline, or NULL. A plotter's stroke has none. */
const KtShape *kt_line_art_bridges(const KtFigure *figure, const KtPictureOptions *options);

#define KT_LINE_ART_FILL_OPACITY 0.3

/* As shares of the rest of the line. */
#define KT_BRIDGE_WIDTH 0.35
#define KT_BRIDGE_OPACITY 0.45
