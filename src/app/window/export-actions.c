/* Actions that send the tour out: to a file, a printer or the clipboard. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/files/clipboard.h"
#include "app/files/export-dialog.h"
#include "app/files/print.h"
#include "app/files/worksheet-dialog.h"
#include "app/widgets/dialogs.h"

enum {
    MOST_CLIPBOARD_SQUARES = 1000000,
    LARGEST_CLIPBOARD_PICTURE = 4096
};

static KtFileTaskBar *task_bar_of(gpointer window)
{
    return kt_files_get_task_bar(KT_WINDOW(window)->host.files);
}

/* The number in hand and its squares help the player, and are no part of the puzzle. */
static void leave_out_aids(KtScene *scene)
{
    KtNumberGrid *plain = g_atomic_rc_box_new(KtNumberGrid);

    *plain = (KtNumberGrid){scene->puzzle->clues, scene->puzzle->grid, 0, KT_NO_SQUARE};
    g_atomic_rc_box_release(scene->puzzle);
    scene->puzzle = plain;
    g_clear_pointer(&scene->marks, g_array_unref);
}

static const KtField *words_field(const KtWorkspace *workspace, const char *which)
{
    return kt_parts_field(kt_view_parts(kt_workspace_view(workspace), &workspace->now), which);
}

static const char *own_text(const KtWorkspace *workspace, const char *which)
{
    return G_STRUCT_MEMBER(const char *const, &workspace->now,
                           words_field(workspace, which)->offset);
}

static KtPictureKind kind_in_sight(const KtWindow *self)
{
    if (self->workspace.page == KT_PAGE_DESIGN)
        return KT_PICTURE_OF_DESIGN;
    if (self->workspace.page == KT_PAGE_PLAY)
        return KT_PICTURE_OF_GAME;
    if (self->report.figure.scene.map)
        return KT_PICTURE_OF_MAP;
    return self->workspace.page == KT_PAGE_COMPARE || self->report.searches.n_searches > 0
               ? KT_PICTURE_OF_SEARCH
               : KT_PICTURE_OF_TOUR;
}

/* The lecturer's words stand in for the page's. */
static void narrate_step(KtExportSubject *subject, const KtLessonStep *step)
{
    if (step->title && *step->title) {
        g_free(subject->narration.title);
        subject->narration.title = g_strdup(step->title);
        subject->figure.slide.is_fault = FALSE;
    }
    if (step->note && *step->note) {
        g_free(subject->narration.caption);
        subject->narration.caption = g_strdup(step->note);
    }
}

/* A tour that is being played back is exported whole unless asked otherwise; a search, as it
 * stands. */
static KtExportSubject subject_of(KtWindow *self)
{
    const KtPageReport *report = &self->report;
    const KtScene *scene = kt_window_scene(self);
    const KtViewport *view = report->board ? kt_board_view_get_viewport(report->board) : NULL;
    KtExportSubject subject = {kt_figure_copy(&report->figure),
                               scene->shown,
                               report->figure.region,
                               report->searches,
                               report->has_own_look,
                               report->own_look};

    if (scene->tour)
        subject.figure.scene.shown = scene->tour->length;
    if (scene->puzzle)
        leave_out_aids(&subject.figure.scene);
    if (view)
        subject.in_view = kt_viewport_region_in(view, view->frame, 0);
    for (int extent = 0; extent < KT_N_EXTENTS; extent++)
        subject.labels[extent] =
            KT_PAGE_GET_CLASS(self->page)->label(self->page, extent, kt_settings_notation());
    subject.kind = kind_in_sight(self);
    /* Of a game, a map or a tour half played, a page says what to click, which no file can offer.
     */
    if (subject.kind != KT_PICTURE_OF_GAME && subject.kind != KT_PICTURE_OF_MAP &&
        subject.shown == subject.figure.scene.shown) {
        subject.narration.title = g_strdup(report->statement.title);
        subject.narration.caption = g_strdup(report->statement.detail);
        subject.figure.slide.is_fault = report->statement.tone == KT_TONE_FAULT;
    }
    if (kt_workspace_step(&self->workspace))
        narrate_step(&subject, kt_workspace_step(&self->workspace));
    subject.own_words =
        (KtOwnWords){own_text(&self->workspace, "title"), own_text(&self->workspace, "caption")};
    return subject;
}

/* For whatever opens a dialog. A design would go on improving behind that, and the window would
 * then show another tour than the file. */
