/* Two kinds of text hold a tour but have no tokens that show it. Each is rewritten as an ordinary
 * grid of move numbers, on the lines where it stood, before the text is cut into tokens.
 *
 * Both functions take the plain text of tokens.h, and return NULL where there is nothing to
 * rewrite. Transfer full. */
#pragma once

#include <glib.h>

/* Grids whose cells touch, as "%3d" makes "98 79100 19", and grids that count in letters. */
char *kt_rewrite_cells(const char *plain);

/* A board that is drawn after every move, with signs in place of numbers. */
char *kt_rewrite_drawings(const char *plain);

/* The start of the line after the one that @at is on, or the end of the text. */
static inline const char *kt_next_line(const char *at)
{
    at += strcspn(at, "\r\n");
    return at + (*at != '\0') + (at[0] == '\r' && at[1] == '\n');
}
