#include "gui/driver.h"

#include <math.h>

static void open_challenges(void)
{
    kt_job_wait_for_all();
    gui_act("play-view", "challenges");
    kt_wait_until(gui_shows("Every Start"));
    gui_settle();
}

static gboolean is_playing(const char *name)
{
    KtChallenge challenge = kt_challenge_parse(name);

    return kt_workspace_shows(&window->workspace, KT_VIEW_GAME) &&
           kt_challenge_equal(window->workspace.now.score->challenge, challenge) &&
           kt_challenge_fits(challenge, &SCENE->problem);
}

static void test_a_won_level_is_remembered(void)
{
    g_autoptr(KtTour) tour = NULL;

    open_challenges();
    g_assert_true(gui_shows("0 of 30 done"));
    gui_press("level:1");
    kt_wait_until(is_playing("level:1"));
    tour = kt_test_solve(&SCENE->problem);
    gui_act("pick", kt_square_name(tour->board, kt_tour_square(tour, 2)).str);
    open_challenges();
    g_assert_true(gui_shows("Level 1 in progress, 10 squares left"));
    gui_press("level:1");
    kt_wait_until(is_playing("level:1"));
    for (KtMove move = 3; move <= tour->length; move++)
        gui_act("pick", kt_square_name(tour->board, kt_tour_square(tour, move)).str);
    gui_act("next-challenge", NULL);
    g_assert_true(is_playing("level:2"));
    gui_act("start-over", NULL);
    g_assert_true(is_playing("level:2"));
    gui_close();

    gui_open();
    kt_wait_until(is_playing("level:2"));
    open_challenges();
    g_assert_true(gui_shows("1 of 30 done"));
    kt_assert_contains(gtk_widget_get_tooltip_text(gui_find("level:1")), "Best time");
}

static void test_the_day_and_the_starts(void)
{
    open_challenges();
    gui_press("play_day");
    kt_wait_until(window->workspace.now.score->challenge.kind == KT_CHALLENGE_DAY);
    open_challenges();
    gui_press("start:c6");
    kt_wait_until(is_playing("start:c6"));
    open_challenges();
    gtk_widget_grab_focus(gui_find("start:c6"));
    gui_keys("Right Down Return");
    kt_wait_until(is_playing("start:d5"));
    open_challenges();
    gtk_widget_grab_focus(gui_find("start:c6"));
    gui_keys("Tab");
    g_assert_true(gtk_widget_is_focus(gui_find("next_start")));
    gui_act("challenge", "level:31");
    kt_wait_until(gui_shows("There is no challenge called “level:31”"));
}

static void test_fits_a_phone(void)
{
    open_challenges();
    gui_resize(360, 640);

    GtkAdjustment *across = gtk_scrolled_window_get_hadjustment(gui_find("scroller"));

    kt_wait_until(gtk_adjustment_get_upper(across) <= 360);
}

static void check_sidebar_slide(AdwFlap *flap)
{
    g_assert_true(isfinite(adw_flap_get_reveal_progress(flap)));
}

/* The page hides the sidebar, and AdwFlap divides by the sidebar's width when it slides. */
static void test_the_hidden_sidebar_slides_soundly(void)
{
    open_challenges();
    g_signal_connect(window->flap, "notify::reveal-progress", G_CALLBACK(check_sidebar_slide),
                     NULL);
    for (int turn = 0; turn < 40; turn++) {
        gui_act("sidebar", NULL);
        gui_settle();
    }
    g_assert_cmpfloat(adw_swipeable_get_distance(ADW_SWIPEABLE(window->flap)), >, 0);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/challenges/the-day-and-the-starts", test_the_day_and_the_starts);
    gui_add("/challenges/fits-a-phone", test_fits_a_phone);
    gui_add("/challenges/a-won-level-is-remembered", test_a_won_level_is_remembered);
    gui_add("/challenges/the-hidden-sidebar-slides-soundly",
            test_the_hidden_sidebar_slides_soundly);
    return gui_run();
}
