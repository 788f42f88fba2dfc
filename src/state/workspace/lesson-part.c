/* The user's lesson, as a part of the work. A step has its words, and the members of a document. */
#include "state/workspace/lesson.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/model/systems.h"

static const KtField look_fields[] = {
    {"labels", KT_FIELD_CHOICE, G_STRUCT_OFFSET(KtLook, labels), .choices = kt_labels},
    {"show-numbers", KT_FIELD_FLAG, G_STRUCT_OFFSET(KtLook, numbers)},
    {"show-trail", KT_FIELD_FLAG, G_STRUCT_OFFSET(KtLook, trail)},
    {NULL},
};

static void assign(KtWork *work, const KtWork *from)
{
    KtLesson *lesson = kt_lesson_ref(from->lesson);

    kt_lesson_unref(work->lesson);
    work->lesson = lesson;
}

static gboolean equal(const KtWork *a, const KtWork *b)
{
    return kt_lesson_equal(a->lesson, b->lesson);
}

static JsonObject *write_lesson(const KtWork *work, KtAttachments *attachments)
{
    if (kt_lesson_equal(work->lesson, NULL))
        return NULL;

    JsonObject *object = json_object_new();
    JsonArray *entries = json_array_new();

    for (guint i = 0; i < work->lesson->n_steps; i++) {
        const KtLessonStep *step = &work->lesson->steps[i];
        const KtLessonScene *scene = step->scene;
        JsonObject *entry = json_object_new();

        json_object_set_string_member(entry, "title", step->title);
        json_object_set_string_member(entry, "note", step->note);
        kt_fields_write(look_fields, &scene->look, entry);
        kt_work_write(&scene->work, kt_view_parts(scene->view, &scene->work), scene->view,
                      attachments, entry);
        json_array_add_object_element(entries, entry);
    }
    json_object_set_string_member(object, "title", work->lesson->title);
    json_object_set_array_member(object, "steps", entries);
    return object;
}

/* An absent text is empty. Transfer none. */
static const char *read_text(JsonObject *object, const char *member, int most, GError **error)
{
    const char *text =
        json_object_has_member(object, member) ? kt_json_get_string(object, member, NULL) : "";

    if (text && g_utf8_strlen(text, -1) <= most)
        return text;
    kt_fail(error, KT_ERROR_INVALID, _("“%s” must be a text of at most %d characters"), member,
            most);
    return NULL;
}

/* @step borrows its texts from @node, and owns its scene. */
static gboolean read_step(JsonNode *node, KtAttachments *attachments, KtLessonStep *step,
                          GError **error)
{
    JsonObject *entry = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
    g_auto(KtWork) work = kt_work_new(KT_CHESSBOARD);
    KtView view = {0};
    KtLook look = KT_FULL_LOOK;

    if (!entry)
        return kt_fail(error, KT_ERROR_INVALID, _("It holds no scene"));
    step->title = read_text(entry, "title", KT_MAX_LESSON_TITLE_CHARACTERS, error);
    step->note =
        step->title ? read_text(entry, "note", KT_MAX_LESSON_NOTE_CHARACTERS, error) : NULL;
    if (!step->note || !kt_fields_read(look_fields, &look, entry, error) ||
        !kt_view_read(&view, entry, error))
        return FALSE;
    for (KtPartId part = 0; part < KT_N_PARTS; part++)
        if (part != KT_PART_LESSON && !kt_work_read_part(&work, part, entry, attachments, error))
            return FALSE;
    if (!json_object_has_member(entry, kt_parts[kt_view_main_part(view)].name) ||
        !kt_work_has_scene(&work, view))
        return kt_fail(error, KT_ERROR_INVALID, _("It holds no scene"));
    step->scene = kt_lesson_scene_new(&work, view, look);
    return TRUE;
}

static gboolean read_lesson(KtWork *work, JsonObject *object, KtAttachments *attachments,
                            GError **error)
{
    JsonNode *node = json_object_get_member(object, "steps");
    JsonArray *entries = node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    const char *title = read_text(object, "title", KT_MAX_LESSON_TITLE_CHARACTERS, error);
    KtLessonStep steps[KT_MAX_LESSON_STEPS] = {{0}};
    guint n_read = 0;

    if (!title)
        return FALSE;
    if (!entries || json_array_get_length(entries) > KT_MAX_LESSON_STEPS)
        return kt_fail(error, KT_ERROR_INVALID, _("A lesson is a list of at most %d steps"),
                       KT_MAX_LESSON_STEPS);

    guint n_steps = json_array_get_length(entries);
    while (n_read < n_steps &&
           read_step(json_array_get_element(entries, n_read), attachments, &steps[n_read], error))
        n_read++;

    g_autoptr(KtLesson) lesson = kt_lesson_new(title, steps, n_read);
    for (guint i = 0; i < n_read; i++)
        kt_lesson_scene_unref(steps[i].scene);
    if (n_read < n_steps) {
        g_prefix_error(error, _("Step %u of the lesson: "), n_read + 1);
        return FALSE;
    }
    assign(work, &(KtWork){.lesson = lesson});
    return TRUE;
}

const KtPartClass kt_lesson_part = {
    .assign = assign, .equal = equal, .write = write_lesson, .read = read_lesson};