static KtExportSubject held_subject_of(KtWindow *self)
{
    if (self->report.is_improving)
        KT_PAGE_GET_CLASS(self->page)->stop(self->page);
    return subject_of(self);
}

static void on_export_chosen(KtWindow *self, const KtExportSubject *subject)
{
    KtExportPlan plan = kt_export_dialog_plan(subject);

    kt_files_save_as(self->host.files, _("Export Picture"), &plan.export, plan.label);
}

static void on_print_failed(GtkWindow *window, const char *message)
{
    kt_alert(window, _("Nothing Was Printed"), message);
}

static void on_print_chosen(GtkWindow *window, const KtExportSubject *subject)
{
    kt_print(window, subject, TRUE, NULL, on_print_failed);
}

/* The work refuses a text that is too long, and the dialog says why. */
static void on_words_written(KtWindow *self, const char *which, const char *text)
{
    KtWorkspace *workspace = &self->workspace;
    g_autoptr(GVariant) value = text ? g_variant_ref_sink(g_variant_new_string(text)) : NULL;

    kt_workspace_set_field(workspace, words_field(workspace, which), value, NULL);
}

static void export(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    if (KT_WINDOW(window)->report.export_action) {
        gtk_widget_activate_action(window, KT_WINDOW(window)->report.export_action, NULL);
        return;
    }

    g_auto(KtExportSubject) subject = held_subject_of(window);
    KtExportDialog *dialog = kt_export_dialog_new(window, &subject);

    g_signal_connect_object(dialog, "chosen", G_CALLBACK(on_export_chosen), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "written", G_CALLBACK(on_words_written), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "print", G_CALLBACK(on_print_chosen), window,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void print(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_auto(KtExportSubject) subject = held_subject_of(window);

    kt_print(window, &subject, FALSE, NULL, on_print_failed);
}

/* For scripts, whose pictures come without words unless they are on the page. */
static void export_to(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const char *path = g_variant_get_string(parameter, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_auto(KtExportSubject) subject = subject_of(window);
    KtExportPlan plan = kt_export_plan(
        &subject, (KtExportPurpose){kt_format_for_path(path, kt_export_stored_format(&subject))});

    kt_files_write(KT_WINDOW(window)->host.files, file, &plan.export);
}

/* Without a @file it asks for one. */
static void save_document(KtWindow *self, GFile *file)
{
    g_auto(KtPictureLabel) label = {0};

    if (kt_workspace_shows_own_lesson(&self->workspace)) {
        kt_files_save_lesson(self->host.files, KT_FORMAT_JSON, file);
        return;
    }
    /* The file is to hold the line that stays on show. */
    if (self->report.is_improving && self->report.can_export)
        KT_PAGE_GET_CLASS(self->page)->stop(self->page);
    kt_window_refresh(self);
    if (self->report.can_export)
        label = KT_PAGE_GET_CLASS(self->page)
                    ->label(self->page, KT_EXTENT_WHOLE, kt_settings_notation());

    KtFigure whole = self->report.figure;
    if (whole.scene.tour)
        whole.scene.shown = whole.scene.tour->length;
    kt_files_save_document(self->host.files, &whole, file,
                           kt_picture_label_file_name(&label, &whole.scene.problem).str);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GFile) file = kt_files_get_document(KT_WINDOW(window)->host.files);

    save_document(window, file);
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    save_document(window, NULL);
}

static void save_to(GSimpleAction *action, GVariant *path, gpointer window)
{
    g_autoptr(GFile) file = g_file_new_for_path(g_variant_get_string(path, NULL));

    save_document(window, file);
}

/* With no preview to show their effect, the stored options could leave the picture blank. Only the
 * notation is taken over. */
static void save_picture(KtWindow *self, KtFormat format)
{
    g_auto(KtExportSubject) subject = held_subject_of(self);
    const KtPictureLabel *label = &subject.labels[KT_EXTENT_WHOLE];
    KtExport picture = {format, subject.figure, .picture = KT_DEFAULT_PICTURE};
    KtLook *look = &picture.figure.scene.look;
    KtLabels labels = look->labels;
    KtText title =
        kt_text_printf(subject.shown < subject.figure.scene.shown ? _("Save the Whole Tour as %s")
                                                                  : _("Save as %s"),
                       _(kt_formats[format].title));

    if (subject.has_own_look) {
        picture.picture = subject.own_look;
    } else {
        *look = KT_FULL_LOOK;
        look->labels = labels;
        picture.figure.title =
            subject.own_words.title ? (char *)subject.own_words.title : label->title;
        picture.figure.caption =
            subject.own_words.caption ? (char *)subject.own_words.caption : label->caption;
    }
    kt_files_save_as(self->host.files, title.str, &picture, label);
}

static void save_png(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    save_picture(window, KT_FORMAT_PNG);
}

static void save_svg(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    save_picture(window, KT_FORMAT_SVG);
}

static void worksheet(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const KtPuzzleGame *puzzle = &KT_WINDOW(window)->workspace.now.puzzle;
    KtWorksheetDialog *dialog = kt_worksheet_dialog_new(window, puzzle->score ? puzzle : NULL);

    g_signal_connect_object(dialog, "chosen", G_CALLBACK(kt_files_save_worksheet),
                            KT_WINDOW(window)->host.files, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static gpointer encode(gpointer input, const KtMonitor *monitor, GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_autoptr(KtSink) sink = kt_sink_new_for_string(bytes);

    if (!kt_export_write(input, sink, monitor, error))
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
    static const KtFileTask task = {encode, on_text_encoded, kt_export_free,
                                    (GDestroyNotify)g_bytes_unref};
    g_auto(KtExportSubject) subject = subject_of(window);
    KtExport grid = {KT_FORMAT_GRID, subject.figure};

    if (kt_board_size(grid.figure.scene.problem.board) <= MOST_CLIPBOARD_SQUARES) {
        kt_file_task_bar_start(task_bar_of(window), _("Copying"), &task, kt_export_dup(&grid),
                               window);
        return;
    }

    g_autofree char *refusal = g_strdup_printf(
        _("The clipboard takes at most %s squares; knights-tour-cli prints any tour"),
        kt_text_count(MOST_CLIPBOARD_SQUARES).str);
    kt_window_notify(window, refusal);
}

static void copy_picture(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    static const KtFileTask task = {encode, on_picture_encoded, kt_export_free,
                                    (GDestroyNotify)g_bytes_unref};
    g_auto(KtExportSubject) subject = subject_of(window);
    KtExport png = kt_export_plan(&subject, (KtExportPurpose){KT_FORMAT_PNG}).export;
    g_autoptr(GError) error = NULL;

    png.picture.line_millimetres = 0;
    png.picture.paper = KT_PAPER_NONE;
    png.picture.custom_paper = (KtPoint){0};
    png.picture.size = MIN(png.picture.size, LARGEST_CLIPBOARD_PICTURE);
    if (kt_export_is_worth_making(&png, &error))
        kt_file_task_bar_start(task_bar_of(window), _("Copying"), &task, kt_export_dup(&png),
                               window);
    else
        kt_window_notify(window, error->message);
}

static void cancel(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_file_task_bar_stop(task_bar_of(window));
}

static gboolean has_task(gpointer window)
{
    return kt_file_task_bar_is_busy(task_bar_of(window));
}

static gboolean can_export(gpointer window)
{
    return KT_WINDOW(window)->report.can_export && !has_task(window);
}

static gboolean can_export_anything(gpointer window)
{
    return can_export(window) || (KT_WINDOW(window)->report.export_action && !has_task(window));
}

static gboolean can_export_tour(gpointer window)
{
    return can_export(window) && kt_window_scene(window)->tour;
}

static gboolean can_save(gpointer window)
{
    const KtWorkspace *workspace = &KT_WINDOW(window)->workspace;

    return !has_task(window) &&
           (kt_workspace_shows_own_lesson(workspace)
                ? kt_workspace_step(workspace) != NULL
                : kt_work_has_scene(&workspace->now, kt_workspace_view(workspace)));
}

const KtAction kt_export_actions[] = {
    {{"export", export}, can_export_anything, "<Control>e"},
    {{"export-to", export_to, "s"}, can_export},
    {{"print", print}, can_export, "<Control>p"},
    {{"save", save}, can_save, "<Control>s"},
    {{"save-as", save_as}, can_save, "<Control><Shift>s"},
    {{"save-to", save_to, "s"}, can_save},
    {{"save-png", save_png}, can_export},
    {{"save-svg", save_svg}, can_export},
    {{"worksheet", worksheet}},
    {{"copy", copy}, can_export_tour, "<Control>c"},
    {{"copy-picture", copy_picture}, can_export, "<Control><Shift>c"},
    {{"cancel", cancel}, has_task, "Escape"},
    {{NULL}},
};
