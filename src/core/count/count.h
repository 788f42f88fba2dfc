/* Counting every tour of a small board. */
#pragma once

#include "core/base/monitor.h"
#include "core/model/board.h"

#define KT_MAX_COUNT_SQUARES 40

/* Both return -1 if the monitor stopped them. */
gint64 kt_count_from(KtBoard board, KtSquare start, const KtMonitor *monitor);

/* Each loop counts once, whatever its start and direction. */
gint64 kt_count_closed(KtBoard board, const KtMonitor *monitor);
