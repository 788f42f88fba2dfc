/* A sketch is stored as two strings of digits, which deflate well. "squares" has one for each
 * square of the board, made of the bits below. "steps" has one for each move after the start: its
 * place in kt_leaps. */
#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/design/design.h"
#include "core/model/notation.h"
#include "formats/json/json.h"
#include "requests/sketch-json.h"

enum {
    IN_SHAPE = 1 << 0,
    IS_SHADED = 1 << 1,
    IS_BRIDGE = 1 << 2
};

static KtSquare after_leap(KtBoard board, KtSquare square, KtLeap leap)
{
    return kt_board_square(board, kt_board_row(board, square) + leap.rows,
                           kt_board_col(board, square) + leap.cols);
}

static GBytes *spell_squares(const KtDesignRequest *request)
{
    gint64 size = kt_board_size(request->board);
    char *digits = g_malloc(size);

    for (KtSquare square = 0; square < size; square++)
        digits[square] =
            (char)('0' + (!request->shape || kt_shape_has(request->shape, square) ? IN_SHAPE : 0) +
                   (request->texture && kt_shape_has(request->texture, square) ? IS_SHADED : 0) +
                   (request->bridges && kt_shape_has(request->bridges, square) ? IS_BRIDGE : 0));
    return g_bytes_new_take(digits, size);
}

static GBytes *spell_steps(const KtTour *tour)
{
    char *digits = g_malloc(tour->length);

    for (KtMove move = 1; move < tour->length; move++) {
        int leap = 0;

        while (after_leap(tour->board, kt_tour_square(tour, move), kt_leaps[leap]) !=
               kt_tour_square(tour, move + 1))
            leap++;
        digits[move - 1] = (char)('0' + leap);
    }
    return g_bytes_new_take(digits, tour->length - 1);
}

JsonObject *kt_sketch_to_json(KtSketch *self, KtAttachments *attachments)
{
    JsonObject *object = json_object_new();
    const KtDesign *design = self->design;

    if (g_once_init_enter(&self->steps)) {
        self->squares = spell_squares(&self->request);
        g_once_init_leave(&self->steps, spell_steps(design->tour));
    }
    json_object_set_string_member(object, "board", kt_board_name(self->request.board).str);
    kt_json_set_attachment(object, "squares", self->squares, attachments);
    json_object_set_int_member(object, "start", kt_tour_square(design->tour, 1) + 1);
    kt_json_set_attachment(object, "steps", self->steps, attachments);
    json_object_set_int_member(object, "masked", self->request.shape != NULL);
    json_object_set_int_member(object, "pieces", design->n_pieces);
    json_object_set_int_member(object, "vanished", self->request.n_vanished);
    json_object_set_int_member(object, "fewest-dropped", design->drops_are_fewest);
    json_object_set_int_member(object, "final", self->is_final);
    return object;
}

/* The squares whose digit has @bit. Transfer full. */
static KtShape *read_shape(KtBoard board, const char *digits, int bit)
{
    g_autoptr(GArray) outside = g_array_new(FALSE, FALSE, sizeof(KtSquare));

    for (KtSquare square = 0; square < kt_board_size(board); square++)
        if (!(digits[square] & bit))
            g_array_append_val(outside, square);
    return kt_shape_new(board, NULL, (const KtSquare *)outside->data, outside->len, FALSE);
}

/* NULL if a step is no digit from 0 to 7, or leaves the board. Transfer full. */
static KtTour *read_steps(KtBoard board, KtSquare start, GBytes *steps)
{
    gsize count;
    const char *digits = g_bytes_get_data(steps, &count);

    if ((gint64)count >= kt_board_size(board))
        return NULL;

    g_autofree KtSquare *squares = g_new(KtSquare, count + 1);
    squares[0] = start;
    for (gsize i = 0; i < count; i++) {
        if (digits[i] < '0' || digits[i] >= '0' + KT_N_LEAPS)
            return NULL;
        squares[i + 1] = after_leap(board, squares[i], kt_leaps[digits[i] - '0']);
        if (squares[i + 1] == KT_NO_SQUARE)
            return NULL;
    }
    return kt_tour_new(board, squares, (KtMove)count + 1);
}

static KtSketch *refuse(GError **error)
{
    kt_fail(error, KT_ERROR_INVALID, _("The design’s line is not a closed tour of its shape"));
    return NULL;
}

