#include "shapes/problem-map.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "io/decode.h"
#include "shapes/text-board.h"

#define GAPS ".-_"
#define SEPARATORS " \t,;|"
#define START_SIGNS "KkNnSs♞♘"

typedef struct {
    int count; /* Of different ones, up to 4. */
    char first[3][8];
    gboolean has_drawn_gap;
    int starts;
    const char *start; /* The last of them, in the text. */
} Signs;

/* Of the visible characters that are neither gaps nor signs for a start. */
static Signs find_signs(const char *text)
{
    Signs signs = {.has_drawn_gap = strpbrk(text, GAPS) != NULL};

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar sign = g_utf8_get_char(at);

        if (g_utf8_strchr(START_SIGNS, -1, sign)) {
            signs.starts++;
            signs.start = at;
        } else if (!g_unichar_isspace(sign) && !g_unichar_iszerowidth(sign) && !strchr(GAPS, *at) &&
                   sign != g_utf8_get_char(signs.first[0]) &&
                   sign != g_utf8_get_char(signs.first[1]) &&
                   sign != g_utf8_get_char(signs.first[2])) {
            if (signs.count < 3)
                g_unichar_to_utf8(sign, signs.first[signs.count]);
            signs.count = MIN(signs.count + 1, 4);
        }
    }
    return signs;
}

/* The cells alone, if on every line single characters stand between separators. Otherwise NULL.
 * Transfer full. */
static char *drop_separators(const char *text)
{
    GString *cells = g_string_new(NULL);
    gsize indent = strspn(text + strspn(text, "\r\n"), SEPARATORS);
    gboolean is_separated = FALSE;

    for (const char *at = text; *at;) {
        gsize margin = strspn(at, SEPARATORS);
        const char *cell = at + margin;
        gboolean begins_line = at == text || strchr("\r\n", at[-1]);
        gboolean is_cell = *cell && !strchr("\r\n", *cell);
        /* Spaces that are wider on one line than on another are gaps, and so are empty fields. */
        gboolean is_regular = begins_line
                                  ? margin == indent
                                  : margin == 1 || (margin == 2 && at[0] != ' ' && at[1] == ' ') ||
                                        (margin == 3 && strncmp(at, " | ", 3) == 0);

        if (is_cell && !is_regular) {
            g_string_free(cells, TRUE);
            return NULL;
        }
        is_separated |= is_cell && !begins_line;
        at = *cell ? g_utf8_next_char(cell) : cell;
        g_string_append_len(cells, cell, at - cell);
    }
    return g_string_free(cells, !is_separated);
}

/* What drop_separators() left may still be meant to have them, with some cells empty. */
static gboolean check_separators(const char *text, GError **error)
{
    gboolean has_commas = g_regex_match_simple("\\A[^,;]*+[,;].*+\\R.*[,;]", text, 0, 0);
    gboolean is_spaced = !g_regex_match_simple("\\S\\S", text, 0, 0) &&
                         g_regex_match_simple("\\S \\S \\S", text, 0, 0);

    return (!has_commas && !is_spaced) ||
           kt_fail(error, KT_ERROR_INVALID,
                   _("The map seems to have separators, but not one character in every cell; "
                     "write # for a square and . for a gap"));
}

/* As a rule every sign is a square. But two or three signs and no gap are a code, and no picture.
 */
static gboolean check_signs(const char *text, Signs signs, GError **error)
{
    g_autofree char *inner = g_strstrip(g_strdup(text));
    gboolean is_binary = strchr(text, '0') && strchr(text, '1');

    return signs.count < 2 || signs.count > 3 || signs.has_drawn_gap ||
           (!is_binary && g_regex_match_simple("(?:^|\\S)\\h+\\S", inner, G_REGEX_MULTILINE, 0)) ||
           kt_fail(error, KT_ERROR_INVALID,
                   _("The map has both “%s” and “%s”, and either could be the squares; write # for "
                     "a square and . for a gap"),
                   signs.first[0], signs.first[1]);
}

