#include "cli/charset.h"

#include <locale.h>

/* NULL where text stays UTF-8. That includes the C locale, which mostly means that nobody set one,
 * as in a container or under cron. */
static const char *legacy_charset(void)
{
    const char *const unset[] = {"C", "POSIX", NULL};
    const char *charset = NULL;

    return g_get_charset(&charset) || g_strv_contains(unset, setlocale(LC_CTYPE, NULL)) ? NULL
                                                                                        : charset;
}

void kt_charset_init(void)
{
    if (legacy_charset())
        g_setenv("G_FILENAME_ENCODING", "@locale,UTF-8", FALSE);
}

/* Some GBK is valid UTF-8 too, so free text is read in the locale's way first. In notation, valid
 * UTF-8 is taken as such, so that a script's 5×6 works in any locale. */
static gboolean is_in_locale_charset(KtOption option, const char *value)
{
    if (option == KT_OPTION_TITLE || option == KT_OPTION_CAPTION || option == KT_OPTION_TEXT)
        return TRUE;
    return option != KT_OPTION_OUTPUT && option != KT_OPTION_SHAPE && option != KT_OPTION_INPUT &&
           option != KT_OPTION_OUTLINE && option != KT_OPTION_PICTURE &&
           !g_utf8_validate(value, -1, NULL);
}

void kt_charset_decode_options(KtArguments *arguments)
{
    for (KtOption option = 0; legacy_charset() && option < KT_N_OPTIONS; option++) {
        char *value = arguments->text[option];
        char *decoded = value && is_in_locale_charset(option, value)
                            ? g_locale_to_utf8(value, -1, NULL, NULL, NULL)
                            : NULL;

        if (decoded) {
            arguments->text[option] = decoded;
            g_free(value);
        }
    }
}

char *kt_charset_encode(const char *text)
{
    const char *charset = legacy_charset();

    if (!charset)
        return g_strdup(text);

    /* So that curly quotes become straight ones where the character set has none. */
    g_autofree char *nearest = g_strconcat(charset, "//TRANSLIT", NULL);
    char *encoded = g_convert_with_fallback(text, -1, nearest, "UTF-8", "?", NULL, NULL, NULL);
    return encoded ? encoded : g_str_to_ascii(text, NULL);
}
