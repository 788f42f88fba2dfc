/* How to handle whatever a part of the work holds that is no plain field. */
#pragma once

#include "formats/json/attachments.h"
#include "formats/json/json.h"
#include "state/workspace/work.h"

typedef struct {
    /* Either side may be zeroed, which is how work is copied and cleared. */
    void (*assign)(KtWork *work, const KtWork *from);
    gboolean (*equal)(const KtWork *a, const KtWork *b);
    /* NULL where there is nothing to keep. Transfer full. */
    JsonObject *(*write)(const KtWork *work, KtAttachments *attachments);
    gboolean (*read)(KtWork *work, JsonObject *object, KtAttachments *attachments, GError **error);
} KtPartClass;

/* Each in a file of its own. */
extern const KtPartClass kt_design_part;
extern const KtPartClass kt_game_part;
extern const KtPartClass kt_lesson_part;
extern const KtPartClass kt_opened_part;
extern const KtPartClass kt_shelf_part;
