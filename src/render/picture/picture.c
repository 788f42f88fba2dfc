#include "render/picture/picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "render/picture/line-art.h"

static gboolean check_sheet(const KtPictureOptions *options, GError **error)
{
    const double least_room = 10;
    KtPoint paper = kt_options_paper(options);
    double widest_margin = floor((fmin(paper.x, paper.y) - least_room) / 2);

    if (options->size < KT_MIN_PICTURE_SIDE || options->size > KT_MAX_PICTURE_SIDE)
        return kt_fail(
            error, KT_ERROR_TOO_LARGE, _("A picture’s size must be from %s to %s pixels"),
            kt_text_count(KT_MIN_PICTURE_SIDE).str, kt_text_count(KT_MAX_PICTURE_SIDE).str);
    if (paper.x > 0 && options->margin > widest_margin)
        return kt_fail(error, KT_ERROR_TOO_LARGE,
                       _("The margins leave no room on this paper; at most %d mm would work"),
                       (int)widest_margin);
    if (paper.x == 0 && options->line_millimetres > 0)
        return kt_fail(error, KT_ERROR_INVALID, _("A width in millimetres needs a paper size"));
    return TRUE;
}

static gboolean check_words(const KtFigure *figure, GError **error)
{
    if (figure->title && g_utf8_strlen(figure->title, -1) > KT_MAX_TITLE_CHARACTERS)
        return kt_fail(error, KT_ERROR_TOO_LARGE, _("A title takes at most %s characters"),
                       kt_text_count(KT_MAX_TITLE_CHARACTERS).str);
    if (figure->caption && g_utf8_strlen(figure->caption, -1) > KT_MAX_CAPTION_CHARACTERS)
        return kt_fail(error, KT_ERROR_TOO_LARGE, _("A caption takes at most %s characters"),
                       kt_text_count(KT_MAX_CAPTION_CHARACTERS).str);
    return TRUE;
}

/* The command line checks before it has a tour, and says so by showing every move. */
static gboolean check_fill(const KtFigure *figure, GError **error)
{
    const KtScene *scene = &figure->scene;
    KtBoard board = scene->problem.board;

    if (figure->region.rows * figure->region.cols < kt_board_size(board))
        return kt_fail(error, KT_ERROR_INVALID, _("Only a whole board can be filled"));
    if (scene->shown < kt_problem_length(&scene->problem) ||
        (scene->tour && !kt_problem_is_closed_by(&scene->problem, scene->tour)))
        return kt_fail(error, KT_ERROR_INVALID, _("Only a whole closed tour can be filled"));
    return TRUE;
}

gboolean kt_picture_check(const KtFigure *figure, const KtPictureOptions *options,
                          gboolean is_vector, GError **error)
{
    gboolean too_many_lines = figure->region.rows * figure->region.cols > KT_MAX_VECTOR_SQUARES;
    gboolean is_line_alone = kt_picture_is_line_alone(figure, options);

    if (!check_sheet(options, error) || !check_words(figure, error))
        return FALSE;
    if (too_many_lines && is_line_alone)
        return kt_fail(
            error, KT_ERROR_TOO_LARGE,
            _("Line art and themes take at most %s squares; a PNG of the board would work"),
            kt_text_count(KT_MAX_VECTOR_SQUARES).str);
    if (too_many_lines && is_vector)
        return kt_fail(
            error, KT_ERROR_TOO_LARGE,
            _("SVG and PDF take at most %s squares; PNG, or a part of the board, would work"),
            kt_text_count(KT_MAX_VECTOR_SQUARES).str);
    if (too_many_lines && options->fill)
        return kt_fail(error, KT_ERROR_TOO_LARGE, _("At most %s squares can be filled"),
                       kt_text_count(KT_MAX_VECTOR_SQUARES).str);
    if (is_line_alone && (figure->scene.shown == 0 || figure->n_lanes > 0))
        return kt_fail(error, KT_ERROR_INVALID, _("Line art needs a tour; choose another style"));
    return !options->fill || check_fill(figure, error);
}

char *kt_picture_why_blank(const KtFigure *figure, const KtPictureOptions *options)
{
    const KtScene *scene = &figure->scene;
    const KtLook *look = &scene->look;

    if (kt_picture_is_line_alone(figure, options))
        return g_strdup(
            scene->shown < 2 ? _("There is no line to draw before the knight’s first move") : NULL);
    if (look->board || scene->map || figure->n_lanes > 0 || (look->trail && scene->shown > 1))
        return NULL;

    KtSheet sheet = kt_picture_sheet(figure, options);
    if (look->knight ||
        (look->numbers && scene->tour &&
         kt_picture_view(figure, options, &sheet, 0).cell >= kt_numbered_cell(scene)))
        return NULL;
    return g_strdup(
        look->numbers
            ? _("The squares are too small for numbers; turn on the board or the trail")
            : _("There is nothing to show; turn on the board, the trail or the move numbers"));
}

