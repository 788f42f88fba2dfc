/* The table of output formats, which both front ends write through. */
#pragma once

#include "formats/write-text.h"
#include "render/export/picture.h"

typedef enum {
    KT_FORMAT_PNG,
    KT_FORMAT_SVG,
    KT_FORMAT_PDF,
    KT_FORMAT_GRID,
    KT_FORMAT_NUMBERS,
    KT_FORMAT_NAMES,
    KT_FORMAT_CSV,
    KT_FORMAT_JSON,
} KtFormat;

/* Each name is also the format's file extension. */
extern const KtChoice kt_formats[];

typedef struct {
    KtFormat format;
    KtFigure figure; /* Text formats write its tour, up to the move shown. */
    KtMove first;    /* Where a list begins. */
    KtPictureOptions picture;
} KtExport;

gboolean kt_format_is_picture(KtFormat format);
gboolean kt_format_is_list(KtFormat format);

/* The format that the extension of @path names, or @otherwise. */
KtFormat kt_format_for_path(const char *path, KtFormat otherwise);

/* Refuses at once what lies past a limit. */
gboolean kt_export_check(const KtExport *export, GError **error);

/* Checks, writes and commits. */
gboolean kt_export_write(const KtExport *export, KtSink *sink, const KtMonitor *monitor,
                         GError **error);
