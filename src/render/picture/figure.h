/* What an exported picture holds, and where each part goes. */
#pragma once

#include "core/model/notation.h"
#include "render/board/chart.h"
#include "render/board/draw.h"

enum {
    KT_MAX_FIGURE_LANES = 3
};

/* When a line under the words counts the squares and the crossings. */
typedef enum {
    KT_STATISTICS_ON_POSTERS,
    KT_STATISTICS_NEVER,
    KT_STATISTICS_ALWAYS,
} KtStatistics;

/* What a slide shows beside its board and its words. */
typedef struct {
    KtSearchFrame *frame; /* Of a search, or NULL. Only then do the next two count. */
    KtMethod method;
    KtNotation notation;
    gboolean is_fault; /* The headline tells of a dead end or a mistake. */
} KtSlide;

/* Like a scene, a figure borrows what it points to unless kt_figure_copy() made it. */
typedef struct {
    KtScene scene;
    KtRegion region; /* The part of the board to show. */

    /* A race shows these side by side in place of the scene, above their bars. */
    int n_lanes;
    KtScene lanes[KT_MAX_FIGURE_LANES];
    KtBar bars[KT_MAX_FIGURE_LANES];

    /* In a frame of an animation: for the scene, or for each lane. No progress means at rest. */
    KtHop hops[KT_MAX_FIGURE_LANES];
    gboolean has_search_key;  /* Under the scene, for the search of the first bar. */
    gboolean is_fast_forward; /* The key says so. */
    gboolean omits_chart;     /* Its room stays empty, for a chart that changes. */
    gboolean omits_knight;    /* All else is drawn as if it were there. */

    /* Plain text, or NULL. */
    char *title;
    char *caption;
    KtStatistics statistics;

    gboolean is_slide; /* It is laid out as one, at 16:9 and never on paper. */
    KtSlide slide;
    double font; /* Of the words round its boards, or 0 to suit their size. */
} KtFigure;

/* The whole board of @scene. */
KtFigure kt_figure_of(KtScene scene);

KtFigure kt_figure_copy(const KtFigure *figure);
void kt_figure_clear(KtFigure *figure);

/* The width of its board, or of a race's boards together, for a height of 1. */
double kt_figure_aspect(const KtFigure *figure);

/* The size at which the figure fills @room in one direction. */
KtPoint kt_figure_measure(const KtFigure *figure, KtPoint room);

/* Where the board of the scene, or of a @lane, lies in it. */
KtViewport kt_figure_view(const KtFigure *figure, KtPoint room, int lane);

/* Where a race's bars, or a map's legend, lie in it. */
KtRect kt_figure_chart(const KtFigure *figure, KtPoint room);

/* The resolution at which a vector picture of it is drawn. */
double kt_figure_vector_resolution(const KtFigure *figure, KtPoint room);

/* Draws from the origin, at the size that kt_figure_measure() gives. The canvas's viewport is
 * ignored, and a resolution of 0 means a vector picture. */
void kt_figure_draw(const KtFigure *figure, KtCanvas canvas, KtPoint room);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtFigure, kt_figure_clear)
