/* Telling several answers in one text apart: a tour on each line, or in each block of lines.
 *
 * Layout alone cannot tell many short answers from one long tour that is wrapped over many
 * lines. So each way of cutting the text is put to the test, by reading a few of its pieces as
 * samples. The cut holds if they are answers in their own right. */
#include "formats/read/read-private.h"

enum {
    SHORTEST_TOUR = 12, /* But for that of 1×1. */
    SMALLEST_GRID = 9,
    SHORTEST_ROW = 3,
    MOST_SAMPLES = 8,
    MOST_PARAGRAPHS = 64
};

static guint line_number(const KtTokens *tokens, guint line)
{
    return g_array_index(tokens->lines, KtLine, line).number;
}

/* "-1" or "Case 2: -1". */
static gboolean is_minus_one(const KtTokens *tokens, KtTokenSpan line)
{
    KtToken last = kt_token(tokens, line.end - 1);

    return last.kind == KT_TOKEN_BLANK && last.value == 1 &&
           (line.end - line.first == 1 ||
            (last.follows_colon && kt_summarise_line(tokens, line).values < SHORTEST_ROW));
}

gboolean kt_answer_span_is_refusal(const KtTokens *tokens, KtAnswerSpan answer, KtBoard *board)
{
    guint first = kt_tokens_line_of(tokens, answer.values.first);
    guint rows = kt_tokens_line_of(tokens, answer.values.end - 1) - first + 1;

    if (rows == 1)
        return is_minus_one(tokens, answer.values);
    for (guint i = answer.values.first; i < answer.values.end; i++)
        if (kt_token(tokens, i).kind == KT_TOKEN_NAME ||
            (kt_token(tokens, i).kind == KT_TOKEN_NUMBER && kt_token(tokens, i).value > 0))
            return FALSE;
    *board = (KtBoard){rows, (answer.values.end - answer.values.first) / rows};
    return TRUE;
}

/* Whether the line ends in consecutive numbers, as the column labels over a wide grid do. Such a
 * line holds each number once, and would otherwise pass for an answer that fills a board. */
static gboolean counts_up(const KtTokens *tokens, KtTokenSpan line)
{
    for (guint i = line.end - SHORTEST_ROW; i < line.end; i++)
        if (kt_token(tokens, i).value != kt_token(tokens, i - 1).value + 1 ||
            kt_token(tokens, i).kind != KT_TOKEN_NUMBER)
            return FALSE;
    return TRUE;
}

static GArray *cut_into_lines(const KtTokens *tokens)
{
    GArray *answers = g_array_new(FALSE, FALSE, sizeof(KtAnswerSpan));

    for (guint i = 0; i < kt_tokens_count_lines(tokens); i++) {
        KtTokenSpan line = kt_tokens_line(tokens, i);
        KtLineSummary summary = kt_summarise_line(tokens, line);
        gboolean is_cut_short =
            answers->len > 0 && summary.words == 0 && summary.values >= SHORTEST_ROW;

        if (is_minus_one(tokens, line) || is_cut_short ||
            (summary.values >= SHORTEST_TOUR && !counts_up(tokens, line)))
            g_array_append_vals(answers, &(KtAnswerSpan){line, line}, 1);
    }
    return answers;
}

static gboolean are_alike(KtLineSummary a, KtLineSummary b)
{
    if (MIN(a.values, b.values) < SHORTEST_ROW)
        return a.shape == b.shape;
    return a.words == b.words || a.values + a.words == b.values + b.words;
}

/* Borders and double spacing leave a gap after every row, so only a wider one ends a block. */
static GArray *cut_into_blocks(const KtTokens *tokens)
{
    GArray *answers = g_array_new(FALSE, FALSE, sizeof(KtAnswerSpan));
    guint lines = kt_tokens_count_lines(tokens);
    guint previous_end = 0;

    for (guint first = 0, end = 1; first < lines; first = end++) {
        KtLineSummary head = kt_summarise_line(tokens, kt_tokens_line(tokens, first));
        guint values = head.values;

        for (guint usual_gap = G_MAXUINT; end < lines; end++) {
            KtLineSummary next = kt_summarise_line(tokens, kt_tokens_line(tokens, end));
            guint gap = line_number(tokens, end) - line_number(tokens, end - 1);

            if (gap > usual_gap || !are_alike(head, next))
                break;
            usual_gap = gap;
            values += next.values;
        }
        if (values < SMALLEST_GRID)
            continue;

        KtTokenSpan block = {kt_tokens_line(tokens, first).first,
                             kt_tokens_line(tokens, end - 1).end};
        if (answers->len > 0)
            g_array_index(answers, KtAnswerSpan, answers->len - 1).text.end = block.first;
        g_array_append_vals(answers, &(KtAnswerSpan){block, {previous_end, tokens->tokens->len}},
                            1);
        previous_end = block.end;
    }
    return answers;
}

