#include "formats/read/tokens.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/base/plain-text.h"
#include "core/model/notation.h"
#include "formats/json/json.h"
#include "formats/read/rewriting.h"

enum {
    LONGEST_FILE_NAME = 5,
    TOKENS_PER_REPORT = 1 << 16,
    TAB_WIDTH = 8,
    MOST_TOKENS = 16000000,
    MOST_LINES = 10000000,
    LONGEST_REWRITTEN_TEXT = 2000000, /* It reports no progress, and reads the text many times. */
    FOREIGN_LETTER = 0x80,
    FOREIGN_DENIAL = 0x81,
    ESCAPE = 0x1b
};

#define PLACEHOLDERS "-._*#?@~%&"

typedef struct {
    KtTokens *tokens;
    const char *at;
    guint line;
    guint line_of_last_token;
    gboolean follows_bracket;
    gboolean follows_colon;
    gboolean follows_dots;
    int depth;
    gboolean is_in_row;   /* In the innermost square brackets of a nested list. */
    gboolean row_goes_on; /* A comma follows its last token, so a line break only wraps it. */
    const char *line_start;
    gboolean only_looks; /* It leaves the tokens as they are. */
    guint found;
} Scanner;

/* The ASCII for a picture that may fill a cell, or 0. */
static char plain_sign(gunichar character)
{
    switch (character) {
    case 0x2658: /* The two knights. */
    case 0x265e:
        return '@';
    case 0x2022: /* A bullet, and the large squares. */
    case 0x2b1b:
    case 0x2b1c:
        return '#';
    default: /* Blocks and geometric shapes. */
        return character >= 0x2580 && character <= 0x25ff ? '#' : 0;
    }
}

static gboolean begins_denial(const char *text)
{
    static const char *const denials[] = {"无解",     "無解",     "没有解",   "沒有解", "不存在",
                                          "无法完成", "无法遍历", "不能遍历", "不可能", "找不到",
                                          "未找到",   "没有找到", "解なし"};

    for (gsize i = 0; i < G_N_ELEMENTS(denials); i++)
        if (*text == *denials[i] && g_str_has_prefix(text, denials[i]))
            return TRUE;
    return FALSE;
}

/* Full-width forms become ASCII, other letters one placeholder, and other signs a separator.
 * A leading space lets every scanner look one character back. Transfer full; NULL if stopped. */
static char *to_ascii(const char *text, const KtMonitor *monitor, GError **error)
{
    g_autofree char *plain = g_malloc0(strlen(text) + 2);
    char *out = plain;

    *out++ = ' ';
    for (const char *next_report = text; *text;) {
        if (text >= next_report && !kt_monitor_check(monitor, 0, 1, error))
            return NULL;
        if (text >= next_report)
            next_report = text + strnlen(text, TOKENS_PER_REPORT);
        while (text < next_report && (guchar)*text < 0x80 && *text != '\\')
            *out++ = *text++;
        if (text == next_report)
            continue;

        gunichar character =
            (guchar)*text < 0x80 ? (guchar)*text : g_utf8_get_char_validated(text, -1);
        gboolean is_valid = character <= 0x10ffff;

        /* A notebook keeps its output in JSON strings, with colours and line ends escaped. */
        if (character == '\\' && (text[1] == 'n' || g_str_has_prefix(text, "\\u001b"))) {
            *out++ = text[1] == 'n' ? ' ' : ESCAPE;
            text += strlen(text[1] == 'n' ? "\\n" : "\\u001b");
            continue;
        }

        gboolean denies = character >= 0x80 && begins_denial(text);
        text = is_valid ? g_utf8_next_char(text) : text + 1;
        if (character >= 0x80)
            character = kt_plain_character(character);
        if (plain_sign(character))
            character = (guchar)plain_sign(character);
        else if (character >= 0x80)
            character = !is_valid || g_unichar_isalpha(character) ? FOREIGN_LETTER : ' ';
        *out++ = (char)(denies ? FOREIGN_DENIAL : character);
    }
    return g_steal_pointer(&plain);
}

static void add(Scanner *self, KtToken token)
{
    self->found++;
    if (self->only_looks)
        return;
    token.starts_line =
        self->line != self->line_of_last_token && !(self->is_in_row && self->row_goes_on);
    self->row_goes_on = *self->at == ',';
    token.follows_bracket = self->follows_bracket;
    token.follows_colon = self->follows_colon;
    token.follows_dots = self->follows_dots;
    if (token.starts_line)
        g_array_append_vals(self->tokens->lines,
                            &(KtLine){self->tokens->tokens->len, self->line,
                                      self->line_start - self->tokens->plain},
                            1);
    g_array_append_val(self->tokens->tokens, token);
    self->line_of_last_token = self->line;
    self->follows_bracket = self->follows_colon = self->follows_dots = FALSE;
}

