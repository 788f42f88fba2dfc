/* What the design command is asked for. */
#pragma once

#include "cli/arguments.h"
#include "core/design/request.h"

/* The caller owns @request, even on failure. */
gboolean kt_design_options_read(const KtArguments *arguments, KtDesignRequest *request,
                                GError **error);
