/* The options that say what a picture looks like. */
#pragma once

#include "cli/arguments.h"

/* Fills in the region, look, words and picture of @export, which borrows from @arguments. */
gboolean kt_picture_options_read(const KtArguments *arguments, KtExport *export, GError **error);
