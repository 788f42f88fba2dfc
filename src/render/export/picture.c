#include "render/export/picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "render/export/line-art.h"

#define PIXELS_PER_MILLIMETRE (300 / 25.4)

const KtChoice kt_styles[] = {
    /* Translators: a style of picture, in colour on white. */
    [KT_STYLE_SCREEN] = {"screen", N_("Screen")},
    [KT_STYLE_DARK] = {"dark", N_("Screen, dark")},
    [KT_STYLE_PRINT] = {"print", N_("Black and white")},
    [KT_STYLE_LINE_ART] = {"line-art", N_("Line art")},
    {NULL, NULL},
};

const KtChoice kt_papers[] = {
    [KT_PAPER_NONE] = {"none", N_("Size in pixels")},
    [KT_PAPER_A5] = {"a5", "A5"},
    [KT_PAPER_A4] = {"a4", "A4"},
    [KT_PAPER_A3] = {"a3", "A3"},
    [KT_PAPER_A2] = {"a2", "A2"},
    [KT_PAPER_A1] = {"a1", "A1"},
    [KT_PAPER_A0] = {"a0", "A0"},
    [KT_PAPER_LETTER] = {"letter", N_("US Letter")},
    [KT_PAPER_TABLOID] = {"tabloid", N_("US Tabloid")},
    {NULL, NULL},
};

static const KtPoint paper_millimetres[] = {
    [KT_PAPER_A5] = {148, 210},         [KT_PAPER_A4] = {210, 297},
    [KT_PAPER_A3] = {297, 420},         [KT_PAPER_A2] = {420, 594},
    [KT_PAPER_A1] = {594, 841},         [KT_PAPER_A0] = {841, 1189},
    [KT_PAPER_LETTER] = {215.9, 279.4}, [KT_PAPER_TABLOID] = {279.4, 431.8},
};

static KtPoint measure(const KtFigure *figure, const KtPictureOptions *options, KtPoint room)
{
    return options->style == KT_STYLE_LINE_ART ? kt_line_art_measure(figure, room)
                                               : kt_figure_measure(figure, room);
}

KtSheet kt_picture_sheet(const KtFigure *figure, const KtPictureOptions *options)
{
    KtPoint room = {options->size, options->size};
    KtPoint size = measure(figure, options, room);

    if (options->paper == KT_PAPER_NONE)
        return (KtSheet){MAX((int)lround(size.x), 1), MAX((int)lround(size.y), 1), room};

    KtPoint paper = paper_millimetres[options->paper];
    if (size.x > size.y * 1.1)
        paper = (KtPoint){paper.y, paper.x};

    KtSheet sheet = {(int)lround(paper.x * PIXELS_PER_MILLIMETRE),
                     (int)lround(paper.y * PIXELS_PER_MILLIMETRE), .millimetres = paper};
    double margins = round(2 * options->margin * PIXELS_PER_MILLIMETRE);
    sheet.room = (KtPoint){sheet.width - margins, sheet.height - margins};
    size = measure(figure, options, sheet.room);
    sheet.offset = (KtPoint){floor((sheet.width - size.x) / 2), floor((sheet.height - size.y) / 2)};
    return sheet;
}

gboolean kt_picture_check(const KtFigure *figure, const KtPictureOptions *options,
                          gboolean is_vector, GError **error)
{
    const double least_room = 10;
    gboolean too_many_lines = figure->region.rows * figure->region.cols > KT_MAX_VECTOR_SQUARES;
    double widest_margin = floor((paper_millimetres[options->paper].x - least_room) / 2);

    if (options->size < KT_MIN_PICTURE_SIDE || options->size > KT_MAX_PICTURE_SIDE)
        return kt_fail(
            error, KT_ERROR_TOO_LARGE, _("A picture’s size must be from %s to %s pixels"),
            kt_text_count(KT_MIN_PICTURE_SIDE).str, kt_text_count(KT_MAX_PICTURE_SIDE).str);
    if (options->paper != KT_PAPER_NONE && options->margin > widest_margin)
        return kt_fail(error, KT_ERROR_TOO_LARGE,
                       _("The margins leave no room on this paper; at most %d mm would work"),
                       (int)widest_margin);
    if (too_many_lines && options->style == KT_STYLE_LINE_ART)
        return kt_fail(error, KT_ERROR_TOO_LARGE,
                       _("Line art takes at most %s squares; a PNG in another style would work"),
                       kt_text_count(KT_MAX_VECTOR_SQUARES).str);
    if (too_many_lines && is_vector)
        return kt_fail(
            error, KT_ERROR_TOO_LARGE,
            _("SVG and PDF take at most %s squares; PNG, or a part of the board, would work"),
            kt_text_count(KT_MAX_VECTOR_SQUARES).str);
    if (options->style == KT_STYLE_LINE_ART && figure->scene.shown == 0)
        return kt_fail(error, KT_ERROR_INVALID, _("Line art needs a tour; choose another style"));
    return TRUE;
}

void kt_picture_draw(const KtFigure *figure, const KtPictureOptions *options, cairo_t *cr,
                     double resolution, const KtMonitor *monitor)
{
    static const KtTheme themes[] = {[KT_STYLE_SCREEN] = KT_THEME_LIGHT,
                                     [KT_STYLE_DARK] = KT_THEME_DARK,
                                     [KT_STYLE_PRINT] = KT_THEME_PRINT,
                                     [KT_STYLE_LINE_ART] = KT_THEME_PRINT};
    KtSheet sheet = kt_picture_sheet(figure, options);
    KtCanvas canvas = {cr, &kt_palettes[themes[options->style]], .resolution = resolution,
                       .monitor = monitor};

    cairo_save(cr);
    if (!options->transparent) {
        kt_colour_use(cr, canvas.palette->paper, 1);
        cairo_paint(cr);
    }
    cairo_translate(cr, sheet.offset.x, sheet.offset.y);
    if (options->style == KT_STYLE_LINE_ART)
        kt_line_art_draw(figure, canvas, sheet.room);
    else
        kt_figure_draw(figure, canvas, sheet.room);
    cairo_restore(cr);
}
