/* Scoring candidates, and saying how the best was read. A candidate's merit is the number of its
 * steps that are knight's moves to new squares. Between equal merits, fewer faults win. */
#include "formats/read/read-private.h"

#include <glib/gi18n.h>

#include "core/model/notation.h"
#include "core/model/result.h"

/* An inferred board may be only so much larger than the path, or a few stray numbers could
 * claim one of millions of squares. */
enum {
    ROOMY_BOARD = 10000,
    SQUARES_PER_MOVE = 64,
    MOST_RIVALS = 4,
    LONGEST_WORD = 20
};

typedef struct {
    gint64 leaps;     /* To squares not visited before. */
    KtMove any_leaps; /* To new squares or not. */
    KtMove turns;     /* Those that keep to no stride. */
    gint64 visited;
    gint64 faults;
    gint64 size; /* The squares to visit. */
} Score;

/* Only a grid shows which cells are empty, and a lone number in one is no path. */
static gboolean may_have_holes(const KtCandidate *candidate)
{
    return candidate->numbers && candidate->length > 1 &&
           candidate->length < kt_board_size(candidate->board) &&
           kt_board_size(candidate->board) <= KT_MAX_SHAPE_SQUARES;
}

/* Whether the step to @i keeps to a stride, as labels and one or two counters do. To go to and fro
 * is no stride. */
static gboolean repeats_step(const KtSquare *squares, KtMove i)
{
    gint64 step = squares[i] - squares[i - 1];

    return (i > 1 && step == squares[i - 1] - squares[i - 2]) ||
           (i > 2 && step == squares[i - 2] - squares[i - 3] && squares[i] != squares[i - 2]);
}

static Score score(KtScoring *scoring, const KtCandidate *candidate)
{
    g_autofree guint8 *seen = g_malloc0(kt_board_size(candidate->board) / 8 + 1); /* A bit each. */
    Score total = {.size = scoring->options.holes && may_have_holes(candidate)
                               ? candidate->length
                               : kt_board_size(candidate->board)};

    for (KtMove i = 0; i < candidate->length && kt_scoring_goes_on(scoring, i); i++) {
        gboolean is_new = !(seen[candidate->squares[i] / 8] >> candidate->squares[i] % 8 & 1);
        gboolean in_sequence =
            !candidate->numbers ||
            candidate->numbers[i] == (i > 0 ? candidate->numbers[i - 1] + 1 : candidate->base);
        gboolean leaps = i > 0 && kt_board_is_leap(candidate->board, candidate->squares[i - 1],
                                                   candidate->squares[i]);

        seen[candidate->squares[i] / 8] |= 1 << candidate->squares[i] % 8;
        total.visited +=
            is_new && (!candidate->numbers ||
                       (candidate->numbers[i] <= kt_board_size(candidate->board) &&
                        (i == 0 || candidate->numbers[i] != candidate->numbers[i - 1])));
        total.leaps += is_new && in_sequence && leaps;
        total.any_leaps += leaps;
        total.turns += leaps && !repeats_step(candidate->squares, i);
        total.faults += !is_new || !in_sequence || (i > 0 && !leaps);
    }
    total.faults += candidate->length < total.size;
    return total;
}

/* Whether it fills most of a board, whatever its moves are like. */
static gboolean is_full(const KtCandidate *candidate, Score total)
{
    return MIN(candidate->board.rows, candidate->board.cols) >= 3 &&
           4 * total.visited >= 3 * MAX(candidate->length, total.size);
}

static gboolean is_evident(const KtCandidate *candidate, Score total)
{
    /* Below 5×5, one random step in five is a leap, and any few small numbers fill the board. */
    gboolean is_small = kt_board_size(candidate->board) < KT_SMALLEST_SQUARE_TOUR;
    gboolean numbers_cells =
        candidate->form == KT_FORM_GRID || (candidate->form == KT_FORM_FLAT_GRID && !is_small);
    /* Square numbers are tried on many widths, so they too leap by chance. */
    gboolean leaps_easily = is_small || candidate->form == KT_FORM_SQUARE_NUMBERS;
    KtMove fewest_turns = total.any_leaps == candidate->length - 1 ? 2 : leaps_easily ? 6 : 3;

    return total.faults == 0 || (numbers_cells && is_full(candidate, total)) ||
           (total.turns >= fewest_turns && 2 * total.turns >= candidate->length);
}

