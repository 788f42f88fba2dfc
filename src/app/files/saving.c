/* From a document, a lesson, an export or a worksheet to a file: its name, its format, and the
 * writing. */
#include "app/files/files-private.h"

#include <glib/gi18n.h>

#include "app/widgets/dialogs.h"
#include "core/base/error.h"
#include "render/export/write-worksheet.h"
#include "state/lesson/lesson-page.h"

/* Shared with the worker, so it is a GAtomicRcBox. */
typedef struct {
    KtExport *export;         /* NULL for a worksheet or a lesson. */
    KtWorkDocument *document; /* Written in place of the export, if the name asks for JSON. */
    KtFormat lesson_format;   /* Where the document is a lesson: JSON or HTML. */
    KtFileContents *next;     /* What then replaces the document, if anything. */
    KtWorksheet worksheet;
    GFile *file;          /* NULL until it has been chosen. */
    gboolean may_replace; /* The chooser has asked about the name typed, but not about one that we
                             have added to. */
    gboolean is_taken;
} WriteRequest;

/* Takes what @request holds. */
static WriteRequest *request_new(WriteRequest request)
{
    return g_atomic_rc_box_dup(sizeof request, &request);
}

static void request_clear(gpointer data)
{
    WriteRequest *request = data;

    g_clear_pointer(&request->export, kt_export_free);
    g_clear_pointer(&request->document, kt_work_document_unref);
    g_clear_object(&request->file);
    kt_file_contents_unref(request->next);
}

static gboolean is_lesson(const WriteRequest *request)
{
    return request->document && request->document->is_lesson;
}

static gboolean writes_document(const WriteRequest *request)
{
    return request->document && (!is_lesson(request) || request->lesson_format == KT_FORMAT_JSON);
}

static KtFormat *format_of(WriteRequest *request)
{
    if (is_lesson(request))
        return &request->lesson_format;
    return request->export ? &request->export->format : &request->worksheet.format;
}

static void request_release(gpointer request)
{
    g_atomic_rc_box_release_full(request, request_clear);
}

static gboolean write_to(const WriteRequest *request, KtSink *sink, const KtMonitor *monitor,
                         GError **error)
{
    if (writes_document(request))
        return kt_work_document_write(request->document, sink, monitor, error);
    if (is_lesson(request))
        return kt_lesson_write_page(request->document->work.lesson, sink, monitor, error);
    if (request->export)
        return kt_export_write(request->export, sink, monitor, error);
    return kt_worksheet_write(&request->worksheet, sink, monitor, error);
}

static gpointer write_file(gpointer input, const KtMonitor *monitor, GError **error)
{
    WriteRequest *request = input;
    g_autofree char *path = g_file_get_path(request->file);

    if (!path) {
        kt_fail(error, KT_ERROR_INVALID, _("This place is not a folder on this computer"));
        return NULL;
    }
    request->is_taken = !request->may_replace && g_file_query_exists(request->file, NULL);
    if (request->is_taken)
        return g_atomic_rc_box_acquire(request);

    g_autoptr(KtSink) sink = kt_sink_new_for_chosen_path(path, error);
    return sink && write_to(request, sink, monitor, error) ? g_atomic_rc_box_acquire(request)
                                                           : NULL;
}

static void start_writing(KtFiles *self, WriteRequest *request);

static void on_name_accepted(GtkWindow *dialog, const char *response, KtFiles *self)
{
    WriteRequest *request = g_object_get_data(G_OBJECT(dialog), "request");

    request->may_replace = request->is_taken;
    start_writing(self, g_atomic_rc_box_acquire(request));
}

