/* Telling the tour from the titles, flags and timings around it. */
#include "formats/read-private.h"

#include <glib/gi18n.h>

#include "core/error.h"

/* The fewest squares of any tour but that of 1×1. */
enum {
    SHORTEST_TOUR = 12
};

/* Finds the run with the most values among those that its user feeds it. */
typedef struct {
    KtStretch run;
    guint values;
    KtStretch best;
    guint best_values;
} Runs;

typedef struct {
    guint values;
    guint words;
    guint64 shape; /* A hash of the kinds of its tokens. */
} LineSummary;

static gboolean is_word(KtToken token)
{
    return token.kind == KT_TOKEN_WORD || token.kind == KT_TOKEN_SIZE;
}

static void extend(Runs *runs, KtStretch stretch, guint values, gboolean continues)
{
    if (!continues || runs->run.end != stretch.first || runs->values == 0) {
        runs->run.first = stretch.first;
        runs->values = 0;
    }
    runs->run.end = stretch.end;
    runs->values += values;
    if (runs->values > runs->best_values) {
        runs->best = runs->run;
        runs->best_values = runs->values;
    }
}

static LineSummary summarise(const KtTokens *tokens, KtStretch line)
{
    LineSummary summary = {0};

    for (guint i = line.first; i < line.end; i++) {
        KtToken token = kt_token(tokens, i);

        *(is_word(token) ? &summary.words : &summary.values) += 1;
        summary.shape =
            kt_hash(summary.shape, token.kind == KT_TOKEN_BLANK ? KT_TOKEN_NUMBER : token.kind);
    }
    return summary;
}

static int add_body(KtStretch *bodies, int count, KtStretch body)
{
    for (int i = 0; i < count; i++)
        if (bodies[i].first == body.first && bodies[i].end == body.end)
            return count;
    bodies[count] = body;
    return count + (body.first < body.end);
}

int kt_find_bodies(const KtTokens *tokens, KtStretch whole, KtStretch bodies[KT_MAX_BODIES])
{
    Runs alike_lines = {0};
    Runs wordless_lines = {0};
    Runs wordless_tokens = {0};
    guint64 last_shape = 0;

    for (guint i = kt_tokens_line_of(tokens, whole.first);
         i <= kt_tokens_line_of(tokens, whole.end - 1); i++) {
        KtStretch line = kt_tokens_line(tokens, i);
        LineSummary summary = summarise(tokens, line);

        extend(&alike_lines, line, summary.values, summary.shape == last_shape);
        if (summary.words == 0)
            extend(&wordless_lines, line, summary.values, TRUE);
        last_shape = summary.shape;
    }
    for (guint i = whole.first; i < whole.end; i++)
        if (!is_word(kt_token(tokens, i)))
            extend(&wordless_tokens, (KtStretch){i, i + 1}, 1, TRUE);

    /* A wrapped list may follow a line that holds only a size or a flag. */
    KtStretch after_heading = wordless_lines.best;
    KtStretch heading = kt_tokens_line(tokens, kt_tokens_line_of(tokens, after_heading.first));
    if (heading.end - heading.first <= 3 && heading.end < after_heading.end)
        after_heading.first = heading.end;

    const KtStretch found[KT_MAX_BODIES] = {alike_lines.best, wordless_lines.best,
                                            wordless_tokens.best, whole, after_heading};
    int count = 0;
    for (int i = 0; i < KT_MAX_BODIES; i++)
        count = add_body(bodies, count, found[i]);
    return count;
}

