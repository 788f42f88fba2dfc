/* Animations, decoded and held against still pictures of the same moments. */
#include <gif_lib.h>
#include <math.h>

#include "core/base/error.h"
#include "render/animation/reel.h"
#include "render/export/export.h"
#include "support/image.h"
#include "support/support.h"

typedef struct {
    GPtrArray *frames; /* Of cairo_surface_t, as a viewer composes them. */
    GArray *delays;    /* Of int, in hundredths of a second. */
    int length;
    gboolean loops;
} DecodedGif;

static void decoded_clear(DecodedGif *decoded)
{
    g_ptr_array_unref(decoded->frames);
    g_array_unref(decoded->delays);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DecodedGif, decoded_clear)

static void add_frame(DecodedGif *decoded, GifFileType *gif, int index)
{
    const SavedImage *saved = &gif->SavedImages[index];
    const GifImageDesc *area = &saved->ImageDesc;
    cairo_surface_t *frame =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, gif->SWidth, gif->SHeight);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(frame);
    GraphicsControlBlock control;

    g_assert_true(DGifSavedExtensionToGCB(gif, index, &control));
    g_assert_cmpint(control.DisposalMode, ==, DISPOSE_DO_NOT);
    /* Browsers stretch anything shorter to a tenth of a second. */
    g_assert_cmpint(control.DelayTime, >=, 2);
    if (index > 0)
        memcpy(pixels, cairo_image_surface_get_data(decoded->frames->pdata[index - 1]),
               sizeof *pixels * gif->SWidth * gif->SHeight);
    for (int i = 0; i < area->Width * area->Height; i++) {
        GifColorType colour = gif->SColorMap->Colors[saved->RasterBits[i]];

        if (saved->RasterBits[i] != control.TransparentColor)
            pixels[(area->Top + i / area->Width) * gif->SWidth + area->Left + i % area->Width] =
                0xff000000 | colour.Red << 16 | colour.Green << 8 | colour.Blue;
    }
    g_ptr_array_add(decoded->frames, frame);
    g_array_append_val(decoded->delays, control.DelayTime);
    decoded->length += control.DelayTime;
}

static DecodedGif export_and_decode(const KtExport *export)
{
    g_autofree char *path = kt_test_export(export, "animation.gif");
    GifFileType *gif = DGifOpenFileName(path, NULL);
    DecodedGif decoded = {g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy),
                          g_array_new(FALSE, FALSE, sizeof(int))};

    g_assert_true(DGifSlurp(gif));
    for (int i = 0; i < gif->ImageCount; i++)
        add_frame(&decoded, gif, i);

    const ExtensionBlock *blocks = gif->SavedImages[0].ExtensionBlocks;
    decoded.loops = blocks[0].ByteCount == 11 && memcmp(blocks[0].Bytes, "NETSCAPE2.0", 11) == 0 &&
                    memcmp(blocks[1].Bytes, "\1\0\0", 3) == 0;
    DGifCloseFile(gif, NULL);
    return decoded;
}

static cairo_surface_t *last_frame(const DecodedGif *decoded)
{
    return decoded->frames->pdata[decoded->frames->len - 1];
}

/* A GIF has few colours, so edges are a little off, but no pixel may be far from right. */
static gboolean shows(cairo_surface_t *frame, const KtFigure *figure,
                      const KtPictureOptions *options)
{
    g_autoptr(KtTestImage) still = kt_test_draw(figure, options);

    return kt_test_share_unlike(frame, still, 64) == 0 &&
           kt_test_share_unlike(frame, still, 16) < 0.01;
}

/* The first frame from @index on that shows @figure. */
static guint find_frame(const DecodedGif *decoded, guint index, const KtFigure *figure,
                        const KtPictureOptions *options)
{
    g_autoptr(KtTestImage) still = kt_test_draw(figure, options);

    while (index < decoded->frames->len &&
           kt_test_share_unlike(decoded->frames->pdata[index], still, 64) > 0)
        index++;
    g_assert_cmpuint(index, <, decoded->frames->len);
    return index;
}

