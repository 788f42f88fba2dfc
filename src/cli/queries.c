#include "cli/queries.h"

#include <glib/gi18n.h>

#include "core/base/error.h"

static gboolean parse_number(const KtText *word, gint64 least, gint64 most, gint64 *number,
                             GError **error)
{
    return (kt_text_to_number(word->str, number) && *number >= least && *number <= most) ||
           kt_fail(error, KT_ERROR_INVALID, _("“%s” is not a whole number from %s to %s"),
                   kt_text_excerpt(word->str).str, kt_text_count(least).str,
                   kt_text_count(most).str);
}

static gboolean read_line_of(KtWords *words, gint64 side, int origin, gint64 *line, GError **error)
{
    KtText word;

    if (kt_words_next(words, &word, error))
        return parse_number(&word, origin, side - 1 + origin, line, error);
    return !*error &&
           kt_fail(error, KT_ERROR_INVALID, _("The input ends in the middle of “side row column”"));
}

gboolean kt_query_read(KtWords *words, KtQueryForm form, KtQuery *query, GError **error)
{
    KtText word;
    gint64 number = 0;
    gint64 row = 0;
    gint64 col = 0;

    if (!kt_words_next(words, &word, error) || strcmp(word.str, "-1") == 0 ||
        !parse_number(&word, 1, form.as_grids ? KT_MAX_SIDE : kt_board_size(form.board), &number,
                      error))
        return FALSE;
    if (!form.as_grids) {
        *query = (KtQuery){form.board, number - 1};
        return TRUE;
    }
    if (!read_line_of(words, number, form.origin, &row, error) ||
        !read_line_of(words, number, form.origin, &col, error))
        return FALSE;
    *query = (KtQuery){{number, number}, (row - form.origin) * number + col - form.origin};
    return TRUE;
}
