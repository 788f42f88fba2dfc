#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "formats/write/digits.h"
#include "io/sink.h"
#include "support/support.h"

static ino_t last_synced;

/* Stands in for the C library's, since nothing short of a crash shows what was synced. */
int fsync(int fd)
{
    struct stat file;

    last_synced = fstat(fd, &file) == 0 ? file.st_ino : 0;
    return (int)syscall(SYS_fsync, fd);
}

static gboolean lacks_nameless_files;

/* Likewise, to act as a FUSE or network file system does. */
int open64(const char *path, int flags, ...)
{
    if (lacks_nameless_files && (flags & O_TMPFILE) == O_TMPFILE) {
        errno = EOPNOTSUPP;
        return -1;
    }
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags | O_LARGEFILE, 0666);
}

static void save_new(const char *name)
{
    g_autofree char *path = kt_test_scratch(name);
    g_autoptr(KtSink) sink = kt_sink_new_for_path(path, NULL);

    g_assert_nonnull(sink);
    kt_sink_print(sink, "new");
    g_assert_true(kt_sink_commit(sink, NULL));
}

static char *make_old_file(void)
{
    char *path = kt_test_scratch("tour.txt");

    g_assert_true(g_file_set_contents(path, "old", -1, NULL));
    return path;
}

static void assert_only_file_holds(const char *path, const char *expected)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *text = kt_test_read(path);

    g_assert_cmpstr(text, ==, expected);
    g_assert_cmpint(kt_test_count_files(folder), ==, 1);
}

static void test_replaces_only_on_commit(void)
{
    g_autofree char *path = make_old_file();
    KtSink *dropped = kt_sink_new_for_path(path, NULL);
    g_autoptr(KtSink) kept = NULL;

    kt_sink_print(dropped, "half");
    g_assert_true(kt_sink_flush(dropped, NULL));
    kt_sink_free(dropped);
    assert_only_file_holds(path, "old");

    kept = kt_sink_new_for_path(path, NULL);
    kt_sink_print(kept, "new");
    g_assert_true(kt_sink_commit(kept, NULL));
    assert_only_file_holds(path, "new");
}

static void test_failed_write_keeps_old_file(void)
{
    g_autofree char *path = make_old_file();
    g_autoptr(KtSink) sink = kt_sink_new_for_path(path, NULL);
    g_autoptr(GError) error = NULL;
    struct rlimit usual;

    (void)signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, usual.rlim_max});
    kt_sink_print(sink, "too long");

    gboolean committed = kt_sink_commit(sink, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    g_assert_false(committed);
    kt_assert_contains(error->message, "File too large");
    g_clear_pointer(&sink, kt_sink_free);
    assert_only_file_holds(path, "old");
}

static void test_folder_vanishes(void)
{
    g_autofree char *folder = kt_test_scratch("gone");
    g_autofree char *path = g_build_filename(folder, "tour.txt", NULL);
    g_autoptr(GError) error = NULL;

    g_assert_null(kt_sink_new_for_path(path, NULL));
    g_mkdir(folder, 0700);

    g_autoptr(KtSink) sink = kt_sink_new_for_path(path, NULL);
    g_auto(KtShellResult) removal = kt_test_shell("rm -r gone");
    g_assert_cmpint(removal.status, ==, 0);
    g_assert_false(kt_sink_commit(sink, &error));
    kt_assert_contains(error->message, "No such file or directory");
}

static void test_read_only_folder(void)
{
    const uid_t nobody = 65534;
    g_autofree char *path = make_old_file();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GError) error = NULL;
    gboolean is_root = geteuid() == 0;

    /* Root may write anywhere. */
    g_chmod(folder, 0555);
    g_assert_true(!is_root || seteuid(nobody) == 0);
    g_assert_null(kt_sink_new_for_path(path, &error));
    g_assert_true(!is_root || seteuid(0) == 0);
    g_chmod(folder, 0700);
    kt_assert_contains(error->message, "Permission denied");
    assert_only_file_holds(path, "old");
}

static void test_signal_leaves_nothing(void)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGTERM};
    g_autofree char *path = make_old_file();

    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++) {
        int status = 0;

        if (fork() == 0) {
            lacks_nameless_files = TRUE;
            (void)signal(signals[i], SIG_DFL);
            if (kt_sink_new_for_path(path, NULL) &&
                kt_test_count_files(g_path_get_dirname(path)) == 2)
                (void)raise(signals[i]);
            _exit(1);
        }
        wait(&status);
        g_assert_cmpint(WTERMSIG(status), ==, signals[i]);
        assert_only_file_holds(path, "old");
    }
}

static void test_works_where_the_shell_does(void)
{
    static const char *const hindrances[] = {
        "true",
        "mount --rbind box box && mount -o remount,bind,ro box",
        "mount --rbind box box && mount -o remount,bind,ro box && export TMPDIR=$PWD/box",
    };
    g_auto(KtShellResult) trial = kt_test_shell("unshare -rm mount --bind . .");

    if (trial.status != 0) {
        g_test_skip("Mounting needs user namespaces");
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(hindrances); i++) {
        g_autofree char *command = g_strdup_printf(
            "mkdir -p box && touch box/t.txt && seq 999 >real && unshare -rm sh -c "
            "'mount --bind real box/t.txt && %s && ! $0 solve --board 3 -o box/t.txt 2>/dev/null "
            "&& "
            "seq 999 | cmp - real && $0 solve -o box/t.txt' %s && "
            "kt solve | cmp - real && ls -A box",
            hindrances[i],
            g_test_get_filename(G_TEST_BUILT, "..", "src", "knights-tour-cli", NULL));

        kt_test_expect(command, 0, "t.txt\n", NULL);
    }
}

