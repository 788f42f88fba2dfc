/* Why no tour exists. */
#include "core/words/words.h"

#include <glib/gi18n.h>

#include "core/words/shape-words.h"

static char *describe_wrong_colour(const KtProblem *problem, gint64 dark, gint64 light,
                                   KtNotation notation)
{
    return g_strdup_printf(
        dark > light
            ? _("No tour starts on %s. A knight changes colour with every move, and there are %s "
                "dark squares but only %s light ones, so a tour must start on a dark square.")
            : _("No tour starts on %s. A knight changes colour with every move, and there are %s "
                "light squares but only %s dark ones, so a tour must start on a light square."),
        kt_square_text(problem->board, problem->start, notation).str,
        kt_text_count(MAX(dark, light)).str, kt_text_count(MIN(dark, light)).str);
}

static char *describe_end_colour(const KtProblem *problem, KtNotation notation)
{
    return g_strdup_printf(
        kt_board_is_dark(problem->board, problem->end)
            ? _("The tour cannot end on %s, a dark square. A knight changes colour with every "
                "move, so a tour of %s squares from %s ends on a light one. It must start on a "
                "light square instead.")
            : _("The tour cannot end on %s, a light square. A knight changes colour with every "
                "move, so a tour of %s squares from %s ends on a dark one. It must start on a "
                "dark square instead."),
        kt_square_text(problem->board, problem->end, notation).str,
        kt_text_count(kt_problem_length(problem)).str,
        kt_square_text(problem->board, problem->start, notation).str);
}

static char *describe_position(const KtReason *reason, const KtProblem *problem,
                               KtNotation notation)
{
    KtText first = kt_reason_culprit(reason, problem->board, 0, notation);
    KtText start = kt_square_text(problem->board, problem->start, notation);
    KtText head = kt_square_text(problem->board, kt_problem_head(problem), notation);
    int others = kt_reason_count_culprits(reason) - 1;

    switch (reason->kind) {
    case KT_REASON_END_FAR_FROM_START:
        return g_strdup_printf(
            _("A closed tour from %s cannot end on %s, which is not a knight’s move away."),
            start.str, first.str);
    case KT_REASON_END_VISITED:
        return g_strdup_printf(_("The tour must end on %s, but the knight is there too early."),
                               first.str);
    case KT_REASON_NO_WAY_HOME:
        return g_strdup_printf(
            _("The tour cannot close: no square is left from which to return to %s."), start.str);
    case KT_REASON_NO_MOVE:
        return g_strdup_printf(_("The knight has no move from %s."), head.str);
    case KT_REASON_CUT_OFF:
        if (others == 1)
            return g_strdup_printf(_("%s and %s are cut off: the knight cannot reach them."),
                                   first.str,
                                   kt_reason_culprit(reason, problem->board, 1, notation).str);
        if (others > 0)
            return g_strdup_printf(
                ngettext(
                    "%s is cut off, and so is %d other square: the knight cannot reach them.",
                    "%s is cut off, and so are %d other squares: the knight cannot reach them.",
                    others),
                first.str, others);
        return g_strdup_printf(_("%s is cut off: the knight cannot reach it."), first.str);
    case KT_REASON_TRAP:
        return g_strdup_printf(_("%s can be entered only now, and has no way out."), first.str);
    case KT_REASON_TWO_ENDS:
        return g_strdup_printf(
            _("%s and %s must both be last, since each has a way in but no other way out."),
            first.str, kt_reason_culprit(reason, problem->board, 1, notation).str);
    case KT_REASON_WRONG_END:
        return g_strdup_printf(_("%s must be last, since it has a way in but no other way out, and "
                                 "the tour may not end there."),
                               first.str);
    case KT_REASON_COLOUR_COUNT:
        return describe_wrong_colour(problem, reason->dark, reason->light, notation);
    case KT_REASON_CROWDED_FROM_START:
        return kt_join_sentences(g_strdup_printf(_("No such tour starts on %s."), start.str),
                                 kt_describe_crowd(reason, problem->board, notation));
    case KT_REASON_END_COLOUR:
        return describe_end_colour(problem, notation);
    default:
        break;
    }
    if (problem->n_via > 0)
        return g_strdup_printf(
            _("No tour goes on from %s: a complete search has ruled out every path."), head.str);
    return g_strdup_printf(
        _("No such tour starts on %s: a complete search has ruled out every path."), start.str);
}

char *kt_describe_reason(const KtReason *reason, const KtProblem *problem, KtNotation notation)
{
    KtText board = kt_board_name(problem->board);
    KtText start = problem->start == KT_NO_SQUARE
                       ? (KtText){""}
                       : kt_square_text(problem->board, problem->start, notation);
    gint64 half = kt_board_size(problem->board) / 2;

    switch (reason->kind) {
    case KT_REASON_TOO_NARROW:
        return g_strdup_printf(_("The %s board has no tour: it is so narrow that the knight can "
                                 "never reach some squares."),
                               board.str);
    case KT_REASON_CENTRE_CUT_OFF:
        return g_strdup_printf(
            _("The %s board has no tour: no knight’s move leads to or from its centre."),
            board.str);
    case KT_REASON_BOARD_SEARCHED:
        return g_strdup_printf(
            _("The %s board has no tour: a complete search shows that every path gets stuck."),
            board.str);
    case KT_REASON_WRONG_COLOUR:
        /* Corners are dark on these boards, so the dark squares are always the more. */
        return describe_wrong_colour(problem, half + 1, half, notation);
    case KT_REASON_INNER_LINE:
        return g_strdup_printf(
            _("No tour starts on %s. With a side of 4, the two outer lines lead only to the two "
              "inner ones. From an inner start the knight must alternate between them, and so "
              "reaches outer squares of one colour only."),
            start.str);
    case KT_REASON_START_SEARCHED:
        return g_strdup_printf(_("No tour starts on %s: a complete search of the %s board shows "
                                 "that every path from there gets stuck."),
                               start.str, board.str);
    case KT_REASON_CLOSED_ODD:
        return g_strdup(_("No closed tour exists. A knight changes colour with every move, so a "
                          "round trip needs an even number of squares."));
    case KT_REASON_CLOSED_FOUR:
        return g_strdup(
            _("No closed tour exists. With a side of 4, a round trip must alternate between the "
              "outer and the inner lines, and so reaches outer squares of one colour only."));
    case KT_REASON_CLOSED_SEARCHED:
        return g_strdup_printf(_("The %s board has no closed tour, as a complete search shows. "
                                 "With a side of 3, the other side must be even and at least 10."),
                               board.str);
    default:
        return kt_reason_holds_for_every_start(reason)
                   ? kt_describe_shape_reason(reason, problem, notation)
                   : describe_position(reason, problem, notation);
    }
}

char *kt_title_of_no_tour(const KtReason *reason, const KtProblem *problem, KtNotation notation)
{
    if (problem->start == KT_NO_SQUARE || kt_reason_holds_for_every_start(reason))
        return g_strdup(problem->closed ? _("No closed tour") : _("No tour"));
    return g_strdup_printf(_("No tour from %s"),
                           kt_square_text(problem->board, problem->start, notation).str);
}
