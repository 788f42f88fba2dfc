#include "core/puzzle/argument.h"

#include "core/puzzle/rules.h"

typedef struct {
    const KtDeduction *step;
    KtGrid grid;
    KtReach reach;
    GArray *marks;
} Argument;

static void add(Argument *self, KtMarkKind kind, KtSquare from, KtSquare square)
{
    for (guint i = 0; i < self->marks->len; i++) {
        const KtMark *mark = &g_array_index(self->marks, KtMark, i);

        if (mark->kind == kind && mark->from == from && mark->square == square)
            return;
    }
    kt_marks_add(self->marks,
                 (KtMark){.kind = kind, .square = square, .exits = KT_NO_EXIT_COUNT, .from = from});
}

static void rule_out(Argument *self, KtSquare from, KtSquare square)
{
    add(self, KT_MARK_BARRED_LEAP, from, square);
    add(self, KT_MARK_RULED_OUT, KT_NO_SQUARE, square);
}

static void mark_premises(Argument *self)
{
    for (int end = 0; end < 2 && self->step->from[end].number; end++)
        add(self, KT_MARK_PREMISE, KT_NO_SQUARE, self->step->from[end].square);
}

/* Follows the routes that go on from @number on @square to @last over squares not in @used, and
 * adds their squares to @on_route. Marks their leaps if @is_drawn. Returns whether there is one. */
static gboolean trace(Argument *self, KtPlacement at, int last, KtBits used, gboolean is_drawn,
                      KtBits *on_route)
{
    const KtLinks *links = self->grid.links;
    int next = at.number + (last > at.number ? 1 : -1);
    gboolean arrives = at.number == last;

    kt_bits_add(&used, (int)at.square);
    for (int i = 0; at.number != last && i < links->count[at.square]; i++) {
        int to = links->to[at.square][i];

        if (kt_bits_has(&used, to) || !kt_bits_has(&self->reach.squares[next], to) ||
            !trace(self, (KtPlacement){next, to}, last, used, is_drawn, on_route))
            continue;
        arrives = TRUE;
        kt_bits_add(on_route, to);
        if (is_drawn)
            add(self, KT_MARK_OPEN_LEAP, at.square, to);
    }
    return arrives;
}

/* The routes from the step's square to the numbers that it rests on. Long ones make a tangle, so
 * they are left out unless they are the argument. */
static KtBits trace_routes(Argument *self, gboolean is_drawn)
{
    const KtDeduction *step = self->step;
    int most = step->rule == KT_DEDUCTION_ONLY_ROUTE ? KT_MAX_ROUTE : 2;
    KtBits on_route = {0};

    kt_bits_add(&on_route, (int)step->square);
    for (int end = 0; end < 2 && step->from[end].number; end++)
        if (ABS(step->from[end].number - step->number) <= most)
            trace(self, (KtPlacement){step->number, step->square}, step->from[end].number,
                  (KtBits){0}, is_drawn, &on_route);
    return on_route;
}

/* Rules out the moves from the step's numbers that begin no route. A taken square needs no cross,
 * unless that is the whole argument. */
static void mark_false_exits(Argument *self)
{
    const KtDeduction *step = self->step;
    const KtLinks *links = self->grid.links;
    KtBits on_route = trace_routes(self, FALSE);

    for (int end = 0; end < 2 && step->from[end].number; end++) {
        KtSquare from = step->from[end].square;

        for (int i = 0; i < links->count[from]; i++) {
            int to = links->to[from][i];

            if (!kt_bits_has(&on_route, to) &&
                (self->grid.numbers[to] == KT_NO_CLUE || step->rule == KT_DEDUCTION_ONLY_EXIT))
                rule_out(self, from, to);
        }
    }
}

static void mark_ways(Argument *self, KtSquare square)
{
    const KtLinks *links = self->grid.links;

    for (int i = 0; i < links->count[square]; i++) {
        int to = links->to[square][i];

        if (kt_grid_is_way(&self->grid, to))
            add(self, KT_MARK_OPEN_LEAP, square, to);
        else
            rule_out(self, square, to);
    }
}

static void suppose(Argument *self, int number, KtSquare square)
{
    kt_grid_place(&self->grid, number, (int)square);
    kt_marks_add(self->marks, (KtMark){KT_MARK_SUPPOSED, square, .number = number});
    for (int beside = number - 1; beside <= number + 1; beside += 2) {
        int from = self->grid.squares[beside];

        if (from != KT_UNPLACED && kt_links_join(self->grid.links, from, (int)square))
            add(self, KT_MARK_OPEN_LEAP, from, square);
    }
}

/* Writes the supposed numbers into the argument's grid, since the flaw is one of that grid. */
static void mark_supposition(Argument *self)
{
    const KtDeduction *step = self->step;
    const KtFlaw *flaw = &step->flaw;

    suppose(self, step->number, step->other);
    for (int i = 0; i < step->n_forced; i++)
        suppose(self, step->forced[i].number, step->forced[i].square);
    if (flaw->kind == KT_FLAW_NO_ROOM)
        return;
    add(self, KT_MARK_DEAD_END, KT_NO_SQUARE, flaw->square);
    if (flaw->kind == KT_FLAW_NO_ROUTE)
        add(self, KT_MARK_DEAD_END, KT_NO_SQUARE, flaw->other_square);
    else if (flaw->kind == KT_FLAW_DEAD_END)
        mark_ways(self, flaw->square);
}

static void mark_reason(Argument *self, KtHintStage stage)
{
    const KtDeduction *step = self->step;

    switch (step->rule) {
    case KT_DEDUCTION_ONLY_EXIT:
    case KT_DEDUCTION_BETWEEN:
    case KT_DEDUCTION_ONLY_ROUTE:
        mark_false_exits(self);
        break;
    case KT_DEDUCTION_TWO_WAYS:
        mark_premises(self);
        mark_ways(self, step->square);
        break;
    case KT_DEDUCTION_ONLY_NUMBER:
        if (stage == KT_HINT_WHY)
            mark_ways(self, step->square);
        break;
    case KT_DEDUCTION_LOOK_AHEAD:
        if (stage == KT_HINT_WHY)
            mark_supposition(self);
        else
            add(self, KT_MARK_RULED_OUT, KT_NO_SQUARE, step->other);
        break;
    case KT_DEDUCTION_FROM_SOLUTION:
        break;
    }
}

void kt_deduction_mark(const KtDeduction *step, const KtClues *clues, KtHintStage stage,
                       GArray *marks)
{
    KtLinks links;
    Argument self = {.step = step, .marks = marks};

    kt_links_init(&links, clues);
    kt_grid_init(&self.grid, &links, clues);
    kt_grid_reach(&self.grid, &self.reach);
    if (kt_deduction_names_number(step, stage))
        mark_premises(&self);
    else
        add(&self, KT_MARK_IN_QUESTION, KT_NO_SQUARE, step->square);
    if (stage >= KT_HINT_WHY)
        mark_reason(&self, stage);
    if (stage == KT_HINT_ANSWER) {
        trace_routes(&self, TRUE);
        add(&self, KT_MARK_CHOSEN, KT_NO_SQUARE, step->square);
    }
}
