/* Presenting: a slide of the page fills the screen and keeps it awake, and a clicker works it. */
#pragma once

#include "app/page/action.h"

typedef struct KtPresentation KtPresentation;

/* Their owner is the presentation. */
extern const KtAction kt_presentation_actions[];

/* The child of @stage is a frame whose one child holds the pages. @toggled is told when presenting
 * starts, stops or changes its type size, and should hide or show the window's controls. Stop it,
 * and then free it with g_free(). */
KtPresentation *kt_presentation_new(const KtHost *host, GtkOverlay *stage, AdwFlap *flap,
                                    KtNotify toggled);

gboolean kt_presentation_is_on(const KtPresentation *presentation);

/* The size of the smallest type, in pixels; 0 unless it is on. */
double kt_presentation_font(const KtPresentation *presentation);

/* Both may be called at any time. The first shows what the page reports. */
void kt_presentation_refresh(KtPresentation *presentation);
void kt_presentation_stop(KtPresentation *presentation);
