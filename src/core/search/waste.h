/* Adds up the failed branches beside a path, for our own searches and for logs alike. */
#pragma once

#include "core/search/tree.h"

/* Empties @waste, for a tree whose last level is @last_move, where a tour has @goal moves. */
void kt_waste_begin(KtWaste *waste, KtMove last_move, KtMove goal);

/* Takes failed branches in any order. */
void kt_waste_add(KtWaste *waste, KtMistake mistake);

/* Of the whole path. Its move is 0 while nothing has been taken back. */
KtMistake kt_waste_costliest(const KtWaste *waste);

/* Where one of our own searches goes from step @now to show the @failed branch: to the step that
 * takes it back, which is the first to know its cost, and from there to the step that placed it. */
gint64 kt_waste_step_to_show(KtTreeNode failed, gint64 now);

/* The last move of the band numbered @band. Its first follows the last of @band - 1. */
KtMove kt_waste_band_end(const KtWaste *waste, int band);
