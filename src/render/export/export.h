/* The table of output formats, which both front ends write through. */
#pragma once

#include "formats/write/write-text.h"
#include "render/animation/animation-writers.h"

typedef enum {
    KT_FORMAT_PNG,
    KT_FORMAT_SVG,
    KT_FORMAT_PDF,
    KT_FORMAT_GIF,
    KT_FORMAT_HTML,
    KT_FORMAT_GRID,
    KT_FORMAT_NUMBERS,
    KT_FORMAT_NAMES,
    KT_FORMAT_PAIRS,
    KT_FORMAT_CSV,
    KT_FORMAT_JSON,
} KtFormat;

/* What a format can do: the traits of the rows of kt_formats. */
typedef enum {
    KT_FORMAT_IS_PICTURE = 1 << 0,
    KT_FORMAT_IS_VECTOR = 1 << 1,
    KT_FORMAT_IS_PAGED = 1 << 2,    /* One file can hold several pages. */
    KT_FORMAT_IS_LIST = 1 << 3,     /* Move after move, so it can hold any range of them. */
    KT_FORMAT_IS_BINARY = 1 << 4,   /* Not fit for a terminal. */
    KT_FORMAT_IS_DOCUMENT = 1 << 5, /* Bound by the limits of formats/json/document.h. */
    KT_FORMAT_HOLDS_MAP = 1 << 6,   /* Can show a map of starts in place of a tour. */
    KT_FORMAT_CAN_ANIMATE = 1 << 7,
    KT_FORMAT_IS_ANIMATION = 1 << 8, /* Cannot stand still. */
    KT_FORMAT_HOLDS_PUZZLE = 1 << 9,
    KT_FORMAT_IS_WEB_PAGE = 1 << 10, /* Has its own size and colours, and plays what can move. */
} KtFormatTraits;

/* Each name is also the format's file extension. */
extern const KtChoice kt_formats[];

typedef struct {
    KtFormat format;
    KtFigure figure; /* Text formats write its map, or its tour up to the move shown. */
    KtMove first;    /* Where a list begins. */
    KtPictureOptions picture;
    KtAnimation animation;
    KtSpelling spelling;
    gint64 position; /* The move or step at which a web page opens; 0 for the end. */
} KtExport;

/* Whether @format has every one of @traits. */
gboolean kt_format_has(KtFormat format, KtFormatTraits traits);

/* Whether the extension of @path names a format. */
gboolean kt_format_is_named_by(const char *path);

/* The format that the extension of @path names, or @otherwise. */
KtFormat kt_format_for_path(const char *path, KtFormat otherwise);

/* Refuses the extension of a format that we cannot write, since anything else under that name
 * would pass for a broken one. */
gboolean kt_format_check_extension(const char *path, GError **error);

gboolean kt_export_is_animated(const KtExport *export);

/* Refuses at once what lies past a limit. */
gboolean kt_export_check(const KtExport *export, GError **error);

/* Writes a checked @export and leaves @sink open, so that more text can follow. */
gboolean kt_export_append(const KtExport *export, KtSink *sink, const KtMonitor *monitor,
                          GError **error);

/* Checks, writes and commits. */
gboolean kt_export_write(const KtExport *export, KtSink *sink, const KtMonitor *monitor,
                         GError **error);
