/* The stored settings, and the desktop's. */
#pragma once

#include <adwaita.h>

#include "core/model/notation.h"
#include "core/model/strategy.h"
#include "render/board/palette.h"
#include "render/board/scene.h"

/* Transfer none. */
GSettings *kt_settings(void);

/* The row of @choices that a string key names. */
int kt_settings_choice(const char *key, const KtChoice *choices);

/* Lists in @row those of @choices that have @traits, and binds it to @key. */
void kt_settings_bind_choice(const char *key, AdwComboRow *row, const KtChoice *choices,
                             guint traits);

/* The method under @method_key, with the move order and tie-break that all pages share. */
KtStrategy kt_settings_strategy(const char *method_key);

/* The user's own order if there is one, and otherwise the preset. */
KtOrder kt_settings_order(void);

KtLook kt_settings_look(void);
KtNotation kt_settings_notation(void);
const KtPalette *kt_settings_palette(void);
gboolean kt_settings_animate(void);

/* Redraws @widget whenever the palette changes. */
void kt_settings_watch_palette(GtkWidget *widget);
