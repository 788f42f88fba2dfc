/* Changes to how GTK's own widgets behave. Each applies to @root and to all that it holds now. */
#pragma once

#include <gtk/gtk.h>

/* Makes spin buttons and scales change only on purpose. They leave the wheel to the list that they
 * scroll in and Ctrl+Z to the window, and a click on + or − never repeats for ever. Combo rows and
 * drop-downs ignore the wheel already. */
void kt_widget_guard_values(GtkWidget *root);

/* For what reads the same way in every language, such as playback arrows and "23 / 25". Popovers
 * keep the direction of the language. */
void kt_widget_keep_left_to_right(GtkWidget *root);
