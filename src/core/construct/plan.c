#include "core/construct/plan.h"

#include <stdlib.h>

/* A place on a path, as its distance from either end. With both at hand, reversing the path is a
 * swap, and stepping into a nested copy takes a front off one and a back off the other. */
typedef struct {
    gint64 from_start;
    gint64 from_end;
} Place;

/* Where a descent through the tree has got to. */
typedef struct {
    Place place;
    KtSquare corner;
    gboolean reversed; /* The tour runs against the direction of the current plan. */
} Descent;

static int compare_links(const void *a, const void *b)
{
    return ((const KtLink *)a)->after - ((const KtLink *)b)->after;
}

/* From the first copy to the tail: the onward child, which ends the line. */
static KtOffset offset_to_tail(const KtPlan *self)
{
    return (KtOffset){self->step.row * (self->copies - 1) + self->onward->offset.row,
                      self->step.col * (self->copies - 1) + self->onward->offset.col};
}

/* Widens the plan's bounds to hold a child that lies at @shift. */
static void include_child(KtPlan *self, const KtLink *link, KtOffset shift)
{
    self->least.row = MIN(self->least.row, shift.row + link->child->least.row);
    self->least.col = MIN(self->least.col, shift.col + link->child->least.col);
    self->most.row = MAX(self->most.row, shift.row + link->child->most.row);
    self->most.col = MAX(self->most.col, shift.col + link->child->most.col);
}

void kt_plan_finish(KtPlan *self, KtBoard board)
{
    KtBoard shape = self->block.outline.shape;

    qsort(self->links, self->n_links, sizeof(KtLink), compare_links);
    self->front = self->block.length;
    self->most = (KtOffset){shape.rows - 1, shape.cols - 1};
    for (int i = 0; i < self->n_links; i++) {
        const KtLink *link = &self->links[i];

        if (link->is_onward) {
            self->onward = link;
            self->back = self->block.length - link->after - 1;
            self->front -= self->back;
            self->size = link->child->size;
            include_child(self, link, offset_to_tail(self));
        } else {
            *(self->onward ? &self->back : &self->front) += link->child->size;
            include_child(self, link, link->offset);
        }
    }
    self->size += self->copies * (self->front + self->back);

    for (int i = 0; i < self->block.length; i++)
        self->squares[i] = kt_board_row(shape, self->block.path[i]) * board.cols +
                           kt_board_col(shape, self->block.path[i]);
}

void kt_plan_free(KtPlan *self)
{
    for (int i = 0; i < self->n_links; i++)
        kt_plan_free(self->links[i].child);
    g_free(self);
}

static void shift(Descent *descent, KtBoard board, KtOffset offset, gint64 times)
{
    descent->corner += times * (offset.row * board.cols + offset.col);
}

static void enter(Descent *descent, const KtLink *link, Place place)
{
    descent->place = link->forwards ? place : (Place){place.from_end, place.from_start};
    descent->reversed ^= !link->forwards;
}

/* Goes down the line to the copy that holds the place. Returns FALSE if it lies beyond them all. */
static gboolean find_copy(const KtPlan *self, KtBoard board, Descent *descent)
{
    const KtLink *link = self->onward;
    Place *place = &descent->place;

    /* Two copies on, the direction is the same again, so whole pairs go in one division. */
    gint64 pair_front = self->front + (link->forwards ? self->front : self->back);
    gint64 pair_back = self->back + (link->forwards ? self->back : self->front);
    gint64 pairs = MIN(place->from_start / pair_front, place->from_end / pair_back);
    pairs = MIN(pairs, (self->copies - 1) / 2);
    place->from_start -= pairs * pair_front;
    place->from_end -= pairs * pair_back;
    shift(descent, board, self->step, 2 * pairs);

    for (gint64 copy = 2 * pairs; copy < self->copies; copy++) {
        if (place->from_start < self->front || place->from_end < self->back)
            return TRUE;
        shift(descent, board, copy + 1 < self->copies ? self->step : link->offset, 1);
        enter(descent, link,
              (Place){place->from_start - self->front, place->from_end - self->back});
    }
    return FALSE;
}

