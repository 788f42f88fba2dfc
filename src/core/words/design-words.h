/* What came of a design, in words. */
#pragma once

#include "core/design/request.h"

/* A sentence or two on the tour, or on why there is none. Transfer full. */
char *kt_describe_design(const KtDesign *design, const KtDesignRequest *request);

/* Only what it says of the squares that a tour leaves out; NULL if there are none. Transfer full.
 */
char *kt_describe_drops(const KtDesign *design);
