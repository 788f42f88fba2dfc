/* A number puzzle: a board on which some of a tour's move numbers are given. */
#pragma once

#include "core/base/choice.h"
#include "core/model/problem.h"

enum {
    KT_NO_CLUE = 0,
    KT_CLUE_HOLE = -1 /* A square that is no part of the board. */
};

/* A plain value. It also serves for a grid that is partly or wholly filled in. */
typedef struct {
    KtBoard board;
    gint16 numbers[KT_MAX_EXACT_SQUARES]; /* By square; zero past the board's end. */
} KtClues;

/* How much reasoning a puzzle needs. docs/puzzles.md gives the rules of each level. */
typedef enum {
    KT_PUZZLE_BEGINNER,
    KT_PUZZLE_EASY,
    KT_PUZZLE_MEDIUM,
    KT_PUZZLE_HARD,
} KtPuzzleLevel;

#define KT_N_PUZZLE_LEVELS (KT_PUZZLE_HARD + 1)

extern const KtChoice kt_puzzle_levels[];

typedef struct {
    KtClues clues;
    KtClues answer;
} KtPuzzle;

/* The board on which the window offers @level. */
KtBoard kt_puzzle_level_board(KtPuzzleLevel level);

/* The last number, which is how many squares are not holes. */
int kt_clues_length(const KtClues *clues);
int kt_clues_count_empty(const KtClues *clues);

/* The first square that holds @number, or KT_NO_SQUARE. */
KtSquare kt_clues_find(const KtClues *clues, int number);

gboolean kt_clues_equal(const KtClues *a, const KtClues *b);

/* The board with its holes, and no start. Clear it with kt_problem_clear(). */
KtProblem kt_clues_problem(const KtClues *clues);
