#include "io/atomic-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "core/base/text.h"
#include "io/leftovers.h"
#include "io/link-target.h"
#include "io/overwrite.h"

struct KtAtomicFile {
    int fd;
    char *target;      /* NULL for a device, a pipe or a descriptor: written directly. */
    char *temporary;   /* Beside the target, since a rename cannot cross file systems. NULL if that
                          folder takes no new file. */
    gboolean has_name; /* The temporary name exists, and must be removed unless published. */
    gboolean may_overwrite;
    gboolean holds_old_bytes; /* The descriptor is the target's own, and nothing is written yet. */
};

/* Opens a file that has no name in @folder yet, so that it vanishes even if the process is
 * killed. Giving it a name later needs its link in /proc. Returns -1 where that cannot be done. */
static int open_nameless(const char *folder)
{
#ifdef O_TMPFILE
    if (g_file_test("/proc/self/fd", G_FILE_TEST_IS_DIR))
        return open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
#endif
    return -1;
}

static void open_beside(KtAtomicFile *self, const char *target)
{
    self->target = g_strdup(target);

    g_autofree char *folder = g_path_get_dirname(self->target);
    g_autofree char *unique = g_uuid_string_random();
    /* Not hidden, so that the user finds what only SIGKILL or a power cut can leave. */
    self->temporary = g_strdup_printf("%s/knights-tour-%s.part", folder, unique);
    self->fd = open_nameless(folder);
    if (self->fd < 0) {
        kt_leftovers_add(self->temporary);
        self->fd = open(self->temporary, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0666);
        self->has_name = self->fd >= 0;
    }
}

static void forget_temporary(KtAtomicFile *self)
{
    if (self->temporary)
        kt_leftovers_remove(self->temporary);
    g_clear_pointer(&self->temporary, g_free);
}

/* For a file that may be written in a folder that may not. The bytes wait in the folder for
 * temporary files, so that the old ones last until the new are whole. Without that folder too,
 * they last until the first new byte, so a request that finds no tour still costs nothing. */
static void open_elsewhere(KtAtomicFile *self)
{
    forget_temporary(self);
    self->fd = open_nameless(g_get_tmp_dir());
    if (self->fd < 0) {
        self->fd = open(self->target, O_WRONLY | O_CLOEXEC);
        self->holds_old_bytes = TRUE;
        g_clear_pointer(&self->target, g_free);
    }
}

/* Whether a failure says that the folder's entries cannot be changed, not that the disk is full or
 * at fault. A bind-mounted file gives EBUSY, and another user's in a sticky folder EPERM. */
static gboolean calls_for_overwriting(const KtAtomicFile *self, int failure)
{
    return self->may_overwrite &&
           (failure == EACCES || failure == EPERM || failure == EROFS || failure == EBUSY);
}

/* A copy shares the position and the append mode that the shell set up, which opening the name
 * anew would lose. What closes on exec was not handed to us, but is some library's own. */
static int copy_inherited(int descriptor)
{
    if (fcntl(descriptor, F_GETFD) == 0 && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY)
        return fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    errno = EBADF;
    return -1;
}

/* Linux keeps a file's ACL among its extended attributes. The new file may have inherited one from
 * its folder, which would let in people whom the old file kept out. Attributes that vouch for the
 * old bytes, such as a signature or a program's capabilities, must not pass to the new ones. */
static void take_over_attributes(int fd, const char *old)
{
    g_autofree char *names = g_malloc(XATTR_LIST_MAX);
    g_autofree char *value = g_malloc(XATTR_SIZE_MAX);
    ssize_t length = listxattr(old, names, XATTR_LIST_MAX);

    (void)fremovexattr(fd, "system.posix_acl_access");
    for (ssize_t at = 0; at < length; at += (ssize_t)strlen(names + at) + 1) {
        const char *name = names + at;
        ssize_t size = getxattr(old, name, value, XATTR_SIZE_MAX);

        if (size >= 0 && !g_strv_contains((const char *[]){"security.capability", "security.evm",
                                                           "security.ima", NULL},
                                          name))
            (void)fsetxattr(fd, name, value, (size_t)size, 0);
    }
}

