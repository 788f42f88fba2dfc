/* The Play page without its widgets: a game, its history and its coach. */
#pragma once

#include "core/coach.h"
#include "core/model/notation.h"
#include "state/game-store.h"
#include "state/notify.h"

/* Help that was asked for, and is given once the position is judged. */
typedef enum {
    KT_HELP_NONE,
    KT_HELP_HINT,
    KT_HELP_FINISH,
    KT_HELP_GO_BACK,
} KtHelp;

/* Read the fields freely; change them through the functions, which notify. */
typedef struct {
    KtGame game;
    KtTour *path;  /* The moves made, or NULL. */
    GArray *marks; /* Of KtMark. */
    gboolean coach_on;
    gboolean show_exits;

    KtAdvice *advice; /* Always of this very position; NULL until it is judged. */
    KtHelp help;
    gboolean hint_shown;
    char *remark;      /* On the last thing that happened, or NULL. */
    KtRefusal refusal; /* Of the last move tried, if it was illegal. */

    GArray *past; /* Of snapshots, the latest last. */
    GArray *future;
    guint game_number;
    gint64 clock_started; /* 0 while the page is out of sight. */

    KtGameStore store;
    KtJob *job;
    KtNotify notify;
} KtPlayModel;

/* Begins to load the game at @path, and saves it there after every change. */
void kt_play_model_init(KtPlayModel *model, const char *path, KtNotify notify);
void kt_play_model_clear(KtPlayModel *model);

void kt_play_model_set_options(KtPlayModel *model, gboolean coach_on, gboolean show_exits);
void kt_play_model_set_in_sight(KtPlayModel *model, gboolean in_sight);

void kt_play_model_move(KtPlayModel *model, KtSquare square);

/* It counts as a new game unless it keeps the moves made. Either way it can be undone. */
gboolean kt_play_model_set_position(KtPlayModel *model, const KtProblem *position, GError **error);

gboolean kt_play_model_can_undo(const KtPlayModel *model);
void kt_play_model_undo(KtPlayModel *model);
void kt_play_model_redo(KtPlayModel *model);
void kt_play_model_ask(KtPlayModel *model, KtHelp help);

gboolean kt_play_model_is_won(const KtPlayModel *model);

/* Whether the coach rejects the start, which is all there is. A move then picks another. */
gboolean kt_play_model_wants_other_start(const KtPlayModel *model);

/* The advice, if the player is to see it. Transfer none. */
const KtAdvice *kt_play_model_advice(const KtPlayModel *model);

/* In play-commentary.c. Both transfer full. */
char *kt_play_model_describe(const KtPlayModel *model, KtNotation notation);
GArray *kt_play_model_mark(const KtPlayModel *model);
