/* Where a board lies on a surface: fitting, zooming, panning and finding squares. */
#pragma once

#include "core/model/board.h"

typedef struct {
    double x;
    double y;
} KtPoint;

typedef struct {
    double x;
    double y;
    double width;
    double height;
} KtRect;

/* A rectangle of squares. */
typedef struct {
    gint64 row;
    gint64 col;
    gint64 rows;
    gint64 cols;
} KtRegion;

typedef struct {
    KtBoard board;
    KtRect frame;   /* The part of the surface that may show squares. */
    KtPoint origin; /* The board's top left corner, which may lie far outside the frame. */
    double cell;    /* A square's side. */
    KtPoint pitch;  /* The same, but stretched across a board that would be too thin to see. */
} KtViewport;

/* Empty where they do not meet. */
KtRect kt_rect_intersect(KtRect a, KtRect b);
gboolean kt_rect_contains(KtRect rect, KtPoint point);
KtPoint kt_rect_centre(KtRect rect);

/* Larger by @margin on every side. */
KtRect kt_rect_grow(KtRect rect, double margin);

/* The point at @fraction of the way from @from to @to. */
KtPoint kt_point_between(KtPoint from, KtPoint to, double fraction);

KtRegion kt_region_of(KtBoard board);

/* Shows @region as large as fits, in the middle of @frame. */
KtViewport kt_viewport_fit(KtBoard board, KtRegion region, KtRect frame);

/* These keep the board in the frame. Zooming holds the point under @anchor still. */
void kt_viewport_zoom(KtViewport *view, double factor, KtPoint anchor);
void kt_viewport_pan(KtViewport *view, double right, double down);
void kt_viewport_centre_on(KtViewport *view, KtSquare square);
void kt_viewport_reframe(KtViewport *view, KtRect frame);

/* The same view, with its frame, at another place on the surface. */
KtViewport kt_viewport_moved(KtViewport view, KtPoint offset);

gboolean kt_viewport_is_zoomed(const KtViewport *view);
gboolean kt_viewport_equal(const KtViewport *a, const KtViewport *b);

/* KT_NO_SQUARE off the board or outside the frame. */
KtSquare kt_viewport_square_at(const KtViewport *view, KtPoint point);

KtPoint kt_viewport_centre_of(const KtViewport *view, KtSquare square);
KtRect kt_viewport_rect_of(const KtViewport *view, KtRegion region);

/* The part of the frame that the board covers. */
KtRect kt_viewport_covered(const KtViewport *view);

/* The squares that touch @rect, and @margin more on every side. */
KtRegion kt_viewport_region_in(const KtViewport *view, KtRect rect, int margin);