KtViewport kt_picture_view(const KtFigure *figure, const KtPictureOptions *options,
                           const KtSheet *sheet, int lane)
{
    KtRegion region = figure->region;
    double cell = fmin(sheet->room.x / (double)region.cols, sheet->room.y / (double)region.rows);
    /* Unlike a board, a line needs no whole pixels to a square. */
    KtViewport exact = {.board = figure->scene.problem.board,
                        .frame = {0, 0, cell * (double)region.cols, cell * (double)region.rows},
                        .origin = {-cell * (double)region.col, -cell * (double)region.row},
                        .cell = cell,
                        .pitch = {cell, cell}};

    return kt_viewport_moved(kt_picture_is_line_alone(figure, options)
                                 ? exact
                                 : kt_figure_view(figure, sheet->room, lane),
                             sheet->offset);
}

const KtScene *kt_picture_scene(const KtFigure *figure, int lane)
{
    return figure->n_lanes > 0 ? &figure->lanes[lane] : &figure->scene;
}

KtCanvas kt_picture_vector_canvas(const KtFigure *figure, const KtPictureOptions *options,
                                  const KtSheet *sheet, const KtPalette *palette, int lane)
{
    return (KtCanvas){.cr = NULL,
                      .palette = palette,
                      .view = kt_picture_view(figure, options, sheet, lane),
                      .resolution = kt_figure_vector_resolution(figure, sheet->room)};
}

KtFigure kt_picture_dress(const KtFigure *figure, const KtPictureOptions *options,
                          const KtSheet *sheet)
{
    KtFigure dressed = *figure;
    KtLook *look = &dressed.scene.look;

    dressed.font = sheet->slide.font;
    /* A curve would hide where a faulty tour jumps, and such a tour has no inside. */
    look->rounded = options->corners == KT_CORNERS_ROUNDED && figure->scene.style != KT_SCENE_CHECK;
    look->filled = options->fill && figure->scene.style != KT_SCENE_CHECK;
    look->is_quiet = sheet->millimetres.x > 0 && kt_scene_is_finished(&figure->scene);
    if (options->line_millimetres > 0)
        look->line_width = 100 * options->line_millimetres * KT_PIXELS_PER_MILLIMETRE /
                           kt_picture_view(figure, options, sheet, 0).cell;
    for (int i = 0; i < dressed.n_lanes; i++)
        dressed.lanes[i].look = *look;
    return dressed;
}

void kt_picture_draw(const KtFigure *figure, const KtPictureOptions *options, cairo_t *cr,
                     double resolution, const KtMonitor *monitor)
{
    KtSheet sheet = kt_picture_sheet(figure, options);

    kt_picture_draw_on(&sheet, figure, options, cr, resolution, monitor);
}

void kt_picture_draw_on(const KtSheet *sheet, const KtFigure *bare, const KtPictureOptions *options,
                        cairo_t *cr, double resolution, const KtMonitor *monitor)
{
    KtFigure figure = kt_picture_dress(bare, options, sheet);
    KtPalette palette = kt_options_palette(options);
    KtCanvas canvas = {.cr = cr,
                       .palette = &palette,
                       .view = kt_picture_view(&figure, options, sheet, 0),
                       .resolution = resolution,
                       .monitor = monitor};

    cairo_save(cr);
    if (!options->transparent) {
        kt_colour_use(cr, palette.paper, 1);
        cairo_paint(cr);
    }
    if (figure.is_slide) {
        kt_slide_draw_words(&figure.slide, figure.title, figure.caption, &sheet->slide, cr,
                            &palette);
        kt_slide_draw_search(&figure.slide, &figure.scene.problem, &sheet->slide, cr, &palette);
    } else {
        kt_lettering_draw(&sheet->lettering, &figure, cr, &palette);
    }
    if (kt_picture_is_line_alone(&figure, options)) {
        kt_line_art_draw(&figure, options, &canvas);
    } else {
        cairo_translate(cr, sheet->offset.x, sheet->offset.y);
        kt_figure_draw(&figure, canvas, sheet->room);
    }
    cairo_restore(cr);
}

static void draw_picture(gconstpointer subject, cairo_t *cr, double resolution,
                         const KtMonitor *monitor)
{
    const KtPicture *picture = subject;

    kt_picture_draw(picture->figure, picture->options, cr, resolution, monitor);
}

KtDrawing kt_picture_drawing(const KtPicture *picture)
{
    return (KtDrawing){.sheet = kt_picture_sheet(picture->figure, picture->options),
                       .transparent = picture->options->transparent,
                       .draw = draw_picture,
                       .subject = picture};
}

gboolean kt_picture_check_status(cairo_status_t status, GError **error)
{
    return status == CAIRO_STATUS_SUCCESS ||
           kt_fail(error, KT_ERROR_FAILED, _("Cannot draw the picture: %s"),
                   cairo_status_to_string(status));
}
