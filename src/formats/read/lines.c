/* What a line shows by itself, or beside the one above it. */
#include "formats/read/read-private.h"

#include "core/base/plain-text.h"

enum {
    DENIAL_REACH = 5, /* From "not" to "tour", in tokens. */
    FEWEST_STAGES = 4
};

gboolean kt_line_denies(const KtTokens *tokens, KtTokenSpan line, gboolean of_closed)
{
    KtToken last = kt_token(tokens, line.end - 1);
    gint64 denial = G_MININT;
    gint64 tour = G_MAXINT;
    gboolean denies = FALSE;

    if (last.kind == KT_TOKEN_BLANK && last.value == 1 &&
        (line.end - line.first == 1 ||
         (last.follows_colon && kt_summarise_line(tokens, line).values < KT_SHORTEST_ROW)))
        return TRUE;
    for (guint i = line.first; i < line.end && line.end - line.first <= KT_LONGEST_SENTENCE; i++) {
        KtKeyword key = kt_token_keyword(kt_token(tokens, i));
        KtToken next = kt_token(tokens, MIN(i + 1, line.end - 1));
        /* As in "Tour no. 2", "Impossible: 0" and "Closed: no". */
        gboolean is_field = next.kind == KT_TOKEN_NUMBER ||
                            (key == KT_KEYWORD_NOT && i + 1 == line.end && last.follows_colon);

        if (key == KT_KEYWORD_MOVES && i == tour + 1)
            return FALSE;
        if ((key == KT_KEYWORD_HEDGE || key == KT_KEYWORD_RETRY ||
             (key == KT_KEYWORD_CLOSED && !of_closed)) &&
            (!denies || i <= denial + 1 || i == line.end - 1))
            return FALSE;
        if (key == KT_KEYWORD_NOT && !is_field)
            denial = i;
        if (key == KT_KEYWORD_TOUR && !(is_field && next.follows_colon))
            tour = i;
        denies |= (key == KT_KEYWORD_IMPOSSIBLE && !is_field) || ABS(tour - denial) <= DENIAL_REACH;
    }
    return denies;
}

gboolean kt_line_is_labels(const KtTokens *tokens, KtTokenSpan line)
{
    gint64 previous = -1;
    guint up = 0;
    guint down = 0;

    for (guint i = line.first; i < line.end; i++) {
        KtToken token = kt_token(tokens, i);

        if (token.kind != KT_TOKEN_NUMBER)
            continue;
        up += previous >= 0 && token.value == previous + 1;
        down += token.value == previous - 1;
        previous = token.value;
    }

    /* There may be something in the corners. */
    guint steps = MAX(up, down);
    return steps >= 2 && steps + 1 + MIN(steps / 2, 2) >= line.end - line.first;
}

guint64 kt_skeleton_of(const char *at)
{
    guint64 skeleton = 0;
    guint64 word = 0;

    for (; *at && *at != '\n' && *at != '\r'; at++) {
        gsize colour = kt_measure_colour_code(at);

        if (colour > 0) {
            at += colour - 1;
            continue;
        }

        guint64 bit = (guint64)1 << (*at & (g_ascii_isalpha(*at) ? 31 : 63));

        if (g_ascii_isalpha(*at)) {
            word |= bit;
            continue;
        }
        if (!g_ascii_isdigit(*at))
            skeleton |=
                word | (g_ascii_isspace(*at) || (*at == '-' && at[-1] != '-' &&
                                                 !g_ascii_isalnum(at[-1]) && g_ascii_isdigit(at[1]))
                            ? 0
                            : bit);
        word = 0;
    }
    return skeleton | word;
}

/* Whether a line holds the path of the one above it, and goes on from there or from an earlier
 * square. Sets @growth to how many tokens it has more. */
static gboolean follows_on(const KtTokens *tokens, guint line, gint64 *growth)
{
    if (line >= kt_tokens_count_lines(tokens))
        return FALSE;

    KtTokenSpan above = kt_drop_label(tokens, kt_tokens_line(tokens, line - 1));
    KtTokenSpan here = kt_drop_label(tokens, kt_tokens_line(tokens, line));

    *growth = (gint64)(here.end - here.first) - (above.end - above.first);
    if (*growth <= 0)
        here.end -= MIN(2, here.end - here.first - 1);
    for (; above.first < above.end && here.first < here.end; above.first++, here.first++) {
        KtToken was = kt_token(tokens, above.first), is = kt_token(tokens, here.first);

        if (was.kind != is.kind || was.value != is.value || (guint)was.detail != (guint)is.detail)
            return FALSE;
    }
    return *growth <= 2;
}

guint kt_skip_stages(const KtTokens *tokens, guint line)
{
    guint last = line;
    gint64 growth = 0;

    while (follows_on(tokens, last + 1, &growth) && (growth > 0 || last >= line + FEWEST_STAGES))
        last++;
    return last >= line + FEWEST_STAGES ? last : line;
}
