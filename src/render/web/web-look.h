/* The window's colours, knight and key to a search's marks, for a page. */
#pragma once

#include "core/model/strategy.h"

/* The style element: the palettes as variables, then resources/web/page.css. */
void kt_web_append_style(GString *html);

/* The shapes that boards refer to, and with @has_key those of kt_web_append_key(). */
void kt_web_append_shapes(gboolean has_key, GString *html);

void kt_web_append_key(KtMethod method, GString *html);
