#include "support/instance.h"

static void save(gpointer instance)
{
    kt_workspace_store_save(&((KtTestInstance *)instance)->store);
}

static void hear(gpointer instance, const char *message)
{
    KtTestInstance *self = instance;

    g_free(self->message);
    self->message = g_strdup(message);
}

void kt_test_launch(KtTestInstance *self, const char *old_settings)
{
    g_autofree char *folder = kt_test_scratch(".");
    JsonNode *parsed = json_from_string(old_settings ? old_settings : "{}", NULL);
    JsonObject *settings = json_node_dup_object(parsed);

    /* JSON's counts of references are not atomic, so the worker must get the only one. */
    json_node_unref(parsed);
    *self = (KtTestInstance){
        .store = {.workspace = &self->workspace, .warn = hear, .inform = hear, .owner = self}};
    kt_workspace_init(&self->workspace, kt_work_new(KT_CHESSBOARD), (KtNotify){save, self});
    kt_workspace_store_load(&self->store, folder, settings);
}

void kt_test_quit(KtTestInstance *self)
{
    kt_workspace_store_close(&self->store);
    kt_workspace_clear(&self->workspace);
    kt_job_wait_for_all();
    g_clear_pointer(&self->message, g_free);
}
