/* Pieces that are laid out like answers but are none. Each rule is narrow, since whatever it
 * drops gets no verdict. */
#include "formats/read/read-private.h"

#include "core/base/hash.h"

typedef struct {
    guint moves; /* Numbers and names, without the labels of rows and columns. */
    guint zeros; /* And negative numbers. */
    guint signs;
} Contents;

static gboolean differ_by_one(KtToken a, KtToken b)
{
    return a.kind == KT_TOKEN_NUMBER && b.kind == KT_TOKEN_NUMBER && MIN(a.value, b.value) > 0 &&
           ABS((gint64)a.value - b.value) == 1;
}

static Contents count_contents(const KtTokens *tokens, KtTokenSpan block)
{
    guint first = kt_tokens_line_of(tokens, block.first);
    guint last = kt_tokens_line_of(tokens, block.end - 1);
    Contents contents = {0};

    for (guint row = first; row <= last; row++) {
        KtTokenSpan line = kt_tokens_line(tokens, row);
        KtTokenSpan above = kt_tokens_line(tokens, MAX(row, first + 1) - 1);
        KtTokenSpan below = kt_tokens_line(tokens, MIN(row + 1, last));
        KtToken left = kt_token(tokens, line.first);
        KtToken right = kt_token(tokens, line.end - 1);

        if ((row == first || row == last) && kt_line_is_labels(tokens, line))
            continue;
        line.first += differ_by_one(left, kt_token(tokens, above.first)) ||
                      differ_by_one(left, kt_token(tokens, below.first));
        line.end -= differ_by_one(right, kt_token(tokens, above.end - 1)) ||
                    differ_by_one(right, kt_token(tokens, below.end - 1));
        for (guint i = line.first; i < line.end; i++) {
            KtToken token = kt_token(tokens, i);
            gboolean is_sign =
                kt_token_is_word(token) || (token.kind == KT_TOKEN_BLANK && token.value == 0);

            *(kt_token_is_filled(token) ? &contents.moves
              : is_sign                 ? &contents.signs
                                        : &contents.zeros) += 1;
        }
    }
    return contents;
}

/* A hash of the letters on the line above a piece, or 0 if it has no title. */
static guint64 title_of(const KtTokens *tokens, KtAnswerSpan answer)
{
    guint64 hash = 0;

    if (answer.share.first == answer.values.first)
        return 0;

    guint line = kt_tokens_line_of(tokens, answer.values.first - 1);
    for (const char *at = tokens->plain + g_array_index(tokens->lines, KtLine, line).offset;
         *at && *at != '\n' && *at != '\r'; at++)
        if (g_ascii_isalpha(*at) || (guchar)*at >= 0x80)
            hash = kt_hash(hash, (guchar)*at);
    return hash;
}

/* What programs print of their own workings: the knight's offsets, which are all 1 or 2 and half
 * negative, or each square's exits, which are from 2 to 8 and the same read backwards. */
static gboolean is_working_table(const KtTokens *tokens, KtTokenSpan block)
{
    const guint most_exits = 8;
    gboolean is_offsets = TRUE;
    gboolean is_exits = TRUE;
    guint negatives = 0;

    for (guint i = block.first; i < block.end && (is_offsets || is_exits); i++) {
        KtToken token = kt_token(tokens, i);

        negatives += token.kind == KT_TOKEN_BLANK;
        is_offsets &= kt_token_is_word(token) || token.value == 1 || token.value == 2;
        is_exits &= token.kind == KT_TOKEN_NUMBER && token.value >= 2 &&
                    token.value <= most_exits &&
                    token.value == kt_token(tokens, block.first + block.end - 1 - i).value;
    }
    return (is_offsets && negatives == most_exits &&
            kt_summarise_line(tokens, block).values == 2 * most_exits) ||
           (is_exits && kt_token(tokens, block.first).value <
                            kt_token(tokens, MIN(block.first + 1, block.end - 1)).value);
}

/* A board of signs is a drawing. One of zeros may be a judge's "no tour", and one with the start
 * alone a search that failed, unless the board after it has another kind of title. */
static gboolean is_position(const KtTokens *tokens, KtAnswerSpan piece, const KtAnswerSpan *next)
{
    if (is_working_table(tokens, piece.values))
        return TRUE;
    if (kt_tokens_line_of(tokens, piece.values.first) ==
        kt_tokens_line_of(tokens, piece.values.end - 1))
        return FALSE;

    Contents contents = count_contents(tokens, piece.values);
    if (contents.moves > 1 || contents.zeros + contents.signs < KT_SMALLEST_GRID - 1)
        return FALSE;
    return contents.moves + contents.zeros == 0 ||
           (next && title_of(tokens, *next) != 0 &&
            title_of(tokens, *next) != title_of(tokens, piece) &&
            next->values.end - next->values.first == piece.values.end - piece.values.first);
}

/* A search that is shown move by move has an answer where its board is full or it starts again. */
static gboolean is_snapshot(const KtTokens *tokens, KtAnswerSpan piece, const KtAnswerSpan *next)
{
    if (!next || next->values.end - next->values.first != piece.values.end - piece.values.first)
        return FALSE;

    Contents contents = count_contents(tokens, piece.values);
    guint moves_next = count_contents(tokens, next->values).moves;
    return moves_next == contents.moves + 1 ||
           (contents.zeros + contents.signs > 0 && moves_next > 1 && moves_next <= contents.moves);
}

/* Leaves at least one. */
static void drop(const KtTokens *tokens, GArray *answers,
                 gboolean (*is_dropped)(const KtTokens *, KtAnswerSpan, const KtAnswerSpan *))
{
    guint kept = 0;

    for (guint i = 0; i < answers->len; i++) {
        KtAnswerSpan piece = *kt_answer_span_at(answers, i);

        if (piece.width > 0 ||
            !is_dropped(tokens, piece,
                        i + 1 < answers->len ? kt_answer_span_at(answers, i + 1) : NULL))
            *kt_answer_span_at(answers, kept++) = piece;
    }
    g_array_set_size(answers, MAX(kept, 1));
}

void kt_drop_positions(const KtTokens *tokens, GArray *answers)
{
    drop(tokens, answers, is_position);
}

void kt_drop_snapshots(const KtTokens *tokens, GArray *answers)
{
    drop(tokens, answers, is_snapshot);
}

/* In a transcript each answer follows its start, so a last -1 that follows none ends the input. */
void kt_drop_closing_echo(const KtTokens *tokens, GArray *answers)
{
    if (answers->len < 2)
        return;

    KtAnswerSpan last = *kt_answer_span_at(answers, answers->len - 1);
    if (!kt_line_is_minus_one(tokens, last.values) ||
        kt_summarise_line(tokens, (KtTokenSpan){last.share.first, last.values.first}).values > 0)
        return;
    for (guint i = 0; i + 1 < answers->len; i++) {
        KtAnswerSpan answer = *kt_answer_span_at(answers, i);

        if (answer.share.first == answer.values.first)
            return;

        KtToken echo = kt_token(tokens, answer.values.first - 1);
        if (echo.kind != KT_TOKEN_NUMBER ||
            (echo.value != kt_token(tokens, answer.values.first).value &&
             !kt_line_is_minus_one(tokens, answer.values)))
            return;
    }
    g_array_set_size(answers, answers->len - 1);
}
