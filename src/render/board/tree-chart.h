/* A search tree. At the top, its costliest mistake and a bar for the waste at each move of the
 * whole path, if there is any. Below, a row for each of the deepest moves, with the failed branches
 * to the left of the path and what is still to try to its right. */
#pragma once

#include <cairo.h>

#include "core/model/notation.h"
#include "core/search/timeline.h"
#include "render/board/palette.h"
#include "render/board/tree-overview.h"
#include "render/board/viewport.h"

typedef enum {
    KT_TREE_BOX_NODE,
    KT_TREE_BOX_MISTAKE, /* The words that name the costliest. */
    KT_TREE_BOX_BAND,    /* The column of a bar. Its node is the band's costliest mistake. */
} KtTreeBoxKind;

/* A place that leads to the step of its node. */
typedef struct {
    KtTreeBoxKind kind;
    int band;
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
    KtTreeOverview overview;

    /* The mistake, if there is one; each band that has waste; then the rows, from the left. */
    int n_boxes;
    KtTreeBox boxes[1 + KT_WASTE_BANDS + KT_TREE_LEVELS * KT_N_LEAPS];
} KtTreeChart;

/* Takes as many of the deepest rows as fit @rect: three in a height of 200. */
void kt_tree_chart_lay_out(KtTreeChart *chart, const KtSearchFrame *frame, KtBoard board,
                           KtNotation notation, KtRect rect);

/* The box numbered @focus, if any, is outlined. */
void kt_tree_chart_draw(const KtTreeChart *chart, cairo_t *cr, const KtPalette *palette, int focus);

/* -1 where there is no box. */
int kt_tree_chart_box_at(const KtTreeChart *chart, KtPoint point);
