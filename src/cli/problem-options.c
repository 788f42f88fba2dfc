#include "cli/problem-options.h"

#include <glib/gi18n.h>

#include "cli/input.h"
#include "cli/terminal.h"
#include "core/base/error.h"
#include "shapes/problem-map.h"

/* From --board, or from the map that --shape names. */
static gboolean read_board(const KtArguments *arguments, KtProblem *problem, GError **error)
{
    const char *path = arguments->text[KT_OPTION_SHAPE];
    gboolean invert = arguments->flag[KT_OPTION_INVERT];

    *problem = kt_problem((KtBoard){8, 8}, KT_NO_SQUARE);
    if (!path && invert)
        return kt_fail(error, KT_ERROR_INVALID, _("--invert needs a map; name one with --shape"));
    if (!path)
        return kt_arguments_board(arguments, &problem->board, error);
    if (arguments->text[KT_OPTION_BOARD])
        return kt_fail(error, KT_ERROR_INVALID, _("Give either --board or --shape, not both"));

    g_autoptr(GBytes) bytes = kt_input_read(path, error);
    if (bytes && kt_problem_map_read(bytes, invert, problem, error)) {
        if (!invert && kt_problem_map_is_mostly_gaps(problem))
            kt_terminal_say(
                "%s", _("Most of the map is gaps. If its signs are the holes, add --invert."));
        return TRUE;
    }

    g_autofree char *name = kt_input_name(path);
    g_prefix_error(error, "%s: ", name);
    return FALSE;
}

gboolean kt_problem_options_read(const KtArguments *arguments, gboolean is_any_by_default,
                                 KtProblem *problem, GError **error)
{
    const char *start = arguments->text[KT_OPTION_START];
    gboolean has_opening = arguments->text[KT_OPTION_VIA] != NULL;
    gboolean is_any =
        start ? g_ascii_strcasecmp(start, "any") == 0 : is_any_by_default && !has_opening;

    if (is_any && has_opening)
        return kt_fail(error, KT_ERROR_INVALID,
                       _("--via follows a start, so name one in place of “any”"));
    if (!read_board(arguments, problem, error))
        return FALSE;
    if (!start && problem->start != KT_NO_SQUARE) {
        kt_terminal_say("%s", _("The map’s lone letter or knight was read as the start; --start "
                                "chooses another."));
        return kt_arguments_demands(arguments, problem, error);
    }
    problem->start = is_any ? KT_NO_SQUARE : 0;
    return (is_any || kt_arguments_square(arguments, KT_OPTION_START, problem->board,
                                          &problem->start, error)) &&
           kt_arguments_demands(arguments, problem, error);
}
