/* Number puzzles to print, with their answers on later pages. */
#pragma once

#include "core/model/clues.h"
#include "render/export/export.h"

#define KT_MAX_WORKSHEET_PUZZLES 500
#define KT_MAX_WORKSHEET_TITLE 120 /* Characters. */

typedef enum {
    KT_ONE_PER_PAGE,
    KT_TWO_PER_PAGE,
    KT_FOUR_PER_PAGE,
    KT_SIX_PER_PAGE,
} KtPerPage;

extern const KtChoice kt_per_page[];

/* A plain value. Its puzzles are made as it is written. */
typedef struct {
    KtBoard board;                            /* If zero, each level has its usual board. */
    KtPuzzleLevel levels[KT_N_PUZZLE_LEVELS]; /* They share out the puzzles, in this order. */
    int n_levels;
    guint64 seed; /* Of the first puzzle; the others count on from it. It is in the small print. */
    int count;
    KtPerPage per_page;   /* A page holds fewer where the squares would be too small to write in. */
    const char *title;    /* Interned. NULL or empty for the usual one. */
    KtPuzzle given;       /* Unless its board is zero, the only puzzle. */
    gboolean is_ungraded; /* The given puzzle has neither level nor number. */
    gboolean has_answers; /* Only a PDF has pages for them. */
    KtFormat format;
    KtPaper paper;
} KtWorksheet;
