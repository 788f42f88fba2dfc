/* What the Play page says and marks. */
#include "state/play/play-model.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/model/notation.h"
#include "core/model/systems.h"
#include "core/words/challenge-words.h"
#include "core/words/estimate-words.h"
#include "core/words/tip-words.h"
#include "core/words/words.h"

static int list_moves(const KtPlayModel *self, KtSquare moves[KT_N_LEAPS])
{
    return self->path ? kt_free_neighbours(&self->position, kt_problem_head(&self->position), moves)
                      : 0;
}

/* A working move that keeps to the squares and diamonds on show, or KT_NO_SQUARE. */
static KtSquare move_by_systems(const KtPlayModel *self)
{
    KtSquare moves[KT_N_LEAPS];

    if (!self->outlook || !self->aids.systems || !kt_systems_apply(&self->position))
        return KT_NO_SQUARE;

    int n_moves = kt_systems_moves(&self->position, moves);
    for (int i = 0; i < n_moves; i++)
        for (int j = 0; j < self->outlook->n_working; j++)
            if (moves[i] == self->outlook->working[j])
                return moves[i];
    return KT_NO_SQUARE;
}

static KtSquare hinted_square(const KtPlayModel *self)
{
    KtSquare by_systems = move_by_systems(self);

    if (!self->hint_shown)
        return KT_NO_SQUARE;
    if (!self->outlook)
        return kt_tour_square(self->advice->tour, 1);
    return by_systems == KT_NO_SQUARE ? self->outlook->hint.square : by_systems;
}

static KtMark mark_move(const KtPlayModel *self, KtMarkKind kind, KtSquare move)
{
    KtSquare onward[KT_N_LEAPS];
    gboolean shows_ways = self->aids.ways && self->ways;

    return (KtMark){
        kind, move,
        self->aids.exits ? kt_free_neighbours(&self->position, move, onward) : KT_NO_EXIT_COUNT,
        .has_ways = shows_ways, .ways = shows_ways ? kt_ways_after(self->ways, move) : 0};
}

GArray *kt_play_model_mark(const KtPlayModel *self)
{
    const KtAdvice *advice = kt_play_model_advice(self);
    GArray *marks = kt_marks_new();
    KtSquare hint = hinted_square(self);
    KtSquare last = advice && self->outlook ? kt_forced_end(&self->position) : KT_NO_SQUARE;
    KtSquare moves[KT_N_LEAPS];
    int n_moves = self->aids.moves ? list_moves(self, moves) : 0;

    if (hint != KT_NO_SQUARE)
        kt_marks_add(marks, mark_move(self, KT_MARK_CHOSEN, hint));
    if (self->aids.blindfold)
        return marks;
    if (advice && advice->verdict == KT_VERDICT_IMPOSSIBLE)
        kt_reason_mark(&advice->reason, marks);
    if (last != KT_NO_SQUARE)
        kt_marks_add(marks, (KtMark){KT_MARK_MUST_BE_LAST, last});
    for (int i = 0; i < n_moves; i++)
        if (moves[i] != hint)
            kt_marks_add(marks, mark_move(self, KT_MARK_CANDIDATE, moves[i]));
    if (self->refusal.kind)
        kt_marks_add(marks, (KtMark){KT_MARK_FAULT, self->refusal.square});
    return marks;
}

KtText kt_play_model_prompt(const KtPlayModel *self, KtNotation notation)
{
    KtSquare moves[KT_N_LEAPS];
    KtText names[KT_N_LEAPS];
    int n_moves = self->aids.moves ? list_moves(self, moves) : 0;

    for (int i = 0; i < n_moves; i++)
        names[i] = kt_square_text(self->position.board, moves[i], notation);
    switch (n_moves) {
    case 0:
        return kt_text_printf("%s", self->path ? _("Type a move") : _("Type a start"));
    case 1:
        return kt_text_printf(_("Type a move: %s"), names[0].str);
    case 2:
        return kt_text_printf(_("Type a move: %s or %s"), names[0].str, names[1].str);
    case 3:
        return kt_text_printf(_("Type a move: %s, %s or %s"), names[0].str, names[1].str,
                              names[2].str);
    default:
        return kt_text_printf(_("Type a move, such as %s"), names[0].str);
    }
}

/* Any game on the whole chessboard counts for its start. */
static char *describe_best_times(const KtPlayModel *self)
{
    KtChallenge challenge = self->score->challenge;

    if (!challenge.kind && kt_systems_apply(&self->position))
        challenge = (KtChallenge){KT_CHALLENGE_START, (int)self->position.start};
    return challenge.kind
               ? kt_describe_best_times(kt_workspace_best_times(self->workspace, challenge))
               : NULL;
}

static char *describe_win(const KtPlayModel *self, KtNotation notation)
{
    /* Translators: the first is minutes and seconds, as in 4:07. */
    char *cost = g_strdup_printf(ngettext("Finished in %s with %s hint.",
                                          "Finished in %s with %s hints.", self->score->hints),
                                 kt_text_clock(self->score->microseconds).str,
                                 kt_text_count(self->score->hints).str);

    if (self->score->was_coached && self->score->hints == 0)
        cost = kt_join_sentences(cost, g_strdup(_("The coach counts as help.")));
    return kt_join_sentences(kt_join_sentences(kt_describe_tour(self->path, notation), cost),
                             describe_best_times(self));
}

