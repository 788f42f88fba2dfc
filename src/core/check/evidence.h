/* Finding the cause of faults. Private to this folder. */
#pragma once

#include "core/check/fault-records.h"

typedef enum {
    KT_WRAP_FLAT,  /* One array for the board: past the end of a row lies the next row. */
    KT_WRAP_TORUS, /* A modulo or a negative index: past the end of a row lies its beginning. */
    KT_N_WRAPS,
} KtWrap;

typedef struct {
    gint64 jumps;
    double surprise; /* The odds against as many jumps to random squares all fitting. */
    gboolean passes_rows;
    gboolean passes_cols;
} KtWrapEvidence;

/* A tally of every fault, since not all are listed. It begins as zeros. */
typedef struct {
    gint64 count[KT_N_FAULT_KINDS];
    gint64 slips; /* Bad jumps, where the two around one misplaced square count once. */
    gint64 last_slip_end;
    KtWrapEvidence wraps[KT_N_WRAPS];
    KtLeap step; /* Of the first bad jump. */
    gboolean steps_differ;
} KtEvidence;

void kt_evidence_add(KtEvidence *evidence, KtBoard board, const KtFault *fault);

/* Each fills in the cause of @faults if it is sure of one. The first takes faults that are all bad
 * jumps, and the second any others. */
void kt_blame_jumps(const KtEvidence *evidence, const KtTour *tour, KtFaults *faults);
void kt_blame_bookkeeping(const KtEvidence *evidence, const KtTour *tour, KtFaults *faults);

/* Whether @fault is a bad jump that would be a knight's move if the board wrapped round. By itself
 * that may be chance, so it names no cause. */
gboolean kt_fault_fits_wrapping(const KtFault *fault, KtBoard board);
