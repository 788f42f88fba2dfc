/* A board from a text map. */
#pragma once

#include "cli/arguments.h"

/* Sets @problem to the board of --shape and --invert, or else of --board, with no start. The
 * caller owns it. */
gboolean kt_shape_option_read(const KtArguments *arguments, KtProblem *problem, GError **error);
