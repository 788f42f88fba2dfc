#include "formats/read/read-private.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/check/faults.h"
#include "core/model/notation.h"
#include "core/model/result.h"
#include "core/rules/rules.h"
#include "core/words/log-words.h"
#include "formats/json/document.h"
#include "formats/json/saved-log.h"
#include "io/decode.h"

const KtChoice kt_read_as[] = {
    [KT_READ_AS_ANY] = {"auto", N_("Whichever fits")},
    [KT_READ_AS_GRID] = {"grid", N_("Grid of move numbers")},
    [KT_READ_AS_SQUARES] = {"squares", N_("Squares in visiting order")},
    {NULL, NULL},
};

typedef struct {
    guint line;
    guint index; /* Among the documents, or among the other answers. */
    gboolean is_document;
    gboolean is_log;
} Entry;

struct KtTourText {
    GArray *entries;   /* In the order of the text. */
    GBytes *text;      /* Kept only for documents, which need no tokens. */
    GArray *documents; /* Of KtDocumentPlace. */
    KtTokens tokens;
    KtAnswerList answers;
    KtSearchLog *log; /* Or NULL. */
    gboolean log_gives_up;
    GBytes *log_bytes; /* To read it again on a board that is asked for. */
};

void kt_reading_free(KtReading *reading)
{
    kt_problem_clear(&reading->problem);
    kt_tour_unref(reading->tour);
    g_free(reading->form);
    g_free(reading->how);
    g_free(reading);
}

static GPtrArray *read_document(const KtTourText *self, guint index, KtReadOptions options,
                                const KtMonitor *monitor, GError **error)
{
    KtDocumentPlace place = g_array_index(self->documents, KtDocumentPlace, index);
    g_autofree char *text =
        g_strndup((const char *)g_bytes_get_data(self->text, NULL) + place.offset, place.size);
    g_auto(KtProblem) problem = {0};
    g_autoptr(KtTour) tour = kt_document_parse(text, place.size, &problem, error);
    g_autoptr(GBytes) alone = g_bytes_new_static(text, place.size);
    g_auto(KtSavedLog) saved = place.offset > 0 ? kt_saved_log_find(alone) : (KtSavedLog){0};

    if (!tour)
        return NULL;
    /* Its moves are only the step that was on show, and would be called a tour that stops short. */
    if (saved.text) {
        kt_fail(error, KT_ERROR_INVALID, _("A saved log can be read only without other text"));
        return NULL;
    }
    if (kt_board_is_set(options.board) && !kt_board_equal(options.board, tour->board)) {
        kt_fail(error, KT_ERROR_INVALID, _("No tour or path on %s was found in this text"),
                kt_board_name(options.board).str);
        return NULL;
    }

    if (options.is_asked && kt_board_is_set(options.board))
        kt_problem_unblock_all(&problem);

    g_autoptr(KtFaults) faults = kt_faults_find(&problem, tour, monitor);
    if (!kt_monitor_check(monitor, 1, 1, error) || !faults)
        return NULL;

    GPtrArray *readings = kt_readings_new();
    KtReading reading = {.problem = kt_problem_copy(&problem), .flaws = !kt_faults_none(faults)};
    reading.form = g_strdup_printf(_("a saved tour on %s"), kt_board_name(tour->board).str);
    reading.how = g_strdup_printf(_("Read as %s."), reading.form);
    reading.tour = g_steal_pointer(&tour);
    g_ptr_array_add(readings, g_memdup2(&reading, sizeof reading));
    return readings;
}

/* The text with spaces for its documents, and its lines where they were. Transfer full. */
static char *blank_documents(const char *text, const GArray *documents)
{
    char *rest = g_strdup(text);

    for (guint i = 0; i < documents->len; i++) {
        KtDocumentPlace place = g_array_index(documents, KtDocumentPlace, i);

        for (char *at = rest + place.offset; at < rest + place.offset + place.size; at++)
            if (*at != '\n' && *at != '\r')
                *at = ' ';
    }
    return rest;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return (int)((const Entry *)a)->line - (int)((const Entry *)b)->line;
}