static void test_follows_links(void)
{
    g_autofree char *loop = kt_test_scratch("loop");
    g_autofree char *astray = kt_test_scratch("astray");

    kt_test_expect("mkdir -p a/b && ln -s a/b short && ln -s ../tour.txt a/b/second && "
                   "ln -s short/second first && ln -s loop loop && ln -s no/tour.txt astray",
                   0, "", NULL);
    save_new("first");
    kt_test_expect("test -L first && test -L a/b/second && cat a/tour.txt && echo old >a/tour.txt",
                   0, "new", NULL);
    save_new("first");
    kt_test_expect("test -L first && cat a/tour.txt", 0, "new", NULL);
    g_assert_null(kt_sink_new_for_path(loop, NULL));
    g_assert_null(kt_sink_new_for_path(astray, NULL));
}

static void test_keeps_owner_and_permissions(void)
{
    g_autofree char *path = make_old_file();
    GStatBuf before;
    GStatBuf after;

    /* Root gives the file away. Anyone else can at most choose another of their groups. */
    kt_test_expect("chown 65534:65534 tour.txt || chgrp $(id -G | sed 's/.* //') tour.txt; "
                   "chmod 640 tour.txt",
                   0, "", NULL);
    g_assert_cmpint(g_stat(path, &before), ==, 0);
    save_new("tour.txt");
    g_assert_cmpint(g_stat(path, &after), ==, 0);
    g_assert_cmpuint(after.st_uid, ==, before.st_uid);
    g_assert_cmpuint(after.st_gid, ==, before.st_gid);
    g_assert_cmpuint(after.st_mode, ==, before.st_mode);
}

#define ACL "system.posix_acl_access"

/* As the kernel stores "u::rw,u:4321:rw,g::-,m::rw,o::-". Lost, it would leave the mask as the
 * group's permission, and so shut the colleague out and let the group in. */
static const guint8 shared_with_a_colleague[] = "\x02\0\0\0"
                                                "\x01\0\x06\0\xff\xff\xff\xff"
                                                "\x02\0\x06\0\xe1\x10\0\0"
                                                "\x04\0\0\0\xff\xff\xff\xff"
                                                "\x10\0\x06\0\xff\xff\xff\xff"
                                                "\x20\0\0\0\xff\xff\xff\xff";

static gboolean share(const char *path, const char *attribute)
{
    return setxattr(path, attribute, shared_with_a_colleague, sizeof shared_with_a_colleague - 1,
                    0) == 0;
}

static void test_keeps_acl_and_attributes(void)
{
    g_autofree char *path = make_old_file();
    g_autofree char *folder = kt_test_scratch(".");
    char value[64];

    if (!share(path, ACL) || setxattr(path, "user.xdg.tags", "week 3", 6, 0) != 0) {
        g_test_skip("This file system has no ACLs or no extended attributes");
        return;
    }
    save_new("tour.txt");

    ssize_t size = getxattr(path, ACL, value, sizeof value);
    g_assert_cmpint(size, >, 0);
    g_assert_cmpmem(value, size, shared_with_a_colleague, sizeof shared_with_a_colleague - 1);
    g_assert_cmpint(getxattr(path, "user.xdg.tags", value, sizeof value), ==, 6);
    g_assert_cmpmem(value, 6, "week 3", 6);

    /* A private file in a shared folder stays private, while a new one is shared. */
    g_assert_cmpint(removexattr(path, ACL), ==, 0);
    g_assert_true(share(folder, "system.posix_acl_default"));
    save_new("tour.txt");
    g_assert_cmpint(getxattr(path, ACL, value, sizeof value), <, 0);
    g_assert_cmpint(g_unlink(path), ==, 0);
    save_new("tour.txt");
    g_assert_cmpint(getxattr(path, ACL, value, sizeof value), >, 0);
    g_assert_cmpint(removexattr(folder, "system.posix_acl_default"), ==, 0);
}

static void test_syncs_the_folder(void)
{
    g_autofree char *path = kt_test_scratch(".");
    GStatBuf folder;

    save_new("tour.txt");
    g_assert_cmpint(g_stat(path, &folder), ==, 0);
    g_assert_cmpuint(last_synced, ==, folder.st_ino);
}

static void test_digits(void)
{
    for (gint64 power = 1; power <= G_GINT64_CONSTANT(1000000000000); power *= 10) {
        for (gint64 number = power - 1; number <= power + 1; number++) {
            char text[32];

            *kt_digits_write(kt_digits_get(), text, number) = '\0';
            g_assert_cmpstr(text, ==, kt_text_printf("%" G_GINT64_FORMAT, number).str);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sink/replaces-only-on-commit", test_replaces_only_on_commit);
    g_test_add_func("/sink/failed-write-keeps-old-file", test_failed_write_keeps_old_file);
    g_test_add_func("/sink/folder-vanishes", test_folder_vanishes);
    g_test_add_func("/sink/read-only-folder", test_read_only_folder);
    g_test_add_func("/sink/signal-leaves-nothing", test_signal_leaves_nothing);
    g_test_add_func("/sink/works-where-the-shell-does", test_works_where_the_shell_does);
    g_test_add_func("/sink/follows-links", test_follows_links);
    g_test_add_func("/sink/keeps-owner-and-permissions", test_keeps_owner_and_permissions);
    g_test_add_func("/sink/keeps-acl-and-attributes", test_keeps_acl_and_attributes);
    g_test_add_func("/sink/syncs-the-folder", test_syncs_the_folder);
    g_test_add_func("/sink/digits", test_digits);
    return g_test_run();
}
