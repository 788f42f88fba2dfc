/* A number puzzle's grids, as the window stores them. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/model/clues.h"

/* @clues has its board already. */
gboolean kt_json_get_clues(JsonObject *object, const char *member, KtClues *clues, GError **error);

/* Returns FALSE unless @file is a sound document of a number puzzle. */
gboolean kt_saved_clues_find(GBytes *file, KtClues *clues);
