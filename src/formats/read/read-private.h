/* Shared by the files that read tours. A text passes through them in this order:
 *
 *     rewrite-*.c      turn drawings, and cells that touch, into ordinary grids
 *     tokens.c         cuts it into numbers, square names and words
 *     lines.c          tells what one line is: a claim, labels or a stage of a path
 *     structures.c     cuts the lines into matrices, lists, series of records and claims
 *     answers.c        keeps the structures for which there is evidence, and their siblings
 *     working.c        drops the stages, choices and dead ends that are printed before a tour
 *     claims.c         finds the board and start that a claim of "no tour" is about
 *     read-answer.c    has each other answer read, by the convention of its siblings
 *     regions.c        finds the regions of one answer that may be the tour, without its titles
 *     grid.c, list.c   make candidates: each is one way to read one region as a path
 *     slots.c          makes one of a series, from the slots of its records that move like a knight
 *     columns.c        finds the empty cells of a grid from where the others stand
 *     scoring.c        keeps the candidates that make most knight's moves
 *     verdict.c        runs the last five steps, then accepts the best or says what is amiss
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
    int base;               /* Whether numbers count from 0 or from 1. */
    gboolean is_flipped;    /* The labels put rank 1 on top, or the keys put the column first. */
    gboolean must_be_legal; /* It is too far-fetched unless every move is right. */
    gboolean has_word_cells;
} KtCandidate;

/* The search for the best reading of one answer: what is being read, and the best so far. */
typedef struct {
    const KtTokens *tokens;
    KtReadOptions options;
    KtBoard hint; /* A size that the text states, or zero. */
    KtTokenSpan whole;
    KtTokenSpan context; /* With the titles and labels around it. */
    KtTokenSpan region;  /* The piece of it now being tried. */

    GPtrArray *best; /* Of KtReading. Several only if they are equally good tours. */
    gint64 best_merit;
    KtForm best_form;
    KtTokenSpan best_region;
    gboolean best_overflows; /* Its numbers pass its board's size. */
    gboolean is_coordinates; /* Too long to try every form, and its numbers come again and again. */
    gboolean too_large;
    gboolean needs_board;    /* A path was passed over, since its board would be far larger. */
    KtTokenSpan best_tokens; /* From the first that it uses to the last. */

    const KtMonitor *monitor;
    double fraction;
    gboolean is_stopped;
} KtScoring;

#define KT_EMPTY_CELL ((gint64)-1)

enum {
    KT_MAX_REGIONS = 6,
    KT_MAX_WIDTHS = 4,
    KT_SHORTEST_TOUR = 12, /* But for that of 1×1. */
    KT_SMALLEST_SQUARE_TOUR = 25,
    KT_SMALLEST_GRID = 9,
    KT_SHORTEST_ROW = 3,
    KT_LONGEST_SENTENCE = 24, /* In tokens: a claim, or a line of a record. */
    KT_MOST_STRUCTURES = 250000,
    KT_MOST_TRIED_TOKENS = 1000000, /* Of a piece that is read only to see where to cut. */
    KT_STEPS_PER_REPORT = 1 << 16
};

typedef struct {
    guint values;
    guint words;
    guint names; /* These two are among the values. */
    guint blanks;
    guint64 shape; /* A hash of the kinds of its tokens. */
} KtLineSummary;

typedef enum {
    KT_LAYOUT_LIST, /* Values on a line, or wrapped over several. */
    KT_LAYOUT_MATRIX,
    KT_LAYOUT_SERIES, /* Records with one skeleton, such as "Move 3: (1, 2)". */
    KT_LAYOUT_CLAIM,  /* A line that says there is no tour. */
} KtLayout;

/* The bit of the space, which no skeleton has. A flag is a title too, though it leaves none. */
#define KT_TITLED ((guint64)1 << ' ')

/* Lines that belong together by their layout, whatever they mean. */
typedef struct {
    KtTokenSpan span;
    KtTokenSpan context; /* With all that lies between it and the neighbouring answers. */
    KtLayout layout;
    guint64 skeleton; /* The set of letters and signs on its first line. */
    guint64 heading;  /* The same for a title above it, or 0. */
    guint rows;
    guint values;
    guint filled; /* Names, and numbers above 0. */
    guint distinct;
    guint largest;
    gboolean may_be_tour; /* It is one, or at least numbers its cells. */
    gboolean is_path;     /* It numbers its cells, has stages, or is long and mostly leaps. */
    guint stages;         /* The snapshots before it, of which it is the last. */

    /* For a claim: the board that is printed with it, and that of the tours under titles like its
     * own. Either may be zero. */
    KtBoard shown;
    KtBoard sibling_board;

    /* Where grids stand side by side, which tokens of each line are its own. Otherwise zero. */
    guint first_cell;
    guint width;
} KtStructure;

typedef struct {
    GArray *list; /* Of KtStructure; never empty. */

    /* The text's convention: how a whole answer was read, and so probably the others. */
    KtReadOptions usual;
    gboolean is_last_snapshot;

    /* No whole attempt vouches for its siblings, and the text is more than a list or grid. */
    gboolean needs_evidence;
} KtAnswerList;

/* An array of KtStructure, which ends early past KT_MOST_STRUCTURES. Transfer full. */
GArray *kt_find_structures(const KtTokens *tokens, const KtMonitor *monitor);

/* Takes the whole text for one answer if it finds none and @needs_one. Clear @answers even on
 * failure. */
gboolean kt_find_answers(const KtTokens *tokens, gboolean needs_one, KtAnswerList *answers,
                         const KtMonitor *monitor, GError **error);

