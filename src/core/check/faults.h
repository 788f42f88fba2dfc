/* Everything that is wrong with someone's tour. */
#pragma once

#include "core/base/monitor.h"
#include "core/check/cause.h"
#include "core/model/mark.h"
#include "core/model/problem.h"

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
    KT_FAULT_COUNTS_FROM_ZERO,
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

/* NULL if the monitor stopped it. Transfer full. */
KtFaults *kt_faults_find(const KtProblem *problem, const KtTour *tour, const KtMonitor *monitor);
void kt_faults_free(KtFaults *faults);

/* What a judge asks beyond a tour, and how the text numbered it. */
typedef struct {
    KtSquare start;
    gboolean must_count_from_one;
    gboolean squares_count_from_zero;
    gboolean moves_count_from_zero;
} KtDemands;

/* Puts what @tour fails to meet before its other @faults. */
void kt_faults_add_unmet(KtFaults *faults, const KtTour *tour, KtDemands demands);

static inline gboolean kt_faults_none(const KtFaults *faults)
{
    return faults->count == 0 && faults->unvisited == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtFaults, kt_faults_free)
