/* The judge of the solvers. It shares no code with them, not even the test for a knight's move,
 * so that one mistake cannot both make a wrong tour and pass it. */
#pragma once

#include "core/model/problem.h"

typedef enum {
    KT_VERIFY_OK,
    KT_VERIFY_OFF_BOARD,
    KT_VERIFY_REPEAT,
    KT_VERIFY_NOT_A_LEAP,
    KT_VERIFY_WRONG_LOOK_UP,
    KT_VERIFY_BREAKS_CONSTRAINT,
    KT_VERIFY_UNFINISHED, /* Legal as far as it goes. */
    KT_VERIFY_WRONG_ENDING,
} KtVerifyResult;

/* Returns the first thing wrong with @tour as an answer to @problem. */
KtVerifyResult kt_verify(const KtProblem *problem, const KtTour *tour);
