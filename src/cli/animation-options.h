#pragma once

#include "cli/arguments.h"

/* Fills in the animation of an @export that has its format. */
gboolean kt_animation_options_read(const KtArguments *arguments, KtExport *export, GError **error);
