#include "render/export/write-worksheet.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/puzzle/generate.h"
#include "formats/clues/clue-grid.h"
#include "render/export/worksheet-pages.h"

static gboolean check_levels(const KtWorksheet *self, GError **error)
{
    if (self->n_levels == 0)
        return kt_fail(error, KT_ERROR_INVALID, _("Choose at least one level"));
    if (self->count < self->n_levels)
        return kt_fail(error, KT_ERROR_INVALID, _("%d levels need at least as many puzzles"),
                       self->n_levels);
    return kt_puzzle_check_board(kt_worksheet_board(self, 0), self->levels[0], error);
}

gboolean kt_worksheet_check(const KtWorksheet *self, GError **error)
{
    g_autofree char *formats = kt_choice_names(kt_formats, KT_FORMAT_HOLDS_PUZZLE, ", ");

    g_return_val_if_fail(self->count >= 1 && self->count <= KT_MAX_WORKSHEET_PUZZLES, FALSE);
    g_return_val_if_fail(self->count == 1 || !kt_worksheet_has_given(self), FALSE);

    if (!kt_format_has(self->format, KT_FORMAT_HOLDS_PUZZLE))
        /* Translators: %s is a list of formats, such as “png, svg”. */
        return kt_fail(error, KT_ERROR_INVALID, _("A puzzle needs one of these formats: %s"),
                       formats);
    if (self->title && g_utf8_strlen(self->title, -1) > KT_MAX_WORKSHEET_TITLE)
        return kt_fail(error, KT_ERROR_TOO_LARGE,
                       _("A worksheet’s title has at most %d characters"), KT_MAX_WORKSHEET_TITLE);
    if (!kt_worksheet_has_given(self) && !check_levels(self, error))
        return FALSE;

    g_autoptr(GArray) pages = kt_worksheet_paginate(self);
    if (pages->len > 1 && kt_format_has(self->format, KT_FORMAT_IS_PICTURE) &&
        !kt_format_has(self->format, KT_FORMAT_IS_PAGED))
        return kt_fail(error, KT_ERROR_INVALID, _("A .%s file shows one page; a PDF holds many"),
                       kt_formats[self->format].name);
    return TRUE;
}

/* Returns room for all the puzzles, in which @count from @first are made. Transfer full. */
static KtPuzzle *make(const KtWorksheet *self, int first, int count, const KtMonitor *monitor,
                      GError **error)
{
    if (kt_worksheet_has_given(self))
        return g_memdup2(&self->given, sizeof self->given);

    g_autofree KtPuzzle *puzzles = g_new0(KtPuzzle, self->count);
    for (int i = first; i < first + count; i++) {
        KtStage stage = {monitor, (double)(i - first) / count, 1.0 / count};
        const KtMonitor staged = kt_stage_monitor(&stage);

        if (!kt_monitor_check(&staged, 0, 1, error) ||
            !kt_puzzle_make(kt_worksheet_board(self, i), kt_worksheet_level(self, i),
                            self->seed + i, &puzzles[i], &staged, error))
            return NULL;
    }
    return g_steal_pointer(&puzzles);
}

static void write_grids(const KtPuzzle *puzzles, int count, KtSink *sink)
{
    for (int i = 0; i < count; i++) {
        g_autofree char *text = kt_clue_grid_text(&puzzles[i].clues);

        kt_sink_print(sink, i > 0 ? "\n" : "");
        kt_sink_print(sink, text);
    }
}

gboolean kt_worksheet_write(const KtWorksheet *self, KtSink *sink, const KtMonitor *monitor,
                            GError **error)
{
    static const KtDrawingWriter writers[] = {[KT_FORMAT_PNG] = kt_drawing_write_png,
                                              [KT_FORMAT_SVG] = kt_drawing_write_svg,
                                              [KT_FORMAT_PDF] = kt_drawing_write_pdf};

    if (!kt_worksheet_check(self, error))
        return FALSE;

    g_autofree KtPuzzle *puzzles = make(self, 0, self->count, monitor, error);
    if (!puzzles)
        return FALSE;

    g_autoptr(GArray) all = kt_worksheet_paginate(self);
    KtWorksheetPages pages = {
        .worksheet = self, .pages = all, .puzzles = puzzles, .last_page = (int)all->len - 1};
    if (self->format == KT_FORMAT_GRID)
        write_grids(puzzles, self->count, sink);
    else if (!writers[self->format](kt_worksheet_drawing(&pages), sink, monitor, error) &&
             !kt_sink_forgive_broken_pipe(error))
        return FALSE;
    return kt_sink_commit(sink, error);
}

cairo_surface_t *kt_worksheet_page_image(const KtWorksheet *self, int index, int height,
                                         const KtMonitor *monitor, GError **error)
{
    g_autoptr(GArray) all = kt_worksheet_paginate(self);

    g_return_val_if_fail(index >= 0 && index < (int)all->len, NULL);

    const KtWorksheetPage *page = &g_array_index(all, KtWorksheetPage, index);
    g_autofree KtPuzzle *puzzles = make(self, page->first, page->count, monitor, error);
    if (!puzzles)
        return NULL;

    KtWorksheetPages pages = {.worksheet = self,
                              .pages = all,
                              .puzzles = puzzles,
                              .first_page = index,
                              .last_page = index};
    KtDrawing drawing = kt_worksheet_drawing(&pages);
    double scale = (double)height / drawing.sheet.height;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)ceil(drawing.sheet.width * scale), height);
    cairo_t *cr = cairo_create(surface);

    cairo_save(cr);
    cairo_scale(cr, scale, scale);
    drawing.draw(drawing.subject, cr, 0, monitor);
    cairo_restore(cr);

    /* White paper would not show against a light window. */
    cairo_rectangle(cr, 0, 0, cairo_image_surface_get_width(surface), height);
    cairo_set_source_rgb(cr, 0.7, 0.7, 0.7);
    cairo_set_line_width(cr, height / 250.0);
    cairo_stroke(cr);
    cairo_destroy(cr);
    return surface;
}