/* Asks whether to write @request under a name that the user did not type. */
static void ask_about_name(KtFiles *self, WriteRequest *request, const char *heading,
                           const char *body, const char *button)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(kt_message_dialog_new(self->window, heading, body));

    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "write", button, NULL);
    adw_message_dialog_set_response_appearance(
        dialog, "write", request->is_taken ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, request->is_taken ? "cancel" : "write");
    g_object_set_data_full(G_OBJECT(dialog), "request", g_atomic_rc_box_acquire(request),
                           request_release);
    g_signal_connect_object(dialog, "response::write", G_CALLBACK(on_name_accepted), self, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void ask_to_replace(KtFiles *self, WriteRequest *request, const char *name)
{
    g_autofree char *body =
        g_strdup_printf(_("With its extension the name is “%s”, and that file exists."), name);

    ask_about_name(self, request, _("Replace the File?"), body, _("_Replace"));
}

/* From now on, Save writes to @file. */
static void adopt_file(KtFiles *self, const KtWorkDocument *saved, GFile *file)
{
    KtSubject subject = saved->is_lesson ? KT_SUBJECT_LESSON : kt_view_subject(saved->view);
    g_autofree char *uri = g_file_get_uri(file);

    /* Something else may have been opened while the file was being written. */
    if (saved->work.files[subject] == self->workspace->now.files[subject])
        kt_workspace_set_file(self->workspace, subject, uri, &self->being_saved);
    kt_files_note_recent(file, NULL);
}

static void show_next(KtFiles *self, const WriteRequest *request)
{
    KtFileContents *next = request->next;

    /* If it was saved over the next one's file, that file is no longer the next one's. */
    if (next->file && g_file_equal(next->file, request->file))
        g_clear_object(&next->file);
    kt_files_replace_with(self, next);
}

static void on_file_written(gpointer result, const GError *error, gpointer files)
{
    WriteRequest *request = result;

    if (error) {
        kt_alert(KT_FILES(files)->window, _("Nothing Was Saved"), error->message);
        return;
    }

    g_autofree char *name = kt_file_title(request->file);
    gboolean lacks_answers =
        request->worksheet.has_answers && request->worksheet.format != KT_FORMAT_PDF;
    g_autofree char *message = g_strdup_printf(
        lacks_answers ? _("Saved “%s” without the answer, which needs a PDF") : _("Saved “%s”"),
        name);
    if (request->is_taken) {
        ask_to_replace(files, request, name);
        return;
    }
    if (writes_document(request))
        adopt_file(files, request->document, request->file);
    kt_toast_show_file(KT_FILES(files)->toast, message, request->file);
    if (request->next && writes_document(request))
        show_next(files, request);
}

/* A sandbox's chooser answers with a file in the document portal, and grants that one name. A file
 * written beside it seems to be saved, but never reaches the user's folder. */
static gboolean is_in_document_portal(GFile *file)
{
    g_autoptr(GFile) portal = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", NULL);
    g_autoptr(GFile) in_flatpak = g_file_new_for_path("/run/flatpak/doc");

    return g_file_has_prefix(file, portal) || g_file_has_prefix(file, in_flatpak);
}

static void write_named(KtFiles *self, GFile *file, gpointer unnamed);

/* Takes @request. */
static void start_writing(KtFiles *self, WriteRequest *request)
{
    static const KtFileTask task = {.work = write_file,
                                    .done = on_file_written,
                                    .free_input = request_release,
                                    .free_result = request_release,
                                    .writes_file = TRUE};
    g_autofree char *name = kt_file_title(request->file);
    g_autofree char *title = g_strdup_printf(_("Writing “%s”"), name);
    g_autofree char *uri = g_file_get_uri(request->file);

    if (!request->may_replace && is_in_document_portal(request->file)) {
        kt_files_choose(self, &(KtFileRequest){_("Confirm the Name with Its Extension"), name},
                        write_named, request, request_release);
        return;
    }
    /* Saving over the opened file is no reason to open it again. */
    if (g_strcmp0(uri, self->watched_uri) == 0)
        kt_files_stop_watching(self);
    kt_file_task_bar_start(self->task_bar, title, &task, request, self);
}

static gboolean check_holds(const KtExport *export, GError **error)
{
    const KtScene *scene = &export->figure.scene;

    if (kt_format_has(export->format, KT_FORMAT_IS_PICTURE) || scene->tour ||
        (scene->map && kt_format_has(export->format, KT_FORMAT_HOLDS_MAP)))
        return TRUE;
    return kt_fail(error, KT_ERROR_INVALID,
                   _("A .%s file holds a tour, and none is shown here. A picture would work."),
                   kt_formats[export->format].name);
}

/* The new extension follows the name, or with @replaces takes the place of its own. */
static GFile *add_extension(GFile *file, KtFormat format, gboolean replaces)
{
    g_autofree char *uri = g_file_get_uri(file);
    int kept = (int)(replaces ? strrchr(uri, '.') - uri : (ptrdiff_t)strlen(uri));
    g_autofree char *longer = g_strdup_printf("%.*s.%s", kept, uri, kt_formats[format].name);

    return g_file_new_for_uri(longer);
}

static gboolean names_plain_text(const char *name)
{
    const char *dot = strrchr(name, '.');

    return dot && (g_ascii_strcasecmp(dot, ".txt") == 0 || g_ascii_strcasecmp(dot, ".dat") == 0);
}

/* A lesson has two formats. A name that asks for neither gets the extension of the one wanted. */
static void write_named_lesson(KtFiles *self, GFile *file, const WriteRequest *wanted)
{
    g_autofree char *name = kt_file_title(file);
    g_autofree char *uri = g_file_get_uri(file);
    KtFormat named = kt_format_for_path(name, KT_FORMAT_PNG);
    gboolean is_named = named == KT_FORMAT_JSON || named == KT_FORMAT_HTML;
    /* A document stays one, whatever it has been renamed to. */
    gboolean is_own_file = wanted->lesson_format == KT_FORMAT_JSON &&
                           g_strcmp0(uri, wanted->document->work.files[KT_SUBJECT_LESSON]) == 0;
    KtFormat format = is_named && !is_own_file ? named : wanted->lesson_format;

    start_writing(self, request_new((WriteRequest){
                            .document = kt_work_document_ref(wanted->document),
                            .lesson_format = format,
                            .next = kt_file_contents_ref(wanted->next),
                            .file = is_named || is_own_file ? g_object_ref(file)
                                                            : add_extension(file, format, FALSE),
                            .may_replace = is_named || is_own_file}));
}

/* Borrows @unnamed, and writes a copy of it in the format that the name of @file asks for. */
static void write_named(KtFiles *self, GFile *file, gpointer unnamed)
{
    const WriteRequest *wanted = unnamed;

    if (!kt_files_check_not_writing(self))
        return;
    if (is_lesson(wanted)) {
        write_named_lesson(self, file, wanted);
        return;
    }

    WriteRequest *request =
        request_new((WriteRequest){.export = wanted->export ? kt_export_dup(wanted->export) : NULL,
                                   .worksheet = wanted->worksheet,
                                   .next = kt_file_contents_ref(wanted->next)});
    KtFormat *format = format_of(request);
    g_autofree char *name = kt_file_title(file);
    gboolean is_grid = request->export && names_plain_text(name);
    g_autoptr(GError) error = NULL;

    *format = is_grid ? KT_FORMAT_GRID : kt_format_for_path(name, *format);
    if (wanted->document && *format == KT_FORMAT_JSON)
        request->document = kt_work_document_ref(wanted->document);
    if (!kt_format_check_extension(name, &error)) {
        request->file = add_extension(file, *format, TRUE);
        /* Translators: %s is a file extension, such as png. */
        ask_about_name(self, request, _("Nothing Was Saved"), error->message,
                       kt_text_printf(_("_Save as .%s"), kt_formats[*format].name).str);
    } else if (request->export && !request->document && !check_holds(request->export, &error)) {
        kt_alert(self->window, _("Nothing Was Saved"), error->message);
    } else {
        request->may_replace = is_grid || kt_format_is_named_by(name);
        request->file =
            request->may_replace ? g_object_ref(file) : add_extension(file, *format, FALSE);
        start_writing(self, g_atomic_rc_box_acquire(request));
    }
    request_release(request);
}

/* Takes @request. */
static void ask_for_name(KtFiles *self, WriteRequest *request, const char *title, const char *stem)
{
    const KtChoice *format = &kt_formats[*format_of(request)];
    g_autofree char *name = g_strconcat(stem, ".", format->name, NULL);
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, writes_document(request) ? _("Knight’s Tour documents")
                                                              : _(format->title));
    gtk_file_filter_add_suffix(filter, format->name);
    kt_files_choose(self, &(KtFileRequest){title, name, filter}, write_named, request,
                    request_release);
}

