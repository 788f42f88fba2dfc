#include "render/web/markup.h"

#include <gio/gio.h>

#include "core/base/text.h"

/* glib-compile-resources defines it. */
GResource *kt_web_get_resource(void);

char *kt_html_escape(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);

    return g_markup_escape_text(valid, -1);
}

void kt_html_append_text(GString *html, const char *tag, const char *attributes, const char *text)
{
    g_autofree char *escaped = kt_html_escape(text);

    if (*escaped)
        g_string_append_printf(html, "<%s %s>%s</%s>\n", tag, attributes, escaped, tag);
}

char *kt_html_resource(const char *name)
{
    g_autoptr(GBytes) bytes = g_resource_lookup_data(
        kt_web_get_resource(), kt_text_printf("/io/github/knights_tour/page/%s", name).str,
        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void kt_html_append_icon(GString *html, const char *icon)
{
    g_autofree char *svg = kt_html_resource(kt_text_printf("icons/kt-%s-symbolic.svg", icon).str);

    g_string_append_printf(html, "<span class='icon' data-icon='%s' aria-hidden='true'>%s</span>",
                           icon, svg);
}

void kt_html_append_button(GString *html, const char *attributes, const char *icon,
                           const char *name)
{
    g_autofree char *escaped = kt_html_escape(name);

    g_string_append_printf(html, "<button %s title='%s' aria-label='%s'>", attributes, escaped,
                           escaped);
    kt_html_append_icon(html, icon);
    g_string_append(html, "</button>\n");
}
