#pragma once

#include <adwaita.h>

#define KT_TYPE_APPLICATION (kt_application_get_type())
G_DECLARE_FINAL_TYPE(KtApplication, kt_application, KT, APPLICATION, AdwApplication)

KtApplication *kt_application_new(void);

/* Made by glib-compile-resources. */
void kt_register_resource(void);
