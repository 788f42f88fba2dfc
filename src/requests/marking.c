#include "requests/marking.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "formats/json/saved-log.h"
#include "io/folder.h"
#include "requests/queries.h"

const KtChoice kt_report_kinds[] = {
    [KT_REPORT_FULL] = {"full"},
    [KT_REPORT_BRIEF] = {"brief"},
    [KT_REPORT_CSV] = {"csv"},
    {NULL},
};

const KtChoice kt_grades[] = {
    [KT_GRADE_RIGHT] = {"right", NC_("verdict", "Right")},
    [KT_GRADE_UNREADABLE] = {"unreadable", NC_("verdict", "Unreadable")},
    [KT_GRADE_WRONG] = {"wrong", NC_("verdict", "Wrong")},
    {NULL},
};

/* A text that cannot be read on the board that was asked for is still proven wrong if it is a whole
 * tour of another. A lone number is a tour of 1×1, and proves nothing. */
static void note_other_board(KtTourText *text, const KtCheckOptions *options,
                             const KtMonitor *monitor)
{
    KtBoard asked = options->read.board;
    KtReadOptions anywhere = options->read;

    if (!options->summary || options->summary->right > 0 || asked.rows == 0)
        return;
    anywhere.board = (KtBoard){0};

    g_autoptr(GPtrArray) readings = kt_tour_text_read(text, 0, anywhere, monitor, NULL);
    const KtReading *reading = readings && readings->len == 1 ? readings->pdata[0] : NULL;
    if (!reading || reading->flaws > 0 || reading->tour->length < 2 ||
        kt_board_equal(reading->tour->board, asked))
        return;

    KtFinding finding = {reading->tour->board, kt_tour_square(reading->tour, 1)};
    finding.sentence = g_strdup_printf(_("This is a tour of %s, but %s was asked for."),
                                       kt_board_name(finding.board).str, kt_board_name(asked).str);
    kt_check_summary_note(options->summary, KT_GRADE_WRONG, &finding);
    options->summary->answers = MAX(options->summary->answers, 1);
}

static KtCheckResult check_text(GBytes *taken, const char *name, const KtCheckOptions *options,
                                KtReportFunc print, gpointer print_data, const KtMonitor *monitor,
                                GError **error)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GArray) claims = options->queries || options->start
                                   ? kt_queries_find_no_tour_claims(options->queries, bytes)
                                   : NULL;

    /* The reader takes a text with no tour in it for a mistake, but a judge may expect just that.
     */
    if (claims && (claims->len > 0 || options->queries))
        return kt_check_report((KtAnswers){.claim_lines = claims}, name, options, print, print_data,
                               monitor, error);

    g_autoptr(KtTourText) text = kt_tour_text_new(bytes, monitor, error);

    g_clear_pointer(&bytes, g_bytes_unref);
    if (!text)
        return KT_CHECK_ERROR;

    KtCheckResult result =
        kt_check_report((KtAnswers){text}, name, options, print, print_data, monitor, error);
    if (result == KT_CHECK_ERROR || result == KT_CHECK_UNDECIDED)
        note_other_board(text, options, monitor);
    if (result == KT_CHECK_UNDECIDED)
        kt_fail(error, KT_ERROR_INVALID, _("Not every answer could be judged"));
    return result;
}

KtCheckResult kt_check_bytes(GBytes *taken, const char *name, const KtCheckOptions *options,
                             KtReportFunc print, gpointer print_data, const KtMonitor *monitor,
                             GError **error)
{
    g_auto(KtSavedLog) saved = kt_saved_log_find(taken);
    KtCheckOptions asked = *options;
    KtBoard board;

    if (!saved.text)
        return check_text(taken, name, options, print, print_data, monitor, error);
    g_bytes_unref(taken);
    /* What is asked now outranks what was typed then. */
    if (asked.read.board.rows == 0 && saved.board && kt_board_parse(saved.board, &board, NULL))
        asked.read.board = board;
    if (!asked.start && !asked.queries && saved.start) {
        asked.start = saved.start;
        asked.spelling.origin = 0;
    }
    return check_text(g_bytes_ref(saved.text), name, &asked, print, print_data, monitor, error);
}

