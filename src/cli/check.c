#include <glib/gi18n.h>

#include "cli/charset.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/strategy-notes.h"
#include "cli/terminal.h"
#include "core/base/error.h"
#include "io/folder.h"
#include "requests/marking.h"
#include "requests/queries.h"

/* A reader that leaves early does not end the check, since the exit code covers every answer. */
static gboolean print_line(const char *line, gpointer sink)
{
    g_autofree char *encoded = kt_charset_encode(line);
    g_autoptr(GError) error = NULL;

    kt_sink_print(sink, encoded);
    return kt_sink_check(sink, &error) || kt_sink_forgive_broken_pipe(&error);
}

static const KtReading *choose(const GPtrArray *readings, gconstpointer arguments, GError **error)
{
    return kt_input_sole_reading(readings, arguments, error);
}

static gboolean constrain(KtProblem *problem, gconstpointer arguments, GError **error)
{
    return kt_arguments_constraints(arguments, problem, error);
}

/* The check of all files. */
typedef struct {
    const KtCheckOptions *options;
    KtReportKind kind;
    KtSink *sink;
    KtExit worst;
    guint totals[KT_GRADE_WRONG + 1];
} Batch;

static void print_row(Batch *batch, const KtMarkedFile *file)
{
    batch->totals[file->verdict]++;
    if (batch->kind == KT_REPORT_CSV) {
        kt_marks_write_row(batch->sink, file);
        return;
    }

    g_autofree char *verdict = kt_marked_file_describe_with_bug(file);
    g_autofree char *line = g_strdup_printf("%s: %s\n", file->name, verdict);
    print_line(line, batch->sink);
}

typedef GBytes *(*ReadFunc)(const char *path, GError **error);

/* Fails only where the report cannot be written. */
static gboolean check_file(Batch *batch, const char *path, ReadFunc read, GError **error)
{
    static const KtExit exits[] = {[KT_CHECK_PASSED] = KT_EXIT_OK,
                                   [KT_CHECK_FAILED] = KT_EXIT_NO_TOUR,
                                   [KT_CHECK_UNDECIDED] = KT_EXIT_ERROR,
                                   [KT_CHECK_ERROR] = KT_EXIT_ERROR};
    gboolean is_full = batch->kind == KT_REPORT_FULL;
    g_autofree char *name = kt_input_name(path);
    g_autoptr(GError) failure = NULL;
    g_auto(KtCheckSummary) summary = {0};
    KtCheckOptions options = *batch->options;
    GBytes *bytes = read(path, &failure);

    options.summary = &summary;

    KtCheckResult result = bytes
                               ? kt_check_bytes(bytes, name, &options, is_full ? print_line : NULL,
                                                batch->sink, kt_terminal_monitor(), &failure)
                               : KT_CHECK_ERROR;

    batch->worst = MAX(batch->worst, exits[result]);
    kt_terminal_clear_progress();
    if (!is_full) {
        g_autoptr(KtMarkedFile) file = kt_marked_file_new(
            path, strcmp(path, "-") == 0 ? name : path, result, &summary, failure);

        print_row(batch, file);
    }
    if (!kt_sink_flush(batch->sink, error) && !kt_sink_forgive_broken_pipe(error))
        return FALSE;
    g_prefix_error(&failure, "%s: ", name);
    if (failure && is_full)
        kt_terminal_print_error(failure);
    return TRUE;
}

/* For a folder that could not be listed, which is then reported as a file would be. */
static GBytes *explain_folder(const char *path, GError **error)
{
    g_autoptr(GPtrArray) paths = kt_folder_list(path, NULL, error);

    return paths ? kt_folder_read_entry(path, error) : NULL;
}

/* A pipe is read only where the user has named it. */
static gboolean check_operand(Batch *batch, const char *path, GError **error)
{
    if (strcmp(path, "-") == 0 || !g_file_test(path, G_FILE_TEST_IS_DIR))
        return check_file(batch, path, kt_input_read_beginning, error);

    g_autoptr(GPtrArray) paths = kt_folder_list(path, NULL, NULL);
    if (!paths)
        return check_file(batch, path, explain_folder, error);
    for (guint i = 0; i < paths->len; i++)
        if (!check_file(batch, paths->pdata[i], kt_folder_read_entry, error))
            return FALSE;
    return TRUE;
}

