/* The search tree around the current path: what has failed, the path, and what is still to try. */
#pragma once

#include "core/model/board.h"

enum {
    KT_TREE_LEVELS = 16
};

typedef enum {
    KT_NODE_FAILED,
    KT_NODE_PATH,
    KT_NODE_UNTRIED
} KtNodeKind;

typedef struct {
    KtNodeKind kind;
    KtSquare square;
    gint64 step; /* That placed it; 0 if untried. */
    gint64 cost; /* Placements in a failed branch, itself included. */
} KtTreeNode;

typedef struct {
    KtMove move;
    int n_nodes;
    KtTreeNode nodes[KT_N_LEAPS]; /* In the order of trying. */
} KtTreeLevel;

/* The deepest levels of the path, shallowest first, and then the knight's own children if it has
 * any. That last level has no node on the path. Move 1 is a level of one node. */
typedef struct {
    int n_levels;
    KtTreeLevel levels[KT_TREE_LEVELS];
} KtSearchTree;

/* A node that was still to try in the tree of some step. */
typedef struct {
    KtMove move; /* 0 for no node. */
    int index;   /* Among the nodes of its level. */
    gint64 seen_at;
} KtFutureNode;

/* Finds an untried node in @tree, which is that of @step. */
KtFutureNode kt_search_tree_find_untried(const KtSearchTree *tree, gint64 step, KtMove move,
                                         KtSquare square);
