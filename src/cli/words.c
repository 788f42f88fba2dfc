#include "cli/words.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "core/base/error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static gboolean refill(KtWords *self, GError **error)
{
    gssize size;

    if (self->ended || !kt_sink_flush(self->replies, error))
        return FALSE;
    do
        size = read(STDIN_FILENO, self->buffer, sizeof self->buffer);
    while (size < 0 && errno == EINTR);

    if (size < 0)
        return kt_fail(error, KT_ERROR_FAILED, _("Cannot read “%s”: %s"), _("standard input"),
                       g_strerror(errno));
    self->at = 0;
    self->filled = size;
    self->ended = size == 0;
    return !self->ended;
}

gboolean kt_words_next(KtWords *self, KtText *word, GError **error)
{
    gsize length = 0;

    while (length < sizeof word->str - 1 && (self->at < self->filled || refill(self, error))) {
        char byte = self->buffer[self->at++];

        self->newlines += byte == '\n';
        if (!g_ascii_isspace(byte)) {
            self->line = self->newlines + 1;
            /* A NUL would hide the rest of a bad word. */
            word->str[length++] = (char)(byte ? byte : '\x01');
        } else if (length > 0) {
            break;
        }
        if (length == strlen(BYTE_ORDER_MARK) && memcmp(word->str, BYTE_ORDER_MARK, length) == 0)
            length = 0;
    }
    word->str[length] = '\0';
    return length > 0 && !*error;
}
