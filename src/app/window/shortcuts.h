#pragma once

#include <gtk/gtk.h>

/* Opens the list of keys. GtkShortcutsWindow would not fit a narrow screen. */
void kt_shortcuts_present(GtkWindow *parent);
