#include "render/board/palette.h"

#include <math.h>

/* clang-format off */
static const KtColour day_journey[KT_RAMP_STOPS] = {0xa5dcd8, 0x6db4e3, 0x3a7fd5, 0x454db3, 0x32256b};
static const KtColour night_journey[KT_RAMP_STOPS] = {0x34327f, 0x3559b8, 0x3f8cd9, 0x69c0e0, 0xbdeee6};
static const KtColour grey_journey[KT_RAMP_STOPS] = {0xc4c4c4, 0x999999, 0x6e6e6e, 0x434343, 0x181818};
static const KtColour blue_heat[KT_RAMP_STOPS] = {0xdcf1ee, 0x9bd4d6, 0x56a5d0, 0x2c66b8, 0x2b2a78};
static const KtColour grey_heat[KT_RAMP_STOPS] = {0xf4f4f4, 0xc0c0c0, 0x888888, 0x505050, 0x181818};

const KtPalette kt_palettes[KT_N_THEMES] = {
    [KT_THEME_LIGHT] = {
        .paper = 0xffffff, .ink = 0x241f31, .faint_ink = 0x5e5c64,
        .accent = 0x1a63c4, .good = 0x1b7a4b, .bad = 0xc01c28, .numeral = 0xffffff,
        .free = {0xf8edd2, 0xecd8a9}, .free_ink = 0x7a5a14,
        .tour = {{0xe7eff9, 0xcfddf0}, .trail = 0x7f9fca, .number = 0x243b5a},
        .check = {{0xf0f1f3, 0xdee1e6}, .trail = 0xb4bbc6, .number = 0x555c66},
        .journey = day_journey, .heat = blue_heat,
    },
    [KT_THEME_DARK] = {
        .paper = 0x242424, .ink = 0xf6f5f4, .faint_ink = 0xc0bfbc,
        .accent = 0x8fc0f7, .good = 0x8ff0a4, .bad = 0xff7b63, .numeral = 0x12233a,
        .free = {0x62563e, 0x4d422e}, .free_ink = 0xe9cf94,
        .tour = {{0x31435d, 0x243246}, .trail = 0x6491cb, .number = 0xe4edf9},
        .check = {{0x404349, 0x303237}, .trail = 0x6d747f, .number = 0xcfd3da},
        .journey = night_journey, .heat = blue_heat,
    },
    [KT_THEME_LIGHT_CONTRAST] = {
        .paper = 0xffffff, .ink = 0x000000, .faint_ink = 0x000000,
        .accent = 0x003c9e, .good = 0x00522a, .bad = 0x99000f, .numeral = 0xffffff,
        .free = {0xffefbd, 0xe5c066}, .free_ink = 0x3d2b00,
        .tour = {{0xe6f0ff, 0xabc5ec}, .trail = 0x3a609f, .number = 0x000000},
        .check = {{0xf0f0f0, 0xc6c6c6}, .trail = 0x666666, .number = 0x000000},
        .journey = day_journey, .heat = blue_heat,
    },
    [KT_THEME_DARK_CONTRAST] = {
        .paper = 0x000000, .ink = 0xffffff, .faint_ink = 0xffffff,
        .accent = 0xb9d8ff, .good = 0x9dffbe, .bad = 0xff9c8c, .numeral = 0x000000,
        .free = {0x6e5718, 0x42330b}, .free_ink = 0xffe9ad,
        .tour = {{0x27436e, 0x0d1a30}, .trail = 0x7fabe8, .number = 0xffffff},
        .check = {{0x424242, 0x141414}, .trail = 0x9c9c9c, .number = 0xffffff},
        .journey = night_journey, .heat = blue_heat,
    },
    [KT_THEME_PRINT] = {
        .paper = 0xffffff, .ink = 0x000000, .faint_ink = 0x000000,
        .accent = 0x000000, .good = 0x000000, .bad = 0x000000, .numeral = 0xffffff,
        .free = {0xffffff, 0xffffff}, .free_ink = 0x000000,
        .tour = {{0xffffff, 0xffffff}, .trail = 0x555555, .number = 0x000000},
        .check = {{0xffffff, 0xffffff}, .trail = 0x999999, .number = 0x000000},
        .journey = grey_journey, .heat = grey_heat, .spares_toner = TRUE,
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

KtColour kt_heat_at(const KtPalette *palette, double fraction)
{
    const double last_light = 0.42;
    const double first_dark = 0.7;

    return kt_ramp_at(palette->heat, fraction < 0.5 ? 2 * fraction * last_light
                                                    : 1 - 2 * (1 - fraction) * (1 - first_dark));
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
