/* Making pictures, and comparing them. */
#pragma once

#include "render/export/export.h"

typedef cairo_surface_t KtTestImage;

/* A tour from square 1. It owns the tour: clear the figure. */
KtExport kt_test_export_of(const char *board, KtFormat format);

/* Replaces the figure's tour with a closed one. */
void kt_test_close_tour(KtFigure *figure);

/* The rest transfer full. Returns the path of a scratch file. */
char *kt_test_export(const KtExport *export, const char *name);

/* Straight from the drawing code. */
KtTestImage *kt_test_draw(const KtFigure *figure, const KtPictureOptions *options);

/* The file as a viewer shows it, at the size of its sheet: librsvg an SVG, and Poppler a PDF. */
KtTestImage *kt_test_view(const KtExport *export);

KtColour kt_test_colour_at(KtTestImage *image, int x, int y);

/* The share of the pixels that differ by more than @tolerance in red, green or blue. */
double kt_test_share_unlike(KtTestImage *one, KtTestImage *other, int tolerance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtTestImage, cairo_surface_destroy)
