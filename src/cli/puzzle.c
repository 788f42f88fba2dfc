#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/terminal.h"
#include "core/base/error.h"
#include "core/puzzle/solutions.h"
#include "core/words/puzzle-words.h"
#include "formats/clues/clue-grid.h"
#include "formats/json/saved-clues.h"
#include "render/export/worksheet-layout.h"
#include "render/export/write-worksheet.h"

static gboolean read_levels(const KtArguments *arguments, KtWorksheet *worksheet, GError **error)
{
    const char *text = arguments->text[KT_OPTION_LEVEL];
    g_auto(GStrv) names = g_strsplit(text ? text : kt_puzzle_levels[KT_PUZZLE_EASY].name, ",", -1);
    gboolean is_named[KT_N_PUZZLE_LEVELS] = {FALSE};

    for (char **name = names; *name; name++) {
        int level = kt_choice_find(kt_puzzle_levels, g_strstrip(*name), error);

        if (level < 0)
            return FALSE;
        if (is_named[level])
            return kt_fail(error, KT_ERROR_INVALID, _("“%s” is named twice"),
                           kt_puzzle_levels[level].name);
        is_named[level] = TRUE;
        worksheet->levels[worksheet->n_levels++] = level;
    }
    return TRUE;
}

static gboolean read_worksheet(const KtArguments *arguments, KtWorksheet *worksheet, GError **error)
{
    int paper = KT_PAPER_A4;
    int per_page = KT_ONE_PER_PAGE;

    *worksheet = (KtWorksheet){.seed = 1,
                               .title = g_intern_string(arguments->text[KT_OPTION_TITLE]),
                               .has_answers = !arguments->flag[KT_OPTION_NO_ANSWERS]};
    if (!read_levels(arguments, worksheet, error))
        return kt_option_failed(KT_OPTION_LEVEL, error);
    if (!kt_arguments_choice(arguments, KT_OPTION_PAPER, &paper, error) ||
        !kt_arguments_choice(arguments, KT_OPTION_PER_PAGE, &per_page, error))
        return FALSE;

    /* Unless told otherwise, it fills a page and leaves out no level. */
    gint64 count = arguments->text[KT_OPTION_SOLVE]
                       ? 1
                       : MAX(worksheet->n_levels, kt_per_page_count(per_page));
    if (!kt_arguments_integer(arguments, KT_OPTION_COUNT, 1, KT_MAX_WORKSHEET_PUZZLES, &count,
                              error))
        return FALSE;
    worksheet->count = (int)count;
    worksheet->per_page = per_page;
    worksheet->paper = paper;
    return kt_arguments_board(arguments, &worksheet->board, error) &&
           kt_arguments_seed(arguments, &worksheet->seed, error) &&
           kt_output_format(arguments, &worksheet->format, error);
}

static void say_guesses(KtClueGuesses guesses, KtBoard board)
{
    g_autofree char *note = kt_clue_guesses_describe(guesses, board);

    if (note)
        kt_terminal_say("%s", note);
}

static gboolean read_clues(const KtArguments *arguments, KtClues *clues, KtClueGuesses *guesses,
                           GError **error)
{
    const char *path = arguments->text[KT_OPTION_SOLVE];

    if (arguments->text[KT_OPTION_BOARD] || arguments->text[KT_OPTION_LEVEL] ||
        arguments->text[KT_OPTION_SEED] || arguments->text[KT_OPTION_COUNT])
        return kt_fail(
            error, KT_ERROR_INVALID,
            _("--solve reads its puzzle, so leave out --board, --level, --seed and --count"));

    g_autoptr(GBytes) bytes = kt_input_read(path, error);
    if (bytes && kt_saved_clues_find(bytes, clues))
        return TRUE;
    if (bytes && kt_clue_grid_read_guessing(bytes, clues, guesses, error)) {
        say_guesses(*guesses, clues->board);
        return TRUE;
    }

    g_autofree char *name = kt_input_name(path);
    g_prefix_error(error, "%s: ", name);
    return FALSE;
}

static KtExit write_worksheet(const KtWorksheet *worksheet, KtSink *sink, GError **error)
{
    /* Progress would garble text on the same terminal. */
    const KtMonitor *monitor = kt_sink_is_terminal(sink) ? NULL : kt_terminal_monitor();
    g_autofree char *note = kt_worksheet_why_fewer(worksheet);

    if (note && worksheet->format != KT_FORMAT_GRID)
        kt_terminal_say("%s", note);
    return kt_worksheet_write(worksheet, sink, monitor, error) ? KT_EXIT_OK : KT_EXIT_ERROR;
}

