/* Shows a worksheet one page at a time, or why it cannot be made. */
#pragma once

#include <gtk/gtk.h>

#include "render/export/worksheet.h"

#define KT_TYPE_WORKSHEET_PREVIEW (kt_worksheet_preview_get_type())
G_DECLARE_FINAL_TYPE(KtWorksheetPreview, kt_worksheet_preview, KT, WORKSHEET_PREVIEW, GtkBox)

/* Copies @worksheet. The page is drawn on the worker. */
void kt_worksheet_preview_show(KtWorksheetPreview *preview, const KtWorksheet *worksheet);
