#include "core/words/puzzle-words.h"

#include <glib/gi18n.h>

typedef struct {
    KtBoard board;
    KtNotation notation;
} Names;

static KtText name(Names names, KtSquare square)
{
    return kt_square_text(names.board, square, names.notation);
}

/* Adds @sentence, which it frees, to @text. */
static void append(GString *text, char *sentence)
{
    g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", sentence);
    g_free(sentence);
}

static char *describe_no_route(const KtFlaw *flaw, Names names)
{
    int moves = flaw->other_number - flaw->number;
    KtText from = name(names, flaw->square);
    KtText to = name(names, flaw->other_square);

    if (moves == 1)
        return g_strdup_printf(_("%d on %s is not a knight’s move from %d on %s."), flaw->number,
                               from.str, flaw->other_number, to.str);
    return g_strdup_printf(
        ngettext("No route over empty squares leads from %d on %s to %d on %s in %d move.",
                 "No route over empty squares leads from %d on %s to %d on %s in %d moves.", moves),
        flaw->number, from.str, flaw->other_number, to.str, moves);
}

static char *describe_flaw(const KtFlaw *flaw, Names names)
{
    switch (flaw->kind) {
    case KT_FLAW_OUT_OF_RANGE:
        return g_strdup_printf(_("%s holds %d, but the numbers run from 1 to %d."),
                               name(names, flaw->square).str, flaw->number, flaw->other_number);
    case KT_FLAW_REPEATED:
        return g_strdup_printf(_("%d is on both %s and %s."), flaw->number,
                               name(names, flaw->square).str, name(names, flaw->other_square).str);
    case KT_FLAW_COLOURS:
        return g_strdup(_("A knight changes colour with every move, and one colour has at least "
                          "two squares more than the other."));
    case KT_FLAW_NO_ROUTE:
        return describe_no_route(flaw, names);
    case KT_FLAW_NO_ROOM:
        return g_strdup_printf(_("No empty square is left for %d."), flaw->number);
    case KT_FLAW_UNREACHED:
        return g_strdup_printf(_("No missing number can reach %s."), name(names, flaw->square).str);
    case KT_FLAW_DEAD_END:
        return g_strdup_printf(_("The knight cannot both enter and leave %s."),
                               name(names, flaw->square).str);
    case KT_FLAW_NONE:
        break;
    }
    return g_strdup(_("Every way to fill it in comes to a dead end."));
}

static char *describe_route(const KtDeduction *step, Names names)
{
    const KtPlacement *from = step->from;
    int moves = from[1].number - from[0].number;
    KtText square = name(names, step->square);

    if (from[1].number == KT_NO_CLUE)
        return g_strdup_printf(
            from[0].number < step->number ? _("%d goes on %s: every route over empty squares from "
                                              "%d on %s to the last number puts it there.")
                                          : _("%d goes on %s: every route over empty squares from "
                                              "%d on %s back to 1 puts it there."),
            step->number, square.str, from[0].number, name(names, from[0].square).str);
    return g_strdup_printf(
        ngettext("%d goes on %s: every route of %d move over empty squares from %d on %s to %d on "
                 "%s puts it there.",
                 "%d goes on %s: every route of %d moves over empty squares from %d on %s to %d on "
                 "%s puts it there.",
                 moves),
        step->number, square.str, moves, from[0].number, name(names, from[0].square).str,
        from[1].number, name(names, from[1].square).str);
}

static char *describe_forced(const KtForcedNumber *forced, Names names)
{
    KtText square = name(names, forced->square);

    if (forced->rule == KT_DEDUCTION_TWO_WAYS)
        return g_strdup_printf(_("Then %s has only two ways open, one from %d, so it takes %d."),
                               square.str, forced->beside, forced->number);
    if (forced->rule == KT_DEDUCTION_BETWEEN)
        return g_strdup_printf(_("Then only %s joins %d to %d, so it takes %d."), square.str,
                               forced->number - 1, forced->number + 1, forced->number);
    return g_strdup_printf(_("Then %s is the only exit from %d, so it takes %d."), square.str,
                           forced->beside, forced->number);
}