static KtExport animation_of(const char *board, KtFormat format)
{
    KtExport export = kt_test_export_of(board, format);

    export.picture.size = 200;
    export.animation.is_wanted = TRUE;
    return export;
}

static void test_gif_hops_through_every_move(void)
{
    for (KtStyle style = KT_STYLE_SCREEN; style <= KT_STYLE_PRINT; style++) {
        KtExport export = animation_of("3x4", KT_FORMAT_GIF);

        export.picture.style = style;
        export.figure.title = g_strdup("Twelve");

        g_auto(DecodedGif) decoded = export_and_decode(&export);
        KtFigure moment = export.figure;
        guint index = 0;
        for (moment.scene.shown = 1; moment.scene.shown <= 12; moment.scene.shown++) {
            guint landing = find_frame(&decoded, index, &moment, &export.picture);

            /* Between two landings, the knight is in the air. */
            g_assert_true(moment.scene.shown == 1 ? landing == 0 : landing >= index + 3);
            g_assert_true(shows(decoded.frames->pdata[landing], &moment, &export.picture));
            index = landing;
        }
        g_assert_cmpuint(index, ==, decoded.frames->len - 1);
        g_assert_cmpint(g_array_index(decoded.delays, int, index), ==, 200);
        g_assert_true(decoded.loops);
        kt_figure_clear(&export.figure);
    }
}

/* A frame is drawn only where it can differ, so a part left out would stay on as a smear. */
static void test_gif_leaves_nothing_behind(void)
{
    const struct {
        const char *board;
        int size;
        KtInk ink;
        KtCorners corners;
    } cases[] = {{"7", 500, KT_INK_NONE, KT_CORNERS_STRAIGHT},
                 {"6", 260, KT_INK_NONE, KT_CORNERS_STRAIGHT},
                 {"8", 300, KT_INK_NONE, KT_CORNERS_ROUNDED},
                 {"8", 100, KT_INK_NONE, KT_CORNERS_STRAIGHT},
                 {"8", 300, KT_INK_MIDNIGHT, KT_CORNERS_ROUNDED}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        KtExport export = animation_of(cases[i].board, KT_FORMAT_GIF);
        g_test_message("Case %d", (int)i);

        export.picture.size = cases[i].size;
        export.picture.ink = cases[i].ink;
        export.picture.corners = cases[i].corners;

        g_auto(DecodedGif) decoded = export_and_decode(&export);
        KtFigure moment = export.figure;
        guint index = 0;
        for (moment.scene.shown = 1; moment.scene.shown < export.figure.scene.shown;
             moment.scene.shown += 5)
            index = find_frame(&decoded, index, &moment, &export.picture);
        kt_figure_clear(&export.figure);
    }
}

static void test_gif_fits_its_duration(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(12);

    for (int i = 0; i < 12; i++) {
        KtExport export =
            animation_of((const char *[]){"1", "5", "12", "3000"}[i % 4], KT_FORMAT_GIF);
        int length = i == 0 ? 50 : g_rand_int_range(random, 50, 700);

        export.picture.size = 64;
        export.animation.seconds = length / 100.0;

        g_auto(DecodedGif) decoded = export_and_decode(&export);
        g_assert_cmpint(decoded.length, ==, length);
        g_assert_cmpint(decoded.frames->len, <=, length / 3);
        g_assert_cmpint(g_array_index(decoded.delays, int, decoded.delays->len - 1), >=,
                        length / 4 - 1);
        g_assert_true(shows(last_frame(&decoded), &export.figure, &export.picture));
        kt_figure_clear(&export.figure);
    }
}

static void test_gif_of_a_theme_is_filled_at_the_end(void)
{
    KtExport export = animation_of("6", KT_FORMAT_GIF);

    kt_test_close_tour(&export.figure);
    export.picture.ink = KT_INK_MIDNIGHT;
    export.picture.fill = TRUE;

    g_auto(DecodedGif) decoded = export_and_decode(&export);
    g_assert_true(shows(last_frame(&decoded), &export.figure, &export.picture));
    export.picture.fill = FALSE;
    export.figure.scene.shown--;
    find_frame(&decoded, 0, &export.figure, &export.picture);
    kt_figure_clear(&export.figure);
}

