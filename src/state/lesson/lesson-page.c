#include "state/lesson/lesson-page.h"

#include "render/web/web-page.h"
#include "state/lesson/scene-result.h"

static KtWebScene web_scene(const KtLessonStep *step, const KtSceneResult *result)
{
    return (KtWebScene){.title = step->title,
                        .note = step->note,
                        .headline = result->statement.title,
                        .detail = result->statement.detail,
                        .figure = result->figure,
                        .animation = result->searches,
                        .position = result->position,
                        .look = result->poster,
                        .answer = result->answer,
                        .is_lesson_step = TRUE};
}

gboolean kt_lesson_write_page(const KtLesson *lesson, KtSink *sink, const KtMonitor *monitor,
                              GError **error)
{
    g_autoptr(GPtrArray) results = g_ptr_array_new_with_free_func(kt_scene_result_free);
    g_autofree KtWebScene *scenes = g_new0(KtWebScene, lesson->n_steps);
    KtStage stage = {monitor, .share = 0.5 / lesson->n_steps};
    const KtMonitor staged = kt_stage_monitor(&stage);

    for (guint i = 0; i < lesson->n_steps; i++) {
        KtSceneResult *result = kt_scene_result_new(lesson->steps[i].scene, &staged);

        g_ptr_array_add(results, result);
        scenes[i] = web_scene(&lesson->steps[i], result);
        if (!kt_monitor_check(&staged, 1, 1, error))
            return FALSE;
        stage.begins += stage.share;
    }
    stage.share = 0.5;
    return kt_write_web_page(kt_lesson_name(lesson), scenes, (int)lesson->n_steps, sink, &staged,
                             error) &&
           kt_sink_commit(sink, error);
}