static char *describe_supposition(const KtDeduction *step, Names names)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, _("%d can reach only two squares. Suppose that it is on %s."),
                    step->number, name(names, step->other).str);
    for (int i = 0; i < step->n_forced; i++)
        append(text, describe_forced(&step->forced[i], names));
    if (step->flaw.kind == KT_FLAW_UNREACHED)
        append(text, g_strdup_printf(_("Counting moves from both ends of each gap, no missing "
                                       "number can then reach %s."),
                                     name(names, step->flaw.square).str));
    else
        append(text, describe_flaw(&step->flaw, names));
    return g_string_free(text, FALSE);
}

static char *describe_where(const KtDeduction *step, Names names)
{
    const KtPlacement *from = step->from;

    if (step->rule == KT_DEDUCTION_FROM_SOLUTION)
        return g_strdup(_("No short argument was found here, but the answer can be shown."));
    if (step->rule == KT_DEDUCTION_TWO_WAYS)
        return g_strdup_printf(
            _("Look at the ways into and out of %s. Choose its number, then the square."),
            name(names, step->square).str);
    if (step->rule == KT_DEDUCTION_ONLY_NUMBER)
        return g_strdup_printf(
            _("Look at which numbers can reach %s. Choose its number, then the square."),
            name(names, step->square).str);
    if (from[0].number == KT_NO_CLUE)
        return g_strdup(_("Look at the squares that it can reach."));
    if (from[1].number == KT_NO_CLUE)
        return g_strdup_printf(_("Look at the moves from %d on %s."), from[0].number,
                               name(names, from[0].square).str);
    return g_strdup_printf(_("Look at the moves from %d on %s and from %d on %s."), from[0].number,
                           name(names, from[0].square).str, from[1].number,
                           name(names, from[1].square).str);
}

static char *describe_why(const KtDeduction *step, Names names)
{
    const KtPlacement *from = step->from;

    switch (step->rule) {
    case KT_DEDUCTION_ONLY_EXIT:
        return g_strdup_printf(
            _("%d must be a knight’s move from %d, and only one such square is empty."),
            step->number, from[0].number);
    case KT_DEDUCTION_BETWEEN:
        return g_strdup_printf(
            _("%d must be a knight’s move from both %d and %d, and only one empty square is."),
            step->number, from[0].number, from[1].number);
    case KT_DEDUCTION_TWO_WAYS:
        return g_strdup_printf(_("The knight must enter and leave %s, and only two ways are open, "
                                 "%s and %s. So it comes just before or after the number on %s."),
                               name(names, step->square).str, name(names, from[0].square).str,
                               name(names, step->other).str, name(names, from[0].square).str);
    case KT_DEDUCTION_ONLY_ROUTE:
        if (from[1].number == KT_NO_CLUE)
            return g_strdup_printf(_("Trace the routes over empty squares from %d to the end of "
                                     "the tour. They all put %d on the same square."),
                                   from[0].number, step->number);
        return g_strdup_printf(_("Trace the routes over empty squares from %d to %d. They all put "
                                 "%d on the same square."),
                               from[0].number, from[1].number, step->number);
    case KT_DEDUCTION_ONLY_NUMBER:
        return g_strdup_printf(_("Count moves over empty squares from both ends of each gap in the "
                                 "numbers. Only one missing number can reach %s."),
                               name(names, step->square).str);
    case KT_DEDUCTION_LOOK_AHEAD:
        return describe_supposition(step, names);
    case KT_DEDUCTION_FROM_SOLUTION:
        break;
    }
    return describe_where(step, names);
}

static char *describe_answer(const KtDeduction *deduction, Names names)
{
    const KtPlacement *from = deduction->from;
    int number = deduction->number;
    KtText square = name(names, deduction->square);

    switch (deduction->rule) {
    case KT_DEDUCTION_BETWEEN:
        return g_strdup_printf(
            _("%d goes on %s, the only empty square a knight’s move from both %d and %d."), number,
            square.str, from[0].number, from[1].number);
    case KT_DEDUCTION_ONLY_EXIT:
        return g_strdup_printf(_("%d goes on %s, the only empty square a knight’s move from %d."),
                               number, square.str, from[0].number);
    case KT_DEDUCTION_TWO_WAYS:
        return g_strdup_printf(_("%d goes on %s. The knight must enter and leave that square, and "
                                 "only two ways are open, %s and %s. So it is next to %d, which "
                                 "lacks only %d."),
                               number, square.str, name(names, from[0].square).str,
                               name(names, deduction->other).str, from[0].number, number);
    case KT_DEDUCTION_ONLY_ROUTE:
        return describe_route(deduction, names);
    case KT_DEDUCTION_ONLY_NUMBER:
        return g_strdup_printf(_("%d goes on %s. Counting moves over empty squares, any other "
                                 "missing number there would be cut off from an end of its gap."),
                               number, square.str);
    case KT_DEDUCTION_LOOK_AHEAD:
        return g_strdup_printf(
            _("%d goes on %s. It can reach only one other square, %s, which leads to a dead end."),
            number, square.str, name(names, deduction->other).str);
    case KT_DEDUCTION_FROM_SOLUTION:
        break;
    }
    return g_strdup_printf(_("No short argument was found here. The answer has %d on %s."), number,
                           square.str);
}

