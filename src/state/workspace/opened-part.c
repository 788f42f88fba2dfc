/* The opened tour, as a part of the work. */
#include "state/workspace/part-class.h"

#include <glib/gi18n.h>

#include "core/model/notation.h"
#include "formats/json/inline-attachments.h"

static const KtChoice notations[] = {
    [KT_NOTATION_NAMES] = {"names"},
    [KT_NOTATION_NUMBERS] = {"numbers-from-1"},
    [KT_NOTATION_COORDINATES] = {"rows-from-0"},
    [KT_NOTATION_NUMBERS_FROM_0] = {"numbers-from-0"},
    [KT_NOTATION_COORDINATES_FROM_1] = {"rows-from-1"},
    [KT_NOTATION_COLUMN_FIRST] = {"columns-from-0"},
    [KT_NOTATION_COLUMN_FIRST_FROM_1] = {"columns-from-1"},
    {NULL},
};

static const KtChoice log_presences[] = {
    [KT_HAS_NO_LOG] = {"none"},
    [KT_HAS_LOG_ALONE] = {"alone"},
    [KT_HAS_LOG_AND_ANSWER] = {"with-answer"},
    {NULL},
};

static void assign(KtWork *work, const KtWork *from)
{
    KtOpenedTour *opened = kt_opened_tour_ref(from->opened);

    kt_opened_tour_unref(work->opened);
    work->opened = opened;
}

static gboolean equal(const KtWork *a, const KtWork *b)
{
    return a->opened == b->opened;
}

/* A document goes to other people and machines, where a file's address is private and useless. */
static gboolean stays_here(const KtAttachments *attachments)
{
    return attachments != kt_inline_attachments();
}

static JsonObject *write_opened(const KtWork *work, KtAttachments *attachments)
{
    if (!work->opened)
        return NULL;

    const KtTourSource *source = &work->opened->source;
    JsonObject *object = json_object_new();

    kt_json_set_attachment(object, "text", source->text, attachments);
    json_object_set_string_member(object, "title", source->title);
    /* It leads back to the file's row in the list. */
    if (source->uri && kt_work_has_class(work) && stays_here(attachments))
        json_object_set_string_member(object, "class-file", source->uri);
    if (source->credit)
        json_object_set_string_member(object, "credit", source->credit);
    if (source->options.board.rows > 0)
        json_object_set_string_member(object, "read-on", kt_board_name(source->options.board).str);
    json_object_set_string_member(object, "read-as", kt_read_as[source->options.read_as].name);
    if (source->options.holes)
        json_object_set_string_member(object, "empty-cells", "holes");
    json_object_set_int_member(object, "answer", source->answer);
    json_object_set_int_member(object, "reading", source->choice);
    kt_json_set_attachment(object, "parsed", kt_opened_tour_pack(work->opened), attachments);
    json_object_set_string_member(object, "note", work->opened->note);
    if (work->opened->form)
        json_object_set_string_member(object, "form", work->opened->form);
    if (work->opened->fits_holes)
        json_object_set_string_member(object, "fits", "holes");
    if (work->opened->has_notation)
        json_object_set_string_member(object, "notation", notations[work->opened->notation].name);
    if (work->opened->log != KT_HAS_NO_LOG)
        json_object_set_string_member(object, "log", log_presences[work->opened->log].name);
    if (source->options.prefers_log)
        json_object_set_string_member(object, "prefers", "log");
    return object;
}

/* Version 1 stored only the text, which is left to the reader. Transfer full. */
static KtOpenedTour *bring_back(const KtTourSource *source, JsonObject *object,
                                KtAttachments *attachments, GError **error)
{
    if (!json_object_has_member(object, "parsed"))
        return kt_opened_tour_read(source, NULL, error);

    g_autoptr(GBytes) packed = kt_json_get_attachment(object, "parsed", attachments, error);
    g_autofree char *form = g_strdup(kt_json_get_string(object, "form", NULL));
    g_autofree char *note = g_strdup(kt_json_get_string(object, "note", ""));
    KtReading said = {.form = form,
                      .how = note,
                      .fits_holes = g_str_equal(kt_json_get_string(object, "fits", ""), "holes"),
                      .has_notation = json_object_has_member(object, "notation"),
                      .notation = kt_json_get_choice(object, "notation", notations)};

    KtOpenedTour *opened = packed ? kt_opened_tour_unpack(source, packed, said, error) : NULL;
    if (opened)
        opened->log = kt_json_get_choice(object, "log", log_presences);
    return opened;
}

static gboolean read_opened(KtWork *work, JsonObject *object, KtAttachments *attachments,
                            GError **error)
{
    const char *board = kt_json_get_string(object, "read-on", NULL);
    g_auto(KtTourSource) source = {
        .title = g_strdup(kt_json_get_string(object, "title", "")),
        .credit = g_strdup(kt_json_get_string(object, "credit", NULL)),
        .uri = stays_here(attachments) ? g_strdup(kt_json_get_string(object, "class-file", NULL))
                                       : NULL,
        .options.read_as = kt_json_get_choice(object, "read-as", kt_read_as),
        .options.holes = g_str_equal(kt_json_get_string(object, "empty-cells", ""), "holes"),
        .options.prefers_log = g_str_equal(kt_json_get_string(object, "prefers", ""), "log"),
    };
    gint64 choice = 0;
    gint64 answer = 0;

    if ((board && !kt_board_parse(board, &source.options.board, error)) ||
        !kt_json_get_integer(object, "answer", 0, G_MAXINT, &answer, error) ||
        !kt_json_get_integer(object, "reading", 0, G_MAXINT, &choice, error))
        return FALSE;
    source.choice = (guint)choice;
    source.answer = (guint)answer;
    source.text = kt_json_get_attachment(object, "text", attachments, error);
    kt_opened_tour_unref(work->opened);
    work->opened = source.text ? bring_back(&source, object, attachments, error) : NULL;
    if (!work->opened)
        g_prefix_error(error, _("The tour “%s”: "), source.title);
    return work->opened != NULL;
}

const KtPartClass kt_opened_part = {
    .assign = assign, .equal = equal, .write = write_opened, .read = read_opened};