/* Transfer full. */
static GArray *read_queries(const KtArguments *arguments, const KtCheckOptions *options,
                            GError **error)
{
    const char *path = arguments->text[KT_OPTION_INPUT];
    KtQueryForm form = {arguments->flag[KT_OPTION_GRID], options->read.board,
                        options->spelling.origin};

    if (arguments->text[KT_OPTION_START]) {
        kt_fail(error, KT_ERROR_INVALID, _("It gives the starts, so leave out --start"));
        return NULL;
    }
    if (strcmp(path, "-") == 0 && g_strv_contains((const char *const *)arguments->files, "-")) {
        kt_fail(error, KT_ERROR_INVALID,
                _("Standard input cannot hold both the queries and the answers"));
        return NULL;
    }

    g_autoptr(GBytes) input = kt_input_read(path, error);
    return input ? kt_queries_parse(input, form, error) : NULL;
}

static gboolean read_like(const KtArguments *arguments, KtStrategy *like, GError **error)
{
    static const KtOption settings[] = {KT_OPTION_ORDER, KT_OPTION_TIES, KT_OPTION_SEED,
                                        KT_OPTION_LIMIT, KT_OPTION_TIMEOUT};
    const char *name = arguments->text[KT_OPTION_LIKE];
    int method = name ? kt_choice_find(kt_methods, name, NULL) : KT_METHOD_AUTO;

    for (gsize i = 0; !name && i < G_N_ELEMENTS(settings); i++) {
        if (arguments->text[settings[i]]) {
            kt_fail(error, KT_ERROR_INVALID, _("Name the search to compare with, by --like"));
            return kt_option_failed(settings[i], error);
        }
    }
    if (name && (method < 0 || !kt_choice_has(&kt_methods[method], KT_METHOD_IS_CLASSIC))) {
        g_autofree char *names = kt_choice_names(kt_methods, KT_METHOD_IS_CLASSIC, ", ");

        kt_fail(error, KT_ERROR_INVALID, _("“%s” is not one of: %s"), kt_text_excerpt(name).str,
                names);
        return kt_option_failed(KT_OPTION_LIKE, error);
    }
    *like = (KtStrategy){method, .timeout = KT_DEFAULT_TIMEOUT};
    return kt_arguments_strategy(arguments, like, error);
}

static KtExit run(const KtArguments *arguments, GError **error)
{
    g_autoptr(KtSink) sink = kt_sink_new_for_stdout();
    g_autoptr(GArray) queries = NULL;
    KtSquare start;
    KtCheckOptions options = {.start = arguments->text[KT_OPTION_START],
                              .like_has_order = arguments->text[KT_OPTION_ORDER] != NULL,
                              .choose = choose,
                              .constrain = constrain,
                              .data = arguments};
    int kind = KT_REPORT_FULL;

    if (!arguments->files)
        kt_fail(error, KT_ERROR_INVALID, _("Name a file to read, or - for standard input"));
    if (!arguments->files || !kt_input_options(arguments, &options.read, error) ||
        !kt_arguments_spelling(arguments, &options.spelling, error) ||
        !kt_arguments_choice(arguments, KT_OPTION_REPORT, &kind, error) ||
        !read_like(arguments, &options.like, error))
        return KT_EXIT_ERROR;
    kt_strategy_notes_say(arguments, &options.like);

    if (options.read.board.rows > 0 &&
        !kt_arguments_square(arguments, KT_OPTION_START, options.read.board, &start, error))
        return KT_EXIT_ERROR;
    if (arguments->text[KT_OPTION_INPUT]) {
        options.queries = queries = read_queries(arguments, &options, error);
        if (!queries) {
            kt_option_failed(KT_OPTION_INPUT, error);
            return KT_EXIT_ERROR;
        }
    }

    Batch batch = {&options, kind, sink};
    if (kind == KT_REPORT_CSV)
        kt_marks_write_heading(sink);
    for (char **path = arguments->files; *path; path++)
        if (!check_operand(&batch, *path, error))
            return KT_EXIT_ERROR;
    if (kind == KT_REPORT_BRIEF)
        kt_terminal_say("%s", kt_describe_totals(batch.totals).str);
    return batch.worst;
}

const KtCommand kt_check_command = {
    .name = "check",
    .operands = "FILE…",
    .summary = N_("Check anyone’s tour, and list its faults"),
    .examples = "  knights-tour-cli solve | knights-tour-cli check -\n"
                "  seq 64 | knights-tour-cli judge | knights-tour-cli check -\n"
                "  knights-tour-cli solve | knights-tour-cli check --report csv -\n",
    .options = KT_OPTIONS(KT_INPUT_OPTIONS, KT_OPTION_START, KT_OPTION_INPUT, KT_OPTION_GRID,
                          KT_COUNTING_OPTIONS, KT_OPTION_LIKE, KT_OPTION_ORDER, KT_OPTION_TIES,
                          KT_OPTION_SEED, KT_OPTION_LIMIT, KT_OPTION_TIMEOUT, KT_OPTION_REPORT),
    .run = run,
};
