/* The tree around the path, read from the search's log. */
#include "core/search/search-private.h"

#include "core/search/waste.h"

/* @next_step follows the one that took the branch's root back. Each placement in the branch took
 * two steps: one to make it and one to undo it. */
static KtTreeNode failed_node(KtSquare square, gint64 step, gint64 next_step)
{
    return (KtTreeNode){
        .kind = KT_NODE_FAILED, .square = square, .step = step, .cost = (next_step - step) / 2};
}

/* @past is @self with the later knights lifted, so it orders the leaps as the search once did. */
static void list_children(const KtSearch *self, const KtSearch *past, KtTreeLevel *level)
{
    KtLevel parent = past->levels[past->depth];
    const gint64 *placed_at = self->log + parent.entry + 1;
    int tried = kt_search_count_tried(self, past->depth);

    *level = (KtTreeLevel){past->depth + 1};
    for (KtLeapSet leaps = kt_search_candidates(past); leaps;) {
        int leap = kt_search_prefer(past, leaps);
        KtSquare square = kt_search_square(self, parent.cell + self->leap[leap]);
        int i = level->n_nodes++;

        if (i >= tried)
            level->nodes[i] = (KtTreeNode){KT_NODE_UNTRIED, square};
        else if (i + 1 < tried)
            level->nodes[i] = failed_node(square, placed_at[i], placed_at[i + 1]);
        else if (past->depth == self->depth)
            level->nodes[i] = failed_node(square, placed_at[i], self->steps + 1);
        else
            level->nodes[i] = (KtTreeNode){KT_NODE_PATH, square, placed_at[i]};
        leaps &= ~(1U << leap);
    }
}

static KtTreeLevel first_level(const KtSearch *self)
{
    KtSquare start = self->problem.start;

    return (KtTreeLevel){1,
                         1,
                         {self->depth > 0 ? (KtTreeNode){KT_NODE_PATH, start, 1}
                                          : failed_node(start, 1, self->steps + 1)}};
}

/* One pass over the log, which holds at most eight entries a level. It knows no squares. */
static void add_up_waste(const KtSearch *self, KtWaste *waste)
{
    if (self->depth == 0)
        kt_waste_add(waste, (KtMistake){1, first_level(self).nodes[0]});
    for (KtMove parent = 1; parent <= self->depth; parent++) {
        guint32 end = parent < self->depth ? self->levels[parent + 1].entry : self->n_logged;

        for (guint32 entry = self->levels[parent].entry + 1; entry < end; entry++) {
            gint64 next_step = entry + 1 < self->n_logged ? self->log[entry + 1] : self->steps + 1;

            kt_waste_add(waste, (KtMistake){parent + 1, failed_node(KT_NO_SQUARE, self->log[entry],
                                                                    next_step)});
        }
    }
}

/* Lifts knights from @past until it can list the level of @move, so go from deep to shallow. */
static KtTreeLevel level_of(const KtSearch *self, KtSearch *past, KtMove move)
{
    KtTreeLevel level;

    if (move == 1)
        return first_level(self);
    while (past->depth >= move)
        kt_search_lift(past);
    list_children(self, past, &level);
    return level;
}

/* A square costs far more to work out than a branch's cost, so only one a band is. */
static void find_squares_of_mistakes(const KtSearch *self, KtWaste *waste)
{
    g_autofree guint8 *is_free = g_memdup2(self->is_free, kt_search_count_cells(self));
    KtSearch past = *self;

    past.is_free = is_free;
    for (int band = waste->n_bands - 1; band >= 0; band--) {
        KtMistake *mistake = &waste->bands[band].costliest;

        if (mistake->move == 0)
            continue;

        KtTreeLevel level = level_of(self, &past, mistake->move);
        for (int i = 0; i < level.n_nodes; i++)
            if (level.nodes[i].step == mistake->node.step)
                mistake->node = level.nodes[i];
    }
}

void kt_search_fill_tree(const KtSearch *self, KtSearchTree *tree)
{
    gboolean has_children = self->depth > 0 && kt_search_candidates(self);
    KtMove last_move = MAX(self->depth + has_children, 1);
    g_autofree guint8 *is_free = g_memdup2(self->is_free, kt_search_count_cells(self));
    KtSearch past = *self;

    past.is_free = is_free;
    tree->n_levels = (int)MIN(last_move, KT_TREE_LEVELS);
    for (int back = 0; back < tree->n_levels; back++)
        tree->levels[tree->n_levels - 1 - back] = level_of(self, &past, last_move - back);

    kt_waste_begin(&tree->waste, last_move, self->goal);
    add_up_waste(self, &tree->waste);
    find_squares_of_mistakes(self, &tree->waste);
}

gboolean kt_search_has_placed(const KtSearch *self, const KtFutureNode *node)
{
    KtMove parent = node->move - 1;

    /* A knight leaves the path only when all its children have been tried. */
    if (self->depth < parent || self->log[self->levels[parent].entry] > node->seen_at)
        return TRUE;
    return kt_search_count_tried(self, parent) > node->index;
}
