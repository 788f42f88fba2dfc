#include "app/play/challenges-page.h"

#include <glib/gi18n.h>

#include "app/base/announce.h"
#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/play/level-row.h"
#include "app/play/start-grid.h"
#include "app/play/thumbnail.h"
#include "core/solve.h"
#include "core/words/challenge-words.h"
#include "state/base/job.h"

/* In pixels. */
enum {
    TWO_COLUMNS_WIDTH = 960,
    NARROW_WIDTH = 540,
    SECOND_COLUMN = 460
};

enum {
    FIVE_BY_FIVE = 1, /* The group whose tour also illustrates the number puzzles. */
    MOVES_BETWEEN_CLUES = 4
};

typedef struct {
    GtkWidget *button;
    GtkLabel *solved;
} PuzzleRow;

struct _KtChallengesPage {
    KtPage parent;
    KtWorkspace *workspace;
    KtJob *job;
    GPtrArray *tours; /* One for the picture of each group, or NULL until they are found. */
    KtLevelRow *level_rows[KT_N_LEVEL_GROUPS];
    PuzzleRow puzzle_rows[KT_N_PUZZLE_LEVELS];

    GtkScrolledWindow *scroller;
    GtkWidget *back_to_game;
    GtkWidget *columns;
    GtkLabel *levels_done;
    GtkBox *levels;
    GtkWidget *others;
    GtkLabel *date;
    KtThumbnail *day_picture;
    GtkLabel *day_title;
    GtkLabel *day_detail;
    GtkButton *play_day;
    GtkMenuButton *other_days;
    KtThumbnail *chessboard;
    KtStartGrid *starts;
    GtkLabel *starts_title;
    GtkProgressBar *starts_bar;
    GtkButton *next_start;
    KtThumbnail *puzzle_picture;
    GtkBox *puzzles;
};

G_DEFINE_FINAL_TYPE(KtChallengesPage, kt_challenges_page, KT_TYPE_PAGE)

static void aim(gpointer button, KtChallenge challenge)
{
    gtk_actionable_set_action_target(button, "s", kt_challenge_name(challenge).str);
}

static gboolean is_under_way(const KtWork *work, KtChallenge challenge)
{
    return kt_shelf_find(work->shelf, challenge) != NULL;
}

/* Of the challenges like @like that are under way: the one last played, or else the first. */
static KtChallenge find_under_way(const KtWork *work, KtChallenge like)
{
    const KtScore *score = like.kind == KT_CHALLENGE_PUZZLE ? work->puzzle.score : work->score;

    return score && score->challenge.kind == like.kind && score->challenge.level == like.level &&
                   is_under_way(work, score->challenge)
               ? score->challenge
               : kt_shelf_first(work->shelf, like);
}

