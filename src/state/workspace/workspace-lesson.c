/* Shows the steps of a lesson, and edits the user's own. */
#include "state/workspace/workspace.h"

/* Stands for the lesson's words in last_set, so that letters typed in a row are one step of undo.
 */
static const KtField words_field;

const KtLesson *kt_workspace_lesson_at_hand(const KtWorkspace *self)
{
    return self->set_aside && self->set_aside->given ? self->set_aside->given : self->now.lesson;
}

gboolean kt_workspace_shows_own_lesson(const KtWorkspace *self)
{
    return self->set_aside && !self->set_aside->given;
}

const KtLessonStep *kt_workspace_step(const KtWorkspace *self)
{
    const KtLesson *lesson = kt_workspace_lesson_at_hand(self);

    return self->set_aside && self->set_aside->step < kt_lesson_length(lesson)
               ? &lesson->steps[self->set_aside->step]
               : NULL;
}

KtSubject kt_workspace_subject(const KtWorkspace *self)
{
    return kt_workspace_shows_own_lesson(self) ? KT_SUBJECT_LESSON
                                               : kt_view_subject(kt_workspace_view(self));
}

void kt_workspace_show_step(KtWorkspace *self, KtLesson *given, guint index)
{
    kt_workspace_go_to_step(self, given, index);
    kt_workspace_announce(self);
}

/* Takes @lesson. */
static void change_lesson(KtWorkspace *self, KtLesson *lesson, gboolean joins_last)
{
    if (!kt_lesson_equal(lesson, self->now.lesson) && !joins_last) {
        kt_history_record(&self->history, kt_work_copy(&self->now), self->page);
        self->last_set = NULL;
    }
    self->now.is_unsaved[KT_SUBJECT_LESSON] |= !kt_lesson_equal(lesson, self->now.lesson);
    kt_lesson_unref(self->now.lesson);
    self->now.lesson = lesson;
}

void kt_workspace_take_lesson(KtWorkspace *self, KtLesson *lesson, guint index, const char *uri)
{
    g_autoptr(KtLesson) kept = kt_lesson_ref(lesson);

    /* The work is set aside first, so that undo is at hand while the new lesson is on show. */
    kt_workspace_go_to_step(self, kept, index);
    change_lesson(self, kt_lesson_ref(kept), FALSE);
    self->now.files[KT_SUBJECT_LESSON] = g_intern_string(uri ? uri : "");
    self->now.is_unsaved[KT_SUBJECT_LESSON] = !uri;
    kt_workspace_show_step(self, NULL, index);
}

guint kt_workspace_add_step(KtWorkspace *self, const char *title, KtLook look)
{
    g_autoptr(KtLessonScene) scene = kt_lesson_scene_new(&self->now, kt_workspace_view(self), look);
    gboolean is_shown = kt_workspace_shows_own_lesson(self);
    guint length = kt_lesson_length(self->now.lesson);
    guint index = is_shown ? MIN(self->set_aside->step + 1, length) : length;

    if (is_shown) {
        kt_workspace_pass_to_scene(self, scene);
        self->set_aside->step = index;
    }
    change_lesson(
        self, kt_lesson_splice(self->now.lesson, index, 0, &(KtLessonStep){title, "", scene}, 1),
        FALSE);
    kt_workspace_announce(self);
    return index;
}

gboolean kt_workspace_withdraw_step(KtWorkspace *self)
{
    const KtHistoryStep *last = g_queue_peek_head(&self->history.past);

    if (!last || last->work.lesson == self->now.lesson)
        return FALSE;
    change_lesson(self, kt_lesson_ref(last->work.lesson), TRUE);
    self->now.is_unsaved[KT_SUBJECT_LESSON] = last->work.is_unsaved[KT_SUBJECT_LESSON];
    kt_history_forget_last(&self->history);
    if (kt_workspace_shows_own_lesson(self)) {
        self->set_aside->step -= self->set_aside->step > 0;

        const KtLessonStep *step = kt_workspace_step(self);
        kt_workspace_pass_to_scene(self, step ? step->scene : NULL);
    }
    kt_workspace_announce(self);
    return TRUE;
}

void kt_workspace_word_step(KtWorkspace *self, guint index, const char *lesson_title,
                            const char *title, const char *note)
{
    const KtLesson *old = self->now.lesson;
    g_autoptr(KtLesson) worded =
        kt_lesson_splice(old, index, 1, &(KtLessonStep){title, note, old->steps[index].scene}, 1);
    g_autoptr(KtLesson) titled = kt_lesson_new(lesson_title, worded->steps, worded->n_steps);

    if (kt_lesson_equal(titled, old))
        return;
    change_lesson(self, kt_lesson_ref(titled), self->last_set == &words_field);
    self->last_set = &words_field;
    kt_workspace_announce(self);
}

void kt_workspace_replace_scene(KtWorkspace *self, KtLook look)
{
    g_autoptr(KtLessonScene) scene = kt_lesson_scene_new(&self->now, kt_workspace_view(self), look);
    KtLessonStep step = *kt_workspace_step(self);

    step.scene = scene;
    kt_workspace_pass_to_scene(self, scene);
    change_lesson(self, kt_lesson_splice(self->now.lesson, self->set_aside->step, 1, &step, 1),
                  FALSE);
    kt_workspace_announce(self);
}

void kt_workspace_move_step(KtWorkspace *self, guint to)
{
    g_autoptr(KtLesson) rest =
        kt_lesson_splice(self->now.lesson, self->set_aside->step, 1, NULL, 0);

    change_lesson(self, kt_lesson_splice(rest, to, 0, kt_workspace_step(self), 1), FALSE);
    self->set_aside->step = to;
    kt_workspace_announce(self);
}

void kt_workspace_delete_step(KtWorkspace *self)
{
    guint index = self->set_aside->step;

    change_lesson(self, kt_lesson_splice(self->now.lesson, index, 1, NULL, 0), FALSE);
    kt_workspace_show_step(self, NULL, index);
}
