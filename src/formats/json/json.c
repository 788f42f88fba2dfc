#include "formats/json/json.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/words/words.h"

/* Above what the largest document holds. json-glib needs a hundred bytes for each value. */
enum {
    MOST_VALUES = 2100000,
    UNIT_ESCAPE_LENGTH = 6
};

static void set_problem(JsonObject *object, const KtProblem *problem)
{
    JsonArray *blocked = json_array_new();
    g_autoptr(GArray) squares = kt_problem_list_blocked(problem);

    for (guint i = 0; i < squares->len; i++)
        json_array_add_int_element(blocked, g_array_index(squares, KtSquare, i) + 1);
    json_object_set_int_member(object, "rows", problem->board.rows);
    json_object_set_int_member(object, "columns", problem->board.cols);
    json_object_set_boolean_member(object, "closed", problem->closed);
    if (problem->end != KT_NO_SQUARE)
        json_object_set_int_member(object, "end", problem->end + 1);
    json_object_set_array_member(object, "blocked", blocked);
}

JsonObject *kt_json_new(KtJsonFormat format, const KtProblem *problem)
{
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "format", format.name);
    json_object_set_int_member(object, "version", format.version);
    if (problem)
        set_problem(object, problem);
    return object;
}

void kt_json_set_position(JsonObject *object, const KtProblem *position)
{
    JsonArray *squares = json_array_new();

    /* Not by way of kt_problem_opening(), since the board may be too large for a stored tour. */
    for (KtMove i = 0; i < kt_problem_moves_made(position); i++)
        json_array_add_int_element(squares, (i == 0 ? position->start : position->via[i - 1]) + 1);
    set_problem(object, position);
    json_object_set_array_member(object, "moves", squares);
}

void kt_json_set_moves(JsonObject *object, const char *member, const KtTour *tour, KtMove first,
                       KtMove last)
{
    JsonArray *squares = json_array_new();

    for (KtMove move = first; move <= last; move++)
        json_array_add_int_element(squares, kt_tour_square(tour, move) + 1);
    json_object_set_array_member(object, member, squares);
}

void kt_json_write(JsonObject *object, KtSink *sink)
{
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autofree char *text = json_to_string(root, FALSE);

    kt_sink_print(sink, text);
    kt_sink_print(sink, "\n");
}

static gboolean holds(JsonNode *node, GType type)
{
    return node && JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == type;
}

static gboolean read_integer(JsonNode *node, const char *member, gint64 least, gint64 most,
                             gint64 *value, GError **error)
{
    /* Many programs write every number as a real one. Up to 2^53 those are exact. */
    double real = holds(node, G_TYPE_DOUBLE) ? json_node_get_double(node) : 0.5;
    gboolean is_whole =
        holds(node, G_TYPE_INT64) || (ABS(real) <= 0x1p53 && real == (double)(gint64)real);

    if (!is_whole || json_node_get_int(node) < least || json_node_get_int(node) > most)
        return kt_fail(error, KT_ERROR_INVALID, _("“%s” needs whole numbers from %s to %s"), member,
                       kt_text_count(least).str, kt_text_count(most).str);
    *value = json_node_get_int(node);
    return TRUE;
}

gboolean kt_json_get_integer(JsonObject *object, const char *member, gint64 least, gint64 most,
                             gint64 *value, GError **error)
{
    return read_integer(json_object_get_member(object, member), member, least, most, value, error);
}

GArray *kt_json_get_integers(JsonObject *object, const char *member, gint64 least, gint64 most,
                             GError **error)
{
    JsonNode *node = json_object_get_member(object, member);
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(gint64));

    if (node && !JSON_NODE_HOLDS_ARRAY(node)) {
        kt_fail(error, KT_ERROR_INVALID, _("“%s” must be a list of numbers"), member);
        return NULL;
    }
    for (guint i = 0; node && i < json_array_get_length(json_node_get_array(node)); i++) {
        gint64 value = 0;

        if (!read_integer(json_array_get_element(json_node_get_array(node), i), member, least, most,
                          &value, error))
            return NULL;
        g_array_append_val(values, value);
    }
    return g_steal_pointer(&values);
}

