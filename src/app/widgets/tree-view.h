/* The tree of a search. A click on a node, a bar or the costliest mistake, or Enter on the one that
 * Up and Down have reached, emits "node-picked" with its KtTreeBox. */
#pragma once

#include <adwaita.h>

#include "render/board/tree-chart.h"

#define KT_TYPE_TREE_VIEW (kt_tree_view_get_type())
G_DECLARE_FINAL_TYPE(KtTreeView, kt_tree_view, KT, TREE_VIEW, GtkDrawingArea)

/* @frame is where its owner keeps the frame on show, or NULL while there is none. That place must
 * outlive the view's last drawing. */
void kt_tree_view_show(KtTreeView *view, KtSearchFrame *const *frame, KtBoard board,
                       KtNotation notation);
