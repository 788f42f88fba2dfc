#include "render/export/worksheet-layout.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/model/notation.h"

/* What the heading and the page number leave free, and the space between grids. */
#define PUZZLES_TOP 226.0
#define ANSWERS_TOP 125.0
#define FOOT 68.0
#define COLUMN_GAP 36.0
#define ROW_GAP 14.0
#define LARGEST_CELL 164.0

/* The smallest squares, in millimetres. A child's digits, or three of anyone's, need the second. */
#define LEAST_CELL 8.0
#define LEAST_ROOMY_CELL 10.0

const KtChoice kt_per_page[] = {
    [KT_ONE_PER_PAGE] = {"1", "1"},
    [KT_TWO_PER_PAGE] = {"2", "2"},
    [KT_FOUR_PER_PAGE] = {"4", "4"},
    [KT_SIX_PER_PAGE] = {"6", "6"},
    {NULL, NULL},
};

static const KtBoard puzzle_slots[] = {
    [KT_ONE_PER_PAGE] = {1, 1},
    [KT_TWO_PER_PAGE] = {2, 1},
    [KT_FOUR_PER_PAGE] = {2, 2},
    [KT_SIX_PER_PAGE] = {3, 2},
};

int kt_per_page_count(KtPerPage per_page)
{
    return (int)kt_board_size(puzzle_slots[per_page]);
}

gboolean kt_worksheet_has_given(const KtWorksheet *self)
{
    return self->given.clues.board.rows > 0;
}

/* The earlier levels take what does not divide evenly. */
KtPuzzleLevel kt_worksheet_level(const KtWorksheet *self, int index)
{
    int turn = 0;

    for (int end = 0; turn < self->n_levels - 1; turn++) {
        end += self->count / self->n_levels + (turn < self->count % self->n_levels);
        if (index < end)
            break;
    }
    return self->levels[turn];
}

KtBoard kt_worksheet_board(const KtWorksheet *self, int index)
{
    if (kt_worksheet_has_given(self))
        return self->given.clues.board;
    return self->board.rows > 0 ? self->board
                                : kt_puzzle_level_board(kt_worksheet_level(self, index));
}

KtSheet kt_worksheet_sheet(const KtWorksheet *self)
{
    KtPoint paper =
        kt_options_paper(&(KtPictureOptions){.paper = self->paper ? self->paper : KT_PAPER_A4});

    return (KtSheet){.width = (int)lround(paper.x * KT_PIXELS_PER_MILLIMETRE),
                     .height = (int)lround(paper.y * KT_PIXELS_PER_MILLIMETRE),
                     .millimetres = paper,
                     .title = self->title};
}

double kt_worksheet_height(const KtWorksheet *self)
{
    KtPoint paper = kt_worksheet_sheet(self).millimetres;

    return KT_WORKSHEET_WIDTH * paper.y / paper.x;
}

KtGridPlace kt_worksheet_place(const KtWorksheet *self, const KtWorksheetPage *page, int index)
{
    KtBoard board = kt_worksheet_board(self, index);
    double top = page->holds_answers ? ANSWERS_TOP : PUZZLES_TOP;
    KtPoint step = {(KT_WORKSHEET_WIDTH - 2 * KT_WORKSHEET_MARGIN + COLUMN_GAP) /
                        (double)page->slots.cols,
                    (kt_worksheet_height(self) - FOOT - top + ROW_GAP) / (double)page->slots.rows};
    KtPoint room = {step.x - COLUMN_GAP, step.y - ROW_GAP - KT_WORKSHEET_LABEL_HEIGHT};
    double cell =
        fmin(LARGEST_CELL, fmin(room.x / (double)board.cols, room.y / (double)board.rows));
    KtSquare slot = index - page->first;

    return (KtGridPlace){{KT_WORKSHEET_MARGIN + step.x * (double)kt_board_col(page->slots, slot) +
                              (room.x - cell * (double)board.cols) / 2,
                          top + step.y * (double)kt_board_row(page->slots, slot) +
                              KT_WORKSHEET_LABEL_HEIGHT + (room.y - cell * (double)board.rows) / 2},
                         cell};
}

static gboolean has_room_to_write(const KtWorksheet *self, int index, KtPerPage per_page)
{
    KtWorksheetPage page = {index, 1, puzzle_slots[per_page]};
    double millimetres = kt_worksheet_place(self, &page, index).cell *
                         kt_worksheet_sheet(self).millimetres.x / KT_WORKSHEET_WIDTH;
    gboolean needs_more = kt_worksheet_level(self, index) == KT_PUZZLE_BEGINNER ||
                          kt_board_size(kt_worksheet_board(self, index)) > 100;

    return millimetres >= (needs_more ? LEAST_ROOMY_CELL : LEAST_CELL);
}

/* The fullest page, up to the one asked for, that suits this puzzle. */
static KtPerPage fullest_page(const KtWorksheet *self, int index)
{
    KtPerPage per_page = self->count > 1 ? self->per_page : KT_ONE_PER_PAGE;

    while (per_page > KT_ONE_PER_PAGE && !has_room_to_write(self, index, per_page))
        per_page--;
    return per_page;
}

/* As many rows and columns of answers as keep their numbers easy to read. */
static KtBoard answer_slots(const KtWorksheet *self)
{
    gint64 side = 0;

    for (int i = 0; i < self->count; i++) {
        KtBoard board = kt_worksheet_board(self, i);

        side = MAX(side, MAX(board.rows, board.cols));
    }
    if (self->count == 1)
        return (KtBoard){1, 1};
    if (side > 10)
        return (KtBoard){2, 1};
    return side > 8 || self->count <= 6 ? (KtBoard){3, 2} : (KtBoard){4, 3};
}

GArray *kt_worksheet_paginate(const KtWorksheet *self)
{
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(KtWorksheetPage));

    for (int next = 0; next < self->count;) {
        KtPerPage per_page = fullest_page(self, next);
        KtWorksheetPage page = {next, 0, puzzle_slots[per_page]};

        for (; next < self->count && page.count < kt_board_size(page.slots) &&
               fullest_page(self, next) >= per_page;
             next++)
            page.count++;
        g_array_append_val(pages, page);
    }
    if (!self->has_answers || !kt_format_has(self->format, KT_FORMAT_IS_PAGED))
        return pages;

    KtWorksheetPage page = {.slots = answer_slots(self), .holds_answers = TRUE};
    for (; page.first < self->count; page.first += page.count) {
        page.count = MIN((int)kt_board_size(page.slots), self->count - page.first);
        g_array_append_val(pages, page);
    }
    return pages;
}

char *kt_worksheet_why_fewer(const KtWorksheet *self)
{
    for (int i = 0; self->count > 1 && i < self->count; i++)
        if (fullest_page(self, i) < self->per_page)
            /* Translators: %s is a board, such as 12×12, and %d is 1, 2 or 4. */
            return g_strdup_printf(_("Puzzles on %s go %d to a page, to leave room for writing."),
                                   kt_board_name(kt_worksheet_board(self, i)).str,
                                   kt_per_page_count(fullest_page(self, i)));
    return NULL;
}
