#include "render/board/palette.h"

#include <math.h>

static const KtColour warm_heat[KT_RAMP_STOPS] = {0xfff3c4, 0xfdbf5e, 0xef7a3c, 0xc2334d, 0x6d2080};
static const KtColour grey_heat[KT_RAMP_STOPS] = {0xf4f4f4, 0xc0c0c0, 0x888888, 0x505050, 0x181818};

/* clang-format off */
const KtPalette kt_palettes[KT_N_THEMES] = {
    [KT_THEME_LIGHT] = {
        .paper = 0xffffff, .ink = 0x241f31, .faint_ink = 0x5e5c64,
        .light_square = 0xf3eee2, .dark_square = 0xd7ccb8, .knights_square = 0xeed36b,
        .blocked = 0x77767b, .good = 0x15703f, .bad = 0xc01c28, .numeral = 0xffffff,
        .trail = {0x00778a, 0x1c64d1, 0x7d3fb8, 0xb92a72, 0xb8500a},
        .accent = 0x1a63c4, .heat = warm_heat,
    },
    [KT_THEME_DARK] = {
        .paper = 0x242424, .ink = 0xf6f5f4, .faint_ink = 0xc0bfbc,
        .light_square = 0x4b4852, .dark_square = 0x37343d, .knights_square = 0x9c8329,
        .blocked = 0x151417, .good = 0x7ee2a0, .bad = 0xff8a80, .numeral = 0x17141c,
        .trail = {0x5fd3d9, 0x7cb3ff, 0xc49cf5, 0xff8fbf, 0xffb066},
        .accent = 0x8fc0f7, .heat = warm_heat,
    },
    [KT_THEME_LIGHT_CONTRAST] = {
        .paper = 0xffffff, .ink = 0x000000, .faint_ink = 0x000000,
        .light_square = 0xffffff, .dark_square = 0xbdbdbd, .knights_square = 0xffdd33,
        .blocked = 0x333333, .good = 0x00522a, .bad = 0x99000f, .numeral = 0xffffff,
        .trail = {0x004d5a, 0x003c9e, 0x52198a, 0x850a4a, 0x7a3000},
        .accent = 0x003c9e, .heat = warm_heat,
    },
    [KT_THEME_DARK_CONTRAST] = {
        .paper = 0x000000, .ink = 0xffffff, .faint_ink = 0xffffff,
        .light_square = 0x505050, .dark_square = 0x1a1a1a, .knights_square = 0xa88a00,
        .blocked = 0x000000, .good = 0x9dffbe, .bad = 0xffb0a8, .numeral = 0x000000,
        .trail = {0x8ff3f8, 0xaed0ff, 0xdfc4ff, 0xffbbd8, 0xffd0a0},
        .accent = 0xaed0ff, .heat = warm_heat,
    },
    [KT_THEME_PRINT] = {
        .paper = 0xffffff, .ink = 0x000000, .faint_ink = 0x000000,
        .light_square = 0xffffff, .dark_square = 0xe2e2e2, .knights_square = 0xbbbbbb,
        .blocked = 0x666666, .good = 0x000000, .bad = 0x000000, .numeral = 0xffffff,
        .trail = {0x000000, 0x000000, 0x000000, 0x000000, 0x000000},
        .accent = 0x000000, .heat = grey_heat,
    },
};
/* clang-format on */

enum {
    RED = 16,
    GREEN = 8,
    BLUE = 0
};

static double channel(KtColour colour, int shift)
{
    return (colour >> shift & 0xff) / 255.0;
}

KtColour kt_colour_mix(KtColour from, KtColour to, double fraction)
{
    KtColour mixed = 0;

    for (int shift = BLUE; shift <= RED; shift += 8)
        mixed |= (KtColour)lround(
                     255 * (channel(from, shift) * (1 - fraction) + channel(to, shift) * fraction))
                 << shift;
    return mixed;
}

KtColour kt_ramp_at(const KtColour ramp[KT_RAMP_STOPS], double fraction)
{
    double along = CLAMP(fraction, 0, 1) * (KT_RAMP_STOPS - 1);
    int stop = MIN((int)along, KT_RAMP_STOPS - 2);

    return kt_colour_mix(ramp[stop], ramp[stop + 1], along - stop);
}

static double linear_light(KtColour colour, int shift)
{
    double value = channel(colour, shift);

    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(KtColour colour)
{
    return 0.2126 * linear_light(colour, RED) + 0.7152 * linear_light(colour, GREEN) +
           0.0722 * linear_light(colour, BLUE);
}

double kt_colour_contrast(KtColour a, KtColour b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);

    return MAX(ratio, 1 / ratio);
}

void kt_colour_use(cairo_t *cr, KtColour colour, double opacity)
{
    cairo_set_source_rgba(cr, channel(colour, RED), channel(colour, GREEN), channel(colour, BLUE),
                          opacity);
}
