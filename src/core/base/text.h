/* Short pieces of text for sentences. */
#pragma once

#include <glib.h>

/* Returned by value, so that `kt_text_count(n).str` can go straight into a printf. */
typedef struct {
    char str[128];
} KtText;

KtText kt_text_printf(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* "8,250,733". For people only: data output never groups digits. */
KtText kt_text_count(gint64 count);

/* "304", "68k", "8M" or "5e45", for where there is no room for the whole number. */
KtText kt_text_brief(double count);

/* "0.4 ms" or "12.3 s". */
KtText kt_text_duration(gint64 microseconds);

/* As a clock shows it: "4:12", or "1:04:12". */
KtText kt_text_clock(gint64 microseconds);

/* Someone's input made fit for a one-line message: valid UTF-8, no controls, cut short. */
KtText kt_text_excerpt(const char *input);

/* The same without the cut, for file names. Transfer full. */
char *kt_text_printable(const char *input);

/* Reads plain decimal digits and nothing else. Numbers past 64 bits come out as G_MAXINT64,
 * so that callers refuse them as too large instead of as malformed. */
gboolean kt_text_to_number(const char *text, gint64 *number);

/* Joins two sentences as the language does. Frees both; either may be NULL. Transfer full. */
char *kt_join_sentences(char *first, char *second);
