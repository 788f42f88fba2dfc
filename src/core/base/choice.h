/* Named alternatives, such as methods and formats. Both front ends build their lists from these
 * tables. A row's index is its value in the matching enum. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;  /* For scripts and settings. NULL ends a table. */
    const char *title; /* For people; not yet translated. */
    guint traits;      /* Flags that the table's header defines, by which a list picks its rows. */
    gconstpointer details; /* Private to the file that holds the table. */
} KtChoice;

/* As the traits to ask for, this picks every row. */
#define KT_ALL_CHOICES 0U

/* Whether @choice has every one of @traits. */
gboolean kt_choice_has(const KtChoice *choice, guint traits);

/* The names of the rows that have @traits, with @separator between them. Transfer full. */
char *kt_choice_names(const KtChoice *choices, guint traits, const char *separator);

/* Returns the row called @name, or -1 with an error that lists the names. */
int kt_choice_find(const KtChoice *choices, const char *name, GError **error);