static guint32 scan_digits(Scanner *self)
{
    guint64 value = 0;

    for (; g_ascii_isdigit(*self->at); self->at++)
        value = MIN(value * 10 + (*self->at - '0'), G_MAXUINT32);
    return (guint32)value;
}

/* Whether the digits before @at go on as "1.5" or "1e+02" do, and unlike a date. */
static gboolean goes_on_as_real(const char *at, gboolean follows_dot)
{
    if (g_ascii_tolower(at[0]) == 'e')
        return at[1] == '+' && g_ascii_isdigit(at[2]);
    return at[0] == '.' && g_ascii_isdigit(at[1]) && !follows_dot &&
           at[1 + strspn(at + 1, "0123456789")] != '.';
}

/* The length of the date or the time with which a logger may begin a line, or 0. */
static gsize measure_time_stamp(const char *at)
{
    static const char *const patterns[] = {"2000-00-00", "2000/00/00", "00:00:00,000", "00:00:00"};

    for (gsize i = 0; i < G_N_ELEMENTS(patterns); i++) {
        gsize length = 0;

        while (patterns[i][length] == '0'
                   ? g_ascii_isdigit(at[length])
                   : patterns[i][length] && patterns[i][length] == at[length])
            length++;
        if (!patterns[i][length] && !g_ascii_isdigit(at[length]) && at[-1] != ':' &&
            !(strchr(":-/", at[length]) && at[length] && g_ascii_isdigit(at[length + 1])))
            return length;
    }
    return 0;
}

/* 12.0 and 1.2e+01 are whole numbers, 0.25 is as good as a word, and 1.18.35 is three numbers. */
static void scan_number(Scanner *self, gboolean follows_dot)
{
    const char *start = self->at;
    guint32 value = scan_digits(self);
    const char *at = self->at;

    if ((*at == ':' || *at == '-' || *at == '/') && measure_time_stamp(start)) {
        self->at = start + measure_time_stamp(start);
        add(self, (KtToken){.kind = KT_TOKEN_WORD});
    } else if (goes_on_as_real(at, follows_dot)) {
        double real = g_ascii_strtod(start, (char **)&self->at);
        gboolean is_whole = real <= G_MAXUINT32 && real == (guint32)real;

        add(self, is_whole ? (KtToken){(guint32)real} : (KtToken){.kind = KT_TOKEN_WORD});
    } else if (g_ascii_tolower(at[0]) == 'x' && g_ascii_isdigit(at[1])) {
        self->at++;

        guint32 cols = scan_digits(self);
        add(self, (KtToken){value, MIN(cols, KT_MAX_SIDE + 1), KT_TOKEN_SIZE});
    } else {
        add(self, (KtToken){value});
    }
}

static KtKeyword find_keyword(const char *word, gsize length)
{
    static const char *const keywords[] = {
        [KT_KEYWORD_ROW] = "row r y",
        [KT_KEYWORD_COL] = "col column c x",
        [KT_KEYWORD_ROWS] = "rows height",
        [KT_KEYWORD_COLS] = "cols columns width",
        [KT_KEYWORD_SIDE] = "size n dimension dimensions",
        [KT_KEYWORD_NOT] = "no not cannot couldn doesn didn isn unable failed",
        [KT_KEYWORD_TOUR] = ("tour tours solution solutions route path answer possible solvable "
                             "solve solved exist exists"),
        [KT_KEYWORD_IMPOSSIBLE] = "impossible unsolvable infeasible unsatisfiable failure",
        [KT_KEYWORD_HEDGE] = "more other further if yet of backtrack backtracking back trying",
        [KT_KEYWORD_CLOSED] = "closed cyclic circular entrant reentrant",
        [KT_KEYWORD_BOARD] = "board chessboard",
        [KT_KEYWORD_START] = "start starting beginning initial",
        [KT_KEYWORD_FEN] = "fen",
        [KT_KEYWORD_BY] = "by",
        [KT_KEYWORD_MOVES] = "move moves",
        [KT_KEYWORD_RETRY] = "retrying restarting",
        [KT_KEYWORD_AGAIN] = "again",
    };
    static GHashTable *table;
    char lower[sizeof "unsatisfiable"] = {0};

    if (g_once_init_enter(&table)) {
        GHashTable *filled = g_hash_table_new(g_str_hash, g_str_equal);

        for (guint keyword = KT_KEYWORD_ROW; keyword < G_N_ELEMENTS(keywords); keyword++) {
            g_autofree char **words = g_strsplit(keywords[keyword], " ", -1);

            for (char **each = words; *each; each++)
                g_hash_table_insert(filled, *each, GUINT_TO_POINTER(keyword));
        }
        g_once_init_leave(&table, filled);
    }
    if (length >= sizeof lower)
        return KT_KEYWORD_NONE;
    for (gsize i = 0; i < length; i++)
        lower[i] = g_ascii_tolower(word[i]);
    return GPOINTER_TO_UINT(g_hash_table_lookup(table, lower));
}

