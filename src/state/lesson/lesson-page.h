/* A lesson as a web page. */
#pragma once

#include "core/base/monitor.h"
#include "io/sink.h"
#include "state/workspace/lesson.h"

/* Works out what each step shows, writes the page and commits @sink. It belongs on a worker. */
gboolean kt_lesson_write_page(const KtLesson *lesson, KtSink *sink, const KtMonitor *monitor,
                              GError **error);
