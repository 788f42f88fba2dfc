/* Where a design's words are typed, on one line or several, and their font is chosen. */
#pragma once

#include <gtk/gtk.h>

#include "requests/design-choices.h"

#define KT_TYPE_WORDS_FIELD (kt_words_field_get_type())
G_DECLARE_FINAL_TYPE(KtWordsField, kt_words_field, KT, WORDS_FIELD, GtkBox)

void kt_words_field_show(KtWordsField *field, const KtDesignChoices *choices);

/* Takes the focus and selects the words, so that typing replaces them. */
void kt_words_field_begin_typing(KtWordsField *field);
