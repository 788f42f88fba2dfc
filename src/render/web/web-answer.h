/* A puzzle's answer, folded away until the reader asks for it. */
#pragma once

#include "core/model/clues.h"

/* A table, so that a screen reader can read it. The numbers of @clues stand out. */
void kt_web_append_answer(const KtClues *answer, const KtClues *clues, GString *html);
