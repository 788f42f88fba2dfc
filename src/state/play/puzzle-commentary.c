/* What is said about a number puzzle, and what is pointed out on it. */
#include "core/model/mark.h"
#include "core/puzzle/argument.h"
#include "core/words/puzzle-words.h"
#include "state/play/puzzle-model.h"

#include <glib/gi18n.h>

/* Where the next number is, if that is no knight's move from @square; else KT_NO_SQUARE. */
static KtSquare bad_jump_from(const KtClues *grid, KtSquare square)
{
    KtSquare next =
        grid->numbers[square] > 0 ? kt_clues_find(grid, grid->numbers[square] + 1) : KT_NO_SQUARE;

    return next == KT_NO_SQUARE || kt_board_is_leap(grid->board, square, next) ? KT_NO_SQUARE
                                                                               : next;
}

GArray *kt_puzzle_model_mark(const KtPuzzleModel *self, gboolean with_moves)
{
    const KtClues *grid = &self->game.grid;
    const KtPuzzleHint *hint = kt_puzzle_model_shown_hint(self);
    KtSquare anchor = with_moves && !hint ? kt_puzzle_model_anchor(self) : KT_NO_SQUARE;
    GArray *marks = kt_marks_new();

    for (KtSquare square = 0; square < kt_board_size(grid->board); square++) {
        if (bad_jump_from(grid, square) != KT_NO_SQUARE)
            kt_marks_add(marks,
                         (KtMark){KT_MARK_BAD_JUMP, bad_jump_from(grid, square), .from = square});
        if (anchor != KT_NO_SQUARE && grid->numbers[square] == KT_NO_CLUE &&
            kt_board_is_leap(grid->board, anchor, square))
            kt_marks_add(marks, (KtMark){KT_MARK_CANDIDATE, square, KT_NO_EXIT_COUNT});
    }
    if (hint && hint->is_lost)
        kt_marks_add(marks, (KtMark){KT_MARK_FAULT, hint->mistake.square});
    else if (hint && hint->step.number > 0)
        kt_deduction_mark(&hint->step, grid, hint->stage, marks);
    return marks;
}

char *kt_puzzle_model_title(const KtPuzzleModel *self)
{
    const KtScore *score = self->game.score;

    if (!score || score->challenge.kind != KT_CHALLENGE_PUZZLE)
        return g_strdup(_("Number puzzle"));
    /* Translators: such as "Easy puzzle 3". */
    return g_strdup_printf(_("%s puzzle %d"), _(kt_puzzle_levels[score->challenge.level].title),
                           score->challenge.number);
}

static KtStatement describe_win(const KtPuzzleModel *self)
{
    const KtScore *score = self->game.score;
    KtStatement statement = {
        g_strdup(_("Solved!")),
        g_strdup(score->hints > 0 ? _("The numbers make a knight’s tour.")
                                  : _("The numbers make a knight’s tour, and you needed no hint.")),
        KT_TONE_FINISHED};

    if (score->challenge.kind == KT_CHALLENGE_PUZZLE)
        statement.offer =
            (KtOffer){kt_text_printf("%s", _("Next Puzzle")), "win.number-puzzle",
                      kt_text_printf("%s:%d", kt_puzzle_levels[score->challenge.level].name,
                                     score->challenge.number + 1)};
    return statement;
}

const char *kt_puzzle_model_hint_label(const KtPuzzleModel *self)
{
    const KtPuzzleHint *hint = kt_puzzle_model_shown_hint(self);

    if (hint && hint->is_lost)
        return _("Take It Back");
    if (!hint || hint->step.number == 0)
        return _("Hint");
    if (hint->stage == KT_HINT_ANSWER)
        return _("Write It");
    if (hint->stage == KT_HINT_WHY || hint->step.rule == KT_DEDUCTION_FROM_SOLUTION)
        /* Translators: a short button that shows the number and square that a hint leads to. */
        return C_("hint", "Answer");
    return C_("hint", "Why?");
}

static char *title_of_hint(const KtPuzzleHint *hint, KtBoard board, KtNotation notation)
{
    if (hint->stage == KT_HINT_ANSWER)
        return g_strdup_printf(_("Now write %d"), hint->step.number);
    if (kt_deduction_names_number(&hint->step, hint->stage))
        return g_strdup_printf(_("Where does %d go?"), hint->step.number);
    return g_strdup_printf(_("What goes on %s?"),
                           kt_square_text(board, hint->step.square, notation).str);
}

static char *explain_step(const KtPuzzleModel *self, KtNotation notation)
{
    const KtDeduction *step = &self->hint->step;
    char *text = kt_describe_deduction(step, self->hint->stage, self->game.grid.board, notation);
    g_autoptr(GArray) marks = kt_puzzle_model_mark(self, FALSE);
    char *legend = NULL;

    for (guint i = 0; i < marks->len && !legend; i++)
        if (g_array_index(marks, KtMark, i).kind == KT_MARK_RULED_OUT)
            legend = kt_describe_crosses(step->rule);
    return kt_join_sentences(text, legend);
}

