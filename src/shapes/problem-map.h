/* A text map that poses a problem. A design shows the shape that it read, but an answer such as
 * "no tour" does not, so here a map is read as its writer meant it or refused. */
#pragma once

#include "core/model/problem.h"

/* As kt_text_board_read(), but separators between the cells are dropped, a lone K, N, S or knight
 * is the start, and signs that could each be the squares are refused. */
gboolean kt_problem_map_read(GBytes *bytes, gboolean invert, KtProblem *problem, GError **error);

/* If so, its writer may have meant the signs as holes. */
gboolean kt_problem_map_is_mostly_gaps(const KtProblem *map);

/* For a text of unknown kind: whether it is lines of # and gaps, with no number that could make it
 * a tour or a puzzle. If so, either @map or @error is set. Where it is in doubt which cells are the
 * squares, @note is set to a static sentence that says how they were taken. */
gboolean kt_problem_map_recognise(GBytes *bytes, KtProblem *map, const char **note, GError **error);
