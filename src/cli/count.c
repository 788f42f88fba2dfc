#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/terminal.h"
#include "core/count/count.h"
#include "core/every-start.h"
#include "core/words/words.h"

static gint64 count(const KtMapRequest *request, gboolean one_start)
{
    const KtProblem *problem = &request->problem;

    if (problem->closed)
        return kt_count_closed(problem->board, kt_terminal_monitor());
    if (one_start)
        return kt_count_from(problem->board, problem->start, kt_terminal_monitor());

    g_autoptr(KtMap) map = kt_every_start_run(request, kt_terminal_monitor());
    return kt_map_summarise(map).total;
}

static KtExit run(const KtArguments *arguments, GError **error)
{
    KtMapRequest request = {KT_MAP_COUNT};
    g_autoptr(KtSink) sink = kt_sink_new_for_stdout();

    if (!kt_arguments_problem(arguments, &request.problem, error) ||
        !kt_accepted(kt_every_start_check(&request), error))
        return KT_EXIT_ERROR;
    kt_sink_printf(sink, "%" G_GINT64_FORMAT "\n",
                   count(&request, arguments->text[KT_OPTION_START] != NULL));
    kt_terminal_clear_progress();
    return kt_sink_commit(sink, error) ? KT_EXIT_OK : KT_EXIT_ERROR;
}

const KtCommand kt_count_command = {
    .name = "count",
    .summary = N_("Count the tours of a small board"),
    .examples = "  knights-tour-cli count --board 5 --start a1\n"
                "  knights-tour-cli count --board 6 --closed\n",
    .options = KT_OPTIONS(KT_OPTION_BOARD, KT_OPTION_START, KT_OPTION_CLOSED),
    .run = run,
};
