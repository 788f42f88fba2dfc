#include "io/sink.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "core/base/text.h"
#include "io/atomic-file.h"

struct KtSink {
    char *name;
    KtAtomicFile *atomic_file;
    GString *string;
    int fd;
    int failure; /* An errno value. */
    gsize used;
    char buffer[KT_SINK_CAPACITY];
};

static KtSink *sink_new(const char *name)
{
    KtSink *self = g_new0(KtSink, 1);

    self->name = kt_text_printable(name);
    return self;
}

static KtSink *open_path(const char *path, gboolean may_overwrite, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(KtSink) self = sink_new(name);

    self->atomic_file = kt_atomic_file_open(path, may_overwrite, &self->failure);
    if (!kt_sink_check(self, error))
        return NULL;
    self->fd = kt_atomic_file_fd(self->atomic_file);
    return g_steal_pointer(&self);
}

KtSink *kt_sink_new_for_path(const char *path, GError **error)
{
    return open_path(path, FALSE, error);
}

KtSink *kt_sink_new_for_chosen_path(const char *path, GError **error)
{
    return open_path(path, TRUE, error);
}

KtSink *kt_sink_new_for_stdout(void)
{
    KtSink *self = sink_new(_("standard output"));

    self->fd = STDOUT_FILENO;
    return self;
}

KtSink *kt_sink_new_for_string(GString *string)
{
    KtSink *self = sink_new("");

    self->string = string;
    return self;
}

void kt_sink_free(KtSink *self)
{
    g_clear_pointer(&self->atomic_file, kt_atomic_file_free);
    g_free(self->name);
    g_free(self);
}

gboolean kt_sink_is_terminal(const KtSink *self)
{
    return !self->string && isatty(self->fd);
}

KtRoom kt_sink_room(const KtSink *self)
{
    return self->string ? KT_UNLIMITED_ROOM : kt_room_behind(self->fd);
}

/* Empties the buffer. A write may take only some of the bytes or be interrupted by a signal, and
 * an inherited descriptor may be non-blocking, in which case this waits until it has room. */
static void drain(KtSink *self)
{
    gsize done = 0;

    if (self->string) {
        g_string_append_len(self->string, self->buffer, (gssize)self->used);
        done = self->used;
    }
    if (self->atomic_file && !self->failure)
        self->failure = kt_atomic_file_begin(self->atomic_file);
    while (done < self->used && !self->failure) {
        gssize written = write(self->fd, self->buffer + done, self->used - done);

        if (written >= 0)
            done += written;
        else if (errno == EAGAIN)
            g_poll(&(GPollFD){.fd = self->fd, .events = G_IO_OUT}, 1, -1);
        else if (errno != EINTR)
            self->failure = errno;
    }
    self->used = 0;
}

char *kt_sink_reserve(KtSink *self, gsize size)
{
    g_assert(size <= KT_SINK_CAPACITY);
    if (size > KT_SINK_CAPACITY - self->used)
        drain(self);
    return self->buffer + self->used;
}

void kt_sink_advance(KtSink *self, const char *end)
{
    self->used = end - self->buffer;
}

void kt_sink_write(KtSink *self, const void *bytes, gsize size)
{
    for (gsize done = 0; done < size;) {
        gsize part = MIN(size - done, KT_SINK_CAPACITY);

        memcpy(kt_sink_reserve(self, part), (const char *)bytes + done, part);
        self->used += part;
        done += part;
    }
}

void kt_sink_print(KtSink *self, const char *text)
{
    kt_sink_write(self, text, strlen(text));
}

void kt_sink_printf(KtSink *self, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    kt_sink_print(self, text);
}

gboolean kt_sink_check(const KtSink *self, GError **error)
{
    if (self->failure)
        /* Translators: a file name, then the cause. */
        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(self->failure),
                    _("Cannot write “%s”: %s"), self->name, g_strerror(self->failure));
    return !self->failure;
}

gboolean kt_sink_forgive_broken_pipe(GError **error)
{
    if (!error || !g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
        return FALSE;
    g_clear_error(error);
    return TRUE;
}

gboolean kt_sink_flush(KtSink *self, GError **error)
{
    drain(self);
    return kt_sink_check(self, error);
}

gboolean kt_sink_commit(KtSink *self, GError **error)
{
    drain(self);
    if (self->atomic_file && !self->failure)
        self->failure = kt_atomic_file_publish(self->atomic_file);
    return self->failure == EPIPE || kt_sink_check(self, error);
}
