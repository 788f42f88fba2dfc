#pragma once

#include <adwaita.h>

#define KT_TYPE_WINDOW (kt_window_get_type())
G_DECLARE_FINAL_TYPE(KtWindow, kt_window, KT, WINDOW, AdwApplicationWindow)

/* Transfer none: GTK owns windows. */
KtWindow *kt_window_new(GtkApplication *application);

/* Reads a tour in the worker and shows it, or says why it cannot. */
void kt_window_open(KtWindow *window, GFile *file);