static void scan_word(Scanner *self)
{
    const char *word = self->at;

    /* What a spreadsheet writes for a missing value fills one cell, and so is one word. */
    if (g_ascii_tolower(word[0]) == 'n' && (word[1] == '/' || word[1] == '.') &&
        g_ascii_tolower(word[2]) == 'a' && !g_ascii_isalnum(word[3])) {
        self->at += strlen("n/a");
        add(self, (KtToken){.kind = KT_TOKEN_WORD});
        return;
    }
    while (g_ascii_isalpha(*self->at))
        self->at++;

    gsize length = self->at - word;
    /* In Nf3, the capital is the piece. */
    gsize piece = length > 1 && word[0] == 'N' && g_ascii_islower(word[1]);
    gint64 col =
        length <= LONGEST_FILE_NAME ? kt_file_parse(word + piece, length - piece) : KT_MAX_SIDE;
    if (g_ascii_isdigit(*self->at) && col < KT_MAX_SIDE)
        add(self, (KtToken){scan_digits(self), (guint32)col, KT_TOKEN_NAME});
    else
        add(self, (KtToken){length == 1 ? g_ascii_tolower(*word) : 0, find_keyword(word, length),
                            KT_TOKEN_WORD});
}

static void scan_placeholder(Scanner *self)
{
    const char *at = self->at;
    gsize length = strspn(at, PLACEHOLDERS);
    gboolean follows_gap = g_ascii_isspace(at[-1]) || strchr(",;|[({", at[-1]);

    self->at += length;
    if (follows_gap && length == 1 && at[0] == '-' && g_ascii_isdigit(at[1])) {
        guint32 value = scan_digits(self);
        /* A dash on both sides is decoration. */
        gboolean is_framed = self->at[0] == '-' && !g_ascii_isdigit(self->at[1]);

        add(self, (KtToken){value, .kind = is_framed ? KT_TOKEN_NUMBER : KT_TOKEN_BLANK});
    } else if (follows_gap && length <= 2 &&
               (g_ascii_isspace(at[length]) || strchr(",;|", at[length]))) {
        add(self, (KtToken){0, (guchar)at[0], KT_TOKEN_BLANK});
    } else if (length == strlen("...") && g_str_has_prefix(at, "...")) {
        self->follows_dots = TRUE;
    }
}

static void scan_sign(Scanner *self)
{
    char sign = *self->at++;

    if (sign == '\n' || (sign == '\r' && *self->at != '\n')) {
        self->line++;
        self->line_start = self->at;
    } else if (sign == ':') {
        self->follows_colon = TRUE;
    } else if (sign == '|' && *self->at == ' ' && self->at[strspn(self->at, " ")] == '|') {
        add(self, (KtToken){0, .kind = KT_TOKEN_BLANK});
    } else if (sign == '[' || sign == '{') {
        self->is_in_row = ++self->depth >= 2 && sign == '[';
        self->row_goes_on = FALSE;
    } else if (sign == ']' || sign == '}' || sign == ')') {
        self->depth -= sign != ')' && self->depth > 0;
        self->follows_bracket = TRUE;
        self->is_in_row = FALSE;
    } else if (sign == ESCAPE) {
        self->at += MAX(kt_measure_colour_code(self->at - 1), 1) - 1;
    } else if ((guchar)sign == FOREIGN_DENIAL) {
        add(self, (KtToken){0, KT_KEYWORD_IMPOSSIBLE, KT_TOKEN_WORD});
    } else if ((guchar)sign == FOREIGN_LETTER && (guchar)*self->at != FOREIGN_LETTER) {
        add(self, (KtToken){.kind = KT_TOKEN_WORD});
    }
}

static void scan(Scanner *self)
{
    if (g_ascii_isdigit(*self->at))
        scan_number(self, self->at[-1] == '.');
    else if (g_ascii_isalpha(*self->at))
        scan_word(self);
    else if (*self->at != ' ' && strchr(PLACEHOLDERS, *self->at))
        scan_placeholder(self);
    else
        scan_sign(self);
}

