#include "render/picture/picture.h"

#include <math.h>

#include "render/picture/line-art.h"
#include "render/picture/portrait.h"
#include "render/picture/svg.h"

typedef struct {
    const KtFigure *figure;
    const KtSheet *sheet;
    const KtPalette *palette;
} Words;

static void draw_words(cairo_t *cr, gconstpointer data)
{
    const Words *words = data;

    kt_lettering_draw(&words->sheet->lettering, words->figure, cr, words->palette);
}

static void write_dots(const KtStrokes *strokes, double radius, KtColour colour, KtSink *sink)
{
    for (guint i = 0; radius > 0 && i < strokes->points->len; i++) {
        KtPenPoint point = g_array_index(strokes->points, KtPenPoint, i);

        kt_sink_printf(sink, "<circle cx=\"%d\" cy=\"%d\" r=\"%s\" fill=\"#%06x\"/>\n", point.col,
                       point.row, kt_svg_number(radius).str, colour);
    }
}

static void open_page(const KtSheet *sheet, const KtPictureOptions *options,
                      const KtPalette *palette, KtSink *sink)
{
    kt_svg_open(sheet, sink);
    /* A plotter would trace the edge of a background, so plain line art has none. */
    if (options->ink != KT_INK_NONE && !options->transparent)
        kt_sink_printf(sink, "<rect width=\"100%%\" height=\"100%%\" fill=\"#%06x\"/>\n",
                       palette->paper);
}

static void close_page(const KtSheet *sheet, const KtFigure *figure, const KtPalette *palette,
                       KtSink *sink)
{
    if (kt_figure_has_words(figure))
        kt_svg_embed(sheet, "words", draw_words, &(Words){figure, sheet, palette}, sink);
    kt_sink_print(sink, "</svg>\n");
}

/* Ends the tag that kt_svg_open_path() began. */
static gboolean finish_path(const KtStrokes *strokes, gboolean rounded, const char *animation,
                            KtSink *sink, const KtMonitor *monitor, GError **error)
{
    kt_sink_print(sink, animation ? " pathLength=\"1\" d=\"" : " d=\"");
    if (!kt_svg_write_strokes(strokes, rounded, sink, monitor, error))
        return FALSE;
    if (animation)
        kt_sink_printf(sink, "\">\n%s</path>\n", animation);
    else
        kt_sink_print(sink, "\"/>\n");
    return TRUE;
}

/* A clip named "no-bridges": the board with a border for the line's width, less each of @bridges.
 */
static void define_clip(KtBoard board, const KtShape *bridges, KtSink *sink)
{
    kt_sink_printf(sink,
                   "<clipPath id=\"no-bridges\"><path clip-rule=\"evenodd\" "
                   "transform=\"translate(-.5 -.5)\" d=\"M-1 -1H%dV%dH-1z",
                   (int)board.cols + 1, (int)board.rows + 1);
    for (KtSquare square = 0; square < kt_board_size(board); square++)
        if (kt_shape_has(bridges, square))
            kt_sink_printf(sink, "M%d %dh1v1h-1z", (int)kt_board_col(board, square),
                           (int)kt_board_row(board, square));
    kt_sink_print(sink, "\"/></clipPath>\n");
}

