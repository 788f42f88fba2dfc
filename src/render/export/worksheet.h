/* Number puzzles to print: a page for each, and their answers on later pages. */
#pragma once

#include "core/model/clues.h"
#include "render/export/export.h"

#define KT_MAX_WORKSHEET_PUZZLES 500

/* A plain value. Its puzzles are made as it is written. */
typedef struct {
    KtBoard board;
    KtPuzzleLevel level;
    guint64 seed; /* Of the first puzzle; the others count on from it. It is the number printed. */
    int count;
    KtPuzzle given;       /* Unless its board is zero, the only puzzle. */
    gboolean is_ungraded; /* The given puzzle has neither level nor number. */
    gboolean has_answers; /* Only a PDF has pages for them. */
    KtFormat format;
    KtPaper paper;
} KtWorksheet;

/* Refuses at once what cannot be made. */
gboolean kt_worksheet_check(const KtWorksheet *worksheet, GError **error);

/* Checks, makes the puzzles, writes and commits. */
gboolean kt_worksheet_write(const KtWorksheet *worksheet, KtSink *sink, const KtMonitor *monitor,
                            GError **error);
