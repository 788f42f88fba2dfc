#include <math.h>

#include "render/board/tree-chart.h"
#include "support/image.h"
#include "support/support.h"

static const KtPoint full_hd = {1920, 1080};

static gboolean overlap(KtRect a, KtRect b)
{
    return fmin(a.x + a.width, b.x + b.width) > fmax(a.x, b.x) &&
           fmin(a.y + a.height, b.y + b.height) > fmax(a.y, b.y);
}

static KtSlideLayout lay_out(KtPoint size, double aspect, gboolean has_search)
{
    return kt_slide_lay_out(size, kt_slide_font(size), (KtSlideContent){aspect, has_search});
}

static void test_parts_keep_apart(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int round = 0; round < 2000; round++) {
        KtPoint size = {g_rand_int_range(random, 360, 4000), g_rand_int_range(random, 400, 2400)};
        KtSlideLayout layout = lay_out(size, exp(g_rand_double_range(random, -4, 4)), round % 2);
        KtRect parts[] = {layout.board, layout.words,    layout.key,
                          layout.code,  layout.counters, layout.tree};

        g_assert_cmpfloat(fmin(layout.board.width, layout.board.height), >=, 10 * layout.font);
        g_assert_cmpfloat(layout.words.height, >, 3 * layout.font);
        for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
            g_assert_cmpfloat(fmin(parts[i].x, parts[i].y), >=, 0);
            g_assert_cmpfloat(parts[i].x + parts[i].width, <=, size.x);
            g_assert_cmpfloat(parts[i].y + parts[i].height, <=, size.y);
            for (gsize j = 0; j < i; j++)
                g_assert_false(overlap(parts[i], parts[j]));
        }
    }
}

static void test_projectors_show_everything(void)
{
    const KtPoint screens[] = {{1024, 768}, {1280, 720}, {1280, 800}, {1280, 1024}, {3840, 2160}};

    g_assert_cmpint(lround(kt_slide_font(full_hd)), ==, 28);
    for (gsize i = 0; i < G_N_ELEMENTS(screens); i++) {
        KtSlideLayout layout = lay_out(screens[i], 1, TRUE);

        g_assert_cmpint(lround(layout.font * full_hd.x / screens[i].x), >=, 28);
        g_assert_cmpfloat(layout.code.height * layout.counters.height * layout.tree.height, >, 0);
    }
}

/* Clear its figure. */
static KtExport slide_of_search(KtFormat format, gint64 step)
{
    KtProblem problem = kt_problem((KtBoard){5, 5}, 0);
    g_autoptr(KtTimeline) timeline = kt_timeline_new(&problem, &(KtStrategy){KT_METHOD_BACKTRACK});

    g_assert_true(kt_timeline_seek(timeline, step, NULL));

    g_autoptr(KtSearchFrame) frame = kt_timeline_frame(timeline);
    KtFigure figure = kt_figure_of((KtScene){.problem = problem,
                                             .look = KT_FULL_LOOK,
                                             .tour = frame->answer->path,
                                             .shown = frame->answer->path->length,
                                             .marks = frame->marks});

    figure.is_slide = TRUE;
    figure.slide = (KtSlide){frame, KT_METHOD_BACKTRACK};
    figure.title = (char *)"<b>A & B";
    figure.caption = (char *)"A sentence.";
    return (KtExport){format, kt_figure_copy(&figure), .picture = {.size = 640}};
}

/* Counted from 1. Only the lit line has the accent colour at the card's left edge. */
static int lit_line(const KtExport *export)
{
    const int n_lines = 9;
    KtSlideLayout layout = kt_picture_sheet(&export->figure, &export->picture).slide;
    g_autoptr(KtTestImage) image = kt_test_view(export);

    for (int i = 0; i < n_lines; i++)
        if (kt_test_colour_at(image, (int)(layout.code.x + 0.45 * layout.font),
                              (int)(layout.code.y + (i + 0.5) * layout.code.height / n_lines)) ==
            kt_palettes[KT_THEME_LIGHT].accent)
            return i + 1;
    return 0;
}

