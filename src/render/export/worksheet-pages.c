#include "render/export/worksheet-pages.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "core/model/notation.h"
#include "render/board/painter.h"

#define MARGIN KT_WORKSHEET_MARGIN
#define TEXT_WIDTH (KT_WORKSHEET_WIDTH - 2 * MARGIN)
#define HAIRLINE 1.2

/* The bands of the heading, from the top of the page. The grids begin below the last. */
#define TITLE_TOP 48.0
#define FIELDS_TOP 122.0
#define RULE_TOP 160.0
#define RULE_HEIGHT 56.0

typedef struct {
    const KtWorksheet *worksheet;
    const KtPuzzle *puzzles;
    cairo_t *cr;
    PangoLayout *layout;
} Pen;

typedef struct {
    double size;
    PangoWeight weight;
    double width; /* Lines break here, unless it is 0. */
} Face;

/* Returns the size of @text, which show() then draws. */
static KtPoint set(const Pen *pen, const char *text, Face face)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    int width;
    int height;

    pango_font_description_set_family(font, KT_FONT_FAMILY ", sans-serif");
    pango_font_description_set_weight(font, face.weight ? face.weight : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, face.size * PANGO_SCALE);
    pango_layout_set_font_description(pen->layout, font);
    pango_layout_set_width(pen->layout, face.width > 0 ? pango_units_from_double(face.width) : -1);
    pango_layout_set_text(pen->layout, text, -1);
    pango_layout_get_size(pen->layout, &width, &height);
    return (KtPoint){pango_units_to_double(width), pango_units_to_double(height)};
}

static void show(const Pen *pen, double x, double y)
{
    cairo_move_to(pen->cr, x, y);
    pango_cairo_show_layout(pen->cr, pen->layout);
    cairo_new_path(pen->cr);
}