char *kt_describe_deduction(const KtDeduction *deduction, KtHintStage stage, KtBoard board,
                            KtNotation notation)
{
    Names names = {board, notation};

    if (stage == KT_HINT_WHERE)
        return describe_where(deduction, names);
    return stage == KT_HINT_WHY ? describe_why(deduction, names)
                                : describe_answer(deduction, names);
}

char *kt_describe_crosses(KtDeductionRule rule)
{
    switch (rule) {
    case KT_DEDUCTION_ONLY_EXIT:
        return g_strdup(_("Crossed squares are taken."));
    case KT_DEDUCTION_BETWEEN:
        return g_strdup(_("Crossed squares are a move from only one of the two."));
    case KT_DEDUCTION_ONLY_ROUTE:
        return g_strdup(_("Crossed squares lie on no such route."));
    case KT_DEDUCTION_TWO_WAYS:
    case KT_DEDUCTION_ONLY_NUMBER:
        return g_strdup(_("Crossed numbers lack no neighbour."));
    case KT_DEDUCTION_LOOK_AHEAD:
    case KT_DEDUCTION_FROM_SOLUTION:
        break;
    }
    return NULL;
}

char *kt_describe_puzzle_mistake(const KtPuzzleMistake *mistake, const KtClues *grid,
                                 KtNotation notation)
{
    Names names = {grid->board, notation};
    GString *text = g_string_new(NULL);

    append(text, mistake->flaw.kind == KT_FLAW_NONE
                     ? g_strdup(_("No answer has all of your numbers."))
                     : describe_flaw(&mistake->flaw, names));
    append(text, g_strdup_printf(_("Take back the %d on %s: click it, or press Delete on it."),
                                 grid->numbers[mistake->square], name(names, mistake->square).str));
    return g_string_free(text, FALSE);
}

static char *describe_several(const KtPuzzleSolutions *answers, Names names)
{
    int number = 1;

    while (number < kt_clues_length(&answers->first) &&
           kt_clues_find(&answers->first, number) == kt_clues_find(&answers->second, number))
        number++;
    return g_strdup_printf(
        _("This puzzle has several answers. One has %d on %s, and another has it on %s."), number,
        name(names, kt_clues_find(&answers->first, number)).str,
        name(names, kt_clues_find(&answers->second, number)).str);
}

char *kt_describe_puzzle_flaw(const KtFlaw *flaw, KtBoard board, KtNotation notation)
{
    return describe_flaw(flaw, (Names){board, notation});
}

char *kt_describe_solutions(const KtPuzzleSolutions *answers, const KtClues *clues,
                            KtNotation notation)
{
    Names names = {clues->board, notation};

    switch (answers->count) {
    case KT_SOLUTIONS_NONE: {
        GString *text = g_string_new(_("This puzzle has no answer."));

        append(text, describe_flaw(&answers->flaw, names));
        return g_string_free(text, FALSE);
    }
    case KT_SOLUTIONS_ONE:
        return g_strdup(_("This puzzle has exactly one answer."));
    case KT_SOLUTIONS_AT_LEAST_ONE:
        return g_strdup(_("This puzzle has an answer. The search ended before it could tell "
                          "whether there are others."));
    case KT_SOLUTIONS_SEVERAL:
        return describe_several(answers, names);
    case KT_SOLUTIONS_UNKNOWN:
        break;
    }
    return g_strdup(_("The search ended before it could tell whether this puzzle has an answer."));
}