/* Returns the child that holds the place, or NULL after setting @run if the block itself does. */
static const KtPlan *descend(const KtPlan *self, KtBoard board, Descent *descent, KtRun *run)
{
    if (self->onward && !find_copy(self, board, descent))
        return self->onward->child;

    /* The place is in this copy. Find its index among the copy's front and back alone, as if the
     * later copies between them were not there. */
    gint64 index = descent->place.from_start;
    if (index >= self->front)
        index = self->front + self->back - 1 - descent->place.from_end;

    int first = 0;
    int last = self->block.length - 1;
    for (const KtLink *link = self->links; link < self->links + self->n_links; link++) {
        gint64 size = link->is_onward ? 0 : link->child->size;
        gint64 inside = index - link->after - 1;

        if (inside < 0) {
            last = link->after;
            break;
        }
        if (inside < size) {
            shift(descent, board, link->offset, 1);
            enter(descent, link, (Place){inside, size - 1 - inside});
            return link->child;
        }
        index -= size;
        first = link->after + 1;
    }
    *run = (KtRun){self->squares + index, descent->corner, descent->reversed ? -1 : 1,
                   (int)(descent->reversed ? index - first : last - index) + 1};
    return NULL;
}

KtRun kt_plan_run_at(const KtPlan *self, KtBoard board, KtSquare corner, gint64 index)
{
    Descent descent = {{index, self->size - 1 - index}, corner, FALSE};
    KtRun run = {0};

    while (self)
        self = descend(self, board, &descent, &run);
    return run;
}

static gint64 index_in_child(const KtLink *link, KtOffset at)
{
    gint64 index = kt_plan_index_of(
        link->child, (KtOffset){at.row - link->offset.row, at.col - link->offset.col});

    return index < 0 || link->forwards ? index : link->child->size - 1 - index;
}

/* As kt_plan_index_of(), within one copy and its side branches. @rest is the number of squares
 * that go in at its onward link. */
static gint64 index_in_copy(const KtPlan *self, KtOffset at, gint64 rest)
{
    KtSquare square = kt_board_square(self->block.outline.shape, at.row, at.col);
    int place = square == KT_NO_SQUARE ? G_MAXINT : self->block.place_of[square];
    gint64 spliced = 0;

    for (const KtLink *link = self->links;
         link < self->links + self->n_links && link->after < place; link++) {
        gint64 inside = square == KT_NO_SQUARE && !link->is_onward ? index_in_child(link, at) : -1;

        if (inside >= 0)
            return spliced + link->after + 1 + inside;
        spliced += link->is_onward ? rest : link->child->size;
    }
    return square == KT_NO_SQUARE ? -1 : spliced + place;
}

/* Which copy, from 0, lies level with @at. One past the last stands for the tail. */
static gint64 copy_at(const KtPlan *self, KtOffset at)
{
    KtOffset step = self->step;
    gint64 length = step.row + step.col;
    gint64 distance = step.row ? at.row : at.col;
    gint64 copy = length > 0 ? distance / length : (-length - 1 - distance) / -length;

    return MIN(copy, self->copies);
}

gint64 kt_plan_index_of(const KtPlan *self, KtOffset at)
{
    const KtLink *link = self->onward;

    if (at.row < self->least.row || at.row > self->most.row || at.col < self->least.col ||
        at.col > self->most.col)
        return -1;
    if (!link)
        return index_in_copy(self, at, 0);

    gint64 copy = copy_at(self, at);
    gint64 per_copy = self->front + self->back;
    gint64 size_from_copy = self->size - copy * per_copy;
    KtOffset corner = copy == self->copies
                          ? offset_to_tail(self)
                          : (KtOffset){copy * self->step.row, copy * self->step.col};
    KtOffset inner = {at.row - corner.row, at.col - corner.col};
    gint64 index = copy == self->copies ? kt_plan_index_of(link->child, inner)
                                        : index_in_copy(self, inner, size_from_copy - per_copy);

    if (index < 0)
        return -1;
    /* Add the squares that come before this copy: a front for each earlier copy. If the
     * direction alternates, each earlier pair gives a front and a back, and an odd copy is
     * walked in reverse. */
    if (link->forwards)
        return copy * self->front + index;
    return copy / 2 * per_copy + (copy % 2 ? self->front + size_from_copy - 1 - index : index);
}
