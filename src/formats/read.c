#include "formats/read-private.h"

#include <glib/gi18n.h>

#include "core/answer.h"
#include "core/error.h"
#include "core/notation.h"
#include "formats/decode.h"
#include "formats/document.h"

const KtChoice kt_read_as[] = {
    [KT_READ_AS_ANY] = {"auto", N_("Whichever fits")},
    [KT_READ_AS_GRID] = {"grid", N_("Grid of move numbers")},
    [KT_READ_AS_SQUARES] = {"squares", N_("Squares in visiting order")},
    {NULL, NULL},
};

struct KtTourText {
    GBytes *document; /* Our own format needs no tokens. */
    KtTokens tokens;
    gboolean is_judge_output;
    KtBoard judged_board; /* That of the first tour among a judge's answers. */
};

void kt_reading_free(KtReading *reading)
{
    kt_tour_unref(reading->tour);
    g_free(reading->form);
    g_free(reading->how);
    g_free(reading);
}

static GPtrArray *readings_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)kt_reading_free);
}

static GPtrArray *read_document(GBytes *text, KtReadOptions options, GError **error)
{
    KtReading reading = {0};
    g_autoptr(KtTour) tour = kt_document_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text),
                                               &reading.problem, error);

    if (!tour)
        return NULL;
    if (kt_board_is_set(options.board) && !kt_board_equal(options.board, tour->board)) {
        kt_fail(error, KT_ERROR_INVALID, _("No tour or path on %s was found in this text"),
                kt_board_name(options.board).str);
        return NULL;
    }

    GPtrArray *readings = readings_new();
    reading.form = g_strdup_printf(_("a saved tour on %s"), kt_board_name(tour->board).str);
    reading.how = g_strdup_printf(_("Read as %s."), reading.form);
    reading.tour = g_steal_pointer(&tour);
    g_ptr_array_add(readings, g_memdup2(&reading, sizeof reading));
    return readings;
}

static gboolean hold_contest(KtContest *contest, const KtMonitor *monitor, GError **error)
{
    KtStretch bodies[KT_MAX_BODIES];
    int n_bodies = contest->whole.first < contest->whole.end
                       ? kt_find_bodies(contest->tokens, contest->whole, bodies)
                       : 0;

    contest->hint = kt_find_stated_size(contest->tokens, contest->whole);
    for (int i = 0; i < n_bodies; i++) {
        contest->body = bodies[i];
        if (!kt_monitor_check(monitor, i, n_bodies, error))
            return FALSE;
        if (contest->options.read_as != KT_READ_AS_SQUARES)
            kt_try_grids(contest);
        /* A grid that is a tour, and is all there is, leaves nothing to try. */
        if (contest->options.read_as != KT_READ_AS_GRID &&
            !(contest->best->len > 0 && contest->best_faults == 0 &&
              contest->best_form == KT_FORM_GRID))
            kt_try_lists(contest);
    }
    return TRUE;
}

static gboolean check_winner(const KtContest *contest, GError **error)
{
    const KtReading *best = contest->best->len > 0 ? contest->best->pdata[0] : NULL;
    gboolean is_convincing = best && 4 * contest->best_faults <= best->tour->length;

    if (is_convincing || (best && contest->best_faults <= 1))
        return TRUE;
    if (contest->whole.first < contest->whole.end &&
        contest->options.read_as != KT_READ_AS_SQUARES &&
        kt_find_ragged_grid(contest->tokens, contest->whole, error))
        return FALSE;
    if (best)
        return TRUE;
    if (contest->too_large)
        return kt_fail(error, KT_ERROR_TOO_LARGE, _("A tour to read may have at most %s squares"),
                       kt_text_count(KT_MAX_STORED_SQUARES).str);
    if (kt_board_is_set(contest->options.board))
        return kt_fail(error, KT_ERROR_INVALID, _("No tour or path on %s was found in this text"),
                       kt_board_name(contest->options.board).str);
    return kt_fail(error, KT_ERROR_INVALID,
                   _("No tour was found in this text; it should hold a grid of move numbers or a "
                     "list of squares"));
}

static GPtrArray *read_stretch(const KtTokens *tokens, KtStretch whole, KtReadOptions options,
                               const KtMonitor *monitor, GError **error)
{
    g_autoptr(GPtrArray) best = readings_new();
    KtContest contest = {tokens, options, .whole = whole, .best = best};

    return hold_contest(&contest, monitor, error) && check_winner(&contest, error)
               ? g_steal_pointer(&best)
               : NULL;
}