static void stroke(cairo_t *cr, double width)
{
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void add_line(cairo_t *cr, double x, double y, double right, double down)
{
    cairo_move_to(cr, x, y);
    cairo_rel_line_to(cr, right, down);
}

static void draw_lattice(cairo_t *cr, KtBoard board, KtPoint corner, double cell, double frame)
{
    KtPoint size = {cell * (double)board.cols, cell * (double)board.rows};

    for (int row = 1; row < board.rows; row++)
        add_line(cr, corner.x, corner.y + row * cell, size.x, 0);
    for (int col = 1; col < board.cols; col++)
        add_line(cr, corner.x + col * cell, corner.y, 0, size.y);
    stroke(cr, HAIRLINE);
    cairo_rectangle(cr, corner.x, corner.y, size.x, size.y);
    stroke(cr, frame);
}

static void draw_hatching(cairo_t *cr, KtPoint corner, double cell)
{
    const int lines = 6;

    for (int i = 0; i < lines; i++) {
        double along = cell * (i + 0.5) / lines;

        add_line(cr, corner.x + along, corner.y, -along, along);
        add_line(cr, corner.x + cell, corner.y + along, along - cell, cell - along);
    }
    stroke(cr, HAIRLINE);
}

/* Centres the digits by their ink, since a font's line has more room above them or below. */
static void draw_number(const Pen *pen, int number, Face face, KtPoint centre)
{
    KtPoint size = set(pen, kt_text_printf("%d", number).str, face);
    PangoRectangle ink;

    pango_layout_get_extents(pen->layout, &ink, NULL);
    show(pen, centre.x - size.x / 2, centre.y - pango_units_to_double(ink.y + ink.height / 2));
}

/* Draws @grid, with those of its numbers that are @clues in bold. */
static void draw_grid(const Pen *pen, const KtClues *grid, const KtClues *clues, KtPoint corner,
                      double cell)
{
    int last = kt_clues_length(grid);

    draw_lattice(pen->cr, grid->board, corner, cell, 3 * HAIRLINE);
    for (KtSquare square = 0; square < kt_board_size(grid->board); square++) {
        int number = grid->numbers[square];
        KtPoint at = {corner.x + cell * (double)kt_board_col(grid->board, square),
                      corner.y + cell * (double)kt_board_row(grid->board, square)};
        KtPoint centre = {at.x + cell / 2, at.y + cell / 2};
        Face face = {cell * (last < 100 ? 0.4 : 0.34),
                     clues->numbers[square] == number ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL};

        if (number == KT_CLUE_HOLE)
            draw_hatching(pen->cr, at, cell);
        else if (number != KT_NO_CLUE)
            draw_number(pen, number, face, centre);
        if (number == 1 || number == last) {
            cairo_arc(pen->cr, centre.x, centre.y, 0.38 * cell, 0, 2 * G_PI);
            stroke(pen->cr, fmax(HAIRLINE, cell / 70));
        }
    }
}

/* Sets @text in smaller type until it is no higher than @height, and centres it in that band. */
static void show_within(const Pen *pen, const char *text, Face face, double top, double height)
{
    const double least_size = 4;
    double needed = set(pen, text, face).y;

    while (needed > height && face.size > least_size) {
        face.size *= 0.95;
        needed = set(pen, text, face).y;
    }
    show(pen, MARGIN, top + (height - needed) / 2);
}

/* The board, level and number are all that it takes to make the puzzle again. */
static KtText describe(const KtWorksheet *worksheet, int index)
{
    KtText board = kt_board_name(kt_worksheet_board(worksheet, index));

    if (worksheet->is_ungraded)
        return board;
    /* Translators: a puzzle's level, board and number, such as “Easy · 5×5 · No. 12”. */
    return kt_text_printf(
        _("%s · %s · No. %s"), _(kt_puzzle_levels[kt_worksheet_level(worksheet, index)].title),
        board.str, kt_text_printf("%" G_GUINT64_FORMAT, worksheet->seed + index).str);
}

static void draw_title(const Pen *pen, gboolean holds_answers)
{
    KtSheet sheet = kt_worksheet_sheet(pen->worksheet);
    const char *answers =
        pen->worksheet->count == 1 ? C_("worksheet", "Answer") : C_("worksheet", "Answers");
    const char *usual =
        pen->worksheet->count == 1 ? _("Knight’s Tour Puzzle") : _("Knight’s Tour Puzzles");
    g_autofree char *own = sheet.title && *sheet.title ? kt_sheet_document_title(&sheet) : NULL;
    g_autofree char *title = own && holds_answers ? g_strdup_printf("%s · %s", own, answers)
                             : holds_answers      ? g_strdup(answers)
                                                  : g_strdup(own ? own : usual);

    show_within(pen, title, (Face){44, PANGO_WEIGHT_ULTRABOLD, TEXT_WIDTH}, TITLE_TOP,
                FIELDS_TOP - TITLE_TOP - 8);
}

static void draw_field(const Pen *pen, const char *label, KtPoint corner, double width)
{
    double indent = set(pen, label, (Face){21}).x + 10;

    show(pen, corner.x, corner.y);
    add_line(pen->cr, corner.x + indent,
             corner.y + pango_units_to_double(pango_layout_get_baseline(pen->layout)) + 3,
             width - indent, 0);
    stroke(pen->cr, HAIRLINE);
}

/* It takes three cells by two. */
static void draw_knights_move(cairo_t *cr, KtPoint corner, double cell)
{
    const double radius = 0.2 * cell;
    KtPoint from = {corner.x + cell / 2, corner.y + 1.5 * cell};

    draw_lattice(cr, (KtBoard){2, 3}, corner, cell, HAIRLINE);
    cairo_arc(cr, from.x, from.y, radius, 0, 2 * G_PI);
    cairo_fill(cr);
    add_line(cr, from.x, from.y, 2 * cell, 0);
    cairo_arc(cr, from.x + 2 * cell, from.y - cell, radius, G_PI / 2, 2.5 * G_PI);
    stroke(cr, 2 * HAIRLINE);
}

static void draw_instructions(const Pen *pen, const KtWorksheetPage *page)
{
    const double cell = RULE_HEIGHT / 2;
    g_autofree char *task =
        page->count == 1
            ? g_strdup_printf(
                  _("Write the numbers 1 to %d so that each is a knight’s move from the "
                    "one before. There is exactly one answer."),
                  kt_clues_length(&pen->puzzles[page->first].clues))
            : g_strdup(_("Write the missing numbers so that each is a knight’s move from the one "
                         "before. Each puzzle has exactly one answer."));
    g_autofree char *rule = kt_join_sentences(
        g_steal_pointer(&task),
        g_strdup(_("A knight goes two squares one way, then one square to the side.")));

    draw_field(pen, C_("worksheet", "Name"), (KtPoint){MARGIN, FIELDS_TOP}, 0.62 * TEXT_WIDTH);
    draw_field(pen, C_("worksheet", "Date"), (KtPoint){MARGIN + 0.66 * TEXT_WIDTH, FIELDS_TOP},
               0.34 * TEXT_WIDTH);
    show_within(pen, rule, (Face){20, .width = TEXT_WIDTH - 3.5 * cell}, RULE_TOP, RULE_HEIGHT);
    draw_knights_move(pen->cr, (KtPoint){MARGIN + TEXT_WIDTH - 3 * cell, RULE_TOP}, cell);
}

/* Stands the text that is set on the line @y. */
static void show_on_baseline(const Pen *pen, double x, double y)
{
    show(pen, x, y - pango_units_to_double(pango_layout_get_baseline(pen->layout)));
}

/* Above a grid: the puzzle's place in the booklet at the left, and the small print at the right. */
static void draw_label(const Pen *pen, int index, KtGridPlace place)
{
    double width = place.cell * (double)kt_worksheet_board(pen->worksheet, index).cols;
    double baseline = place.corner.y - 8;
    KtText small_print = describe(pen->worksheet, index);
    Face face = {20};
    double taken = 0;

    if (pen->worksheet->count > 1) {
        taken = 12 + set(pen, kt_text_printf("%d", index + 1).str,
                         (Face){KT_WORKSHEET_LABEL_HEIGHT - 4, PANGO_WEIGHT_ULTRABOLD})
                         .x;
        show_on_baseline(pen, place.corner.x, baseline);
    }
    face.size *= CLAMP((width - taken) / set(pen, small_print.str, face).x, 0.28, 1);
    show_on_baseline(pen, place.corner.x + width - set(pen, small_print.str, face).x, baseline);
}

static void draw_page(const Pen *pen, const GArray *pages, int page_index)
{
    const KtWorksheetPage *page = &g_array_index(pages, KtWorksheetPage, page_index);

    draw_title(pen, page->holds_answers);
    if (!page->holds_answers)
        draw_instructions(pen, page);
    for (int i = page->first; i < page->first + page->count; i++) {
        const KtPuzzle *puzzle = &pen->puzzles[i];
        KtGridPlace place = kt_worksheet_place(pen->worksheet, page, i);

        draw_label(pen, i, place);
        draw_grid(pen, page->holds_answers ? &puzzle->answer : &puzzle->clues, &puzzle->clues,
                  place.corner, place.cell);
    }
    if (pen->worksheet->count > 1 && pages->len > 1) {
        KtPoint size = set(pen, kt_text_printf(_("Page %d"), page_index + 1).str, (Face){16});

        show_on_baseline(pen, (KT_WORKSHEET_WIDTH - size.x) / 2,
                         kt_worksheet_height(pen->worksheet) - 40);
    }
}

static void draw_pages(gconstpointer subject, cairo_t *cr, double resolution,
                       const KtMonitor *monitor)
{
    const KtWorksheetPages *pages = subject;
    double scale = kt_worksheet_sheet(pages->worksheet).width / KT_WORKSHEET_WIDTH;
    PangoContext *context = kt_lettering_context_new();
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    Pen pen = {
        .worksheet = pages->worksheet, .puzzles = pages->puzzles, .cr = cr, .layout = layout};

    g_object_unref(context);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_scale(cr, scale, scale);
    draw_page(&pen, pages->pages, pages->first_page);
    for (int i = pages->first_page + 1;
         i <= pages->last_page && kt_monitor_report(monitor, (KtProgress){-1}); i++) {
        cairo_show_page(cr);
        draw_page(&pen, pages->pages, i);
    }
}

KtDrawing kt_worksheet_drawing(const KtWorksheetPages *pages)
{
    return (KtDrawing){kt_worksheet_sheet(pages->worksheet), .draw = draw_pages, pages};
}