KtBoard kt_find_stated_size(const KtTokens *tokens, KtStretch whole)
{
    KtBoard board = {0};

    for (guint i = whole.first; i + 1 < whole.end && !kt_board_is_set(board); i++) {
        KtToken token = kt_token(tokens, i);
        KtToken next = kt_token(tokens, i + 1);
        KtKeyword key =
            token.kind == KT_TOKEN_WORD && next.kind == KT_TOKEN_NUMBER && !next.starts_line
                ? token.detail
                : KT_KEYWORD_NONE;

        if (token.kind == KT_TOKEN_SIZE)
            board = (KtBoard){token.value, token.detail};
        if (key == KT_KEYWORD_ROWS || key == KT_KEYWORD_SIDE)
            board.rows = next.value;
        if (key == KT_KEYWORD_COLS || key == KT_KEYWORD_SIDE)
            board.cols = next.value;
    }
    return kt_board_is_set(board) && MAX(board.rows, board.cols) <= KT_MAX_SIDE ? board
                                                                                : (KtBoard){0};
}

static gboolean is_mostly_distinct(const KtTokens *tokens, KtStretch line)
{
    guint length = line.end - line.first;
    g_autofree guint8 *seen = g_malloc0(length + 1);
    guint distinct = 0;

    for (guint i = line.first; i < line.end; i++) {
        guint32 value = MIN(kt_token(tokens, i).value, length);

        distinct += !seen[value];
        seen[value] = TRUE;
    }
    return distinct >= length / 4 * 3;
}

/* Sixty-four tours of 8×8 look like a grid of 64×64, but no number in them passes 64. */
gboolean kt_is_judge_output(const KtTokens *tokens)
{
    KtStretch longest = {0};
    guint refusals = 0;
    guint in_range = 0;

    for (guint i = 0; i < kt_tokens_count_lines(tokens); i++) {
        KtStretch line = kt_tokens_line(tokens, i);
        KtToken first = kt_token(tokens, line.first);

        refusals += line.end - line.first == 1 && first.kind == KT_TOKEN_BLANK && first.value == 1;
        if (line.end - line.first > longest.end - longest.first)
            longest = line;
    }
    if (refusals == kt_tokens_count_lines(tokens))
        return refusals > 0;

    guint length = longest.end - longest.first;
    guint others = 0;
    for (guint i = 0; i < tokens->tokens->len; i++) {
        KtToken token = kt_token(tokens, i);

        others += token.kind != KT_TOKEN_NUMBER;
        in_range += token.kind == KT_TOKEN_NUMBER && token.value >= 1 && token.value <= length;
    }

    guint numbers = tokens->tokens->len - others;
    /* A lone flag or size before one tour is no second answer. */
    gboolean has_second_answer = refusals > 0 || numbers >= length + length / 2;
    return others == refusals && has_second_answer && length >= SHORTEST_TOUR &&
           in_range >= numbers / 10 * 9 && is_mostly_distinct(tokens, longest);
}

gboolean kt_find_ragged_grid(const KtTokens *tokens, KtStretch whole, GError **error)
{
    KtStretch odd_line = {0};
    guint first = kt_tokens_line_of(tokens, whole.first);
    guint usual = 0;

    for (guint i = first + 1; i < kt_tokens_line_of(tokens, whole.end - 1) && usual == 0; i++) {
        LineSummary above = summarise(tokens, kt_tokens_line(tokens, i - 1));
        LineSummary here = summarise(tokens, kt_tokens_line(tokens, i));
        LineSummary below = summarise(tokens, kt_tokens_line(tokens, i + 1));
        LineSummary lines[] = {above, here, below};

        for (guint odd = 0; odd < 3 && above.words + here.words + below.words == 0; odd++) {
            guint width = lines[(odd + 1) % 3].values;

            if (width >= 4 && width == lines[(odd + 2) % 3].values &&
                (lines[odd].values == width - 1 || lines[odd].values == width + 1)) {
                odd_line = kt_tokens_line(tokens, i - 1 + odd);
                usual = width;
            }
        }
    }
    if (usual > 0)
        kt_fail(
            error, KT_ERROR_INVALID,
            _("This looks like a grid, but line %u has %u numbers where its neighbours have %u"),
            kt_tokens_line_number(tokens, odd_line.first), odd_line.end - odd_line.first, usual);
    return usual > 0;
}
