/* Moves and faults as rows of a list, in the chosen notation. */
#pragma once

#include "app/widgets/row-list.h"
#include "core/check/faults.h"

/* Moves after @shown are faint. */
void kt_row_of_move(KtRow *row, const KtTour *tour, KtMove move, KtMove shown);

void kt_row_of_fault(KtRow *row, const KtFault *fault, KtBoard board);
