/* What a report says about the log of a search. */
#include "requests/report-private.h"

#include <glib/gi18n.h>

#include "core/base/error.h"

/* Leaves alone a board with blocked squares, on which a square that is never tried is no fault. */
gboolean kt_report_diagnose_log(KtReport *self, GError **error)
{
    const KtCheckOptions *options = self->options;
    KtLogOptions asked = {options->read.board};
    KtLogCheck *check = &self->log;
    g_autoptr(KtSearchLog) log = kt_tour_text_read_log(self->answers.text, asked, self->monitor);

    if (!log || options->read.holes)
        return TRUE;

    g_auto(KtProblem) problem = kt_search_log_problem(log);
    if (!kt_report_find_start(self, NULL, problem.board, &check->start, error) ||
        (options->constrain && !options->constrain(&problem, options->data, error)))
        return FALSE;
    if (kt_problem_is_constrained(&problem))
        return TRUE;
    check->closed = problem.closed;
    if (check->start != KT_NO_SQUARE && kt_search_log_form(log)->start != KT_LOG_START_PRINTED)
        check->log = kt_tour_text_read_log(
            self->answers.text,
            (KtLogOptions){.board = problem.board,
                           .has_start = TRUE,
                           .start = check->start,
                           .board_is_inferred = kt_search_log_form(log)->board_is_inferred},
            self->monitor);
    if (!check->log)
        check->log = g_steal_pointer(&log);
    return kt_log_diagnose(check->log, check->closed, &check->diagnosis, self->monitor) ||
           kt_fail(error, KT_ERROR_CANCELLED, _("Cancelled"));
}

static void print_parting(KtReport *self)
{
    const KtLogCheck *check = &self->log;
    KtStrategy like = self->options->like;

    if (!self->print || like.method == KT_METHOD_AUTO)
        return;
    if (!self->options->like_has_order)
        like.order = check->diagnosis.strategy.order;

    KtLogParting parting = kt_log_find_parting(check->log, check->closed, &like, self->monitor);
    g_autofree char *sentence = kt_describe_log_parting(&parting, check->log);
    kt_report_print_detail(self, sentence);
}

KtCheckResult kt_report_check_log(KtReport *self, const char *name)
{
    const KtLogCheck *check = &self->log;
    KtLogVerdict kind = check->diagnosis.kind;
    KtProblem problem = kt_search_log_problem(check->log);
    g_auto(GStrv) lines = kt_describe_log_diagnosis(&check->diagnosis, check->log);
    g_autofree char *form = kt_describe_log_form(check->log);
    gboolean starts_elsewhere = check->start != KT_NO_SQUARE && check->start != problem.start;

    self->finding = (KtFinding){problem.board,
                                check->diagnosis.start_is_in_doubt ? KT_NO_SQUARE : problem.start,
                                .bug = kt_log_bug_name(kind)};
    if (starts_elsewhere) {
        g_autofree char *verdict =
            g_strdup_printf(_("This search starts on %s, but was to start on %s."),
                            kt_search_log_square_text(check->log, problem.start).str,
                            kt_search_log_square_text(check->log, check->start).str);

        kt_report_print_heading(self, name, verdict);
        kt_report_print_detail(self, lines[0]);
    } else {
        kt_report_print_heading(self, name, lines[0]);
    }
    kt_report_print_detail(self, form);
    kt_report_print_details(self, g_strdupv(lines + 1));
    print_parting(self);
    /* A tour may stand in the part that was not read. */
    if (!starts_elsewhere && kt_search_log_form(check->log)->is_cut_short &&
        (kind == KT_LOG_SLOW || kind == KT_LOG_UNFINISHED))
        return KT_CHECK_UNDECIDED;
    if (starts_elsewhere || kt_log_bug_name(kind))
        return KT_CHECK_FAILED;
    self->unread += kind == KT_LOG_PASSES_TOUR;
    return KT_CHECK_PASSED;
}

void kt_report_explain_by_log(KtReport *self, KtCheckResult result)
{
    const KtLogCheck *check = &self->log;
    KtLogVerdict kind = check->diagnosis.kind;
    const char *bug = result == KT_CHECK_FAILED ? kt_log_bug_name(kind) : NULL;

    /* A program that has printed its answer is not slow, whatever part of its search it shows. */
    if (kind == KT_LOG_FINDS_TOUR || (bug && kind != KT_LOG_SLOW && kind != KT_LOG_UNFINISHED)) {
        kt_report_print_details(self, kt_describe_log_diagnosis(&check->diagnosis, check->log));
        self->finding.bug = bug ? bug : self->finding.bug;
    }
    print_parting(self);
}
