/* Makes a worksheet's puzzles, and writes or previews its pages. */
#pragma once

#include "render/export/worksheet.h"

/* Refuses at once what cannot be made. */
gboolean kt_worksheet_check(const KtWorksheet *worksheet, GError **error);

/* Checks, makes the puzzles, writes and commits. */
gboolean kt_worksheet_write(const KtWorksheet *worksheet, KtSink *sink, const KtMonitor *monitor,
                            GError **error);

/* An image, @height pixels high, of the page with this @index from 0. It makes only the puzzles on
 * that page. The worksheet must have passed its check. Transfer full. */
cairo_surface_t *kt_worksheet_page_image(const KtWorksheet *worksheet, int index, int height,
                                         const KtMonitor *monitor, GError **error);
