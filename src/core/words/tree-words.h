/* Sentences about where the work of a search went. All are transfer full. */
#pragma once

#include "core/model/notation.h"
#include "core/search/tree.h"

/* "Move 9, to b3: 4,096 placements wasted". */
char *kt_name_mistake(KtMistake mistake, KtBoard board, KtNotation notation);

/* A sentence that names the costliest mistake, or says that there is none. */
char *kt_describe_waste(const KtWaste *waste, KtBoard board, KtNotation notation);

/* The waste of the band numbered @band, which must have some, and its costliest mistake. */
char *kt_describe_waste_band(const KtWaste *waste, int band, KtBoard board, KtNotation notation);
