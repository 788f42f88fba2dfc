/* A deduction as marks on the board. */
#pragma once

#include "core/model/mark.h"
#include "core/puzzle/deduction.h"

/* Adds to @marks what @stage shows of @step, which was deduced from @clues. Only the last stage
 * joins the number to its square. */
void kt_deduction_mark(const KtDeduction *step, const KtClues *clues, KtHintStage stage,
                       GArray *marks);
