/* What documents and stored work share: a versioned JSON object that holds a problem.
 * docs/formats.md describes both. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/base/choice.h"
#include "core/model/problem.h"
#include "formats/json/attachments.h"
#include "io/sink.h"

#define KT_MAX_JSON_DEPTH 32

typedef struct {
    const char *name;
    int version; /* The newest that we know. */
} KtJsonFormat;

/* An object with the format, the board and the constraints, but no moves. Here and in
 * kt_json_parse(), @problem is NULL for a file that holds none. Transfer full. */
JsonObject *kt_json_new(KtJsonFormat format, const KtProblem *problem);

/* A problem is stored as the board and its constraints, and a position as those and the moves
 * made. The caller clears what is read, even after a failure. */
void kt_json_set_position(JsonObject *object, const KtProblem *position);
gboolean kt_json_get_problem(JsonObject *object, KtProblem *problem, GError **error);
gboolean kt_json_get_position(JsonObject *object, KtProblem *position, GError **error);

/* Sets @member to the squares of moves @first to @last. */
void kt_json_set_moves(JsonObject *object, const char *member, const KtTour *tour, KtMove first,
                       KtMove last);

void kt_json_write(JsonObject *object, KtSink *sink);

/* @text ends in a NUL. Checks the format and the version, and fills in @problem, with no start.
 * Transfer full. */
JsonObject *kt_json_parse(const char *text, gsize size, KtJsonFormat format, KtProblem *problem,
                          GError **error);

gboolean kt_json_get_integer(JsonObject *object, const char *member, gint64 least, gint64 most,
                             gint64 *value, GError **error);

/* Arrays of gint64 and of KtSquare, which are empty where the member is absent. Transfer full. */
GArray *kt_json_get_integers(JsonObject *object, const char *member, gint64 least, gint64 most,
                             GError **error);
GArray *kt_json_get_squares(JsonObject *object, const char *member, KtBoard board, GError **error);

/* Transfer none. */
JsonObject *kt_json_get_object(JsonObject *object, const char *member, GError **error);

/* @otherwise where the member is absent or no string. Transfer none. */
const char *kt_json_get_string(JsonObject *object, const char *member, const char *otherwise);
/* A name that this release does not know reads as the first of @choices. */
int kt_json_get_choice(JsonObject *object, const char *member, const KtChoice *choices);

/* The second transfers full. */
void kt_json_set_attachment(JsonObject *object, const char *member, GBytes *bytes,
                            KtAttachments *attachments);
GBytes *kt_json_get_attachment(JsonObject *object, const char *member, KtAttachments *attachments,
                               GError **error);
