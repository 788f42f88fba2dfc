#include "render/picture/slide.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "core/words/pseudo-code.h"
#include "render/board/painter.h"
#include "render/board/search-key.h"
#include "render/board/tree-chart.h"
#include "render/picture/lettering.h"

#define SANS KT_FONT_FAMILY ", sans-serif"

/* Pango is exact only at sizes that a screen might have. So every part is drawn in units in which
 * the smallest type has this size, and then scaled. */
#define FONT 28.0

enum {
    N_COUNTERS = 3
};

typedef struct {
    cairo_t *cr;
    const KtPalette *palette;
    PangoContext *context;
    KtPoint size; /* Of the part being drawn, whose corner is the origin. */
} Part;

/* Returns FALSE, and needs no end_part(), if nothing of @rect would be seen. */
static gboolean begin_part(Part *part, KtRect rect, double font)
{
    double scale = font / FONT;
    double left;
    double top;
    double right;
    double bottom;

    cairo_clip_extents(part->cr, &left, &top, &right, &bottom);
    if (fmin(right, rect.x + rect.width) <= fmax(left, rect.x) ||
        fmin(bottom, rect.y + rect.height) <= fmax(top, rect.y))
        return FALSE;
    cairo_save(part->cr);
    kt_path_rect(part->cr, rect);
    cairo_clip(part->cr);
    cairo_translate(part->cr, rect.x, rect.y);
    cairo_scale(part->cr, scale, scale);
    part->context = kt_lettering_context_new();
    part->size = (KtPoint){rect.width / scale, rect.height / scale};
    return TRUE;
}

static void end_part(Part *part)
{
    g_clear_object(&part->context);
    cairo_restore(part->cr);
}

static void set_font(PangoLayout *layout, const char *face, double size)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(face);

    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
}

/* Transfer full. */
static PangoLayout *text_new(const Part *part, const char *text, const char *face, double size)
{
    PangoLayout *layout = pango_layout_new(part->context);

    set_font(layout, face, size);
    pango_layout_set_text(layout, text ? text : "", -1);
    return layout;
}

static KtPoint size_of(PangoLayout *layout)
{
    int width;
    int height;

    pango_layout_get_size(layout, &width, &height);
    return (KtPoint){pango_units_to_double(width), pango_units_to_double(height)};
}

/* One line that starts on its baseline @at. It shrinks if it is wider than @room. */
static void show_line(const Part *part, PangoLayout *line, KtColour colour, KtPoint at, double room)
{
    double scale = CLAMP(room / fmax(size_of(line).x, 1), 0.1, 1);

    cairo_save(part->cr);
    cairo_translate(part->cr, at.x, at.y);
    cairo_scale(part->cr, scale, scale);
    cairo_move_to(part->cr, 0, 0);
    kt_colour_use(part->cr, colour, 1);
    pango_cairo_show_layout_line(part->cr, pango_layout_get_line_readonly(line, 0));
    cairo_new_path(part->cr);
    cairo_restore(part->cr);
}

static void show_paragraph(const Part *part, PangoLayout *paragraph, KtColour colour, double y)
{
    kt_colour_use(part->cr, colour, 1);
    cairo_move_to(part->cr, 0, y);
    pango_cairo_show_layout(part->cr, paragraph);
    cairo_new_path(part->cr);
}

/* Transfer full. */
static PangoLayout *paragraph_new(const Part *part, const char *text)
{
    PangoLayout *layout = text_new(part, text, SANS, FONT);

    pango_layout_set_width(layout, pango_units_from_double(part->size.x));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    return layout;
}

/* The lines of a Chinese font are taller of themselves, and would not fit the room kept for them.
 */
static void size_paragraph(PangoLayout *paragraph, const char *face, double size)
{
    const double leading = 1.27;
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    pango_attr_list_insert(
        attributes, pango_attr_line_height_new_absolute(pango_units_from_double(leading * size)));
    pango_layout_set_attributes(paragraph, attributes);
    set_font(paragraph, face, size);
}

/* Ends @paragraph with an ellipsis if it is higher than @room. Pango would keep a line for each
 * line break, so those become spaces. */
static void cut_paragraph(PangoLayout *paragraph, double room)
{
    if (size_of(paragraph).y <= room)
        return;

    g_autofree char *text = g_strdup(pango_layout_get_text(paragraph));
    double line = size_of(paragraph).y / pango_layout_get_line_count(paragraph);

    pango_layout_set_text(paragraph, g_strdelimit(text, "\r\n", ' '), -1);
    pango_layout_set_ellipsize(paragraph, PANGO_ELLIPSIZE_END);
    pango_layout_set_height(paragraph, -MAX((int)(room / line), 1));
}

