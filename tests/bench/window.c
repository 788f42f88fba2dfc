/* The real window under Xvfb, where everything is drawn in software. */
#include <malloc.h>
#include <math.h>
#include <sys/resource.h>
#include <time.h>

#include "bench/bench.h"
#include "gui/driver.h"

enum {
    FRAMES = 60
};

static double seconds_on(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

typedef struct {
    double drawing[FRAMES];
    double whole[FRAMES];
} Costs;

/* The main thread's processor time for the board's own drawing, and for the whole frame. */
static void time_frames(gboolean panning, double *drawing, double *whole)
{
    GtkWidget *board = GTK_WIDGET(window->report.board);
    KtPlayback *playback = window->report.playback;
    Costs costs;

    for (int frame = 0; frame < FRAMES; frame++) {
        GtkSnapshot *snapshot = gtk_snapshot_new();
        double began = seconds_on(CLOCK_THREAD_CPUTIME_ID);

        if (panning)
            kt_viewport_pan((KtViewport *)VIEW, frame % 20 < 10 ? 12 : -12,
                            frame % 20 < 10 ? 7 : -7);
        else
            kt_playback_seek(playback, playback->length - frame * MAX(playback->length / 3000, 1) %
                                                              playback->length);
        gtk_widget_queue_draw(board);
        GTK_WIDGET_GET_CLASS(board)->snapshot(board, snapshot);
        costs.drawing[frame] = seconds_on(CLOCK_THREAD_CPUTIME_ID) - began;
        g_object_unref(snapshot);

        GdkFrameClock *clock = gtk_widget_get_frame_clock(board);
        for (gint64 shown = gdk_frame_clock_get_frame_counter(clock);
             gdk_frame_clock_get_frame_counter(clock) == shown;)
            g_main_context_iteration(NULL, TRUE);
        costs.whole[frame] = seconds_on(CLOCK_THREAD_CPUTIME_ID) - began;
    }
    *drawing = MAX(*drawing, 1e3 * bench_quantile(costs.drawing, FRAMES, 0.95));
    *whole = MAX(*whole, 1e3 * bench_quantile(costs.whole, FRAMES, 0.95));
}

static void frames(void)
{
    const char *const sizes[] = {"8", "12", "50", "1000", "1000000", "3x1000000"};

    gui_act("sidebar", NULL);
    gtk_window_set_default_size(GTK_WINDOW(window), 1050, 900);
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        double drawing = 0;
        double whole = 0;

        gui_act("size", sizes[i]);
        gui_act("start", "1");
        kt_wait_until(SCENE->tour && !gui_can("stop"));
        for (double last = 0; VIEW->cell > last;
             kt_board_view_zoom(window->report.board, VIEW->cell < 0.5 ? 8 : 2)) {
            gui_act("last", NULL);
            gui_settle();
            last = VIEW->cell;
            time_frames(FALSE, &drawing, &whole);
            time_frames(TRUE, &drawing, &whole);
        }
        bench_at_most(kt_text_printf("Drawing %s in %.0fx%.0f, worst zoom", sizes[i],
                                     VIEW->frame.width, VIEW->frame.height)
                          .str,
                      drawing, "ms", 16);
        bench_report("  with GTK compositing in software", whole, "ms");
    }
}

static double solve_many(int count)
{
    for (int i = 0; i < count; i++) {
        gui_act("start", kt_text_printf("%d", i % 64 + 1).str);
        kt_wait_until(SCENE->tour);
        gui_act("last", NULL);
        gui_settle();
    }
    kt_job_wait_for_all();

    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1024;
}

static void memory(void)
{
    double warm = solve_many(200);

    bench_at_most("Heap growth over 1,000 solves", solve_many(1000) - warm, "KiB", 256);
}

static void note_time_up(gpointer time_up)
{
    *(gboolean *)time_up = TRUE;
}

static void rest(guint milliseconds)
{
    gboolean time_up = FALSE;

    g_timeout_add_once(milliseconds, note_time_up, &time_up);
    while (!time_up)
        g_main_context_iteration(NULL, TRUE);
}

