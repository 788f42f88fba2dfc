/* Records of reasoning about a number puzzle. */
#pragma once

#include "core/model/clues.h"

enum {
    KT_MAX_LOOK_AHEAD = 3, /* The forced numbers that a person is asked to keep in mind. */
    KT_MAX_ROUTE = 5       /* The moves of the longest route that a rule asks them to trace. */
};

/* Why a grid cannot be completed. */
typedef enum {
    KT_FLAW_NONE,
    KT_FLAW_OUT_OF_RANGE, /* The number on the square is not from 1 to the last. */
    KT_FLAW_REPEATED,     /* The number is on both squares. */
    KT_FLAW_COLOURS,      /* One colour has at least two squares more than the other. */
    KT_FLAW_NO_ROUTE,     /* Empty squares do not lead from the number to the other in time. */
    KT_FLAW_NO_ROOM,      /* The number has no square, and no clue on one side of it. */
    KT_FLAW_UNREACHED,    /* No missing number can reach the square. */
    KT_FLAW_DEAD_END,     /* The square is not an end, and cannot be both entered and left. */
} KtFlawKind;

typedef struct {
    KtFlawKind kind;
    int number;
    int other_number;
    KtSquare square;
    KtSquare other_square;
} KtFlaw;

/* From the simplest. docs/puzzles.md explains them. */
typedef enum {
    KT_DEDUCTION_ONLY_EXIT,
    KT_DEDUCTION_BETWEEN,
    KT_DEDUCTION_TWO_WAYS,
    KT_DEDUCTION_ONLY_ROUTE,
    KT_DEDUCTION_ONLY_NUMBER,
    KT_DEDUCTION_LOOK_AHEAD,
    KT_DEDUCTION_FROM_SOLUTION,
} KtDeductionRule;

typedef struct {
    int number;
    KtSquare square;
} KtPlacement;

typedef struct {
    int number;
    KtSquare square;
    KtDeductionRule rule;
    int beside; /* The number, one more or one less, that forces it. */
} KtForcedNumber;

typedef struct {
    int number;
    KtSquare square;
    KtDeductionRule rule;

    /* The numbers on the grid that the rule argues from. KT_NO_CLUE stands for none. */
    KtPlacement from[2];

    /* Of two ways, the one that is not from[0]. In looking ahead, the square that fails. */
    KtSquare other;

    /* What would follow from the square that fails. */
    int n_forced;
    KtForcedNumber forced[KT_MAX_LOOK_AHEAD];
    KtFlaw flaw;
} KtDeduction;

/* How much of a deduction a hint tells. */
typedef enum {
    KT_HINT_WHERE,
    KT_HINT_WHY,
    KT_HINT_ANSWER,
} KtHintStage;

/* Until its answer a hint names the number and asks for its square, or the other way round. */
static inline gboolean kt_deduction_names_number(const KtDeduction *step, KtHintStage stage)
{
    return stage == KT_HINT_ANSWER ||
           (step->rule != KT_DEDUCTION_TWO_WAYS && step->rule != KT_DEDUCTION_ONLY_NUMBER);
}
