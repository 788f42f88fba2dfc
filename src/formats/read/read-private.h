/* Shared by the files that read tours. A text passes through them in this order:
 *
 *     tokens.c         cuts it into numbers, square names and words
 *     answers.c        tells several answers apart, as in a judge's output
 *     regions.c        finds the regions of one answer that may be the tour, without its titles
 *     grid.c, list.c   make candidates: each is one way to read one region as a path
 *     scoring.c        keeps the candidates that make most knight's moves
 *     verdict.c        runs the last three steps, then accepts the best or says what is amiss
 */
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

/* One way to read a region as a path. Borrows its arrays. */
typedef struct {
    KtForm form;
    KtBoard board;
    const KtSquare *squares;
    const gint64 *numbers; /* As a grid has them, or NULL. */
    KtMove length;
    int base;            /* Whether numbers count from 0 or from 1. */
    gboolean is_flipped; /* The labels put rank 1 on top, or the keys put the column first. */
} KtCandidate;

/* The search for the best reading of one answer: what is being read, and the best so far. */
typedef struct {
    const KtTokens *tokens;
    KtReadOptions options;
    KtBoard hint; /* A size that the text states, or zero. */
    KtTokenSpan whole;
    KtTokenSpan region; /* The piece of it now being tried. */

    GPtrArray *best; /* Of KtReading. Several only if they are equally good tours. */
    gint64 best_merit;
    KtForm best_form;
    KtTokenSpan best_region;
    gboolean best_overflows; /* Its numbers pass its board's size. */
    gboolean too_large;
} KtScoring;

enum {
    KT_MAX_REGIONS = 8,
    KT_MAX_WIDTHS = 4
};

typedef struct {
    guint values;
    guint words;
    guint64 shape; /* A hash of the kinds of its tokens. */
} KtLineSummary;

/* One of several answers. */
typedef struct {
    KtTokenSpan values;
    KtTokenSpan text; /* With the titles and labels around them. */
} KtAnswerSpan;

typedef struct {
    GArray *list;         /* Of KtAnswerSpan; never empty. */
    KtReadOptions sample; /* How one of them was read, and so probably the others. */
    gboolean is_last_snapshot;
} KtAnswerSpans;

/* Transfer full. */
KtAnswerSpans kt_find_answers(const KtTokens *tokens);

/* Whether the answer is a refusal, which claims that there is no tour: a -1, or a grid of zeros.
 * The grid also sets @board. */
gboolean kt_answer_span_is_refusal(const KtTokens *tokens, KtAnswerSpan answer, KtBoard *board);

/* As kt_tour_text_read(), but never empty. */
GPtrArray *kt_read_span(const KtTokens *tokens, KtTokenSpan whole, KtReadOptions options,
                        const KtMonitor *monitor, GError **error);

KtLineSummary kt_summarise_line(const KtTokens *tokens, KtTokenSpan line);

/* Returns how many it found. */
int kt_find_regions(const KtTokens *tokens, KtTokenSpan whole, KtTokenSpan regions[KT_MAX_REGIONS]);
KtBoard kt_find_stated_size(const KtTokens *tokens, KtTokenSpan whole);
/* If the text is a grid but for one line of another length, sets that line and returns the length
 * of the others. Otherwise 0. */
guint kt_find_ragged_grid(const KtTokens *tokens, KtTokenSpan whole, KtTokenSpan *odd_line);

void kt_try_grids(KtScoring *scoring);
void kt_try_lists(KtScoring *scoring);

/* The widths of board on which most steps of @squares are leaps. A @size other than 0 must be
 * a multiple of the width. Returns how many it found. */
int kt_guess_widths(const KtSquare *squares, KtMove length, gint64 size,
                    gint64 widths[KT_MAX_WIDTHS]);

void kt_scoring_consider(KtScoring *scoring, KtCandidate candidate);

static inline GPtrArray *kt_readings_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)kt_reading_free);
}

/* NULL if there is none. */
static inline KtReading *kt_first_reading(const GPtrArray *readings)
{
    return readings && readings->len > 0 ? readings->pdata[0] : NULL;
}

/* Whether so few of its moves are flawed that the text was surely meant to be read this way. */
static inline gboolean kt_reading_is_convincing(const KtReading *reading)
{
    return reading && (reading->flaws <= 1 || 4 * reading->flaws <= reading->tour->length);
}

/* A grid that is a flawless tour cannot be chance, so no other reading need be tried. */
static inline gboolean kt_scoring_is_settled(const KtScoring *scoring)
{
    const KtReading *best = kt_first_reading(scoring->best);

    return best && best->is_grid && best->flaws == 0;
}

static inline gboolean kt_board_is_set(KtBoard board)
{
    return board.rows > 0 && board.cols > 0;
}
