/* The design, as a part of the work: its choices, its picture and its line. */
#include "requests/sketch-json.h"
#include "state/workspace/part-class.h"

static void assign(KtWork *work, const KtWork *from)
{
    KtSketch *sketch = kt_sketch_ref(from->sketch);
    GBytes *picture = from->picture ? g_bytes_ref(from->picture) : NULL;

    kt_sketch_unref(work->sketch);
    g_bytes_unref(work->picture);
    work->design = from->design;
    work->sketch = sketch;
    work->picture = picture;
}

static JsonObject *write_design(const KtWork *work, KtAttachments *attachments)
{
    JsonObject *object = kt_design_choices_to_json(&work->design);

    if (work->picture)
        kt_json_set_attachment(object, "picture", work->picture, attachments);
    if (work->sketch)
        json_object_set_object_member(object, "line", kt_sketch_to_json(work->sketch, attachments));
    return object;
}

static gboolean read_design(KtWork *work, JsonObject *object, KtAttachments *attachments,
                            GError **error)
{
    assign(work, &(KtWork){0});
    if (!kt_stored_design_read(object, attachments, &work->design, &work->picture, error))
        return FALSE;
    if (!json_object_has_member(object, "line"))
        return TRUE;

    JsonObject *line = kt_json_get_object(object, "line", error);
    work->sketch =
        line ? kt_sketch_from_json(line, &work->design, work->picture, attachments, error) : NULL;
    return work->sketch != NULL;
}

const KtPartClass kt_design_part = {
    .assign = assign, .equal = kt_work_same_design, .write = write_design, .read = read_design};
