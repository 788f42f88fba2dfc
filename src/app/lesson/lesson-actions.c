#include "app/lesson/lesson-actions.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/base/stored-settings.h"
#include "app/lesson/step-dialog.h"
#include "state/lesson/guided.h"

/* A step's note may rely on these, so its own values are laid over the preferences. */
static const char *const overlaid_keys[] = {"labels", "show-numbers", "show-trail", NULL};

struct KtLessons {
    const KtHost *host;
    KtWorkspace *workspace;
    KtLessonBar *bar;
    AdwFlap *flap;

    gboolean was_open;
    guint arrivals; /* As the workspace counted them when the look was last set. */
};

KtLessons *kt_lessons_new(const KtHost *host, KtLessonBar *bar, AdwFlap *flap)
{
    KtLessons self = {.host = host, .workspace = host->workspace, .bar = bar, .flap = flap};

    return g_memdup2(&self, sizeof self);
}

static void lay_look_over_preferences(KtLook look)
{
    kt_stored_settings_overlay(kt_settings(), overlaid_keys);
    if (look.labels != kt_settings_look().labels)
        g_settings_set_string(kt_settings(), "labels", kt_labels[look.labels].name);
    if (look.numbers != kt_settings_look().numbers)
        g_settings_set_boolean(kt_settings(), "show-numbers", look.numbers);
    if (look.trail != kt_settings_look().trail)
        g_settings_set_boolean(kt_settings(), "show-trail", look.trail);
}

void kt_lessons_follow(KtLessons *self)
{
    const KtLessonStep *step = kt_workspace_step(self->workspace);
    gboolean is_open = self->workspace->set_aside != NULL;
    gboolean was_open = self->was_open;
    gboolean has_arrived = self->arrivals != self->workspace->arrivals;

    self->was_open = is_open;
    self->arrivals = self->workspace->arrivals;
    kt_lesson_bar_show(self->bar, self->workspace);
    /* A folded sidebar would cover the bar. */
    if (is_open && !was_open && adw_flap_get_folded(self->flap))
        adw_flap_set_reveal_flap(self->flap, FALSE);
    if (step && has_arrived)
        lay_look_over_preferences(step->scene->look);
    else if (was_open && !is_open)
        kt_stored_settings_overlay(kt_settings(), NULL);
}

void kt_lessons_close(KtLessons *self)
{
    kt_workspace_close_lesson(self->workspace);
}

static KtWorkspace *workspace_of(gpointer lessons)
{
    return ((KtLessons *)lessons)->workspace;
}

static guint index_on_show(gpointer lessons)
{
    return workspace_of(lessons)->set_aside->step;
}

static void show_step(KtLessons *self, KtLesson *given, guint index)
{
    kt_workspace_show_step(self->workspace, given, index);
    kt_host_focus_board(self->host);
}

static void turn_to(KtLessons *self, guint index)
{
    show_step(self, self->workspace->set_aside->given, index);
}

static void show_guided(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    g_autoptr(KtLesson) guided = kt_guided_lesson_new();

    show_step(lessons, guided, 0);
}

static void show_own(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    show_step(lessons, NULL, 0);
}

static void turn_back(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    turn_to(lessons, index_on_show(lessons) - 1);
}

static void turn_forward(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    turn_to(lessons, index_on_show(lessons) + 1);
}

static void turn_to_number(GSimpleAction *action, GVariant *state, gpointer lessons)
{
    guint length = kt_lesson_length(kt_workspace_lesson_at_hand(workspace_of(lessons)));
    guint64 number;

    if (kt_workspace_step(workspace_of(lessons)) &&
        g_ascii_string_to_unsigned(g_variant_get_string(state, NULL), 10, 1, length, &number, NULL))
        turn_to(lessons, (guint)number - 1);
}

static void close_lesson(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    kt_lessons_close(lessons);
}

static void copy_lesson(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    KtLessons *self = lessons;

    kt_files_take_lesson(self->host->files, self->workspace->set_aside->given, index_on_show(self));
}