gboolean kt_write_line_svg(const KtFigure *bare, const KtPictureOptions *options,
                           const char *animation, KtSink *sink, const KtMonitor *monitor,
                           GError **error)
{
    KtSheet sheet = kt_picture_sheet(bare, options);
    KtFigure figure = kt_picture_dress(bare, options, &sheet);
    KtViewport view = kt_picture_view(&figure, options, &sheet, 0);
    KtPalette palette = kt_options_palette(options);
    g_auto(KtStrokes) strokes = kt_strokes_trace(&figure.scene, figure.region);
    const KtShape *bridges = kt_line_art_bridges(&figure, options);
    double width = kt_line_art_width(&figure, options);
    gboolean rounded = figure.scene.look.rounded;

    open_page(&sheet, options, &palette, sink);
    kt_svg_open_board(&view, sink);
    /* A dash can draw only one unbroken path. So the whole line is drawn as a hairline, and over
     * that at full strength everywhere but on the bridges. */
    if (bridges) {
        define_clip(view.board, bridges, sink);
        kt_svg_open_path(palette.ink, 0, palette.ink, KT_BRIDGE_WIDTH * width, sink);
        kt_sink_printf(sink, " stroke-opacity=\"%s\"", kt_svg_number(KT_BRIDGE_OPACITY).str);
        if (!finish_path(&strokes, rounded, animation, sink, monitor, error))
            return FALSE;
    }
    kt_svg_open_path(palette.ink, figure.scene.look.filled ? KT_LINE_ART_FILL_OPACITY : 0,
                     palette.ink, width, sink);
    kt_sink_print(sink, bridges ? " clip-path=\"url(#no-bridges)\"" : "");
    if (!finish_path(&strokes, rounded, animation, sink, monitor, error))
        return FALSE;
    write_dots(&strokes, kt_line_art_dot(&figure, options), palette.ink, sink);
    kt_sink_print(sink, "</g>\n");
    close_page(&sheet, &figure, &palette, sink);
    return TRUE;
}

/* Whole numbers of this fraction of a square take a third of the room of cairo's decimals. */
#define UNITS_A_SQUARE 250.0

typedef struct {
    KtSink *sink;
    GStrv groups;
    guint n_groups;
    const char *open_group;
} PortraitWriter;

static void write_piece(const KtPortraitPiece *piece, gpointer data)
{
    PortraitWriter *writer = data;
    const char *group =
        writer->groups ? writer->groups[(guint)(piece->progress * writer->n_groups)] : NULL;
    long last_x = 0;
    long last_y = 0;

    if (group != writer->open_group) {
        kt_sink_print(writer->sink, writer->open_group ? "</g>" : "");
        kt_sink_print(writer->sink, group);
        writer->open_group = group;
    }
    kt_sink_print(writer->sink, "<path d=\"m");
    for (guint i = 0; i < piece->count; i++) {
        long x = lround(piece->outline[i].x * UNITS_A_SQUARE);
        long y = lround(piece->outline[i].y * UNITS_A_SQUARE);

        kt_sink_printf(writer->sink, "% ld% ld", x - last_x, y - last_y);
        last_x = x;
        last_y = y;
    }
    kt_sink_print(writer->sink, "z\"/>\n");
}

gboolean kt_write_portrait_svg(const KtFigure *bare, const KtPictureOptions *options, GStrv groups,
                               KtSink *sink, const KtMonitor *monitor, GError **error)
{
    KtSheet sheet = kt_picture_sheet(bare, options);
    KtFigure figure = kt_picture_dress(bare, options, &sheet);
    KtViewport view = kt_picture_view(&figure, options, &sheet, 0);
    KtPalette palette = kt_options_palette(options);
    PortraitWriter writer = {sink, groups, groups ? g_strv_length(groups) : 0};
    g_autoptr(GString) clip = g_string_new(NULL);

    open_page(&sheet, options, &palette, sink);
    kt_svg_append_clip(clip, "frame", view.frame);
    kt_sink_printf(sink, "%s<g fill=\"#%06x\" transform=\"translate(%s %s) scale(%s %s)\">\n",
                   clip->str, palette.ink, kt_svg_number(view.origin.x).str,
                   kt_svg_number(view.origin.y).str,
                   kt_svg_number(view.pitch.x / UNITS_A_SQUARE).str,
                   kt_svg_number(view.pitch.y / UNITS_A_SQUARE).str);
    kt_portrait_trace(&figure.scene, &palette, write_piece, &writer, monitor);
    kt_sink_print(sink, writer.open_group ? "</g></g></g>\n" : "</g></g>\n");
    close_page(&sheet, &figure, &palette, sink);
    return kt_monitor_check(monitor, 1, 1, error);
}