static KtOffer offer_challenge(const KtPlayModel *self)
{
    if (self->score->challenge.kind)
        return (KtOffer){kt_text_printf("%s", _("Next Challenge")), "win.next-challenge"};
    return (KtOffer){kt_text_printf("%s", _("Try a Challenge")), "win.play-view", {"challenges"}};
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

static char *describe_hint(const KtPlayModel *self, KtNotation notation)
{
    const KtOutlook *outlook = self->outlook;
    KtText square = kt_square_text(self->position.board, hinted_square(self), notation);

    if (move_by_systems(self) != KT_NO_SQUARE)
        return g_strdup_printf(_("%s follows the squares and diamonds, and keeps a tour possible."),
                               square.str);
    if (outlook && outlook->hint.kind)
        return kt_join_sentences(kt_describe_tip(outlook->hint, self->position.board, notation),
                                 g_strdup(_("That move keeps a tour possible.")));
    return kt_join_sentences(g_strdup_printf(_("%s keeps a tour possible."), square.str),
                             outlook ? kt_describe_outlook(outlook) : NULL);
}

/* How many of the game's first squares keep to the squares and diamonds. */
static KtMove count_moves_by_systems(const KtPlayModel *self)
{
    KtProblem position = self->position;

    kt_problem_cut(&position, 1);
    for (int made = 0; made < self->position.n_via; made++) {
        KtSquare moves[KT_N_LEAPS];
        int untried = kt_systems_moves(&position, moves);

        while (untried > 0 && moves[untried - 1] != self->position.via[made])
            untried--;
        if (untried == 0)
            break;
        kt_problem_move(&position, self->position.via[made]);
    }
    return kt_problem_moves_made(&position);
}

/* The method's next step, or NULL for a player who has long left it. */
static const char *describe_step_of_systems(const KtPlayModel *self)
{
    KtSquare head = kt_problem_head(&self->position);
    KtSquare next = move_by_systems(self);
    KtMove astray = self->path->length - count_moves_by_systems(self);

    if (astray == 1 &&
        kt_systems_share_shape(kt_tour_square(self->path, self->path->length - 1), head))
        return _(
            "You went round the shape the wrong way. Take that move back and go the other way.");
    if (astray == 1)
        return _("That move left the squares and diamonds. Take it back to keep to the method.");
    if (astray > 1 || next == KT_NO_SQUARE)
        return NULL;
    if (kt_systems_share_shape(head, next))
        return _("Go round this shape, so that you can jump on from its last corner.");
    if (kt_system_of(head) == kt_system_of(next))
        return _("This shape is done. Jump to the same sign in another quarter.");
    return kt_system_is_diamond(kt_system_of(head))
               ? _("These diamonds are done. Jump to a square sign.")
               : _("These squares are done. Jump to a diamond.");
}

/* Two sentences at most, so the total of ways gives way to a tip. */
static char *describe_choice(const KtPlayModel *self, KtNotation notation)
{
    if (self->aids.systems && kt_systems_apply(&self->position) && describe_step_of_systems(self))
        return g_strdup(describe_step_of_systems(self));

    char *tip =
        kt_describe_tip(kt_tip_for_position(&self->position), self->position.board, notation);
    char *working = kt_describe_outlook(self->outlook);

    if (tip)
        return kt_join_sentences(tip, working);
    return kt_join_sentences(working, self->ways ? describe_ways(self->ways) : NULL);
}

static char *describe_next_move(const KtPlayModel *self, const KtAdvice *advice,
                                KtNotation notation)
{
    const KtProblem *position = &self->position;
    KtSquare moves[KT_N_LEAPS];

    if (advice && advice->verdict == KT_VERDICT_UNDECIDED)
        return g_strdup(_("The coach could not decide this position in time."));
    if (self->hint_shown)
        return describe_hint(self, notation);
    if (advice && self->help == KT_HELP_GO_BACK)
        return g_strdup(_("There is no need to go back: a tour is still possible from here."));
    if (!self->path)
        return g_strdup(_("Then move the knight to each square exactly once."));
    if (self->path->length == kt_problem_length(position))
        return g_strdup_printf(
            _("Every square is visited, but the tour may not end on %s."),
            kt_square_text(position->board, kt_problem_head(position), notation).str);
    if (list_moves(self, moves) == 0)
        return kt_describe_reason(&(KtReason){KT_REASON_NO_MOVE}, position, notation);
    if (advice && self->outlook)
        return describe_choice(self, notation);
    return g_strdup(self->aids.moves
                        ? _("Click an outlined square to move the knight there.")
                        : _("Click a square or type its name to move the knight there."));
}

static KtStatement describe_position(const KtPlayModel *self, KtNotation notation)
{
    const KtAdvice *advice = kt_play_model_advice(self);

    if (kt_play_model_is_won(self))
        return (KtStatement){g_strdup(_("Every square, once")), describe_win(self, notation),
                             KT_TONE_FINISHED, offer_challenge(self)};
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

    if (self->typo || self->refusal.kind)
        return (KtStatement){g_strdup(_("The knight has not moved")),
                             self->typo ? g_strdup(self->typo)
                                        : kt_describe_refusal(self->refusal, notation),
                             KT_TONE_FAULT};
    return describe_position(self, notation);
}

KtPictureLabel kt_label_game(const KtProblem *position, KtNotation notation)
{
    KtMove made = kt_problem_moves_made(position);

    return (KtPictureLabel){
        g_strdup_printf(_("By hand, from %s"), kt_label_start(position, notation).str),
        made == kt_problem_length(position)
            ? g_strdup_printf(_("%s, every square once"), kt_board_name(position->board).str)
            : g_strdup_printf(_("%s, up to move %s of %s"), kt_board_name(position->board).str,
                              kt_text_count(made).str,
                              kt_text_count(kt_problem_length(position)).str),
        kt_text_printf("%s-%s", C_("file name", "game"), kt_label_tag_of_move(made).str),
    };
}