/* The scene borrows from the frame. */
static KtSearchFrame *search_to(const KtExport *export, int lane, gint64 step, KtScene *scene)
{
    const KtScene *whole = &export->figure.scene;
    g_autoptr(KtTimeline) timeline =
        kt_timeline_new(&whole->problem, &export->animation.strategies[lane]);

    kt_timeline_seek(timeline, step, NULL);

    KtSearchFrame *frame = kt_timeline_frame(timeline);
    KtTour *path = frame->answer->path;
    *scene = (KtScene){whole->problem, whole->look, path, path ? path->length : 0,
                       .marks = frame->marks};
    return frame;
}

static void test_gif_shows_a_search_step_by_step(gconstpointer data)
{
    KtExport export = animation_of(data, KT_FORMAT_GIF);
    KtFigure moment = export.figure;
    KtMove deepest = 0;
    gboolean has_retreated = FALSE;
    guint index = 0;

    export.animation =
        (KtAnimation){.n_searches = 1, .strategies = {{KT_METHOD_BACKTRACK}}, .last_step = 45};

    g_auto(DecodedGif) decoded = export_and_decode(&export);
    for (gint64 step = 1; step <= 45; step++) {
        G_GNUC_UNUSED g_autoptr(KtSearchFrame) frame = search_to(&export, 0, step, &moment.scene);

        index = find_frame(&decoded, index, &moment, &export.picture);
        has_retreated |= moment.scene.shown < deepest;
        deepest = MAX(deepest, moment.scene.shown);
    }
    g_assert_true(has_retreated);
    g_assert_cmpuint(index, ==, decoded.frames->len - 1);
    kt_figure_clear(&export.figure);
}

/* Backtracking on 5×5 takes thousands of steps, and a class must be able to follow the first. */
static void test_gif_of_a_long_search_opens_slowly(void)
{
    KtExport export = animation_of("5", KT_FORMAT_GIF);

    export.picture.size = 400;
    export.animation =
        (KtAnimation){.seconds = 6, .n_searches = 1, .strategies = {{KT_METHOD_BACKTRACK}}};

    g_auto(DecodedGif) decoded = export_and_decode(&export);
    KtFigure moment = kt_animation_gif_figure(&export.animation, &export.figure, &export.picture);
    g_assert_true(moment.has_search_key);
    for (int step = 1; step <= 10; step++) {
        g_autoptr(KtSearchFrame) frame = search_to(&export, 0, step, &moment.scene);

        moment.bars[0].placed = frame->answer->counters.placed;
        g_assert_cmpuint(find_frame(&decoded, 0, &moment, &export.picture), ==, step - 1);
        g_assert_cmpint(g_array_index(decoded.delays, int, step - 1), >=, 25);
    }

    g_autoptr(KtReel) reel = kt_reel_new(&export.animation, &moment, NULL, NULL);
    int late = kt_reel_pace(reel).n_keyframes - 2;
    KtFigure hurried = *kt_reel_show(reel, late, 0, NULL);
    cairo_surface_t *frame = decoded.frames->pdata[late];
    g_assert_true(shows(frame, &hurried, &export.picture));
    hurried.is_fast_forward = FALSE;
    g_assert_false(shows(frame, &hurried, &export.picture));

    g_autoptr(KtSearchFrame) end = search_to(&export, 0, G_MAXINT64, &moment.scene);
    moment.bars[0].placed = end->answer->counters.placed;
    g_assert_cmpint(moment.bars[0].placed, >, 1000);
    g_assert_true(shows(last_frame(&decoded), &moment, &export.picture));
    g_assert_cmpint(decoded.length, ==, 600);
    kt_figure_clear(&export.figure);
}

