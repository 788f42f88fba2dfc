#include "core/words/log-words.h"

#include <glib/gi18n.h>

#include "core/words/words.h"

static KtText line_of(const KtSearchLog *log, gint64 step)
{
    /* Not grouped, so that it can be typed into an editor. */
    return kt_text_printf("%u", kt_search_log_step(log, step).line);
}

static KtText square_text(const KtSearchLog *log, KtSquare square)
{
    return square == KT_NO_SQUARE ? (KtText){""} : kt_search_log_square_text(log, square);
}

/* As the log's program has it in its table: for names, in files and ranks. */
static KtText leap_text(const KtSearchLog *log, KtLeap leap)
{
    if (kt_search_log_form(log)->notation == KT_NOTATION_NAMES)
        return kt_text_printf("(%+d,%+d)", leap.cols, -leap.rows);
    return kt_text_printf("(%+d,%+d)", leap.rows, leap.cols);
}

static KtText jump_text(const KtSearchLog *log, KtSquare from, KtSquare to)
{
    KtBoard board = kt_search_log_form(log)->board;

    return leap_text(log, (KtLeap){(int)(kt_board_row(board, to) - kt_board_row(board, from)),
                                   (int)(kt_board_col(board, to) - kt_board_col(board, from))});
}

static KtText placements(const KtSearchLog *log, gint64 step)
{
    return kt_text_count(kt_search_log_counters(log, step).placed);
}

static char *describe_legal_log(const KtLogDiagnosis *self, const KtSearchLog *log)
{
    if (kt_search_log_form(log)->is_cut_short)
        return g_strdup_printf(_("The first %s placements are legal, and reach no tour. The rest "
                                 "was not read; check any answer at its end alone."),
                               placements(log, kt_search_log_length(log)).str);
    return g_strdup_printf(
        self->kind == KT_LOG_UNFINISHED
            ? _("The whole log has %s placements and no tour. Every step is legal.")
            : _("The whole log has %s placements and no tour. Every step is legal: as far as the "
                "log goes, this search is slow, not wrong."),
        placements(log, kt_search_log_length(log)).str);
}

static char *describe_verdict(const KtLogDiagnosis *self, const KtSearchLog *log)
{
    const KtLogForm *form = kt_search_log_form(log);
    KtText line = line_of(log, self->step);
    KtText square = square_text(log, self->square);
    KtText from = square_text(log, self->from);
    KtText start = square_text(log, kt_search_log_problem(log).start);

    switch (self->kind) {
    case KT_LOG_FINDS_TOUR:
        return g_strdup_printf(_("This search finds a tour from %s to %s, after %s placements."),
                               start.str, square.str, placements(log, self->step).str);
    case KT_LOG_PASSES_TOUR:
        return g_strdup_printf(_("This search completes a tour on line %s, but goes on. That is "
                                 "right only if it wants a closed tour, or every tour."),
                               line.str);
    case KT_LOG_PROVES_NO_TOUR:
        return g_strdup_printf(_("This search rightly finds no tour from %s."), start.str);
    case KT_LOG_BAD_JUMP:
        return g_strdup_printf(_("Line %s: %s to %s is not a knight’s move, but a step of %s."),
                               line.str, from.str, square.str,
                               jump_text(log, self->from, self->square).str);
    case KT_LOG_ENTERED_TWICE:
        return g_strdup_printf(
            _("Line %s: %s is entered twice. It has been on the path since line %s."), line.str,
            square.str, line_of(log, self->earlier_step).str);
    case KT_LOG_OFF_BOARD:
        return g_strdup_printf(_("Line %u: the knight goes from %s to %s, which is off the board."),
                               form->off_board_line, from.str, form->off_board_square.str);
    case KT_LOG_NEVER_FREED:
        return g_strdup_printf(_("Line %s: a square is never freed. The search leaves %s without "
                                 "trying %s, which it took back on line %s."),
                               line.str, from.str, square.str,
                               line_of(log, self->earlier_step).str);
    case KT_LOG_MOVE_NEVER_TRIED:
        return g_strdup_printf(_("Line %s: the move %s is never tried. The search leaves %s "
                                 "without trying %s, which is free."),
                               line.str, jump_text(log, self->from, self->square).str, from.str,
                               square.str);
    case KT_LOG_SQUARE_NEVER_TRIED:
        return g_strdup_printf(_("Line %s: an edge of the board is never tried. The search leaves "
                                 "%s without trying %s, which is free."),
                               line.str, from.str, square.str);
    case KT_LOG_GIVES_UP_EARLY:
        return g_strdup_printf(_("Line %s: the search leaves %s without trying %s, which is free. "
                                 "It ends with no tour, although there is one."),
                               line.str, from.str, square.str);
    case KT_LOG_HOPELESS_START:
        return g_strdup_printf(
            _("Every step is legal, but no tour starts on %s, so this search cannot succeed."),
            start.str);
    case KT_LOG_SLOW:
    case KT_LOG_UNFINISHED:
        break;
    }
    return describe_legal_log(self, log);
}