/* The best reading of each of the first few pieces that can be read, and the number of refusals
 * met on the way. */
typedef struct {
    GPtrArray *readings;
    guint refusals;
} Samples;

static Samples take_samples(const KtTokens *tokens, const GArray *answers, KtReadAs read_as)
{
    Samples samples = {kt_readings_new()};

    for (guint i = 0; i < answers->len && i - samples.refusals < MOST_SAMPLES; i++) {
        KtAnswerSpan answer = g_array_index(answers, KtAnswerSpan, i);

        if (kt_answer_span_is_refusal(tokens, answer, &(KtBoard){0})) {
            samples.refusals++;
            continue;
        }

        g_autoptr(GPtrArray) readings =
            kt_read_span(tokens, answer.text, (KtReadOptions){.read_as = read_as}, NULL, NULL);
        if (readings)
            g_ptr_array_add(samples.readings, g_ptr_array_steal_index(readings, 0));
    }
    return samples;
}

/* A witness is a sample that fills a board or is a convincing grid, and so shows that the pieces
 * are separate answers and not fragments of one. Returns the least flawed, or NULL. */
static const KtReading *find_witness(Samples samples)
{
    const KtReading *witness = NULL;
    guint answers = samples.refusals;

    for (guint i = 0; i < samples.readings->len; i++) {
        const KtReading *reading = samples.readings->pdata[i];

        if (!reading->is_full && !(reading->is_grid && kt_reading_is_convincing(reading)))
            continue;
        answers++;
        if (!witness || reading->flaws < witness->flaws)
            witness = reading;
    }
    /* Whatever stands beside a whole tour is no piece of it. */
    if (witness && witness->flaws == 0)
        answers = samples.refusals + samples.readings->len;
    return answers >= 2 ? witness : NULL;
}

/* Whether the pieces together are a single tour after all. A witness can mislead: Euler's tour
 * covers one half of the board before the other, so each half of it looks like a whole tour of
 * 4×8. */
static gboolean make_one_tour(const KtTokens *tokens, const GArray *answers,
                              const KtReading *witness)
{
    g_autoptr(GPtrArray) readings =
        answers->len <= MOST_PARAGRAPHS
            ? kt_read_span(tokens, (KtTokenSpan){0, tokens->tokens->len}, (KtReadOptions){0}, NULL,
                           NULL)
            : NULL;
    const KtReading *whole = kt_first_reading(readings);

    return whole && whole->flaws == 0 &&
           whole->tour->length >= witness->tour->length * answers->len;
}

/* Whether the pieces show one board again and again, with one more move each time. */
static gboolean are_snapshots(Samples samples)
{
    const KtReading *first = samples.readings->pdata[0];
    const KtReading *second = samples.readings->len > 1 ? samples.readings->pdata[1] : first;

    return first->is_grid && !first->is_full && second->tour->length == first->tour->length + 1;
}

/* Sets @answers and returns TRUE if the pieces in @list are separate answers. Takes @list. */
static gboolean try_cut(const KtTokens *tokens, GArray *list, KtReadAs read_as,
                        KtAnswerSpans *answers)
{
    g_autoptr(GArray) cut = list;

    if (cut->len < 2)
        return FALSE;

    Samples samples = take_samples(tokens, cut, read_as);
    const KtReading *witness = find_witness(samples);
    gboolean holds = witness && (read_as == KT_READ_AS_ANY || kt_reading_is_convincing(witness)) &&
                     !make_one_tour(tokens, cut, witness);
    if (holds) {
        *answers = (KtAnswerSpans){
            g_array_ref(cut), {witness->problem.board, read_as}, are_snapshots(samples)};
        if (answers->is_last_snapshot)
            g_array_remove_range(cut, 0, cut->len - 1);
    }
    g_ptr_array_unref(samples.readings);
    return holds;
}

KtAnswerSpans kt_find_answers(const KtTokens *tokens)
{
    KtTokenSpan all = {0, tokens->tokens->len};
    KtAnswerSpans answers = {0};

    /* A judge prints squares, so a wrong line must not be taken for a flattened grid. */
    if (!try_cut(tokens, cut_into_lines(tokens), KT_READ_AS_SQUARES, &answers) &&
        !try_cut(tokens, cut_into_lines(tokens), KT_READ_AS_ANY, &answers) &&
        !try_cut(tokens, cut_into_blocks(tokens), KT_READ_AS_ANY, &answers))
        answers.list = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(KtAnswerSpan)),
                                           &(KtAnswerSpan){all, all}, 1);
    return answers;
}
