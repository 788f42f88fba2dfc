#include "app/files/worksheet-dialog.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/files/worksheet-preview.h"
#include "core/model/notation.h"
#include "core/puzzle/generate.h"
#include "core/puzzle/solutions.h"
#include "render/export/worksheet-layout.h"
#include "render/export/write-worksheet.h"
#include "state/base/job.h"

enum {
    LAST_RANDOM_NUMBER = 9999,
    /* In pixels. Over a narrower parent the preview goes above the choices. */
    WIDE_PARENT = 760,
    WIDTH = 840,
    HEIGHT = 640,
    OPTIONS_WIDTH = 400
};

static const KtPaper papers[] = {KT_PAPER_A4, KT_PAPER_LETTER};

struct _KtWorksheetDialog {
    AdwWindow parent;
    KtPuzzle own;
    KtChallenge challenge;
    KtJob *job; /* Finds the answer to the puzzle in play. */

    GtkWidget *save_worksheet;
    GtkOrientable *halves;
    KtWorksheetPreview *preview;
    GtkWidget *options;
    GtkWidget *own_group;
    AdwActionRow *own_row;
    GtkSwitch *own_puzzle;
    GtkWidget *new_group;
    GtkGrid *levels;
    GtkCheckButton *level_checks[KT_N_PUZZLE_LEVELS];
    AdwComboRow *side; /* “By level”, and then the sides from the least. */
    GtkSpinButton *puzzle_count;
    AdwComboRow *per_page;
    GtkEditable *worksheet_title;
    GtkSpinButton *first_number;
    AdwComboRow *paper;
    GtkSwitch *with_answers;
};

G_DEFINE_FINAL_TYPE(KtWorksheetDialog, kt_worksheet_dialog, ADW_TYPE_WINDOW)

/* What the rows ask for, leaving aside the puzzle in play. */
static KtWorksheet new_puzzles_of(KtWorksheetDialog *self)
{
    guint position = adw_combo_row_get_selected(self->side);
    gint64 side = position > 0 ? KT_MIN_PUZZLE_SIDE + (gint64)position - 1 : 0;
    KtWorksheet worksheet = {
        .board = {side, side},
        .seed = gtk_spin_button_get_value_as_int(self->first_number),
        .count = gtk_spin_button_get_value_as_int(self->puzzle_count),
        .per_page = adw_combo_row_get_selected(self->per_page),
        .title = g_intern_string(gtk_editable_get_text(self->worksheet_title)),
        .has_answers = gtk_switch_get_active(self->with_answers),
        .format = KT_FORMAT_PDF,
        .paper = papers[adw_combo_row_get_selected(self->paper)],
    };

    for (int level = 0; level < KT_N_PUZZLE_LEVELS; level++)
        if (gtk_check_button_get_active(self->level_checks[level]))
            worksheet.levels[worksheet.n_levels++] = level;
    return worksheet;
}

static KtWorksheet worksheet_of(KtWorksheetDialog *self)
{
    KtWorksheet worksheet = new_puzzles_of(self);

    if (gtk_switch_get_active(self->own_puzzle)) {
        worksheet.given = self->own;
        worksheet.count = 1;
        worksheet.levels[0] = self->challenge.level;
        worksheet.n_levels = 1;
        worksheet.seed = self->challenge.number;
        worksheet.is_ungraded = self->challenge.kind != KT_CHALLENGE_PUZZLE;
    }
    return worksheet;
}

static void update(KtWorksheetDialog *self)
{
    KtWorksheet worksheet = worksheet_of(self);
    gboolean awaits_answer = gtk_switch_get_active(self->own_puzzle) && self->job;

    gtk_widget_set_sensitive(self->save_worksheet,
                             !awaits_answer && kt_worksheet_check(&worksheet, NULL));
    worksheet.has_answers = worksheet.has_answers && !awaits_answer;
    kt_worksheet_preview_show(self->preview, &worksheet);
}

/* The rows for new puzzles leave, since greyed out they would seem to describe the one in play. */
static void on_own_toggled(KtWorksheetDialog *self)
{
    gtk_widget_set_visible(self->new_group, !gtk_switch_get_active(self->own_puzzle));
    update(self);
}

/* Asks for enough puzzles to fill a page and to leave out no level. */
static void raise_count(KtWorksheetDialog *self)
{
    KtWorksheet wanted = new_puzzles_of(self);
    int least = MAX(wanted.n_levels, kt_per_page_count(wanted.per_page));

    gtk_spin_button_set_value(self->puzzle_count, MAX(wanted.count, least));
    update(self);
}

/* Goes on past the last of these puzzles, so that none comes again. */
static void on_other_clicked(KtWorksheetDialog *self)
{
    double next = gtk_spin_button_get_value(self->first_number) +
                  gtk_spin_button_get_value(self->puzzle_count);
    double last = 0;

    gtk_spin_button_get_range(self->first_number, NULL, &last);
    gtk_spin_button_set_value(self->first_number, next > last ? 1 : next);
}

