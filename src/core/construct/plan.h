/* The plan of a large tour: a small tree whose nodes are lines of equal blocks.
 *
 * A plan's path runs through the front of its first block, then through all the rest of the
 * plan, then through the back of the first block. The rest is nested in the same way, so
 * arithmetic finds any block of the line without visiting those before it. */
#pragma once

#include "core/construct/block.h"

typedef struct {
    gint64 row;
    gint64 col;
} KtOffset;

typedef struct KtPlan KtPlan;

typedef struct {
    KtPlan *child;   /* Owned. */
    KtOffset offset; /* From this block's top left to that of the child's first block. */
    int after;       /* The child goes in after this index of the block's path. */
    gboolean forwards;
    gboolean
        is_onward; /* It leads to the next copy of the block, and from the last to the child. */
} KtLink;

struct KtPlan {
    KtBlock block;
    gint64 copies;
    KtOffset step; /* From one copy to the next. */
    int n_links;
    KtLink links[KT_MAX_REQUIRED_MOVES];

    /* Set by kt_plan_finish(). */
    const KtLink *onward; /* NULL where there is only one copy and nothing follows. */
    gint64 front;   /* The squares of one copy and its side branches before the onward link, */
    gint64 back;    /* and after it. */
    gint64 size;    /* All squares of the subtree. */
    KtOffset least; /* The subtree's bounds, from the first copy's top left. */
    KtOffset most;
    KtSquare squares[KT_MAX_PUZZLE_SQUARES]; /* The path on the real board, from the top left. */
};

/* Moves that follow one another inside one block. */
typedef struct {
    const KtSquare *squares;
    KtSquare corner; /* To be added to each. */
    int stride;      /* 1 or -1. */
    int count;
} KtRun;

/* Call once the links are in place and their children finished. */
void kt_plan_finish(KtPlan *plan, KtBoard board);
void kt_plan_free(KtPlan *plan);

/* The run that begins at @index of the plan's path, for a plan that begins at @corner. */
KtRun kt_plan_run_at(const KtPlan *plan, KtBoard board, KtSquare corner, gint64 index);

/* The index in the plan's path of the square at @at, or -1 if the plan does not cover it. */
gint64 kt_plan_index_of(const KtPlan *plan, KtOffset at);