/* The search stops soon after its first dead end, so a sample of the frames may miss the red. */
static void test_gif_keeps_a_rare_colour(void)
{
    KtExport export = animation_of("8", KT_FORMAT_GIF);
    KtFigure moment = export.figure;

    export.picture.size = 120;
    export.animation = (KtAnimation){.n_searches = 1, .strategies = {{KT_METHOD_BACKTRACK}}};
    for (gint64 step = 1; export.animation.last_step == 0; step++) {
        G_GNUC_UNUSED g_autoptr(KtSearchFrame) frame = search_to(&export, 0, step, &moment.scene);

        if (!kt_scene_has_mark(&moment.scene, KT_MARKS_OF(KT_MARK_DEAD_END),
                               kt_scene_knight(&moment.scene)))
            continue;
        for (int more = 1; more <= 3; more++) {
            export.animation.last_step = step + more;

            g_auto(DecodedGif) decoded = export_and_decode(&export);
            find_frame(&decoded, 0, &moment, &export.picture);
        }
    }
    kt_figure_clear(&export.figure);
}

static void test_gif_shows_a_race(void)
{
    KtExport export = animation_of("5", KT_FORMAT_GIF);
    const gint64 steps[] = {1, 2, 9, G_MAXINT64};
    guint index = 0;

    export.picture.size = 320;
    export.animation = (KtAnimation){.seconds = 5,
                                     .n_searches = 2,
                                     .strategies = {{KT_METHOD_BACKTRACK}, {KT_METHOD_WARNSDORFF}}};

    g_auto(DecodedGif) decoded = export_and_decode(&export);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autoptr(GPtrArray) frames =
            g_ptr_array_new_with_free_func((GDestroyNotify)kt_search_frame_free);
        KtFigure moment = export.figure;

        for (; moment.n_lanes < 2; moment.n_lanes++) {
            int lane = moment.n_lanes;
            KtSearchFrame *frame = search_to(&export, lane, steps[i], &moment.lanes[lane]);

            moment.bars[lane] = (KtBar){export.animation.strategies[lane].method,
                                        frame->answer->outcome, frame->answer->counters.placed};
            g_ptr_array_add(frames, frame);
        }
        index = find_frame(&decoded, index, &moment, &export.picture);
    }
    g_assert_cmpuint(index, ==, decoded.frames->len - 1);
    g_assert_cmpint(decoded.length, ==, 500);
    kt_figure_clear(&export.figure);
}

/* The value that a discrete SMIL track has at @share of its length. Checks that a browser would
 * play it: one that breaks these rules is ignored without a word. Transfer full. */
static char *value_at(const char *key_times, const char *value_list, gboolean jumps, double share)
{
    g_auto(GStrv) times = g_strsplit(key_times, ";", -1);
    g_auto(GStrv) values = g_strsplit(value_list, ";", -1);
    double previous = 0;
    guint found = 0;

    g_assert_cmpuint(g_strv_length(times), ==, g_strv_length(values));
    g_assert_cmpstr(times[0], ==, "0");
    for (guint i = 0; times[i]; i++) {
        double time = g_ascii_strtod(times[i], NULL);

        g_assert_true(time >= previous && time <= 1 && !strstr(values[i], "nan"));
        found = time <= share ? i : found;
        previous = time;
    }
    g_assert_true(jumps || previous == 1);
    return g_strdup(values[found]);
}

/* Plays the tracks of visibility, for the move numbers that are seen at one moment. */
typedef struct {
    double share;
    GArray *is_seen; /* Of gboolean, for each open element. */
    int numbers;
} Player;

static gboolean *innermost(Player *player)
{
    return &g_array_index(player->is_seen, gboolean, player->is_seen->len - 1);
}

static void enter(GMarkupParseContext *context, const char *element, const char **names,
                  const char **values, gpointer data, GError **error)
{
    Player *player = data;
    g_autoptr(GHashTable) has = g_hash_table_new(g_str_hash, g_str_equal);

    for (int i = 0; names[i]; i++)
        g_hash_table_insert(has, (char *)names[i], (char *)values[i]);
    if (g_str_has_prefix(element, "animate")) {
        g_autofree char *value =
            value_at(g_hash_table_lookup(has, "keyTimes"), g_hash_table_lookup(has, "values"),
                     g_hash_table_contains(has, "calcMode"), player->share);

        g_assert_cmpstr(g_hash_table_lookup(has, "repeatCount"), ==, "indefinite");
        g_assert_cmpstr(g_hash_table_lookup(has, "dur"), ==, "8s");
        *innermost(player) &= strcmp(value, "none") != 0;
    }

    gboolean is_seen = *innermost(player);
    player->numbers += is_seen && strcmp(element, "text") == 0;
    g_array_append_val(player->is_seen, is_seen);
}

