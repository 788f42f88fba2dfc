/* Buffered output to a file, a descriptor or memory. The first failure sticks and is reported by
 * kt_sink_commit(), so writers need not check each write. */
#pragma once

#include <glib.h>

/* The most that kt_sink_reserve() hands out. */
#define KT_SINK_CAPACITY 65536

typedef struct KtSink KtSink;

/* All transfer full. A file is replaced atomically on commit, and stays untouched otherwise. */
KtSink *kt_sink_new_for_path(const char *path, GError **error);
KtSink *kt_sink_new_for_stdout(void);
KtSink *kt_sink_new_for_string(GString *string);

/* Discards whatever was not committed. */
void kt_sink_free(KtSink *sink);

gboolean kt_sink_is_terminal(const KtSink *sink);

void kt_sink_write(KtSink *sink, const void *bytes, gsize size);
void kt_sink_print(KtSink *sink, const char *text);
void kt_sink_printf(KtSink *sink, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For writers in a hurry: fill up to @size bytes in place, then say where they end. */
char *kt_sink_reserve(KtSink *sink, gsize size);
void kt_sink_advance(KtSink *sink, const char *end);

/* FALSE, with the cause, once a write has failed. */
gboolean kt_sink_check(const KtSink *sink, GError **error);

gboolean kt_sink_flush(KtSink *sink, GError **error);
gboolean kt_sink_commit(KtSink *sink, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtSink, kt_sink_free)