/* Bytes are spelled out, since a replacement character could give two students the same name. */
static char *spell_name(const char *name)
{
    g_autofree char *converted = g_filename_to_utf8(name, -1, NULL, NULL, NULL);
    GString *spelled = g_string_new(NULL);

    for (const char *at = converted ? converted : name; *at;) {
        gunichar letter = g_utf8_get_char_validated(at, -1);

        if (g_unichar_validate(letter) && !g_unichar_iscntrl(letter)) {
            g_string_append_unichar(spelled, letter);
            at = g_utf8_next_char(at);
        } else {
            g_string_append_printf(spelled, "\\x%02x", (guchar)*at++);
        }
    }
    return g_string_free(spelled, FALSE);
}

KtMarkedFile *kt_marked_file_new(const char *path, const char *name, KtCheckResult result,
                                 KtCheckSummary *summary, const GError *failure)
{
    KtMarkedFile *file = g_new0(KtMarkedFile, 1);

    if (failure)
        kt_check_summary_note(summary,
                              g_error_matches(failure, KT_ERROR, KT_ERROR_WRONG_ANSWER)
                                  ? KT_GRADE_WRONG
                                  : KT_GRADE_UNREADABLE,
                              &(KtFinding){.sentence = kt_text_printable(failure->message)});
    file->path = g_strdup(path);
    file->name = spell_name(name);
    file->verdict =
        result == KT_CHECK_PASSED ? KT_GRADE_RIGHT : MAX(summary->worst, KT_GRADE_UNREADABLE);
    file->summary = *summary;
    *summary = (KtCheckSummary){0};
    return file;
}

void kt_marked_file_free(KtMarkedFile *file)
{
    g_free(file->path);
    g_free(file->name);
    kt_check_summary_clear(&file->summary);
    g_free(file);
}

char *kt_marked_file_explain(const KtMarkedFile *file)
{
    const KtCheckSummary *summary = &file->summary;
    char *line = NULL;

    if (summary->answers > 1 && file->verdict == KT_GRADE_RIGHT &&
        summary->right < summary->answers)
        line = g_strdup_printf(_("Right answers: %s; not checked: %s."),
                               kt_text_count(summary->right).str,
                               kt_text_count(summary->answers - summary->right).str);
    else if (summary->answers > 1)
        line = g_strdup_printf(_("Right answers: %s of %s."), kt_text_count(summary->right).str,
                               kt_text_count(summary->answers).str);
    if (summary->answers <= 1 || summary->right < summary->answers ||
        file->verdict != KT_GRADE_RIGHT)
        line = kt_join_sentences(line, g_strdup(summary->finding.sentence));
    return line ? line : g_strdup("");
}

char *kt_marked_file_describe(const KtMarkedFile *file)
{
    const char *title = g_dpgettext2(NULL, "verdict", kt_grades[file->verdict].title);

    /* Translators: a verdict, such as “Wrong”, as a sentence. */
    return kt_join_sentences(g_strdup_printf(C_("verdict", "%s."), title),
                             kt_marked_file_explain(file));
}

char *kt_marked_file_describe_with_bug(const KtMarkedFile *file)
{
    const char *bug = file->summary.finding.bug;

    return kt_join_sentences(kt_marked_file_describe(file),
                             bug ? g_strdup_printf(_("Bug: %s."), bug) : NULL);
}

/* To mark the first of several could call a right answer wrong for its start. */
static const KtReading *sole_reading(const GPtrArray *readings, gconstpointer unused,
                                     GError **error)
{
    if (readings->len == 1)
        return readings->pdata[0];
    kt_fail(error, KT_ERROR_INVALID, _("This text is a tour in more than one way"));
    return NULL;
}

static KtMarkedFile *mark_file(const char *path, const char *name, KtCheckOptions options,
                               const KtMonitor *monitor)
{
    g_autoptr(GError) failure = NULL;
    GBytes *bytes = kt_folder_read_entry(path, &failure);
    KtCheckSummary summary = {0};

    options.summary = &summary;
    options.choose = sole_reading;

    KtCheckResult result =
        bytes ? kt_check_bytes(bytes, name, &options, NULL, NULL, monitor, &failure)
              : KT_CHECK_ERROR;
    return kt_marked_file_new(path, name, result, &summary, failure);
}

/* Stands between the check of one file and the monitor of the whole folder. */
typedef struct {
    const KtMonitor *monitor;
    double fraction;
    gboolean is_stopped;
} Progress;

static gboolean report_files_done(const KtProgress *unused, gpointer data)
{
    Progress *progress = data;

    progress->is_stopped |= !kt_monitor_report(progress->monitor, (KtProgress){progress->fraction});
    return !progress->is_stopped;
}