static KtSquare square_at(const char *text, const char *place, KtBoard board)
{
    gint64 row = 0;
    gint64 col = 0;

    for (const char *at = text; at < place; at = g_utf8_next_char(at)) {
        gboolean ends_line = *at == '\n' || (*at == '\r' && at[1] != '\n');

        row += ends_line;
        col = ends_line ? 0 : col + !g_unichar_iszerowidth(g_utf8_get_char(at));
    }
    return kt_board_square(board, row, col);
}

static gboolean parse(const char *text, gboolean invert, KtProblem *problem, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return kt_text_board_parse(text, invert, problem, error); /* Which refuses it. */

    g_autofree char *cells = drop_separators(text);
    text = cells ? cells : text;

    Signs signs = find_signs(text);
    /* Among many signs, a letter is only part of a picture. */
    gboolean has_start = signs.starts == 1 && signs.count <= 1;
    g_autoptr(GString) plain = g_string_new(text);
    if (has_start && invert) {
        g_string_erase(plain, signs.start - text, g_utf8_next_char(signs.start) - signs.start);
        g_string_insert_c(plain, signs.start - text, signs.has_drawn_gap ? '.' : ' ');
    }

    g_auto(KtProblem) read = {0};
    g_autoptr(GError) failure = NULL;
    gboolean is_read = kt_text_board_parse(plain->str, invert, &read, &failure);

    /* A doubt explains a map without squares, but settling it would not make a map smaller. */
    if (!g_error_matches(failure, KT_ERROR, KT_ERROR_TOO_LARGE) &&
        (!check_separators(text, error) || !check_signs(text, signs, error)))
        return FALSE;
    if (!is_read) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    if (has_start)
        read.start = square_at(text, signs.start, read.board);
    *problem = read;
    read = (KtProblem){0};
    return TRUE;
}

gboolean kt_problem_map_read(GBytes *bytes, gboolean invert, KtProblem *problem, GError **error)
{
    g_autoptr(GBytes) decoded = kt_decode(bytes, error);

    return decoded && parse(g_bytes_get_data(decoded, NULL), invert, problem, error);
}

gboolean kt_problem_map_is_mostly_gaps(const KtProblem *map)
{
    return 4 * kt_problem_length(map) < kt_board_size(map->board);
}

static gboolean has_unreachable_square(const KtProblem *map)
{
    for (KtSquare square = 0; square < kt_board_size(map->board); square++) {
        KtSquare neighbours[KT_N_LEAPS];
        int count = kt_board_neighbours(map->board, square, neighbours);

        while (count > 0 && !kt_problem_has(map, neighbours[count - 1]))
            count--;
        if (count == 0 && kt_problem_has(map, square))
            return TRUE;
    }
    return FALSE;
}

gboolean kt_problem_map_recognise(GBytes *bytes, KtProblem *map, const char **note, GError **error)
{
    g_autoptr(GBytes) decoded = kt_decode(bytes, NULL);
    const char *text = decoded ? g_bytes_get_data(decoded, NULL) : "";
    KtProblem inverted = {0};

    if (text[strspn(text, "#" GAPS "KkNnSs ,\t\r\n")] || !strchr(text, '#') || !strchr(text, '\n'))
        return FALSE;
    if (!parse(text, FALSE, map, error) || !strpbrk(text, GAPS) ||
        !kt_problem_map_is_mostly_gaps(map))
        return TRUE;

    /* Many people draw a board as dots, with # for its obstacles. A thin shape is mostly dots as
     * well, but a knight can reach all its squares. */
    if (has_unreachable_square(map) && parse(text, TRUE, &inverted, NULL)) {
        kt_problem_clear(map);
        *map = inverted;
        *note = _("The map is mostly dots, so # was read as an obstacle");
    } else {
        *note = _("In this map, # was read as a square and . as a gap");
    }
    return TRUE;
}
