#include "core/words/race-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/words/words.h"

/* Their numbers mean one thing on one board and another on the next. Transfer full. */
static char *describe_circles(const KtRaceStanding *race)
{
    char *words = g_strdup(_("Dashed circles are the moves to try."));
    guint described = 0;

    for (int i = 0; i < race->n_lanes; i++) {
        KtMethod method = race->strategies[i].method;

        if (method == KT_METHOD_RANDOM || described & 1U << method)
            continue;
        described |= 1U << method;
        words = kt_join_sentences(
            words,
            g_strdup_printf(kt_method_breaks_ties(method)
                                /* Translators: %s is a method, and "each" one of the moves. */
                                ? _("%s shows how many exits each has.")
                                /* Translators: %s is a method, and "them" the moves. */
                                : _("%s numbers them in its order of trying."),
                            _(kt_methods[method].title)));
    }
    return words;
}

static KtRaceWords describe_undecided_race(const KtRaceStanding *race, KtNotation notation)
{
    const KtProblem *problem = race->problem;

    if (race->is_over)
        return (KtRaceWords){
            g_strdup(_("No winner")),
            g_strdup(kt_problem_is_constrained(problem)
                         ? _("None of these methods found a tour.")
                         : _("None of these methods found a tour, though one exists."))};
    return (KtRaceWords){
        g_strdup_printf(_("Racing from %s"),
                        kt_square_text(problem->board, problem->start, notation).str),
        describe_circles(race),
    };
}

/* Three figures, or two below ten. A lower bound is rounded down, so that it stays true. Empty
 * where that leaves no difference. */
static KtText ratio_text(gint64 more, gint64 fewer, gboolean is_lower_bound)
{
    double (*whole)(double) = is_lower_bound ? floor : round;
    double ratio = (double)more / (double)fewer;
    double tenths = whole(ratio * 10);
    double unit = pow(10, MAX(floor(log10(ratio)) - 2, 0));

    if (tenths <= 10)
        return (KtText){""};
    if (tenths < 100)
        return kt_text_printf("%g", tenths / 10);
    return kt_text_count((gint64)(whole(ratio / unit) * unit));
}

/* Against the costliest method. One that got stuck has no cost of a tour to compare. */
static char *describe_ratio(const KtRaceStanding *race, const KtResult *best)
{
    const KtResult *worst = best;
    KtMethod loser = KT_METHOD_AUTO;

    for (int i = 0; i < race->n_lanes && race->frames[i]; i++) {
        const KtResult *answer = race->frames[i]->answer;

        if (answer->outcome == KT_OUTCOME_SEARCHING)
            return NULL;
        if ((answer->outcome == KT_OUTCOME_TOUR || answer->outcome == KT_OUTCOME_LIMIT) &&
            answer->counters.placed > worst->counters.placed) {
            worst = answer;
            loser = race->strategies[i].method;
        }
    }

    gboolean is_lower_bound = worst->outcome == KT_OUTCOME_LIMIT;
    KtText ratio = ratio_text(worst->counters.placed, best->counters.placed, is_lower_bound);
    if (!*ratio.str)
        return NULL;
    /* Translators: a ratio of placements, then a method's name. */
    return g_strdup_printf(is_lower_bound
                               ? _("That is at least %s times fewer than %s, which met its limit.")
                               : _("That is %s times fewer than %s."),
                           ratio.str, _(kt_methods[loser].title));
}

KtRaceWords kt_describe_race(const KtRaceStanding *race, KtNotation notation)
{
    const KtProblem *problem = race->problem;
    const KtResult *best = NULL;
    KtMethod winner = KT_METHOD_AUTO;
    gboolean tied = FALSE;

    for (int i = 0; i < race->n_lanes && race->frames[i]; i++) {
        const KtResult *answer = race->frames[i]->answer;

        if (answer->reason.kind != KT_REASON_NONE)
            return (KtRaceWords){kt_title_of_no_tour(&answer->reason, problem, notation),
                                 kt_describe_reason(&answer->reason, problem, notation)};
        if (answer->outcome != KT_OUTCOME_TOUR ||
            (best && answer->counters.placed > best->counters.placed))
            continue;
        tied = best && answer->counters.placed == best->counters.placed;
        best = answer;
        winner = race->strategies[i].method;
    }
    if (!best)
        return describe_undecided_race(race, notation);
    return (KtRaceWords){
        /* Translators: %s is a method's name. */
        tied ? g_strdup(_("A tie for first place"))
             : g_strdup_printf(_("%s finishes first"), _(kt_methods[winner].title)),
        kt_join_sentences(
            g_strdup_printf(ngettext("A tour after %s placement.", "A tour after %s placements.",
                                     best->counters.placed),
                            kt_text_count(best->counters.placed).str),
            describe_ratio(race, best)),
    };
}
