/* There is one of each kind of work, and undo ends with the run. So what is opened takes the place
 * of the user's own only once that is in a file, or the user has given it up. */
#include "app/files/files-private.h"

#include <glib/gi18n.h>

#include "app/widgets/dialogs.h"

static gboolean is_lesson(const KtFileContents *contents)
{
    return contents->document && contents->document->is_lesson;
}

/* Returns FALSE for a folder or a program's output, which replace only what they are read from. */
static gboolean find_view(const KtFileContents *contents, KtView *view)
{
    if (contents->document)
        *view = contents->document->view;
    else if (contents->picture)
        *view = (KtView){KT_PAGE_DESIGN};
    else if (contents->map.board.rows > 0)
        *view = (KtView){KT_PAGE_SOLVE};
    else
        *view = (KtView){KT_PAGE_PLAY, .play_view = kt_challenge_is_game(contents->challenge)
                                                        ? KT_VIEW_GAME
                                                        : KT_VIEW_PUZZLE};
    return !contents->is_folder && !contents->readings;
}

/* Without a file, only what took some making counts. A challenge is kept among those under way, and
 * a picture keeps the look and the words of the design that it replaces. */
static gboolean is_worth_a_question(const KtWork *work, KtSubject subject,
                                    const KtFileContents *contents)
{
    if (subject == KT_SUBJECT_PUZZLE)
        return work->puzzle.score && !work->puzzle.score->challenge.kind;
    if (subject == KT_SUBJECT_GAME && work->score->challenge.kind)
        return FALSE;
    if (*work->files[subject])
        return TRUE;
    return contents->document &&
           (subject == KT_SUBJECT_DESIGN ||
            (subject == KT_SUBJECT_GAME && kt_work_game_is_in_progress(work)));
}

/* A lesson's scratch work is nobody's loss. */
static gboolean would_lose(const KtWorkspace *workspace, KtView view,
                           const KtFileContents *contents)
{
    KtParts lent = workspace->set_aside ? workspace->set_aside->lent : 0;

    return !(lent & KT_PART_BIT(kt_view_main_part(view))) &&
           workspace->now.is_unsaved[kt_view_subject(view)] &&
           is_worth_a_question(&workspace->now, kt_view_subject(view), contents);
}

/* Sets @view to where that work shows, unless it is the lesson. */
static gboolean find_unsaved(const KtWorkspace *workspace, const KtFileContents *contents,
                             KtView *view)
{
    const KtWork *work = &workspace->now;

    if (is_lesson(contents))
        return work->is_unsaved[KT_SUBJECT_LESSON] && kt_lesson_length(work->lesson) > 0 &&
               !kt_lesson_equal(work->lesson, contents->document->work.lesson);
    if (contents->is_scripted || !find_view(contents, view))
        return FALSE;
    if (would_lose(workspace, *view, contents))
        return TRUE;

    /* These two pages share the board, which a document of any page may bring. */
    if (contents->document
            ? !(kt_work_document_parts(contents->document) & KT_PART_BIT(KT_PART_BOARD))
            : view->page != KT_PAGE_SOLVE)
        return FALSE;
    view->page = KT_PAGE_SOLVE;
    if (would_lose(workspace, *view, contents))
        return TRUE;
    view->page = KT_PAGE_COMPARE;
    return would_lose(workspace, *view, contents);
}

static void on_answered(KtFiles *self, const char *response, GObject *dialog)
{
    KtFileContents *contents = g_object_get_data(dialog, "contents");

    if (!self->window)
        return;
    if (g_str_equal(response, "replace")) {
        kt_files_show_contents(self, contents);
    } else if (g_str_equal(response, "save")) {
        g_autoptr(GFile) saved = is_lesson(contents) ? NULL : kt_files_get_document(self);

        /* Once the file itself is saved over, what was read from it is out of date. */
        self->next =
            saved && contents->file && g_file_equal(saved, contents->file) ? NULL : contents;
        if (is_lesson(contents))
            kt_files_save_own_lesson(self);
        else
            gtk_widget_activate_action(GTK_WIDGET(self->window), "win.save", NULL);
        self->next = NULL;
    }
}

/* Goes to the work in question, which is also what lets Save write it. Transfer full. */
static char *show_unsaved(KtFiles *self, KtView view)
{
    kt_workspace_close_lesson(self->workspace);
    if (view.page == KT_PAGE_PLAY)
        kt_workspace_show_play_view(self->workspace, view.play_view);
    else
        kt_workspace_show_page(self->workspace, view.page);

    g_autoptr(GFile) file = kt_files_get_document(self);
    return file ? kt_file_title(file) : NULL;
}

/* Returns FALSE if nothing would be lost, and so nothing was asked. */
static gboolean ask(KtFiles *self, KtFileContents *contents)
{
    KtView view = {0};

    if (!find_unsaved(self->workspace, contents, &view))
        return FALSE;

    g_autofree char *name = is_lesson(contents)
                                ? g_strdup(kt_lesson_name(self->workspace->now.lesson))
                                : show_unsaved(self, view);
    g_autofree char *body =
        name ? g_strdup_printf(_("“%s” has unsaved changes, which are about to be lost."), name)
             : g_strdup(_("What is on this page is not in a file, and is about to be lost."));
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(kt_message_dialog_new(
        self->window, is_lesson(contents) ? _("Save My Lesson First?") : _("Save First?"), body));

    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "replace", _("_Discard"),
                                     "save",
                                     name && !is_lesson(contents) ? _("_Save") : _("_Save…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    g_object_set_data_full(G_OBJECT(dialog), "contents", kt_file_contents_ref(contents),
                           kt_file_contents_unref);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_answered), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    return TRUE;
}

void kt_files_replace_with(KtFiles *self, KtFileContents *contents)
{
    KtView view;

    /* What is worked on under a lesson is scratch work, and would go when that closes. */
    if (!is_lesson(contents) && find_view(contents, &view))
        kt_workspace_close_lesson(self->workspace);
    if (!ask(self, contents))
        kt_files_show_contents(self, contents);
}

void kt_files_begin_challenge(KtFiles *self, KtChallenge challenge,
                              void (*begin)(gpointer page, KtChallenge challenge), gpointer page)
{
    KtFileContents *contents = kt_file_contents_new();

    contents->challenge = challenge;
    contents->begin = begin;
    contents->page = page;
    if (!ask(self, contents))
        begin(page, challenge);
    kt_file_contents_unref(contents);
}

void kt_files_take_lesson(KtFiles *self, KtLesson *lesson, guint index)
{
    KtFileContents *contents = kt_file_contents_new();

    contents->document = kt_work_document_of_lesson(lesson);
    contents->step = index;
    kt_files_replace_with(self, contents);
    kt_file_contents_unref(contents);
}
