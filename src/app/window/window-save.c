/* From an export or a worksheet to a file: its name, its format, and the writing. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/files/export-choices.h"
#include "core/base/error.h"

/* Shared with the worker, so it is a GAtomicRcBox. */
typedef struct {
    KtExport *export; /* NULL for a worksheet. */
    GFile *file;
    gboolean may_replace; /* The chooser has asked about the name typed, but not about one that we
                             have added to. */
    gboolean is_taken;
    KtWorksheet worksheet;
} Order;

static void order_clear(gpointer data)
{
    Order *order = data;

    g_clear_pointer(&order->export, kt_export_free);
    g_clear_object(&order->file);
}

static void order_release(gpointer order)
{
    g_atomic_rc_box_release_full(order, order_clear);
}

static gpointer write_file(gpointer input, const KtMonitor *monitor, GError **error)
{
    Order *order = input;
    g_autofree char *path = g_file_get_path(order->file);

    if (!path) {
        kt_fail(error, KT_ERROR_INVALID, _("This place is not a folder on this computer"));
        return NULL;
    }
    order->is_taken = !order->may_replace && g_file_query_exists(order->file, NULL);
    if (order->is_taken)
        return g_atomic_rc_box_acquire(order);

    g_autoptr(KtSink) sink = kt_sink_new_for_path(path, error);
    gboolean is_written =
        sink && (order->export ? kt_export_write(order->export, sink, monitor, error)
                               : kt_worksheet_write(&order->worksheet, sink, monitor, error));
    return is_written ? g_atomic_rc_box_acquire(order) : NULL;
}

static void start_writing(KtWindow *self, Order *order);

static void on_name_accepted(GtkWindow *dialog, const char *response, KtWindow *self)
{
    Order *order = g_object_get_data(G_OBJECT(dialog), "order");

    order->may_replace = order->is_taken;
    start_writing(self, g_atomic_rc_box_acquire(order));
}

