/* A number puzzle without its widgets. The player holds one number at a time, and a click writes
 * it. The next is then taken up unasked, so that a run of numbers is a run of clicks. */
#pragma once

#include "core/puzzle/bits.h"
#include "core/puzzle/deduce.h"
#include "core/puzzle/mistake.h"
#include "core/puzzle/solutions.h"
#include "state/base/job.h"
#include "state/base/statement.h"
#include "state/base/stopwatch.h"
#include "state/workspace/workspace.h"

typedef struct {
    gboolean is_lost;        /* No answer has all of the player's numbers. */
    KtPuzzleMistake mistake; /* Then the one to take back. */
    KtDeduction step;        /* Otherwise a number of 0 means that the search gave up. */
    KtHintStage stage;
    gboolean is_put_aside; /* The player has turned to another number. */
} KtPuzzleHint;

/* Read the fields freely; change them through the functions, which notify. */
typedef struct {
    KtWorkspace *workspace;
    KtPuzzleGame game;
    KtTour *tour;  /* Once it is solved. */
    int in_hand;   /* Or 0. */
    int direction; /* 1 or -1: whether the player is counting up or down. */

    KtPuzzleSolutions *answers; /* To the clues; NULL until they are known. */
    KtDeduction opening;        /* The easiest step from the clues, once the answers are known. */
    gboolean has_chosen; /* The player has taken a number, which the opening must not replace. */
    KtBits hinted;       /* The numbers whose hints have been counted. */
    KtPuzzleHint *hint;  /* For this very grid, or NULL. */
    char *failure;       /* Why the last puzzle asked for was not made, or NULL. */

    KtChallenge wanted; /* While it is being made. */
    KtJob *making;
    KtJob *solving;
    KtJob *hinting;
    KtStopwatch stopwatch;
    KtNotify notify;
} KtPuzzleModel;

/* Borrows @workspace, whose every change must be followed for as long as the page is in sight. */
void kt_puzzle_model_init(KtPuzzleModel *model, KtWorkspace *workspace, KtNotify notify);
void kt_puzzle_model_clear(KtPuzzleModel *model);
void kt_puzzle_model_follow(KtPuzzleModel *model);
void kt_puzzle_model_set_in_sight(KtPuzzleModel *model, gboolean in_sight);

/* Brings the score's time up to date, and does not notify. */
void kt_puzzle_model_read_clock(KtPuzzleModel *model);

/* Notes the number in hand in the workspace, and likewise does not notify. */
void kt_puzzle_model_keep_hand(const KtPuzzleModel *model);

/* Makes that puzzle and shows it. One that is already under way is only shown. */
void kt_puzzle_model_open(KtPuzzleModel *model, KtChallenge challenge);

/* Takes up @number, if it is the player's to write. With a clue, goes on from that. */
void kt_puzzle_model_take(KtPuzzleModel *model, int number);

/* Writes the number in hand on an empty square, takes back a number of the player's, or goes on
 * from a clue: upwards, and at a second click downwards. */
void kt_puzzle_model_pick(KtPuzzleModel *model, KtSquare square);

void kt_puzzle_model_start_over(KtPuzzleModel *model);

/* Makes a new puzzle whose clues are all the numbers on the grid. */
void kt_puzzle_model_keep_as_clues(KtPuzzleModel *model);

/* Each call goes one further: where to look, why, the answer, and then it writes the number. */
void kt_puzzle_model_ask_hint(KtPuzzleModel *model);

/* The hint that is on show, or NULL. */
const KtPuzzleHint *kt_puzzle_model_shown_hint(const KtPuzzleModel *model);

/* The square of the number before the one in hand, or else after it, or KT_NO_SQUARE. */
KtSquare kt_puzzle_model_anchor(const KtPuzzleModel *model);

/* In puzzle-commentary.c. The marks and the title transfer full. */
KtStatement kt_puzzle_model_describe(const KtPuzzleModel *model, KtNotation notation);
GArray *kt_puzzle_model_mark(const KtPuzzleModel *model, gboolean with_moves);
char *kt_puzzle_model_title(const KtPuzzleModel *model);

/* What asking for a hint would bring, for its button. */
const char *kt_puzzle_model_hint_label(const KtPuzzleModel *model);