static void test_every_format_lights_the_line(void)
{
    for (KtFormat format = KT_FORMAT_PNG; format <= KT_FORMAT_PDF; format++) {
        KtExport advance = slide_of_search(format, 3);
        KtExport retreat = slide_of_search(format, 1);
        KtSheet sheet = kt_picture_sheet(&advance.figure, &advance.picture);

        for (gint64 step = 2; retreat.figure.slide.frame->next.kind != KT_STEP_DEAD_END; step++) {
            kt_figure_clear(&retreat.figure);
            retreat = slide_of_search(format, step);
        }
        g_assert_cmpint(sheet.width, ==, 640);
        g_assert_cmpint(sheet.height, ==, 360);
        g_assert_cmpint(lit_line(&advance), ==, 7);
        g_assert_cmpint(lit_line(&retreat), ==, 8);
        kt_figure_clear(&advance.figure);
        kt_figure_clear(&retreat.figure);
    }
}

/* The name typed for the file can ask for one. */
static void test_animation_is_refused(void)
{
    KtExport export = slide_of_search(KT_FORMAT_GIF, 3);
    g_autoptr(GError) error = NULL;

    g_assert_false(kt_export_check(&export, &error));
    g_assert_nonnull(strstr(error->message, "A slide stands still"));
    kt_figure_clear(&export.figure);
}

static void test_spoken(void)
{
    KtExport export = slide_of_search(KT_FORMAT_PNG, 3);
    g_autofree char *words =
        kt_slide_describe_search(&export.figure.slide, &export.figure.scene.problem);

    g_assert_cmpstr(words, ==,
                    "3 placements\n0 taken back\n3 of 25 deepest\n"
                    "if tour(next, n + 1): return true");
    kt_figure_clear(&export.figure);
}

static void test_words_get_their_room(void)
{
    g_autofree char *note = g_strnfill(400, 'n');
    KtSlideLayout plain = lay_out(full_hd, 1, TRUE);
    KtSlideLayout noted = kt_slide_lay_out(
        full_hd, plain.font, (KtSlideContent){.aspect = 1, .has_search = TRUE, .caption = note});
    KtSlideLayout titled = kt_slide_lay_out(full_hd, plain.font, (KtSlideContent){1, TRUE, TRUE});

    g_assert_cmpfloat(noted.words.height, >, plain.words.height + 2 * plain.font);
    g_assert_cmpfloat(noted.tree.height, >, 0);
    /* The style sheet gives a lesson's title 1.35 times the smallest type. */
    g_assert_cmpfloat(titled.headline_scale * titled.word_font, <, 1.35 * titled.font);
}

static int rows_of_tree(gint64 step, double height, gboolean has_bars)
{
    KtExport export = slide_of_search(KT_FORMAT_PNG, step);
    g_autofree KtTreeChart *chart = g_new(KtTreeChart, 1);

    kt_tree_chart_lay_out(chart, export.figure.slide.frame, export.figure.scene.problem.board,
                          KT_NOTATION_NAMES, (KtRect){.width = 400, .height = height});
    g_assert_cmpint(chart->overview.rect.height > 0, ==, has_bars);
    kt_figure_clear(&export.figure);
    return (int)(chart->overview.last_row - chart->overview.first_row + 1);
}

static void test_low_tree_keeps_its_rows(void)
{
    g_assert_cmpint(rows_of_tree(6, 145, FALSE), ==, 3);
    g_assert_cmpint(rows_of_tree(900, 145, TRUE), ==, 2);
    /* What it has at 1920×1080 under a lesson's note. */
    g_assert_cmpint(rows_of_tree(900, 196, TRUE), ==, 3);
}

