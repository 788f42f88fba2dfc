#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "core/facts.h"
#include "core/faults.h"

static void print_facts(const KtTour *tour, KtSink *sink)
{
    KtFacts facts;

    if (!kt_facts_find(tour, &facts, kt_terminal_monitor()))
        return;

    g_auto(GStrv) lines = kt_facts_describe(&facts);
    for (char **line = lines; *line; line++)
        kt_sink_printf(sink, "  %s\n", *line);
}

/* A judge's answers are many, so a correct one gets its verdict alone. */
static KtExit print_verdict(const char *name, const KtReading *reading, gboolean briefly,
                            KtSink *sink)
{
    g_autoptr(KtFaults) faults =
        kt_faults_find(&reading->problem, reading->tour, kt_terminal_monitor());
    g_autofree char *verdict = kt_faults_describe(faults, &reading->problem, reading->tour);

    kt_sink_printf(sink, "%s: %s\n", name, verdict);
    if (!briefly)
        kt_sink_printf(sink, "  %s\n", reading->how);
    for (guint i = 0; i < faults->lines->len; i++)
        kt_sink_printf(sink, "  %s\n", (const char *)faults->lines->pdata[i]);
    if (!briefly && kt_faults_none(faults))
        print_facts(reading->tour, sink);
    return kt_faults_none(faults) ? KT_EXIT_OK : KT_EXIT_NO_TOUR;
}

static KtExit check_answer(KtTourText *text, guint part, const char *file, KtReadOptions options,
                           KtSink *sink)
{
    g_autofree char *name = g_strdup_printf("%s:%u", file, kt_tour_text_line_of(text, part));
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) readings = kt_tour_text_read(text, part, options, NULL, &error);

    if (readings && readings->len == 0) {
        kt_sink_printf(
            sink, "%s: %s\n", name,
            _("-1 says that there is no tour, which cannot be checked without the start."));
        return KT_EXIT_OK;
    }

    const KtReading *reading = readings ? kt_input_sole_reading(readings, &error) : NULL;
    if (reading)
        return print_verdict(name, reading, TRUE, sink);
    kt_sink_printf(sink, "%s: %s\n", name, error->message);
    return KT_EXIT_NO_TOUR;
}

static KtExit check_file(const char *path, const char *name, KtReadOptions options, KtSink *sink,
                         GError **error)
{
    g_autoptr(GBytes) bytes = kt_input_read(path, error);
    g_autoptr(KtTourText) text =
        bytes ? kt_tour_text_new(bytes, kt_terminal_monitor(), error) : NULL;
    KtExit worst = KT_EXIT_OK;

    g_clear_pointer(&bytes, g_bytes_unref);
    if (!text)
        return KT_EXIT_ERROR;
    if (kt_tour_text_line_of(text, 0) == 0) {
        g_autoptr(GPtrArray) readings =
            kt_tour_text_read(text, 0, options, kt_terminal_monitor(), error);
        const KtReading *reading = readings ? kt_input_sole_reading(readings, error) : NULL;

        return reading ? print_verdict(name, reading, FALSE, sink) : KT_EXIT_ERROR;
    }
    for (guint part = 0; part < kt_tour_text_count_parts(text) && kt_sink_check(sink, NULL); part++)
        if (check_answer(text, part, name, options, sink) != KT_EXIT_OK)
            worst = KT_EXIT_NO_TOUR;
    return worst;
}

static KtExit run(const KtArguments *arguments, GError **error)
{
    g_autoptr(KtSink) sink = kt_sink_new_for_stdout();
    KtReadOptions options;
    KtExit worst = KT_EXIT_OK;

    if (!arguments->files)
        kt_fail(error, KT_ERROR_INVALID, _("Name a file to read, or - for standard input"));
    if (!arguments->files || !kt_input_options(arguments, &options, error))
        return KT_EXIT_ERROR;

    for (char **path = arguments->files; *path; path++) {
        g_autofree char *name = kt_input_name(*path);
        g_autoptr(GError) failure = NULL;
        KtExit status = check_file(*path, name, options, sink, &failure);

        worst = MAX(worst, status);
        kt_terminal_clear_progress();
        if (!kt_sink_flush(sink, error))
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
    .options = KT_TAKES(BOARD) | KT_TAKES(READ_AS),
    .run = run,
};