static char *describe_cause(const KtLogDiagnosis *self, const KtSearchLog *log)
{
    gint64 length = kt_search_log_length(log);

    if (self->kind == KT_LOG_NEVER_FREED)
        return g_strdup(_("No square that it takes back is ever entered again. Clear a square’s "
                          "mark when the search retreats from it."));
    if (self->kind == KT_LOG_MOVE_NEVER_TRIED)
        return g_strdup(_("Look at the table of moves, and at the loop over it."));
    if (self->kind == KT_LOG_SQUARE_NEVER_TRIED)
        return g_strdup(_("Look at the test for the bounds of the board."));
    if ((self->kind != KT_LOG_SLOW && self->kind != KT_LOG_UNFINISHED) ||
        self->square == KT_NO_SQUARE)
        return NULL;
    return g_strdup_printf(
        _("Line %s: move %s, to %s, cuts off %s. No tour can follow until that move is taken "
          "back, so every placement since is wasted: %s by the end of the log."),
        line_of(log, self->step).str, kt_text_count(kt_search_log_step(log, self->step).depth).str,
        square_text(log, self->from).str, square_text(log, self->square).str,
        kt_text_count(kt_search_log_counters(log, length).placed -
                      kt_search_log_counters(log, self->step).placed)
            .str);
}

static char *describe_board_doubt(const KtLogDiagnosis *self, const KtSearchLog *log)
{
    const KtLogForm *form = kt_search_log_form(log);
    KtBoard board = form->board;

    /* The other verdicts name a fault that is one on any board, and may be why the log is narrow.
     */
    if (!self->board_is_in_doubt ||
        (self->kind != KT_LOG_UNFINISHED && self->kind != KT_LOG_PASSES_TOUR &&
         self->kind != KT_LOG_FINDS_TOUR))
        return NULL;

    gboolean lacks_row = board.rows < board.cols;
    gint64 side = MAX(board.rows, board.cols);
    int missing = form->origin + (int)MIN(board.rows, board.cols);
    KtText name = !lacks_row && form->notation == KT_NOTATION_NAMES
                      ? kt_text_printf("%c", 'a' + (int)board.cols)
                      : kt_text_printf("%d", missing);

    return g_strdup_printf(lacks_row
                               ? _("The log never reaches row %s, which is a bug in the bounds if "
                                   "the board is %s. Give the board’s size to settle it.")
                               : _("The log never reaches column %s, which is a bug in the bounds "
                                   "if the board is %s. Give the board’s size to settle it."),
                           name.str, kt_board_name((KtBoard){side, side}).str);
}

static char *describe_passing(const KtLogDiagnosis *self)
{
    if (self->kind != KT_LOG_UNFINISHED || self->times == 0)
        return NULL;
    return g_strdup_printf(
        _("It leaves some moves untried (%s), which is right only if it prunes them on purpose."),
        kt_text_count(self->times).str);
}

static char *describe_order(const KtLogDiagnosis *self, const KtSearchLog *log)
{
    g_autoptr(GString) order = g_string_new(NULL);

    if (self->strategy.method == KT_METHOD_AUTO ||
        (self->kind != KT_LOG_SLOW && self->kind != KT_LOG_FINDS_TOUR))
        return NULL;
    for (int place = 0; place < KT_N_LEAPS; place++)
        g_string_append_printf(order, "%s%s", place > 0 ? " " : "",
                               leap_text(log, kt_order_leap(self->strategy.order, place)).str);
    return kt_join_sentences(
        self->strategy.method == KT_METHOD_WARNSDORFF
            ? g_strdup(_("It follows Warnsdorff’s rule, with ties in its move order."))
            : NULL,
        g_strdup_printf(
            self->order_is_complete
                ? _("Its move order is %s.")
                : _("The log shows only a part of its move order; one that fits is %s."),
            order->str));
}

static char *describe_costs(const KtLogDiagnosis *self)
{
    KtLogCost own = self->own_cost;
    KtLogCost rule = self->warnsdorff_cost;

    return kt_join_sentences(
        own.placed == 0
            ? NULL
            : g_strdup_printf(own.is_more ? _("This order needs more than %s placements.")
                                          : _("This order needs %s placements."),
                              kt_text_count(own.placed).str),
        rule.placed == 0
            ? NULL
            : g_strdup_printf(rule.is_more ? _("Warnsdorff’s rule needs more than %s placements.")
                                           : _("Warnsdorff’s rule needs %s placements."),
                              kt_text_count(rule.placed).str));
}

