/* Runs the examples in the README and the manual. In a block fenced as "console", a line that
 * begins with "$ " is a command, and the lines after it are all that it prints. */
#include "support/support.h"

static void run_example(const char *command, GString *expected)
{
    g_auto(KtShellResult) run = kt_test_shell("{ %s; } 2>&1", command);

    g_test_message("%s", command);
    g_assert_cmpstr(run.out, ==, expected->str);
    g_string_truncate(expected, 0);
}

static int run_examples_in(const char *path)
{
    g_autofree char *text = kt_test_read(path);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) expected = g_string_new(NULL);
    const char *command = NULL;
    gboolean in_block = FALSE;
    int count = 0;

    for (char **line = lines; *line; line++) {
        gboolean is_fence = g_str_has_prefix(*line, "```");
        gboolean is_command = in_block && g_str_has_prefix(*line, "$ ");

        if (command && (is_fence || is_command)) {
            run_example(g_steal_pointer(&command), expected);
            count++;
        }
        if (is_fence)
            in_block = strcmp(*line, "```console") == 0;
        else if (is_command)
            command = *line + 2;
        else if (in_block)
            g_string_append_printf(expected, "%s\n", *line);
    }
    return count;
}

static void test_manual(void)
{
    g_autofree char *readme = g_test_build_filename(G_TEST_DIST, "..", "README.md", NULL);
    g_autofree char *docs = g_test_build_filename(G_TEST_DIST, "..", "docs", NULL);
    g_autoptr(GDir) pages = g_dir_open(docs, 0, NULL);
    int count = run_examples_in(readme);

    for (const char *page; (page = g_dir_read_name(pages));) {
        g_autofree char *path = g_build_filename(docs, page, NULL);

        if (g_str_has_suffix(page, ".md"))
            count += run_examples_in(path);
    }
    g_assert_cmpint(count, >=, 15);
}

static void test_help(void)
{
    kt_test_expect("kt --help | grep '^  .*knights-tour-cli [a-z]' >examples && sh -e examples "
                   ">/dev/null 2>&1 && test $(wc -l <examples) -gt 10",
                   0, "", NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/examples/manual", test_manual);
    g_test_add_func("/examples/help", test_help);
    return g_test_run();
}
