/* The guided lesson, which follows docs/lesson.md. */
#pragma once

#include "state/workspace/lesson.h"

/* In the reader's language. Transfer full. */
KtLesson *kt_guided_lesson_new(void);
