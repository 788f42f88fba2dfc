/* What a page holds. tests/web/browser.py tests what a browser makes of it. */
#include "support/support.h"

#include <json-glib/json-glib.h>

#include "core/base/error.h"
#include "render/web/recorded-steps.h"
#include "render/web/web-page.h"

#define HOSTILE "</script><!-- <img src=x> & ' \" \u2028"
#define HOSTILE_ESCAPED "&lt;/script&gt;&lt;!-- &lt;img src=x&gt; &amp; &apos; &quot; \u2028"

static char *write_page(const char *title, const KtWebScene *scenes, int n_scenes)
{
    GString *html = g_string_new(NULL);
    g_autoptr(KtSink) sink = kt_sink_new_for_string(html);

    g_assert_true(kt_write_web_page(title, scenes, n_scenes, sink, NULL, NULL));
    g_assert_true(kt_sink_commit(sink, NULL));
    return g_string_free(html, FALSE);
}

static guint count_of(const char *text, const char *part)
{
    guint count = 0;

    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

static KtWebScene scene_of(KtProblem problem, KtTour *tour)
{
    return (KtWebScene){.figure = kt_figure_of((KtScene){.problem = problem,
                                                         .look = KT_FULL_LOOK,
                                                         .tour = tour,
                                                         .shown = tour ? tour->length : 0})};
}

static KtWebScene search_of(KtProblem problem, KtStrategy strategy)
{
    KtWebScene scene = scene_of(problem, NULL);

    scene.animation = (KtAnimation){.n_searches = 1, .strategies = {strategy}};
    return scene;
}

typedef struct {
    gint64 step;
    char *markup; /* Of every slot, each after a "|". */
} Frame;

static void frame_clear(gpointer frame)
{
    g_free(((Frame *)frame)->markup);
}

static void apply_change(GPtrArray *slots, JsonArray *change, JsonArray *pieces)
{
    guint slot = (guint)json_array_get_int_element(change, 0);

    while (slots->len <= slot)
        g_ptr_array_add(slots, g_ptr_array_new());

    GPtrArray *stack = slots->pdata[slot];
    g_assert_cmpint(json_array_get_int_element(change, 1), <=, stack->len);
    g_ptr_array_set_size(stack, (int)json_array_get_int_element(change, 1));
    for (guint i = 2; i < json_array_get_length(change); i++)
        g_ptr_array_add(stack, (char *)json_array_get_string_element(
                                   pieces, (guint)json_array_get_int_element(change, i)));
}

static char *join_slots(const GPtrArray *slots)
{
    GString *markup = g_string_new(NULL);

    for (guint slot = 0; slot < slots->len; slot++) {
        const GPtrArray *stack = slots->pdata[slot];

        g_string_append_c(markup, '|');
        for (guint i = 0; i < stack->len; i++)
            g_string_append(markup, stack->pdata[i]);
    }
    return g_string_free(markup, FALSE);
}

/* The Frames of the page's first recording. Transfer full. */
static GArray *replay(const char *html, gint64 *opening)
{
    const char *json = strstr(html, "{\"opening\"");
    g_autofree char *text = g_strndup(json, strstr(json, "</script>") - json);
    g_autoptr(JsonNode) root = json_from_string(text, NULL);
    JsonObject *data = json_node_get_object(root);
    JsonArray *recorded = json_object_get_array_member(data, "frames");
    g_autoptr(GPtrArray) slots = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(Frame));

    g_array_set_clear_func(frames, frame_clear);
    *opening = json_object_get_int_member(data, "opening");
    for (guint i = 0; i < json_array_get_length(recorded); i++) {
        JsonArray *changes = json_array_get_array_element(recorded, i);

        for (guint at = 1; at < json_array_get_length(changes); at++)
            apply_change(slots, json_array_get_array_element(changes, at),
                         json_object_get_array_member(data, "pieces"));

        Frame frame = {json_array_get_int_element(changes, 0), join_slots(slots)};
        g_array_append_val(frames, frame);
    }
    return frames;
}

static void assert_shows_path(const char *markup, const KtTour *path, KtMove shown)
{
    g_assert_cmpint(count_of(markup, "href='#light'") + count_of(markup, "href='#dark'"), ==,
                    shown);
    for (KtMove move = 1; move <= shown; move++) {
        KtSquare square = kt_tour_square(path, move);
        KtText place = kt_text_printf("translate(%d %d)'><circle r='",
                                      100 * (int)kt_board_col(path->board, square) + 50,
                                      100 * (int)kt_board_row(path->board, square) + 50);

        kt_assert_contains(markup, place.str);
        g_assert_cmpint(
            g_ascii_strtoll(strstr(strstr(markup, place.str), "<text>") + strlen("<text>"), NULL,
                            10),
            ==, move);
    }
}