void kt_slide_draw_words(const KtSlide *slide, const char *headline, const char *sentence,
                         const KtSlideLayout *layout, cairo_t *cr, const KtPalette *palette)
{
    const double smallest = 0.6 * FONT;
    const double step = 0.93;
    Part part = {cr, palette};

    if (!begin_part(&part, layout->words, layout->word_font))
        return;

    g_autoptr(PangoLayout) first = paragraph_new(&part, headline);
    g_autoptr(PangoLayout) second = paragraph_new(&part, sentence);
    double gap = layout->centres_words ? FONT / 2 : 0;
    double font = FONT;
    double height;

    /* The headline is the last to shrink, since a change in its size would catch the eye. */
    do {
        size_paragraph(first, SANS " Ultra-Bold", layout->headline_scale * fmin(font / 0.75, FONT));
        size_paragraph(second, SANS, font);
        height = size_of(first).y + gap + size_of(second).y;
        font *= step;
    } while (height > part.size.y && font > smallest);
    if (height > part.size.y) {
        cut_paragraph(first, fmax(part.size.y / 2, part.size.y - gap - size_of(second).y));
        cut_paragraph(second, part.size.y - gap - size_of(first).y);
    }

    double top = layout->centres_words ? fmax(part.size.y - height, 0) / 2 : 0;
    show_paragraph(&part, first, slide->is_fault ? palette->bad : palette->ink, top);
    show_paragraph(&part, second, palette->ink, top + size_of(first).y + gap);
    end_part(&part);
}

static void draw_card(const Part *part)
{
    kt_path_rounded(part->cr,
                    (KtRect){.x = 0, .y = 0, .width = part->size.x, .height = part->size.y},
                    FONT / 2);
    kt_colour_use(part->cr, part->palette->ink, 0.05);
    cairo_fill(part->cr);
}

static void draw_key(const Part *part, KtMethod method)
{
    const double side = 1.35 * FONT;
    const double columns[] = {2 * FONT, 11 * FONT, fmax(part->size.x, 22 * FONT)};

    for (int i = 0; i < KT_N_SEARCH_SAMPLES - KT_FIRST_MARK_SAMPLE; i++) {
        int sample = KT_FIRST_MARK_SAMPLE + i;
        int row = i / 2;
        KtRect square = {.x = columns[i % 2],
                         .y = (row + 0.12) * part->size.y / 2,
                         .width = side,
                         .height = side};
        KtPoint at = {square.x + side + 0.4 * FONT, square.y + side / 2 + 0.35 * FONT};
        g_autoptr(PangoLayout) title =
            text_new(part, kt_search_sample_title(sample, method), SANS, FONT);

        kt_search_sample_draw(part->cr, part->palette, sample, square);
        show_line(part, title, part->palette->ink, at, columns[i % 2 + 1] - at.x);
    }
}

static void draw_code_line(const Part *part, const KtCodeLine *line, int number, KtRect row)
{
    const KtPalette *palette = part->palette;
    double baseline = kt_rect_centre(row).y + 0.35 * FONT;
    double left = row.x + (1.5 + line->indent) * FONT;
    double right = row.x + row.width - 0.4 * FONT;
    g_autoptr(PangoLayout) label =
        text_new(part, kt_text_count(number).str, line->is_passed ? SANS " Bold" : SANS, FONT);
    g_autoptr(PangoLayout) text = text_new(part, NULL, "monospace", FONT);
    g_autoptr(PangoLayout) values = text_new(part, line->values.str, SANS " Bold", FONT);
    KtColour accent = line->is_current ? palette->numeral : palette->accent;

    if (line->is_current) {
        kt_path_rounded(part->cr, row, FONT / 4);
        kt_colour_use(part->cr, palette->accent, 1);
        cairo_fill(part->cr);
    }
    pango_layout_set_markup(text, line->markup.str, -1);
    show_line(part, label, line->is_current || line->is_passed ? accent : palette->faint_ink,
              (KtPoint){row.x + 0.4 * FONT, baseline}, FONT);
    show_line(part, text, line->is_current ? palette->numeral : palette->ink,
              (KtPoint){left, baseline}, right - left);

    double room = fmin(size_of(values).x, right - left - size_of(text).x - FONT / 2);
    if (room > 0)
        show_line(part, values, accent, (KtPoint){right - room, baseline}, room);
}

static void draw_code(const Part *part, const KtPseudoCode *code)
{
    const double padding = FONT / 4;
    double pitch = (part->size.y - 2 * padding) / code->n_lines;

    draw_card(part);
    for (int i = 0; i < code->n_lines; i++)
        draw_code_line(part, &code->lines[i], i + 1,
                       (KtRect){.x = padding,
                                .y = padding + i * pitch,
                                .width = part->size.x - 2 * padding,
                                .height = pitch});
}

