/* Actions that send the tour out: to a file or to the clipboard. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/files/clipboard.h"
#include "app/files/export-dialog.h"
#include "core/base/error.h"
#include "core/model/notation.h"

enum {
    MOST_CLIPBOARD_SQUARES = 1000000,
    LARGEST_CLIPBOARD_PICTURE = 4096
};

typedef struct {
    KtExport export;
    GFile *file;
} Order;

static Order *order_new(const KtExport *export, GFile *file)
{
    Order *order = g_new0(Order, 1);

    order->export = *export;
    order->export.figure = kt_figure_copy(&export->figure);
    g_set_object(&order->file, file);
    return order;
}

static void order_free(gpointer data)
{
    Order *order = data;

    kt_figure_clear(&order->export.figure);
    g_clear_object(&order->file);
    g_free(order);
}

static gpointer write_file(gpointer input, const KtMonitor *monitor, GError **error)
{
    Order *order = input;
    g_autofree char *path = g_file_get_path(order->file);

    if (!path) {
        kt_fail(error, KT_ERROR_INVALID, _("This place is not a folder on this computer"));
        return NULL;
    }

    g_autoptr(KtSink) sink = kt_sink_new_for_path(path, error);
    return sink && kt_export_write(&order->export, sink, monitor, error) ? g_object_ref(order->file)
                                                                         : NULL;
}

static void on_file_written(gpointer file, const GError *error, gpointer window)
{
    if (error) {
        kt_window_alert(window, _("Nothing Was Saved"), error->message);
        return;
    }

    g_autofree char *name = kt_file_title(file);
    g_autofree char *message = g_strdup_printf(_("Saved “%s”"), name);
    kt_toast_show_file(KT_WINDOW(window)->toast, message, file);
}

/* The name's extension has the last word on the format. */
static void start_writing(KtWindow *self, GFile *file, gpointer data)
{
    static const KtFileTask task = {.work = write_file,
                                    .done = on_file_written,
                                    .free_input = order_free,
                                    .free_result = g_object_unref,
                                    .writes_file = TRUE};
    Order *order = order_new(&((Order *)data)->export, file);
    g_autofree char *name = kt_file_title(file);
    g_autofree char *title = g_strdup_printf(_("Writing “%s”"), name);
    KtFormat named = kt_format_for_path(name, order->export.format);

    if (kt_format_has(named, KT_FORMAT_IS_PICTURE) || order->export.figure.scene.tour)
        order->export.format = named;
    kt_file_task_bar_start(self->task_bar, title, &task, order, self);
}

static void ask_where(KtWindow *self, const char *title, const KtExport *export)
{
    const KtProblem *problem = &export->figure.scene.problem;
    KtText start = problem->start == KT_NO_SQUARE
                       ? (KtText){""}
                       : kt_text_printf("-%s", kt_square_name(problem->board, problem->start).str);
    /* Translators: the beginning of a suggested file name. */
    KtText name =
        kt_text_printf("%s-%dx%d%s.%s", _("knights-tour"), (int)problem->board.rows,
                       (int)problem->board.cols, start.str, kt_formats[export->format].name);

    kt_window_choose_file(self, title, name.str, start_writing, order_new(export, NULL),
                          order_free);
}

static void on_export_chosen(KtWindow *self, const KtExport *export)
{
    ask_where(self, _("Export Picture"), export);
}

/* A tour that is being played back is exported whole unless asked otherwise; a search, as it
 * stands. */
static KtExportSubject subject_of(KtWindow *self)
{
    const KtPageReport *report = &self->report;
    const KtScene *scene = kt_window_scene(self);
    const KtViewport *view = report->board ? kt_board_view_get_viewport(report->board) : NULL;
    KtExportSubject subject = {report->figure, scene->shown, report->figure.region};

    if (scene->tour)
        subject.figure.scene.shown = scene->tour->length;
    if (view)
        subject.in_view = kt_viewport_region_in(view, view->frame, 0);
    return subject;
}

