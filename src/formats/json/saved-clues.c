#include "formats/json/saved-clues.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/model/notation.h"
#include "formats/json/document.h"
#include "formats/json/json.h"

gboolean kt_json_get_clues(JsonObject *object, const char *member, KtClues *clues, GError **error)
{
    g_autoptr(GArray) numbers =
        kt_json_get_integers(object, member, KT_CLUE_HOLE, G_MAXINT16, error);

    if (!numbers)
        return FALSE;
    if (numbers->len != kt_board_size(clues->board) || numbers->len > KT_MAX_EXACT_SQUARES)
        return kt_fail(error, KT_ERROR_INVALID, _("The puzzle’s numbers do not fit its board"));
    for (guint i = 0; i < numbers->len; i++)
        clues->numbers[i] = (gint16)g_array_index(numbers, gint64, i);
    return TRUE;
}

gboolean kt_saved_clues_find(GBytes *file, KtClues *clues)
{
    gboolean is_document;
    g_autoptr(JsonObject) object = kt_document_with_work(file, &is_document);
    JsonObject *puzzle = object ? kt_json_get_object(object, "puzzle", NULL) : NULL;

    return puzzle && kt_board_parse(kt_json_get_string(puzzle, "board", ""), &clues->board, NULL) &&
           kt_json_get_clues(puzzle, "clues", clues, NULL) && kt_clues_length(clues) > 0;
}
