/* The look of a worksheet. It is black lines only, to survive a photocopier. */
#pragma once

#include "render/export/worksheet-layout.h"

typedef struct {
    const KtWorksheet *worksheet;
    const GArray *pages;     /* All of them, as KtWorksheetPage. */
    const KtPuzzle *puzzles; /* By index. Only those on the pages to draw need have been made. */
    int first_page;          /* The pages to draw, from 0. */
    int last_page;
} KtWorksheetPages;

/* The result borrows @pages. */
KtDrawing kt_worksheet_drawing(const KtWorksheetPages *pages);
