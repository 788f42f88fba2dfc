/* Telling the tour from the titles, flags and timings around it. A region is a span of tokens
 * that may be the tour alone. No one rule finds it in every text, so several rules each propose
 * one, and scoring decides among them. */
#include "formats/read/read-private.h"

enum {
    LONGEST_LABEL = 3,  /* In tokens: "Case 1:", or a heading of sizes and flags. */
    LONGEST_PROMPT = 8, /* Or the numbers at the end of one, as in "(1-8 1-8):". */
    SHAPE_FACTOR = 1000003
};

/* A run is a sequence of adjacent spans that belong together. Fed spans in order by extend(),
 * this remembers the first and the last run with the most values. */
typedef struct {
    KtTokenSpan run;
    guint values;
    KtTokenSpan best;
    guint best_values;
    KtTokenSpan last_as_good;
} Runs;

static void extend(Runs *runs, KtTokenSpan span, guint values, gboolean continues)
{
    if (!continues || runs->run.end != span.first || runs->values == 0) {
        runs->run.first = span.first;
        runs->values = 0;
    }
    runs->run.end = span.end;
    runs->values += values;
    if (runs->values > runs->best_values) {
        runs->best = runs->run;
        runs->best_values = runs->values;
    }
    if (runs->values == runs->best_values)
        runs->last_as_good = runs->run;
}

KtLineSummary kt_summarise_line(const KtTokens *tokens, KtTokenSpan line)
{
    KtLineSummary summary = {0};

    for (guint i = line.first; i < line.end; i++) {
        KtToken token = kt_token(tokens, i);

        *(kt_token_is_word(token) ? &summary.words : &summary.values) += 1;
        summary.names += token.kind == KT_TOKEN_NAME;
        summary.blanks += token.kind == KT_TOKEN_BLANK;
        summary.shape = summary.shape * SHAPE_FACTOR + MAX(token.kind, KT_TOKEN_BLANK);
    }
    return summary;
}

static int add_region(KtTokenSpan *regions, int count, KtTokenSpan region)
{
    for (int i = 0; i < count; i++)
        if (regions[i].first == region.first && regions[i].end == region.end)
            return count;
    regions[count] = region;
    return count + (region.first < region.end);
}

KtTokenSpan kt_drop_label(const KtTokens *tokens, KtTokenSpan region)
{
    for (guint i = region.first + 1; i < MIN(region.end, region.first + 1 + LONGEST_PROMPT); i++)
        if (kt_token(tokens, i).follows_colon)
            return (KtTokenSpan){i, region.end};
    return region;
}

/* Whether it holds only square names, or only pairs in brackets. Then no line of it is a title. */
static gboolean is_all_squares(const KtTokens *tokens, KtTokenSpan span)
{
    gboolean names = TRUE;
    gboolean pairs = (span.end - span.first) % 2 == 0;

    for (guint i = span.first; i < span.end && (names || pairs); i++) {
        KtToken token = kt_token(tokens, i);

        names &= token.kind == KT_TOKEN_NAME;
        pairs &= token.kind == KT_TOKEN_NUMBER &&
                 (i == span.first || token.follows_bracket == ((i - span.first) % 2 == 0));
    }
    return names || pairs;
}