static void test_tour(void)
{
    KtProblem problem = kt_test_problem("8", "a1");
    g_autoptr(KtTour) tour = kt_test_solve(&problem);
    KtWebScene scene = scene_of(problem, tour);
    g_autofree char *html = write_page(NULL, &scene, 1);
    gint64 opening = 0;
    g_autoptr(GArray) frames = replay(html, &opening);

    g_assert_cmpuint(strlen(html), <, 150000);
    g_assert_cmpint(opening, ==, 64);
    g_assert_cmpuint(frames->len, ==, 64);
    for (guint i = 0; i < frames->len; i++)
        assert_shows_path(g_array_index(frames, Frame, i).markup, tour, i + 1);

    /* A lesson that stands at a move can go on from there. */
    scene.position = scene.figure.scene.shown = 12;
    scene.is_lesson_step = TRUE;
    g_autofree char *paused = write_page(NULL, &scene, 1);
    g_autoptr(GArray) all = replay(paused, &opening);
    g_assert_cmpint(opening, ==, 12);
    g_assert_cmpuint(all->len, ==, 64);
    kt_assert_contains(paused, ">Move 12 of 64</span>");
}

static void assert_follows_timeline(const KtWebScene *scene)
{
    const KtProblem *problem = &scene->figure.scene.problem;
    g_autoptr(KtTimeline) timeline = kt_timeline_new(problem, &scene->animation.strategies[0]);
    g_autofree char *html = write_page(NULL, scene, 1);
    gint64 opening = 0;
    g_autoptr(GArray) frames = replay(html, &opening);

    for (guint i = 0; i < frames->len; i++) {
        const Frame *frame = &g_array_index(frames, Frame, i);
        gboolean is_last = i + 1 == frames->len;
        gint64 skipped = is_last ? 0 : frame[1].step - frame->step - 1;

        kt_timeline_seek(timeline, is_last ? G_MAXINT64 : frame->step, NULL);
        g_autoptr(KtSearchFrame) truth = kt_timeline_frame(timeline);
        g_autofree char *sentence = kt_describe_frame(truth, problem, KT_NOTATION_NAMES);
        const KtResult *answer = truth->answer;

        g_assert_cmpint(frame->step, ==, truth->step);
        assert_shows_path(frame->markup, answer->path, answer->path ? answer->path->length : 0);
        kt_assert_contains(frame->markup,
                           kt_text_printf("|%s|%s|", kt_text_count(answer->counters.placed).str,
                                          kt_text_count(answer->counters.undone).str)
                               .str);
        if (truth->next.kind != KT_STEP_NONE || is_last)
            kt_assert_contains(frame->markup, sentence);
        g_assert_cmpuint(count_of(frame->markup, "aria-current"), ==, 1);
        g_assert_cmpuint(count_of(frame->markup, "skips"), ==, skipped > 0);
        if (skipped > 0)
            kt_assert_contains(frame->markup,
                               kt_text_printf("skips %s step", kt_text_count(skipped).str).str);
    }
    g_assert_cmpint(opening, ==, scene->position ? scene->position : kt_timeline_step(timeline));
}

/* A tour, no tour, a limit and a dead end. */
static void test_searches(void)
{
    KtStrategy backtrack = {.method = KT_METHOD_BACKTRACK};
    KtWebScene scenes[] = {
        search_of(kt_test_problem("5", "a1"), backtrack),
        search_of(kt_test_problem("3x4", "b1"), backtrack),
        search_of(kt_test_problem("8", "d4"),
                  (KtStrategy){.method = KT_METHOD_BACKTRACK, .limit = 20000}),
        search_of(kt_test_problem("6", "a1"), (KtStrategy){.method = KT_METHOD_RANDOM}),
        search_of(kt_test_problem("8", "a1"), (KtStrategy){.method = KT_METHOD_WARNSDORFF}),
    };

    scenes[2].position = 12345;
    for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++)
        assert_follows_timeline(&scenes[i]);
}

#define ITS_PICTURE "| grep -o 'base64,[^'\\'']*' | cut -d, -f2 | base64 -d "

static void test_poster_keeps_its_look(void)
{
    static const char *const requests[] = {
        "design --effort 0 --shape heart --colours 102030,ffeedd --fill",
        "design --effort 0 --board 102",
        "design --effort 0 --board 20 --photo photo.png",
        "solve --theme forest --corners rounded",
        "solve --theme midnight --title Title --caption Caption",
        "convert $DATA/fuzz-seeds/saved-design.json",
    };

    kt_test_expect("kt solve --size 64 -o photo.png", 0, "", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autofree char *command = g_strdup_printf(
            "kt %s --size 2048 -o a.svg && kt %s --format html " ITS_PICTURE "| cmp - a.svg",
            requests[i], requests[i]);

        kt_test_expect(command, 0, "", NULL);
    }
    kt_test_expect(
        "kt design --effort 0 --theme none --format html | grep -c \"<svg class='board\"", 0, "1\n",
        NULL);
}

