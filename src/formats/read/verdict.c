/* Reading a span of tokens as one tour, or saying what is amiss. */
#include "formats/read/read-private.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/model/notation.h"

static gboolean score_candidates(KtScoring *scoring, GError **error)
{
    KtTokenSpan regions[KT_MAX_REGIONS];
    int n_regions = kt_find_regions(scoring, regions);

    scoring->hint = kt_find_stated_size(scoring->tokens,
                                        (KtTokenSpan){scoring->context.first, scoring->whole.end});
    for (int i = 0; i < n_regions && kt_scoring_goes_on(scoring, 0); i++) {
        scoring->region = regions[i];
        scoring->fraction = (double)i / n_regions;
        if (scoring->options.read_as != KT_READ_AS_SQUARES && !scoring->is_coordinates)
            kt_try_grids(scoring);
        if (scoring->options.read_as != KT_READ_AS_GRID && !kt_scoring_rules_out_lists(scoring))
            kt_try_lists(scoring);
    }
    return !scoring->is_stopped || kt_fail(error, KT_ERROR_CANCELLED, _("Cancelled"));
}

/* Refuses a grid with a number too few or too many in one line. The rows on one side of that
 * line can be read as a smaller grid, which would hide the real mistake. What gives that reading
 * away is that its move numbers are too large for its board. */
static gboolean check_rows(const KtScoring *scoring, GError **error)
{
    gboolean is_convincing = kt_reading_is_convincing(kt_first_reading(scoring->best));
    KtTokenSpan line;

    if (scoring->options.read_as == KT_READ_AS_SQUARES ||
        (is_convincing && !scoring->best_overflows))
        return TRUE;

    guint usual = kt_find_ragged_grid(scoring->tokens, scoring->whole, &line);
    if (usual == 0 || (is_convincing && line.first >= scoring->best_region.first &&
                       line.end <= scoring->best_region.end))
        return TRUE;
    return kt_fail(
        error, KT_ERROR_INVALID,
        _("This looks like a grid, but line %u has %u numbers where its neighbours have %u"),
        kt_tokens_line_number(scoring->tokens, line.first), line.end - line.first, usual);
}

/* A list of pairs that leaves the board has no squares to show, so it is judged here. A pair is two
 * numbers with nothing between them, where most steps from one pair to the next are leaps. */
static gboolean check_bounds(const KtScoring *scoring, GError **error)
{
    const KtReading *best = kt_first_reading(scoring->best);
    KtBoard board = scoring->options.board;
    gint64 last[2] = {0}, outside[2] = {0};
    gint64 moves = 0, leaps = 0, first_outside = 0;
    gboolean has_zero = FALSE;

    if (best && (best->flaws == 0 || best->is_grid))
        return TRUE;
    for (guint i = scoring->whole.first; i < scoring->whole.end; i++)
        has_zero |= kt_token(scoring->tokens, i).kind == KT_TOKEN_NUMBER &&
                    kt_token(scoring->tokens, i).value == 0;
    for (guint i = scoring->whole.first; i + 1 < scoring->whole.end; i++) {
        KtToken a = kt_token(scoring->tokens, i);
        KtToken b = kt_token(scoring->tokens, i + 1);
        gint64 at[2] = {kt_token_number(a), kt_token_number(b)};

        if (a.kind > KT_TOKEN_BLANK || b.kind > KT_TOKEN_BLANK || a.detail || b.detail ||
            b.starts_line || b.follows_colon || b.follows_bracket)
            continue;

        gint64 down = ABS(at[0] - last[0]), across = ABS(at[1] - last[1]);
        gboolean is_leap = moves++ > 0 && MIN(down, across) == 1 && MAX(down, across) == 2;
        leaps += is_leap;
        if (first_outside == 0 && is_leap &&
            (MIN(at[0], at[1]) < 0 ||
             (kt_board_is_set(board) &&
              (at[0] + has_zero > board.rows || at[1] + has_zero > board.cols)))) {
            first_outside = moves;
            memcpy(outside, at, sizeof at);
        }
        memcpy(last, at, sizeof at);
        i++;
    }
    if (first_outside == 0 || leaps < KT_SHORTEST_ROW || 3 * leaps < 2 * (moves - 1))
        return TRUE;
    return kt_fail(
        error, KT_ERROR_WRONG_ANSWER,
        MIN(outside[0], outside[1]) < 0
            ? _("Not a tour: move %s is off the board, at (%d, %d), by a negative index.")
            : _("Not a tour: move %s is off the board, at (%d, %d)."),
        kt_text_count(first_outside).str, (int)outside[0], (int)outside[1]);
}

