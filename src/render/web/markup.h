/* Text and the files of resources/ as parts of a page. */
#pragma once

#include <glib.h>

/* Plain @text, which may be NULL or invalid UTF-8, fit for an element or a quoted attribute.
 * Transfer full. */
char *kt_html_escape(const char *text);

/* Appends an element that holds plain @text, unless that is NULL or empty. */
void kt_html_append_text(GString *html, const char *tag, const char *attributes, const char *text);

/* A file that resources/web.gresource.xml lists. Transfer full. */
char *kt_html_resource(const char *name);

/* Appends a button that shows an icon, and has @name for its tooltip and for screen readers. */
void kt_html_append_button(GString *html, const char *attributes, const char *icon,
                           const char *name);
void kt_html_append_icon(GString *html, const char *icon);
