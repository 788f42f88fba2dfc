/* A process that is killed at any moment leaves the work as it was just before or just after the
 * change in hand. The test runs itself as that process. */
#include <stdio.h>

#include "support/instance.h"
#include "support/random-work.h"

enum {
    KILLS = 40,
    MOST_CHANGES = 30
};

static void print_state(const KtWorkspace *workspace)
{
    g_auto(KtWork) work = kt_workspace_own_work(workspace);
    g_autofree char *state =
        kt_test_describe_work(&work, KT_ALL_PARTS, kt_workspace_own_view(workspace));

    g_assert_true(puts(state) >= 0 && fflush(stdout) == 0);
}

/* Prints each state before it is saved, and saves it before it makes the next. */
static int work_until_killed(const char *folder, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    KtWorkspace workspace;
    KtWorkspaceStore store = {.workspace = &workspace};

    kt_workspace_init(&workspace, kt_work_new(KT_CHESSBOARD), (KtNotify){0});
    kt_workspace_store_load(&store, folder, json_object_new());
    kt_job_wait_for_all();
    print_state(&workspace);
    for (int change = 0; change < 100 * MOST_CHANGES; change++) {
        kt_test_work_at_random(&workspace, random);
        print_state(&workspace);
        kt_workspace_store_save(&store);
        kt_job_wait_for_all();
    }
    return 1;
}

static void on_exited(GObject *process, GAsyncResult *result, gpointer has_exited)
{
    *(gboolean *)has_exited = TRUE;
}

/* The last two states that it printed in full. Transfer full. */
static GStrv run_and_kill(GRand *random)
{
    g_autofree char *folder = kt_test_scratch(".");
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autoptr(GSubprocess) process =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "--work", folder,
                         kt_text_printf("%u", g_rand_int(random)).str, NULL);
    g_autoptr(GDataInputStream) lines =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));
    int kill_after = g_rand_int_range(random, 2, MOST_CHANGES);
    gulong pause = g_rand_int_range(random, 0, 3000);
    GStrv states = g_new0(char *, 3);
    gboolean has_exited = FALSE;

    for (char *line; (line = g_data_input_stream_read_line(lines, NULL, NULL, NULL));) {
        g_autoptr(JsonNode) whole = json_from_string(line, NULL);

        if (whole) {
            g_free(states[0]);
            states[0] = states[1];
            states[1] = g_steal_pointer(&line);
        }
        g_free(line);
        if (--kill_after == 0) {
            g_usleep(pause);
            g_subprocess_force_exit(process);
        }
    }
    /* g_subprocess_wait() looks for an exit without GLib's lock, which ThreadSanitizer reports. */
    g_subprocess_wait_async(process, NULL, on_exited, &has_exited);
    kt_wait_until(has_exited);
    g_assert_cmpint(kill_after, <=, 0);
    g_assert_true(g_subprocess_get_if_signaled(process));
    return states;
}

static void test_kills_at_random_moments(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(22);

    for (int kill = 0; kill < KILLS; kill++) {
        g_auto(GStrv) states = run_and_kill(random);
        KtTestInstance next;

        kt_test_launch(&next, NULL);
        kt_job_wait_for_all();

        g_autofree char *found = kt_test_describe_work(&next.workspace.now, KT_ALL_PARTS,
                                                       kt_workspace_view(&next.workspace));
        g_assert_cmpstr(next.message, ==, NULL);
        if (g_strcmp0(found, states[0]) != 0)
            g_assert_cmpstr(found, ==, states[1]);
        kt_test_quit(&next);
    }
}

int main(int argc, char **argv)
{
    if (argc == 4 && g_str_equal(argv[1], "--work"))
        return work_until_killed(argv[2], (guint32)kt_test_number(argv[3]));
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/crash/kills-at-random-moments", test_kills_at_random_moments);
    return g_test_run();
}