/* Only root may give a file away, and some file systems have neither owners nor permissions. That
 * is no reason to fail. */
static void take_over_access(int fd, const char *path, const GStatBuf *old)
{
    take_over_attributes(fd, path);

    G_GNUC_UNUSED gboolean kept_group =
        fchown(fd, old->st_uid, old->st_gid) == 0 || fchown(fd, (uid_t)-1, old->st_gid) == 0;

    (void)fchmod(fd, old->st_mode & 0777);
}

/* Leaves the cause of a failure in errno. It is @path that is examined, so that a link which the
 * kernel refuses to follow, such as a stranger's in /tmp, is refused here too. */
static void open_named(KtAtomicFile *self, const char *path, const char *target)
{
    GStatBuf old;

    if (g_stat(path, &old) != 0) {
        if (errno == ENOENT)
            open_beside(self, target);
    } else if (!S_ISREG(old.st_mode)) {
        self->fd = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    } else if (access(target, W_OK) == 0) {
        open_beside(self, target);
        if (self->fd >= 0)
            take_over_access(self->fd, target, &old);
        else if (calls_for_overwriting(self, errno))
            open_elsewhere(self);
    }
}

KtAtomicFile *kt_atomic_file_open(const char *path, gboolean may_overwrite, int *failure)
{
    KtAtomicFile *self = g_new0(KtAtomicFile, 1);
    int descriptor = -1;
    g_autofree char *target = kt_link_target(path, &descriptor);

    self->fd = -1;
    self->may_overwrite = may_overwrite;
    if (descriptor >= 0)
        self->fd = copy_inherited(descriptor);
    else
        open_named(self, path, target);
    if (self->fd >= 0)
        return self;
    *failure = errno;
    kt_atomic_file_free(self);
    return NULL;
}

int kt_atomic_file_fd(const KtAtomicFile *self)
{
    return self->fd;
}

int kt_atomic_file_begin(KtAtomicFile *self)
{
    if (self->holds_old_bytes && ftruncate(self->fd, 0) != 0)
        return errno;
    self->holds_old_bytes = FALSE;
    return 0;
}

/* Until its folder is on the disk, a crash can undo a rename. A folder that may not be read, or
 * whose file system cannot sync it, has the file all the same. Returns 0 or an errno value. */
static int sync_folder_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (fd < 0)
        return 0;

    int failure = g_fsync(fd) != 0 && errno == EIO ? EIO : 0;
    close(fd);
    return failure;
}

int kt_atomic_file_publish(KtAtomicFile *self)
{
    if (!self->target)
        return 0;
    if (!self->temporary)
        return kt_overwrite(self->target, self->fd);
    if (g_fsync(self->fd) != 0)
        return errno;
    if (!self->has_name)
        kt_leftovers_add(self->temporary);
    /* A link cannot replace a file, so a nameless one first takes the temporary name. */
    if (!self->has_name && linkat(AT_FDCWD, kt_text_printf("/proc/self/fd/%d", self->fd).str,
                                  AT_FDCWD, self->temporary, AT_SYMLINK_FOLLOW) != 0)
        return errno;
    self->has_name = g_rename(self->temporary, self->target) != 0;
    if (!self->has_name)
        return sync_folder_of(self->target);
    return calls_for_overwriting(self, errno) ? kt_overwrite(self->target, self->fd) : errno;
}

void kt_atomic_file_free(KtAtomicFile *self)
{
    if (self->fd >= 0)
        close(self->fd);
    if (self->has_name)
        g_unlink(self->temporary);
    g_free(self->target);
    forget_temporary(self);
    g_free(self);
}
