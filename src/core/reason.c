#include "core/reason.h"

#include <glib/gi18n.h>

#include "core/notation.h"

static char *describe_wrong_colour(const KtProblem *problem)
{
    gint64 fewer = kt_board_size(problem->board) / 2;

    /* Corners are dark on these boards, so the dark squares are always the more. */
    return g_strdup_printf(
        _("No tour starts on %s. A knight changes colour with every move, and there are %s dark "
          "squares but only %s light ones, so a tour must start on a dark square."),
        kt_square_name(problem->board, problem->start).str, kt_text_count(fewer + 1).str,
        kt_text_count(fewer).str);
}

char *kt_reason_describe(const KtReason *reason, const KtProblem *problem)
{
    KtText board = kt_board_name(problem->board);
    KtText start = kt_square_name(problem->board, problem->start);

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
        return describe_wrong_colour(problem);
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
    case KT_REASON_EXHAUSTED:
        return g_strdup_printf(
            _("No such tour starts on %s: a complete search has ruled out every path."), start.str);
    case KT_REASON_NONE:
        break;
    }
    g_return_val_if_reached(NULL);
}

gboolean kt_reason_blames_start(const KtReason *reason)
{
    return reason->kind == KT_REASON_WRONG_COLOUR || reason->kind == KT_REASON_INNER_LINE ||
           reason->kind == KT_REASON_START_SEARCHED;
}
