/* Names something that a player can set out to win. */
#pragma once

#include "core/model/clues.h"

typedef enum {
    KT_CHALLENGE_NONE,
    KT_CHALLENGE_LEVEL,  /* Numbered from 1. */
    KT_CHALLENGE_DAY,    /* By g_date_get_julian(). */
    KT_CHALLENGE_START,  /* By its square of the chessboard. */
    KT_CHALLENGE_PUZZLE, /* Numbered from 1 within its level. The number is its seed. */
} KtChallengeKind;

typedef struct {
    KtChallengeKind kind;
    int number;
    KtPuzzleLevel level; /* Of a number puzzle. */
} KtChallenge;