static void test_exits_are_large(void)
{
    KtProblem problem = kt_problem((KtBoard){8, 8}, 0);
    g_autoptr(KtTimeline) timeline = kt_timeline_new(&problem, &(KtStrategy){KT_METHOD_WARNSDORFF});

    g_assert_true(kt_timeline_seek(timeline, 1, NULL));

    g_autoptr(KtSearchFrame) frame = kt_timeline_frame(timeline);
    KtExport export = {KT_FORMAT_PNG,
                       kt_figure_of((KtScene){.problem = problem,
                                              .look = KT_FULL_LOOK,
                                              .tour = frame->answer->path,
                                              .shown = 1,
                                              .marks = frame->marks}),
                       .picture = {.size = 640}};
    KtSheet sheet = kt_picture_sheet(&export.figure, &export.picture);
    KtViewport view = kt_picture_view(&export.figure, &export.picture, &sheet, 0);
    KtPoint centre = kt_viewport_centre_of(&view, 10);
    g_autoptr(KtTestImage) image = kt_test_view(&export);
    int inked_rows = 0;

    for (int y = (int)(centre.y - 0.33 * view.cell); y < centre.y + 0.08 * view.cell; y++) {
        gboolean is_inked = FALSE;

        for (int x = (int)(centre.x - 0.15 * view.cell); x < centre.x + 0.15 * view.cell; x++)
            is_inked |= kt_test_colour_at(image, x, y) == kt_palettes[KT_THEME_LIGHT].tour.number;
        inked_rows += is_inked;
    }
    g_assert_cmpfloat(inked_rows, >, 0.22 * view.cell);
}

static void test_unfinished_bar_ends_at_its_value(void)
{
    const KtBar bars[] = {
        {.method = KT_METHOD_BACKTRACK, .placed = 62, .outcome = KT_OUTCOME_SEARCHING},
        {.method = KT_METHOD_WARNSDORFF, .placed = 64, .outcome = KT_OUTCOME_TOUR}};
    int ends[2];

    for (int i = 0; i < 2; i++) {
        cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1900, 100);
        cairo_t *cr = cairo_create(surface);

        kt_chart_flat_bars(cr, &kt_palettes[KT_THEME_LIGHT], &bars[i], 1,
                           (KtRect){.width = 1900, .height = 28 * KT_FLAT_BARS_HEIGHT(1)});
        cairo_surface_flush(surface);

        const guchar *middle = cairo_image_surface_get_data(surface) +
                               (gsize)21 * (gsize)cairo_image_surface_get_stride(surface);
        int x = 1899;
        while (x > 0 && middle[x] < 128)
            x--;
        ends[i] = x;
        cairo_destroy(cr);
        cairo_surface_destroy(surface);
    }
    g_assert_cmpint(ends[0], <, ends[1]);
}

static KtTestImage *draw_with_note(int words)
{
    KtExport export = slide_of_search(KT_FORMAT_PNG, 6);
    GString *note = g_string_new(NULL);

    for (int i = 0; i < words; i++)
        g_string_append(note, i % 20 == 19 ? "word\n" : "word ");
    g_free(export.figure.caption);
    export.figure.caption = g_string_free(note, FALSE);

    KtTestImage *image = kt_test_draw(&export.figure, &export.picture);

    kt_figure_clear(&export.figure);
    return image;
}

/* Past the smallest type, more words change nothing. */
static void test_long_note_is_cut(void)
{
    g_autoptr(KtTestImage) fitting = draw_with_note(100);
    g_autoptr(KtTestImage) cut = draw_with_note(360);
    g_autoptr(KtTestImage) longest = draw_with_note(400);

    g_assert_cmpfloat(kt_test_share_unlike(fitting, cut, 0), >, 0);
    g_assert_cmpfloat(kt_test_share_unlike(cut, longest, 0), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/slide/parts-keep-apart", test_parts_keep_apart);
    g_test_add_func("/slide/projectors-show-everything", test_projectors_show_everything);
    g_test_add_func("/slide/every-format-lights-the-line", test_every_format_lights_the_line);
    g_test_add_func("/slide/animation-is-refused", test_animation_is_refused);
    g_test_add_func("/slide/words-get-their-room", test_words_get_their_room);
    g_test_add_func("/slide/low-tree-keeps-its-rows", test_low_tree_keeps_its_rows);
    g_test_add_func("/slide/exits-are-large", test_exits_are_large);
    g_test_add_func("/slide/spoken", test_spoken);
    g_test_add_func("/slide/long-note-is-cut", test_long_note_is_cut);
    g_test_add_func("/slide/unfinished-bar-ends-at-its-value",
                    test_unfinished_bar_ends_at_its_value);
    return g_test_run();
}
