#include "state/store/work-document.h"

#include "core/model/systems.h"
#include "formats/json/document.h"
#include "formats/json/inline-attachments.h"
#include "io/source.h"
#include "state/workspace/lesson.h"

KtWorkDocument *kt_work_document_new(const KtWork *work, KtView view, const KtProblem *problem,
                                     KtTour *path)
{
    KtWorkDocument *self = g_atomic_rc_box_new(KtWorkDocument);
    gboolean holds_path = path && path->length > 0 && view.page != KT_PAGE_COMPARE &&
                          kt_document_check(path->board, path->length, NULL);

    *self = (KtWorkDocument){.work = kt_work_copy(work),
                             .view = view,
                             .problem = kt_problem_copy(problem),
                             .path = holds_path ? kt_tour_ref(path) : NULL};
    kt_work_stop_clocks(&self->work);
    self->work.game_is_own = TRUE;
    if (view.play_view == KT_VIEW_CHALLENGES)
        self->view.play_view = KT_VIEW_GAME;
    return self;
}

KtWorkDocument *kt_work_document_of_lesson(const KtLesson *lesson)
{
    KtWorkDocument *self = g_atomic_rc_box_new(KtWorkDocument);

    *self = (KtWorkDocument){kt_work_new(KT_CHESSBOARD), .is_lesson = TRUE};
    self->work.lesson = kt_lesson_ref((KtLesson *)lesson);
    return self;
}

static void document_clear(gpointer document)
{
    KtWorkDocument *self = document;

    kt_work_clear(&self->work);
    kt_problem_clear(&self->problem);
    kt_tour_unref(self->path);
}

KtWorkDocument *kt_work_document_ref(KtWorkDocument *self)
{
    return g_atomic_rc_box_acquire(self);
}

void kt_work_document_unref(KtWorkDocument *self)
{
    g_atomic_rc_box_release_full(self, document_clear);
}

KtParts kt_work_document_parts(const KtWorkDocument *self)
{
    if (self->is_lesson)
        return KT_PART_BIT(KT_PART_LESSON);

    /* The board and the start that are typed for a log are kept with those of a class. */
    gboolean shows_log = self->view.page == KT_PAGE_CHECK && self->work.opened &&
                         self->work.opened->log != KT_HAS_NO_LOG;
    return kt_view_parts(self->view, &self->work) | (shows_log ? KT_PART_BIT(KT_PART_CLASS) : 0);
}

/* Whether the moves alone bring back all that is on show. */
static gboolean is_plain_tour(const KtWorkDocument *self)
{
    const KtWork *work = &self->work;
    const KtOpenedTour *opened = work->opened;
    g_auto(KtWork) plain = kt_work_new(KT_CHESSBOARD);
    gint64 position = self->view.page == KT_PAGE_CHECK ? work->opened_position : work->position;

    if (!self->path || (position > 0 && position < self->path->length))
        return FALSE;
    if (self->view.page == KT_PAGE_CHECK)
        return opened && !opened->answers && opened->log == KT_HAS_NO_LOG &&
               !(opened->source.credit && *opened->source.credit) && !work->opened_words.title &&
               !work->opened_words.caption;
    plain.strategy = work->strategy;
    return self->view.page == KT_PAGE_SOLVE &&
           self->path->length >= kt_problem_length(&self->problem) &&
           !(kt_work_differences(work, &plain) & KT_PART_BIT(KT_PART_SOLVE));
}

static gboolean leave_out_private(KtWork *work, const KtMonitor *monitor, GError **error)
{
    g_autoptr(GBytes) picture = g_steal_pointer(&work->picture);
    const char *path = work->design.path;

    kt_work_forget_files(work);
    work->class.files = NULL;
    if (!picture || !kt_design_choices_use_picture(&work->design))
        return TRUE;
    work->picture = kt_design_picture_to_share(picture, path, monitor, error);
    return work->picture != NULL;
}

static gboolean leave_private_out_of_steps(KtWork *work, const KtMonitor *monitor, GError **error)
{
    for (guint i = 0; i < kt_lesson_length(work->lesson); i++) {
        g_autoptr(KtLesson) before = kt_lesson_ref(work->lesson);
        KtLessonStep step = before->steps[i];
        g_auto(KtWork) shown = kt_lesson_scene_work(step.scene);

        if (!shown.picture)
            continue;
        if (!leave_out_private(&shown, monitor, error))
            return FALSE;

        g_autoptr(KtLessonScene) scene =
            kt_lesson_scene_new(&shown, step.scene->view, step.scene->look);
        step.scene = scene;
        kt_lesson_unref(work->lesson);
        work->lesson = kt_lesson_splice(before, i, 1, &step, 1);
    }
    return TRUE;
}

gboolean kt_work_document_write(const KtWorkDocument *self, KtSink *sink, const KtMonitor *monitor,
                                GError **error)
{
    g_auto(KtWork) work = kt_work_copy(&self->work);
    KtParts parts = kt_work_document_parts(self);

    if (!(parts & KT_PART_BIT(KT_PART_DESIGN)))
        g_clear_pointer(&work.picture, g_bytes_unref);
    if (!leave_out_private(&work, monitor, error) ||
        (self->is_lesson && !leave_private_out_of_steps(&work, monitor, error)))
        return FALSE;

    g_autoptr(JsonObject) object = kt_document_new(
        self->path ? &(KtPassage){&self->problem, self->path, 1, self->path->length} : NULL);
    if (!is_plain_tour(self))
        kt_work_write(&work, parts, self->view, kt_inline_attachments(), object);

    /* A document that is too large to open must not pass for saved. */
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autofree char *text = json_to_string(root, FALSE);
    if (!kt_monitor_check(monitor, 1, 2, error) || !kt_source_check_size(strlen(text) + 1, error))
        return FALSE;
    kt_sink_print(sink, text);
    kt_sink_print(sink, "\n");
    return kt_sink_commit(sink, error);
}

KtWorkDocument *kt_work_document_read(JsonObject *object, GError **error)
{
    g_autoptr(KtWorkDocument) self = g_atomic_rc_box_new0(KtWorkDocument);

    self->work = kt_work_new(KT_CHESSBOARD);
    if (!kt_view_read(&self->view, object, error))
        return NULL;
    for (KtPartId part = 0; part < KT_N_PARTS; part++)
        if (!kt_work_read_part(&self->work, part, object, kt_inline_attachments(), error))
            return NULL;
    kt_work_move_opened_to_check(&self->work, &self->view, object);
    kt_work_forget_files(&self->work);
    self->work.class.files = NULL;
    self->is_lesson = self->work.lesson != NULL;
    return self->is_lesson ||
                   kt_json_get_object(object, kt_parts[kt_view_main_part(self->view)].name, error)
               ? g_steal_pointer(&self)
               : NULL;
}
