/* Reading one answer of a text, in the light of the others. */
#include "formats/read/read-private.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/model/notation.h"
#include "core/model/result.h"

void kt_readings_add_remark(GPtrArray *readings, const char *sentence)
{
    for (guint i = 0; readings && i < readings->len; i++) {
        KtReading *reading = readings->pdata[i];

        reading->how = kt_join_sentences(reading->how, g_strdup(sentence));
    }
}

/* Refuses a tour that was found by skipping a row of numbers, which may be another answer's. */
static GPtrArray *read_entirely(const KtTokens *tokens, const KtStructure *answer,
                                KtReadOptions options, const KtMonitor *monitor, GError **error)
{
    KtTokenSpan used = {0};
    g_autoptr(GPtrArray) readings =
        kt_read_structure(tokens, answer, options, &used, monitor, error);

    if (!readings || kt_first_reading(readings)->flaws > 0 || answer->width > 0 ||
        (answer->layout != KT_LAYOUT_MATRIX && !kt_first_reading(readings)->is_grid))
        return g_steal_pointer(&readings);

    /* Tall cells have lines of padding around every row. */
    guint second =
        MIN(kt_tokens_line_of(tokens, used.first) + 1, kt_tokens_count_lines(tokens) - 1);
    KtLineSummary padding = kt_summarise_line(tokens, kt_tokens_line(tokens, second));
    for (guint i = kt_tokens_line_of(tokens, answer->span.first);
         i <= kt_tokens_line_of(tokens, answer->span.end - 1); i++) {
        KtTokenSpan line = kt_tokens_line(tokens, i);

        if (line.end > used.first && line.first < used.end)
            continue;

        KtLineSummary skipped = kt_summarise_line(tokens, line);
        if (!kt_line_is_labels(tokens, line) && skipped.words == 0 &&
            skipped.values > KT_SHORTEST_ROW + 1 &&
            (skipped.blanks < skipped.values || padding.blanks < padding.values)) {
            kt_fail(error, KT_ERROR_INVALID, _("Not every answer could be judged"));
            g_prefix_error(error, _("Line %s: "),
                           kt_text_count(kt_tokens_line_number(tokens, line.first)).str);
            return NULL;
        }
    }
    return g_steal_pointer(&readings);
}

/* Whether the text ends in an answer too short for @board: within a line, or after some rows. */
static gboolean breaks_off(const KtTokens *tokens, const KtStructure *answer, KtBoard board)
{
    const KtLine *end = &g_array_index(tokens->lines, KtLine, tokens->lines->len - 1);
    KtTokenSpan head = kt_tokens_line(tokens, kt_tokens_line_of(tokens, answer->span.first));

    return answer->span.end == end->first && answer->values < kt_board_size(board) &&
           (end[-1].number == end->number || head.end - head.first == board.cols);
}

/* Reads one of several answers. One that stops early does not show the size of its board, so it
 * is first read by the text's convention. Its own best reading wins only if that is a tour or a
 * grid. */
static GPtrArray *read_sibling(const KtTokens *tokens, const KtAnswerList *answers,
                               const KtStructure *answer, KtReadOptions options,
                               const KtMonitor *monitor, GError **error)
{
    options.counts_from_one = answers->usual.counts_from_one;

    KtReadOptions usual = options;
    if (!kt_board_is_set(options.board))
        usual.board = answers->usual.board;
    if (options.read_as == KT_READ_AS_ANY)
        usual.read_as = answers->usual.read_as;

    g_autoptr(GPtrArray) alike = read_entirely(tokens, answer, usual, monitor, NULL);
    const KtReading *likely = kt_first_reading(alike);
    gboolean is_own =
        kt_board_equal(usual.board, options.board) && usual.read_as == options.read_as;
    if (likely && (is_own || likely->flaws == 0 ||
                   (likely->is_grid && likely->is_full && kt_reading_is_convincing(likely))))
        return g_steal_pointer(&alike);

    g_autoptr(GError) failure = NULL;
    g_autoptr(GPtrArray) own = read_entirely(tokens, answer, options, monitor, &failure);
    if (!alike && !own) {
        if (failure->code == KT_ERROR_INVALID && breaks_off(tokens, answer, usual.board))
            kt_fail(error, KT_ERROR_WRONG_ANSWER, _("Not a tour: this answer breaks off."));
        else
            g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }

    gboolean own_is_better =
        !alike || (own && (kt_first_reading(own)->flaws == 0 || kt_first_reading(own)->is_grid));
    return own_is_better ? g_steal_pointer(&own) : g_steal_pointer(&alike);
}

/* Whether the only value between the last answer and this one is a 0 on a line of its own. */
static gboolean follows_zero_flag(const KtTokens *tokens, const KtStructure *answer)
{
    KtTokenSpan above = {answer->context.first, answer->span.first};

    if (above.first >= above.end || kt_summarise_line(tokens, above).values != 1)
        return FALSE;

    KtToken flag = kt_token(tokens, above.end - 1);
    return flag.kind == KT_TOKEN_NUMBER && flag.value == 0 && flag.starts_line;
}

GPtrArray *kt_read_answer(const KtTokens *tokens, const KtAnswerList *answers,
                          const KtStructure *answer, KtReadOptions options,
                          const KtMonitor *monitor, GError **error)
{
    GPtrArray *readings = answers->list->len > 1
                              ? read_sibling(tokens, answers, answer, options, monitor, error)
                              : read_entirely(tokens, answer, options, monitor, error);
    if (readings && answers->needs_evidence && !kt_first_reading(readings)->is_evident &&
        !options.is_asked && !kt_board_is_set(options.board)) {
        kt_fail(error, KT_ERROR_NEEDS_BOARD,
                _("No tour was found in this text; what begins on line %u neither numbers a "
                  "board’s cells nor moves like a knight."),
                kt_tokens_line_number(tokens, answer->span.first));
        g_ptr_array_unref(readings);
        return NULL;
    }
    if (readings)
        kt_first_reading(readings)->follows_zero_flag = follows_zero_flag(tokens, answer);
    if (answers->is_last_snapshot && answers->list->len == 1)
        kt_readings_add_remark(readings,
                               _("The board is printed after every move; this is the last."));
    if (tokens->was_drawn && answers->list->len == 1)
        kt_readings_add_remark(
            readings, _("That grid was made from all the drawings of the board, which end there."));
    return readings;
}