static void list_entries(KtTourText *self)
{
    const GArray *spans = self->answers.list;

    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; i < spans->len; i++)
        g_array_append_vals(
            self->entries,
            &(Entry){kt_tokens_line_number(&self->tokens, kt_structure_at(spans, i)->span.first),
                     i},
            1);
    for (guint i = 0; i < self->documents->len; i++)
        g_array_append_vals(
            self->entries,
            &(Entry){g_array_index(self->documents, KtDocumentPlace, i).line, i, TRUE}, 1);
    if (self->documents->len > 0)
        g_array_sort(self->entries, compare_lines);
}

static gboolean is_white_space(const char *text)
{
    while (*text && g_unichar_isspace(g_utf8_get_char_validated(text, -1)))
        text = g_utf8_next_char(text);
    return !*text;
}

static KtTourText *read_answers(GBytes *bytes, const KtMonitor *monitor, GError **error)
{
    g_autoptr(GBytes) decoded = kt_decode(bytes, error);
    g_autoptr(KtTourText) self = g_new0(KtTourText, 1);
    g_autofree char *rest = NULL;

    if (!decoded || !kt_monitor_check(monitor, 0, 1, error))
        return NULL;

    const char *text = g_bytes_get_data(decoded, NULL);
    if (is_white_space(text)) {
        kt_fail(error, KT_ERROR_INVALID, _("No tour was found: this text is empty"));
        return NULL;
    }
    self->documents = kt_document_find_all(text);
    if (self->documents->len > 0) {
        self->text = g_bytes_ref(decoded);
        rest = blank_documents(text, self->documents);
    }
    if (!kt_tokens_read(&self->tokens, rest ? rest : text, monitor, error))
        return NULL;
    g_clear_pointer(&decoded, g_bytes_unref);
    if (!kt_find_answers(&self->tokens, self->documents->len == 0, &self->answers, monitor, error))
        return NULL;
    list_entries(self);
    return kt_monitor_check(monitor, 1, 1, error) ? g_steal_pointer(&self) : NULL;
}

static gboolean shows_a_path(KtTourText *self, const KtMonitor *monitor)
{
    for (guint i = 0; i < self->entries->len; i++) {
        g_autoptr(GPtrArray) readings =
            kt_tour_text_read(self, i, (KtReadOptions){0}, monitor, NULL);
        const KtReading *reading = kt_first_reading(readings);

        if (reading && (reading->flaws == 0 || (reading->is_evident && reading->is_full)))
            return TRUE;
    }
    return FALSE;
}

static gboolean ends_in_claim(const KtTourText *self, guint after_line)
{
    if (!self || self->entries->len == 0)
        return FALSE;

    Entry last = g_array_index(self->entries, Entry, self->entries->len - 1);
    return !last.is_document && last.line > after_line &&
           kt_structure_at(self->answers.list, last.index)->layout == KT_LAYOUT_CLAIM;
}

/* Tours that are printed move by move, one after the other, look like a log that jumps back to its
 * start. Returns NULL unless the text is several tours and nothing else. */
static KtTourText *read_as_tours(GBytes *bytes, const KtMonitor *monitor)
{
    const gsize longest = 1 << 20;
    g_autoptr(KtTourText) self =
        g_bytes_get_size(bytes) <= longest ? read_answers(bytes, monitor, NULL) : NULL;

    for (guint i = 0; self && i < self->entries->len; i++) {
        g_autoptr(GPtrArray) readings =
            kt_tour_text_read(self, i, (KtReadOptions){0}, monitor, NULL);

        if (!kt_first_reading(readings) || kt_first_reading(readings)->flaws > 0)
            return NULL;
    }
    return self && self->entries->len > 1 ? g_steal_pointer(&self) : NULL;
}

KtTourText *kt_tour_text_new(GBytes *bytes, const KtMonitor *monitor, GError **error)
{
    char *rest = NULL;
    KtSearchLog *log = kt_read_log_and_rest(bytes, (KtLogOptions){0}, &rest, monitor, NULL);

    if (!log)
        return read_answers(bytes, monitor, error);

    g_autoptr(GBytes) rest_bytes = g_bytes_new_take(rest, strlen(rest));
    g_autoptr(KtTourText) self = read_answers(rest_bytes, monitor, NULL);
    if (!self || !shows_a_path(self, monitor)) {
        gboolean gives_up = ends_in_claim(self, kt_search_log_form(log)->last_line);

        g_clear_pointer(&self, kt_tour_text_free);
        self = read_as_tours(bytes, monitor);
        if (self) {
            kt_search_log_unref(log);
            return g_steal_pointer(&self);
        }
        self = g_new0(KtTourText, 1);
        self->log_gives_up = gives_up;
        self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
        g_array_append_vals(self->entries,
                            &(Entry){kt_search_log_form(log)->first_line, .is_log = TRUE}, 1);
    }
    self->log = log;
    self->log_bytes = g_bytes_ref(bytes);
    return kt_monitor_check(monitor, 1, 1, error) ? g_steal_pointer(&self) : NULL;
}