/* Takes out of @attempts, of KtStructure, those that only show the way to a tour. */
void kt_drop_working(const KtTokens *tokens, GArray *attempts, const KtMonitor *monitor);

/* Whether it says that there is no tour, as "-1", "Case 2: -1" and "A tour does not exist" do. With
 * @of_closed, it is enough to say that there is no closed one. */
gboolean kt_line_denies(const KtTokens *tokens, KtTokenSpan line, gboolean of_closed);

/* What is left of a line from @at on without its numbers, square names and spaces, as a set of
 * characters. */
guint64 kt_skeleton_of(const char *at);

/* A path may be printed after every step. Returns the last such line from @line, or else @line. */
guint kt_skip_stages(const KtTokens *tokens, guint line);

/* Whether its numbers count up or down by one, as the labels over a grid do. */
gboolean kt_line_is_labels(const KtTokens *tokens, KtTokenSpan line);

/* As kt_tour_text_read(), but never empty. Sets @used, unless NULL, to the tokens of the best. */
GPtrArray *kt_read_structure(const KtTokens *tokens, const KtStructure *structure,
                             KtReadOptions options, KtTokenSpan *used, const KtMonitor *monitor,
                             GError **error);

/* The same for one of @answers that is no claim. */
GPtrArray *kt_read_answer(const KtTokens *tokens, const KtAnswerList *answers,
                          const KtStructure *answer, KtReadOptions options,
                          const KtMonitor *monitor, GError **error);

/* Adds a @sentence to how each was read. Accepts NULL. */
void kt_readings_add_remark(GPtrArray *readings, const char *sentence);

/* Sets the boards of the claims among several @answers, whose convention is known. */
void kt_relate_claims(KtAnswerList *answers);

/* If @attempts is empty, adds the first line that denies a closed tour. */
void kt_find_closed_claim(const KtTokens *tokens, GArray *attempts);

/* The board and start that the prompts and titles before @claim state; see KtQuestion. A @board
 * other than zero outranks them. */
KtQuestion kt_find_question(const KtTokens *tokens, const KtStructure *claim, KtBoard board);

KtLineSummary kt_summarise_line(const KtTokens *tokens, KtTokenSpan line);

/* @span without a short label that ends in a colon. */
KtTokenSpan kt_drop_label(const KtTokens *tokens, KtTokenSpan span);

/* Returns how many it found. */
int kt_find_regions(KtScoring *scoring, KtTokenSpan regions[KT_MAX_REGIONS]);
KtBoard kt_find_stated_size(const KtTokens *tokens, KtTokenSpan whole);
/* If the text is a grid but for one line of another length, sets that line and returns the length
 * of the others. Otherwise 0. */
guint kt_find_ragged_grid(const KtTokens *tokens, KtTokenSpan whole, KtTokenSpan *odd_line);

/* Fills @cells, of gint64, with the region's rows, each token in the column in which it stands.
 * Returns their width, or 0 if they are not in columns. @is_sure is set if a separator or a later
 * cell shows that one is empty, which a line that merely ends early does not. */
gint64 kt_gather_by_columns(KtScoring *scoring, GArray *cells, gboolean *is_sure);

/* Names the word that stands in the one empty cell of a grid, if one does. Transfer full. */
char *kt_describe_word_cell(const KtScoring *scoring, const KtCandidate *candidate);

/* Shrinks @board by any numbers that label its rows and columns, and returns its first cell. The
 * rows stay as far apart as they were. */
const gint64 *kt_cells_within_labels(const gint64 *cells, KtBoard *board);

void kt_try_grids(KtScoring *scoring);
void kt_try_lists(KtScoring *scoring);

/* If the region is a series of records, sets @values, of gint64, to the row and column of each
 * square that they name. */
void kt_gather_from_slots(KtScoring *scoring, GArray *values);

/* The widths of board on which most steps of @squares are leaps. A @size other than 0 must be
 * a multiple of the width. Returns how many it found. */
int kt_guess_widths(const KtSquare *squares, KtMove length, gint64 size,
                    gint64 widths[KT_MAX_WIDTHS]);

void kt_scoring_consider(KtScoring *scoring, KtCandidate candidate);

/* For the head of a long loop: asks the monitor at @step 0 and now and then after it. */
static inline gboolean kt_read_goes_on(const KtMonitor *monitor, gint64 step)
{
    return step % KT_STEPS_PER_REPORT != 0 || kt_monitor_report(monitor, (KtProgress){-1});
}

/* The same, but a stop is remembered, since what was gathered until then is incomplete. */
static inline gboolean kt_scoring_goes_on(KtScoring *scoring, gint64 step)
{
    if (step % KT_STEPS_PER_REPORT == 0 && !scoring->is_stopped)
        scoring->is_stopped = !kt_monitor_report(scoring->monitor, (KtProgress){scoring->fraction});
    return !scoring->is_stopped;
}

static inline KtStructure *kt_structure_at(const GArray *structures, guint index)
{
    return &g_array_index(structures, KtStructure, index);
}

static inline gboolean kt_structure_is_empty_board(const KtStructure *structure)
{
    return structure->layout == KT_LAYOUT_MATRIX && structure->filled <= 1 &&
           structure->largest <= 1;
}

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

/* A list earns at most one merit a token, so it cannot beat a grid that is nearly right. */
static inline gboolean kt_scoring_rules_out_lists(const KtScoring *scoring)
{
    return kt_scoring_is_settled(scoring) ||
           scoring->best_merit >= scoring->whole.end - scoring->whole.first;
}

static inline gboolean kt_board_is_set(KtBoard board)
{
    return board.rows > 0 && board.cols > 0;
}
