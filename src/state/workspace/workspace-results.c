/* Changes that are no step of undo, because they only add to the step in hand: the line that was
 * woven for a design, and the file that something was saved to. Each also goes into the
 * neighbouring steps that share what it replaces, or undoing a change of colour would undo the
 * weaving. */
#include "state/workspace/workspace.h"

typedef struct {
    gboolean (*shares)(const KtWork *work, const KtWork *now, gconstpointer data);
    void (*change)(KtWork *work, gconstpointer data);
} Amendment;

static void amend(KtWorkspace *self, Amendment amendment, gconstpointer data)
{
    const GQueue *sides[] = {&self->history.past, &self->history.future};

    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        for (GList *link = sides[i]->head; link; link = link->next) {
            KtWork *work = &((KtHistoryStep *)link->data)->work;

            if (!amendment.shares(work, &self->now, data))
                break;
            amendment.change(work, data);
        }
    }
    amendment.change(&self->now, data);
    kt_workspace_announce(self);
}

static gboolean shares_design(const KtWork *work, const KtWork *now, gconstpointer unused)
{
    return kt_work_same_design(work, now);
}

static void take_sketch(KtWork *work, gconstpointer sketch)
{
    kt_work_keep_sketch(work, (KtSketch *)sketch);
}

void kt_workspace_keep_sketch(KtWorkspace *self, KtSketch *sketch)
{
    amend(self, (Amendment){shares_design, take_sketch}, sketch);
}

typedef struct {
    KtSubject subject;
    const char *uri;
    const KtWork *filed;
} Naming;

static gboolean shares_file(const KtWork *work, const KtWork *now, gconstpointer naming)
{
    KtSubject subject = ((const Naming *)naming)->subject;

    return work->files[subject] == now->files[subject] && !kt_work_begins_anew(work, now, subject);
}

static void take_file(KtWork *work, gconstpointer data)
{
    const Naming *naming = data;

    work->files[naming->subject] = naming->uri;
    work->is_unsaved[naming->subject] =
        (kt_work_differences(work, naming->filed) & kt_subject_parts(naming->subject, work)) != 0;
}

void kt_workspace_set_file(KtWorkspace *self, KtSubject subject, const char *uri,
                           const KtWork *filed)
{
    amend(self, (Amendment){shares_file, take_file},
          &(Naming){subject, g_intern_string(uri), filed});
}
