/* A sketch as JSON. */
#pragma once

#include "formats/json/attachments.h"
#include "requests/sketch.h"

/* The sketch has a tour, and was made from @choices and @picture, which may be NULL. Both transfer
 * full. */
JsonObject *kt_sketch_to_json(KtSketch *sketch, KtAttachments *attachments);
KtSketch *kt_sketch_from_json(JsonObject *object, const KtDesignChoices *choices, GBytes *picture,
                              KtAttachments *attachments, GError **error);

/* Reads all of a stored design but its line, and refuses a damaged one, which would otherwise open
 * as another design. Sets @picture (transfer full) only if there is one. */
gboolean kt_stored_design_read(JsonObject *object, KtAttachments *attachments,
                               KtDesignChoices *choices, GBytes **picture, GError **error);
