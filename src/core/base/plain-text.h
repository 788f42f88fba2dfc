/* What terminals and input methods do to a program's output, undone alike for every reader. */
#pragma once

#include <glib.h>

/* The ASCII for a full-width form, or for another way to write a sign. Otherwise @character. */
gunichar kt_plain_character(gunichar character);

/* The bytes of the terminal's code for a colour that begins at @at, or 0. */
gsize kt_measure_colour_code(const char *at);

/* The line that begins at @line, without its colour codes and its line break. Transfer full. */
char *kt_line_without_colours(const char *line);