static void rewrite(KtTokens *tokens)
{
    char *text = kt_rewrite_drawings(tokens->plain);

    tokens->was_drawn = text && strcmp(text, tokens->plain) != 0;
    text = text ? text : kt_rewrite_cells(tokens->plain);
    if (text) {
        g_free(tokens->plain);
        tokens->plain = text;
    }
}

gboolean kt_tokens_read(KtTokens *tokens, const char *text, const KtMonitor *monitor,
                        GError **error)
{
    *tokens = (KtTokens){g_array_new(FALSE, FALSE, sizeof(KtToken)),
                         g_array_new(FALSE, FALSE, sizeof(KtLine)), to_ascii(text, monitor, error)};
    if (!tokens->plain)
        return FALSE;

    if (strnlen(tokens->plain, LONGEST_REWRITTEN_TEXT) < LONGEST_REWRITTEN_TEXT)
        rewrite(tokens);

    const char *plain = tokens->plain;
    gint64 size = (gint64)strlen(plain);
    Scanner self = {.tokens = tokens, .at = plain + 1, .line = 1, .line_start = plain + 1};
    for (guint scans = 1; *self.at; scans++) {
        scan(&self);
        if (self.depth > KT_MAX_JSON_DEPTH)
            return kt_fail(error, KT_ERROR_TOO_LARGE, _("Brackets may be nested at most %d deep"),
                           KT_MAX_JSON_DEPTH);
        if (tokens->tokens->len > MOST_TOKENS || tokens->lines->len > MOST_LINES)
            return kt_fail(error, KT_ERROR_TOO_LARGE,
                           _("A text to read may have at most %s numbers and words, on %s lines"),
                           kt_text_count(MOST_TOKENS).str, kt_text_count(MOST_LINES).str);
        if (scans % TOKENS_PER_REPORT == 0 &&
            !kt_monitor_check(monitor, self.at - plain, size, error))
            return FALSE;
    }
    g_array_append_vals(tokens->lines, &(KtLine){tokens->tokens->len, self.line}, 1);
    return TRUE;
}

void kt_tokens_clear(KtTokens *tokens)
{
    g_clear_pointer(&tokens->tokens, g_array_unref);
    g_clear_pointer(&tokens->lines, g_array_unref);
    g_clear_pointer(&tokens->plain, g_free);
}

void kt_tokens_place(const KtTokens *tokens, guint line, GArray *places)
{
    KtTokenSpan span = kt_tokens_line(tokens, line);
    Scanner self = {.at = kt_tokens_line_text(tokens, line), .only_looks = TRUE};
    KtPlace place = {0};

    g_array_set_size(places, 0);
    while (self.found < span.end - span.first) {
        char first = *self.at;

        place.text = self.at;
        place.left = place.right;
        scan(&self);
        if (first == '\t')
            place.right += TAB_WIDTH - place.right % TAB_WIDTH;
        else if (first != ESCAPE)
            place.right += self.at - place.text;
        place.field += strchr(",;|\t", first) != NULL;
        if (self.found > places->len)
            g_array_append_val(places, place);
    }
}

KtTokens kt_tokens_slice(const KtTokens *tokens, KtTokenSpan span, guint first, guint count)
{
    KtTokens slice = {g_array_new(FALSE, FALSE, sizeof(KtToken)),
                      g_array_new(FALSE, FALSE, sizeof(KtLine))};
    guint last = kt_tokens_line_of(tokens, span.end - 1);

    for (guint i = kt_tokens_line_of(tokens, span.first); i <= last; i++) {
        KtLine line = g_array_index(tokens->lines, KtLine, i);

        g_array_append_vals(slice.lines, &(KtLine){slice.tokens->len, line.number}, 1);
        g_array_append_vals(slice.tokens,
                            &g_array_index(tokens->tokens, KtToken, line.first + first), count);
        g_array_index(slice.tokens, KtToken, slice.tokens->len - count).starts_line = TRUE;
    }
    g_array_append_vals(slice.lines, &(KtLine){slice.tokens->len}, 1);
    return slice;
}

guint kt_tokens_line_of(const KtTokens *tokens, guint index)
{
    guint low = 0;

    for (guint high = kt_tokens_count_lines(tokens); high - low > 1;) {
        guint middle = low + (high - low) / 2;

        *(g_array_index(tokens->lines, KtLine, middle).first <= index ? &low : &high) = middle;
    }
    return low;
}

guint kt_tokens_line_number(const KtTokens *tokens, guint index)
{
    return g_array_index(tokens->lines, KtLine, kt_tokens_line_of(tokens, index)).number;
}
