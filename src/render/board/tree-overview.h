/* The top of a tree chart: the costliest mistake in words, and the whole path with its waste. */
#pragma once

#include "core/model/notation.h"
#include "core/search/tree.h"
#include "render/board/palette.h"
#include "render/board/viewport.h"

enum {
    KT_TREE_OVERVIEW_HEIGHT = 61, /* The least. */
    KT_TREE_FONT = 13,
    KT_TREE_SMALL_FONT = 11
};

typedef struct {
    KtBoard board;
    KtNotation notation;
    KtRect rect;
    KtWaste waste;
    KtMove first_row; /* The moves that the chart shows in close-up. */
    KtMove last_row;
} KtTreeOverview;

/* Where it names the costliest mistake, and the column that holds the bar of a band. */
KtRect kt_tree_overview_words(const KtTreeOverview *overview);
KtRect kt_tree_overview_band(const KtTreeOverview *overview, int band);

void kt_tree_overview_draw(const KtTreeOverview *overview, cairo_t *cr, const KtPalette *palette);

/* A branch may cost billions, and its label holds only a few characters. */
KtText kt_tree_cost_text(gint64 cost);
