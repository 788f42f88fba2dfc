/* Estimates in words, which always say that they are estimates. */
#pragma once

#include "core/base/text.h"
#include "core/model/estimate.h"

/* Three figures of the number whose decimal logarithm is given: "304", "13,600" or "2.96 × 10²⁹".
 */
KtText kt_text_magnitude(double log_ten);

/* "1.4", for an estimate that met a tour. It is never rounded to nothing. */
KtText kt_text_error_percent(const KtEstimate *estimate);

/* "about 2.96 × 10²⁹ (estimate, standard error 1.4%)", or that sampling met no tour. Transfer
 * full. */
char *kt_describe_estimate(const KtEstimate *estimate);