/* Among several, a folder that cannot be listed stays as it is, and so gets a row. */
static GPtrArray *list_files(const char *const *paths, const KtMonitor *monitor, GError **error)
{
    if (!paths[1] && g_file_test(paths[0], G_FILE_TEST_IS_DIR))
        return kt_folder_list(paths[0], monitor, error);

    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    for (; *paths; paths++) {
        GPtrArray *beneath = kt_folder_list(*paths, monitor, NULL);

        if (beneath)
            g_ptr_array_extend_and_steal(files, beneath);
        else
            g_ptr_array_add(files, g_strdup(*paths));
    }
    return files;
}

/* The length of the folder in which all @paths lie, with its slash. */
static gsize measure_shared_folder(const GPtrArray *paths)
{
    const char *first = paths->pdata[0];
    gsize length = strlen(first);

    for (guint i = 0; i < paths->len; i++)
        while (length > 0 &&
               (first[length - 1] != '/' || strncmp(first, paths->pdata[i], length) != 0))
            length--;
    return length;
}

GPtrArray *kt_mark_files(const char *const *paths, const KtCheckOptions *options,
                         const KtMonitor *monitor, GError **error)
{
    g_autoptr(GPtrArray) listed = list_files(paths, monitor, error);

    if (!listed)
        return NULL;

    g_autoptr(GPtrArray) files =
        g_ptr_array_new_with_free_func((GDestroyNotify)kt_marked_file_free);
    gsize shared = measure_shared_folder(listed);
    Progress progress = {monitor};

    for (guint i = 0; i < listed->len; i++) {
        const char *path = listed->pdata[i];

        progress.fraction = (double)i / listed->len;
        g_ptr_array_add(files, mark_file(path, path + shared, *options,
                                         &(KtMonitor){report_files_done, &progress}));
        if (!report_files_done(NULL, &progress)) {
            kt_fail(error, KT_ERROR_CANCELLED, _("Cancelled"));
            return NULL;
        }
    }
    return g_steal_pointer(&files);
}

KtText kt_describe_totals(const guint totals[KT_GRADE_WRONG + 1])
{
    return kt_text_printf(
        _("Right: %s. Wrong: %s. Unreadable: %s."), kt_text_count(totals[KT_GRADE_RIGHT]).str,
        kt_text_count(totals[KT_GRADE_WRONG]).str, kt_text_count(totals[KT_GRADE_UNREADABLE]).str);
}

void kt_marks_write_heading(KtSink *sink)
{
    kt_sink_print(sink, "file,verdict,answers,right,board,start,fault,bug\n");
}

/* A spreadsheet runs a cell that begins like a formula, and turns 0042 or 3-12 into a number or a
 * date, quoted or not. @guard goes before such a text. Some split cells at semicolons too. */
static void write_text(KtSink *sink, const char *text, const char *guard)
{
    gboolean needs_guard =
        *text && (strchr("=+-@ \"", *text) || !text[strspn(text, "0123456789eE+-.,:/% ")]);
    g_autoptr(GString) cell = g_string_new(needs_guard ? guard : "");

    g_string_append(cell, text);
    g_string_replace(cell, "\"", "\"\"", 0);
    kt_sink_printf(sink, strpbrk(text, ",;\"\r\n") ? "\"%s\"" : "%s", cell->str);
}

void kt_marks_write_row(KtSink *sink, const KtMarkedFile *file)
{
    const KtFinding *finding = &file->summary.finding;
    gboolean has_board = finding->board.rows > 0;
    gboolean has_fault = file->verdict != KT_GRADE_RIGHT && finding->sentence;

    /* With this guard, the name still leads to the file. */
    write_text(sink, file->name, *file->name == '/' ? "/." : "./");
    kt_sink_printf(sink, ",%s,%u,%u,%s,%s,", kt_grades[file->verdict].name, file->summary.answers,
                   file->summary.right,
                   has_board ? kt_text_printf("%" G_GINT64_FORMAT "x%" G_GINT64_FORMAT,
                                              finding->board.rows, finding->board.cols)
                                   .str
                             : "",
                   has_board && finding->start != KT_NO_SQUARE
                       ? kt_square_text(finding->board, finding->start, (KtNotation){0}).str
                       : "");
    write_text(sink, has_fault ? finding->sentence : "", "'");
    kt_sink_printf(sink, ",%s\n", finding->bug ? finding->bug : "");
}
