#include <glib/gi18n.h>

#include "cli/charset.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/terminal.h"
#include "core/base/error.h"
#include "core/check/facts.h"
#include "core/check/faults.h"
#include "core/words/words.h"

typedef struct {
    const KtArguments *arguments;
    KtReadOptions options;
    KtSink *sink;
    char *last_form; /* Of several answers, only one that is read differently says how. */
} Checker;

static void print_detail(const char *detail, KtSink *sink)
{
    g_autofree char *encoded = kt_charset_encode(detail);

    kt_sink_printf(sink, "  %s\n", encoded);
}

static void print_heading(const char *name, const char *verdict, KtSink *sink)
{
    g_autofree char *heading = g_strdup_printf("%s: %s\n", name, verdict);
    g_autofree char *encoded = kt_charset_encode(heading);

    kt_sink_print(sink, encoded);
}

/* Takes @lines. */
static void print_lines(GStrv lines, KtSink *sink)
{
    for (char **line = lines; *line; line++)
        print_detail(*line, sink);
    g_strfreev(lines);
}

static void print_facts(const KtTour *tour, KtSink *sink)
{
    KtFacts facts;

    if (kt_facts_find(tour, &facts, kt_terminal_monitor()))
        print_lines(kt_describe_facts(&facts), sink);
}

/* Among several answers, a correct one gets its verdict alone. */
static KtExit print_verdict(Checker *self, const char *name, const KtReading *reading,
                            gboolean briefly)
{
    KtSink *sink = self->sink;
    g_autoptr(KtFaults) faults =
        kt_faults_find(&reading->problem, reading->tour, kt_terminal_monitor());
    g_autofree char *verdict =
        kt_describe_verdict(faults, &reading->problem, reading->tour, KT_NOTATION_NAMES);

    print_heading(name, verdict, sink);
    if (!briefly || g_strcmp0(reading->form, self->last_form) != 0)
        print_detail(reading->how, sink);
    g_free(self->last_form);
    self->last_form = g_strdup(reading->form);
    print_lines(
        kt_describe_faults(faults, KT_MOST_LISTED_FAULTS, reading->tour->board, KT_NOTATION_NAMES),
        sink);
    if (!briefly && kt_faults_none(faults))
        print_facts(reading->tour, sink);
    return kt_faults_none(faults) ? KT_EXIT_OK : KT_EXIT_NO_TOUR;
}

static KtExit check_answer(Checker *self, KtTourText *text, guint answer, const char *file)
{
    g_autofree char *name = g_strdup_printf("%s:%u", file, kt_tour_text_line_of(text, answer));
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) readings = kt_tour_text_read(text, answer, self->options, NULL, &error);

    if (readings && readings->len == 0) {
        print_heading(
            name, _("This says that there is no tour, which cannot be checked without the start."),
            self->sink);
        return KT_EXIT_OK;
    }

    const KtReading *reading =
        readings ? kt_input_sole_reading(readings, self->arguments, &error) : NULL;
    if (reading)
        return print_verdict(self, name, reading, TRUE);
    print_heading(name, error->message, self->sink);
    return KT_EXIT_NO_TOUR;
}

/* A reader that leaves early does not end the check, since the exit code covers every answer. */
static gboolean may_go_on(const KtSink *sink)
{
    g_autoptr(GError) error = NULL;

    return kt_sink_check(sink, &error) || kt_sink_forgive_broken_pipe(&error);
}

static KtExit check_file(Checker *self, const char *path, const char *name, GError **error)
{
    g_autoptr(GBytes) bytes = kt_input_read(path, error);
    g_autoptr(KtTourText) text =
        bytes ? kt_tour_text_new(bytes, kt_terminal_monitor(), error) : NULL;
    KtExit worst = KT_EXIT_OK;

    g_clear_pointer(&bytes, g_bytes_unref);
    if (!text)
        return KT_EXIT_ERROR;
    if (kt_tour_text_count_answers(text) == 1) {
        g_autoptr(GPtrArray) readings =
            kt_tour_text_read(text, 0, self->options, kt_terminal_monitor(), error);
        const KtReading *reading =
            readings ? kt_input_sole_reading(readings, self->arguments, error) : NULL;

        return reading ? print_verdict(self, name, reading, FALSE) : KT_EXIT_ERROR;
    }
    for (guint answer = 0; answer < kt_tour_text_count_answers(text) && may_go_on(self->sink);
         answer++)
        if (check_answer(self, text, answer, name) != KT_EXIT_OK)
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
        Checker checker = {arguments, options, sink};
        KtExit status = check_file(&checker, *path, name, &failure);

        g_free(checker.last_form);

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
