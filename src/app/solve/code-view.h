/* Pseudo-code, with the current line lit and the variables beside the lines that set them. */
#pragma once

#include <adwaita.h>

#include "core/words/pseudo-code.h"

#define KT_TYPE_CODE_VIEW (kt_code_view_get_type())
G_DECLARE_FINAL_TYPE(KtCodeView, kt_code_view, KT, CODE_VIEW, GtkBox)

void kt_code_view_show(KtCodeView *view, const KtPseudoCode *code);
