/* Which puzzle of a worksheet goes where. All of it is known before any puzzle is made. */
#pragma once

#include "render/export/worksheet.h"

/* Lengths are in thousandths of the page's width. */
#define KT_WORKSHEET_WIDTH 1000.0
#define KT_WORKSHEET_MARGIN 70.0
#define KT_WORKSHEET_LABEL_HEIGHT 27.0 /* Of the line above a grid. */

typedef struct {
    int first; /* The index of a puzzle. */
    int count;
    KtBoard slots; /* Its rows and columns of grids. */
    gboolean holds_answers;
} KtWorksheetPage;

typedef struct {
    KtPoint corner;
    double cell;
} KtGridPlace;

gboolean kt_worksheet_has_given(const KtWorksheet *worksheet);
KtPuzzleLevel kt_worksheet_level(const KtWorksheet *worksheet, int index);
KtBoard kt_worksheet_board(const KtWorksheet *worksheet, int index);
KtSheet kt_worksheet_sheet(const KtWorksheet *worksheet);
double kt_worksheet_height(const KtWorksheet *worksheet);

/* How many puzzles that is. */
int kt_per_page_count(KtPerPage per_page);

/* Of KtWorksheetPage. Transfer full. */
GArray *kt_worksheet_paginate(const KtWorksheet *worksheet);

/* Where the puzzle with this @index lies on @page. */
KtGridPlace kt_worksheet_place(const KtWorksheet *worksheet, const KtWorksheetPage *page,
                               int index);

/* A sentence if some pages hold fewer puzzles than asked for, or else NULL. Transfer full. */
char *kt_worksheet_why_fewer(const KtWorksheet *worksheet);
