/* Named alternatives, such as methods and formats. Both front ends build their lists from these
 * tables, whose rows are in the order of the matching enum. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;  /* For scripts and settings. NULL ends a table. */
    const char *title; /* For people; not yet translated. */
} KtChoice;

/* Returns the row called @name, or -1 with an error that lists the names. */
int kt_choice_find(const KtChoice *choices, const char *name, GError **error);