gboolean kt_tour_text_is_log(const KtTourText *self)
{
    return self->log && g_array_index(self->entries, Entry, 0).is_log;
}

KtSearchLog *kt_tour_text_read_log(const KtTourText *self, KtLogOptions options,
                                   const KtMonitor *monitor)
{
    if (!self->log)
        return NULL;

    KtProblem own = kt_search_log_problem(self->log);
    /* To name a board that is not square settles a doubt, even if it is the inferred one. */
    gboolean reads_alike =
        kt_board_equal(options.board, own.board) && own.board.rows == own.board.cols;

    if ((!kt_board_is_set(options.board) || reads_alike) && !options.has_start &&
        !self->log_gives_up)
        return kt_search_log_ref(self->log);
    options.has_given_up = self->log_gives_up;
    return kt_read_log(self->log_bytes, options, monitor, NULL);
}

static GPtrArray *read_end_of_log(const KtTourText *self, KtReadOptions options,
                                  const KtMonitor *monitor, GError **error)
{
    g_autoptr(KtSearchLog) log =
        kt_tour_text_read_log(self, (KtLogOptions){options.board}, monitor);

    if (!kt_monitor_check(monitor, 1, 1, error))
        return NULL;
    if (!log) {
        kt_fail(error, KT_ERROR_INVALID, _("No tour or path on %s was found in this text"),
                kt_board_name(options.board).str);
        return NULL;
    }

    KtReading reading = {.problem = kt_search_log_problem(log), .is_evident = TRUE};
    g_autoptr(KtTour) path = kt_search_log_path(log, kt_search_log_answer(log));
    g_autoptr(KtFaults) faults = kt_faults_find(&reading.problem, path, NULL);
    GPtrArray *readings = kt_readings_new();

    reading.flaws = !kt_faults_none(faults);
    reading.form = kt_describe_log_form(log);
    reading.how = g_strdup(reading.form);
    reading.tour = g_steal_pointer(&path);
    g_ptr_array_add(readings, g_memdup2(&reading, sizeof reading));
    return readings;
}

void kt_tour_text_free(KtTourText *self)
{
    kt_search_log_unref(self->log);
    g_clear_pointer(&self->log_bytes, g_bytes_unref);
    g_clear_pointer(&self->text, g_bytes_unref);
    g_clear_pointer(&self->documents, g_array_unref);
    g_clear_pointer(&self->entries, g_array_unref);
    g_clear_pointer(&self->answers.list, g_array_unref);
    kt_tokens_clear(&self->tokens);
    g_free(self);
}

guint kt_tour_text_count_answers(const KtTourText *self)
{
    return self->entries->len;
}

guint kt_tour_text_line_of(const KtTourText *self, guint answer)
{
    return g_array_index(self->entries, Entry, answer).line;
}

static gboolean is_claim(const KtStructure *answer)
{
    return answer->layout == KT_LAYOUT_CLAIM ||
           (answer->layout == KT_LAYOUT_MATRIX && answer->filled == 0);
}

KtQuestion kt_tour_text_find_question(const KtTourText *self, guint answer, KtBoard board)
{
    Entry entry = g_array_index(self->entries, Entry, answer);

    if (entry.is_document || entry.is_log ||
        !is_claim(kt_structure_at(self->answers.list, entry.index)))
        return (KtQuestion){.like_start = KT_NO_SQUARE};
    return kt_find_question(&self->tokens, kt_structure_at(self->answers.list, entry.index), board);
}

/* Checks a claim that there is no tour. It does not say from which start, so it can be proved wrong
 * only on a board with a closed tour, which serves every start. */
