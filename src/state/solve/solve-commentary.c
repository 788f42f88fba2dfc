/* What the Solve page says. */
#include "requests/all-tours.h"
#include "state/solve/solve-model.h"

#include <glib/gi18n.h>

#include "core/count/ways.h"
#include "core/words/words.h"

static KtOffer offer_automatic_method(void)
{
    return (KtOffer){kt_text_printf("%s", _("Use the Automatic Method")), "win.method",
                     kt_text_printf("%s", kt_methods[KT_METHOD_AUTO].name)};
}

static KtStatement describe_refusal(const KtSolveModel *self, KtNotation notation)
{
    KtStatement statement = kt_statement_of_refusal(self->refusal, self->refusal.board, notation);

    if (self->refusal.kind == KT_REFUSAL_TOO_LARGE_TO_SEARCH) {
        g_free(statement.title);
        statement.title = g_strdup(_("This board is too large"));
        statement.offer = offer_automatic_method();
    }
    return statement;
}

static KtOffer offer_longest_path(const KtProblem *problem)
{
    if (kt_problem_length(problem) == 0)
        return (KtOffer){0};
    return (KtOffer){kt_text_printf("%s", _("Show the Longest Path")), "win.longest"};
}

static KtStatement describe_no_tour(const KtReason *reason, const KtProblem *problem,
                                    KtNotation notation)
{
    return (KtStatement){
        kt_title_of_no_tour(reason, problem, notation),
        kt_join_sentences(kt_describe_reason(reason, problem, notation),
                          g_strdup(kt_reason_blames_start(reason)
                                       ? _("Tours start on the ticked squares.")
                                       : NULL)),
        .offer = offer_longest_path(problem),
    };
}

static KtStatement describe_empty_board(const KtSolveModel *self, KtNotation notation)
{
    KtMove length = kt_problem_length(&self->work.problem);

    if (self->foreseen.kind)
        return describe_no_tour(&self->foreseen, &self->work.problem, notation);
    return (KtStatement){
        g_strdup(_("Pick a square")),
        g_strdup_printf(ngettext("The knight will visit the %s square exactly once.",
                                 "The knight will visit all %s squares, once each.", length),
                        kt_text_count(length).str),
        .offer = {kt_text_printf("%s", _("Take the Guided Lesson")), "win.lesson",
                  .is_aside = TRUE},
    };
}

/* On a large plain board, the automatic method repeats small blocks. */
static gboolean is_tiled(const KtWork *work)
{
    return work->strategy.method == KT_METHOD_AUTO && !kt_problem_is_constrained(&work->problem) &&
           kt_board_size(work->problem.board) > KT_MAX_EXACT_SQUARES;
}

static KtStatement describe_tour(const KtSolveModel *self, const KtResult *answer,
                                 KtNotation notation)
{
    const KtTour *tour = answer->path;

    KtOffer offer = {0};

    if (is_tiled(&self->work) && kt_board_size(tour->board) <= KT_MAX_DESIGN_SQUARES)
        offer = (KtOffer){kt_text_printf("%s", _("Design One Without Tiles")),
                          "win.design-rectangle", kt_board_name(tour->board)};
    if (kt_playback_at_end(&self->playback))
        return (KtStatement){g_strdup(_("Every square, once")),
                             kt_describe_result(answer, &self->work.problem, notation),
                             KT_TONE_FINISHED, offer};
    return (KtStatement){
        g_strdup_printf(
            kt_tour_returns(tour) ? _("A closed tour, %s to %s") : _("An open tour, %s to %s"),
            kt_square_text(tour->board, kt_tour_square(tour, 1), notation).str,
            kt_square_text(tour->board, kt_tour_square(tour, tour->length), notation).str),
        g_strdup(_("Click any square to start from there.")),
        .offer = offer,
    };
}

static KtStatement describe_answer(const KtSolveModel *self, const KtResult *answer,
                                   KtNotation notation)
{
    const KtProblem *problem = &self->work.problem;

    if (answer->outcome == KT_OUTCOME_TOUR && answer->path)
        return describe_tour(self, answer, notation);
    if (answer->reach != KT_REACH_NONE)
        return (KtStatement){kt_title_of_no_tour(&answer->reason, problem, notation),
                             kt_describe_result(answer, problem, notation)};
    if (answer->outcome == KT_OUTCOME_NO_TOUR)
        return describe_no_tour(&answer->reason, problem, notation);
    if (answer->outcome == KT_OUTCOME_SEARCHING)
        return (KtStatement){kt_describe_result(answer, problem, notation)};

    KtStatement statement = {
        g_strdup(answer->outcome == KT_OUTCOME_STOPPED ? _("Stopped") : _("This method gave up")),
        kt_describe_result(answer, problem, notation),
    };
    if (self->work.strategy.method != KT_METHOD_AUTO && !answer->reason.kind)
        statement.offer = offer_automatic_method();
    return statement;
}

static KtStatement describe_step(const KtSolveModel *self, const KtSearchFrame *frame,
                                 KtNotation notation)
{
    const KtProblem *problem = &self->work.problem;

    if (frame->next.kind == KT_STEP_NONE)
        return describe_answer(self, frame->answer, notation);
    if (frame->step == 1 && self->foreseen.kind) {
        KtStatement statement = describe_no_tour(&self->foreseen, problem, notation);

        statement.offer = (KtOffer){kt_text_printf("%s", _("Watch the Search Fail")), "win.play"};
        return statement;
    }

    return (KtStatement){
        kt_title_of_step(frame, problem->board, notation),
        kt_describe_frame(frame, problem, notation),
        frame->next.n_candidates == 0 ? KT_TONE_FAULT : KT_TONE_PLAIN,
    };
}

static KtStatement describe_browsed(const KtSolveModel *self, KtNotation notation)
{
    double total = self->total.tours;
    KtText number = kt_text_count(self->tour_number);
    const KtProblem *problem = &self->work.problem;
    const char *note = NULL;

    if (!self->answer || !self->answer->path)
        return describe_answer(
            self, self->answer ? self->answer : &(KtResult){KT_OUTCOME_SEARCHING}, notation);
    if (problem->closed && kt_problem_with_loops_once(problem).start == KT_NO_SQUARE)
        note = _("Each loop counts once, whatever its start or direction.");
    else if (problem->start == KT_NO_SQUARE)
        note = _("Click a square to browse only the tours from there.");
    return (KtStatement){
        total > 0 && total < KT_EXACT_WAYS
            ? g_strdup_printf(_("Tour %s of %s"), number.str, kt_text_count((gint64)total).str)
            : g_strdup_printf(_("Tour %s"), number.str),
        kt_join_sentences(kt_describe_tour(self->answer->path, notation), g_strdup(note)),
    };
}

KtStatement kt_solve_model_describe(const KtSolveModel *self, KtNotation notation)
{
    if (self->refusal.kind)
        return describe_refusal(self, notation);
    if (self->work.browsed > 0)
        return describe_browsed(self, notation);
    if (self->work.problem.start == KT_NO_SQUARE && !self->answer)
        return describe_empty_board(self, notation);
    if (self->stepper.frames[0])
        return describe_step(self, self->stepper.frames[0], notation);
    return describe_answer(self, self->answer ? self->answer : &(KtResult){KT_OUTCOME_SEARCHING},
                           notation);
}
