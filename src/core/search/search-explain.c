/* A search's next step, in words and marks. */
#include "core/search/search-private.h"

#include <glib/gi18n.h>

#include "core/model/answer.h"
#include "core/model/mark.h"
#include "core/model/notation.h"

enum {
    MOST_CUT_OFF_MARKS = 2000
};

static KtText name_of(const KtSearch *self, KtCell cell)
{
    return kt_square_name(self->problem.board, kt_search_square(self, cell));
}

/* Returns how many untried candidates have as few exits as @choice. */
static int mark_candidates(const KtSearch *self, int choice, GArray *marks)
{
    KtLevel knight = self->levels[self->depth];
    int equals = 0;

    for (KtLeapSet leaps = kt_search_candidates(self); leaps; leaps &= leaps - 1) {
        int i = __builtin_ctz(leaps);
        KtCell cell = knight.cell + self->leap[i];
        KtMark mark = {i == choice ? KT_MARK_CHOSEN : KT_MARK_CANDIDATE,
                       kt_search_square(self, cell), kt_search_exits(self, cell)};

        if (knight.untried & leaps & -leaps)
            equals += mark.exits == kt_search_exits(self, knight.cell + self->leap[choice]);
        else
            mark.kind = KT_MARK_TRIED;
        kt_marks_add(marks, mark);
    }
    return equals;
}

static char *narrate_advance(const KtSearch *self, int choice, int equals)
{
    KtLevel knight = self->levels[self->depth];
    KtText next = name_of(self, knight.cell + self->leap[choice]);
    int exits = kt_search_exits(self, knight.cell + self->leap[choice]);
    gboolean has_tried = kt_search_candidates(self) != knight.untried;

    if (knight.untried == 1U << choice)
        return g_strdup_printf(has_tried ? _("%s is the last move left to try from %s.")
                                         : _("%s is the only move from %s."),
                               next.str, name_of(self, knight.cell).str);
    if (self->strategy.method == KT_METHOD_BACKTRACK)
        return g_strdup_printf(has_tried ? _("%s is next in the move order.")
                                         : _("%s comes first in the move order."),
                               next.str);
    if (equals > 1)
        return g_strdup_printf(_("%s shares the fewest exits (%d) and wins the tie."), next.str,
                               exits);
    return g_strdup_printf(has_tried ? _("Of the moves left, %s has the fewest exits (%d).")
                                     : _("%s has the fewest exits (%d)."),
                           next.str, exits);
}

static char *narrate_retreat(const KtSearch *self)
{
    KtText here = name_of(self, self->levels[self->depth].cell);

    if (self->depth == 1)
        return g_strdup_printf(_("Nothing is left to try from the start, %s."), here.str);

    KtText back = name_of(self, self->levels[self->depth - 1].cell);
    if (self->depth == self->goal)
        return g_strdup_printf(
            _("Every square is visited, but the tour may not end on %s: back to %s."), here.str,
            back.str);
    if (kt_search_is_at_dead_end(self))
        return g_strdup_printf(_("No exits from %s: back to %s."), here.str, back.str);
    return g_strdup_printf(_("Every move from %s has failed: back to %s."), here.str, back.str);
}

/* Marks the free squares that no path from @from reaches. */
static void mark_cut_off(const KtSearch *self, KtCell from, GArray *marks)
{
    KtBoard board = self->problem.board;
    g_autofree guint8 *unreached = g_memdup2(self->is_free, kt_search_count_cells(self));
    g_autofree KtCell *stack = g_new(KtCell, self->goal);

    int stacked = 0;

    for (stack[stacked++] = from; stacked > 0;) {
        KtCell cell = stack[--stacked];

        for (int i = 0; i < KT_N_LEAPS; i++) {
            if (unreached[cell + self->leap[i]])
                stack[stacked++] = cell + self->leap[i];
            unreached[cell + self->leap[i]] = FALSE;
        }
    }
    for (KtSquare square = 0; square < kt_board_size(board) && marks->len < MOST_CUT_OFF_MARKS;
         square++) {
        if (unreached[kt_search_cell(self, square)])
            kt_marks_add(marks, (KtMark){KT_MARK_CUT_OFF, square});
    }
}

/* The move on each cell, or 0. Transfer full. */
static guint32 *number_cells(const KtSearch *self)
{
    guint32 *move_on = g_new0(guint32, kt_search_count_cells(self));

    for (KtMove move = 1; move <= self->depth; move++)
        move_on[self->levels[move].cell] = (guint32)move;
    return move_on;
}

/* The square that was lost first dooms the most steps: the one whose neighbours have been left
 * alone for longest. Returns KT_NO_SQUARE if none is marked. */
static KtSquare first_cut_off(const KtSearch *self, const GArray *marks)
{
    g_autofree guint32 *move_on = NULL;
    KtSquare first = KT_NO_SQUARE;
    guint32 earliest = G_MAXUINT32;

    for (guint i = 0; i < marks->len; i++) {
        KtMark mark = g_array_index(marks, KtMark, i);
        guint32 latest = 0;

        if (mark.kind != KT_MARK_CUT_OFF)
            continue;
        move_on = move_on ? move_on : number_cells(self);
        for (int j = 0; j < KT_N_LEAPS; j++) {
            KtCell neighbour = kt_search_cell(self, mark.square) + self->leap[j];

            latest =
                MAX(latest, self->is_free[neighbour] ? (guint32)self->depth : move_on[neighbour]);
        }
        if (latest < earliest) {
            earliest = latest;
            first = mark.square;
        }
    }
    return first;
}

char *kt_search_explain(const KtSearch *self, GArray *marks)
{
    KtSearchState state = kt_search_state(self);

    if (state == KT_SEARCH_FOUND || state == KT_SEARCH_EXHAUSTED)
        return NULL;

    KtLevel knight = self->levels[self->depth];
    int choice = knight.untried ? kt_search_prefer(self, knight.untried) : -1;
    int equals = mark_candidates(self, choice, marks);
    gboolean at_dead_end = kt_search_is_at_dead_end(self);
    /* From a dead end nothing can be reached. What tells is what was lost before. */
    mark_cut_off(self, self->levels[MAX(self->depth - at_dead_end, 1)].cell, marks);

    KtSquare lost = first_cut_off(self, marks);

    if (at_dead_end)
        kt_marks_add(marks, (KtMark){KT_MARK_DEAD_END, kt_search_square(self, knight.cell)});
    if (state == KT_SEARCH_STUCK)
        return NULL;
    return kt_join_sentences(
        knight.untried ? narrate_advance(self, choice, equals) : narrate_retreat(self),
        lost == KT_NO_SQUARE ? NULL
                             : g_strdup_printf(_("%s can no longer be reached."),
                                               kt_square_name(self->problem.board, lost).str));
}