static void export(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    KtExportSubject subject = subject_of(window);
    KtExportDialog *dialog = kt_export_dialog_new(window, &subject);

    g_signal_connect_object(dialog, "chosen", G_CALLBACK(on_export_chosen), window,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void export_to(GSimpleAction *action, GVariant *path, gpointer window)
{
    g_autoptr(GFile) file = g_file_new_for_path(g_variant_get_string(path, NULL));
    KtExportSubject subject = subject_of(window);

    start_writing(window, file, &(Order){kt_export_from_settings(&subject.figure)});
}

/* Refuses what lies past a limit before asking for a name. */
static void save_as(KtWindow *self, const char *title, const KtExport *export)
{
    g_autoptr(GError) error = NULL;

    if (kt_export_check(export, &error))
        ask_where(self, title, export);
    else
        kt_window_notify(self, error->message);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    KtExport document = {KT_FORMAT_JSON, subject_of(window).figure, .picture = KT_DEFAULT_PICTURE};

    save_as(window, _("Save the Tour"), &document);
}

/* With no preview to show their effect, the stored options could leave the picture blank. Only the
 * notation is taken over. */
static void save_picture(KtWindow *self, const char *title, KtFormat format)
{
    KtExport picture = {format, subject_of(self).figure, .picture = KT_DEFAULT_PICTURE};
    KtLook *look = &picture.figure.scene.look;
    KtLabels labels = look->labels;

    *look = KT_FULL_LOOK;
    look->labels = labels;
    save_as(self, title, &picture);
}

static void save_png(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    save_picture(window, _("Save PNG"), KT_FORMAT_PNG);
}

static void save_svg(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    save_picture(window, _("Save SVG"), KT_FORMAT_SVG);
}

static gpointer encode(gpointer input, const KtMonitor *monitor, GError **error)
{
    Order *order = input;
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_autoptr(KtSink) sink = kt_sink_new_for_string(bytes);

    if (!kt_export_write(&order->export, sink, monitor, error))
        return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&bytes));
}

static void on_text_encoded(gpointer bytes, const GError *error, gpointer window)
{
    if (bytes)
        kt_clipboard_set_text(gtk_widget_get_clipboard(window), bytes);
    kt_window_notify(window, error ? error->message : _("Copied the tour as a grid"));
}

static void on_picture_encoded(gpointer bytes, const GError *error, gpointer window)
{
    g_autoptr(GdkContentProvider) content =
        bytes ? gdk_content_provider_new_for_bytes("image/png", bytes) : NULL;

    if (content)
        gdk_clipboard_set_content(gtk_widget_get_clipboard(window), content);
    kt_window_notify(window, error ? error->message : _("Copied the picture"));
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    static const KtFileTask task = {encode, on_text_encoded, order_free,
                                    (GDestroyNotify)g_bytes_unref};
    KtExport grid = {KT_FORMAT_GRID, subject_of(window).figure};

    if (kt_board_size(grid.figure.scene.problem.board) <= MOST_CLIPBOARD_SQUARES) {
        kt_file_task_bar_start(KT_WINDOW(window)->task_bar, _("Copying"), &task,
                               order_new(&grid, NULL), window);
        return;
    }

    g_autofree char *refusal = g_strdup_printf(
        _("The clipboard takes at most %s squares; knights-tour-cli prints any tour"),
        kt_text_count(MOST_CLIPBOARD_SQUARES).str);
    kt_window_notify(window, refusal);
}

static void copy_picture(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    static const KtFileTask task = {encode, on_picture_encoded, order_free,
                                    (GDestroyNotify)g_bytes_unref};
    KtExportSubject subject = subject_of(window);
    KtExport png = kt_export_from_settings(&subject.figure);

    png.format = KT_FORMAT_PNG;
    png.picture.paper = KT_PAPER_NONE;
    png.picture.size = MIN(png.picture.size, LARGEST_CLIPBOARD_PICTURE);
    kt_file_task_bar_start(KT_WINDOW(window)->task_bar, _("Copying"), &task, order_new(&png, NULL),
                           window);
}

static void cancel(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_file_task_bar_stop(KT_WINDOW(window)->task_bar);
}

const KtAction kt_export_actions[] = {
    {{"export", export}, KT_CAN_EXPORT, "<Control>e"},
    {{"export-to", export_to, "s"}, KT_CAN_EXPORT},
    {{"save", save}, KT_CAN_COPY, "<Control>s"},
    {{"save-png", save_png}, KT_CAN_EXPORT},
    {{"save-svg", save_svg}, KT_CAN_EXPORT},
    {{"copy", copy}, KT_CAN_COPY, "<Control>c"},
    {{"copy-picture", copy_picture}, KT_CAN_EXPORT, "<Control><Shift>c"},
    {{"cancel", cancel}, KT_CAN_CANCEL, "Escape"},
    {{NULL}},
};
