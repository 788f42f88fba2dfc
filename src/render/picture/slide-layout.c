/* Where the parts of a slide go. Lengths without a unit are multiples of its smallest type. */
#include "render/picture/slide.h"

#include <math.h>

#define MARGIN 1.2
#define GAP 0.6
#define CODE_WIDTH 27.5
#define CODE_HEIGHT 12.0
#define COUNTERS_WIDTH 10.0 /* Beside the code. */
#define COUNTERS_HEIGHT 3.6 /* Under it. */
#define KEY_WIDTH 22.0
#define KEY_HEIGHT 3.2
#define LOW_HEIGHT 36.0
#define LEAST_TREE_HEIGHT 11.0
#define LEAST_BOARD_HEIGHT 12.0

/* The least that the words take of the width, when they stand beside the board. */
#define SHARE_BESIDE 0.3

double kt_slide_font(KtPoint size)
{
    const double least_pixels = 10;
    double font = size.x > size.y ? fmin(size.y * KT_SLIDE_FONT_SHARE, size.x / 56)
                                  : fmin(size.y / 48, size.x / 28);

    return fmax(font, least_pixels);
}

/* Each of these cuts a strip from one side of @rest, and a @gap after it. */
static KtRect cut_top(KtRect *rest, double height, double gap)
{
    KtRect strip = *rest;

    strip.height = fmin(round(height), rest->height);
    double taken = fmin(strip.height + round(gap), rest->height);

    rest->y += taken;
    rest->height -= taken;
    return strip;
}

static KtRect cut_bottom(KtRect *rest, double height, double gap)
{
    KtRect strip = *rest;

    strip.height = fmin(round(height), rest->height);
    strip.y += rest->height - strip.height;
    rest->height = fmax(rest->height - strip.height - round(gap), 0);
    return strip;
}

static KtRect cut_right(KtRect *rest, double width, double gap)
{
    KtRect strip = *rest;

    strip.width = fmin(round(width), rest->width);
    strip.x += rest->width - strip.width;
    rest->width = fmax(rest->width - strip.width - round(gap), 0);
    return strip;
}

static double height_of_lines(const KtSlideLayout *layout, double lines)
{
    return (layout->headline_scale * 4 / 3 + 1.3 * lines) * layout->word_font;
}

/* Room for the headline and the longest sentence about a step, or a longer @caption. */
static double words_height(const KtSlideLayout *layout, double width, const char *caption)
{
    const double longest_sentence = 105;
    /* A letter is half as wide as it is high. A Chinese character, of three bytes, is square. */
    double length =
        fmax(longest_sentence,
             caption ? (double)(strlen(caption) + (size_t)g_utf8_strlen(caption, -1)) / 4 : 0);

    return height_of_lines(layout, fmin(ceil(length * layout->word_font / width), 4));
}

static void lay_out_search_beside(KtSlideLayout *layout, KtRect rest, double aspect)
{
    double font = layout->font;
    double roomy = (CODE_WIDTH + GAP + COUNTERS_WIDTH) * font;
    gboolean is_roomy = rest.width >= roomy + (KEY_WIDTH + 3) * font;
    double board_needs = fmax((rest.height - KEY_HEIGHT * font) * aspect, KEY_WIDTH * font);
    KtRect column = cut_right(
        &rest, fmax(is_roomy ? roomy : CODE_WIDTH * font, rest.width - board_needs - MARGIN * font),
        MARGIN * font);

    layout->code = cut_top(&column, CODE_HEIGHT * font, GAP * font);
    layout->counters = is_roomy ? cut_right(&layout->code, COUNTERS_WIDTH * font, GAP * font)
                                : cut_top(&column, COUNTERS_HEIGHT * font, GAP * font);
    if (column.height >= LEAST_TREE_HEIGHT * font)
        layout->tree = column;
    layout->key = cut_bottom(&rest, KEY_HEIGHT * font, 0);
    layout->board = rest;
}

/* The tree goes first when room is short, and then the code. */
static void lay_out_search_below(KtSlideLayout *layout, KtRect rest, double aspect)
{
    double font = layout->font;
    double code = (CODE_HEIGHT + GAP) * font;
    double board = fmax(rest.width / aspect, LEAST_BOARD_HEIGHT * font);
    double spare = rest.height - (COUNTERS_HEIGHT + GAP) * font - code;

    if (spare >= board + (LEAST_TREE_HEIGHT + GAP) * font)
        layout->tree = cut_bottom(&rest, spare - board - GAP * font, GAP * font);
    if (spare >= LEAST_BOARD_HEIGHT * font)
        layout->code = cut_bottom(&rest, CODE_HEIGHT * font, GAP * font);
    layout->counters = cut_bottom(&rest, COUNTERS_HEIGHT * font, GAP * font);
    layout->board = rest;
}

/* The words go wherever they leave the larger board, which has margins of its own. */
static void lay_out_board(KtSlideLayout *layout, KtPoint size, KtRect inside,
                          KtSlideContent content)
{
    double aspect = content.aspect;
    double above = inside.y + words_height(layout, inside.width, content.caption);
    double tall_beside = fmin(size.y, size.x * (1 - SHARE_BESIDE) / aspect);
    double tall_below = fmin(size.y - above, size.x / aspect);

    layout->board = (KtRect){.x = 0, .y = 0, .width = size.x, .height = size.y};
    if (tall_beside <= tall_below) {
        layout->words = cut_top(&inside, above - inside.y, 0);
        cut_top(&layout->board, above, 0);
        return;
    }
    layout->board.width = round(fmax(tall_beside * aspect, size.x / 2));
    layout->words = cut_right(&inside, size.x - layout->board.width - 2 * inside.x, 0);
    if (!content.is_under_title)
        layout->word_font =
            fmax(layout->word_font, fmin(1.7 * layout->font, layout->words.width / 15));
    layout->centres_words = TRUE;
}

KtSlideLayout kt_slide_lay_out(KtPoint size, double font, KtSlideContent content)
{
    gboolean is_wide = size.x >= (CODE_WIDTH + KEY_WIDTH + 3 * MARGIN) * font;
    KtSlideLayout layout = {.font = font,
                            .word_font = (is_wide && !content.is_under_title ? 1.15 : 1) * font,
                            .headline_scale = content.is_under_title ? 1.1 : 1.5};
    KtPoint margin = {round((is_wide ? MARGIN : GAP) * font), round(GAP * font)};
    KtRect inside = {.x = margin.x,
                     .y = margin.y,
                     .width = fmax(size.x - 2 * margin.x, 1),
                     .height = fmax(size.y - 2 * margin.y, 1)};

    if (!content.has_search) {
        lay_out_board(&layout, size, inside, content);
        return layout;
    }

    /* Under a lesson's note, the tree needs the room of a second line, which few steps fill. */
    gboolean is_low = size.y < LOW_HEIGHT * font && size.x > KT_SLIDE_ASPECT * size.y;
    layout.words = cut_top(&inside,
                           is_low ? height_of_lines(&layout, 1)
                                  : words_height(&layout, inside.width, content.caption),
                           GAP * font / 2);
    if (is_wide)
        lay_out_search_beside(&layout, inside, content.aspect);
    else
        lay_out_search_below(&layout, inside, content.aspect);
    return layout;
}