/* "a1" is the tour of 1×1, but "No tour from a1" is not. A lone "1" is more likely a flag. */
static gboolean is_lone_square(const KtScoring *scoring, const KtCandidate *candidate)
{
    const guint tokens_of_a_csv_file = 10;
    guint tokens = scoring->whole.end - scoring->whole.first;
    guint last_line = kt_tokens_line_of(scoring->tokens, scoring->whole.end - 1);
    KtTokenSpan line = kt_tokens_line(scoring->tokens, last_line);

    if (candidate->form != KT_FORM_NAMES)
        return kt_board_is_set(scoring->options.board) && tokens == 1 &&
               kt_token(scoring->tokens, line.first).value == 1;
    return tokens <= tokens_of_a_csv_file && candidate->span.first >= line.first &&
           kt_summarise(scoring->tokens, line).words == 0;
}

/* Any few numbers make a leap or two on some board. So that chance does not pass for a path, a
 * candidate must fill most of its board, be square names that make up most of the text, or be
 * mostly leaps. More is asked of one that was picked, and less where the board is known. */
static gboolean is_plausible(const KtScoring *scoring, const KtCandidate *candidate, Score total)
{
    KtForm form = candidate->form;
    guint tokens = scoring->whole.end - scoring->whole.first;
    /* A program with no visited mark goes to and fro, and so reaches few new squares. */
    gboolean wanders = !candidate->numbers && 4 * total.any_leaps >= 3 * candidate->length;
    KtMove leaps = form == KT_FORM_FLAT_GRID ? MIN(total.turns, total.leaps)
                   : wanders                 ? total.any_leaps
                                             : total.leaps;
    gboolean is_legal = total.leaps == candidate->length - 1;
    KtMove fewest =
        form == KT_FORM_NAMES || form == KT_FORM_GRID                                            ? 1
        : is_legal && kt_board_is_set(scoring->options.board) && 2 * candidate->length >= tokens ? 1
        : is_legal && form == KT_FORM_PAIRS && kt_board_equal(candidate->board, scoring->hint)   ? 2
                                                                                               : 3;

    if (candidate->length == 1)
        return form == KT_FORM_GRID || is_lone_square(scoring, candidate);
    if (candidate->is_picked && (form == KT_FORM_SQUARE_NUMBERS || form == KT_FORM_FLAT_GRID))
        return candidate->length >= KT_SHORTEST_TOUR && 4 * total.faults <= candidate->length;
    return is_full(candidate, total) ||
           (form == KT_FORM_NAMES && 2 * candidate->length >= tokens && !candidate->is_picked) ||
           ((candidate->is_picked ? 3 * leaps >= 2 * (candidate->length - 1)
                                  : 2 * leaps >= candidate->length) &&
            leaps >= fewest && (form == KT_FORM_GRID || 16 * candidate->length >= tokens));
}

static char *describe_form(const KtCandidate *candidate)
{
    KtText board = kt_board_name(candidate->board);

    switch (candidate->form) {
    case KT_FORM_GRID:
        return g_strdup_printf(
            candidate->is_flipped
                ? _("a grid of move numbers from %d on %s, turned as its labels say")
                : _("a grid of move numbers from %d on %s"),
            candidate->base, board.str);
    case KT_FORM_FLAT_GRID:
        return g_strdup_printf(_("a flattened grid of move numbers from %d on %s"), candidate->base,
                               board.str);
    case KT_FORM_PAIRS:
        return g_strdup_printf(candidate->is_flipped ? _("(column, row) pairs from %d on %s")
                                                     : _("(row, column) pairs from %d on %s"),
                               candidate->base, board.str);
    case KT_FORM_SQUARE_NUMBERS:
        return g_strdup_printf(_("square numbers from %d on %s"), candidate->base, board.str);
    case KT_FORM_NAMES:
        break;
    }
    return g_strdup_printf(_("square names on %s"), board.str);
}

