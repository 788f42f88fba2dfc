/* A saved tour: the board, the constraints and the moves themselves. */
#pragma once

#include "formats/write-text.h"

#define KT_MAX_DOCUMENT_SQUARES 1000000

gboolean kt_document_check(KtBoard board, KtMove length, GError **error);
gboolean kt_write_document(const KtPassage *passage, KtSink *sink, const KtMonitor *monitor,
                           GError **error);

/* The document in @text, without a heading or a code fence around it; or NULL. A NUL must follow
 * @text. Transfer full. */
GBytes *kt_document_find(GBytes *text);

/* Transfer full. */
KtTour *kt_document_parse(const char *text, gsize size, KtProblem *problem, GError **error);
