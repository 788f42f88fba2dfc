/* The faults of a tour, as records. core/check/faults.h finds them. */
#pragma once

#include "core/check/cause.h"
#include "core/model/mark.h"
#include "core/model/tour.h"

/* Past this many, faults are counted but neither listed nor marked. */
#define KT_MOST_LISTED_FAULTS 10000

typedef enum {
    KT_FAULT_BAD_JUMP,
    KT_FAULT_MISSING_NUMBERS, /* From the first number to the second, with no squares. */
    KT_FAULT_SQUARE_TWICE,
    KT_FAULT_NUMBER_TWICE,
    KT_FAULT_NUMBER_TOO_LARGE,
    KT_FAULT_ON_BLOCKED,

    /* The tour breaks a constraint of its problem. The square is the one that was asked for. */
    KT_FAULT_WRONG_OPENING,
    KT_FAULT_WRONG_END,
    KT_FAULT_NOT_CLOSED,
    KT_FAULT_WRONG_START, /* The second square is the one that it has. */
    KT_FAULT_MISNUMBERED, /* The first number is the one that was asked for. */
    KT_N_FAULT_KINDS,
} KtFaultKind;

/* A move as its author numbered it. */
typedef struct {
    gint64 number;
    KtSquare square;
} KtVisit;

typedef struct {
    KtFaultKind kind;
    KtVisit first;
    KtVisit second; /* Of a fault that takes two: the end of a jump, or the repeat. */

    /* Where the cause is wrapping: the knight's move, off the board, that a bad jump really was. */
    gboolean wraps;
    KtLeap meant;
} KtFault;

typedef struct {
    gint64 count; /* Leaving squares unvisited is not among them. */
    gint64 unvisited;
    GArray *list;              /* Of KtFault, in the order of the moves. */
    GArray *unvisited_squares; /* Of KtSquare. */
    GArray *marks;             /* Of KtMark, for both. */
    KtCause cause;
} KtFaults;
