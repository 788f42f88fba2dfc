/* The squares-and-diamonds method. In each quarter of the chessboard, knight's moves make two
 * diamonds and two squares. The four copies of one such shape are a system. */
#pragma once

#include "core/model/problem.h"

#define KT_CHESSBOARD ((KtBoard){8, 8})

typedef enum {
    KT_SYSTEM_FALLING_DIAMOND,
    KT_SYSTEM_RISING_DIAMOND,
    KT_SYSTEM_FIRST_SQUARE,
    KT_SYSTEM_SECOND_SQUARE,
} KtSystem;

/* Whether @problem is on the whole chessboard, as all that follows requires. */
gboolean kt_systems_apply(const KtProblem *problem);

KtSystem kt_system_of(KtSquare square);
gboolean kt_system_is_diamond(KtSystem system);
gboolean kt_systems_share_shape(KtSquare a, KtSquare b);

/* Fills @moves with all that the method allows in a @position with a start, and returns how many.
 * Whoever makes only such moves from the start finishes an open tour. */
int kt_systems_moves(const KtProblem *position, KtSquare moves[KT_N_LEAPS]);