/* Our own coordinates count from 0, so a reason that names a square would mislead beside others. */
static char *describe_reason(const KtLogDiagnosis *self, const KtSearchLog *log)
{
    const KtLogForm *form = kt_search_log_form(log);
    KtProblem problem = kt_search_log_problem(log);

    if (self->kind == KT_LOG_UNFINISHED && self->doubted_start_has_no_tour)
        return g_strdup_printf(_("If %s is its start, it cannot succeed: no tour starts there."),
                               square_text(log, problem.start).str);
    if (self->reason.kind == KT_REASON_NONE)
        return NULL;
    if (form->notation == KT_NOTATION_NAMES || form->origin == 0)
        return kt_describe_reason(&self->reason, &problem, form->notation);
    if (self->kind == KT_LOG_PROVES_NO_TOUR || self->kind == KT_LOG_HOPELESS_START)
        return NULL;
    return g_strdup_printf(_("Besides, no tour starts on %s."),
                           square_text(log, problem.start).str);
}

GStrv kt_describe_log_diagnosis(const KtLogDiagnosis *self, const KtSearchLog *log)
{
    char *sentences[] = {
        describe_verdict(self, log), describe_cause(self, log),  describe_board_doubt(self, log),
        describe_passing(self),      describe_reason(self, log), describe_order(self, log),
        describe_costs(self)};
    GStrv lines = g_new0(char *, G_N_ELEMENTS(sentences) + 1);

    for (gsize i = 0, count = 0; i < G_N_ELEMENTS(sentences); i++)
        if (sentences[i])
            lines[count++] = sentences[i];
    return lines;
}

char *kt_describe_log_form(const KtSearchLog *log)
{
    const KtLogForm *form = kt_search_log_form(log);
    char *text = g_strdup_printf(_("Read lines %u to %u as the log of a search on %s."),
                                 form->first_line, form->last_line, kt_board_name(form->board).str);

    if (form->lacks_beginning)
        text = kt_join_sentences(
            text,
            g_strdup(
                _("Its first depth shows that its first moves are missing. Give the whole log.")));
    else if (form->start == KT_LOG_START_MAYBE_PRINTED ||
             form->start == KT_LOG_START_MAYBE_UNPRINTED)
        text = kt_join_sentences(
            text,
            g_strdup_printf(_("The log does not show which square is its start, so it is read from "
                              "%s. Give the start to settle it (--start on the command line)."),
                            square_text(log, kt_search_log_problem(log).start).str));
    else if (form->start == KT_LOG_START_UNPRINTED)
        text = kt_join_sentences(
            text, g_strdup_printf(_("Its start is not printed, and is taken to be %s."),
                                  square_text(log, kt_search_log_problem(log).start).str));
    if (form->is_cut_short)
        text = kt_join_sentences(text,
                                 g_strdup(_("The log goes on, and is judged by this beginning.")));
    return text;
}

char *kt_describe_log_step(const KtSearchLog *log, gint64 number)
{
    KtLogStep step = kt_search_log_step(log, number);

    return g_strdup_printf(step.kind == KT_LOG_PLACE ? _("Line %s: move %s goes to %s.")
                                                     : _("Line %s: move %s, to %s, is taken back."),
                           line_of(log, number).str,
                           kt_text_count(step.depth + (step.kind == KT_LOG_TAKE_BACK)).str,
                           square_text(log, step.square).str);
}

char *kt_describe_log_parting(const KtLogParting *parting, const KtSearchLog *log)
{
    const char *method = _(kt_methods[parting->method].title);

    if (parting->shared == 0)
        return g_strdup_printf(_("Not compared: %s cannot search this board from this start."),
                               method);
    if (!parting->differs)
        return g_strdup_printf(_("Your program agrees with %s on every step up to line %s."),
                               method, line_of(log, parting->shared).str);

    KtText line = line_of(log, parting->shared + 1);
    KtText own = square_text(log, parting->own);
    KtText searched = square_text(log, parting->searched);
    if (parting->has_ended)
        return g_strdup_printf(_("Your program first differs on line %s, where %s has ended."),
                               line.str, method);
    if (parting->own == KT_NO_SQUARE)
        return g_strdup_printf(
            _("Your program first differs on line %s: it retreats, and %s goes to %s."), line.str,
            method, searched.str);
    if (parting->searched == KT_NO_SQUARE)
        return g_strdup_printf(
            _("Your program first differs on line %s: it goes to %s, and %s retreats."), line.str,
            own.str, method);
    return g_strdup_printf(_("Your program first differs on line %s: it goes to %s, and %s to %s."),
                           line.str, own.str, method, searched.str);
}
