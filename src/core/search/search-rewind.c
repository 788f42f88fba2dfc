/* Running a search backwards, with no history.
 *
 * A step either places a knight or takes one back, and the position tells which came last. If
 * the knight has tried none of its leaps, it has just been placed, so it is lifted again.
 * Otherwise the search has just come back from the last leap tried, so a knight goes back on
 * that square. The order of leaps depends only on the path, so it can be worked out anew. */
#include "core/search/search-private.h"

typedef struct {
    gint64 steps;
    KtMove depth;
    KtMove deepest;
    KtLevel levels[];
} Saved;

/* Undoes a retreat. The search left @cell only when it had tried every leap from there. */
static void re_enter_exhausted(KtSearch *self, KtCell cell)
{
    self->is_free[cell] = FALSE;
    self->levels[++self->depth] = (KtLevel){cell, 0};
}

/* Leaps are tried best first, so the last one tried is what remains after taking away the best
 * again and again. */
static int last_tried(const KtSearch *self, KtLeapSet tried)
{
    while (tried & (tried - 1))
        tried &= ~(1U << kt_search_prefer(self, tried));
    return __builtin_ctz(tried);
}

static void undo_placement(KtSearch *self)
{
    KtCell cell = self->levels[self->depth--].cell;
    KtLevel *parent = &self->levels[self->depth];

    self->is_free[cell] = TRUE;
    parent->untried |= kt_search_leap_to(self, kt_search_square(self, cell));
    if (self->first_reached[self->deepest] > self->steps)
        self->deepest--;
}

void kt_search_step_back(KtSearch *self)
{
    if (self->steps == 1)
        return;
    self->steps--;
    if (self->depth == 0) {
        re_enter_exhausted(self, kt_search_cell(self, self->problem.start));
        return;
    }

    KtLevel knight = self->levels[self->depth];
    KtLeapSet tried = kt_search_candidates(self) & ~knight.untried;
    if (tried)
        re_enter_exhausted(self, knight.cell + self->leap[last_tried(self, tried)]);
    else
        undo_placement(self);
}

GBytes *kt_search_save(const KtSearch *self)
{
    gsize path_size = self->depth * sizeof(KtLevel);
    Saved *saved = g_malloc(sizeof *saved + path_size);

    *saved = (Saved){self->steps, self->depth, self->deepest};
    memcpy(saved->levels, self->levels + 1, path_size);
    return g_bytes_new_take(saved, sizeof *saved + path_size);
}

static void set_path_free(KtSearch *self, gboolean is_free)
{
    for (KtMove move = 1; move <= self->depth; move++)
        self->is_free[self->levels[move].cell] = (guint8)is_free;
}

void kt_search_restore(KtSearch *self, GBytes *bytes)
{
    const Saved *saved = g_bytes_get_data(bytes, NULL);

    set_path_free(self, TRUE);
    self->steps = saved->steps;
    self->depth = saved->depth;
    self->deepest = saved->deepest;
    memcpy(self->levels + 1, saved->levels, saved->depth * sizeof(KtLevel));
    set_path_free(self, FALSE);
}
