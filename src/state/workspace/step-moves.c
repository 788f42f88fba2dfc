#include "state/workspace/step-moves.h"

typedef struct {
    KtWork work;
    KtHistory history; /* Has no future. */
} Played;

static void played_free(gpointer data)
{
    Played *played = data;

    kt_work_clear(&played->work);
    kt_history_clear(&played->history);
    g_free(played);
}

static KtParts part_of(const KtLessonScene *scene)
{
    return KT_PART_BIT(kt_view_main_part(scene->view));
}

KtStepMoves *kt_step_moves_new(void)
{
    return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)kt_lesson_scene_unref, played_free);
}

void kt_step_moves_keep(KtStepMoves *self, KtLessonScene *scene, const KtWork *now,
                        const KtHistory *history)
{
    Played *played = g_new(Played, 1);

    *played = (Played){kt_work_copy(now)};
    for (const GList *link = history->past.head; link; link = link->next)
        kt_history_prepend(&played->history, &((const KtHistoryStep *)link->data)->work,
                           KT_PAGE_PLAY);
    kt_history_keep_only(&played->history, part_of(scene), now);
    g_hash_table_replace(self, kt_lesson_scene_ref(scene), played);
}

void kt_step_moves_resume(KtStepMoves *self, const KtLessonScene *scene, KtWork *now)
{
    const Played *played = g_hash_table_lookup(self, scene);

    if (played)
        kt_work_assign(now, &played->work, part_of(scene));
}

void kt_step_moves_add_past(KtStepMoves *self, const KtLessonScene *scene, const KtWork *now,
                            KtHistory *history)
{
    const Played *played = g_hash_table_lookup(self, scene);

    if (!played)
        return;

    /* An edit that was made since, such as deleting a step, must be the first to be undone. */
    gboolean are_latest = played->work.lesson == now->lesson;
    guint n_edits = history->past.length;
    const KtHistoryStep *oldest = g_queue_peek_tail(&history->past);
    g_auto(KtWork) earlier = kt_work_copy(are_latest || !oldest ? now : &oldest->work);

    for (const GList *link = played->history.past.head; link; link = link->next) {
        kt_work_assign(&earlier, &((const KtHistoryStep *)link->data)->work, part_of(scene));
        kt_work_shelve(&earlier);
        kt_history_prepend(history, &earlier, KT_PAGE_PLAY);
    }
    for (guint i = 0; are_latest && i < n_edits; i++) {
        KtHistoryStep *edit = g_queue_pop_head(&history->past);

        kt_work_assign(&edit->work, &earlier, ~KT_PART_BIT(KT_PART_LESSON));
        g_queue_push_tail(&history->past, edit);
    }
}
