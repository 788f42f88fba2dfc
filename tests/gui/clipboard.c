/* The clipboard, with xclip as the other program. */
#include "gui/driver.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

/* GTK 4.8 on X11 leaks a small stream for each request to another program's clipboard, and has no
 * symbol by which to suppress that. So the main thread goes unwatched while xclip owns it. The
 * worker is still watched, and so is the drop, which takes the same path through our code. */
static void watch_for_leaks(gboolean watches)
{
#ifdef __SANITIZE_ADDRESS__
    if (watches)
        __lsan_enable();
    else
        __lsan_disable();
#endif
}

static GSubprocess *start_xclip(const char *direction, const char *path)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE);

    if (strcmp(direction, "-out") == 0)
        g_subprocess_launcher_set_stdout_file_path(launcher, path);
    else
        g_subprocess_launcher_set_stdin_file_path(launcher, path);
    return g_subprocess_launcher_spawn(launcher, NULL, "xclip", "-quiet", "-selection", "clipboard",
                                       direction, NULL);
}

static void copy_out(const char *board)
{
    g_autofree char *path = kt_test_scratch("pasted");

    gui_act("size", board);
    gui_act("start", "1");
    kt_wait_until(gui_can("copy"));
    gui_keys("ctrl+c");
    kt_wait_until(gui_shows("Copied the tour"));

    g_autoptr(GSubprocess) xclip = start_xclip("-out", path);
    kt_wait_until(!g_subprocess_get_identifier(xclip));
    kt_test_expect(kt_text_printf("kt solve --board %s --format grid | cmp - pasted", board).str, 0,
                   "", NULL);
}

static void test_copy_large(void)
{
    copy_out("300");
}

static void test_copy_at_the_limit(void)
{
    copy_out("1000");
}

/* Pastes what @command prints, and waits for @expected. */
static void paste_in(const char *command, const char *expected)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    g_autofree char *path = kt_test_scratch("copied");

    kt_test_expect(kt_text_printf("%s >copied", command).str, 0, "", NULL);
    gdk_clipboard_set_text(clipboard, "ours");
    gui_settle();

    watch_for_leaks(FALSE);

    g_autoptr(GSubprocess) xclip = start_xclip("-in", path);
    kt_wait_until(
        !gdk_clipboard_is_local(clipboard) &&
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING));
    gui_keys("ctrl+v");
    kt_wait_until(gui_shows(expected));
    g_subprocess_force_exit(xclip);
    g_subprocess_wait(xclip, NULL, NULL);
    gui_settle();
    watch_for_leaks(TRUE);
}

static void test_paste_large(void)
{
    paste_in("kt solve --board 600 --format grid", "Pasted text");
    g_assert_cmpint(SCENE->tour->length, ==, 360000);
}

/* The refusal comes from the transfer, so the reader, which would open a dialog, never starts. */
static void test_paste_past_the_limit(void)
{
    paste_in("yes 1 | head -c 130000000", "larger than the limit of 64 MiB");
    g_assert_null(gui_dialog());
}

static void test_drop_text(void)
{
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_typed(G_TYPE_STRING, "a1 b3 c5");

    gui_drop(content);
    kt_wait_until(SCENE->tour && SCENE->tour->length == 3);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/clipboard/copy-large", test_copy_large);
    gui_add("/clipboard/copy-at-the-limit", test_copy_at_the_limit);
    gui_add("/clipboard/paste-large", test_paste_large);
    gui_add("/clipboard/drop-text", test_drop_text);
    gui_add("/clipboard/paste-past-the-limit", test_paste_past_the_limit);
    return gui_run();
}
