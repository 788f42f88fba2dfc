/* A line as its indent, its numbers and a hash of the rest. */
#include "formats/log/log-private.h"

#include "core/base/plain-text.h"

enum {
    LARGEST_NUMBER = 100000000
};

static gboolean ends_line(char c)
{
    return c == '\0' || c == '\n' || c == '\r';
}

/* The bytes of a character that only draws an indent, or 0. A dash may be a sign or an arrow's. */
static int measure_indent(const char *at)
{
    if (*at == ' ' || *at == '\t' || *at == '|' || *at == '.')
        return 1;
    if (at[0] == '-' && at[1] == '-')
        return 2;
    /* Box drawing, U+2500 to U+253F. */
    return at[0] == '\xe2' && at[1] == '\x94' && !ends_line(at[2]) ? 3 : 0;
}

static void add_to_series(KtLogLine *line, char c)
{
    line->series = (line->series ^ (guchar)c) * G_GUINT64_CONSTANT(0x100000001b3);
}

static void add_slot(KtLogLine *line, int value)
{
    if (line->n_slots < KT_LOG_MOST_SLOTS)
        line->slots[line->n_slots] = value;
    if (line->n_slots <= KT_LOG_MOST_SLOTS)
        line->n_slots++;
    add_to_series(line, '0');
}

static int read_number(const char **at)
{
    int number = 0;

    for (; g_ascii_isdigit(**at); (*at)++)
        number = MIN(number * 10 + (**at - '0'), LARGEST_NUMBER);
    return number;
}

static void read_plain_line(const char *at, KtLogLine *line)
{
    for (int size; (size = measure_indent(at)) > 0; at += size)
        line->indent++;
    /* A line with more numbers than any log has, such as a grid's row, need not be read to its end.
     */
    for (char before = ' '; !ends_line(*at) && line->n_slots <= KT_LOG_MOST_SLOTS;
         before = at[-1]) {
        char c = *at;
        gboolean begins_number = !g_ascii_isalnum(before) && g_ascii_isdigit(at[1]);

        if (g_ascii_isdigit(c)) {
            add_slot(line, read_number(&at));
            continue;
        }
        at++;
        if (begins_number && c == '-') {
            add_slot(line, -read_number(&at));
        } else if (begins_number && g_ascii_isalpha(c)) {
            line->names |= (guint8)(1U << line->n_slots);
            add_to_series(line, '1');
            add_slot(line, read_number(&at));
            add_slot(line, g_ascii_tolower(c) - 'a' + 1);
        } else if (c != ' ' && c != '\t') {
            line->has_letters |= g_ascii_isalpha(c);
            line->has_size |= c == 'x' && g_ascii_isdigit(before) && g_ascii_isdigit(*at);
            add_to_series(line, g_ascii_tolower(c));
        }
    }
}

/* Other letters and signs stay, since they may be all that tells a retreat from a move. */
static void make_plain(char *text)
{
    char *out = text;

    for (const char *at = text; *at;) {
        gunichar character = kt_plain_character(g_utf8_get_char_validated(at, -1));

        if (character < 0x80) {
            at = g_utf8_next_char(at);
            *out++ = (char)character;
        } else {
            *out++ = *at++;
        }
    }
    *out = '\0';
}

/* Returns the end of the line. */
static const char *read_line(const char *start, KtLogLine *line)
{
    const char *end = start;
    gboolean is_plain = TRUE;

    for (; !ends_line(*end); end++)
        is_plain &= (guchar)*end < 0x80 && *end != '\033';

    g_autofree char *copy = is_plain ? NULL : kt_line_without_colours(start);
    if (copy)
        make_plain(copy);
    read_plain_line(copy ? copy : start, line);
    return end;
}

gboolean kt_log_next_line(KtLogCursor *cursor, KtLogLine *line)
{
    while (*cursor->at) {
        *line = (KtLogLine){.number = ++cursor->lines_read,
                            .offset = (guint)(cursor->at - cursor->text)};

        const char *end = read_line(cursor->at, line);
        line->is_whole = *end != '\0';
        cursor->at = end + line->is_whole + (end[0] == '\r' && end[1] == '\n');
        if (line->series != 0)
            return TRUE;
    }
    return FALSE;
}
