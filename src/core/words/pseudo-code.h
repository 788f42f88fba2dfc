/* The program behind each classic method, and where a search stands in it. */
#pragma once

#include "core/model/notation.h"
#include "core/search/timeline.h"

enum {
    KT_MOST_CODE_LINES = 9
};

typedef struct {
    int indent;
    KtText markup;       /* Pango markup, with the keywords in bold. */
    KtText values;       /* Of the variables that this line sets, or empty. */
    gboolean is_current; /* It makes the next step, or has ended the search. */
    gboolean is_passed;  /* It runs on the way from the last step to the current line. */
} KtCodeLine;

typedef struct {
    int n_lines;
    KtCodeLine lines[KT_MOST_CODE_LINES];
} KtPseudoCode;

/* Without a @frame, no line is current. */
KtPseudoCode kt_pseudo_code(KtMethod method, const KtProblem *problem, const KtSearchFrame *frame,
                            KtNotation notation);
