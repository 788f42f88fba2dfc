#include "gui/driver.h"

static void solve(const char *board)
{
    gui_act("size", board);
    gui_act("start", "1");
    kt_wait_until(SCENE->tour);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer text)
{
    *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static void test_clipboard(void)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    g_autofree char *text = NULL;

    solve("5");
    gui_keys("ctrl+c");
    kt_wait_until(gui_shows("Copied the tour"));
    gdk_clipboard_read_text_async(clipboard, NULL, on_text, &text);
    kt_wait_until(text);
    kt_test_expect("kt solve --board 5", 0, text, NULL);

    gui_keys("ctrl+shift+c");
    kt_wait_until(gui_shows("Copied the picture"));
    g_assert_true(
        gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "image/png"));
}

static void test_failure_names_the_cause(void)
{
    solve("5");
    gui_act("export-to", "/dev/full");
    kt_wait_until(gui_shows("No space left on device"));
    gtk_window_destroy(gui_dialog());
    gui_act("export-to", "/no/such/<b>&.png");
    kt_wait_until(gui_shows("<b>&.png”: No such file or directory"));
}

static void begin_long_export(void)
{
    g_autofree char *path = kt_test_scratch("big.png");

    kt_test_expect("echo old >big.png", 0, "", NULL);
    solve("4000");
    g_settings_set_int(kt_settings(), "export-size", 16384);
    gui_act("export-to", path);
    kt_wait_until(gui_shows("Writing “big.png”"));
}

static void assert_old_file_is_intact(void)
{
    kt_job_wait_for_all();
    kt_test_expect("ls -A | grep -c -e png -e knights; cat big.png", 0, "1\nold\n", NULL);
}

static void test_cancel(void)
{
    begin_long_export();
    gui_press("win.cancel");
    kt_wait_until(gui_can("export"));
    gui_act("last", NULL);
    assert_old_file_is_intact();
}

static void test_quit_in_the_middle(void)
{
    begin_long_export();
    gui_keys("ctrl+q");
    kt_wait_until(gui_shows("Quit Before"));
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(gui_dialog()), "quit");
    kt_wait_until(!window);
    assert_old_file_is_intact();
}

static void test_limit_says_what_would_work(void)
{
    solve("2000");
    gui_act("go-to", "a1");
    g_settings_set_string(kt_settings(), "export-format", "svg");
    gui_keys("ctrl+e");
    kt_wait_until(gui_shows("PNG, or a part of the board, would work"));
    gui_press("in_view");
    kt_wait_until(gtk_picture_get_paintable(gui_find("preview")));
    g_assert_true(gtk_widget_get_sensitive(gui_find("export_button")));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/export/clipboard", test_clipboard);
    gui_add("/export/failure-names-the-cause", test_failure_names_the_cause);
    gui_add("/export/cancel", test_cancel);
    gui_add("/export/quit-in-the-middle", test_quit_in_the_middle);
    gui_add("/export/limit-says-what-would-work", test_limit_says_what_would_work);
    return gui_run();
}
