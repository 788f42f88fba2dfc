/* What the Play page says and marks. */
#include "state/play-model.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/model/notation.h"
#include "core/words/estimate-words.h"
#include "core/words/words.h"

static gboolean is_free(const KtPlayModel *self, KtSquare square)
{
    return kt_problem_has(&self->position, square) &&
           !(self->path && kt_tour_move_at(self->path, square));
}

/* Fills @moves with the free squares a knight's move from @square, and returns how many. */
static int list_moves(const KtPlayModel *self, KtSquare square, KtSquare moves[KT_N_LEAPS])
{
    int neighbours = kt_board_neighbours(self->position.board, square, moves);
    int count = 0;

    for (int i = 0; i < neighbours; i++)
        if (is_free(self, moves[i]))
            moves[count++] = moves[i];
    return count;
}

static KtSquare hinted_square(const KtPlayModel *self)
{
    return self->hint_shown
               ? kt_tour_square(self->advice->tour, kt_problem_moves_made(&self->position) + 1)
               : KT_NO_SQUARE;
}

GArray *kt_play_model_mark(const KtPlayModel *self)
{
    const KtAdvice *advice = kt_play_model_advice(self);
    GArray *marks = kt_marks_new();
    KtSquare hint = hinted_square(self);
    KtSquare moves[KT_N_LEAPS] = {hint};
    KtSquare onward[KT_N_LEAPS];
    gboolean shows_ways = self->aids.ways && self->ways;
    int n_moves = self->path ? list_moves(self, kt_problem_head(&self->position), moves)
                             : hint != KT_NO_SQUARE;

    if (advice && advice->verdict == KT_VERDICT_IMPOSSIBLE)
        kt_reason_mark(&advice->reason, marks);
    for (int i = 0; i < n_moves; i++)
        kt_marks_add(
            marks,
            (KtMark){moves[i] == hint ? KT_MARK_CHOSEN : KT_MARK_CANDIDATE, moves[i],
                     self->aids.exits ? list_moves(self, moves[i], onward) : KT_NO_EXIT_COUNT,
                     .has_ways = shows_ways,
                     .ways = shows_ways ? kt_ways_after(self->ways, moves[i]) : 0});
    if (self->refusal.kind)
        kt_marks_add(marks, (KtMark){KT_MARK_FAULT, self->refusal.square});
    return marks;
}

static char *describe_win(const KtPlayModel *self, KtNotation notation)
{
    gint64 seconds = self->score->microseconds / G_USEC_PER_SEC;
    KtText time = kt_text_printf("%" G_GINT64_FORMAT ":%02d", seconds / 60, (int)(seconds % 60));

    return kt_join_sentences(
        kt_describe_tour(self->path, notation),
        /* Translators: the first is minutes and seconds, as in 4:07. */
        g_strdup_printf(ngettext("Finished in %s with %s hint.", "Finished in %s with %s hints.",
                                 self->score->hints),
                        time.str, kt_text_count(self->score->hints).str));
}

static KtStatement describe_loss(const KtPlayModel *self, const KtAdvice *advice,
                                 KtNotation notation)
{
    const KtProblem *position = &self->position;
    KtStatement statement = {
        position->n_via > 0 ? g_strdup(_("No tour is left"))
                            : kt_title_of_no_tour(&advice->reason, position, notation),
        advice->reason.kind ? kt_describe_reason(&advice->reason, position, notation)
                            : g_strdup(_("No start has such a tour on this board.")),
    };
    const char *way_out = NULL;

    if (kt_play_model_wants_other_start(self))
        way_out = _("Tours start on the ticked squares.");
    else if (position->n_via > 0 && (self->help == KT_HELP_HINT || self->help == KT_HELP_FINISH))
        way_out = _("No move can help: go back to the last good position first.");
    statement.detail = kt_join_sentences(statement.detail, g_strdup(way_out));
    if (position->n_via > 0) {
        statement.tone = KT_TONE_FAULT;
        statement.offer =
            (KtOffer){kt_text_printf("%s", _("Back to the Last Good Position")), "win.last-good"};
    }
    return statement;
}

static char *describe_ways(const KtWays *ways)
{
    if (ways->total >= KT_EXACT_WAYS)
        return g_strdup_printf(_("There are about %s ways to finish."),
                               kt_text_magnitude(log10(ways->total)).str);
    return g_strdup_printf(
        ngettext("There is %s way to finish.", "There are %s ways to finish.", (gulong)ways->total),
        kt_text_count((gint64)ways->total).str);
}

static char *describe_next_move(const KtPlayModel *self, const KtAdvice *advice,
                                KtNotation notation)
{
    const KtProblem *position = &self->position;
    KtSquare moves[KT_N_LEAPS];

    if (advice && advice->verdict == KT_VERDICT_UNDECIDED)
        return g_strdup(_("The coach could not decide this position in time."));
    if (self->hint_shown)
        return g_strdup_printf(_("%s keeps a tour possible."),
                               kt_square_text(position->board, hinted_square(self), notation).str);
    if (advice && self->help == KT_HELP_GO_BACK)
        return g_strdup(_("There is no need to go back: a tour is still possible from here."));
    if (!self->path)
        return g_strdup(_("Then move the knight to each square exactly once."));
    if (self->path->length == kt_problem_length(position))
        return g_strdup_printf(
            _("Every square is visited, but the tour may not end on %s."),
            kt_square_text(position->board, kt_problem_head(position), notation).str);
    if (list_moves(self, kt_problem_head(position), moves) == 0)
        return kt_describe_reason(&(KtReason){KT_REASON_NO_MOVE}, position, notation);
    if (advice && self->ways)
        return describe_ways(self->ways);
    return g_strdup(_("Click an outlined square to move the knight there."));
}

static KtStatement describe_position(const KtPlayModel *self, KtNotation notation)
{
    const KtAdvice *advice = kt_play_model_advice(self);

    if (kt_play_model_is_won(self))
        return (KtStatement){g_strdup(_("Every square, once")), describe_win(self, notation),
                             KT_TONE_FINISHED};
    if (advice && advice->verdict == KT_VERDICT_IMPOSSIBLE)
        return describe_loss(self, advice, notation);

    gboolean is_possible = self->path && advice && advice->verdict == KT_VERDICT_POSSIBLE;
    const char *title = self->path ? _("Your move") : _("Pick a start");
    return (KtStatement){g_strdup(is_possible ? _("Still possible") : title),
                         describe_next_move(self, advice, notation),
                         is_possible ? KT_TONE_GOOD : KT_TONE_PLAIN};
}

KtStatement kt_play_model_describe(const KtPlayModel *self, KtNotation notation)
{
    if (self->too_large.kind)
        return kt_statement_of_refusal(self->too_large, (KtBoard){8, 8}, notation);

    KtStatement statement = describe_position(self, notation);
    if (self->refusal.kind) {
        g_free(statement.detail);
        statement.detail = kt_describe_refusal(self->refusal, notation);
    }
    return statement;
}
