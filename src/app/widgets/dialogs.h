/* What all dialogs share. */
#pragma once

#include <adwaita.h>

/* From now on Ctrl+W closes the topmost dialog, whichever library made it, or else the window. */
void kt_dialogs_close_on_control_w(void);

/* Opens a modal dialog with an empty page for the caller to fill. Transfer none. */
AdwPreferencesPage *kt_page_dialog_present(GtkWindow *parent, const char *title);

/* Appends a group under @title. Transfer none. */
AdwPreferencesGroup *kt_page_dialog_add_group(AdwPreferencesPage *page, const char *title);

/* A message that must be dismissed. @message is text, not markup. */
void kt_alert(GtkWindow *parent, const char *heading, const char *message);

/* An AdwMessageDialog whose @body a screen reader speaks, which libadwaita 1.2 does not arrange. */
GtkWidget *kt_message_dialog_new(GtkWindow *parent, const char *heading, const char *body);
