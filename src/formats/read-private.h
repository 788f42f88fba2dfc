/* Shared by the files that read tours: read-bodies.c finds where the tour may be, read-grid.c and
 * read-list.c make candidates of that, and read-contest.c picks the best. */
#pragma once

#include "formats/read.h"
#include "formats/tokens.h"

typedef enum {
    KT_FORM_GRID,
    KT_FORM_FLAT_GRID,
    KT_FORM_NAMES,
    KT_FORM_PAIRS,
    KT_FORM_SQUARE_NUMBERS,
} KtForm;

/* Borrows its arrays. */
typedef struct {
    KtForm form;
    KtBoard board;
    const KtSquare *squares;
    const gint64 *numbers; /* As a grid has them, or NULL. */
    KtMove length;
    int base;            /* Whether numbers count from 0 or from 1. */
    gboolean is_flipped; /* The labels put rank 1 on top, or the keys put the column first. */
} KtCandidate;

typedef struct {
    const KtTokens *tokens;
    KtReadOptions options;
    KtBoard hint; /* A size that the text states, or zero. */
    KtStretch whole;
    KtStretch body; /* The part now being tried. */

    GPtrArray *best; /* Of KtReading. */
    gint64 best_merit;
    gint64 best_faults;
    KtForm best_form;
    gboolean too_large;
} KtContest;

enum {
    KT_MAX_BODIES = 5,
    KT_MAX_WIDTHS = 4
};

/* Returns how many it found. */
int kt_find_bodies(const KtTokens *tokens, KtStretch whole, KtStretch bodies[KT_MAX_BODIES]);
KtBoard kt_find_stated_size(const KtTokens *tokens, KtStretch whole);
gboolean kt_is_judge_output(const KtTokens *tokens);

/* Sets an error and returns TRUE if the text is a grid but for one line of another length. */
gboolean kt_find_ragged_grid(const KtTokens *tokens, KtStretch whole, GError **error);

void kt_try_grids(KtContest *contest);
void kt_try_lists(KtContest *contest);

/* The widths of board on which most steps of @squares are leaps. A @size other than 0 must be
 * a multiple of the width. Returns how many it found. */
int kt_guess_widths(const KtSquare *squares, KtMove length, gint64 size,
                    gint64 widths[KT_MAX_WIDTHS]);

void kt_contest_enter(KtContest *contest, KtCandidate candidate);

static inline gboolean kt_board_is_set(KtBoard board)
{
    return board.rows > 0 && board.cols > 0;
}