/* Fills the menu as it opens. */
static void list_other_days(GtkMenuButton *button, gpointer page)
{
    const KtShelf *shelf = KT_CHALLENGES_PAGE(page)->workspace->now.shelf;
    g_autoptr(GMenu) menu = g_menu_new();

    for (guint i = 0; i < kt_shelf_count(shelf); i++) {
        KtChallenge day = ((const KtShelved *)shelf->pdata[i])->score->challenge;

        if (day.kind == KT_CHALLENGE_DAY && !kt_challenge_equal(day, kt_challenge_today())) {
            g_autofree char *date = kt_challenge_date(day);

            g_menu_prepend(menu, date,
                           kt_text_printf("win.challenge::%s", kt_challenge_name(day).str).str);
        }
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void show_levels(KtChallengesPage *self)
{
    int won = kt_records_count(self->workspace->records, (KtChallenge){KT_CHALLENGE_LEVEL});

    gtk_label_set_text(self->levels_done, kt_text_printf(_("%d of %d done"), won, KT_N_LEVELS).str);
    for (int group = 0; group < KT_N_LEVEL_GROUPS; group++)
        kt_level_row_show(self->level_rows[group], self->workspace,
                          self->tours ? self->tours->pdata[group] : NULL);
}

static void show_day(KtChallengesPage *self, KtChallenge today)
{
    g_auto(KtProblem) problem = kt_challenge_problem(today);
    KtText start = kt_square_text(problem.board, problem.start, kt_settings_notation());
    KtText end = kt_square_text(problem.board, problem.end, kt_settings_notation());
    gboolean is_won = kt_records_has(self->workspace->records, today);
    g_autofree char *date = kt_challenge_date(today);
    g_autofree char *detail =
        kt_join_sentences(kt_describe_challenge_board(&problem),
                          kt_describe_best_times(kt_workspace_best_times(self->workspace, today)));

    gtk_label_set_text(self->date, date);
    gtk_label_set_text(self->day_title, kt_text_printf(_("From %s to %s"), start.str, end.str).str);
    gtk_label_set_text(self->day_detail, detail);
    kt_thumbnail_show(self->day_picture, &(KtScene){problem, {.board = TRUE, .knight = TRUE}});
    if (is_under_way(&self->workspace->now, today))
        gtk_button_set_label(self->play_day, C_("challenge", "Continue"));
    else
        gtk_button_set_label(self->play_day,
                             is_won ? C_("challenge", "Play Again") : C_("challenge", "Play"));
    kt_widget_set_style(self->play_day, "suggested-action", !is_won);
    aim(self->play_day, today);

    KtChallenge first = kt_shelf_first(self->workspace->now.shelf, today);
    gtk_widget_set_visible(GTK_WIDGET(self->other_days),
                           first.kind && !kt_challenge_equal(first, today));
}

static void show_starts(KtChallengesPage *self)
{
    const KtWork *work = &self->workspace->now;
    KtChallenge last = {KT_CHALLENGE_START, KT_N_STARTS - 1};
    KtChallenge playing = find_under_way(work, last);
    gboolean goes_on = playing.kind != KT_CHALLENGE_NONE;
    KtChallenge next = goes_on ? playing : kt_workspace_next_challenge(self->workspace, last);
    int won = kt_records_count(self->workspace->records, last);

    gtk_label_set_text(self->starts_title,
                       kt_text_printf(_("%d of %d starts conquered"), won, KT_N_STARTS).str);
    gtk_progress_bar_set_fraction(self->starts_bar, (double)won / KT_N_STARTS);
    kt_start_grid_show(self->starts, self->workspace);
    gtk_widget_set_visible(GTK_WIDGET(self->next_start), next.kind == KT_CHALLENGE_START);
    if (next.kind != KT_CHALLENGE_START)
        return;

    KtText square = kt_square_text(KT_CHESSBOARD, next.number, kt_settings_notation());

    gtk_button_set_label(self->next_start,
                         goes_on ? C_("challenge", "Continue")
                                 : kt_text_printf(_("Start from %s"), square.str).str);
    aim(self->next_start, next);
}

static void show_puzzle_row(KtChallengesPage *self, KtPuzzleLevel level)
{
    const PuzzleRow *row = &self->puzzle_rows[level];
    KtChallenge before_first = {KT_CHALLENGE_PUZZLE, 0, level};
    KtChallenge open = find_under_way(&self->workspace->now, before_first);
    KtChallenge next =
        open.kind ? open : kt_workspace_next_challenge(self->workspace, before_first);
    int count = kt_records_count(self->workspace->records, before_first);
    KtText solved = kt_text_printf(ngettext("%d solved", "%d solved", count), count);
    g_autofree char *title = kt_challenge_title(next);

    if (open.kind)
        solved = kt_text_printf("%s · %s", _("Under way"), solved.str);
    gtk_label_set_text(row->solved, solved.str);
    gtk_widget_set_tooltip_text(row->button, title);
    kt_widget_describe(GTK_WIDGET(row->button), solved.str);
    aim(row->button, next);
}

static void kt_challenges_page_refresh(KtPage *page, KtPageReport *report)
{
    KtChallengesPage *self = KT_CHALLENGES_PAGE(page);

    show_levels(self);
    show_day(self, kt_challenge_today());
    show_starts(self);
    for (int level = 0; level < KT_N_PUZZLE_LEVELS; level++)
        show_puzzle_row(self, level);
    gtk_button_set_label(GTK_BUTTON(self->back_to_game), self->workspace->now.game.n_via > 0
                                                             ? _("_Back to Game")
                                                             : _("_Free Play"));
    report->has_no_sidebar = TRUE;
    report->statement = (KtStatement){.title = g_strdup(_("Challenges"))};
    report->figure = kt_figure_of((KtScene){self->workspace->now.game});
}

static gpointer find_tours(KtJob *job, gpointer unused, GError **error)
{
    GPtrArray *tours = g_ptr_array_new_with_free_func((GDestroyNotify)kt_tour_unref);
    KtMonitor monitor = kt_job_quiet_monitor(job);

    for (int group = 0; group < KT_N_LEVEL_GROUPS; group++) {
        g_auto(KtProblem) problem = kt_challenge_problem(kt_level_group_first(group));
        g_autoptr(KtResult) answer = kt_solve(&problem, &(KtStrategy){0}, &monitor);

        g_ptr_array_add(tours, kt_tour_ref(answer->path));
    }
    return tours;
}

static void on_tours_found(gpointer tours, const GError *error, gpointer page)
{
    KtChallengesPage *self = page;
    const KtTour *tour = g_ptr_array_index((GPtrArray *)tours, FIVE_BY_FIVE);
    KtNumberGrid *sample = g_atomic_rc_box_new0(KtNumberGrid);

    sample->clues.board = tour->board;
    for (KtMove move = 1; move <= tour->length; move += MOVES_BETWEEN_CLUES)
        sample->clues.numbers[kt_tour_square(tour, move)] = (gint16)move;
    sample->grid = sample->clues;
    sample->anchor = KT_NO_SQUARE;
    kt_thumbnail_show(self->puzzle_picture, &(KtScene){kt_problem(tour->board, KT_NO_SQUARE),
                                                       {.board = TRUE, .numbers = TRUE},
                                                       .puzzle = sample});
    g_atomic_rc_box_release(sample);
    self->tours = tours;
    kt_page_changed(self);
}

static void kt_challenges_page_follow(KtPage *page)
{
    static const KtJobClass job = {.work = find_tours,
                                   .on_done = on_tours_found,
                                   .free_result = (GDestroyNotify)g_ptr_array_unref};
    KtChallengesPage *self = KT_CHALLENGES_PAGE(page);

    if (!self->tours && !self->job)
        kt_job_start(&self->job, &job, NULL, self);
}

static void kt_challenges_page_set_in_sight(KtPage *page, gboolean in_sight)
{
    kt_job_set_paused(KT_CHALLENGES_PAGE(page)->job, !in_sight);
}

static void kt_challenges_page_attach(KtPage *page, KtWorkspace *workspace)
{
    KT_CHALLENGES_PAGE(page)->workspace = workspace;
}

static gboolean kt_challenges_page_pick(KtPage *page, KtSquare square)
{
    return TRUE;
}

static gboolean adapt(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    KtChallengesPage *self = KT_CHALLENGES_PAGE(widget);
    int width = gtk_widget_get_width(widget);
    gboolean is_wide = width >= TWO_COLUMNS_WIDTH;

    g_object_set(self->columns, "orientation",
                 is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "spacing",
                 is_wide ? 28 : 12, NULL);
    gtk_widget_set_size_request(self->others, is_wide ? SECOND_COLUMN : -1, -1);
    gtk_widget_set_visible(GTK_WIDGET(self->puzzle_picture), width >= NARROW_WIDTH);
    for (int group = 0; group < KT_N_LEVEL_GROUPS; group++)
        kt_level_row_set_narrow(self->level_rows[group], width < NARROW_WIDTH);
    return G_SOURCE_REMOVE;
}

/* Widgets may not change during layout. */
static void on_width_changed(GtkWidget *page)
{
    gtk_widget_add_tick_callback(page, adapt, NULL, NULL);
}

static void kt_challenges_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(kt_challenges_page_parent_class)->map(widget);
    gtk_widget_grab_focus(KT_CHALLENGES_PAGE(widget)->back_to_game);
}

static void kt_challenges_page_dispose(GObject *object)
{
    KtChallengesPage *self = KT_CHALLENGES_PAGE(object);

    kt_job_abandon(&self->job);
    g_clear_pointer(&self->tours, g_ptr_array_unref);
    G_OBJECT_CLASS(kt_challenges_page_parent_class)->dispose(object);
}

static void kt_challenges_page_class_init(KtChallengesPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    KtPageClass *page_class = KT_PAGE_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_challenges_page_dispose;
    widget_class->map = kt_challenges_page_map;
    page_class->attach = kt_challenges_page_attach;
    page_class->follow = kt_challenges_page_follow;
    page_class->set_in_sight = kt_challenges_page_set_in_sight;
    page_class->refresh = kt_challenges_page_refresh;
    page_class->pick = kt_challenges_page_pick;

    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "win.play-view", "s",
                                        "game");
    g_type_ensure(KT_TYPE_START_GRID);
    g_type_ensure(KT_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/challenges-page.ui"));
    KT_BIND_CHILDREN(widget_class, KtChallengesPage, scroller, back_to_game, columns, levels_done,
                     levels, others, date, day_picture, day_title, day_detail, play_day, other_days,
                     chessboard, starts, starts_title, starts_bar, next_start, puzzle_picture,
                     puzzles);
}

static GtkWidget *detail_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "css-classes",
                        (const char *[]){"detail", NULL}, NULL);
}

