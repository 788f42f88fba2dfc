/* Between the UTF-8 that the program works in and the locale's character set, for what people type
 * and read. Data never passes through here. */
#pragma once

#include "cli/arguments.h"

/* Has g_filename_display_name() read names as the shell shows them. Call it before any thread
 * starts. */
void kt_charset_init(void);

/* Turns the values of options into UTF-8, but for paths. One that cannot be read stays as it is. */
void kt_charset_decode_options(KtArguments *arguments);

/* Transfer full. */
char *kt_charset_encode(const char *text);
