#include "shapes/text-board.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "io/decode.h"

static gboolean is_line_end(char byte)
{
    return byte == '\n' || byte == '\r' || byte == '\0';
}

/* Takes the next character of a line, or returns 0 at its end. Accents and the like take no room
 * on screen, and so none on the board. */
static gunichar take_cell(const char **at)
{
    while (!is_line_end(**at)) {
        gunichar cell = g_utf8_get_char(*at);

        *at = g_utf8_next_char(*at);
        if (!g_unichar_iszerowidth(cell))
            return cell;
    }
    return 0;
}

static void take_line_end(const char **at)
{
    *at += **at == '\r';
    *at += **at == '\n';
}

static gboolean is_gap(gunichar cell)
{
    return cell == 0 || cell == '.' || cell == '-' || cell == '_' || g_unichar_isspace(cell);
}

/* Editors and terminals leave spaces at the ends of lines, where nobody sees them. They are part of
 * the drawing only where nothing else can stand for a square. */
static gboolean counts_last_spaces(const char *text, gboolean invert)
{
    return invert && !strpbrk(text, ".-_");
}

static gboolean measure(const char *text, gboolean with_last_spaces, KtBoard *board, GError **error)
{
    *board = (KtBoard){0};
    for (gint64 line = 1; *text; line++, take_line_end(&text)) {
        gint64 width = 0;
        gint64 cells = 0;

        for (gunichar cell; (cell = take_cell(&text)) != 0;) {
            cells++;
            if (with_last_spaces || !g_unichar_isspace(cell))
                width = cells;
            if (g_unichar_iscntrl(cell))
                return kt_fail(error, KT_ERROR_INVALID,
                               _("Line %s has a tab or a control character; a map takes one "
                                 "visible character or space for each square"),
                               kt_text_count(line).str);
        }
        if (width > 0)
            *board = (KtBoard){line, MAX(board->cols, width)};
    }
    return kt_board_size(*board) <= KT_MAX_TEXT_BOARD_SQUARES ||
           kt_fail(error, KT_ERROR_TOO_LARGE, _("A map may have at most %s squares, gaps included"),
                   kt_text_count(KT_MAX_TEXT_BOARD_SQUARES).str);
}

/* Transfer full. */
static GArray *list_missing(const char *text, KtBoard board, gboolean invert)
{
    GArray *missing = g_array_new(FALSE, FALSE, sizeof(KtSquare));
    KtSquare square = 0;

    for (gint64 row = 0; row < board.rows; row++) {
        for (gint64 col = 0; col < board.cols; col++, square++)
            if (is_gap(take_cell(&text)) == !invert)
                g_array_append_val(missing, square);
        text += strcspn(text, "\r\n"); /* Spaces or an accent may follow the last square. */
        take_line_end(&text);
    }
    return missing;
}

gboolean kt_text_board_parse(const char *text, gboolean invert, KtProblem *problem, GError **error)
{
    KtBoard board;

    /* In another encoding there is no telling how many bytes make a square. */
    if (!g_utf8_validate(text, -1, NULL))
        return kt_fail(error, KT_ERROR_INVALID, _("The map is not UTF-8 text; save it as UTF-8"));
    if (!measure(text, counts_last_spaces(text, invert), &board, error))
        return FALSE;

    g_autoptr(GArray) missing = list_missing(text, board, invert);
    if (missing->len == kt_board_size(board))
        return kt_fail(
            error, KT_ERROR_INVALID,
            invert ? _("The map has no squares; when inverted, only . - _ and space are squares")
                   : _("The map has no squares; . - _ and space are gaps unless it is inverted"));
    *problem = kt_problem(board, KT_NO_SQUARE);
    kt_problem_set_blocked(problem, (const KtSquare *)missing->data, missing->len, TRUE);
    return TRUE;
}

gboolean kt_text_board_read(GBytes *bytes, gboolean invert, KtProblem *problem, GError **error)
{
    g_autoptr(GBytes) decoded = kt_decode(bytes, error);

    return decoded && kt_text_board_parse(g_bytes_get_data(decoded, NULL), invert, problem, error);
}