static KtExit solve(KtWorksheet *worksheet, KtClueGuesses guesses, KtSink *sink, GError **error)
{
    const KtClues *clues = &worksheet->given.clues;
    KtPuzzleSolutions solutions = kt_puzzle_solutions(clues, kt_terminal_monitor());
    g_autofree char *verdict = kt_describe_solutions(&solutions, clues, KT_NOTATION_NAMES);

    kt_terminal_clear_progress();
    if (solutions.count == KT_SOLUTIONS_NONE && (guesses.size || guesses.counts_from_zero)) {
        g_autofree char *flaw =
            kt_describe_puzzle_flaw(&solutions.flaw, clues->board, KT_NOTATION_NAMES);

        /* Its numbers count from 1, and so would mislead about a grid that counts from 0. */
        if (flaw && !guesses.counts_from_zero)
            kt_terminal_say("%s", flaw);
        kt_fail(error, KT_ERROR_INVALID,
                _("Nothing fits the grid as it was read, but it may be meant otherwise"));
        return KT_EXIT_ERROR;
    }
    if (solutions.count == KT_SOLUTIONS_NONE || solutions.count == KT_SOLUTIONS_UNKNOWN) {
        kt_terminal_say("%s", verdict);
        return solutions.count == KT_SOLUTIONS_NONE ? KT_EXIT_NO_TOUR : KT_EXIT_GAVE_UP;
    }
    if (worksheet->format != KT_FORMAT_GRID) {
        worksheet->given.answer = solutions.first;
        worksheet->is_ungraded = TRUE;
        if (solutions.count == KT_SOLUTIONS_ONE)
            return write_worksheet(worksheet, sink, error);
        /* Translators: %s is a sentence that says how many answers there are. */
        kt_fail(error, KT_ERROR_INVALID, _("A worksheet needs exactly one answer. %s"), verdict);
        return KT_EXIT_ERROR;
    }

    for (KtSquare square = 0; square < kt_board_size(clues->board); square++)
        if (guesses.counts_from_zero && solutions.first.numbers[square] > 0)
            solutions.first.numbers[square]--;

    g_autofree char *text = kt_clue_grid_text(&solutions.first);
    kt_sink_print(sink, text);
    if (!kt_sink_commit(sink, error))
        return KT_EXIT_ERROR;
    if (solutions.count != KT_SOLUTIONS_ONE)
        kt_terminal_say("%s", verdict);
    return KT_EXIT_OK;
}

static KtExit run(const KtArguments *arguments, GError **error)
{
    gboolean solves = arguments->text[KT_OPTION_SOLVE] != NULL;
    KtWorksheet worksheet;
    KtClueGuesses guesses = {0};

    if (!read_worksheet(arguments, &worksheet, error) ||
        (solves && !read_clues(arguments, &worksheet.given.clues, &guesses, error)) ||
        !kt_worksheet_check(&worksheet, error))
        return KT_EXIT_ERROR;

    g_autoptr(KtSink) sink = kt_output_open(arguments, error);
    if (!sink)
        return KT_EXIT_ERROR;
    return solves ? solve(&worksheet, guesses, sink, error)
                  : write_worksheet(&worksheet, sink, error);
}

const KtCommand kt_puzzle_command = {
    .name = "puzzle",
    .summary = N_("Make number puzzles and worksheets, or solve a grid of clues"),
    .examples =
        "  knights-tour-cli puzzle --level medium --output clues.txt\n"
        "  knights-tour-cli puzzle --solve clues.txt\n"
        "  knights-tour-cli puzzle --level beginner,easy --count 12 --per-page 6 -o class.pdf\n",
    .options = KT_OPTIONS(KT_OPTION_BOARD, KT_OPTION_LEVEL, KT_OPTION_SEED, KT_OPTION_COUNT,
                          KT_OPTION_SOLVE, KT_FILE_OPTIONS, KT_OPTION_PAPER, KT_OPTION_PER_PAGE,
                          KT_OPTION_TITLE, KT_OPTION_NO_ANSWERS),
    .format_traits = KT_FORMAT_HOLDS_PUZZLE,
    .run = run,
};
