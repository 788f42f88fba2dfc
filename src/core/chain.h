/* The plan of a large tour: a small tree whose nodes are lines of equal blocks.
 *
 * A chain's path runs through the front of its first block, then through all the rest of the
 * chain, then through the back of the first block. The rest is nested in the same way, so
 * arithmetic finds any block of the line without visiting those before it. */
#pragma once

#include "core/block.h"

typedef struct {
    gint64 row;
    gint64 col;
} KtOffset;

typedef struct KtChain KtChain;

typedef struct {
    KtChain *child;  /* Owned. */
    KtOffset offset; /* From this block's top left to that of the child's first block. */
    int after;       /* The child goes in after this index of the block's path. */
    gboolean forwards;
    gboolean
        is_onward; /* It leads to the next copy of the block, and from the last to the child. */
} KtLink;

struct KtChain {
    KtBlock block;
    gint64 copies;
    KtOffset step; /* From one copy to the next. */
    int n_links;
    KtLink links[KT_MAX_REQUIRED_MOVES];

    /* Set by kt_chain_finish(). */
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
void kt_chain_finish(KtChain *chain, KtBoard board);
void kt_chain_free(KtChain *chain);

/* The run that begins at @index of the chain's path, for a chain that begins at @corner. */
KtRun kt_chain_run_at(const KtChain *chain, KtBoard board, KtSquare corner, gint64 index);

/* The index in the chain's path of the square at @at, or -1 if the chain does not cover it. */
gint64 kt_chain_index_of(const KtChain *chain, KtOffset at);
