/* The search tree around the current path: what has failed, the path, and what is still to try. */
#pragma once

#include "core/model/board.h"

enum {
    KT_TREE_LEVELS = 16,
    KT_WASTE_BANDS = 128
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

/* A failed branch, and the move that began it. */
typedef struct {
    KtMove move; /* 0 for none. */
    KtTreeNode node;
} KtMistake;

/* One level of the tree, or several in a row. */
typedef struct {
    gint64 wasted; /* Placements in their failed branches. */
    KtMistake costliest;
} KtWasteBand;

/* Where the placements that were taken back went, along the whole path. Its size is fixed, so the
 * levels of a long path share bands. Of equally costly mistakes, the earliest counts. */
typedef struct {
    KtMove span; /* The bands cover the moves from 1 to this, which may lie beyond the path. */
    KtMove moves_per_band;
    int n_bands;
    KtWasteBand bands[KT_WASTE_BANDS];
} KtWaste;

/* The deepest levels of the path, shallowest first, and then the knight's own children if it has
 * any. That last level has no node on the path. Move 1 is a level of one node. */
typedef struct {
    int n_levels;
    KtTreeLevel levels[KT_TREE_LEVELS];
    KtWaste waste;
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