static KtNotation notation_of(const KtCandidate *candidate)
{
    if (candidate->form == KT_FORM_SQUARE_NUMBERS)
        return candidate->base ? KT_NOTATION_NUMBERS : KT_NOTATION_NUMBERS_FROM_0;
    if (candidate->form != KT_FORM_PAIRS)
        return KT_NOTATION_NAMES;
    if (candidate->is_flipped)
        return candidate->base ? KT_NOTATION_COLUMN_FIRST_FROM_1 : KT_NOTATION_COLUMN_FIRST;
    return candidate->base ? KT_NOTATION_COORDINATES_FROM_1 : KT_NOTATION_COORDINATES;
}

static char *describe_skipping(const KtScoring *scoring, guint first, guint last)
{
    if (scoring->tokens->was_drawn)
        return g_strdup(_("That grid was made from all the drawings of the board."));
    if (first <= kt_tokens_line_number(scoring->tokens, scoring->context.first) &&
        last >= kt_tokens_line_number(scoring->tokens, scoring->context.end - 1))
        return NULL;
    return first == last ? g_strdup_printf(_("Only line %u was read."), first)
                         : g_strdup_printf(_("Only lines %u to %u were read."), first, last);
}

/* Names the word that stands in the one empty cell of a grid. Transfer full. */
static char *describe_word_cell(const KtScoring *scoring, const KtCandidate *grid)
{
    const char *word =
        kt_tokens_line_text(scoring->tokens, kt_tokens_line_of(scoring->tokens, grid->span.first));
    KtSquare square = (grid->length + 1) * grid->length / 2;
    gint64 number = grid->base;

    while (*word && !g_ascii_isalpha(*word))
        word++;
    for (KtMove i = 0; i < grid->length; i++) {
        square -= grid->squares[i];
        number += grid->numbers[i] == number;
    }

    g_autofree char *text =
        g_strndup(word, MIN(strspn(word, G_CSET_A_2_Z G_CSET_a_2_z "/"), LONGEST_WORD));
    return *text ? g_strdup_printf(_("“%s” on %s was taken for an empty cell; if it stands for "
                                     "move %s, write the number."),
                                   text, kt_square_name(grid->board, square).str,
                                   kt_text_count(number).str)
                 : NULL;
}

static gboolean is_legal(const KtCandidate *candidate, Score total)
{
    return total.leaps == candidate->length - 1 &&
           (!candidate->numbers || candidate->numbers[0] == candidate->base);
}

static void block_empty_cells(KtProblem *problem, const KtCandidate *candidate)
{
    gint64 size = kt_board_size(candidate->board);
    g_autofree guint8 *is_filled = g_malloc0(size);
    g_autofree KtSquare *holes = g_new(KtSquare, size - candidate->length);
    gsize count = 0;

    for (KtMove i = 0; i < candidate->length; i++)
        is_filled[candidate->squares[i]] = TRUE;
    for (KtSquare square = 0; square < size; square++)
        if (!is_filled[square])
            holes[count++] = square;
    kt_problem_set_blocked(problem, holes, count, TRUE);
}

/* A # is no cross: in a text map it is a square. */
static gint64 count_crosses(const KtTokens *tokens, KtTokenSpan span)
{
    gint64 count = 0;

    for (guint i = span.first; i < span.end; i++)
        count += kt_token_letter(kt_token(tokens, i)) == 'x' ||
                 kt_token_keyword(kt_token(tokens, i)) == KT_KEYWORD_CROSS;
    return count;
}

