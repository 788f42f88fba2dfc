#include "formats/decode.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "formats/source.h"

/* Without a BOM, UTF-16 still shows in the zero bytes of its first characters. */
static const char *find_utf16(const guint8 *data, gsize size)
{
    if (size < 2)
        return NULL;
    if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] && !data[1]))
        return "UTF-16LE";
    if ((data[0] == 0xfe && data[1] == 0xff) || (!data[0] && data[1]))
        return "UTF-16BE";
    return NULL;
}

static gboolean is_text(const char *text, gsize size)
{
    /* Terminals colour with the first, and DOS ends files with the second. */
    const char escape = 0x1b;
    const char end_of_file = 0x1a;

    for (gsize i = 0; i < size; i++)
        if ((guchar)text[i] < ' ' && !g_ascii_isspace(text[i]) && text[i] != escape &&
            text[i] != end_of_file)
            return FALSE;
    return TRUE;
}

GBytes *kt_decode(GBytes *bytes, GError **error)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *utf16 = find_utf16((const guint8 *)data, size);

    if (!kt_source_check_size(size, error))
        return NULL;

    g_autofree char *converted =
        utf16 ? g_convert(data, (gssize)size, "UTF-8", utf16, NULL, &size, NULL) : NULL;
    if ((utf16 && !converted) || !is_text(converted ? converted : data, size)) {
        kt_fail(error, KT_ERROR_INVALID, _("This is a binary file, not text"));
        return NULL;
    }

    GString *text = g_string_new_len(converted ? converted : data, (gssize)size);
    if (g_str_has_prefix(text->str, "\xef\xbb\xbf"))
        g_string_erase(text, 0, 3);
    return g_string_free_to_bytes(text);
}
