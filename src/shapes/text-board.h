/* A board drawn in text, with a character for each square. */
#pragma once

#include "core/model/problem.h"

#define KT_MAX_TEXT_BOARD_SQUARES 1000000

/* ".", "-", "_" and space are gaps and any other character is a square, or with @invert the other
 * way round. The board is the lines by the longest line: short lines count as ending in spaces,
 * and empty lines at the end do not count. Nor do spaces at a line's end, unless @invert makes
 * them the only squares. Sets @problem, which has no start and which the caller owns. */
gboolean kt_text_board_read(GBytes *bytes, gboolean invert, KtProblem *problem, GError **error);

/* The same for what kt_decode() has returned. */
gboolean kt_text_board_parse(const char *text, gboolean invert, KtProblem *problem, GError **error);