/* Whether it visits every square of a smaller rectangle, as in an array with spare rows. */
static gboolean fills_rectangle(const KtCandidate *candidate)
{
    KtSquare first = G_MAXINT64, last = 0;
    gint64 left = G_MAXINT64, right = 0;

    for (KtMove i = 0; i < candidate->length; i++) {
        first = MIN(first, candidate->squares[i]);
        last = MAX(last, candidate->squares[i]);
        left = MIN(left, kt_board_col(candidate->board, candidate->squares[i]));
        right = MAX(right, kt_board_col(candidate->board, candidate->squares[i]));
    }
    return candidate->length == (right - left + 1) * ((last - first) / candidate->board.cols + 1);
}

/* Whether each square comes with words, and no line gives the start, as "Start at (0, 0)" does. */
static gboolean is_narrated(const KtScoring *scoring, const KtCandidate *candidate)
{
    guint line = kt_tokens_line_of(scoring->tokens, candidate->span.first);
    KtSummary above = kt_summarise_line(scoring->tokens, MAX(line, 1) - 1);

    return !(above.keys & KT_KEY(START) && above.values == 2) &&
           scoring->summary.words >= candidate->length;
}

/* A faulty grid keeps its own numbers, so that its faults can be named as they were printed. */
static KtReading *reading_new(const KtScoring *scoring, const KtCandidate *candidate, Score total,
                              gboolean repeats_start)
{
    KtReading *reading = g_new0(KtReading, 1);

    reading->problem = kt_problem(candidate->board, candidate->squares[0]);
    reading->tour = kt_tour_new_numbered(candidate->board, candidate->squares,
                                         is_legal(candidate, total) ? NULL : candidate->numbers,
                                         candidate->length);
    reading->first_line = kt_tokens_line_number(scoring->tokens, candidate->span.first);
    reading->last_line = kt_tokens_line_number(scoring->tokens, candidate->span.end - 1);
    reading->leaps = total.any_leaps;
    reading->is_evident = is_evident(candidate, total);
    reading->flaws = total.faults;
    reading->is_full = is_full(candidate, total);
    reading->is_grid = candidate->form == KT_FORM_GRID;
    reading->form = describe_form(candidate);
    reading->has_notation = !reading->is_grid && candidate->form != KT_FORM_FLAT_GRID;
    reading->may_lack_start = reading->has_notation && total.faults == 1 &&
                              candidate->length + 1 == total.size &&
                              is_narrated(scoring, candidate);
    reading->notation = notation_of(candidate);
    if (candidate->base == 0 && candidate->form != KT_FORM_PAIRS)
        reading->zero_based =
            candidate->form == KT_FORM_SQUARE_NUMBERS ? KT_ZERO_BASED_SQUARES : KT_ZERO_BASED_MOVES;
    /* Translators: %s is a phrase such as "square names on 8×8". */
    reading->how =
        kt_join_sentences(g_strdup_printf(_("Read as %s."), reading->form),
                          describe_skipping(scoring, reading->first_line, reading->last_line));
    reading->fits_holes =
        !scoring->options.holes && may_have_holes(candidate) && is_legal(candidate, total);
    reading->marks_holes =
        reading->fits_holes &&
        !(kt_summarise(scoring->tokens, scoring->context).keys & KT_KEY(STUCK)) &&
        (count_crosses(scoring->tokens, candidate->span) == total.size - candidate->length ||
         fills_rectangle(candidate));
    if (total.size < kt_board_size(candidate->board)) {
        block_empty_cells(&reading->problem, candidate);
        reading->how =
            kt_join_sentences(reading->how, g_strdup(_("Empty cells are no part of the board.")));
    } else if (candidate->has_word_cells && candidate->length + 1 == total.size) {
        reading->how = kt_join_sentences(reading->how, describe_word_cell(scoring, candidate));
    }
    if (repeats_start)
        reading->how =
            kt_join_sentences(reading->how, g_strdup(_("The start is repeated at the end.")));
    return reading;
}

