/* The promise to scripts: every command recorded from the release prints the same bytes and
 * exits with the same code. */
#include "support/support.h"

enum {
    COLUMN_ARGUMENTS,
    COLUMN_INPUT,
    COLUMN_EXIT,
    COLUMN_SHA256
};

static void test_commands(void)
{
    g_autoptr(GPtrArray) rows = kt_test_table("released/commands.tsv");

    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        /* A sanitized build on a busy machine would meet the search's default time limit. */
        const char *patience =
            g_str_has_prefix(row[COLUMN_ARGUMENTS], "solve --method") ? "--timeout 0" : "";
        g_auto(KtShellResult) run =
            kt_test_shell("cd \"$DATA/released\" && echo '%s' | kt %s %s", row[COLUMN_INPUT],
                          row[COLUMN_ARGUMENTS], patience);
        g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, run.out, -1);

        g_test_message("%s", row[COLUMN_ARGUMENTS]);
        g_assert_cmpint(run.status, ==, kt_test_number(row[COLUMN_EXIT]));
        g_assert_cmpstr(sum, ==, row[COLUMN_SHA256]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/released/commands", test_commands);
    return g_test_run();
}
