/* Simple reasons why a puzzle or a position is lost. Finding none proves nothing. */
#pragma once

#include "core/model/reason.h"

KtReason kt_diagnose(const KtProblem *problem);
