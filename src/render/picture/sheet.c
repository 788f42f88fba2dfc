#include "render/picture/sheet.h"

#include <math.h>

gboolean kt_picture_is_line_alone(const KtFigure *figure, const KtPictureOptions *options)
{
    return figure->scene.map && !figure->scene.tour ? options->style == KT_STYLE_LINE_ART
                                                    : kt_options_draw_line_alone(options);
}

static KtPoint measure(const KtFigure *figure, const KtPictureOptions *options, KtPoint room)
{
    KtRegion region = figure->region;
    double cell = fmin(room.x / (double)region.cols, room.y / (double)region.rows);

    if (kt_picture_is_line_alone(figure, options))
        return (KtPoint){cell * (double)region.cols, cell * (double)region.rows};
    return kt_figure_measure(figure, room);
}

/* How far in from the figure's left edge its squares begin, or its line turns. */
static double inset_of(const KtFigure *figure, const KtPictureOptions *options, KtPoint room)
{
    if (kt_picture_is_line_alone(figure, options))
        return measure(figure, options, room).x / (double)figure->region.cols / 2;
    return kt_figure_view(figure, room, 0).frame.x;
}

static KtSheet bare_sheet(const KtFigure *figure, const KtPictureOptions *options)
{
    KtPoint room = {options->size, options->size};
    KtPoint size = measure(figure, options, room);

    return (KtSheet){MAX((int)lround(size.x), 1), MAX((int)lround(size.y), 1), room};
}

/* The longer side is the size asked for, and the other shrinks to fit. The words' height depends
 * on the width, which depends on the height that they leave the figure; a few rounds settle it. */
static KtSheet framed_sheet(const KtFigure *figure, const KtPictureOptions *options)
{
    const int rounds = 3;
    gboolean is_drawing = kt_picture_is_line_alone(figure, options);
    gboolean has_words = kt_figure_has_words(figure);
    double side = options->size;
    double unit = side / 100;
    double border = round(unit * (is_drawing ? 7 : 4));
    double gap = has_words ? round(unit * (is_drawing ? 4 : 0.5)) : 0;
    /* A board with rulers brings a margin of its own. */
    double margin = is_drawing || !kt_look_has_rulers(&figure->scene.look) ? border : round(unit);
    KtSheet sheet = {.lettering = {is_drawing ? KT_LETTERING_SIGNATURE : KT_LETTERING_HEADING,
                                   .width = side - 2 * border, .unit = unit}};
    KtPoint size = {0};
    double words = 0;

    if (!is_drawing && margin == border)
        gap += round(2 * unit);
    for (int i = 0; i < rounds; i++) {
        words = has_words ? kt_lettering_height(&sheet.lettering, figure) : 0;
        sheet.room = (KtPoint){i == 0 ? side - 2 * margin : sheet.width - 2 * margin,
                               fmax(side - border - words - gap - margin, side / 4)};
        size = measure(figure, options, sheet.room);
        if (i + 1 == rounds)
            break;
        sheet.width = (int)lround(fmax(size.x + 2 * margin, has_words ? 0.6 * side : 0));
        sheet.lettering.corner.x = is_drawing || size.x + 2 * margin < 0.6 * side
                                       ? border
                                       : margin + inset_of(figure, options, sheet.room);
        sheet.lettering.width = sheet.width - 2 * sheet.lettering.corner.x;
    }
    sheet.height = sheet.width < options->size
                       ? options->size
                       : MIN((int)lround(border + words + gap + size.y + margin), options->size);
    sheet.offset =
        (KtPoint){floor((sheet.width - size.x) / 2), is_drawing ? border : border + words + gap};
    sheet.lettering.corner.y = is_drawing ? border + size.y + gap : border;
    return sheet;
}

/* The words stand at the foot, as wide as the figure's squares, and the figure has the rest. Each
 * depends on the other, which a second round settles. */
