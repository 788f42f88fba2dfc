/* The game in progress, on disk. */
#pragma once

#include "core/model/problem.h"

typedef struct {
    KtProblem position; /* Its start and opening are the moves made. */
    gint64 microseconds;
    gint64 hints;
} KtGame;

typedef enum {
    KT_GAME_FILE_ABSENT,
    KT_GAME_FILE_READ,
    KT_GAME_FILE_SET_ASIDE,
    KT_GAME_FILE_IN_THE_WAY, /* Unreadable and immovable, so it must not be written over. */
} KtGameFileState;

/* For the last two states, sets @message to what happened (transfer full). */
KtGameFileState kt_game_file_load(const char *path, KtGame *game, char **message);

gboolean kt_game_file_save(const char *path, const KtGame *game, GError **error);
