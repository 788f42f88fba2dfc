/* Figures as PNG, SVG and PDF files. */
#pragma once

#include "formats/sink.h"
#include "render/export/figure.h"
#include "render/export/sheet.h"

#define KT_MIN_PICTURE_SIDE 32
#define KT_MAX_PICTURE_SIDE 16384
#define KT_MAX_VECTOR_SQUARES 1000000

typedef enum {
    KT_STYLE_SCREEN,
    KT_STYLE_DARK,
    KT_STYLE_PRINT,
    KT_STYLE_LINE_ART,
} KtStyle;

typedef enum {
    KT_PAPER_NONE, /* The size is given in pixels. */
    KT_PAPER_A5,
    KT_PAPER_A4,
    KT_PAPER_A3,
    KT_PAPER_A2,
    KT_PAPER_A1,
    KT_PAPER_A0,
    KT_PAPER_LETTER,
    KT_PAPER_TABLOID,
} KtPaper;

extern const KtChoice kt_styles[];
extern const KtChoice kt_papers[];

typedef struct {
    KtStyle style;
    int size; /* The longer side, in pixels. */
    KtPaper paper;
    double margin; /* On paper, in millimetres. */
    gboolean transparent;
} KtPictureOptions;

#define KT_DEFAULT_PICTURE ((KtPictureOptions){.size = 1024, .margin = 15})

KtSheet kt_picture_sheet(const KtFigure *figure, const KtPictureOptions *options);

gboolean kt_picture_check(const KtFigure *figure, const KtPictureOptions *options,
                          gboolean is_vector, GError **error);

/* Paints the sheet. Takes a resolution as kt_figure_draw() does. */
void kt_picture_draw(const KtFigure *figure, const KtPictureOptions *options, cairo_t *cr,
                     double resolution, const KtMonitor *monitor);

typedef gboolean (*KtPictureWriter)(const KtFigure *figure, const KtPictureOptions *options,
                                    KtSink *sink, const KtMonitor *monitor, GError **error);

gboolean kt_write_png(const KtFigure *figure, const KtPictureOptions *options, KtSink *sink,
                      const KtMonitor *monitor, GError **error);
gboolean kt_write_svg(const KtFigure *figure, const KtPictureOptions *options, KtSink *sink,
                      const KtMonitor *monitor, GError **error);
gboolean kt_write_pdf(const KtFigure *figure, const KtPictureOptions *options, KtSink *sink,
                      const KtMonitor *monitor, GError **error);