static void leave(GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
    Player *player = data;

    g_array_set_size(player->is_seen, player->is_seen->len - 1);
}

static int count_numbers_at(const char *path, double seconds)
{
    static const GMarkupParser parser = {enter, leave};
    g_autofree char *svg = kt_test_read(path);
    g_autoptr(GArray) is_seen = g_array_new(FALSE, FALSE, sizeof(gboolean));
    Player player = {seconds / 8, g_array_append_vals(is_seen, &(gboolean){TRUE}, 1)};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &player, NULL);

    g_assert_true(g_markup_parse_context_parse(context, svg, -1, NULL));
    g_assert_true(g_markup_parse_context_end_parse(context, NULL));
    return player.numbers;
}

static void test_svg_follows_its_searches(void)
{
    for (int n_searches = 0; n_searches <= 2; n_searches++) {
        KtExport export = animation_of("5", KT_FORMAT_SVG);
        int steps = n_searches > 0 ? 41 : 25;

        export.animation = (KtAnimation){
            TRUE, 8, n_searches, {{KT_METHOD_BACKTRACK}, {KT_METHOD_WARNSDORFF}}, steps};

        g_autofree char *path = kt_test_export(&export, "moving.svg");
        for (int step = 1; step < steps; step++) {
            KtMove expected = n_searches > 0 ? 0 : step;

            for (int lane = 0; lane < n_searches; lane++) {
                KtScene scene;

                kt_search_frame_free(search_to(&export, lane, step, &scene));
                expected += scene.shown;
            }
            /* The walk takes six of the eight seconds. */
            g_assert_cmpint(count_numbers_at(path, 6.0 * (step - 1) / (steps - 1) + 0.01), ==,
                            expected);
        }
        /* At rest, the still picture takes over. */
        g_assert_cmpint(count_numbers_at(path, 7), ==, 0);
        kt_figure_clear(&export.figure);
    }
}

static void test_svg_that_is_not_played_is_the_still(void)
{
    for (KtInk ink = KT_INK_NONE; ink <= KT_INK_INK; ink++) {
        KtExport export = animation_of("6", KT_FORMAT_SVG);

        export.picture.ink = ink;
        export.animation.seconds = 8;
        export.figure.title = g_strdup("<Six> & more");

        g_autofree char *path = kt_test_export(&export, "moving.svg");
        g_autofree char *svg = kt_test_read(path);
        g_autoptr(KtTestImage) moving = kt_test_view(&export);
        kt_assert_contains(svg, ink == KT_INK_NONE ? "<animateTransform" : "stroke-dasharray");
        g_assert_cmpint(count_numbers_at(path, 0), ==, ink == KT_INK_NONE);
        export.animation.is_wanted = FALSE;

        g_autoptr(KtTestImage) still = kt_test_view(&export);
        g_assert_cmpfloat(kt_test_share_unlike(moving, still, 16), ==, 0);
        kt_figure_clear(&export.figure);
    }
}

static gboolean count_down(const KtProgress *progress, gpointer patience)
{
    return (*(int *)patience)-- > 0;
}