static void remember_choices(KtWorksheet chosen)
{
    GSettings *settings = kt_settings();
    const char *harder[KT_N_PUZZLE_LEVELS] = {NULL};

    for (int i = 1; i < chosen.n_levels; i++)
        harder[i - 1] = kt_puzzle_levels[chosen.levels[i]].name;
    if (chosen.n_levels > 0) {
        g_settings_set_string(settings, "worksheet-level", kt_puzzle_levels[chosen.levels[0]].name);
        g_settings_set_strv(settings, "worksheet-harder-levels", harder);
    }
    g_settings_set_string(settings, "worksheet-per-page", kt_per_page[chosen.per_page].name);
    g_settings_set_int(settings, "worksheet-side", (int)chosen.board.rows);
    g_settings_set_int(settings, "worksheet-count", (int)chosen.count);
    g_settings_set_boolean(settings, "worksheet-answers", chosen.has_answers);
    g_settings_set_string(settings, "worksheet-paper", kt_papers[chosen.paper].name);
}

static void recall_choices(KtWorksheetDialog *self)
{
    GSettings *settings = kt_settings();
    KtPaper paper = kt_settings_choice("worksheet-paper", kt_papers);
    int easiest = kt_settings_choice("worksheet-level", kt_puzzle_levels);
    g_auto(GStrv) harder = g_settings_get_strv(settings, "worksheet-harder-levels");
    int side = MIN(g_settings_get_int(settings, "worksheet-side"), KT_MAX_PUZZLE_SIDE);

    for (int level = 0; level < KT_N_PUZZLE_LEVELS; level++)
        gtk_check_button_set_active(
            self->level_checks[level],
            level == easiest ||
                g_strv_contains((const char *const *)harder, kt_puzzle_levels[level].name));
    adw_combo_row_set_selected(self->side,
                               side < KT_MIN_PUZZLE_SIDE ? 0 : side - KT_MIN_PUZZLE_SIDE + 1);
    adw_combo_row_set_selected(self->per_page,
                               kt_settings_choice("worksheet-per-page", kt_per_page));
    if (g_settings_get_int(settings, "worksheet-number") == 0)
        g_settings_set_int(settings, "worksheet-number",
                           g_random_int_range(1, LAST_RANDOM_NUMBER + 1));
    /* The number and the title are kept even if the dialog is cancelled. */
    g_settings_bind(settings, "worksheet-number", self->first_number, "value",
                    G_SETTINGS_BIND_NO_SENSITIVITY);
    g_settings_bind(settings, "worksheet-title", self->worksheet_title, "text",
                    G_SETTINGS_BIND_NO_SENSITIVITY);
    gtk_spin_button_set_value(self->puzzle_count, g_settings_get_int(settings, "worksheet-count"));
    gtk_switch_set_active(self->with_answers,
                          g_settings_get_boolean(settings, "worksheet-answers"));
    for (guint i = 0; i < G_N_ELEMENTS(papers); i++)
        if (papers[i] == paper)
            adw_combo_row_set_selected(self->paper, i);
}

