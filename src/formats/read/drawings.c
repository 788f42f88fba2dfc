/* Turning a board that is drawn after every move into a grid of move numbers. No sign is known to
 * be the knight. Each is followed from one drawing to the next, and counts where it is new. That
 * finds a K that moves, and also an X that is added for each visit:
 *
 *     K . .     X . .     X . .
 *     . . .     . . K     . . X
 *     . . .     . . .     K . .
 *
 * The sign that makes the longest path, mostly of legal moves, is the knight. */
#include "formats/read/read-private.h"

enum {
    MOST_LINES = 64, /* Of a drawing. */
    MOST_COLUMNS = 160,
    MOST_DRAWINGS = 1000,
    SIGNS = 256
};

/* Where a sign was new in each drawing. Rows count the drawn lines of the text, less the height of
 * the drawings before. */
typedef struct {
    KtPair places[MOST_DRAWINGS];
    int length;
    int height;
    gboolean has_strays; /* Places that would make the board higher than its drawing. */
    KtPair least;
    KtPair most;
} Trail;

/* Whether a line may be part of a drawing: it has something on it, but no word or pair. */
static gboolean is_drawn(const char *line)
{
    gsize length = strlen(line);

    for (gsize i = 1; i < length; i++)
        if ((g_ascii_isalpha(line[i]) && g_ascii_isalpha(line[i - 1]) && line[i] != line[i - 1]) ||
            (line[i - 1] == '(' && g_ascii_isdigit(line[i]) && line[i + 1] == ',') ||
            ((guchar)line[i] & (guchar)line[i - 1] & 0x80))
            return FALSE;
    return length < MOST_COLUMNS && line[strspn(line, " \t")];
}

static void extend(Trail *trail, int line, int column, int height)
{
    /* The first drawing may show two squares. */
    if (trail->length == 1 && 2 * (line - trail->places[0].row) < height)
        trail->length = 0;

    KtPair place = {line - trail->length * height, column};
    KtPair least = trail->length > 0 ? trail->least : place;
    KtPair most = trail->length > 0 ? trail->most : place;

    trail->has_strays |= trail->length == MOST_DRAWINGS ||
                         MAX(most.row, place.row) - MIN(least.row, place.row) >= height;
    if (trail->has_strays)
        return;
    trail->least = (KtPair){MIN(least.row, place.row), MIN(least.col, place.col)};
    trail->most = (KtPair){MAX(most.row, place.row), MAX(most.col, place.col)};
    trail->places[trail->length++] = place;
    trail->height = height;
}

static int common_divisor(int a, int b)
{
    return b == 0 ? ABS(a) : common_divisor(b, a % b);
}

/* The move numbers on the smallest @board that holds @trail, or NULL if it is no attempt at a
 * tour. One that jumps and also stops short may be a search that takes moves back. */
static int *number_squares(const Trail *trail, KtBoard *board)
{
    const KtPair *at = trail->places;
    KtPair pitch = {0};

    for (int i = 1; i < trail->length; i++)
        pitch = (KtPair){common_divisor(pitch.row, at[i].row - at[0].row),
                         common_divisor(pitch.col, at[i].col - at[0].col)};
    if (pitch.row == 0 || pitch.col == 0)
        return NULL;
    *board = (KtBoard){(trail->most.row - trail->least.row) / pitch.row + 1,
                       (trail->most.col - trail->least.col) / pitch.col + 1};

    g_autofree int *numbers = g_new0(int, kt_board_size(*board));
    KtSquare last = KT_NO_SQUARE;
    for (int i = 0, jumps = 0; i < trail->length; i++) {
        KtSquare square = kt_board_square(*board, (at[i].row - trail->least.row) / pitch.row,
                                          (at[i].col - trail->least.col) / pitch.col);

        jumps += i > 0 && !kt_board_is_leap(*board, last, square);
        if (numbers[square] || jumps > (trail->length == kt_board_size(*board) && !trail->has_strays
                                            ? trail->length / 4
                                            : 0))
            return NULL;
        numbers[last = square] = i + 1;
    }
    return trail->has_strays && trail->length < kt_board_size(*board) ? NULL
                                                                      : g_steal_pointer(&numbers);
}

/* Sets @trails for drawings that are @height lines high. @drawn holds indexes into @lines. */
static void follow_signs(char *const *lines, const GArray *drawn, int height, Trail *trails)
{
    for (int sign = 0; sign < SIGNS; sign++)
        trails[sign].length = trails[sign].has_strays = 0;
    for (int i = 0; i < (int)drawn->len; i++) {
        const char *now = lines[g_array_index(drawn, int, i)];
        const char *before = i < height ? "" : lines[g_array_index(drawn, int, i - height)];

        for (int column = 0; now[column]; column++, before += *before != '\0')
            if (now[column] != *before)
                extend(&trails[(guchar)now[column]], i, column, height);
    }
}

gboolean kt_replace_drawings(char **plain)
{
    g_auto(GStrv) lines = g_strsplit(*plain + 1, "\n", -1);
    g_autoptr(GArray) drawn = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree Trail *trails = g_new(Trail, SIGNS);
    g_autofree int *numbers = NULL;
    Trail best = {.length = KT_SHORTEST_TOUR - 1};
    KtBoard board = {0}, other;

    for (int i = 0; lines[i]; i++)
        if (is_drawn(lines[i]))
            g_array_append_val(drawn, i);
    for (int height = KT_SHORTEST_ROW; height <= MIN(MOST_LINES, (int)drawn->len / best.length);
         height++) {
        if ((int)drawn->len / height <= MOST_DRAWINGS)
            follow_signs(lines, drawn, height, trails);
        for (int sign = 0; sign < SIGNS && (int)drawn->len / height <= MOST_DRAWINGS; sign++) {
            int *found =
                trails[sign].length > best.length ? number_squares(&trails[sign], &other) : NULL;

            if (found) {
                g_free(numbers);
                numbers = found;
                best = trails[sign];
                board = other;
            }
        }
    }
    /* The first drawing may be lost behind a prompt, and the last left out: that is no fault. */
    if (!numbers || (best.length < kt_board_size(board) && best.length + 2 >= kt_board_size(board)))
        return FALSE;

    /* The grid takes the place of the last drawing, and the lines since the first are emptied. */
    int end = MIN(best.most.row + (best.length - 1) * best.height, (int)drawn->len - 1);
    int first = g_array_index(drawn, int, MAX(best.least.row, 0));
    int last = g_array_index(drawn, int, end);
    GString *out = g_string_new(" ");
    for (int i = 0; lines[i]; i++) {
        gint64 row = i <= last ? board.rows - 1 - (last - i) : -1;

        for (gint64 col = 0; row >= 0 && col < board.cols; col++)
            g_string_append_printf(out, " %d", numbers[row * board.cols + col]);
        g_string_append(out, i < first || i > last ? lines[i] : "");
        g_string_append(out, lines[i + 1] ? "\n" : "");
    }
    g_free(*plain);
    *plain = g_string_free(out, FALSE);
    return TRUE;
}
