/* The engines give records, and this is the one place that puts them into words: translated, and
 * with squares in the reader's notation. Every result transfers full. */
#pragma once

#include "core/check/facts.h"
#include "core/check/faults.h"
#include "core/likeness.h"
#include "core/model/map.h"
#include "core/model/notation.h"
#include "core/search/timeline.h"

/* "An open tour from a1 to g6." or its closed counterpart. */
char *kt_describe_tour(const KtTour *tour, KtNotation notation);

char *kt_describe_result(const KtResult *answer, const KtProblem *problem, KtNotation notation);
char *kt_describe_reason(const KtReason *reason, const KtProblem *problem, KtNotation notation);

/* "No tour from b5", or "No tour" where the start is not to blame. */
char *kt_title_of_no_tour(const KtReason *reason, const KtProblem *problem, KtNotation notation);

/* "Move 12, on e4" or "Dead end on a1", for a search that has a next step. */
char *kt_title_of_step(const KtSearchFrame *frame, KtBoard board, KtNotation notation);

/* What the search does next and why, or how it ended. */
char *kt_describe_frame(const KtSearchFrame *frame, const KtProblem *problem, KtNotation notation);

/* Whether @tour is one, in a sentence. */
char *kt_describe_verdict(const KtFaults *faults, const KtProblem *problem, const KtTour *tour,
                          KtNotation notation);
char *kt_describe_fault(const KtFault *fault, KtBoard board, KtNotation notation);

/* The bug that explains the faults, in a sentence, or NULL if none is sure. */
char *kt_describe_cause(const KtFaults *faults, KtBoard board, KtNotation notation);

/* A line for each listed fault, one for the rest, and one for unvisited squares. */
GStrv kt_describe_faults(const KtFaults *faults, KtBoard board, KtNotation notation);

/* A line for each fact. */
GStrv kt_describe_facts(const KtFacts *facts);

/* Sentences on symmetry and equal sums, or NULL for a tour that has neither. */
char *kt_describe_notable_facts(const KtFacts *facts);

/* What one square of a map shows, and what all show together. */
char *kt_describe_map_cell(const KtMap *map, KtSquare square);
char *kt_describe_map(const KtMap *map, KtNotation notation);

/* Where someone's path parts from a search, in a sentence. */
char *kt_describe_likeness(const KtLikeness *likeness, KtNotation notation);

/* NULL for no refusal. */
char *kt_describe_refusal(KtRefusal refusal, KtNotation notation);

/* Returns TRUE for no refusal, and otherwise makes it an error. Squares go by their names, as
 * they do in files and on the command line. */
gboolean kt_accepted(KtRefusal refusal, GError **error);
