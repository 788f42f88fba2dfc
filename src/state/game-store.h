/* Loads and saves the game in the worker. */
#pragma once

#include "formats/game-file.h"
#include "state/job.h"

typedef struct {
    char *path;
    /* On the main thread. @game is NULL but for a game just loaded, and @message NULL if all is
     * well. */
    void (*report)(const KtGame *game, const char *message, gpointer owner);
    gpointer owner;

    KtJob *loading;
    KtJob *saving;
    gboolean must_not_write;
} KtGameStore;

/* For a store with the first three fields set, which takes the path. */
void kt_game_store_load(KtGameStore *store);

/* Completes even if the store is cleared meanwhile. */
void kt_game_store_save(KtGameStore *store, const KtGame *game);

void kt_game_store_clear(KtGameStore *store);