int kt_find_regions(KtScoring *scoring, KtTokenSpan regions[KT_MAX_REGIONS])
{
    const KtTokens *tokens = scoring->tokens;
    KtTokenSpan whole = scoring->whole;
    guint last_line = kt_tokens_line_of(tokens, whole.end - 1);
    Runs alike_lines = {0};
    Runs wordless_lines = {0};
    Runs wordless_tokens = {0};
    KtLineSummary last = {0};

    if (is_all_squares(tokens, whole))
        return add_region(regions, 0, whole);
    for (guint i = kt_tokens_line_of(tokens, whole.first);
         i <= last_line && kt_scoring_goes_on(scoring, i); i++) {
        KtTokenSpan line = {MAX(kt_tokens_line(tokens, i).first, whole.first),
                            MIN(kt_tokens_line(tokens, i).end, whole.end)};
        KtLineSummary summary = kt_summarise_line(tokens, line);

        extend(&alike_lines, line, summary.values, summary.shape == last.shape);
        if (summary.words == 0)
            extend(&wordless_lines, line, summary.values, TRUE);
        last = summary;
    }
    for (guint i = whole.first; i < whole.end && kt_scoring_goes_on(scoring, i); i++)
        if (!kt_token_is_word(kt_token(tokens, i)))
            extend(&wordless_tokens, (KtTokenSpan){i, i + 1}, 1, TRUE);

    /* A wrapped list may follow a line that holds only a size or a flag. */
    KtTokenSpan after_heading = wordless_lines.best;
    KtTokenSpan heading = kt_tokens_line(tokens, kt_tokens_line_of(tokens, after_heading.first));
    if (heading.end - heading.first <= LONGEST_LABEL && heading.end < after_heading.end)
        after_heading.first = heading.end;

    const KtTokenSpan found[KT_MAX_REGIONS] = {alike_lines.best,
                                               wordless_tokens.best,
                                               whole,
                                               after_heading,
                                               kt_drop_label(tokens, wordless_tokens.best),
                                               wordless_tokens.last_as_good};
    int count = 0;
    for (int i = 0; i < KT_MAX_REGIONS; i++)
        count = add_region(regions, count, found[i]);
    return count;
}

KtBoard kt_find_stated_size(const KtTokens *tokens, KtTokenSpan whole)
{
    KtBoard board = {0};

    for (guint i = whole.first; i < whole.end && !kt_board_is_set(board); i++) {
        KtToken token = kt_token(tokens, i);
        KtToken next = kt_token(tokens, MIN(i + 1, whole.end - 1));
        KtKeyword key = next.kind == KT_TOKEN_NUMBER && !next.starts_line ? kt_token_keyword(token)
                                                                          : KT_KEYWORD_NONE;

        if (token.kind == KT_TOKEN_SIZE)
            board = (KtBoard){token.value, token.detail};
        /* In "3 x 4", the x may as well be a key. */
        if (i > whole.first && !token.starts_line &&
            kt_token(tokens, i - 1).kind == KT_TOKEN_NUMBER &&
            (key == KT_KEYWORD_BY ||
             (key == KT_KEYWORD_COL && token.value == 'x' && next.value > KT_SHORTEST_ROW - 1 &&
              next.value == kt_token(tokens, i - 1).value &&
              kt_token(tokens, MIN(i + 2, whole.end - 1)).value != 'y')))
            board = (KtBoard){kt_token(tokens, i - 1).value, next.value};
        if (key == KT_KEYWORD_ROWS || key == KT_KEYWORD_SIDE)
            board.rows = next.value;
        if (key == KT_KEYWORD_COLS || key == KT_KEYWORD_SIDE)
            board.cols = next.value;
    }
    return kt_board_is_set(board) && MAX(board.rows, board.cols) <= KT_MAX_SIDE ? board
                                                                                : (KtBoard){0};
}

guint kt_find_ragged_grid(const KtTokens *tokens, KtTokenSpan whole, KtTokenSpan *odd_line)
{
    guint first = kt_tokens_line_of(tokens, whole.first);
    guint usual = 0;

    for (guint i = first + 1; i < kt_tokens_line_of(tokens, whole.end - 1) && usual == 0; i++) {
        KtLineSummary above = kt_summarise_line(tokens, kt_tokens_line(tokens, i - 1));
        KtLineSummary here = kt_summarise_line(tokens, kt_tokens_line(tokens, i));
        KtLineSummary below = kt_summarise_line(tokens, kt_tokens_line(tokens, i + 1));
        KtLineSummary lines[] = {above, here, below};

        for (guint odd = 0; odd < 3 && above.words + here.words + below.words == 0; odd++) {
            guint width = lines[(odd + 1) % 3].values;

            if (width >= 4 && width == lines[(odd + 2) % 3].values &&
                (lines[odd].values == width - 1 || lines[odd].values == width + 1)) {
                *odd_line = kt_tokens_line(tokens, i - 1 + odd);
                usual = width;
            }
        }
    }
    return usual;
}