/* All answers are for one board, and the longest line knows it best. */
static KtBoard find_judged_board(const KtTokens *tokens)
{
    const int most_tries = 8;
    guint longest = 0;
    int tries = 0;

    for (guint i = 0; i < kt_tokens_count_lines(tokens); i++)
        longest = MAX(longest, kt_tokens_line(tokens, i).end - kt_tokens_line(tokens, i).first);
    for (guint i = 0; i < kt_tokens_count_lines(tokens) && tries < most_tries; i++) {
        KtStretch line = kt_tokens_line(tokens, i);

        if (line.end - line.first + 1 < longest)
            continue;

        g_autoptr(GPtrArray) readings =
            read_stretch(tokens, line, (KtReadOptions){.read_as = KT_READ_AS_SQUARES}, NULL, NULL);
        const KtTour *tour = readings ? ((KtReading *)readings->pdata[0])->tour : NULL;
        if (tour && tour->length == kt_board_size(tour->board))
            return tour->board;
        tries++;
    }
    return (KtBoard){0};
}

KtTourText *kt_tour_text_new(GBytes *bytes, const KtMonitor *monitor, GError **error)
{
    g_autoptr(GBytes) text = kt_decode(bytes, error);
    g_autoptr(KtTourText) self = g_new0(KtTourText, 1);

    if (!text)
        return NULL;
    self->document = kt_document_find(text);
    if (self->document)
        return g_steal_pointer(&self);
    if (!kt_tokens_read(&self->tokens, g_bytes_get_data(text, NULL), monitor, error))
        return NULL;
    self->is_judge_output = kt_is_judge_output(&self->tokens);
    if (self->is_judge_output)
        self->judged_board = find_judged_board(&self->tokens);
    return g_steal_pointer(&self);
}

void kt_tour_text_free(KtTourText *self)
{
    g_clear_pointer(&self->document, g_bytes_unref);
    kt_tokens_clear(&self->tokens);
    g_free(self);
}

guint kt_tour_text_count_parts(const KtTourText *self)
{
    return self->is_judge_output ? kt_tokens_count_lines(&self->tokens) : 1;
}

guint kt_tour_text_line_of(const KtTourText *self, guint part)
{
    return self->is_judge_output ? g_array_index(self->tokens.lines, KtLine, part).number : 0;
}

GPtrArray *kt_tour_text_read(KtTourText *self, guint part, KtReadOptions options,
                             const KtMonitor *monitor, GError **error)
{
    if (self->document)
        return read_document(self->document, options, error);
    if (!self->is_judge_output)
        return read_stretch(&self->tokens, (KtStretch){0, self->tokens.tokens->len}, options,
                            monitor, error);

    KtStretch line = kt_tokens_line(&self->tokens, part);
    if (kt_token(&self->tokens, line.first).kind == KT_TOKEN_BLANK)
        return readings_new();
    if (!kt_board_is_set(options.board))
        options.board = self->judged_board;
    if (options.read_as == KT_READ_AS_ANY)
        options.read_as = KT_READ_AS_SQUARES;
    return read_stretch(&self->tokens, line, options, monitor, error);
}

GPtrArray *kt_read_tour(GBytes *bytes, KtReadOptions options, const KtMonitor *monitor,
                        GError **error)
{
    g_autoptr(KtTourText) text = kt_tour_text_new(bytes, monitor, error);

    for (guint part = 0; text && part < kt_tour_text_count_parts(text); part++) {
        g_autoptr(GPtrArray) readings = kt_tour_text_read(text, part, options, monitor, error);

        if (!readings)
            return NULL;
        for (guint i = 0; text->is_judge_output && i < readings->len; i++) {
            KtReading *reading = readings->pdata[i];

            reading->how = kt_join_sentences(
                reading->how, g_strdup_printf(_("This is line %u of a judge’s output; "
                                                "“knights-tour-cli check” checks every line."),
                                              kt_tour_text_line_of(text, part)));
        }
        if (readings->len > 0)
            return g_steal_pointer(&readings);
    }
    if (text)
        kt_fail(error, KT_ERROR_INVALID,
                _("No tour was found in this text; it should hold a grid of move numbers or a list "
                  "of squares"));
    return NULL;
}
