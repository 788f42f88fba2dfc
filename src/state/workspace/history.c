#include "state/workspace/history.h"

static KtHistoryStep *step_new(KtWork work, KtPageId changed_on)
{
    return g_memdup2(&(KtHistoryStep){work, changed_on}, sizeof(KtHistoryStep));
}

static void step_free(gpointer step)
{
    kt_work_clear(&((KtHistoryStep *)step)->work);
    g_free(step);
}

/* Roughly the memory that @work holds and its neighbour @next does not. */
static gsize own_bytes(const KtWork *work, const KtWork *next)
{
    const gsize per_square = 2 * sizeof(guint32);
    gsize bytes = 0;

    if (work->opened && work->opened != next->opened)
        bytes += kt_opened_tour_bytes(work->opened);
    if (work->sketch && work->sketch != next->sketch)
        bytes += per_square * (gsize)kt_board_size(work->sketch->request.board);
    if (work->picture && work->picture != next->picture)
        bytes += g_bytes_get_size(work->picture);
    return bytes;
}

static guint count_affordable_steps(const GQueue *past)
{
    const KtWork *next = &(KtWork){0};
    gsize bytes = 0;
    guint steps = 0;

    for (const GList *link = past->head; link && steps < KT_MOST_UNDO_STEPS; link = link->next) {
        const KtWork *work = &((const KtHistoryStep *)link->data)->work;

        bytes += own_bytes(work, next);
        next = work;
        if (bytes > (gsize)KT_MOST_UNDO_MEBIBYTES << 20 && steps > 0)
            break;
        steps++;
    }
    return steps;
}

void kt_history_record(KtHistory *self, KtWork replaced, KtPageId changed_on)
{
    g_queue_clear_full(&self->future, step_free);
    g_queue_push_head(&self->past, step_new(replaced, changed_on));
    for (guint kept = count_affordable_steps(&self->past); self->past.length > kept;)
        step_free(g_queue_pop_tail(&self->past));
}

void kt_history_forget_last(KtHistory *self)
{
    step_free(g_queue_pop_head(&self->past));
}

void kt_history_prepend(KtHistory *self, const KtWork *work, KtPageId changed_on)
{
    g_queue_push_tail(&self->past, step_new(kt_work_copy(work), changed_on));
}

const KtHistoryStep *kt_history_travel(GQueue *from, GQueue *to, KtWork *now)
{
    KtHistoryStep *step = g_queue_pop_head(from);
    KtWork left = *now;

    *now = step->work;
    step->work = left;
    g_queue_push_head(to, step);
    return step;
}

static void keep_only(GQueue *side, KtParts parts, const KtWork *now)
{
    const KtWork *nearer = now;

    for (guint n_left = side->length; n_left > 0; n_left--) {
        KtHistoryStep *step = g_queue_pop_head(side);

        if (kt_work_differences(&step->work, nearer) & parts) {
            kt_work_assign(&step->work, now, ~parts);
            g_queue_push_tail(side, step);
            nearer = &step->work;
        } else {
            step_free(step);
        }
    }
}

void kt_history_keep_only(KtHistory *self, KtParts parts, const KtWork *now)
{
    keep_only(&self->past, parts, now);
    keep_only(&self->future, parts, now);
}

void kt_history_clear(KtHistory *self)
{
    g_queue_clear_full(&self->past, step_free);
    g_queue_clear_full(&self->future, step_free);
}
