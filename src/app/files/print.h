/* One picture on one sheet of a printer's paper. */
#pragma once

#include <gtk/gtk.h>

#include "app/files/export-choices.h"

/* Called on the main thread when printing has failed, unless @parent is gone. */
typedef void (*KtPrintFailed)(GtkWindow *parent, const char *message);

/* Prints a copy of @subject with the stored choices. With a @pdf_path it shows no dialog, and
 * writes there what the printer would get. */
void kt_print(GtkWindow *parent, const KtExportSubject *subject, gboolean is_previewed,
              const char *pdf_path, KtPrintFailed failed);