static void on_save_clicked(KtWorksheetDialog *self)
{
    KtWorksheet worksheet = worksheet_of(self);

    remember_choices(new_puzzles_of(self));
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    g_signal_emit_by_name(self, "chosen", &worksheet);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gpointer find_answers(KtJob *job, gpointer clues, GError **error)
{
    KtMonitor monitor = kt_job_quiet_monitor(job);
    KtPuzzleSolutions answers = kt_puzzle_solutions(clues, &monitor);

    return g_memdup2(&answers, sizeof answers);
}

static void on_answers_found(gpointer result, const GError *error, gpointer owner)
{
    KtWorksheetDialog *self = owner;
    g_autofree KtPuzzleSolutions *answers = result;

    if (answers && answers->count == KT_SOLUTIONS_ONE) {
        self->own.answer = answers->first;
    } else {
        gtk_switch_set_active(self->own_puzzle, FALSE);
        gtk_widget_set_sensitive(GTK_WIDGET(self->own_puzzle), FALSE);
        adw_action_row_set_subtitle(self->own_row, _("A worksheet needs exactly one answer"));
    }
    update(self);
}

static void offer_own(KtWorksheetDialog *self, const KtPuzzleGame *puzzle)
{
    static const KtJobClass job = {.work = find_answers,
                                   .on_done = on_answers_found,
                                   .free_input = g_free,
                                   .free_result = g_free};

    self->own.clues = puzzle->clues;
    self->challenge = puzzle->score->challenge;
    kt_job_start(&self->job, &job, g_memdup2(&puzzle->clues, sizeof puzzle->clues), self);
    gtk_widget_set_visible(self->own_group, TRUE);
    gtk_switch_set_active(self->own_puzzle, self->challenge.kind != KT_CHALLENGE_PUZZLE);
}

static void kt_worksheet_dialog_dispose(GObject *object)
{
    kt_job_abandon(&KT_WORKSHEET_DIALOG(object)->job);
    G_OBJECT_CLASS(kt_worksheet_dialog_parent_class)->dispose(object);
}

static void kt_worksheet_dialog_class_init(KtWorksheetDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_worksheet_dialog_dispose;
    g_signal_new("chosen", KT_TYPE_WORKSHEET_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(KT_TYPE_WORKSHEET_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KT_RESOURCE("ui/worksheet-dialog.ui"));
    KT_BIND_CHILDREN(widget_class, KtWorksheetDialog, save_worksheet, own_group, own_row,
                     own_puzzle, new_group, levels, side, puzzle_count, per_page, first_number,
                     worksheet_title, paper, with_answers, halves, preview, options);
    gtk_widget_class_bind_template_callback(widget_class, on_save_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_other_clicked);
}

static void fill_lists(KtWorksheetDialog *self)
{
    g_autoptr(GtkStringList) sides = gtk_string_list_new((const char *[]){_("By level"), NULL});
    g_autoptr(GtkStringList) sizes = gtk_string_list_new(NULL);

    for (int level = 0; level < KT_N_PUZZLE_LEVELS; level++) {
        self->level_checks[level] =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "name", kt_puzzle_levels[level].name, "label",
                         _(kt_puzzle_levels[level].title), NULL);
        gtk_grid_attach(self->levels, GTK_WIDGET(self->level_checks[level]), level % 2, level / 2,
                        1, 1);
    }
    for (int side = KT_MIN_PUZZLE_SIDE; side <= KT_MAX_PUZZLE_SIDE; side++)
        gtk_string_list_append(sides, kt_board_name((KtBoard){side, side}).str);
    for (gsize i = 0; i < G_N_ELEMENTS(papers); i++)
        gtk_string_list_append(sizes, _(kt_papers[papers[i]].title));
    g_ptr_array_unref(kt_combo_row_list(self->per_page, kt_per_page, KT_ALL_CHOICES));
    adw_combo_row_set_model(self->side, G_LIST_MODEL(sides));
    adw_combo_row_set_model(self->paper, G_LIST_MODEL(sizes));
    adw_combo_row_set_selected(self->paper,
                               strcmp(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER) == 0);
}

static void follow_rows(KtWorksheetDialog *self)
{
    const struct {
        gpointer row;
        const char *signal;
        void (*handler)(KtWorksheetDialog *self);
    } changes[] = {
        {self->own_puzzle, "notify::active", on_own_toggled},
        {self->side, "notify::selected", update},
        {self->puzzle_count, "value-changed", update},
        {self->per_page, "notify::selected", raise_count},
        {self->first_number, "value-changed", update},
        {self->worksheet_title, "changed", update},
        {self->paper, "notify::selected", update},
        {self->with_answers, "notify::active", update},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++)
        g_signal_connect_object(changes[i].row, changes[i].signal, G_CALLBACK(changes[i].handler),
                                self, G_CONNECT_SWAPPED);
    for (int level = 0; level < KT_N_PUZZLE_LEVELS; level++)
        g_signal_connect_object(self->level_checks[level], "toggled", G_CALLBACK(raise_count), self,
                                G_CONNECT_SWAPPED);
}

static void kt_worksheet_dialog_init(KtWorksheetDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fill_lists(self);
    gtk_spin_button_set_range(self->puzzle_count, 1, KT_MAX_WORKSHEET_PUZZLES);
    kt_widget_guard_values(self->new_group);
    recall_choices(self);
    follow_rows(self);
    update(self);
}

KtWorksheetDialog *kt_worksheet_dialog_new(GtkWindow *parent, const KtPuzzleGame *puzzle)
{
    KtWorksheetDialog *self = g_object_new(KT_TYPE_WORKSHEET_DIALOG, "transient-for", parent, NULL);
    int width = gtk_widget_get_width(GTK_WIDGET(parent));
    gboolean is_wide = width >= WIDE_PARENT;

    gtk_orientable_set_orientation(self->halves,
                                   is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_vexpand(GTK_WIDGET(self->preview), is_wide);
    gtk_widget_set_hexpand(self->options, FALSE);
    gtk_widget_set_size_request(self->options, is_wide ? OPTIONS_WIDTH : -1, -1);
    gtk_window_set_default_size(GTK_WINDOW(self), MIN(width, WIDTH),
                                MIN(gtk_widget_get_height(GTK_WIDGET(parent)), HEIGHT));
    if (puzzle)
        offer_own(self, puzzle);
    return self;
}
