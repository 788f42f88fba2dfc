/* Takes the board button's place in the header while a design has a size of its own. */
#pragma once

#include <adwaita.h>

#include "core/model/board.h"

#define KT_TYPE_SIZE_BUTTON (kt_size_button_get_type())
G_DECLARE_FINAL_TYPE(KtSizeButton, kt_size_button, KT, SIZE_BUTTON, AdwBin)

/* @size is zero while it is not known. */
void kt_size_button_show(KtSizeButton *button, KtBoard size);
void kt_size_button_open(KtSizeButton *button);
