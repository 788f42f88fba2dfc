#include <glib/gi18n.h>

#include "cli/charset.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/terminal.h"
#include "core/base/error.h"
#include "formats/read/report.h"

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

static KtExit check_file(const char *path, const char *name, const KtCheckOptions *options,
                         KtSink *sink, GError **error)
{
    static const KtExit exits[] = {[KT_CHECK_PASSED] = KT_EXIT_OK,
                                   [KT_CHECK_FAILED] = KT_EXIT_NO_TOUR,
                                   [KT_CHECK_ERROR] = KT_EXIT_ERROR};
    g_autoptr(GBytes) bytes = kt_input_read(path, error);
    g_autoptr(KtTourText) text =
        bytes ? kt_tour_text_new(bytes, kt_terminal_monitor(), error) : NULL;

    g_clear_pointer(&bytes, g_bytes_unref);
    if (!text)
        return KT_EXIT_ERROR;
    return exits[kt_check_report(text, name, options, print_line, sink, kt_terminal_monitor(),
                                 error)];
}

static KtExit run(const KtArguments *arguments, GError **error)
{
    g_autoptr(KtSink) sink = kt_sink_new_for_stdout();
    KtCheckOptions options = {.choose = choose, .constrain = constrain, .data = arguments};
    KtExit worst = KT_EXIT_OK;

    if (!arguments->files)
        kt_fail(error, KT_ERROR_INVALID, _("Name a file to read, or - for standard input"));
    if (!arguments->files || !kt_input_options(arguments, &options.read, error))
        return KT_EXIT_ERROR;

    for (char **path = arguments->files; *path; path++) {
        g_autofree char *name = kt_input_name(*path);
        g_autoptr(GError) failure = NULL;
        KtExit status = check_file(*path, name, &options, sink, &failure);

        worst = MAX(worst, status);
        kt_terminal_clear_progress();
        if (!kt_sink_flush(sink, error) && !kt_sink_forgive_broken_pipe(error))
            return KT_EXIT_ERROR;
        g_prefix_error(&failure, "%s: ", name);
        if (failure)
            kt_terminal_complain(failure);
    }
    return worst;
}

const KtCommand kt_check_command = {
    .name = "check",
    .operands = "FILE…",
    .summary = N_("Check anyone’s tour, and list its faults"),
    .examples = "  knights-tour-cli solve | knights-tour-cli check -\n"
                "  seq 64 | knights-tour-cli judge | knights-tour-cli check -\n",
    .options = KT_OPTIONS(KT_INPUT_OPTIONS),
    .run = run,
};
