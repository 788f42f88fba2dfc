#include "core/search/tree.h"

KtFutureNode kt_search_tree_find_untried(const KtSearchTree *tree, gint64 step, KtMove move,
                                         KtSquare square)
{
    KtMove row = move - tree->levels[0].move;

    for (int i = 0; row >= 0 && row < tree->n_levels && i < tree->levels[row].n_nodes; i++) {
        KtTreeNode node = tree->levels[row].nodes[i];

        if (node.kind == KT_NODE_UNTRIED && node.square == square)
            return (KtFutureNode){move, i, step};
    }
    return (KtFutureNode){0};
}