static void test_ignored_options_are_named(void)
{
    kt_test_expect("kt solve --paper a4 --duration 3 --style print -o a.html 2>&1 | cut -d' ' -f1",
                   0, "--paper\n--duration\n--style\n", NULL);
    kt_test_expect(
        "kt solve -o a.html 2>&1 && kt design --board 8 --effort 0 --fill -o a.html 2>&1", 0, "",
        NULL);
}

/* The window's words replace the frame's own, and often are the same. */
static void test_words_of_the_window(void)
{
    KtProblem problem = kt_test_problem("5", "a1");
    g_autoptr(KtTour) tour = kt_test_solve(&problem);
    KtWebScene scene = scene_of(problem, tour);
    gint64 opening = 0;

    scene.headline = "Every square, once";
    scene.detail = "Its own detail.";
    g_autofree char *html = write_page(NULL, &scene, 1);
    g_autoptr(GArray) frames = replay(html, &opening);
    kt_assert_contains(g_array_index(frames, Frame, 24).markup,
                       "|Every square, once|Its own detail.|");
}

static void test_ticked_starts(void)
{
    KtWebScene scene =
        search_of(kt_test_problem("3x7", "b1"), (KtStrategy){.method = KT_METHOD_BACKTRACK});
    gint64 opening = 0;

    scene.figure.scene.show_starts = TRUE;
    g_autofree char *html = write_page(NULL, &scene, 1);
    g_autoptr(GArray) frames = replay(html, &opening);
    g_assert_cmpuint(count_of(g_array_index(frames, Frame, 0).markup, "#tick"), ==, 0);
    g_assert_cmpuint(count_of(g_array_index(frames, Frame, frames->len - 1).markup, "#tick"), ==,
                     10);
}

static void test_search_cut_short(void)
{
    KtWebScene scene =
        search_of(kt_test_problem("8", "a1"), (KtStrategy){.method = KT_METHOD_BACKTRACK});

    scene.animation.last_step = 50;
    g_autofree char *html = write_page(NULL, &scene, 1);
    kt_assert_contains(html, ">Step 50 of 50<");
    kt_assert_contains(html, ">The search goes on, but this page ends here.<");
}

static void test_recorded_steps(void)
{
    for (int round = 0; round < 200; round++) {
        gint64 last = 1 + (gint64)g_test_rand_double_range(0, (double)(1LL << (round % 50)));
        gint64 ends[] = {1 + last / 3, last};
        gint64 position = 1 + (gint64)g_test_rand_double_range(0, (double)last);
        g_autoptr(GArray) steps = kt_recorded_steps(ends, 2, position);
        gint64 previous = 0;
        gint64 near = 0;
        gboolean has_early_end = FALSE;

        for (guint i = 0; i < steps->len; i++) {
            gint64 step = g_array_index(steps, gint64, i);

            g_assert_cmpint(step, >, previous);
            g_assert_true(step == i + 1 || i >= KT_EXACT_FIRST_STEPS);
            near += ABS(step - position) <= KT_EXACT_NEAR_STEPS;
            has_early_end |= step == ends[0];
            previous = step;
        }
        g_assert_true(has_early_end);
        g_assert_cmpint(previous, ==, last);
        g_assert_cmpuint(steps->len, <=, KT_MOST_UNSAMPLED_STEPS);
        g_assert_true(last > KT_MOST_UNSAMPLED_STEPS || steps->len == last);
        g_assert_cmpint(near, ==,
                        MIN(position + KT_EXACT_NEAR_STEPS, last) -
                            MAX(position - KT_EXACT_NEAR_STEPS, 1) + 1);
    }
}

static void test_words_stay_text(void)
{
    KtProblem problem = kt_test_problem("5", "a1");
    g_autoptr(KtTour) tour = kt_test_solve(&problem);
    KtWebScene scenes[] = {scene_of(problem, tour), scene_of(problem, NULL)};
    gint64 opening = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++) {
        scenes[i].title = scenes[i].headline = HOSTILE;
        scenes[i].note = "\xff\n" HOSTILE;
        scenes[i].detail = "\\\n\t" HOSTILE;
    }
    g_autofree char *html = write_page(HOSTILE, scenes, 2);
    g_autoptr(GArray) frames = replay(html, &opening);

    g_assert_true(g_utf8_validate(html, -1, NULL));
    g_assert_null(strstr(html, "<img src=x"));
    g_assert_null(strstr(html, "><!-- <"));
    g_assert_cmpuint(count_of(html, "</script>"), ==, 2);
    kt_assert_contains(html, HOSTILE_ESCAPED "</title>");
    kt_assert_contains(g_array_index(frames, Frame, 24).markup, "|\\\n\t" HOSTILE_ESCAPED "|");
}

