/* The look of a worksheet. It is black lines only, to survive a photocopier. */
#pragma once

#include "core/model/clues.h"
#include "render/export/export.h"

typedef struct {
    const KtPuzzle *puzzles;
    int count;
    const char *level; /* Its title; NULL where the puzzles have neither level nor number. */
    guint64 first_number;
    gboolean has_answers;
    KtPaper paper;
} KtWorksheetPages;

/* The result borrows @pages. */
KtDrawing kt_worksheet_drawing(const KtWorksheetPages *pages);
