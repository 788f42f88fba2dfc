#include "formats/json/saved-log.h"

#include "formats/json/document.h"
#include "formats/json/inline-attachments.h"
#include "formats/json/json.h"

/* Transfer full. */
static char *copy_if_given(JsonObject *object, const char *member)
{
    const char *text = object ? kt_json_get_string(object, member, "") : "";

    return *text ? g_strdup(text) : NULL;
}

KtSavedLog kt_saved_log_find(GBytes *file)
{
    gsize size;
    const char *data = g_bytes_get_data(file, &size);
    gboolean is_document;

    /* The document of a large tour is not parsed for nothing. */
    if (size == 0 || !memchr(data, '"', size) || !g_strstr_len(data, (gssize)size, "\"log\""))
        return (KtSavedLog){0};

    g_autoptr(JsonObject) object = kt_document_with_work(file, &is_document);
    JsonObject *check = object ? kt_json_get_object(object, "check", NULL) : NULL;
    if (!check || !(g_str_equal(kt_json_get_string(check, "log", ""), "alone") ||
                    g_str_equal(kt_json_get_string(check, "prefers", ""), "log")))
        return (KtSavedLog){0};

    JsonObject *task = kt_json_get_object(object, "class", NULL);
    char *board = copy_if_given(task, "class-board");
    return (KtSavedLog){kt_json_get_attachment(check, "text", kt_inline_attachments(), NULL),
                        board ? board : copy_if_given(check, "read-on"),
                        copy_if_given(task, "class-start")};
}

void kt_saved_log_clear(KtSavedLog *saved)
{
    g_bytes_unref(saved->text);
    g_free(saved->board);
    g_free(saved->start);
}