/* Whether dots stand on the lines of @span, or after them and before the next token, or in a
 * column beneath them. */
static gboolean has_dots(const KtTokens *tokens, KtTokenSpan span)
{
    const KtLine *lines = (const KtLine *)tokens->lines->data;
    const KtLine *first = lines + kt_tokens_line_of(tokens, span.first);
    const KtLine *end = lines + kt_tokens_line_of(tokens, span.end - 1) + 1;
    gssize length = end->first < tokens->tokens->len ? (gssize)(end->offset - first->offset) : -1;
    guint lone_dots = 0;

    for (guint i = span.end;
         i < tokens->tokens->len && (gboolean)kt_token(tokens, i).starts_line &&
         kt_token(tokens, i).kind == KT_TOKEN_BLANK && (int)kt_token(tokens, i).detail == '.';
         i++)
        lone_dots++;
    return lone_dots >= strlen("...") ||
           (tokens->plain && g_strstr_len(tokens->plain + first->offset, length, "..."));
}

/* A fault is not proven if the text leaves part of the path out. */
static gboolean check_omissions(const KtScoring *scoring, GError **error)
{
    const KtTokens *tokens = scoring->tokens;
    const KtReading *best = kt_first_reading(scoring->best);

    for (guint i = scoring->context.first; (!best || best->flaws > 0) && i < scoring->whole.end;
         i++) {
        KtToken token = kt_token(tokens, i);

        if (kt_token_keyword(token) == KT_KEYWORD_FEN)
            return kt_fail(error, KT_ERROR_INVALID,
                           _("Line %u gives the start as a FEN position, which is not read; write "
                             "its square before the first move"),
                           kt_tokens_line_number(tokens, i));
        if (token.follows_dots && i > scoring->whole.first && !(best && best->fits_holes) &&
            kt_token_is_filled(token) && !kt_token_is_word(kt_token(tokens, i - 1)))
            return kt_fail(error, KT_ERROR_INVALID,
                           _("The dots on line %u hide part of the answer; print all of it"),
                           kt_tokens_line_number(tokens, i - 1));
    }
    if (best && best->flaws > 0 && !best->is_full && !scoring->options.is_asked &&
        has_dots(tokens, scoring->best_tokens))
        return kt_fail(error, KT_ERROR_INVALID,
                       _("The dots after line %u hide part of the answer; print all of it"),
                       kt_tokens_line_number(tokens, scoring->best_tokens.first));
    return TRUE;
}

/* Refuses a text that reads badly on the board asked for but well on another. To say that it is
 * a tour of 5×6 helps more than to list dozens of faults on 6×5. */
static gboolean check_board(const KtScoring *scoring, const KtMonitor *monitor, GError **error)
{
    const KtReading *best = kt_first_reading(scoring->best);

    if (!kt_board_is_set(scoring->options.board) || kt_reading_is_convincing(best))
        return TRUE;

    KtStructure structure = {.span = scoring->whole, .context = scoring->context};
    KtReadOptions options = {.read_as = scoring->options.read_as, .holes = scoring->options.holes};
    g_autoptr(GPtrArray) readings =
        kt_read_structure(scoring->tokens, &structure, options, NULL, monitor, NULL);
    const KtReading *other = kt_first_reading(readings);
    if (other && other->flaws > 0 && !check_bounds(scoring, error))
        return FALSE;
    if (!other || (best && other->flaws > 0))
        return TRUE;
    return kt_fail(error, KT_ERROR_INVALID,
                   /* Translators: a board, then a phrase such as "square names on 8×8". */
                   _("This text does not fit %s; it reads as %s"),
                   kt_board_name(scoring->options.board).str, other->form);
}

