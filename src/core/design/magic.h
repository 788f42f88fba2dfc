/* Semi-magic tours: the move numbers of every row and column have the same sum. */
#pragma once

#include "core/base/monitor.h"
#include "core/design/cover.h"

/* Wanders from @first, a tour of 8×8 with a half turn, until some start makes one. That symmetry
 * makes them common enough to find by chance. NULL if stopped. Transfer full. */
KtTour *kt_find_magic_tour(const KtCover *first, guint64 seed, const KtMonitor *monitor);
