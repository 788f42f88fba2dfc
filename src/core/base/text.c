#include "core/base/text.h"

#include <glib/gi18n.h>

enum {
    EXCERPT_CHARACTERS = 28
};

KtText kt_text_printf(const char *format, ...)
{
    KtText text;
    va_list arguments;

    va_start(arguments, format);
    g_vsnprintf(text.str, sizeof text.str, format, arguments);
    va_end(arguments);
    return text;
}

KtText kt_text_count(gint64 count)
{
    if (count < 1000)
        return kt_text_printf("%d", (int)count);
    /* Translators: appends a group of three digits to a long number, as in 8,250,733. */
    return kt_text_printf(C_("digit groups", "%s,%03d"), kt_text_count(count / 1000).str,
                          (int)(count % 1000));
}

KtText kt_text_duration(gint64 microseconds)
{
    if (microseconds < 1000)
        /* Translators: microseconds. */
        return kt_text_printf(_("%d µs"), (int)microseconds);
    if (microseconds < G_USEC_PER_SEC)
        /* Translators: milliseconds. */
        return kt_text_printf(_("%.1f ms"), (double)microseconds / 1e3);
    /* Translators: seconds. */
    return kt_text_printf(_("%.1f s"), (double)microseconds / 1e6);
}

char *kt_text_printable(const char *input)
{
    g_autofree char *valid = g_utf8_make_valid(input, -1);
    GString *printable = g_string_new(NULL);

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(printable, g_unichar_isprint(character) ? character : 0xfffd);
    }
    return g_string_free(printable, FALSE);
}

KtText kt_text_excerpt(const char *input)
{
    g_autofree char *head = g_strndup(input, sizeof(KtText));
    g_autofree char *printable = kt_text_printable(head);

    if (g_utf8_strlen(printable, -1) <= EXCERPT_CHARACTERS)
        return kt_text_printf("%s", printable);
    *g_utf8_offset_to_pointer(printable, EXCERPT_CHARACTERS) = '\0';
    return kt_text_printf("%s…", printable);
}

gboolean kt_text_to_number(const char *text, gint64 *number)
{
    if (*text == '\0' || text[strspn(text, "0123456789")] != '\0')
        return FALSE;
    *number = g_ascii_strtoll(text, NULL, 10);
    return TRUE;
}

char *kt_join_sentences(char *first, char *second)
{
    if (!first || !second)
        return first ? first : second;

    /* Translators: two whole sentences in a row. */
    char *both = g_strdup_printf(C_("sentences", "%s %s"), first, second);
    g_free(first);
    g_free(second);
    return both;
}

KtText kt_text_brief(double count)
{
    const double thousand = 1000;
    double scaled = count;

    if (count < thousand)
        return kt_text_printf("%.0f", count);
    for (const char *suffix = "kMGT"; *suffix; suffix++) {
        scaled /= thousand;
        if (scaled < thousand - 0.5)
            return kt_text_printf("%d%c", (int)(scaled + 0.5), *suffix);
    }

    KtText text = kt_text_printf("%.0e", count);
    char *sign = strchr(text.str, '+');

    memmove(sign, sign + 1, strlen(sign));
    return text;
}

KtText kt_text_clock(gint64 microseconds)
{
    gint64 hours = microseconds / G_TIME_SPAN_HOUR;
    int minutes = (int)(microseconds / G_TIME_SPAN_MINUTE % 60);
    int seconds = (int)(microseconds / G_TIME_SPAN_SECOND % 60);

    if (hours > 0)
        return kt_text_printf("%" G_GINT64_FORMAT ":%02d:%02d", hours, minutes, seconds);
    return kt_text_printf("%d:%02d", minutes, seconds);
}