static gboolean was_understood(JsonObject *stored, JsonObject *read, const char *member)
{
    const char *text = kt_json_get_string(stored, member, NULL);

    if (g_str_equal(member, "size"))
        return text && kt_board_parse(text, &(KtBoard){0}, NULL);
    if (g_str_equal(member, "crop"))
        return text && kt_crop_parse(text, &(KtCrop){0}, NULL);
    if (g_str_equal(member, "font") || g_str_equal(member, "file"))
        return text != NULL;
    return !json_object_has_member(read, member) ||
           json_node_equal(json_object_get_member(stored, member),
                           json_object_get_member(read, member));
}

/* A value that was not understood has become the default, and so is written back differently. */
gboolean kt_stored_design_read(JsonObject *object, KtAttachments *attachments,
                               KtDesignChoices *choices, GBytes **picture, GError **error)
{
    *choices = kt_design_choices_from_json(object);

    g_autoptr(JsonObject) read = kt_design_choices_to_json(choices);
    g_autoptr(GList) members = json_object_get_members(object);

    for (const GList *member = members; member; member = member->next)
        if (!was_understood(object, read, member->data))
            return kt_fail(error, KT_ERROR_INVALID, _("“%s” has a value that it cannot take"),
                           (const char *)member->data);
    if (!json_object_has_member(object, "picture"))
        return TRUE;
    *picture = kt_json_get_attachment(object, "picture", attachments, error);
    return *picture != NULL;
}

KtSketch *kt_sketch_from_json(JsonObject *object, const KtDesignChoices *choices, GBytes *picture,
                              KtAttachments *attachments, GError **error)
{
    g_auto(KtDesignRequest) request = kt_design_choices_weaving(choices);
    gint64 start, is_masked, pieces, are_fewest, is_final, vanished = 0;

    if (!kt_board_parse(kt_json_get_string(object, "board", ""), &request.board, error) ||
        !kt_json_get_integer(object, "start", 1, kt_board_size(request.board), &start, error) ||
        !kt_json_get_integer(object, "masked", 0, 1, &is_masked, error) ||
        !kt_json_get_integer(object, "pieces", 0, KT_MAX_DESIGN_SQUARES, &pieces, error) ||
        (json_object_has_member(object, "vanished") &&
         !kt_json_get_integer(object, "vanished", 0, G_MAXINT / 2, &vanished, error)) ||
        !kt_json_get_integer(object, "fewest-dropped", 0, 1, &are_fewest, error) ||
        !kt_json_get_integer(object, "final", 0, 1, &is_final, error))
        return NULL;

    g_autoptr(GBytes) squares = kt_json_get_attachment(object, "squares", attachments, error);
    g_autoptr(GBytes) steps =
        squares ? kt_json_get_attachment(object, "steps", attachments, error) : NULL;
    if (!steps)
        return NULL;
    if (kt_board_size(request.board) > KT_MAX_DESIGN_SQUARES ||
        (gint64)g_bytes_get_size(squares) != kt_board_size(request.board))
        return refuse(error);
    if (is_masked)
        request.shape = read_shape(request.board, g_bytes_get_data(squares, NULL), IN_SHAPE);
    if (kt_design_choices_are_textured(choices))
        request.texture = read_shape(request.board, g_bytes_get_data(squares, NULL), IS_SHADED);
    request.bridges = read_shape(request.board, g_bytes_get_data(squares, NULL), IS_BRIDGE);
    if (kt_shape_count(request.bridges) == 0)
        g_clear_pointer(&request.bridges, kt_shape_unref);
    request.n_vanished = (int)vanished;

    g_autoptr(KtTour) tour = read_steps(request.board, start - 1, steps);
    g_autoptr(KtDesign) design = tour ? kt_design_of_tour(&request, tour) : NULL;
    if (!design)
        return refuse(error);

    g_autoptr(KtTones) tones = NULL;
    if (picture && !kt_design_choices_tones(choices, &picture, &tones, NULL, error))
        return NULL;
    request.is_portrait = tones != NULL;
    design->n_pieces = (int)pieces;
    design->drops_are_fewest = are_fewest != 0;
    return kt_sketch_new(&request, g_steal_pointer(&design), NULL, tones, choices->crop,
                         is_final != 0);
}
