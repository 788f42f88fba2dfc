/* Sets the user's work aside while a lesson is shown, and brings it back. */
#include "state/workspace/workspace.h"

#define LESSON KT_PART_BIT(KT_PART_LESSON)

/* These are lent for every step, so that trying things out never changes the user's own board. */
#define ALWAYS_LENT                                                                                \
    (KT_PART_BIT(KT_PART_BOARD) | KT_PART_BIT(KT_PART_ORDER) | KT_PART_BIT(KT_PART_SOLVE) |        \
     KT_PART_BIT(KT_PART_COMPARE))

/* These are lent together, since the shelf follows the other two. */
#define GAMES (KT_PART_BIT(KT_PART_PLAY) | KT_PART_BIT(KT_PART_PUZZLE) | KT_PART_BIT(KT_PART_SHELF))

KtWork kt_workspace_own_work(const KtWorkspace *self)
{
    KtWork own = kt_work_copy(&self->now);

    if (!self->set_aside)
        return own;
    kt_work_assign(&own, &self->set_aside->work, self->set_aside->lent);
    kt_work_reconcile(&own);
    return own;
}

KtView kt_workspace_own_view(const KtWorkspace *self)
{
    const KtSetAside *aside = self->set_aside;
    KtView view = aside ? aside->view : kt_workspace_view(self);

    /* A file that was opened during the lesson stays in view. */
    if (aside && !(aside->lent & KT_PART_BIT(KT_PART_CHECK)) && self->page == KT_PAGE_CHECK &&
        self->now.opened)
        view.page = KT_PAGE_CHECK;
    return view;
}

/* Takes back what was lent. Whatever the user has done meanwhile to the rest of their work becomes
 * one step of their own history; edits of the lesson have steps of their own. */
static void take_back_lent_parts(KtWorkspace *self)
{
    KtSetAside *aside = self->set_aside;
    KtWork own = kt_workspace_own_work(self);

    if (kt_work_differences(&aside->work, &own) & ~LESSON)
        kt_history_record(&aside->history, kt_work_copy(&aside->work), aside->view.page);
    kt_work_assign(&aside->work, &own, ~LESSON);
    kt_work_clear(&self->now);
    self->now = own;
    aside->lent = ALWAYS_LENT;
}

/* Returns the parts that now hold scratch work. */
static KtParts lend(KtWorkspace *self, const KtLessonScene *scene)
{
    g_auto(KtWork) work = kt_lesson_scene_work(scene);
    KtParts parts = ALWAYS_LENT | kt_view_parts(scene->view, &work);

    kt_work_assign(&self->now, &work, parts);
    kt_step_moves_resume(self->set_aside->moves, scene, &self->now);
    kt_work_reconcile(&self->now);
    self->page = scene->view.page;
    self->compare_mode = scene->view.compare_mode;
    if (self->page == KT_PAGE_PLAY)
        self->play_view = scene->view.play_view;
    return parts & GAMES ? parts | GAMES : parts;
}

void kt_workspace_pass_to_scene(KtWorkspace *self, KtLessonScene *scene)
{
    KtSetAside *aside = self->set_aside;
    g_autoptr(KtLessonScene) left = aside->scene;

    if (left && left->view.page == KT_PAGE_PLAY && aside->lent & GAMES)
        kt_step_moves_keep(aside->moves, left, &self->now, &self->history);
    aside->scene = kt_lesson_scene_ref(scene);
}

void kt_workspace_go_to_step(KtWorkspace *self, KtLesson *given, guint index)
{
    const KtLesson *lesson = given ? given : self->now.lesson;
    guint length = kt_lesson_length(lesson);

    if (!self->set_aside) {
        self->set_aside = g_new(KtSetAside, 1);
        *self->set_aside = (KtSetAside){.work = kt_work_copy(&self->now),
                                        .history = self->history,
                                        .view = kt_workspace_view(self),
                                        .moves = kt_step_moves_new()};
        self->history = (KtHistory){0};
    }

    KtSetAside *aside = self->set_aside;
    kt_lesson_ref(given);
    kt_lesson_unref(aside->given);
    aside->given = given;
    aside->step = length > 0 ? MIN(index, length - 1) : 0;
    kt_workspace_pass_to_scene(self, length > 0 ? lesson->steps[aside->step].scene : NULL);
    take_back_lent_parts(self);
    if (aside->scene)
        aside->lent = lend(self, aside->scene);
    kt_history_keep_only(&self->history, LESSON, &self->now);
    kt_step_moves_add_past(aside->moves, aside->scene, &self->now, &self->history);
    self->last_set = NULL;
    self->arrivals++;
}

void kt_workspace_close_lesson(KtWorkspace *self)
{
    if (!self->set_aside)
        return;

    KtView view = kt_workspace_own_view(self);
    take_back_lent_parts(self);

    g_autofree KtSetAside *aside = g_steal_pointer(&self->set_aside);
    kt_history_keep_only(&self->history, LESSON, &self->now);
    for (const GList *link = self->history.past.tail; link; link = link->prev)
        kt_history_record(&aside->history, kt_work_copy(&((KtHistoryStep *)link->data)->work),
                          view.page);
    kt_history_clear(&self->history);
    self->history = aside->history;
    kt_work_clear(&aside->work);
    kt_lesson_unref(aside->given);
    kt_lesson_scene_unref(aside->scene);
    g_hash_table_unref(aside->moves);
    self->last_set = NULL;
    self->arrivals++;
    kt_workspace_show(self, view);
}
