#include "core/model/answer.h"

#include <glib/gi18n.h>

#include "core/model/notation.h"

KtAnswer *kt_answer_new(KtOutcome outcome)
{
    KtAnswer *answer = g_new0(KtAnswer, 1);

    answer->outcome = outcome;
    return answer;
}

KtAnswer *kt_answer_from_search(const KtSearch *search)
{
    static const KtOutcome outcomes[] = {
        [KT_SEARCH_RUNNING] = KT_OUTCOME_SEARCHING,
        [KT_SEARCH_FOUND] = KT_OUTCOME_TOUR,
        [KT_SEARCH_STUCK] = KT_OUTCOME_STUCK,
        [KT_SEARCH_EXHAUSTED] = KT_OUTCOME_NO_TOUR,
    };
    KtAnswer *answer = kt_answer_new(outcomes[kt_search_state(search)]);

    answer->counters = kt_search_counters(search);
    if (answer->outcome == KT_OUTCOME_NO_TOUR)
        answer->reason.kind = KT_REASON_EXHAUSTED;
    else
        answer->path = kt_search_path(search);
    return answer;
}

void kt_answer_free(KtAnswer *answer)
{
    kt_tour_unref(answer->path);
    g_free(answer);
}

char *kt_join_sentences(char *first, char *second)
{
    if (!first || !second)
        return first ? first : second;

    /* Translators: two whole sentences in a row. */
    char *both = g_strdup_printf(C_("sentences", "%s %s"), first, second);
    g_free(first);
    g_free(second);
    return both;
}

char *kt_describe_tour(const KtTour *tour)
{
    KtText start = kt_square_name(tour->board, kt_tour_square(tour, 1));
    KtText end = kt_square_name(tour->board, kt_tour_square(tour, tour->length));

    if (kt_tour_returns(tour))
        return g_strdup_printf(_("Closed tour from %s to %s, one move from its start."), start.str,
                               end.str);
    return g_strdup_printf(_("Open tour from %s to %s."), start.str, end.str);
}

static char *describe_effort(KtCounters counters)
{
    if (counters.placed == 0)
        return NULL;
    if (counters.undone == 0)
        return g_strdup(_("Found without backtracking."));
    return g_strdup_printf(ngettext("Found after taking back %s move.",
                                    "Found after taking back %s moves.", counters.undone),
                           kt_text_count(counters.undone).str);
}

static char *describe_stuck(const KtTour *path, const KtProblem *problem)
{
    KtText last = kt_square_name(path->board, kt_tour_square(path, path->length));

    if (path->length == kt_problem_length(problem))
        return g_strdup_printf(
            _("This method visited every square, but the tour may not end on %s."), last.str);
    return g_strdup_printf(ngettext("This method got stuck on %s after %s square.",
                                    "This method got stuck on %s after %s squares.", path->length),
                           last.str, kt_text_count(path->length).str);
}

/* What is known about the problem when the method has not settled it. */
static char *describe_prospects(const KtAnswer *answer, const KtProblem *problem)
{
    if (answer->reason.kind != KT_REASON_NONE)
        return kt_reason_describe(&answer->reason, problem);
    if (kt_problem_is_puzzle(problem))
        return g_strdup(_("A tour may still exist."));
    return g_strdup(_("A tour does exist: try another method."));
}

char *kt_answer_describe(const KtAnswer *answer, const KtProblem *problem)
{
    gint64 placed = answer->counters.placed;
    char *gave_up = NULL;

    switch (answer->outcome) {
    case KT_OUTCOME_SEARCHING:
        return g_strdup_printf(_("Searching from %s…"),
                               kt_square_name(problem->board, problem->start).str);
    case KT_OUTCOME_TOUR:
        return kt_join_sentences(kt_describe_tour(answer->path), describe_effort(answer->counters));
    case KT_OUTCOME_NO_TOUR:
        return kt_reason_describe(&answer->reason, problem);
    case KT_OUTCOME_STUCK:
        gave_up = describe_stuck(answer->path, problem);
        break;
    case KT_OUTCOME_LIMIT:
        gave_up =
            g_strdup_printf(ngettext("This method gave up at the limit of %s placement.",
                                     "This method gave up at the limit of %s placements.", placed),
                            kt_text_count(placed).str);
        break;
    case KT_OUTCOME_TIMEOUT:
        /* Translators: %s is a duration, such as "10.0 s". */
        gave_up = g_strdup_printf(_("This method gave up after %s."),
                                  kt_text_duration(answer->microseconds).str);
        break;
    case KT_OUTCOME_STOPPED:
        /* Translators: %s is a duration, such as "10.0 s". */
        gave_up =
            g_strdup_printf(_("Stopped after %s."), kt_text_duration(answer->microseconds).str);
        break;
    }
    return kt_join_sentences(gave_up, describe_prospects(answer, problem));
}