static KtStatement describe_hint(const KtPuzzleModel *self, KtNotation notation)
{
    const KtPuzzleHint *hint = self->hint;
    const KtClues *grid = &self->game.grid;

    if (hint->is_lost)
        return (KtStatement){g_strdup(_("A number is out of place")),
                             kt_describe_puzzle_mistake(&hint->mistake, grid, notation),
                             KT_TONE_FAULT};
    if (hint->step.number == 0)
        return (KtStatement){g_strdup(_("No hint")),
                             g_strdup(_("The search for an answer with your numbers gave up."))};
    return (KtStatement){title_of_hint(hint, grid->board, notation), explain_step(self, notation),
                         hint->stage == KT_HINT_ANSWER ? KT_TONE_GOOD : KT_TONE_PLAIN};
}

static char *describe_rule(const KtPuzzleModel *self)
{
    return g_strdup_printf(
        _("Fill in 1 to %d, each a knight’s move from the one before. Choose the square for %d."),
        kt_clues_length(&self->game.grid), self->in_hand);
}

static gboolean has_several_answers(const KtPuzzleModel *self)
{
    return self->answers && self->answers->count == KT_SOLUTIONS_SEVERAL;
}

/* Whoever brings clues wants the verdict first. */
static KtStatement describe_own_clues(const KtPuzzleModel *self, gboolean is_untouched,
                                      KtNotation notation)
{
    if (!self->answers)
        return (KtStatement){g_strdup(_("Looking for answers…")), describe_rule(self)};
    if (self->answers->count == KT_SOLUTIONS_ONE)
        return (KtStatement){g_strdup(_("Exactly one answer")), describe_rule(self), KT_TONE_GOOD};

    KtStatement statement = {has_several_answers(self) ? g_strdup(_("Several answers"))
                                                       : kt_puzzle_model_title(self),
                             kt_describe_solutions(self->answers, &self->game.clues, notation)};
    if (is_untouched && has_several_answers(self))
        statement.detail = kt_join_sentences(
            statement.detail, g_strdup(_("Write it on one of them, and keep it as a clue.")));
    if (!is_untouched)
        statement.offer =
            (KtOffer){kt_text_printf("%s", _("Keep My Numbers as Clues")), "win.keep-as-clues"};
    return statement;
}

static KtStatement describe_progress(const KtPuzzleModel *self, KtNotation notation)
{
    const KtClues *grid = &self->game.grid;
    gboolean is_untouched = kt_clues_equal(grid, &self->game.clues);

    for (KtSquare square = 0; square < kt_board_size(grid->board); square++)
        if (bad_jump_from(grid, square) != KT_NO_SQUARE)
            return (KtStatement){
                g_strdup(_("Not a knight’s move")),
                g_strdup_printf(_("%d and %d must be a knight’s move apart. To take "
                                  "back a number of yours, click it, or press Delete on it."),
                                grid->numbers[square], grid->numbers[square] + 1),
                KT_TONE_FAULT};
    if (self->game.score->challenge.kind != KT_CHALLENGE_PUZZLE &&
        (is_untouched || has_several_answers(self)))
        return describe_own_clues(self, is_untouched, notation);
    return (KtStatement){
        kt_puzzle_model_title(self),
        is_untouched
            ? describe_rule(self)
            : g_strdup_printf(_("Choose the square for %d, or type or pick another number."),
                              self->in_hand)};
}

KtStatement kt_puzzle_model_describe(const KtPuzzleModel *self, KtNotation notation)
{
    KtOffer another = {kt_text_printf("%s", _("Choose a Puzzle")), "win.play-view",
                       kt_text_printf("%s", kt_play_views[KT_VIEW_CHALLENGES].name)};

    if (self->making)
        return (KtStatement){g_strdup(_("Making a puzzle…")),
                             g_strdup(_("It will have exactly one answer."))};
    if (self->failure || !self->game.score)
        return (KtStatement){
            g_strdup(_("No puzzle yet")),
            g_strdup(self->failure ? self->failure : _("Choose one, or paste a grid of clues.")),
            .offer = another};
    if (self->tour)
        return describe_win(self);
    if (self->answers && self->answers->count == KT_SOLUTIONS_NONE)
        return (KtStatement){g_strdup(_("No answer")),
                             kt_describe_solutions(self->answers, &self->game.clues, notation),
                             KT_TONE_FAULT};
    return kt_puzzle_model_shown_hint(self) ? describe_hint(self, notation)
                                            : describe_progress(self, notation);
}
