/* The buttons and the slider under a board, which resources/web/player.js finds by their classes.
 */
#pragma once

#include <glib.h>

void kt_web_append_controls(gint64 n_frames, GString *html);
