#include "render/web/recording.h"

#include "render/web/markup.h"

typedef struct {
    /* Of indices into the recording's pieces. What was dropped stays beyond @length, so that a
     * piece which is put back costs the frame nothing. */
    GArray *stack;
    guint length;
    guint recorded; /* The length in the last frame. */
    guint intact;   /* How much of the stack, dropped or not, still holds that frame's pieces. */
    guint kept;     /* How many pieces are as in that frame. */
    char *still;    /* Its markup when the still was taken. */
} Slot;

struct KtRecording {
    GPtrArray *pieces;   /* Each once. */
    GHashTable *indices; /* From a piece, which it borrows. */
    GString *frames;
    int n_slots;
    Slot slots[];
};

KtRecording *kt_recording_new(int n_slots)
{
    KtRecording *self = g_malloc0(sizeof *self + n_slots * sizeof(Slot));

    self->pieces = g_ptr_array_new_with_free_func(g_free);
    self->indices = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    self->frames = g_string_new(NULL);
    self->n_slots = n_slots;
    for (int i = 0; i < n_slots; i++)
        self->slots[i].stack = g_array_new(FALSE, FALSE, sizeof(guint));
    return self;
}

void kt_recording_free(KtRecording *self)
{
    for (int i = 0; i < self->n_slots; i++) {
        g_array_unref(self->slots[i].stack);
        g_free(self->slots[i].still);
    }
    g_string_free(self->frames, TRUE);
    g_hash_table_unref(self->indices);
    g_ptr_array_unref(self->pieces);
    g_free(self);
}

void kt_recording_keep(KtRecording *self, int slot, guint count)
{
    self->slots[slot].length = MIN(self->slots[slot].length, count);
    self->slots[slot].kept = MIN(self->slots[slot].kept, count);
}

static guint index_of(KtRecording *self, const char *piece)
{
    const guint *known = g_hash_table_lookup(self->indices, piece);
    guint index = self->pieces->len;

    if (known)
        return *known;
    g_ptr_array_add(self->pieces, g_strdup(piece));
    g_hash_table_insert(self->indices, self->pieces->pdata[index], g_memdup2(&index, sizeof index));
    return index;
}

static void push(Slot *slot, guint piece)
{
    if (slot->length >= slot->intact || g_array_index(slot->stack, guint, slot->length) != piece)
        slot->intact = MIN(slot->intact, slot->length);
    else if (slot->kept == slot->length)
        slot->kept++;
    if (slot->length == slot->stack->len)
        g_array_set_size(slot->stack, slot->length + 1);
    g_array_index(slot->stack, guint, slot->length++) = piece;
}

void kt_recording_add(KtRecording *self, int slot, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *piece = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    push(&self->slots[slot], index_of(self, piece));
}

void kt_recording_set_text(KtRecording *self, int slot, const char *text)
{
    g_autofree char *escaped = kt_html_escape(text);

    kt_recording_keep(self, slot, 0);
    if (*escaped)
        push(&self->slots[slot], index_of(self, escaped));
}

void kt_recording_end_frame(KtRecording *self, gint64 step)
{
    g_string_append_printf(self->frames, "%s[%" G_GINT64_FORMAT, self->frames->len ? ",\n" : "",
                           step);
    for (int i = 0; i < self->n_slots; i++) {
        Slot *slot = &self->slots[i];

        if (slot->kept == slot->length && slot->length == slot->recorded)
            continue;
        g_string_append_printf(self->frames, ",[%d,%u", i, slot->kept);
        for (guint at = slot->kept; at < slot->length; at++)
            g_string_append_printf(self->frames, ",%u", g_array_index(slot->stack, guint, at));
        g_string_append_c(self->frames, ']');
        slot->kept = slot->intact = slot->recorded = slot->length;
    }
    g_string_append_c(self->frames, ']');
}

void kt_recording_take_still(KtRecording *self)
{
    for (int i = 0; i < self->n_slots; i++) {
        Slot *slot = &self->slots[i];
        GString *markup = g_string_new(NULL);

        for (guint at = 0; at < slot->length; at++)
            g_string_append(markup, self->pieces->pdata[g_array_index(slot->stack, guint, at)]);
        g_free(slot->still);
        slot->still = g_string_free(markup, FALSE);
    }
}

void kt_recording_append_slot(const KtRecording *self, int slot, const char *tag,
                              const char *attributes, GString *html)
{
    g_string_append_printf(html, "<%s data-slot='%d' %s>%s</%s>\n", tag, slot, attributes,
                           self->slots[slot].still, tag);
}

/* A script element ends at "</script", and "<!--" can hide its end, so neither may appear. */
static void append_json_string(GString *json, const char *text)
{
    g_string_append_c(json, '"');
    for (const char *at = text; *at; at++) {
        if ((guchar)*at < ' ' || (*at == '<' && at[1] == '!'))
            g_string_append_printf(json, "\\u%04x", *at);
        else if (*at == '"' || *at == '\\' || (*at == '/' && at > text && at[-1] == '<'))
            g_string_append_printf(json, "\\%c", *at);
        else
            g_string_append_c(json, *at);
    }
    g_string_append_c(json, '"');
}

void kt_recording_append_data(const KtRecording *self, gint64 opening, GString *html)
{
    g_string_append_printf(
        html, "<script type='application/json'>{\"opening\":%" G_GINT64_FORMAT ",\"pieces\":[",
        opening);
    for (guint i = 0; i < self->pieces->len; i++) {
        g_string_append(html, i > 0 ? "," : "");
        append_json_string(html, self->pieces->pdata[i]);
    }
    g_string_append_printf(html, "],\n\"frames\":[%s]}</script>\n", self->frames->str);
}
