#include "state/check/class-model.h"

#include <glib/gi18n.h>

#include "core/base/error.h"

typedef struct {
    const char *uris; /* Interned, as is the start in the options. */
    KtCheckOptions options;
} Request;

static gpointer mark(KtJob *job, gpointer input, GError **error)
{
    const Request *request = input;
    g_auto(GStrv) uris = g_strsplit(request->uris, "\n", -1);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    KtMonitor monitor = kt_job_progress_monitor(job);

    for (char **uri = uris; *uri; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);
        char *path = g_file_get_path(file);

        if (!path) {
            kt_fail(error, KT_ERROR_INVALID, _("This place is not a folder on this computer"));
            return NULL;
        }
        g_ptr_array_add(paths, path);
    }
    g_ptr_array_add(paths, NULL);
    return kt_mark_files((const char *const *)paths->pdata, &request->options, &monitor, error);
}

static void on_progress(gpointer fraction, gpointer model)
{
    KtClassModel *self = model;

    self->fraction = *(double *)fraction;
    g_free(fraction);
    kt_notify(self->notify);
}

static void on_marked(gpointer files, const GError *error, gpointer model)
{
    KtClassModel *self = model;

    self->files = files;
    self->failure = error ? kt_text_printable(error->message) : NULL;
    for (guint i = 0; files && i < self->files->len; i++)
        self->totals[((const KtMarkedFile *)self->files->pdata[i])->verdict]++;
    kt_notify(self->notify);
}

void kt_class_model_clear(KtClassModel *self)
{
    kt_job_abandon(&self->job);
    g_clear_pointer(&self->files, g_ptr_array_unref);
    g_clear_pointer(&self->failure, g_free);
    memset(self->totals, 0, sizeof self->totals);
}

static gboolean is_given(const char *text)
{
    return text && *text;
}

/* Without a board, each file has its own, so only the form of the start can be checked here. */
static gboolean read_task(KtClassModel *self, GError **error)
{
    const KtClassWork *work = &self->work;
    KtSquare start;

    self->board = (KtBoard){0};
    if (is_given(work->board) && !kt_board_parse(work->board, &self->board, error))
        return FALSE;
    return !is_given(work->start) ||
           kt_square_parse(is_given(work->board) ? self->board
                                                 : (KtBoard){KT_MAX_SIDE, KT_MAX_SIDE},
                           work->start, &start, error);
}

void kt_class_model_mark(KtClassModel *self)
{
    static const KtJobClass class = {.work = mark,
                                     .on_frame = on_progress,
                                     .on_done = on_marked,
                                     .free_input = g_free,
                                     .free_frame = g_free,
                                     .free_result = (GDestroyNotify)g_ptr_array_unref};
    g_autoptr(GError) error = NULL;

    kt_class_model_clear(self);
    if (!read_task(self, &error))
        self->failure = g_strdup(error->message);
    if (error || !is_given(self->work.files))
        return;

    Request request = {self->work.files,
                       {.read.board = self->board,
                        .notation = self->notation,
                        .start = is_given(self->work.start) ? self->work.start : NULL}};
    self->fraction = -1;
    kt_job_start(&self->job, &class, g_memdup2(&request, sizeof request), self);
}

void kt_class_model_follow(KtClassModel *self, KtClassWork work, KtNotation notation)
{
    if (work.files == self->work.files && work.board == self->work.board &&
        work.start == self->work.start && notation == self->notation)
        return;
    self->work = work;
    self->notation = notation;
    kt_class_model_mark(self);
}

void kt_class_model_stop(KtClassModel *self)
{
    if (!self->job)
        return;
    kt_class_model_clear(self);
    self->failure = g_strdup(_("The marking was stopped."));
    kt_notify(self->notify);
}

char *kt_class_model_title(const KtClassModel *self)
{
    const char *uris = self->work.files ? self->work.files : "";

    if (strchr(uris, '\n'))
        return g_strdup(_("Several files"));

    const char *slash = strrchr(uris, '/');
    g_autofree char *name = g_uri_unescape_string(slash ? slash + 1 : uris, NULL);
    return kt_text_printable(name ? name : uris);
}