typedef struct {
    KtText value;
    const char *caption;
} Counter;

static void list_counters(const KtSlide *slide, const KtProblem *problem,
                          Counter counters[N_COUNTERS])
{
    KtCounters spent = slide->frame->answer->counters;

    counters[0] =
        (Counter){kt_text_count(spent.placed), ngettext("placement", "placements", spent.placed)};
    counters[1] = (Counter){kt_text_count(spent.undone), _("taken back")};
    counters[2] = (Counter){kt_text_printf(_("%s of %s"), kt_text_count(spent.deepest).str,
                                           kt_text_count(kt_problem_length(problem)).str),
                            _("deepest")};
}

static void show_centred(const Part *part, PangoLayout *line, KtPoint middle, double room)
{
    double width = fmin(size_of(line).x, room);

    show_line(part, line, part->palette->ink, (KtPoint){middle.x - width / 2, middle.y}, room);
}

static void draw_counters(const Part *part, const Counter counters[N_COUNTERS])
{
    gboolean is_row = part->size.x > part->size.y;
    double room = part->size.x / (is_row ? N_COUNTERS : 1) - FONT / 2;
    /* Digits of one width keep a running counter from trembling. */
    g_autoptr(PangoAttrList) tabular = pango_attr_list_new();

    pango_attr_list_insert(tabular, pango_attr_font_features_new("tnum"));
    draw_card(part);
    for (int i = 0; i < N_COUNTERS; i++) {
        double along = (i + 0.5) / N_COUNTERS;
        KtPoint middle = {part->size.x * (is_row ? along : 0.5),
                          part->size.y * (is_row ? 0.5 : along)};
        g_autoptr(PangoLayout) value =
            text_new(part, counters[i].value.str, SANS " Ultra-Bold", 1.55 * FONT);
        g_autoptr(PangoLayout) caption = text_new(part, counters[i].caption, SANS, FONT);

        pango_layout_set_attributes(value, tabular);
        show_centred(part, value, middle, room);
        show_centred(part, caption, (KtPoint){middle.x, middle.y + 1.2 * FONT}, room);
    }
}

static void draw_tree(const Part *part, const KtSlide *slide, KtBoard board)
{
    const double scale = FONT / KT_TREE_SMALL_FONT;
    g_autofree KtTreeChart *chart = g_new(KtTreeChart, 1);

    cairo_scale(part->cr, scale, scale);
    kt_tree_chart_lay_out(
        chart, slide->frame, board, slide->notation,
        (KtRect){.x = 0, .y = 0, .width = part->size.x / scale, .height = part->size.y / scale});
    kt_tree_chart_draw(chart, part->cr, part->palette, -1);
}

void kt_slide_draw_search(const KtSlide *slide, const KtProblem *problem,
                          const KtSlideLayout *layout, cairo_t *cr, const KtPalette *palette)
{
    Part part = {cr, palette};

    if (!slide->frame)
        return;
    if (begin_part(&part, layout->key, layout->font)) {
        draw_key(&part, slide->method);
        end_part(&part);
    }
    if (begin_part(&part, layout->code, layout->font)) {
        KtPseudoCode code = kt_pseudo_code(slide->method, problem, slide->frame, slide->notation);

        draw_code(&part, &code);
        end_part(&part);
    }
    if (begin_part(&part, layout->counters, layout->font)) {
        Counter counters[N_COUNTERS];

        list_counters(slide, problem, counters);
        draw_counters(&part, counters);
        end_part(&part);
    }
    if (begin_part(&part, layout->tree, layout->font)) {
        draw_tree(&part, slide, problem->board);
        end_part(&part);
    }
}

char *kt_slide_describe_search(const KtSlide *slide, const KtProblem *problem)
{
    KtPseudoCode code = kt_pseudo_code(slide->method, problem, slide->frame, slide->notation);
    GString *words = g_string_new(NULL);
    Counter counters[N_COUNTERS];

    list_counters(slide, problem, counters);
    for (int i = 0; i < N_COUNTERS; i++)
        g_string_append_printf(words, "%s %s\n", counters[i].value.str, counters[i].caption);
    for (int i = 0; i < code.n_lines; i++) {
        g_autofree char *line = NULL;

        if (code.lines[i].is_current &&
            pango_parse_markup(code.lines[i].markup.str, -1, 0, NULL, &line, NULL, NULL))
            g_string_append(words, line);
    }
    return g_string_free(words, FALSE);
}