static void start_anew(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    g_autoptr(KtLesson) empty = kt_lesson_new("", NULL, 0);

    kt_files_take_lesson(((KtLessons *)lessons)->host->files, empty, 0);
}

/* Unlike win.present it never stops, since a clicker sends its key to start and to resume. */
static void present(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    g_action_group_change_action_state(G_ACTION_GROUP(((KtLessons *)lessons)->host->window),
                                       "present", g_variant_new_boolean(TRUE));
}

/* A step is to hold the line of a design that stays on show. */
static void hold_still(const KtLessons *self)
{
    if (self->host->report->is_improving)
        gtk_widget_activate_action(GTK_WIDGET(self->host->window), "win.stop", NULL);
}

/* An empty @title takes the page's headline. Returns FALSE, and says why, if there is no room. */
static gboolean add_step(KtLessons *self, const char *title, guint *index)
{
    g_autofree char *headline = g_strdup(self->host->report->statement.title);

    if (kt_lesson_length(self->workspace->now.lesson) == KT_MAX_LESSON_STEPS) {
        kt_toast_show(
            self->host->toast,
            kt_text_printf(_("A lesson is a list of at most %d steps"), KT_MAX_LESSON_STEPS).str);
        return FALSE;
    }
    hold_still(self);
    *index = kt_workspace_add_step(self->workspace, *title || !headline ? title : headline,
                                   kt_settings_look());
    return TRUE;
}

static gboolean say_where_step_went(KtToast *toast)
{
    kt_toast_show(toast,
                  _("Added to My Lesson, which is in the main menu under Lesson (Ctrl+Shift+L)"));
    return GDK_EVENT_PROPAGATE;
}

static void add_and_word(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    KtLessons *self = lessons;
    guint index;

    if (!add_step(self, "", &index))
        return;

    GtkWindow *editor = kt_step_dialog_present(self->host->window, self->workspace, index, TRUE);
    if (!kt_workspace_shows_own_lesson(self->workspace))
        g_signal_connect_object(editor, "close-request", G_CALLBACK(say_where_step_went),
                                self->host->toast, G_CONNECT_SWAPPED);
}

static void add_titled(GSimpleAction *action, GVariant *title, gpointer lessons)
{
    guint index;

    add_step(lessons, g_variant_get_string(title, NULL), &index);
}

static void edit_words(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    KtLessons *self = lessons;

    kt_step_dialog_present(self->host->window, self->workspace, index_on_show(self), FALSE);
}

static void set_note(GSimpleAction *action, GVariant *note, gpointer lessons)
{
    KtWorkspace *workspace = workspace_of(lessons);
    const KtLesson *lesson = workspace->now.lesson;
    guint index =
        kt_workspace_shows_own_lesson(workspace) ? index_on_show(lessons) : lesson->n_steps - 1;

    kt_workspace_word_step(workspace, index, lesson->title, lesson->steps[index].title,
                           g_variant_get_string(note, NULL));
}

static void replace_scene(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    KtLessons *self = lessons;

    hold_still(self);
    kt_workspace_replace_scene(self->workspace, kt_settings_look());
    kt_toast_show(self->host->toast, _("The step now holds what is on show"));
}

static void move_earlier(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    kt_workspace_move_step(workspace_of(lessons), index_on_show(lessons) - 1);
}

static void move_later(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    kt_workspace_move_step(workspace_of(lessons), index_on_show(lessons) + 1);
}

static void delete_step(GSimpleAction *action, GVariant *parameter, gpointer lessons)
{
    KtLessons *self = lessons;

    kt_workspace_delete_step(self->workspace);
    kt_toast_show(self->host->toast, _("The step is deleted. Undo brings it back."));
}

/* Without a @path it asks for one. */
static void write_lesson(KtLessons *self, KtFormat format, GVariant *path)
{
    g_autoptr(GFile) file = path ? g_file_new_for_path(g_variant_get_string(path, NULL)) : NULL;

    kt_files_save_lesson(self->host->files, format, file);
}

static void save(GSimpleAction *action, GVariant *path, gpointer lessons)
{
    write_lesson(lessons, KT_FORMAT_JSON, path);
}

