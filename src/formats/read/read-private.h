/* Shared by the files that read tours: read-parts.c tells several answers apart, read-bodies.c
 * finds where a tour may be, read-grid.c and read-list.c make candidates of that, read-contest.c
 * picks the best, and read-stretch.c accepts it or says what is amiss. */
#pragma once

#include "formats/read/read.h"
#include "formats/read/tokens.h"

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
    KtForm best_form;
    KtStretch best_body;
    gboolean best_overflows; /* Its numbers pass its board's size. */
    gboolean too_large;
} KtContest;

enum {
    KT_MAX_BODIES = 8,
    KT_MAX_WIDTHS = 4
};

typedef struct {
    guint values;
    guint words;
    guint64 shape; /* A hash of the kinds of its tokens. */
} KtLineSummary;

/* One of several answers. */
typedef struct {
    KtStretch values;
    KtStretch text; /* With the titles and labels around them. */
} KtPart;

typedef struct {
    GArray *list;         /* Of KtPart; never empty. */
    KtReadOptions sample; /* How one of them was read, and so probably the others. */
    gboolean is_last_snapshot;
} KtParts;

/* Transfer full. */
KtParts kt_find_parts(const KtTokens *tokens);

/* Whether the part says that there is no tour: a -1, or a grid of zeros, which sets @board. */
gboolean kt_part_is_refusal(const KtTokens *tokens, KtPart part, KtBoard *board);

/* As kt_tour_text_read(), but never empty. */
GPtrArray *kt_read_stretch(const KtTokens *tokens, KtStretch whole, KtReadOptions options,
                           const KtMonitor *monitor, GError **error);

KtLineSummary kt_summarise_line(const KtTokens *tokens, KtStretch line);

/* Returns how many it found. */
int kt_find_bodies(const KtTokens *tokens, KtStretch whole, KtStretch bodies[KT_MAX_BODIES]);
KtBoard kt_find_stated_size(const KtTokens *tokens, KtStretch whole);
/* If the text is a grid but for one line of another length, sets that line and returns the length
 * of the others. Otherwise 0. */
guint kt_find_ragged_grid(const KtTokens *tokens, KtStretch whole, KtStretch *odd_line);

void kt_try_grids(KtContest *contest);
void kt_try_lists(KtContest *contest);

/* The widths of board on which most steps of @squares are leaps. A @size other than 0 must be
 * a multiple of the width. Returns how many it found. */
int kt_guess_widths(const KtSquare *squares, KtMove length, gint64 size,
                    gint64 widths[KT_MAX_WIDTHS]);

void kt_contest_enter(KtContest *contest, KtCandidate candidate);

static inline GPtrArray *kt_readings_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)kt_reading_free);
}

/* NULL if there is none. */
static inline KtReading *kt_first_reading(const GPtrArray *readings)
{
    return readings && readings->len > 0 ? readings->pdata[0] : NULL;
}

static inline gboolean kt_reading_is_convincing(const KtReading *reading)
{
    return reading && (reading->flaws <= 1 || 4 * reading->flaws <= reading->tour->length);
}

/* A grid that is a tour leaves nothing to try. */
static inline gboolean kt_contest_is_won(const KtContest *contest)
{
    const KtReading *best = kt_first_reading(contest->best);

    return best && best->is_grid && best->flaws == 0;
}

static inline gboolean kt_board_is_set(KtBoard board)
{
    return board.rows > 0 && board.cols > 0;
}