static GPtrArray *read_claim(const KtTourText *self, const KtStructure *claim, KtBoard board,
                             GError **error)
{
    board = kt_find_question(&self->tokens, claim, board).board;
    /* A -1 is a judge's answer, and a judge keeps to one board. */
    if (!kt_board_is_set(board) &&
        kt_token(&self->tokens, claim->span.end - 1).kind == KT_TOKEN_BLANK)
        board = self->answers.usual.board;
    if (!kt_board_is_set(board) || kt_rules_forbid_closed(board) != KT_REASON_NONE)
        return kt_readings_new();
    kt_fail(error, KT_ERROR_WRONG_ANSWER,
            _("This says that there is no tour, but every start on %s has one."),
            kt_board_name(board).str);
    return NULL;
}

GPtrArray *kt_tour_text_read(KtTourText *self, guint index, KtReadOptions options,
                             const KtMonitor *monitor, GError **error)
{
    Entry entry = g_array_index(self->entries, Entry, index);

    if (entry.is_log || (options.prefers_log && self->log))
        return read_end_of_log(self, options, monitor, error);
    g_assert(self->documents); /* Only a text that is a log alone has none. */
    if (entry.is_document)
        return read_document(self, entry.index, options, monitor, error);

    const KtStructure *answer = kt_structure_at(self->answers.list, entry.index);
    if (is_claim(answer)) {
        g_autoptr(GPtrArray) none = read_claim(self, answer, options.board, error);

        if (!none || self->entries->len > 1 || options.is_asked)
            return g_steal_pointer(&none);
        kt_fail(
            error, KT_ERROR_INVALID,
            kt_find_question(&self->tokens, answer, options.board).like_start != KT_NO_SQUARE
                ? _("This text has no path to show; it says that there is no tour")
                : _("No tour was found in this text; it says that there is none, which cannot be "
                    "checked without the board and the start"));
        return NULL;
    }

    return kt_read_answer(&self->tokens, &self->answers, answer, options, monitor, error);
}

static GPtrArray *read_most_telling(KtTourText *text, KtReadOptions options,
                                    const KtMonitor *monitor, GError **error)
{
    guint count = kt_tour_text_count_answers(text);
    g_autoptr(GPtrArray) chosen = NULL;
    guint line = 0;
    guint wrong = 0;
    g_autoptr(GError) refusal = NULL;

    for (guint answer = 0; answer < count; answer++) {
        if (!kt_monitor_check(monitor, answer, count, error))
            return NULL;

        g_autoptr(GError) failure = NULL;
        g_autoptr(GPtrArray) readings = kt_tour_text_read(text, answer, options, monitor, &failure);
        const KtReading *reading = kt_first_reading(readings);
        if (failure && !refusal) {
            g_prefix_error(&failure, _("The answer on line %u: "),
                           kt_tour_text_line_of(text, answer));
            refusal = g_steal_pointer(&failure);
        }
        wrong += !readings || (reading && reading->flaws > 0);
        if (reading && (!chosen || (reading->flaws > 0 && kt_first_reading(chosen)->flaws == 0))) {
            g_clear_pointer(&chosen, g_ptr_array_unref);
            chosen = g_steal_pointer(&readings);
            line = kt_tour_text_line_of(text, answer);
        }
    }
    if (!kt_monitor_check(monitor, count, count, error))
        return NULL;
    /* A tour must not stand for a text in which another answer is unreadable. */
    if (refusal && (!chosen || kt_first_reading(chosen)->flaws == 0)) {
        g_propagate_error(error, g_steal_pointer(&refusal));
        return NULL;
    }
    if (!chosen)
        return kt_read_structure(&text->tokens,
                                 &(KtStructure){.span = {0, text->tokens.tokens->len}}, options,
                                 NULL, monitor, error);

    g_autofree char *remark = g_strdup_printf(
        _("This is the answer on line %u. Answers in the text: %u; found wrong: %u. "
          "“knights-tour-cli check” gives a verdict on each."),
        line, count, wrong);
    kt_readings_add_remark(chosen, remark);
    return g_steal_pointer(&chosen);
}

GPtrArray *kt_read_tour(GBytes *bytes, KtReadOptions options, const KtMonitor *monitor,
                        GError **error)
{
    g_autoptr(KtTourText) text = kt_tour_text_new(bytes, monitor, error);

    if (!text)
        return NULL;
    if (kt_tour_text_count_answers(text) > 1)
        return read_most_telling(text, options, monitor, error);
    return kt_tour_text_read(text, 0, options, monitor, error);
}
