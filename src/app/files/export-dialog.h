/* Picture options with a live preview. Emits "chosen" with a const KtExport pointer. */
#pragma once

#include <adwaita.h>

#include "render/export/export.h"

/* A whole figure, and the two ways to take less of it. */
typedef struct {
    KtFigure figure;
    KtMove shown;
    KtRegion in_view;
} KtExportSubject;

#define KT_TYPE_EXPORT_DIALOG (kt_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(KtExportDialog, kt_export_dialog, KT, EXPORT_DIALOG, AdwWindow)

/* Keeps a copy of @subject. */
KtExportDialog *kt_export_dialog_new(GtkWindow *parent, const KtExportSubject *subject);

/* @figure with the options last chosen. The result borrows from it. */
KtExport kt_export_from_settings(const KtFigure *figure);
