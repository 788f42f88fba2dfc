/* The playback bar. It also winds the clock of the playback that it shows. */
#pragma once

#include <adwaita.h>

#include "run/playback.h"

#define KT_TYPE_TRANSPORT (kt_transport_get_type())
G_DECLARE_FINAL_TYPE(KtTransport, kt_transport, KT, TRANSPORT, AdwBin)

/* Borrows @playback until the next call. NULL hides the bar. */
void kt_transport_show(KtTransport *transport, KtPlayback *playback);

void kt_transport_set_narrow(KtTransport *transport, gboolean narrow);
