#include "state/game-store.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;
    KtGame game;
    guint64 serial;
    KtGameFileState state;
    char *message;
} Transfer;

/* Saves may overtake one another in the thread pool, and only the newest may stay. */
static GMutex file_lock;
static guint64 newest_written;

static void transfer_free(gpointer data)
{
    Transfer *transfer = data;

    kt_problem_clear(&transfer->game.position);
    g_free(transfer->path);
    g_free(transfer->message);
    g_free(transfer);
}

static gpointer load(KtJob *job, gpointer input, GError **unused)
{
    Transfer *transfer = input;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&file_lock);

    transfer->state = kt_game_file_load(transfer->path, &transfer->game, &transfer->message);
    return transfer;
}

static gpointer save(KtJob *job, gpointer input, GError **unused)
{
    Transfer *transfer = input;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&file_lock);
    g_autoptr(GError) error = NULL;

    if (transfer->serial > newest_written &&
        !kt_game_file_save(transfer->path, &transfer->game, &error))
        transfer->message = g_strdup_printf(_("The game is not being saved (%s)."), error->message);
    newest_written = MAX(newest_written, transfer->serial);
    return transfer;
}

static void on_done(gpointer result, const GError *unused, gpointer owner)
{
    KtGameStore *self = owner;
    Transfer *transfer = result;

    self->must_not_write |= transfer->state == KT_GAME_FILE_IN_THE_WAY;
    if (transfer->serial == 0 || transfer->message)
        self->report(transfer->state == KT_GAME_FILE_READ ? &transfer->game : NULL,
                     transfer->message, self->owner);
    transfer_free(transfer);
}

void kt_game_store_load(KtGameStore *self)
{
    static const KtJobClass job = {.work = load, .on_done = on_done, .free_result = transfer_free};
    Transfer transfer = {g_strdup(self->path)};

    kt_job_start(&self->loading, &job, g_memdup2(&transfer, sizeof transfer), self);
}

void kt_game_store_save(KtGameStore *self, const KtGame *game)
{
    static const KtJobClass job = {.work = save, .on_done = on_done, .free_result = transfer_free};
    static guint64 saves;

    if (!self->path || self->loading || self->must_not_write)
        return;

    Transfer transfer = {g_strdup(self->path), *game, ++saves};
    transfer.game.position = kt_problem_copy(&game->position);
    kt_job_start(&self->saving, &job, g_memdup2(&transfer, sizeof transfer), self);
}

void kt_game_store_clear(KtGameStore *self)
{
    kt_job_abandon(&self->loading);
    kt_job_abandon(&self->saving);
    g_clear_pointer(&self->path, g_free);
}
