#include "core/log/search-log.h"

#include "core/base/plain-text.h"

/* Millions are kept, so each field has 32 bits. */
typedef struct {
    guint32 square;
    guint32 depth;
    guint32 knight;
    guint32 undoing;
    guint32 line;
    guint32 offset;
    guint32 full_paths; /* Reached up to this step. */
} Step;

struct KtSearchLog {
    KtLogForm form;
    GBytes *text;
    GArray *steps;      /* Step 0 is the empty board. */
    GArray *deepenings; /* Of guint32: the first step to reach each depth. */
};

static Step *step_at(const KtSearchLog *self, gint64 step)
{
    return &g_array_index(self->steps, Step, step);
}

KtSearchLog *kt_search_log_new(const KtLogForm *form, GBytes *text)
{
    KtSearchLog *self = g_atomic_rc_box_new0(KtSearchLog);

    self->form = *form;
    self->text = g_bytes_ref(text);
    self->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    self->deepenings = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_array_append_vals(self->steps, &(Step){0}, 1);
    return self;
}

void kt_search_log_place(KtSearchLog *self, KtSquare square, guint line, guint offset)
{
    guint32 number = self->steps->len;
    Step step = {.square = (guint32)square,
                 .depth = step_at(self, number - 1)->depth + 1,
                 .knight = number,
                 .line = line,
                 .offset = offset,
                 .full_paths = step_at(self, number - 1)->full_paths};

    step.full_paths += step.depth == kt_board_size(self->form.board);
    g_array_append_val(self->steps, step);
    if (step.depth > self->deepenings->len)
        g_array_append_val(self->deepenings, number);
}

void kt_search_log_take_back(KtSearchLog *self, guint line, guint offset)
{
    guint32 knight = step_at(self, self->steps->len - 1)->knight;
    Step *placement = step_at(self, knight);
    Step step = {.square = placement->square,
                 .depth = placement->depth - 1,
                 .knight = step_at(self, knight - 1)->knight,
                 .line = line,
                 .offset = offset,
                 .full_paths = step_at(self, self->steps->len - 1)->full_paths};

    placement->undoing = self->steps->len;
    g_array_append_val(self->steps, step);
}

static void clear(gpointer log)
{
    KtSearchLog *self = log;

    g_bytes_unref(self->text);
    g_array_unref(self->steps);
    g_array_unref(self->deepenings);
}

KtSearchLog *kt_search_log_ref(KtSearchLog *self)
{
    return self ? g_atomic_rc_box_acquire(self) : NULL;
}

void kt_search_log_unref(KtSearchLog *self)
{
    if (self)
        g_atomic_rc_box_release_full(self, clear);
}

const KtLogForm *kt_search_log_form(const KtSearchLog *self)
{
    return &self->form;
}

KtProblem kt_search_log_problem(const KtSearchLog *self)
{
    return kt_problem(self->form.board, step_at(self, 1)->square);
}

gint64 kt_search_log_length(const KtSearchLog *self)
{
    return self->steps->len - 1;
}

KtLogStep kt_search_log_step(const KtSearchLog *self, gint64 step)
{
    const Step *stored = step_at(self, step);

    return (KtLogStep){.kind = stored->knight == step ? KT_LOG_PLACE : KT_LOG_TAKE_BACK,
                       .square = stored->square,
                       .depth = stored->depth,
                       .line = stored->line};
}

KtCounters kt_search_log_counters(const KtSearchLog *self, gint64 step)
{
    KtMove depth = step_at(self, step)->depth;
    KtMove deepest = depth;

    while (deepest < self->deepenings->len &&
           g_array_index(self->deepenings, guint32, deepest) <= step)
        deepest++;
    return (KtCounters){(step + depth) / 2, (step - depth) / 2, deepest};
}

gint64 kt_search_log_knight(const KtSearchLog *self, gint64 step)
{
    return step_at(self, step)->knight;
}

gint64 kt_search_log_undoing(const KtSearchLog *self, gint64 step)
{
    return step_at(self, step)->undoing;
}

gboolean kt_search_log_fills_board(const KtSearchLog *self, gint64 first, gint64 last)
{
    return step_at(self, last)->full_paths > step_at(self, first - 1)->full_paths;
}

gint64 kt_search_log_answer(const KtSearchLog *self)
{
    gint64 step = kt_search_log_length(self);
    guint deepest = self->deepenings->len;

    if (step_at(self, step)->depth == 0 || deepest == kt_board_size(self->form.board))
        while (step_at(self, step)->depth < deepest)
            step--;
    return step;
}

KtTour *kt_search_log_path(const KtSearchLog *self, gint64 step)
{
    KtMove length = step_at(self, step)->depth;
    g_autofree KtSquare *squares = g_new(KtSquare, length + 1);

    for (KtMove move = length; move > 0; move--) {
        step = step_at(self, step)->knight;
        squares[move - 1] = step_at(self, step--)->square;
    }
    return kt_tour_new(self->form.board, squares, length);
}

KtText kt_search_log_line_text(const KtSearchLog *self, gint64 step)
{
    const char *line =
        (const char *)g_bytes_get_data(self->text, NULL) + step_at(self, step)->offset;
    g_autofree char *alone = kt_line_without_colours(line);
    g_autofree char *printable = kt_text_printable(alone + strspn(alone, " \t"));
    KtText text = {{0}};
    const char *end;

    /* The cut may fall inside a character. */
    g_strlcpy(text.str, printable, sizeof text.str);
    g_utf8_validate(text.str, -1, &end);
    text.str[end - text.str] = '\0';
    return text;
}

KtText kt_search_log_square_text(const KtSearchLog *self, KtSquare square)
{
    KtBoard board = self->form.board;

    if (self->form.notation == KT_NOTATION_NAMES)
        return kt_square_name(board, square);
    return kt_text_printf("(%d,%d)", (int)kt_board_row(board, square) + self->form.origin,
                          (int)kt_board_col(board, square) + self->form.origin);
}
