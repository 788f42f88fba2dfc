/* A search's next step. */
#include "core/words/words.h"

#include <glib/gi18n.h>

/* What is next to try on the tree's last level, or KT_NO_SQUARE. */
static KtSquare next_to_try(const KtSearchTree *tree)
{
    const KtTreeLevel *level = &tree->levels[tree->n_levels - 1];

    for (int i = 0; i < level->n_nodes; i++)
        if (level->nodes[i].kind == KT_NODE_UNTRIED)
            return level->nodes[i].square;
    return KT_NO_SQUARE;
}

static char *describe_move(const KtSearchFrame *frame, KtBoard board, KtNotation notation)
{
    const KtStep *step = &frame->next;
    KtSquare then = next_to_try(&frame->tree);
    KtText from = kt_square_text(board, step->from, notation);
    KtText to = kt_square_text(board, step->to == KT_NO_SQUARE ? step->from : step->to, notation);

    switch (step->kind) {
    case KT_STEP_ONLY_MOVE:
        return g_strdup_printf(step->has_tried ? _("%s is the last move left to try from %s.")
                                               : _("%s is the only move from %s."),
                               to.str, from.str);
    case KT_STEP_NEXT_IN_ORDER:
        return g_strdup_printf(step->has_tried ? _("%s is next in the move order.")
                                               : _("%s comes first in the move order."),
                               to.str);
    case KT_STEP_FEWEST_EXITS:
        return g_strdup_printf(step->has_tried
                                   ? _("Of the moves left, %s has the fewest exits (%d).")
                                   : _("%s has the fewest exits (%d)."),
                               to.str, step->exits);
    case KT_STEP_WINS_TIE:
        return g_strdup_printf(_("%s shares the fewest exits (%d) and wins the tie."), to.str,
                               step->exits);
    case KT_STEP_BY_CHANCE:
        return g_strdup_printf(_("%s is drawn at random, with a chance of 1 in %d."), to.str,
                               step->n_candidates);
    case KT_STEP_DEAD_END:
        if (then != KT_NO_SQUARE)
            return g_strdup_printf(_("No exits from %s: back to %s, to try %s."), from.str, to.str,
                                   kt_square_text(board, then, notation).str);
        return g_strdup_printf(_("No exits from %s: back to %s."), from.str, to.str);
    case KT_STEP_ALL_FAILED:
        return g_strdup_printf(_("Every move from %s has failed: back to %s."), from.str, to.str);
    case KT_STEP_WRONG_END:
        return g_strdup_printf(
            _("Every square is visited, but the tour may not end on %s: back to %s."), from.str,
            to.str);
    case KT_STEP_START_FAILED:
        return g_strdup_printf(_("Nothing is left to try from the start, %s."), from.str);
    case KT_STEP_NONE:
        break;
    }
    return NULL;
}

static char *describe_new_ties(const KtStep *step)
{
    if (step->new_tie_order == 0)
        return NULL;
    return g_strdup_printf(_("From this square on, ties go by Squirrel and Cull’s order %d."),
                           step->new_tie_order);
}

char *kt_title_of_step(const KtSearchFrame *frame, KtBoard board, KtNotation notation)
{
    KtText knight = kt_square_text(board, frame->next.from, notation);

    if (frame->next.n_candidates == 0)
        return g_strdup_printf(_("Dead end on %s"), knight.str);
    /* Translators: a move number, then a square. */
    return g_strdup_printf(_("Move %s, on %s"), kt_text_count(frame->answer->path->length).str,
                           knight.str);
}

char *kt_describe_frame(const KtSearchFrame *frame, const KtProblem *problem, KtNotation notation)
{
    const KtStep *next = &frame->next;

    if (next->kind == KT_STEP_NONE)
        return kt_describe_result(frame->answer, problem, notation);
    return kt_join_sentences(
        kt_join_sentences(describe_move(frame, problem->board, notation), describe_new_ties(next)),
        next->lost == KT_NO_SQUARE
            ? NULL
            : g_strdup_printf(_("%s can no longer be reached."),
                              kt_square_text(problem->board, next->lost, notation).str));
}
