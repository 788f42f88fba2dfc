/* What the Compare page says. */
#include "state/compare/compare-model.h"

#include <glib/gi18n.h>

#include "core/words/race-words.h"
#include "core/words/words.h"

static KtStatement describe_refusal(const KtCompareModel *self, KtNotation notation)
{
    KtBoard usable = self->comparison.problem.board;
    KtRefusal refusal = self->refusal;

    if (refusal.kind == KT_REFUSAL_TOO_LARGE_FOR_COUNT_MAP ||
        refusal.kind == KT_REFUSAL_TOO_LARGE_TO_SEARCH ||
        refusal.kind == KT_REFUSAL_TOO_LARGE_TO_SURVEY)
        usable = (KtBoard){8, 8};
    refusal.board = self->comparison.problem.board;
    return kt_statement_of_refusal(refusal, usable, notation);
}

static KtStatement describe_race(const KtCompareModel *self, KtNotation notation)
{
    KtRaceStanding standing = {.problem = &self->comparison.problem,
                               .strategies = self->comparison.strategies,
                               .frames = self->race.frames,
                               .n_lanes = self->race.n_lanes,
                               .is_over = kt_playback_at_end(&self->playback)};
    KtRaceWords words = kt_describe_race(&standing, notation);

    return (KtStatement){words.title, words.detail};
}

static KtStatement describe_stop(char *findings)
{
    return (KtStatement){g_strdup(_("Stopped")), findings,
                         .offer = {kt_text_printf("%s", _("Run Again")), "win.run-again"}};
}

static KtStatement describe_survey(const KtCompareModel *self, KtNotation notation)
{
    char *findings = kt_describe_map(self->map, notation);

    if (self->stopped)
        return describe_stop(findings);
    if (self->map->walks)
        return (KtStatement){g_strdup(_("How far random walks get")), findings};
    if (!self->job)
        findings = kt_join_sentences(findings, g_strdup(_("Pick a square to watch its search.")));
    /* Translators: %s is a method's name. */
    return (KtStatement){
        g_strdup_printf(_("%s from every start"),
                        _(kt_methods[self->comparison.strategies[0].method].title)),
        findings};
}

char *kt_title_of_count(const KtProblem *problem, KtNotation notation)
{
    if (problem->end == KT_NO_SQUARE)
        return g_strdup(problem->closed ? _("Closed tours from every start")
                                        : _("Tours from every start"));
    return g_strdup_printf(problem->closed ? _("Closed tours from every start to %s")
                                           : _("Tours from every start to %s"),
                           kt_square_text(problem->board, problem->end, notation).str);
}

/* The totals stand beside this, in the sidebar. */
static KtStatement describe_count(const KtCompareModel *self, KtNotation notation)
{
    const KtProblem *problem = &self->comparison.problem;
    char *detail = kt_map_summarise(self->map).n_estimates > 0
                       ? g_strdup(_("Figures marked ≈ are estimates."))
                       : NULL;

    detail = kt_join_sentences(
        detail,
        g_strdup(kt_board_size(problem->board) <= KT_MOST_SQUARES_COUNTED_AT_ONCE
                     ? _("Pick a square to see one of its tours.")
                     : _("Pick a square for its figure, and again to see one of its tours.")));
    if (self->counting.stopped && !self->counting.job)
        return describe_stop(detail);
    return (KtStatement){kt_title_of_count(problem, notation), detail};
}

KtStatement kt_compare_model_describe(const KtCompareModel *self, KtNotation notation)
{
    if (self->refusal.kind)
        return describe_refusal(self, notation);
    if (self->race.n_lanes > 0)
        return describe_race(self, notation);
    if (self->map)
        return self->map->counts ? describe_count(self, notation) : describe_survey(self, notation);
    return (KtStatement){g_strdup(_("Pick a square")),
                         g_strdup(_("The methods will race from there."))};
}
