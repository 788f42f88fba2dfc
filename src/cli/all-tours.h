/* What solve does with --all or --most. */
#pragma once

#include "cli/command.h"

/* Writes each tour of @problem as it is found. With no tour, it leaves the explanation to the
 * caller. */
KtExit kt_all_tours_write(const KtArguments *arguments, const KtProblem *problem, GError **error);
