/* The search tree round the current path: a row for each move, with the failed branches to the left
 * of the path and what is still to try to its right. */
#pragma once

#include <cairo.h>

#include "core/model/notation.h"
#include "core/search/timeline.h"
#include "render/board/palette.h"
#include "render/board/viewport.h"

typedef struct {
    KtTreeNode node;
    KtMove move;
    KtRect rect;
    gboolean is_next; /* The search places it next. */
    gboolean is_dead_end;
} KtTreeBox;

typedef struct {
    KtBoard board;
    KtNotation notation;
    KtRect rect;
    double spine; /* Where the path runs. */
    int n_boxes;
    KtTreeBox boxes[KT_TREE_LEVELS * KT_N_LEAPS]; /* Row by row, from the left. */
} KtTreeChart;

/* Takes as many of the deepest rows as fit @rect. */
void kt_tree_chart_lay_out(KtTreeChart *chart, const KtSearchFrame *frame, KtBoard board,
                           KtNotation notation, KtRect rect);

/* The box numbered @focus, if any, is outlined. */
void kt_tree_chart_draw(const KtTreeChart *chart, cairo_t *cr, const KtPalette *palette, int focus);

/* -1 where there is no box. */
int kt_tree_chart_box_at(const KtTreeChart *chart, KtPoint point);
