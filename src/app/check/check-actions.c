/* Actions on an opened text: another of its answers, another reading, a search like it, and the
 * report. */
#include "app/check/check-actions.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/check/check-page.h"
#include "app/files/clipboard.h"
#include "config.h"
#include "requests/report.h"

typedef struct {
    KtOpenedTour *opened;
    KtCheckOptions options;
} ReportRequest;

static void on_reread_answered(KtPage *page, const char *response, AdwMessageDialog *dialog)
{
    const KtHost *host = kt_page_get_host(page);
    GtkWidget *form = gtk_widget_get_first_child(adw_message_dialog_get_extra_child(dialog));
    GtkWidget *entry = gtk_widget_get_next_sibling(form);
    const char *board = gtk_editable_get_text(GTK_EDITABLE(entry));
    KtReadOptions options = {
        .read_as = gtk_drop_down_get_selected(GTK_DROP_DOWN(form)),
        .holes = gtk_check_button_get_active(GTK_CHECK_BUTTON(gtk_widget_get_next_sibling(entry)))};
    g_autoptr(GError) error = NULL;

    if (*board && !kt_board_parse(board, &options.board, &error))
        kt_toast_show(host->toast, error->message);
    else if (host->workspace->now.opened)
        kt_files_reread(host->files, options, 0);
}

static void ask_reread(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(KT_RESOURCE("ui/reread-dialog.ui"));
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(gtk_builder_get_object(builder, "dialog"));

    for (const KtChoice *choice = kt_read_as; choice->name; choice++)
        gtk_string_list_append(GTK_STRING_LIST(gtk_builder_get_object(builder, "readings")),
                               _(choice->title));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(gtk_builder_get_object(builder, "holes")),
                                kt_page_get_workspace(page)->now.opened->source.options.holes);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "read", _("_Read"), NULL);
    adw_message_dialog_set_default_response(dialog, "read");
    g_signal_connect_object(dialog, "response::read", G_CALLBACK(on_reread_answered), page,
                            G_CONNECT_SWAPPED);
    gtk_window_set_transient_for(GTK_WINDOW(dialog), kt_page_get_host(page)->window);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void read_holes(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtReadOptions options = kt_page_get_workspace(page)->now.opened->source.options;

    options.holes = TRUE;
    kt_files_reread(kt_page_get_host(page)->files, options, 0);
}

static void show_answer(GSimpleAction *action, GVariant *number, gpointer page)
{
    const KtOpenedTour *opened = kt_page_get_workspace(page)->now.opened;
    gint64 answer;

    if (opened->answers && kt_text_to_number(g_variant_get_string(number, NULL), &answer) &&
        answer >= 1 && answer <= opened->answers->len)
        kt_files_reread(kt_page_get_host(page)->files, opened->source.options, (guint)answer);
}

/* The parameter is a classic method and a step of its search, such as "warnsdorff 16". */
static void show_step(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    const KtHost *host = kt_page_get_host(page);
    const KtTour *path = host->workspace->now.opened->tour;
    g_auto(GStrv) words = g_strsplit(g_variant_get_string(parameter, NULL), " ", 2);
    int method = g_strv_length(words) == 2 ? kt_choice_find(kt_methods, words[0], NULL) : -1;
    gint64 step;

    if (method < 0 || !kt_choice_has(&kt_methods[method], KT_METHOD_IS_CLASSIC) ||
        !kt_text_to_number(words[1], &step) || path->length == 0)
        return;
    kt_workspace_try_method(host->workspace, method, kt_tour_square(path, 1));
    if (host->report->playback && host->report->playback->is_search)
        kt_playback_seek(host->report->playback, step);
}

static void report_request_free(gpointer request)
{
    kt_opened_tour_unref(((ReportRequest *)request)->opened);
    g_free(request);
}

static gpointer write_report(gpointer input, const KtMonitor *monitor, GError **error)
{
    const ReportRequest *request = input;
    const KtTourSource *source = &request->opened->source;
    g_autoptr(KtTourText) text = kt_tour_text_new(source->text, monitor, error);
    char *report =
        text ? kt_check_report_text(text, source->title, &request->options, monitor, error) : NULL;

    return report ? g_bytes_new_take(report, strlen(report)) : NULL;
}

static void on_report_written(gpointer bytes, const GError *error, gpointer page)
{
    if (bytes)
        kt_clipboard_set_text(gtk_widget_get_clipboard(page), bytes);
    kt_toast_show(kt_page_get_host(page)->toast, error ? error->message : _("Copied the report"));
}

static void copy_report(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    static const KtFileTask task = {write_report, on_report_written, report_request_free,
                                    (GDestroyNotify)g_bytes_unref};
    const KtHost *host = kt_page_get_host(page);

    if (!kt_files_check_not_writing(host->files))
        return;

    KtOpenedTour *opened = host->workspace->now.opened;
    const KtLogModel *log = kt_check_page_get_log(page);
    KtBoard asked = kt_check_page_get_class(page)->board;
    ReportRequest request = {kt_opened_tour_ref(opened),
                             {opened->source.options, kt_settings_notation()}};

    if (kt_log_model_is_shown(log)) {
        request.options.start = log->task.start;
        if (asked.rows > 0)
            request.options.read.board = asked;
    }
    kt_file_task_bar_start(kt_files_get_task_bar(host->files), _("Copying"), &task,
                           g_memdup2(&request, sizeof request), page);
}

static void open_example(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_files_open_example(kt_page_get_host(page)->files);
}

static gboolean shows_users_text(gpointer page)
{
    const KtOpenedTour *opened = kt_page_get_workspace(page)->now.opened;

    return opened && !opened->source.credit;
}

static void show_diagnosis(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtLogModel *model = kt_check_page_get_log(page);

    kt_log_model_go_to(model, kt_log_model_telling_step(model));
}

static gboolean has_telling_step(gpointer page)
{
    return kt_log_model_telling_step(kt_check_page_get_log(page)) > 0;
}

static void switch_log(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtReadOptions options = kt_page_get_workspace(page)->now.opened->source.options;

    options.prefers_log = !options.prefers_log;
    kt_files_reread(kt_page_get_host(page)->files, options, 0);
}

static gboolean has_log_and_answer(gpointer page)
{
    const KtOpenedTour *opened = kt_page_get_workspace(page)->now.opened;

    return opened && opened->log == KT_HAS_LOG_AND_ANSWER;
}

const KtAction kt_check_actions[] = {
    {{"check-example", open_example}},
    {{"ask-reread", ask_reread}, shows_users_text},
    {{"read-holes", read_holes}, shows_users_text},
    {{"answer", show_answer, "s"}, shows_users_text},
    {{"show-step", show_step, "s"}, shows_users_text},
    {{"copy-report", copy_report}, shows_users_text},
    {{"show-diagnosis", show_diagnosis}, has_telling_step},
    {{"switch-log", switch_log}, has_log_and_answer},
    {{NULL}},
};
