/* Takes the manual's pictures of the window, into the folder given. See build-aux/screenshots. */
#include "gui/driver.h"

static const char *folder;

static void shoot(const char *name)
{
    gui_xdotool("mousemove 200 20");
    for (int frame = 0; frame < 30; frame++)
        gui_settle();

    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    g_auto(KtShellResult) run = kt_test_shell(
        "import -window root -crop %dx%d+0+0 +repage -strip '%s/%s.png'",
        gdk_surface_get_width(surface), gdk_surface_get_height(surface), folder, name);
    g_assert_cmpint(run.status, ==, 0);
}

static void solve(void)
{
    gui_act("start", "a1");
    kt_wait_until(SCENE->tour);
    gui_act("go-to", "41");
    shoot("solve");
}

static void search(void)
{
    gui_act("show-search", NULL);
    gui_act("start", "c4");
    kt_wait_until(window->report.playback->length > 100);
    kt_playback_seek(window->report.playback, 14);
    shoot("search");
}

static void race(void)
{
    g_autofree char *picture = g_build_filename(folder, "race.png", NULL);

    gui_act("page", "compare");
    gui_settle();
    gui_act("start", "a8");
    gui_act("last", NULL);
    kt_wait_until(gui_shows("Placements: 8,250,733"));
    gui_act("export-to", picture);
    kt_wait_until(gui_shows("Saved"));
}

static void play(void)
{
    const char *const moves[] = {"b3", "d4", "c2", "e3", "g4", "f2", "e4", "g3", "f5"};

    kt_job_wait_for_all();
    gui_act("page", "play");
    gui_act("show-exits", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
        gui_act("pick", moves[i]);
    shoot("play");
}

static void challenges(void)
{
    gui_act("play-view", "challenges");
    shoot("challenges");
}

static void puzzle(void)
{
    gui_act("number-puzzle", "medium:1");
    kt_job_wait_for_all();
    gui_act("puzzle-hint", NULL);
    kt_job_wait_for_all();
    gui_act("puzzle-hint", NULL);
    shoot("puzzle");
}

static void design(void)
{
    gui_act("page", "design");
    kt_wait_until(gui_can("refine"));
    kt_job_wait_for_all();
    shoot("design");
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    folder = argv[1];
    gui_add("/screenshots/solve", solve);
    gui_add("/screenshots/search", search);
    gui_add("/screenshots/race", race);
    gui_add("/screenshots/play", play);
    gui_add("/screenshots/challenges", challenges);
    gui_add("/screenshots/puzzle", puzzle);
    gui_add("/screenshots/design", design);
    return gui_run();
}
