/* A number puzzle as far as the player has filled it in. */
#pragma once

#include "state/base/score.h"

#include <json-glib/json-glib.h>

/* Owns its score. Without one there is no puzzle. */
typedef struct {
    KtClues clues;
    KtClues grid; /* The clues, and the player's numbers. */
    KtScore *score;

    /* As in KtPuzzleModel, or 0 for the usual opening. Like a position, they are no step of undo.
     */
    int in_hand;
    int direction;
} KtPuzzleGame;

KtPuzzleGame kt_puzzle_game_new(const KtClues *clues, KtChallenge challenge);

/* The copy shares the score. */
KtPuzzleGame kt_puzzle_game_copy(const KtPuzzleGame *game);
void kt_puzzle_game_clear(KtPuzzleGame *game);
gboolean kt_puzzle_game_equal(const KtPuzzleGame *a, const KtPuzzleGame *b);

/* The whole grid as a tour, or NULL unless it is one. Transfer full. */
KtTour *kt_puzzle_game_tour(const KtPuzzleGame *game);

/* @game must have a puzzle. Transfer full. */
JsonObject *kt_puzzle_game_to_json(const KtPuzzleGame *game);
gboolean kt_puzzle_game_from_json(JsonObject *object, KtPuzzleGame *game, GError **error);
