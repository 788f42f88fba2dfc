/* From bytes of unknown origin to text that the tokenizer can take. */
#pragma once

#include <glib.h>

/* Drops a BOM, converts UTF-16 and refuses binary data. Other bytes past ASCII pass through,
 * since a title in a legacy encoding does no harm. The result ends in a NUL. Transfer full. */
GBytes *kt_decode(GBytes *bytes, GError **error);
