/* No sign is known to be the knight. Each character is followed from one drawing to the next, and
 * counts where it stands in just one new place. That finds a K that moves, and also an X that is
 * added for each visit:
 *
 *     K . .     X . .     X . .
 *     . . .     . . K     . . X
 *     . . .     . . .     K . .
 *
 * The character that makes the longest path, mostly of legal moves, is the knight. */
#include "formats/read/rewriting.h"

#include "core/base/plain-text.h"
#include "core/model/board.h"

enum {
    MOST_LINES = 64, /* Of a drawing. */
    MOST_COLUMNS = 160,
    MOST_DRAWINGS = 1000,
    FEWEST_MOVES = 12,
    SHORTEST_RULE = 3,
    SIGNS = 256
};

typedef struct {
    guchar at[MOST_LINES][MOST_COLUMNS];
} Drawing;

typedef struct {
    int line; /* In the drawing. */
    int column;
    const char *first; /* The drawing's text. */
    const char *end;
} Sighting;

/* What stands between two drawings, besides words. A rule of dashes or an empty line may as well
 * stand between the rows of one, so each is tried. */
typedef enum {
    GAP_OF_ONE_LINE,
    GAP_OR_RULE,
    GAP_OF_TWO_LINES,
    N_GAPS
} Gap;

/* Whether a line may be part of a drawing: it has something on it, but no word. */
static gboolean is_drawn(const char *line, Gap gap)
{
    gsize length = strlen(line);

    for (gsize i = 1; i < length; i++)
        if ((g_ascii_isalpha(line[i]) && g_ascii_isalpha(line[i - 1]) && line[i] != line[i - 1]) ||
            ((guchar)line[i] & (guchar)line[i - 1] & 0x80))
            return FALSE;
    line += strspn(line, " ");
    return length < MOST_COLUMNS && *line &&
           (gap != GAP_OR_RULE || strspn(line, "-=") < SHORTEST_RULE);
}

/* Fills @drawing from the lines at @at, and returns how many they are. */
static int read_drawing(const char **at, Gap gap, Drawing *drawing)
{
    int lines = 0;

    for (; **at && lines < MOST_LINES; *at = kt_next_line(*at)) {
        g_autofree char *line = kt_line_without_colours(*at);

        if (gap == GAP_OF_TWO_LINES && lines % 2 == 1 && line[strspn(line, " \t")] == '\0') {
            lines++;
            continue;
        }
        if (!is_drawn(line, gap))
            break;
        if (lines == 0)
            *drawing = (Drawing){0};
        memcpy(drawing->at[lines++], line, strlen(line));
    }
    return lines;
}

static void note_new_signs(const Drawing *before, const Drawing *now, Sighting text, GArray **paths)
{
    Sighting places[SIGNS];
    int counts[SIGNS] = {0};

    for (text.line = 0; text.line < MOST_LINES; text.line++) {
        for (text.column = 0; now->at[text.line][text.column]; text.column++) {
            guchar sign = now->at[text.line][text.column];

            if (sign != before->at[text.line][text.column] && counts[sign]++ == 0)
                places[sign] = text;
        }
    }
    for (int sign = 0; sign < SIGNS; sign++)
        if (counts[sign] == 1)
            g_array_append_val(paths[sign], places[sign]);
}

static int common_divisor(int a, int b)
{
    return b == 0 ? ABS(a) : common_divisor(b, a % b);
}

/* The move numbers on the smallest @board that holds @path, or NULL if it is no attempt at a
 * tour. One that jumps and also stops short may be a search that takes moves back. */
static guint *number_squares(const GArray *path, KtBoard *board)
{
    const Sighting *at = (const Sighting *)path->data;
    Sighting least = at[0], most = at[0], pitch = {0};

    for (guint i = 1; i < path->len; i++) {
        least = (Sighting){MIN(least.line, at[i].line), MIN(least.column, at[i].column)};
        most = (Sighting){MAX(most.line, at[i].line), MAX(most.column, at[i].column)};
        pitch = (Sighting){common_divisor(pitch.line, at[i].line - at[0].line),
                           common_divisor(pitch.column, at[i].column - at[0].column)};
    }
    if (pitch.line == 0 || pitch.column == 0)
        return NULL;
    *board = (KtBoard){(most.line - least.line) / pitch.line + 1,
                       (most.column - least.column) / pitch.column + 1};

    g_autofree guint *numbers = g_new0(guint, kt_board_size(*board));
    KtSquare last = KT_NO_SQUARE;
    guint jumps = 0;
    for (guint i = 0; i < path->len; i++) {
        KtSquare square = kt_board_square(*board, (at[i].line - least.line) / pitch.line,
                                          (at[i].column - least.column) / pitch.column);

        jumps += i > 0 && !kt_board_is_leap(*board, last, square);
        if (numbers[square] || jumps > (path->len == kt_board_size(*board) ? path->len / 4 : 0))
            return NULL;
        numbers[last = square] = i + 1;
    }
    return g_steal_pointer(&numbers);
}

/* The grid takes the place of the last drawing, and the other lines since the first are emptied. */
static char *replace_drawings(const char *plain, const GArray *path)
{
    Sighting last = g_array_index(path, Sighting, path->len - 1);
    const char *at = g_array_index(path, Sighting, 0).first;
    KtBoard board;
    g_autofree guint *numbers = number_squares(path, &board);

    if (!numbers)
        return NULL;
    /* The first drawing may be lost behind a prompt, and the last be left out, so that is no fault.
     */
    if (path->len < kt_board_size(board) && path->len + 2 >= kt_board_size(board))
        return g_strdup(plain);

    GString *out = g_string_new_len(plain, at - plain);
    for (KtSquare square = 0; at < last.end; at = kt_next_line(at)) {
        for (gint64 col = 0; at >= last.first && col < board.cols && square < kt_board_size(board);
             col++)
            g_string_append_printf(out, " %u", numbers[square++]);
        g_string_append_c(out, '\n');
    }
    return g_string_free(g_string_append(out, last.end), FALSE);
}

static char *follow_signs(const char *plain, Gap gap)
{
    g_autofree Drawing *drawings = g_new0(Drawing, 2);
    GArray *paths[SIGNS];
    char *best = NULL;
    guint longest = FEWEST_MOVES - 1;
    const char *at = plain + 1;

    for (int sign = 0; sign < SIGNS; sign++)
        paths[sign] = g_array_new(FALSE, FALSE, sizeof(Sighting));
    for (int count = 0; *at && count < MOST_DRAWINGS;) {
        const char *first = at;
        int height = read_drawing(&at, gap, &drawings[count % 2]);

        if (height == 0)
            at = kt_next_line(at);
        if (height < 3)
            continue;
        note_new_signs(&drawings[!(count % 2)], &drawings[count % 2],
                       (Sighting){.first = first, .end = at}, paths);
        count++;
    }
    for (int sign = 0; sign < SIGNS; sign++) {
        char *text =
            !*at && paths[sign]->len > longest ? replace_drawings(plain, paths[sign]) : NULL;

        if (text) {
            g_free(best);
            best = text;
            longest = paths[sign]->len;
        }
        g_array_unref(paths[sign]);
    }
    return best;
}

char *kt_rewrite_drawings(const char *plain)
{
    char *text = NULL;

    for (Gap gap = 0; gap < N_GAPS && !text; gap++)
        text = follow_signs(plain, gap);
    return text;
}
