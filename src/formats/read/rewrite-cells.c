#include "formats/read/rewriting.h"

enum {
    WIDEST_CELL = 4,
    FEWEST_CELLS = 12,
    MOST_CELLS = 9999
};

/* Adjacent lines of about one length, all of digits or all of letters, and perhaps spaces. */
typedef struct {
    const char *first;
    const char *end;
    gssize length; /* Of the first. */
    gssize rows;
    gboolean has_letters;
} Block;

/* Without the spaces at its end. */
static gssize length_of(const char *line)
{
    gssize length = (gssize)strcspn(line, "\r\n");

    while (length > 0 && line[length - 1] == ' ')
        length--;
    return length;
}

static Block find_block(const char *first, const char *text)
{
    /* The plain text begins with a space of its own. */
    Block block = {first + (first == text), kt_next_line(first)};

    block.length = length_of(block.first);
    block.has_letters = g_ascii_isalpha(block.first[strspn(block.first, " ")]);

    const char *allowed =
        block.has_letters ? " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" : " 0123456789";
    for (const char *at = block.first;
         length_of(at) > 0 && ABS(length_of(at) - block.length) < WIDEST_CELL &&
         strchr("\r\n", at[strspn(at, allowed)]);
         block.rows++)
        block.end = at = kt_next_line(at);
    return block;
}

/* The one number or letter in a cell, or -1. */
static int value_of(const char *cell, gsize width)
{
    gsize at = strspn(cell, " ");
    int value = 0;

    if (at >= width)
        return -1;
    if (g_ascii_isalpha(cell[at]))
        value = g_ascii_tolower(cell[at++]) - 'a' + 1;
    for (; at < width && g_ascii_isdigit(cell[at]); at++)
        value = 10 * value + g_ascii_digit_value(cell[at]);
    at += strspn(cell + at, " ");
    return at >= width || strchr("\r\n", cell[at]) ? value : -1;
}

/* Appends the block with a space before each cell, if cells of that @width number most of a board
 * and hardly any number comes twice. No other way to cut a text does that by chance. */
static gboolean append_cells(GString *out, Block block, gssize width)
{
    gssize columns = (block.length + width - 1) / width;
    gssize cells = block.rows * columns;

    if (cells < FEWEST_CELLS || cells > MOST_CELLS)
        return FALSE;

    g_autofree guint8 *seen = g_malloc0(cells + 1);
    g_autoptr(GString) grid = g_string_new(NULL);
    gboolean is_needed = block.has_letters;
    gssize distinct = 0;
    gssize repeats = 0;

    for (const char *line = block.first; line < block.end; line = kt_next_line(line)) {
        if ((length_of(line) + width - 1) / width != columns)
            return FALSE;
        for (const char *cell = line; cell < line + columns * width; cell += width) {
            int value = value_of(cell, width);

            if (value < 0 || value > cells)
                return FALSE;
            is_needed |= cell > line && cell[-1] != ' ' && cell[0] != ' ';
            *(seen[value] ? &repeats : &distinct) += value > 0;
            seen[value] = TRUE;
            g_string_append_printf(grid, " %4d", value);
        }
        g_string_append_c(grid, '\n');
    }
    if (!is_needed || 2 * distinct < cells || 10 * repeats > cells)
        return FALSE;
    g_string_append(out, grid->str);
    return TRUE;
}

char *kt_rewrite_cells(const char *plain)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GString) grid = g_string_new(NULL);
    const char *copied = plain;

    for (const char *at = plain; *at;) {
        Block block = find_block(at, plain);

        for (gssize width = 1; width <= WIDEST_CELL && block.rows >= 3; width++) {
            if (append_cells(g_string_truncate(grid, 0), block, width)) {
                g_string_append(g_string_append_len(out, copied, block.first - copied), grid->str);
                copied = block.end;
                break;
            }
        }
        at = block.end;
    }
    return copied == plain ? NULL
                           : g_string_free(g_string_append(g_steal_pointer(&out), copied), FALSE);
}