void kt_files_write(KtFiles *self, GFile *file, const KtExport *export)
{
    KtExport borrowed = *export;

    write_named(self, file, &(WriteRequest){.export = &borrowed});
}

/* The name of the page's document without its extension, or else @usual. Transfer full. */
static char *suggest_stem(KtFiles *self, const char *usual)
{
    g_autoptr(GFile) document = kt_files_get_document(self);
    char *name = document ? kt_file_title(document) : g_strdup(usual);

    if (g_str_has_suffix(name, ".json"))
        *strrchr(name, '.') = '\0';
    return name;
}

void kt_files_save_as(KtFiles *self, const char *title, const KtExport *export,
                      const KtPictureLabel *label)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *stem =
        suggest_stem(self, kt_picture_label_file_name(label, &export->figure.scene.problem).str);

    if (kt_export_check(export, &error))
        ask_for_name(self, request_new((WriteRequest){.export = kt_export_dup(export)}), title,
                     stem);
    else
        kt_toast_show(self->toast, error->message);
}

void kt_files_save_worksheet(KtFiles *self, const KtWorksheet *worksheet)
{
    ask_for_name(self, request_new((WriteRequest){.worksheet = *worksheet}),
                 _("Save the Worksheet"),
                 /* Translators: the name of a file, without its extension. */
                 _("knights-tour-worksheet"));
}