static void explain_failure(const KtScoring *scoring, GError **error)
{
    KtText board = kt_board_name(scoring->options.board);

    if (scoring->too_large)
        kt_fail(error, KT_ERROR_TOO_LARGE, _("A tour to read may have at most %s squares"),
                kt_text_count(KT_MAX_STORED_SQUARES).str);
    else if (kt_board_is_set(scoring->options.board))
        kt_fail(error, KT_ERROR_INVALID, _("No tour or path on %s was found in this text"),
                board.str);
    else if (scoring->needs_board)
        kt_fail(error, KT_ERROR_NEEDS_BOARD,
                _("No tour was found in this text; if it holds a path, that is too short to show "
                  "the size of its board."));
    else
        kt_fail(error, KT_ERROR_INVALID,
                _("No tour was found in this text; it should hold a grid of move numbers or a "
                  "list of squares"));
}

/* Whether a long structure is plainly no path, which a full reading would take long to find. If its
 * values are rows and columns, a sample from its middle moves like a knight. */
static gboolean is_noise(const KtTokens *tokens, const KtStructure *structure)
{
    const guint sample = 4096;
    const guint longest_record = 48;
    guint middle = (structure->span.first + structure->span.end) / 2;

    if (structure->distinct < KT_SHORTEST_TOUR * KT_SHORTEST_TOUR)
        return TRUE;
    for (guint stride = 1; stride <= longest_record; stride++) {
        guint leaps = 0;

        for (guint i = middle; i < middle + sample; i++) {
            KtToken from = kt_token(tokens, i), to = kt_token(tokens, i + stride);
            gint64 down = (gint64)from.value - to.value;
            gint64 across = from.kind == KT_TOKEN_NAME ? (gint64)from.detail - to.detail
                                                       : (gint64)kt_token(tokens, i + 1).value -
                                                             kt_token(tokens, i + stride + 1).value;

            leaps += MIN(ABS(down), ABS(across)) == 1 && MAX(ABS(down), ABS(across)) == 2;
        }
        if (2 * leaps * stride >= sample)
            return FALSE;
    }
    return TRUE;
}

GPtrArray *kt_read_structure(const KtTokens *tokens, const KtStructure *structure,
                             KtReadOptions options, KtTokenSpan *used, const KtMonitor *monitor,
                             GError **error)
{
    g_auto(KtTokens) panel = {0};
    g_autoptr(GPtrArray) best = kt_readings_new();
    KtScoring scoring = {.tokens = tokens,
                         .options = options,
                         .whole = structure->span,
                         .context =
                             structure->context.end > 0 ? structure->context : structure->span,
                         .best = best,
                         .monitor = monitor};

    scoring.is_coordinates =
        structure->filled > KT_MOST_TRIED_TOKENS && 2 * structure->distinct < structure->filled;
    if (structure->width > 0) {
        panel = kt_tokens_slice(tokens, structure->span, structure->first_cell, structure->width);
        scoring.tokens = &panel;
        scoring.whole = scoring.context = (KtTokenSpan){0, panel.tokens->len};
    }
    if (scoring.whole.first < scoring.whole.end &&
        !(scoring.is_coordinates && is_noise(tokens, structure)) &&
        !(score_candidates(&scoring, error) && check_omissions(&scoring, error) &&
          check_board(&scoring, monitor, error) && check_bounds(&scoring, error) &&
          check_rows(&scoring, error)))
        return NULL;
    if (used)
        *used = scoring.best_tokens;
    if (best->len > 0)
        return g_steal_pointer(&best);
    explain_failure(&scoring, error);
    return NULL;
}