static gboolean is_known(const KtScoring *scoring, const KtCandidate *candidate)
{
    for (guint i = 0; i < scoring->best->len; i++) {
        const KtTour *tour = ((const KtReading *)scoring->best->pdata[i])->tour;
        gboolean same =
            kt_board_equal(tour->board, candidate->board) && tour->length == candidate->length;

        for (KtMove move = 1; same && move <= tour->length; move++)
            same = kt_tour_square(tour, move) == candidate->squares[move - 1];
        if (same)
            return TRUE;
    }
    return FALSE;
}

static gboolean board_is_allowed(KtScoring *scoring, const KtCandidate *candidate)
{
    gint64 size = kt_board_size(candidate->board);
    gboolean is_given = kt_board_is_set(scoring->options.board);

    if (is_given && !kt_board_equal(candidate->board, scoring->options.board))
        return FALSE;
    if (!is_given && size > ROOMY_BOARD + SQUARES_PER_MOVE * candidate->length &&
        candidate->form != KT_FORM_GRID) {
        scoring->needs_board |=
            candidate->length > 1 && size <= KT_MAX_STORED_SQUARES &&
            kt_board_is_leap(candidate->board, candidate->squares[0], candidate->squares[1]);
        return FALSE;
    }
    scoring->too_large |= size > KT_MAX_STORED_SQUARES;
    return size <= KT_MAX_STORED_SQUARES &&
           MAX(candidate->board.rows, candidate->board.cols) <= KT_MAX_SIDE;
}

/* Rows that hold each number once are a grid, however wrong its moves. Only a reading that is
 * nearly right can show that they are a wrapped list, and a square is never given another shape. */
static gboolean yields_to_grid(const KtScoring *scoring, const KtCandidate *candidate, Score total)
{
    const KtReading *best = kt_first_reading(scoring->best);

    if (!best || !best->is_grid || !best->is_full || candidate->form == KT_FORM_GRID ||
        candidate->length > best->tour->length)
        return FALSE;
    return 4 * total.faults > candidate->length ||
           (candidate->form == KT_FORM_FLAT_GRID &&
            best->tour->board.rows == best->tour->board.cols);
}

void kt_scoring_consider(KtScoring *scoring, KtCandidate candidate)
{
    if (!kt_scoring_goes_on(scoring, 0))
        return;

    const KtSquare *last = candidate.squares + candidate.length - 1;
    gboolean repeats_start = candidate.length > 3 && *last == candidate.squares[0] &&
                             candidate.length > kt_board_size(candidate.board) &&
                             kt_board_is_leap(candidate.board, last[-1], *last);

    if (!board_is_allowed(scoring, &candidate))
        return;
    candidate.length -= repeats_start;

    Score total = score(scoring, &candidate);
    if (scoring->is_stopped || !is_plausible(scoring, &candidate, total) ||
        yields_to_grid(scoring, &candidate, total) ||
        (total.faults > 0 && candidate.has_word_cells && kt_scoring_has_tour(scoring)) ||
        (candidate.must_be_legal && !is_legal(&candidate, total)))
        return;

    /* Rows of equal length that hold each number once are good evidence in themselves. A 0 adds
     * none, as it may mark an unvisited square. */
    gint64 merit = total.leaps + (candidate.form == KT_FORM_GRID && is_full(&candidate, total)
                                      ? (candidate.length - (candidate.base == 0)) / 4
                                      : 0);
    const KtReading *best = kt_first_reading(scoring->best);
    gboolean is_better = !best || merit > scoring->best_merit ||
                         (merit == scoring->best_merit && total.faults < best->flaws);
    gboolean is_rival = merit == scoring->best_merit && total.faults == 0 &&
                        scoring->best->len < MOST_RIVALS && scoring->best_form != KT_FORM_NAMES;

    if (is_better) {
        g_ptr_array_set_size(scoring->best, 0);
        scoring->best_merit = merit;
        scoring->best_overflows = candidate.numbers && candidate.numbers[candidate.length - 1] >
                                                           kt_board_size(candidate.board);
        scoring->best_form = candidate.form;
    }
    if (is_better || (is_rival && !is_known(scoring, &candidate)))
        g_ptr_array_add(scoring->best, reading_new(scoring, &candidate, total, repeats_start));
}