static void idling(void)
{
    solve_many(1);
    rest(2000);

    double began = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    rest(5000);
    bench_at_most("Processor time of an idle window in 5 s",
                  1e3 * (seconds_on(CLOCK_PROCESS_CPUTIME_ID) - began), "ms", 5);
}

static void time_one_turn(double *longest)
{
    double began = seconds_on(CLOCK_THREAD_CPUTIME_ID);

    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(500);
    *longest = fmax(*longest, seconds_on(CLOCK_THREAD_CPUTIME_ID) - began);
}

static double longest_turn_after(const char *action, const char *parameter)
{
    double began = seconds_on(CLOCK_THREAD_CPUTIME_ID);

    gui_act(action, parameter);

    double longest = seconds_on(CLOCK_THREAD_CPUTIME_ID) - began;
    for (double until = bench_now() + 1; bench_now() < until;)
        time_one_turn(&longest);
    return longest;
}

static void faults(void)
{
    g_autofree char *path = kt_test_scratch("wrong.txt");
    double zooming = 0;

    /* Exchanging every fifth move with the next spoils three jumps each time. */
    kt_test_expect("kt solve --board 30 --format names | awk '{for (i = 2; i < NF; i += 5) "
                   "{kept = $i; $i = $(i + 1); $(i + 1) = kept}; print}' >wrong.txt",
                   0, "", NULL);
    rest(1000);
    bench_at_most("Longest stall opening 30×30 with hundreds of faults",
                  1e3 * longest_turn_after("open-path", path), "ms", 50);
    g_assert_cmpuint(SCENE->marks->len, >, 300);
    for (int i = 0; i < 4; i++)
        zooming = fmax(zooming, longest_turn_after("zoom-in", NULL));
    bench_at_most("  and zooming into it", 1e3 * zooming, "ms", 50);
}

static void pasting(void)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    double longest = 0;

    /* xclip stays behind to serve the text, and ends with the display. */
    kt_test_expect("yes 1 | head -c 130000000 | xclip -selection clipboard >/dev/null 2>&1", 0, "",
                   NULL);
    kt_wait_until(
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING));
    rest(1000);
    gui_act("paste", NULL);
    while (!gui_shows("larger than the limit"))
        time_one_turn(&longest);
    bench_at_most("Longest stall while 130 MB are pasted", 1e3 * longest, "ms", 50);
}

/* In a process of its own, as a user starts it. */
static int start_up(double launched, int argc, char **argv)
{
    struct rusage usage;

    gui_init(&argc, &argv);
    gui_present();
    bench_report("From launch to the first frame", 1e3 * (bench_now() - launched), "ms");
    solve_many(1);
    getrusage(RUSAGE_SELF, &usage);
    bench_report("Peak resident memory after a tour", (double)usage.ru_maxrss / 1024, "MiB");
    return 0;
}

int main(int argc, char **argv)
{
    if (g_getenv("KT_LAUNCHED"))
        return start_up((double)kt_test_number(g_getenv("KT_LAUNCHED")) / G_USEC_PER_SEC, argc,
                        argv);

    /* The first start fills the font cache. */
    for (int i = 0; i < 3; i++) {
        g_auto(GStrv) environment =
            g_environ_setenv(g_get_environ(), "KT_LAUNCHED",
                             kt_text_printf("%" G_GINT64_FORMAT, g_get_monotonic_time()).str, TRUE);

        g_spawn_sync(NULL, (char *[]){argv[0], NULL}, environment,
                     i < 2 ? G_SPAWN_STDOUT_TO_DEV_NULL : 0, NULL, NULL, NULL, NULL, NULL, NULL);
    }
    gui_init(&argc, &argv);
    gui_add("/window/idling", idling);
    gui_add("/window/memory", memory);
    gui_add("/window/faults", faults);
    gui_add("/window/pasting", pasting);
    gui_add("/window/frames", frames);
    return gui_run() || bench_status();
}
