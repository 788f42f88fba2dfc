#include "formats/atomic-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/base/text.h"

struct KtAtomicFile {
    int fd;
    char *target;      /* NULL for a device or a pipe, which is written directly. */
    char *temporary;   /* Beside the target, since a rename cannot cross file systems. */
    gboolean has_name; /* The temporary name exists, and must be removed unless published. */
};

/* Opens a file that has no name in @folder yet, so that it vanishes even if the process is
 * killed. Giving it a name later needs its link in /proc. Returns -1 where that cannot be done. */
static int open_nameless(const char *folder)
{
#ifdef O_TMPFILE
    if (g_file_test("/proc/self/fd", G_FILE_TEST_IS_DIR))
        return open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
    return -1;
}

static void open_beside(KtAtomicFile *self, const char *path)
{
    /* Replace what a symbolic link points to, not the link. */
    char *resolved = realpath(path, NULL);
    self->target = g_strdup(resolved ? resolved : path);
    free(resolved);

    g_autofree char *folder = g_path_get_dirname(self->target);
    g_autofree char *unique = g_uuid_string_random();
    self->temporary = g_strdup_printf("%s/.knights-tour-%s", folder, unique);
    self->fd = open_nameless(folder);
    if (self->fd < 0) {
        self->fd = open(self->temporary, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
        self->has_name = self->fd >= 0;
    }
}

KtAtomicFile *kt_atomic_file_open(const char *path, int *failure)
{
    KtAtomicFile *self = g_new0(KtAtomicFile, 1);
    GStatBuf old;
    gboolean exists = g_stat(path, &old) == 0;

    self->fd = -1;
    if (exists && !S_ISREG(old.st_mode))
        self->fd = open(path, O_WRONLY | O_CLOEXEC);
    else if (!exists || access(path, W_OK) == 0)
        open_beside(self, path);

    if (self->fd < 0) {
        *failure = errno;
        kt_atomic_file_free(self);
        return NULL;
    }
    /* Keep the old file's permissions. Some file systems have none, and that is no reason to
     * fail. */
    if (exists && self->target)
        (void)fchmod(self->fd, old.st_mode & 0777);
    return self;
}

int kt_atomic_file_fd(const KtAtomicFile *self)
{
    return self->fd;
}

int kt_atomic_file_publish(KtAtomicFile *self)
{
    if (!self->target)
        return 0;
    if (g_fsync(self->fd) != 0)
        return errno;
    /* A link cannot replace a file, so a nameless one first takes the temporary name. */
    if (!self->has_name && linkat(AT_FDCWD, kt_text_printf("/proc/self/fd/%d", self->fd).str,
                                  AT_FDCWD, self->temporary, AT_SYMLINK_FOLLOW) != 0)
        return errno;
    self->has_name = g_rename(self->temporary, self->target) != 0;
    return self->has_name ? errno : 0;
}

void kt_atomic_file_free(KtAtomicFile *self)
{
    if (self->fd >= 0)
        close(self->fd);
    if (self->has_name)
        g_unlink(self->temporary);
    g_free(self->target);
    g_free(self->temporary);
    g_free(self);
}
