#include "state/store/stored-work.h"

static void displaced_clear(gpointer data)
{
    KtDisplaced *displaced = data;

    json_node_unref(displaced->entry);
    kt_work_clear(&displaced->work);
}

static GArray *new_displaced_array(void)
{
    GArray *array = g_array_new(FALSE, FALSE, sizeof(KtDisplaced));

    g_array_set_clear_func(array, displaced_clear);
    return array;
}

KtStoredWork *kt_stored_work_new(void)
{
    KtStoredWork *self = g_new(KtStoredWork, 1);

    *self = (KtStoredWork){.work = kt_work_new(KT_CHESSBOARD),
                           .records = kt_records_new(),
                           .displaced = new_displaced_array()};
    return self;
}

void kt_stored_work_free(gpointer stored)
{
    KtStoredWork *self = stored;

    kt_work_clear(&self->work);
    g_hash_table_unref(self->records);
    g_array_unref(self->displaced);
    g_free(self->message);
    g_free(self);
}

/* A time that cannot be read costs only itself. @error tells of the first. */
static void read_records(KtRecords *records, JsonObject *file, GError **error)
{
    JsonObject *best = json_object_has_member(file, KT_BEST_MEMBER)
                           ? kt_json_get_object(file, KT_BEST_MEMBER, error)
                           : NULL;
    g_autoptr(GList) names = best ? json_object_get_members(best) : NULL;

    for (const GList *name = names; name; name = name->next) {
        JsonObject *entry = kt_json_get_object(best, name->data, error);
        KtBestTimes times = {0};

        if (entry && kt_json_get_integer(entry, "unaided", 0, G_MAXINT64, &times.unaided, error) &&
            kt_json_get_integer(entry, "helped", 0, G_MAXINT64, &times.helped, error))
            kt_records_add(records, name->data, times);
        else
            error = NULL;
    }
}

void kt_records_write(KtRecords *records, JsonObject *file)
{
    read_records(records, file, NULL);

    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(records), (GCompareFunc)g_strcmp0);
    JsonObject *best = json_object_new();

    for (const GList *name = names; name; name = name->next) {
        const KtBestTimes *times = g_hash_table_lookup(records, name->data);
        JsonObject *entry = json_object_new();

        json_object_set_int_member(entry, "unaided", times->unaided);
        json_object_set_int_member(entry, "helped", times->helped);
        json_object_set_object_member(best, name->data, entry);
    }
    json_object_set_object_member(file, KT_BEST_MEMBER, best);
}

/* One that cannot be read stays in the file, unlisted. */
static void read_displaced(KtStoredWork *self, JsonNode *entry, KtAttachments *attachments)
{
    JsonObject *object = JSON_NODE_HOLDS_OBJECT(entry) ? json_node_get_object(entry) : NULL;

    for (KtPartId part = 0; object && part < KT_N_PARTS; part++) {
        g_auto(KtWork) work = kt_work_new(KT_CHESSBOARD);

        if (json_object_has_member(object, kt_parts[part].name) &&
            kt_work_read_part(&work, part, object, attachments, NULL))
            g_array_append_vals(self->displaced,
                                &(KtDisplaced){json_node_ref(entry), part, kt_work_copy(&work)}, 1);
    }
}

static void note_failure(GPtrArray *causes, GError **error)
{
    if (*error)
        g_ptr_array_add(causes, g_strdup((*error)->message));
    g_clear_error(error);
}

char *kt_stored_work_read(KtStoredWork *self, JsonObject *file, KtAttachments *attachments)
{
    g_autoptr(GPtrArray) causes = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    JsonNode *displaced = json_object_get_member(file, KT_DISPLACED_MEMBER);
    GError *error = NULL;

    for (KtPartId part = 0; part < KT_N_PARTS; part++) {
        kt_work_read_part(&self->work, part, file, attachments, &error);
        note_failure(causes, &error);
    }
    kt_work_reconcile(&self->work);
    kt_view_read(&self->view, file, &error);
    note_failure(causes, &error);
    kt_work_move_opened_to_check(&self->work, &self->view, file);
    read_records(self->records, file, &error);
    note_failure(causes, &error);

    JsonArray *entries =
        displaced && JSON_NODE_HOLDS_ARRAY(displaced) ? json_node_get_array(displaced) : NULL;
    for (guint i = 0; entries && i < json_array_get_length(entries); i++)
        read_displaced(self, json_array_get_element(entries, i), attachments);
    return causes->len > 0 ? g_strjoinv("; ", (char **)causes->pdata) : NULL;
}
