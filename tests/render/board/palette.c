#include "render/board/palette.h"

#define assert_contrast(a, b, least) g_assert_cmpfloat(kt_colour_contrast(a, b), >=, least)

static void assert_on_chequer(KtColour colour, KtChequer chequer, double least)
{
    assert_contrast(colour, chequer.light, least);
    assert_contrast(colour, chequer.dark, least);
}

static void test_text_is_legible(void)
{
    for (const KtPalette *palette = kt_palettes; palette < kt_palettes + KT_N_THEMES; palette++) {
        const KtColour strong[] = {palette->accent, palette->good, palette->bad};

        for (gsize i = 0; i < G_N_ELEMENTS(strong); i++) {
            assert_contrast(strong[i], palette->numeral, 4.5);
            assert_contrast(strong[i], palette->paper, 4.5);
        }
        assert_on_chequer(palette->tour.number, palette->tour.squares, 4.5);
        assert_on_chequer(palette->tour.number, palette->free, 4.5);
        assert_on_chequer(palette->check.number, palette->check.squares, 4.5);
        assert_on_chequer(palette->free_ink, palette->free, 4.5);
        assert_contrast(palette->faint_ink, palette->paper, 4.5);
    }
    g_assert_cmpint((int)(100 * kt_colour_contrast(0x777777, 0xffffff)), ==, 447);
}

static void test_light_and_dark_squares_differ(void)
{
    for (const KtPalette *palette = kt_palettes; palette < kt_palettes + KT_N_THEMES; palette++) {
        /* Black and white rules its squares instead. */
        if (palette->spares_toner)
            continue;
        assert_contrast(palette->free.light, palette->free.dark, 1.15);
        assert_contrast(palette->tour.squares.light, palette->tour.squares.dark, 1.15);
        assert_contrast(palette->check.squares.light, palette->check.squares.dark, 1.15);
    }
}

static void test_figures_read_on_any_heat(void)
{
    for (KtTheme theme = 0; theme < KT_N_THEMES; theme++) {
        for (int percent = 0; percent < 50; percent++) {
            assert_contrast(kt_heat_at(&kt_palettes[theme], percent / 100.0), 0x000000, 7);
            assert_contrast(kt_heat_at(&kt_palettes[theme], 1 - (percent + 1) / 100.0), 0xffffff,
                            4.5);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/palette/text-is-legible", test_text_is_legible);
    g_test_add_func("/palette/light-and-dark-squares-differ", test_light_and_dark_squares_differ);
    g_test_add_func("/palette/figures-read-on-any-heat", test_figures_read_on_any_heat);
    return g_test_run();
}