static void save_lesson(KtFiles *self, const KtLesson *lesson, KtFormat format, GFile *file)
{
    const KtWork *work = &self->workspace->now;
    WriteRequest *request =
        request_new((WriteRequest){.document = kt_work_document_of_lesson(lesson),
                                   .lesson_format = format,
                                   .next = kt_file_contents_ref(self->next)});
    g_autofree char *stem = g_strdelimit(g_strdup(kt_lesson_name(lesson)), "/", '-');

    kt_work_assign(&self->being_saved, work, KT_ALL_PARTS);
    /* Saving the guided lesson must not change where the user's own is saved. */
    request->document->work.files[KT_SUBJECT_LESSON] =
        lesson == work->lesson ? work->files[KT_SUBJECT_LESSON] : NULL;
    if (file) {
        write_named(self, file, request);
        request_release(request);
    } else {
        ask_for_name(self, request,
                     format == KT_FORMAT_JSON ? _("Save the Lesson") : _("Export the Lesson"),
                     stem);
    }
}

void kt_files_save_lesson(KtFiles *self, KtFormat format, GFile *file)
{
    save_lesson(self, kt_workspace_lesson_at_hand(self->workspace), format, file);
}

void kt_files_save_own_lesson(KtFiles *self)
{
    save_lesson(self, self->workspace->now.lesson, KT_FORMAT_JSON, NULL);
}

void kt_files_save_document(KtFiles *self, const KtFigure *figure, GFile *file, const char *stem)
{
    WriteRequest *request = request_new((WriteRequest){
        .export =
            kt_export_dup(&(KtExport){KT_FORMAT_JSON, *figure, .picture = KT_DEFAULT_PICTURE}),
        .document = kt_work_document_new(&self->workspace->now, kt_workspace_view(self->workspace),
                                         &figure->scene.problem, figure->scene.tour),
        .next = kt_file_contents_ref(self->next)});

    g_autoptr(GFile) present = kt_files_get_document(self);

    kt_work_assign(&self->being_saved, &self->workspace->now, KT_ALL_PARTS);
    /* A document stays one, whatever it has been renamed to. */
    if (file && present && g_file_equal(file, present) && kt_files_check_not_writing(self)) {
        request->file = g_object_ref(file);
        request->may_replace = TRUE;
        start_writing(self, request);
        return;
    }
    if (file) {
        write_named(self, file, request);
        request_release(request);
        return;
    }

    g_autofree char *name = suggest_stem(self, stem);

    if (present) {
        g_clear_object(&self->folder);
        self->folder = g_file_get_parent(present);
    }
    ask_for_name(self, request, _("Save As"), name);
}