/* Asks whether to write @order under a name that the user did not type. */
static void ask_about_name(KtWindow *self, Order *order, const char *heading, const char *body,
                           const char *button)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), heading, body));

    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "write", button, NULL);
    adw_message_dialog_set_response_appearance(
        dialog, "write", order->is_taken ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, order->is_taken ? "cancel" : "write");
    g_object_set_data_full(G_OBJECT(dialog), "order", g_atomic_rc_box_acquire(order),
                           order_release);
    g_signal_connect_object(dialog, "response::write", G_CALLBACK(on_name_accepted), self, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void ask_to_replace(KtWindow *self, Order *order, const char *name)
{
    g_autofree char *body =
        g_strdup_printf(_("With its extension the name is “%s”, and that file exists."), name);

    ask_about_name(self, order, _("Replace the File?"), body, _("_Replace"));
}

static void on_file_written(gpointer result, const GError *error, gpointer window)
{
    Order *order = result;

    if (error) {
        kt_window_alert(window, _("Nothing Was Saved"), error->message);
        return;
    }

    g_autofree char *name = kt_file_title(order->file);
    gboolean lacks_answers =
        order->worksheet.has_answers && order->worksheet.format != KT_FORMAT_PDF;
    g_autofree char *message = g_strdup_printf(
        lacks_answers ? _("Saved “%s” without the answer, which needs a PDF") : _("Saved “%s”"),
        name);
    if (order->is_taken)
        ask_to_replace(window, order, name);
    else
        kt_toast_show_file(KT_WINDOW(window)->toast, message, order->file);
}

/* Takes @order. */
static void start_writing(KtWindow *self, Order *order)
{
    static const KtFileTask task = {.work = write_file,
                                    .done = on_file_written,
                                    .free_input = order_release,
                                    .free_result = order_release,
                                    .writes_file = TRUE};
    g_autofree char *name = kt_file_title(order->file);
    g_autofree char *title = g_strdup_printf(_("Writing “%s”"), name);

    /* Saving over the opened file is no reason to open it again. */
    if (self->watch && g_file_equal(order->file, g_object_get_data(G_OBJECT(self->watch), "file")))
        g_clear_object(&self->watch);
    kt_file_task_bar_start(self->task_bar, title, &task, order, self);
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

static void offer_own_extension(KtWindow *self, GFile *file, const KtExport *export,
                                const char *refusal)
{
    Order renamed = {kt_export_dup(export), add_extension(file, export->format, TRUE)};
    Order *order = g_atomic_rc_box_dup(sizeof renamed, &renamed);

    /* Translators: %s is a file extension, such as png. */
    ask_about_name(self, order, _("Nothing Was Saved"), refusal,
                   kt_text_printf(_("_Save as .%s"), kt_formats[export->format].name).str);
    order_release(order);
}

/* Takes what @order holds, and gives it its file. */
static void write_as(KtWindow *self, Order order, GFile *file, KtFormat format)
{
    g_autofree char *name = kt_file_title(file);
    const char *dot = strrchr(name, '.');
    gboolean has_extension = dot && kt_choice_find(kt_formats, dot + 1, NULL) >= 0;

    order.file = has_extension ? g_object_ref(file) : add_extension(file, format, FALSE);
    order.may_replace = has_extension;
    start_writing(self, g_atomic_rc_box_dup(sizeof order, &order));
}

void kt_window_write(KtWindow *self, GFile *file, const KtExport *export)
{
    g_autofree char *name = kt_file_title(file);
    KtExport named = *export;
    g_autoptr(GError) error = NULL;

    named.format = kt_format_for_path(name, export->format);
    if (!kt_format_check_extension(name, &error)) {
        offer_own_extension(self, file, export, error->message);
        return;
    }
    if (!check_holds(&named, &error)) {
        kt_window_alert(self, _("Nothing Was Saved"), error->message);
        return;
    }

    write_as(self, (Order){kt_export_dup(&named)}, file, named.format);
}

static void on_name_chosen(KtWindow *self, GFile *file, gpointer export)
{
    kt_window_write(self, file, export);
}

static GtkFileFilter *filter_for(const KtChoice *format)
{
    GtkFileFilter *filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, _(format->title));
    gtk_file_filter_add_suffix(filter, format->name);
    return filter;
}

void kt_window_save_as(KtWindow *self, const char *title, const KtExport *export,
                       const KtPictureLabel *label)
{
    const KtChoice *format = &kt_formats[export->format];
    KtText stem = kt_picture_label_file_name(label, &export->figure.scene.problem);
    g_autofree char *name = g_strconcat(stem.str, ".", format->name, NULL);
    g_autoptr(GError) error = NULL;

    if (!kt_export_check(export, &error)) {
        kt_window_notify(self, error->message);
        return;
    }

    g_autoptr(GtkFileFilter) filter = filter_for(format);
    kt_window_choose_file(self, &(KtFileRequest){title, name, filter}, on_name_chosen,
                          kt_export_dup(export), kt_export_free);
}

static void on_worksheet_named(KtWindow *self, GFile *file, gpointer worksheet)
{
    g_autofree char *name = kt_file_title(file);
    Order order = {.worksheet = *(const KtWorksheet *)worksheet};

    order.worksheet.format = kt_format_for_path(name, order.worksheet.format);
    if (kt_file_task_bar_is_writing(self->task_bar))
        kt_window_notify(self, _("A file is still being written; try again when that is done"));
    else
        write_as(self, order, file, order.worksheet.format);
}

void kt_window_save_worksheet(KtWindow *self, const KtWorksheet *worksheet)
{
    const KtChoice *format = &kt_formats[worksheet->format];
    g_autoptr(GtkFileFilter) filter = filter_for(format);
    /* Translators: the name of a file, without its extension. */
    g_autofree char *name = g_strconcat(_("knights-tour-worksheet"), ".", format->name, NULL);

    kt_window_choose_file(self, &(KtFileRequest){_("Save the Worksheet"), name, filter},
                          on_worksheet_named, g_memdup2(worksheet, sizeof *worksheet), g_free);
}