GArray *kt_json_get_squares(JsonObject *object, const char *member, KtBoard board, GError **error)
{
    GArray *squares = kt_json_get_integers(object, member, 1, kt_board_size(board), error);

    for (guint i = 0; squares && i < squares->len; i++)
        g_array_index(squares, KtSquare, i)--;
    return squares;
}

/* The code unit of a "\u" escape at @text, or -1. */
static int escaped_unit(const char *text)
{
    int unit = 0;

    if (text[0] != '\\' || text[1] != 'u')
        return -1;
    for (int i = 2; i < UNIT_ESCAPE_LENGTH; i++) {
        if (!g_ascii_isxdigit(text[i]))
            return -1;
        unit = 16 * unit + g_ascii_xdigit_value(text[i]);
    }
    return unit;
}

/* 0 if the escape is malformed. After half a surrogate pair json-glib swallows a character, even
 * a quote, and would then disagree with check_depth() about where strings are. */
static gsize escape_length(const char *text)
{
    int unit = escaped_unit(text);

    if (unit < 0)
        return text[1] == 'u' ? 0 : 2;
    if (unit < 0xd800 || unit > 0xdfff)
        return UNIT_ESCAPE_LENGTH;

    int low = escaped_unit(text + UNIT_ESCAPE_LENGTH);
    return unit < 0xdc00 && low >= 0xdc00 && low <= 0xdfff ? 2 * UNIT_ESCAPE_LENGTH : 0;
}

/* json-glib recurses without limit. It also takes comments and single quotes, in which brackets
 * could hide from this count, so those are refused. So is anything around the one object, since it
 * takes several values in a row and leaks all but the last. */
static gboolean check_depth(const char *text, gsize size, GError **error)
{
    int depth = 0;
    gboolean in_string = FALSE;
    gboolean has_begun = FALSE;

    for (gsize i = 0; i < size; i++) {
        gboolean is_stray = depth == 0 && g_ascii_isgraph(text[i]) && (has_begun || text[i] != '{');

        has_begun |= depth > 0;
        if (in_string && text[i] == '\\' && escape_length(text + i) > 0) {
            i += escape_length(text + i) - 1;
        } else if (in_string && text[i] != '\\') {
            in_string = text[i] != '"';
        } else if (text[i] == '"' && !is_stray) {
            in_string = TRUE;
        } else if (is_stray || in_string || text[i] == '\'' || text[i] == '/' || text[i] == '#') {
            return kt_fail(error, KT_ERROR_INVALID, _("This is not valid JSON: %s"),
                           kt_text_excerpt(text + i).str);
        } else if ((text[i] == '[' || text[i] == '{') && ++depth > KT_MAX_JSON_DEPTH) {
            return kt_fail(error, KT_ERROR_TOO_LARGE, _("Brackets may be nested at most %d deep"),
                           KT_MAX_JSON_DEPTH);
        } else if (text[i] == ']' || text[i] == '}') {
            depth = MAX(depth - 1, 0);
        }
    }
    return TRUE;
}

static JsonObject *parse_object(const char *text, gsize size, GError **error)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) syntax = NULL;
    gsize values = 0;

    for (gsize i = 0; i < size; i++)
        values += text[i] == ',' || text[i] == '[' || text[i] == '{';
    if (values > MOST_VALUES) {
        kt_fail(error, KT_ERROR_TOO_LARGE, _("This file holds more than %s values"),
                kt_text_count(MOST_VALUES).str);
        return NULL;
    }
    if (!check_depth(text, size, error))
        return NULL;

    JsonNode *root = json_parser_load_from_data(parser, text, (gssize)size, &syntax)
                         ? json_parser_get_root(parser)
                         : NULL;
    if (root && JSON_NODE_HOLDS_OBJECT(root))
        return json_node_dup_object(root);

    g_autofree char *cause =
        kt_text_printable(syntax ? syntax->message : _("an object is missing"));
    kt_fail(error, KT_ERROR_INVALID, _("This is not valid JSON: %s"), cause);
    return NULL;
}