static void test_cancel_at_any_moment(void)
{
    for (int i = 0; i < 4; i++) {
        KtExport export = animation_of("5", i % 2 ? KT_FORMAT_GIF : KT_FORMAT_SVG);
        gboolean is_written = FALSE;

        export.animation =
            (KtAnimation){TRUE, 1, i & 2, {{KT_METHOD_BACKTRACK}, {KT_METHOD_GREEDY}}};
        for (int calls = 0; !is_written; calls += 1 + calls / 2) {
            g_autoptr(GString) bytes = g_string_new(NULL);
            g_autoptr(KtSink) sink = kt_sink_new_for_string(bytes);
            g_autoptr(GError) error = NULL;
            int patience = calls;

            is_written =
                kt_export_write(&export, sink, &(KtMonitor){count_down, &patience}, &error);
            g_assert_true(is_written ? patience >= 0 && calls > 10
                                     : g_error_matches(error, KT_ERROR, KT_ERROR_CANCELLED));
        }
        kt_figure_clear(&export.figure);
    }
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"solve --size 2049 -o a.gif", "2,048 pixels"},
        {"solve --paper a5 -o a.gif", "no paper size"},
        {"solve --transparent -o a.gif", "needs a background"},
        {"solve --animate -o a.png", "svg, gif, html"},
        {"solve --duration 0.4 -o a.gif", "from 0.5 to 120"},
        {"solve --board 101 --animate -o a.svg", "10,000 squares"},
        {"solve --animate --corners rounded -o a.svg", "straight corners"},
        {"solve --show-search -o a.gif", "no search to show"},
        {"solve --race greedy -o a.gif", "two or three methods"},
        {"solve --race 'greedy warnsdorff' --theme ink -o a.gif", "animated on its board"},
        {"survey -o a.gif", "A survey comes as one of: png, svg, pdf"},
        {"survey --format gif -o a", "png, svg, pdf"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        kt_test_expect(kt_text_printf("kt %s", cases[i][0]).str, 2, "", cases[i][1]);
    kt_test_expect("ls", 0, "", NULL);
}

/* The knight leaves the board altogether, or never has a move. */
static void test_search_without_a_tour(void)
{
    for (int side = 2; side <= 3; side++) {
        for (KtFormat format = KT_FORMAT_SVG; format <= KT_FORMAT_GIF; format += 2) {
            KtExport export = {
                format,
                kt_figure_of((KtScene){kt_test_problem(side == 2 ? "2" : "3", "1"), KT_FULL_LOOK}),
                .picture = {.size = 200}, .animation = {TRUE, 8, 1, {{KT_METHOD_BACKTRACK}}}};
            g_autofree char *path = kt_test_export(&export, "none");

            if (format == KT_FORMAT_SVG) {
                g_assert_cmpint(count_numbers_at(path, 0), <=, 1);
            } else {
                g_auto(DecodedGif) decoded = export_and_decode(&export);
                KtFigure end = export.figure;
                G_GNUC_UNUSED g_autoptr(KtSearchFrame) frame =
                    search_to(&export, 0, G_MAXINT64, &end.scene);

                g_assert_true(shows(last_frame(&decoded), &end, &export.picture));
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/animation/gif-hops-through-every-move", test_gif_hops_through_every_move);
    g_test_add_func("/animation/gif-fits-its-duration", test_gif_fits_its_duration);
    g_test_add_func("/animation/gif-of-a-theme-is-filled-at-the-end",
                    test_gif_of_a_theme_is_filled_at_the_end);
    g_test_add_data_func("/animation/gif-shows-a-search/4x5", "4x5",
                         test_gif_shows_a_search_step_by_step);
    g_test_add_data_func("/animation/gif-shows-a-search/8x8", "8",
                         test_gif_shows_a_search_step_by_step);
    g_test_add_func("/animation/gif-keeps-a-rare-colour", test_gif_keeps_a_rare_colour);
    g_test_add_func("/animation/gif-shows-a-race", test_gif_shows_a_race);
    g_test_add_func("/animation/gif-of-a-long-search-opens-slowly",
                    test_gif_of_a_long_search_opens_slowly);
    g_test_add_func("/animation/svg-follows-its-searches", test_svg_follows_its_searches);
    g_test_add_func("/animation/svg-that-is-not-played-is-the-still",
                    test_svg_that_is_not_played_is_the_still);
    g_test_add_func("/animation/cancel-at-any-moment", test_cancel_at_any_moment);
    g_test_add_func("/animation/refusals", test_refusals);
    g_test_add_func("/animation/search-without-a-tour", test_search_without_a_tour);
    g_test_add_func("/animation/gif-leaves-nothing-behind", test_gif_leaves_nothing_behind);
    return g_test_run();
}