static void compose_poster(KtSheet *sheet, const KtFigure *figure, const KtPictureOptions *options,
                           double margin)
{
    KtPoint page = sheet->room;
    double unit = fmin(fmin(page.x, page.y), 0.75 * fmax(page.x, page.y)) / 100;
    double foot = sheet->height - margin;

    for (int i = 0; i < 2; i++) {
        double inset = (page.x - measure(figure, options, sheet->room).x) / 2 +
                       inset_of(figure, options, sheet->room);

        /* Under a narrow figure, the words need more than its width. */
        if (inset > page.x / 5)
            inset = 0;
        sheet->lettering = (KtLettering){.style = KT_LETTERING_POSTER,
                                         .corner = {margin + inset},
                                         .width = page.x - 2 * inset,
                                         .unit = unit};
        sheet->lettering.centres_poster = kt_picture_is_line_alone(figure, options);
        sheet->lettering.corner.y = foot - kt_lettering_height(&sheet->lettering, figure);
        sheet->room.y = round(fmax(sheet->lettering.corner.y - 4 * unit - margin, page.y / 10));
    }
}

static KtSheet paper_sheet(const KtFigure *figure, const KtPictureOptions *options)
{
    KtPoint paper = kt_options_paper(options);
    KtPoint shape = measure(figure, options, (KtPoint){options->size, options->size});

    if (options->custom_paper.x == 0 && shape.x > shape.y * 1.1)
        paper = (KtPoint){paper.y, paper.x};

    KtSheet sheet = {(int)lround(paper.x * KT_PIXELS_PER_MILLIMETRE),
                     (int)lround(paper.y * KT_PIXELS_PER_MILLIMETRE), .millimetres = paper};
    double margins = round(2 * options->margin * KT_PIXELS_PER_MILLIMETRE);
    sheet.room = (KtPoint){sheet.width - margins, sheet.height - margins};
    if (kt_figure_has_words(figure))
        compose_poster(&sheet, figure, options, margins / 2);

    KtPoint size = measure(figure, options, sheet.room);
    sheet.offset =
        (KtPoint){floor((sheet.width - size.x) / 2), floor((margins + sheet.room.y - size.y) / 2)};
    return sheet;
}

static KtSheet slide_sheet(const KtFigure *figure, const KtPictureOptions *options)
{
    KtSheet sheet = {options->size, (int)lround(options->size / KT_SLIDE_ASPECT)};
    KtFigure sized = *figure;

    sized.font = KT_SLIDE_FONT_SHARE * options->size / KT_SLIDE_ASPECT;
    /* A race's bars need the whole width. */
    sheet.slide = kt_slide_lay_out(
        (KtPoint){sheet.width, sheet.height}, sized.font,
        (KtSlideContent){.aspect = figure->n_lanes > 0 ? HUGE_VAL : kt_figure_aspect(figure),
                         .has_search = figure->slide.frame != NULL,
                         .caption = figure->caption});

    KtRect board = sheet.slide.board;
    sheet.room = (KtPoint){board.width, board.height};

    KtPoint size = kt_figure_measure(&sized, sheet.room);
    sheet.offset = (KtPoint){board.x + floor((board.width - size.x) / 2),
                             board.y + floor((board.height - size.y) / 2)};
    return sheet;
}

static KtSheet lay_out(const KtFigure *figure, const KtPictureOptions *options)
{
    if (figure->is_slide)
        return slide_sheet(figure, options);
    if (kt_options_paper(options).x > 0)
        return paper_sheet(figure, options);
    if (kt_figure_has_words(figure) || options->ink != KT_INK_NONE)
        return framed_sheet(figure, options);
    return bare_sheet(figure, options);
}

KtSheet kt_picture_sheet(const KtFigure *figure, const KtPictureOptions *options)
{
    KtSheet sheet = lay_out(figure, options);

    sheet.title = figure->title;
    return sheet;
}

/* The product's name is not translated, so that a file is the same in every locale. */
char *kt_sheet_document_title(const KtSheet *sheet)
{
    g_autofree char *valid =
        g_utf8_make_valid(sheet->title && *sheet->title ? sheet->title : "Knight’s Tour", -1);
    GString *title = g_string_new(NULL);

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        gboolean is_text =
            !g_unichar_iscntrl(character) && character != 0xfffe && character != 0xffff;

        g_string_append_unichar(title, is_text ? character : ' ');
    }
    return g_string_free(title, FALSE);
}