char *kt_class_model_status(const KtClassModel *self)
{
    if (self->files)
        return g_strdup(kt_describe_totals(self->totals).str);
    return g_strdup(self->failure ? self->failure : _("Marking…"));
}

const KtMarkedFile *kt_class_model_find(const KtClassModel *self, const char *uri)
{
    g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;

    for (guint i = 0; path && self->files && i < self->files->len; i++) {
        const KtMarkedFile *file = self->files->pdata[i];

        if (strcmp(file->path, path) == 0)
            return file;
    }
    return NULL;
}

gboolean kt_class_model_holds(const KtClassModel *self, const char *uri)
{
    if (!uri || !is_given(self->work.files))
        return FALSE;

    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_auto(GStrv) places = g_strsplit(self->work.files, "\n", -1);

    for (char **each = places; *each; each++) {
        g_autoptr(GFile) place = g_file_new_for_uri(*each);

        if (g_file_equal(file, place) || g_file_has_prefix(file, place))
            return TRUE;
    }
    return FALSE;
}

static const char *name_corner(KtBoard board, KtSquare square)
{
    if (square == 0)
        return _("top left");
    if (square == board.cols - 1)
        return _("top right");
    if (square == kt_board_size(board) - board.cols)
        return _("bottom left");
    return square == kt_board_size(board) - 1 ? _("bottom right") : NULL;
}

char *kt_class_model_describe_start(const KtClassModel *self)
{
    gboolean has_board = self->board.rows > 0;
    KtBoard board = has_board ? self->board : (KtBoard){KT_MAX_SIDE, KT_MAX_SIDE};
    KtSquare start;

    if (!is_given(self->work.start) || !kt_square_parse(board, self->work.start, &start, NULL))
        return g_strdup("");
    /* Without a board, a number or a pair has no name. */
    if (!has_board && !g_unichar_isalpha(g_utf8_get_char(self->work.start)))
        return g_strdup(start == 0 ? _("top left") : _("counted from the top left"));

    KtText name = kt_square_name(board, start);
    const char *corner = name_corner(board, start);
    if (corner)
        /* Translators: a square and its corner, as in “a6, top left”. */
        return g_strdup_printf(C_("square, corner", "%s, %s"), name.str, corner);
    return g_strdup_printf(_("%s, where a1 is bottom left"), name.str);
}

gboolean kt_class_model_asks_other_board(const KtClassModel *self, const KtTour *tour)
{
    return self->board.rows > 0 && !kt_board_equal(self->board, tour->board);
}

static gboolean asks_other_start(const KtClassModel *self, const KtTour *tour)
{
    KtSquare start;

    return is_given(self->work.start) &&
           kt_square_parse(tour->board, self->work.start, &start, NULL) &&
           start != kt_tour_square(tour, 1);
}

void kt_class_model_amend(const KtClassModel *self, const KtMarkedFile *file,
                          const KtOpenedTour *opened, KtStatement *statement)
{
    const char *name = opened->source.title;

    if (file->verdict == KT_GRADE_RIGHT || statement->tone != KT_TONE_FINISHED)
        return;
    statement->tone = file->verdict == KT_GRADE_WRONG ? KT_TONE_FAULT : KT_TONE_PLAIN;
    if (file->verdict != KT_GRADE_WRONG)
        return;
    g_free(statement->title);
    if (!opened->answers && kt_class_model_asks_other_board(self, opened->tour))
        statement->title = g_strdup_printf(_("%s is a tour, but of the wrong board"), name);
    else if (!opened->answers && asks_other_start(self, opened->tour))
        statement->title = g_strdup_printf(_("%s is a tour, but from the wrong start"), name);
    else
        statement->title = g_strdup_printf(_("%s is not what was asked for"), name);
}
