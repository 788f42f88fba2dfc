/* What online judges give a program: square numbers, or “side row column”, up to a -1. */
#pragma once

#include "cli/words.h"
#include "formats/read/report.h"

typedef struct {
    gboolean as_grids; /* “side row column”. */
    KtBoard board;     /* For square numbers. */
    int origin;        /* Of rows and columns. */
} KtQueryForm;

/* Returns FALSE after the last query, and with an error at a bad one. */
gboolean kt_query_read(KtWords *words, KtQueryForm form, KtQuery *query, GError **error);
