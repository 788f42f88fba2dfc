/* Why a problem has no tour, as far as can be told without a search. For a plain problem the rules
 * are complete; for a puzzle or a position, finding no reason proves nothing. */
#pragma once

#include "core/model/reason.h"

KtReason kt_diagnose(const KtProblem *problem);
