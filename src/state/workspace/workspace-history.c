/* Goes back and forth in the workspace's history, and puts an earlier run at the start of it. */
#include "state/workspace/workspace.h"

static const KtWork *oldest(const KtHistory *history, const KtWork *now)
{
    return history->past.tail ? &((const KtHistoryStep *)history->past.tail->data)->work : now;
}

/* Gives @work every part of @stored that the user has left as it was at the @launch. */
static void adopt(KtWork *work, const KtWork *launch, const KtWork *stored)
{
    KtParts changed = kt_work_differences(work, launch);

    if (!work->game_is_own)
        changed &= ~KT_PART_BIT(KT_PART_PLAY);
    kt_work_assign(work, stored, ~changed);
    kt_shelf_merge(&work->shelf, stored->shelf);
    if (changed & KT_PART_BIT(KT_PART_BOARD)) {
        work->position = 0;
        work->strategy.seed = 0;
        work->browsed = 0;
    }
    kt_work_reconcile(work);
}

static void adopt_throughout(KtWork *now, KtHistory *history, const KtWork *stored)
{
    g_auto(KtWork) launch = kt_work_copy(oldest(history, now));

    adopt(now, &launch, stored);
    for (GList *link = history->past.head; link; link = link->next)
        adopt(&((KtHistoryStep *)link->data)->work, &launch, stored);
    for (GList *link = history->future.head; link; link = link->next)
        adopt(&((KtHistoryStep *)link->data)->work, &launch, stored);
}

void kt_workspace_restore(KtWorkspace *self, const KtWork *work, KtView view)
{
    KtSetAside *own = self->set_aside;
    gboolean is_untouched = self->history.past.length == 0 && self->page == KT_PAGE_SOLVE;

    if (own) {
        adopt_throughout(&own->work, &own->history, work);
        own->view = view;
        kt_work_assign(&self->now, &own->work, ~own->lent);
        kt_work_reconcile(&self->now);
        kt_history_clear(&self->history);
    } else {
        adopt_throughout(&self->now, &self->history, work);
    }
    self->arrivals += !own && is_untouched;
    kt_workspace_show(self, !own && is_untouched ? view : kt_workspace_view(self));
}

void kt_workspace_add_past(KtWorkspace *self, const KtWork *work, KtPartId part)
{
    KtSetAside *own = self->set_aside;
    KtHistory *history = own ? &own->history : &self->history;
    g_auto(KtWork) earlier = kt_work_copy(oldest(history, own ? &own->work : &self->now));

    kt_work_assign(&earlier, work, KT_PART_BIT(part));
    kt_work_reconcile(&earlier);
    kt_history_prepend(history, &earlier, kt_parts[part].page);
    kt_workspace_announce(self);
}

gboolean kt_workspace_can_undo(const KtWorkspace *self)
{
    return self->history.past.length > 0 ||
           (kt_workspace_shows(self, KT_VIEW_GAME) && self->now.game.n_via > 0);
}

gboolean kt_workspace_can_redo(const KtWorkspace *self)
{
    return self->history.future.length > 0;
}

static gboolean change_shows_on(KtPageId page, const KtWork *a, const KtWork *b)
{
    KtParts changed = kt_work_differences(a, b);

    for (KtPartId part = 0; part < KT_N_PARTS; part++)
        if (changed & KT_PART_BIT(part) &&
            (kt_parts[part].page == page || kt_parts[part].also_on & KT_PAGE_BIT(page)))
            return TRUE;
    return FALSE;
}

/* Shows the step that undo or redo has changed, so that no edit is taken back unseen. */
static void show_changed_step(KtWorkspace *self, const KtLesson *before)
{
    const KtLesson *lesson = self->now.lesson;
    guint index = kt_lesson_first_difference(before, lesson);

    if (index < MAX(kt_lesson_length(before), kt_lesson_length(lesson)))
        kt_workspace_go_to_step(self, NULL, index);
}

static void travel(KtWorkspace *self, GQueue *from, GQueue *to)
{
    const KtHistoryStep *left = kt_history_travel(from, to, &self->now);

    self->last_set = NULL;
    if (!change_shows_on(self->page, &left->work, &self->now))
        self->page = left->changed_on;
    /* Such a change led from the opened tour to Solve, so undo leads back and redo there again. */
    if (left->changed_on == KT_PAGE_CHECK &&
        !change_shows_on(KT_PAGE_CHECK, &left->work, &self->now))
        self->page =
            from == &self->history.past && self->now.opened ? KT_PAGE_CHECK : KT_PAGE_SOLVE;
    /* As when the tour is closed. */
    if (self->page == KT_PAGE_CHECK && left->work.opened && !self->now.opened &&
        !kt_work_has_class(&self->now))
        self->page = KT_PAGE_SOLVE;
    if (!kt_puzzle_game_equal(&left->work.puzzle, &self->now.puzzle))
        self->play_view = self->now.puzzle.score ? KT_VIEW_PUZZLE : KT_VIEW_GAME;
    else if (!kt_work_same_game(&left->work, &self->now))
        self->play_view = KT_VIEW_GAME;
    if (kt_workspace_shows_own_lesson(self))
        show_changed_step(self, left->work.lesson);
    kt_workspace_announce(self);
}

void kt_workspace_undo(KtWorkspace *self)
{
    if (!kt_workspace_can_undo(self))
        return;
    /* A game from an earlier run has moves but no history, so its past is made up on demand. */
    if (self->history.past.length == 0) {
        g_auto(KtWork) earlier = kt_work_copy(&self->now);

        earlier.game.n_via--;
        kt_work_shelve(&earlier);
        kt_history_prepend(&self->history, &earlier, KT_PAGE_PLAY);
    }
    travel(self, &self->history.past, &self->history.future);
}

void kt_workspace_redo(KtWorkspace *self)
{
    if (kt_workspace_can_redo(self))
        travel(self, &self->history.future, &self->history.past);
}
