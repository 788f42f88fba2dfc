#include "formats/game-file.h"

#include <glib/gi18n.h>

#include "core/base/text.h"
#include "core/words/words.h"
#include "formats/json.h"
#include "formats/source.h"

static const KtJsonFormat format = {"knights-tour-game", 1};

static gboolean parse(GBytes *bytes, KtGame *game, GError **error)
{
    g_autoptr(JsonObject) object = kt_json_parse(
        g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), format, &game->position, error);
    g_autoptr(GArray) moves =
        object ? kt_json_get_squares(object, "moves", game->position.board, error) : NULL;

    if (!moves || !kt_accepted(kt_problem_check_puzzle_size(game->position.board), error))
        return FALSE;
    for (guint i = 0; i < moves->len; i++)
        if (!kt_accepted(kt_problem_move(&game->position, g_array_index(moves, KtSquare, i)),
                         error))
            return FALSE;
    return kt_json_get_integer(object, "microseconds", 0, G_MAXINT64 / 2, &game->microseconds,
                               error) &&
           kt_json_get_integer(object, "hints", 0, G_MAXINT64 / 2, &game->hints, error);
}

/* Returns the new name, or NULL. Transfer full. */
static char *set_aside(GFile *file, const char *path)
{
    for (int number = 1;; number++) {
        g_autofree char *other_path = g_strdup_printf("%s.unread-%d", path, number);
        g_autoptr(GFile) other = g_file_new_for_path(other_path);
        g_autoptr(GError) error = NULL;

        if (g_file_move(file, other, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, &error))
            return kt_text_printable(other_path);
        if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_EXISTS))
            return NULL;
    }
}

KtGameFileState kt_game_file_load(const char *path, KtGame *game, char **message)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = kt_source_read_file(file, NULL, &error);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return KT_GAME_FILE_ABSENT;
    if (bytes && parse(bytes, game, &error))
        return KT_GAME_FILE_READ;

    g_autofree char *kept_as = set_aside(file, path);
    if (!kept_as) {
        *message = g_strdup_printf(
            _("The saved game cannot be read or set aside, so new games will not be saved (%s)."),
            error->message);
        return KT_GAME_FILE_IN_THE_WAY;
    }
    *message = g_strdup_printf(_("The saved game cannot be read (%s). It has been kept as “%s”."),
                               error->message, kept_as);
    return KT_GAME_FILE_SET_ASIDE;
}

gboolean kt_game_file_save(const char *path, const KtGame *game, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(JsonObject) object = kt_json_new(format, &game->position);
    g_autoptr(KtTour) moves = kt_problem_opening(&game->position);

    kt_json_set_moves(object, "moves", moves, 1, kt_problem_moves_made(&game->position));
    json_object_set_int_member(object, "microseconds", game->microseconds);
    json_object_set_int_member(object, "hints", game->hints);
    /* If this fails, opening the file says why. */
    g_mkdir_with_parents(folder, 0700);

    g_autoptr(KtSink) sink = kt_sink_new_for_path(path, error);
    if (!sink)
        return FALSE;
    kt_json_write(object, sink);
    return kt_sink_commit(sink, error);
}