static void test_large_board(void)
{
    KtProblem problem = kt_test_problem("101", "a1");
    g_autoptr(KtTour) tour = kt_test_solve(&problem);
    KtWebScene scenes[] = {scene_of(problem, tour), scene_of(kt_test_problem("5", "a1"), NULL)};
    g_autoptr(GError) error = NULL;
    g_autofree char *lesson = write_page(NULL, scenes, 2);

    g_assert_false(kt_web_page_check(scenes, 1, &error));
    g_assert_error(error, KT_ERROR, KT_ERROR_TOO_LARGE);
    g_assert_cmpuint(count_of(lesson, "data:image/png;"), ==, 2);
    g_assert_cmpuint(count_of(lesson, "data:image/svg+xml;"), ==, 2);
}

static gboolean count_down(const KtProgress *progress, gpointer calls)
{
    return (*(int *)calls)-- > 0;
}

static void test_cancel(void)
{
    KtProblem problem = kt_test_problem("5", "a1");
    g_autoptr(KtTour) tour = kt_test_solve(&problem);
    KtWebScene scenes[] = {scene_of(problem, tour),
                           search_of(problem, (KtStrategy){.method = KT_METHOD_BACKTRACK})};

    for (int patience = 0; patience < 60; patience += 5) {
        int calls = patience;
        g_autoptr(GString) html = g_string_new(NULL);
        g_autoptr(KtSink) sink = kt_sink_new_for_string(html);
        g_autoptr(GError) error = NULL;

        g_assert_false(
            kt_write_web_page(NULL, scenes, 2, sink, &(KtMonitor){count_down, &calls}, &error));
        g_assert_error(error, KT_ERROR, KT_ERROR_CANCELLED);
    }
}

static void test_command_line(void)
{
    kt_test_expect("kt solve --board 6 -o a.HTM && kt solve --board 6 --format html | cmp - a.HTM",
                   0, "", NULL);
    kt_test_expect("kt solve --board 6 | kt convert - --format html | grep -c '>Move 36 of 36<'", 0,
                   "1\n", NULL);
    kt_test_expect("kt solve --board 5 --race 'backtrack greedy' --format html | grep -c \"<svg "
                   "class='board\"",
                   0, "2\n", NULL);
    kt_test_expect("kt solve --method backtrack --limit 99 --show-search --format html 2>&- | grep "
                   "-c '>This method gave up at the limit of 99 '",
                   0, "1\n", NULL);
    kt_test_expect("LANGUAGE=zh_CN kt solve --format html | grep -o \"lang='zh-CN'\\|后退一步'>\"",
                   0, "lang='zh-CN'\n后退一步'>\n", NULL);
    kt_test_expect("kt solve --title $(seq -s, 200) -o a.html", 2, "", "at most 300 characters");
    kt_test_expect("kt solve --board 100000 -o a.html", 2, "", "at most 10,000 squares");
}

/* The window's words replace the last frame's own, and are often the very same. */
static void test_given_words_reach_the_last_frame(void)
{
    KtProblem problem = kt_test_problem("5", "a1");
    g_autoptr(KtTour) tour = kt_test_solve(&problem);
    KtWebScene scene = scene_of(problem, tour);
    gint64 opening = 0;

    scene.headline = "Every square, once";

    g_autofree char *html = write_page(NULL, &scene, 1);
    g_autoptr(GArray) frames = replay(html, &opening);
    kt_assert_contains(g_array_index(frames, Frame, frames->len - 1).markup, scene.headline);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/web/tour", test_tour);
    g_test_add_func("/web/searches", test_searches);
    g_test_add_func("/web/words-of-the-window", test_words_of_the_window);
    g_test_add_func("/web/ticked-starts", test_ticked_starts);
    g_test_add_func("/web/search-cut-short", test_search_cut_short);
    g_test_add_func("/web/recorded-steps", test_recorded_steps);
    g_test_add_func("/web/words-stay-text", test_words_stay_text);
    g_test_add_func("/web/given-words-reach-the-last-frame", test_given_words_reach_the_last_frame);
    g_test_add_func("/web/large-board", test_large_board);
    g_test_add_func("/web/cancel", test_cancel);
    g_test_add_func("/web/command-line", test_command_line);
    g_test_add_func("/web/poster-keeps-its-look", test_poster_keeps_its_look);
    g_test_add_func("/web/ignored-options-are-named", test_ignored_options_are_named);
    return g_test_run();
}
