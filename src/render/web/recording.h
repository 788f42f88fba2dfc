/* What the changing parts of a page hold, frame by frame. Each part, a slot, is a stack of pieces
 * of markup, and a frame only says how the stacks differ from the frame before. All drawing and
 * wording is therefore done here, and the page's script (resources/web/player.js) only swaps
 * pieces. */
#pragma once

#include <glib.h>

typedef struct KtRecording KtRecording;

/* Slots count from 0, and begin empty. Transfer full. */
KtRecording *kt_recording_new(int n_slots);
void kt_recording_free(KtRecording *recording);

/* Drops all but the first @count pieces of @slot. */
void kt_recording_keep(KtRecording *recording, int slot, guint count);

/* A piece must be one element, or text that is not empty. Nothing is escaped. */
void kt_recording_add(KtRecording *recording, int slot, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Makes plain @text, which may be NULL, all that @slot holds. */
void kt_recording_set_text(KtRecording *recording, int slot, const char *text);

/* What the slots now hold is the frame of @step. They keep it for the next. */
void kt_recording_end_frame(KtRecording *recording, gint64 step);

/* Makes what the slots now hold all that the page shows without scripts. */
void kt_recording_take_still(KtRecording *recording);

/* Appends the element of @slot, with what it holds in the still, which must have been taken. */
void kt_recording_append_slot(const KtRecording *recording, int slot, const char *tag,
                              const char *attributes, GString *html);

/* Appends a script element with this JSON:
 *   {"opening": STEP, "pieces": [MARKUP…], "frames": [[STEP, [SLOT, KEPT, PIECE…]…]…]} */
void kt_recording_append_data(const KtRecording *recording, gint64 opening, GString *html);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtRecording, kt_recording_free)
