/* The figures of a count from every start. All that return a string transfer it. */
#pragma once

#include "core/base/text.h"
#include "core/model/map.h"

/* Every digit, in groups; or "≈ 1.22 × 10¹⁵" for an estimate; or NULL without a figure. */
char *kt_count_in_full(const KtCount *count);

/* The same, with an exact number rounded where it has more than @most_digits. Empty without a
 * figure. */
KtText kt_count_brief(const KtCount *count, gsize most_digits);

/* "Exact", "Estimate, standard error 1.4%", or why there is no figure. */
char *kt_count_standing(const KtCount *count);

/* "304 tours", "about 1.22 × 10¹⁵ (estimate, standard error 1.4%)" and so on. */
char *kt_describe_count(const KtCount *count);

char *kt_describe_count_map(const KtMap *map);

/* "About 3 minutes". */
KtText kt_text_wait(double seconds);
