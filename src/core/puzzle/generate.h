/* Makes number puzzles that have exactly one answer. */
#pragma once

#include "core/base/monitor.h"
#include "core/model/clues.h"

enum {
    KT_MIN_PUZZLE_SIDE = 5,
    KT_MAX_PUZZLE_SIDE = 12 /* Of a puzzle that is made here. Larger ones can still be solved. */
};

/* Answers at once. Fails for a board that is too large, or that has no puzzle of @level. */
gboolean kt_puzzle_check_board(KtBoard board, KtPuzzleLevel level, GError **error);

/* The same request always gives the same puzzle. */
gboolean kt_puzzle_make(KtBoard board, KtPuzzleLevel level, guint64 seed, KtPuzzle *puzzle,
                        const KtMonitor *monitor, GError **error);