static PuzzleRow puzzle_row_new(KtPuzzleLevel level)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    GtkWidget *size = detail_new(kt_board_name(kt_puzzle_level_board(level)).str);
    PuzzleRow row = {g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL),
                     GTK_LABEL(detail_new(NULL))};

    g_object_set(size, "hexpand", TRUE, "xalign", 0.0, NULL);
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", _(kt_puzzle_levels[level].title),
                                     "width-chars", 8, "xalign", 0.0, NULL));
    gtk_box_append(box, size);
    gtk_box_append(box, GTK_WIDGET(row.solved));
    gtk_box_append(box, gtk_image_new_from_icon_name("go-next-symbolic"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row.button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(kt_puzzle_levels[level].title), -1);
    aim(row.button, (KtChallenge){KT_CHALLENGE_PUZZLE, 1, level});
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row.button), "win.number-puzzle");
    return row;
}

static void append_row(GtkBox *list, gpointer row)
{
    if (gtk_widget_get_first_child(GTK_WIDGET(list)))
        gtk_box_append(list, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(list, row);
}

static void kt_challenges_page_init(KtChallengesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->other_days, list_other_days, self, NULL);
    for (int group = 0; group < KT_N_LEVEL_GROUPS; group++) {
        self->level_rows[group] = kt_level_row_new(group);
        append_row(self->levels, self->level_rows[group]);
    }
    for (int level = 0; level < KT_N_PUZZLE_LEVELS; level++) {
        self->puzzle_rows[level] = puzzle_row_new(level);
        append_row(self->puzzles, self->puzzle_rows[level].button);
    }
    kt_thumbnail_show(self->chessboard,
                      &(KtScene){kt_problem(KT_CHESSBOARD, KT_NO_SQUARE), {.board = TRUE}});
    g_signal_connect_object(gtk_scrolled_window_get_hadjustment(self->scroller),
                            "notify::page-size", G_CALLBACK(on_width_changed), self,
                            G_CONNECT_SWAPPED);
}