static gboolean check_format(JsonObject *object, KtJsonFormat format, GError **error)
{
    JsonNode *name = json_object_get_member(object, "format");
    gint64 version = 0;

    if (!holds(name, G_TYPE_STRING) || g_strcmp0(json_node_get_string(name), format.name) != 0)
        return kt_fail(error, KT_ERROR_INVALID, _("“format” must be “%s”"), format.name);
    if (!kt_json_get_integer(object, "version", 1, G_MAXINT, &version, error))
        return FALSE;
    return version <= format.version ||
           kt_fail(error, KT_ERROR_TOO_LARGE,
                   _("This file has format version %d, and this program reads up to version %d; a "
                     "newer Knight’s Tour will open it"),
                   (int)version, format.version);
}

gboolean kt_json_get_problem(JsonObject *object, KtProblem *problem, GError **error)
{
    JsonNode *closed = json_object_get_member(object, "closed");
    gint64 end = 0;

    *problem = kt_problem((KtBoard){0}, KT_NO_SQUARE);
    if (!kt_json_get_integer(object, "rows", 1, KT_MAX_SIDE, &problem->board.rows, error) ||
        !kt_json_get_integer(object, "columns", 1, KT_MAX_SIDE, &problem->board.cols, error) ||
        (json_object_has_member(object, "end") &&
         !kt_json_get_integer(object, "end", 1, kt_board_size(problem->board), &end, error)))
        return FALSE;
    if (closed && !holds(closed, G_TYPE_BOOLEAN))
        return kt_fail(error, KT_ERROR_INVALID, _("“closed” must be true or false"));
    problem->closed = closed && json_node_get_boolean(closed);
    problem->end = end - 1;

    g_autoptr(GArray) blocked = kt_json_get_squares(object, "blocked", problem->board, error);
    KtRefusal too_large =
        kt_refuse_above(problem->board, KT_MAX_SHAPE_SQUARES, KT_REFUSAL_TOO_LARGE_FOR_SHAPE);
    if (!blocked || (blocked->len > 0 && !kt_accepted(too_large, error)))
        return FALSE;
    kt_problem_set_blocked(problem, (const KtSquare *)blocked->data, blocked->len, TRUE);
    return kt_accepted(kt_problem_check(problem), error);
}

gboolean kt_json_get_position(JsonObject *object, KtProblem *position, GError **error)
{
    g_autoptr(GArray) moves = kt_json_get_problem(object, position, error)
                                  ? kt_json_get_squares(object, "moves", position->board, error)
                                  : NULL;
    gboolean ok = moves != NULL;

    for (guint i = 0; ok && i < moves->len; i++)
        ok = kt_accepted(kt_problem_move(position, g_array_index(moves, KtSquare, i)), error);
    return ok;
}

JsonObject *kt_json_get_object(JsonObject *object, const char *member, GError **error)
{
    JsonNode *node = json_object_get_member(object, member);

    if (node && JSON_NODE_HOLDS_OBJECT(node))
        return json_node_get_object(node);
    kt_fail(error, KT_ERROR_INVALID, _("“%s” must be an object"), kt_text_excerpt(member).str);
    return NULL;
}

JsonObject *kt_json_parse(const char *text, gsize size, KtJsonFormat format, KtProblem *problem,
                          GError **error)
{
    g_autoptr(JsonObject) object = parse_object(text, size, error);

    return object && check_format(object, format, error) &&
                   (!problem || kt_json_get_problem(object, problem, error))
               ? g_steal_pointer(&object)
               : NULL;
}

const char *kt_json_get_string(JsonObject *object, const char *member, const char *otherwise)
{
    JsonNode *node = json_object_get_member(object, member);
    const char *text = node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_string(node) : NULL;

    return text ? text : otherwise;
}

int kt_json_get_choice(JsonObject *object, const char *member, const KtChoice *choices)
{
    int choice = kt_choice_find(choices, kt_json_get_string(object, member, ""), NULL);

    return MAX(choice, 0);
}

void kt_json_set_attachment(JsonObject *object, const char *member, GBytes *bytes,
                            KtAttachments *attachments)
{
    g_autofree char *string = attachments->put(attachments, bytes);

    json_object_set_string_member(object, member, string);
}

GBytes *kt_json_get_attachment(JsonObject *object, const char *member, KtAttachments *attachments,
                               GError **error)
{
    GBytes *bytes = attachments->get(attachments, kt_json_get_string(object, member, ""), error);

    if (!bytes)
        g_prefix_error(error, "%s: ", member);
    return bytes;
}