static void export(GSimpleAction *action, GVariant *path, gpointer lessons)
{
    write_lesson(lessons, KT_FORMAT_HTML, path);
}

static gboolean is_open(gpointer lessons)
{
    return workspace_of(lessons)->set_aside != NULL;
}

static gboolean shows_step(gpointer lessons)
{
    return kt_workspace_step(workspace_of(lessons)) != NULL;
}

static gboolean shows_own_step(gpointer lessons)
{
    return shows_step(lessons) && kt_workspace_shows_own_lesson(workspace_of(lessons));
}

static gboolean shows_given(gpointer lessons)
{
    return is_open(lessons) && workspace_of(lessons)->set_aside->given;
}

static gboolean has_own_steps(gpointer lessons)
{
    return kt_lesson_length(workspace_of(lessons)->now.lesson) > 0;
}

static gboolean has_earlier_step(gpointer lessons)
{
    return shows_step(lessons) && index_on_show(lessons) > 0;
}

static gboolean has_later_step(gpointer lessons)
{
    return shows_step(lessons) &&
           index_on_show(lessons) + 1 < kt_workspace_lesson_at_hand(workspace_of(lessons))->n_steps;
}

static gboolean can_move_earlier(gpointer lessons)
{
    return shows_own_step(lessons) && has_earlier_step(lessons);
}

static gboolean can_move_later(gpointer lessons)
{
    return shows_own_step(lessons) && has_later_step(lessons);
}

static gboolean has_scene(gpointer lessons)
{
    const KtWorkspace *workspace = workspace_of(lessons);

    return kt_work_has_scene(&workspace->now, kt_workspace_view(workspace)) &&
           !kt_workspace_shows(workspace, KT_VIEW_CHALLENGES) &&
           (workspace->page != KT_PAGE_DESIGN || ((KtLessons *)lessons)->host->report->can_export);
}

static gboolean can_replace_scene(gpointer lessons)
{
    return shows_own_step(lessons) && has_scene(lessons);
}

static gboolean can_write(gpointer lessons)
{
    const KtLessons *self = lessons;

    return kt_lesson_length(kt_workspace_lesson_at_hand(self->workspace)) > 0 &&
           !kt_file_task_bar_is_busy(kt_files_get_task_bar(self->host->files));
}

static GVariant *get_step(const KtHost *host)
{
    const KtSetAside *aside = host->workspace->set_aside;

    return g_variant_new_printf("%u", kt_workspace_step(host->workspace) ? aside->step + 1 : 0);
}

const KtAction kt_lesson_actions[] = {
    {{"lesson", show_guided}},
    {{"my-lesson", show_own}, NULL, "<Control><Shift>l"},
    {{"lesson-back", turn_back}, has_earlier_step, "<Alt>Left"},
    {{"lesson-next", turn_forward}, has_later_step, "<Alt>Right"},
    {{"lesson-step", NULL, "s", "'0'", turn_to_number}, shows_step, .get_state = get_step},
    {{"close-lesson", close_lesson}, is_open},
    {{"copy-lesson", copy_lesson}, shows_given},
    {{"new-lesson", start_anew}},
    {{"present-lesson", present}, shows_step, "F5|<Shift>F5"},
    {{"add-to-lesson", add_and_word}, has_scene, "<Control>l"},
    {{"add-lesson-step", add_titled, "s"}, has_scene},
    {{"lesson-note", set_note, "s"}, has_own_steps},
    {{"edit-lesson-step", edit_words}, shows_own_step, "F2"},
    {{"replace-lesson-scene", replace_scene}, can_replace_scene},
    {{"lesson-step-earlier", move_earlier}, can_move_earlier, "<Control><Shift>Page_Up"},
    {{"lesson-step-later", move_later}, can_move_later, "<Control><Shift>Page_Down"},
    {{"delete-lesson-step", delete_step}, shows_own_step},
    {{"save-lesson", save}, can_write},
    {{"save-lesson-to", save, "s"}, can_write},
    {{"export-lesson", export}, can_write},
    {{"export-lesson-to", export, "s"}, can_write},
    {{NULL}},
};
