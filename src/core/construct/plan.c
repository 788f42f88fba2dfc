/* Reading in bulk does not descend the tree for every square. A line repeats itself every two
 * copies, so a list of moves reads one period and adds a constant for the rest. A grid descends
 * once for a stretch of a row. */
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
    KtPattern pattern;
} Descent;

/* How a stretch of the path lies in the whole: its index i is `start + sign * i` there. */
typedef struct {
    gint64 start;
    gint64 sign; /* 1 or -1. */
} Numbering;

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

static void index_copy(KtPlan *self)
{
    KtLink *link = self->links;
    gint64 index = 0;

    for (int square = 0; square < KT_MAX_EXACT_SQUARES; square++)
        self->indices[square] = -1;
    for (int place = 0; place < self->block.length; place++) {
        self->indices[self->block.path[place]] = index++;
        for (; link < self->links + self->n_links && link->after == place; link++) {
            link->index = index;
            index += link->is_onward ? 0 : link->child->size;
        }
    }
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
    index_copy(self);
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

/* What two copies put before the rest of their line, and after it. Two copies on, the direction is
 * the same again. */
static Place around_pair(const KtPlan *self)
{
    gint64 both = self->front + self->back;

    return self->onward->forwards ? (Place){2 * self->front, 2 * self->back} : (Place){both, both};
}

/* The path repeats on its way out to the tail, and again on its way home. */
static void note_pattern(const KtPlan *self, KtBoard board, Descent *descent)
{
    Place pair = around_pair(self);
    Place place = descent->place;
    gint64 way_out = self->copies / 2 * pair.from_start + self->copies % 2 * self->front;
    gint64 way_home = self->copies / 2 * pair.from_end + self->copies % 2 * self->back;
    KtSquare outwards = 2 * (self->step.row * board.cols + self->step.col);

    if (place.from_start < way_out)
        descent->pattern = descent->reversed
                               ? (KtPattern){place.from_start + 1, pair.from_start, -outwards}
                               : (KtPattern){way_out - place.from_start, pair.from_start, outwards};
    else if (place.from_end < way_home)
        descent->pattern = descent->reversed
                               ? (KtPattern){way_home - place.from_end, pair.from_end, outwards}
                               : (KtPattern){place.from_end + 1, pair.from_end, -outwards};
}

/* Goes down the line to the copy that holds the place. Returns FALSE if it lies beyond them all. */
static gboolean find_copy(const KtPlan *self, KtBoard board, Descent *descent)
{
    const KtLink *link = self->onward;
    Place *place = &descent->place;

    /* Whole pairs go in one division. */
    Place pair = around_pair(self);
    gint64 pairs = MIN(place->from_start / pair.from_start, place->from_end / pair.from_end);
    pairs = MIN(pairs, (self->copies - 1) / 2);
    place->from_start -= pairs * pair.from_start;
    place->from_end -= pairs * pair.from_end;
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
    if (self->onward) {
        note_pattern(self, board, descent);
        if (!find_copy(self, board, descent))
            return self->onward->child;
    }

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
    *run = (KtRun){.squares = self->squares + index,
                   .corner = descent->corner,
                   .stride = descent->reversed ? -1 : 1,
                   .count = (int)(descent->reversed ? index - first : last - index) + 1,
                   .pattern = descent->pattern};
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

    g_assert(length != 0);
    gint64 copy = length > 0 ? distance / length : (-length - 1 - distance) / -length;

    return MIN(copy, self->copies);
}

static KtOffset offset_to_copy(const KtPlan *self, gint64 copy)
{
    return copy == self->copies ? offset_to_tail(self)
                                : (KtOffset){copy * self->step.row, copy * self->step.col};
}

/* The squares of the subtree from @copy on. */
static gint64 size_from(const KtPlan *self, gint64 copy)
{
    return self->size - copy * (self->front + self->back);
}

/* Where those squares lie in the plan's path. Before them comes a front for each earlier copy. If
 * the direction alternates, each earlier pair gives a front and a back, and an odd copy is walked
 * in reverse. */
static Numbering numbering_from(const KtPlan *self, gint64 copy)
{
    if (self->onward->forwards)
        return (Numbering){copy * self->front, 1};

    gint64 before = copy / 2 * (self->front + self->back);
    return copy % 2 ? (Numbering){before + self->front + size_from(self, copy) - 1, -1}
                    : (Numbering){before, 1};
}

static gint64 number(Numbering numbering, gint64 index)
{
    return numbering.start + numbering.sign * index;
}

gint64 kt_plan_index_of(const KtPlan *self, KtOffset at)
{
    if (at.row < self->least.row || at.row > self->most.row || at.col < self->least.col ||
        at.col > self->most.col)
        return -1;
    if (!self->onward)
        return index_in_copy(self, at, 0);

    gint64 copy = copy_at(self, at);
    KtOffset corner = offset_to_copy(self, copy);
    KtOffset inner = {at.row - corner.row, at.col - corner.col};
    gint64 index = copy == self->copies ? kt_plan_index_of(self->onward->child, inner)
                                        : index_in_copy(self, inner, size_from(self, copy + 1));

    return index < 0 ? -1 : number(numbering_from(self, copy), index);
}

static Numbering nest(Numbering outer, Numbering inner)
{
    return (Numbering){number(outer, inner.start), outer.sign * inner.sign};
}

static KtStrip seen_from(KtStrip strip, KtOffset corner)
{
    strip.at = (KtOffset){strip.at.row - corner.row, strip.at.col - corner.col};
    return strip;
}

/* Cuts @strip down to a rectangle. Returns FALSE if nothing is left. */
static gboolean clip(KtStrip *strip, KtOffset least, KtOffset most)
{
    gint64 first = MAX(strip->at.col, least.col);
    gint64 last = MIN(strip->at.col + strip->count - 1, most.col);

    if (strip->at.row < least.row || strip->at.row > most.row || first > last)
        return FALSE;
    strip->numbers += first - strip->at.col;
    strip->at.col = first;
    strip->count = last - first + 1;
    return TRUE;
}

static void read_line(const KtPlan *self, KtStrip strip, Numbering numbering);

/* @rest is the number of squares that go in at the onward link, here and below. */
static void read_block(const KtPlan *self, KtStrip strip, Numbering numbering, gint64 rest)
{
    KtBoard shape = self->block.outline.shape;
    gint64 front = self->front;

    if (!clip(&strip, (KtOffset){0, 0}, (KtOffset){shape.rows - 1, shape.cols - 1}))
        return;

    const gint64 *indices = self->indices + strip.at.row * shape.cols + strip.at.col;
    for (gint64 i = 0; i < strip.count; i++)
        if (indices[i] >= 0)
            strip.numbers[i] = number(numbering, indices[i] + (indices[i] < front ? 0 : rest));
}

static void read_copy(const KtPlan *self, KtStrip strip, Numbering numbering, gint64 rest)
{
    read_block(self, strip, numbering, rest);
    for (const KtLink *link = self->links; link < self->links + self->n_links; link++) {
        if (link->is_onward)
            continue;

        gint64 start = link->index + (link->index < self->front ? 0 : rest);
        Numbering branch =
            link->forwards ? (Numbering){start, 1} : (Numbering){start + link->child->size - 1, -1};
        read_line(link->child, seen_from(strip, link->offset), nest(numbering, branch));
    }
}

static void read_copies(const KtPlan *self, KtStrip strip, Numbering numbering)
{
    gint64 leftmost = copy_at(self, strip.at);
    gint64 rightmost = copy_at(self, (KtOffset){strip.at.row, strip.at.col + strip.count - 1});
    gint64 last = MIN(MAX(leftmost, rightmost), self->copies - 1);

    for (gint64 copy = MIN(leftmost, rightmost); copy <= last; copy++)
        read_copy(self, seen_from(strip, offset_to_copy(self, copy)),
                  nest(numbering, numbering_from(self, copy)), size_from(self, copy + 1));
}

/* Along a tooth, the number of a square changes by the same amount every two copies. So the first
 * four copies are read, and the rest follow from them. */
static void read_tooth(const KtPlan *self, KtStrip strip, Numbering numbering)
{
    KtBoard shape = self->block.outline.shape;
    gint64 last_corner = offset_to_copy(self, self->copies - 1).col;
    gint64 period = 2 * shape.cols;

    if (!clip(&strip, (KtOffset){0, MIN(last_corner, 0)},
              (KtOffset){shape.rows - 1, MAX(last_corner, 0) + shape.cols - 1}))
        return;
    read_copies(self, (KtStrip){strip.at, MIN(strip.count, 2 * period), strip.numbers}, numbering);
    for (gint64 i = 2 * period; i < strip.count; i++)
        strip.numbers[i] = 2 * strip.numbers[i - period] - strip.numbers[i - 2 * period];
}

static void read_line(const KtPlan *self, KtStrip strip, Numbering numbering)
{
    if (!clip(&strip, self->least, self->most))
        return;
    if (!self->onward) {
        read_copy(self, strip, numbering, 0);
        return;
    }

    /* On a board 4 wide, every other square belongs to another line. */
    gboolean is_solid = self->block.length == kt_board_size(self->block.outline.shape);
    if (self->step.col != 0 && is_solid)
        read_tooth(self, strip, numbering);
    else
        read_copies(self, strip, numbering);
    read_line(self->onward->child, seen_from(strip, offset_to_tail(self)),
              nest(numbering, numbering_from(self, self->copies)));
}

void kt_plan_read_strip(const KtPlan *self, KtStrip strip)
{
    read_line(self, strip, (Numbering){0, 1});
}
