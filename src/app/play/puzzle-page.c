#include "app/play/puzzle-page.h"

#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/play/number-pad.h"
#include "app/widgets/stats-card.h"
#include "state/play/puzzle-model.h"

#include <glib/gi18n.h>

/* Digits typed closer together than this, in microseconds, make one number. */
#define TYPING_PAUSE 1200000

struct _KtPuzzlePage {
    KtPage parent;
    KtPuzzleModel model;
    KtScene scene; /* Owned. */
    int typed;
    gint64 typed_at;
    guint ticker;

    KtBoardView *board;
    KtStatsCard *stats;
    GtkButton *hint_button;
    GtkWidget *pad_title;
    KtNumberPad *pad;
    GtkMenuButton *pad_button; /* Stands in for a hidden sidebar. */
    KtNumberPad *folded_pad;
};

G_DEFINE_FINAL_TYPE(KtPuzzlePage, kt_puzzle_page, KT_TYPE_PAGE)

static KtPuzzleModel *model_of(gpointer page)
{
    return &KT_PUZZLE_PAGE(page)->model;
}

static void hint(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_puzzle_model_ask_hint(model_of(page));
}

static void clear_numbers(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_puzzle_model_start_over(model_of(page));
}

static void keep_as_clues(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_puzzle_model_keep_as_clues(model_of(page));
}

static void take_number(GSimpleAction *action, GVariant *text, gpointer page)
{
    gint64 number = 0;

    gtk_menu_button_popdown(KT_PUZZLE_PAGE(page)->pad_button);
    if (kt_text_to_number(g_variant_get_string(text, NULL), &number))
        kt_puzzle_model_take(model_of(page), (int)MIN(number, G_MAXINT));
}

static void begin_puzzle(gpointer page, KtChallenge challenge)
{
    kt_puzzle_model_open(model_of(page), challenge);
}

/* Takes a level and a number, such as "easy:3". */
static void open_puzzle(GSimpleAction *action, GVariant *name, gpointer page)
{
    g_auto(GStrv) parts = g_strsplit(g_variant_get_string(name, NULL), ":", 2);
    int level = parts[0] && parts[1] ? kt_choice_find(kt_puzzle_levels, parts[0], NULL) : -1;
    gint64 number = 0;

    if (level >= 0 && g_ascii_string_to_signed(parts[1], 10, 1, G_MAXINT / 2, &number, NULL))
        kt_files_begin_challenge(kt_page_get_host(page)->files,
                                 (KtChallenge){KT_CHALLENGE_PUZZLE, (int)number, level},
                                 begin_puzzle, page);
}

static gboolean on_key(KtPuzzlePage *self, guint key, guint code, GdkModifierType modifiers)
{
    int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));
    gint64 now = g_get_monotonic_time();

    if (digit < 0 || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;

    int longer = self->typed * 10 + digit;
    self->typed =
        now - self->typed_at < TYPING_PAUSE && longer <= kt_clues_length(&self->model.game.grid)
            ? longer
            : digit;
    self->typed_at = now;
    kt_puzzle_model_take(&self->model, self->typed);
    return TRUE;
}

static void show_progress(KtPuzzlePage *self)
{
    const KtPuzzleGame *game = &self->model.game;
    int left = kt_clues_count_empty(&game->grid);

    kt_puzzle_model_read_clock(&self->model);
    if (!game->score) {
        kt_stats_card_show(self->stats, NULL, 0);
        return;
    }

    KtStat stats[] = {
        {kt_text_count(left), ngettext("square left", "squares left", left)},
        {kt_text_clock(game->score->microseconds), _("time")},
        {kt_text_count(game->score->hints),
         ngettext("hint used", "hints used", game->score->hints)},
    };
    kt_stats_card_show(self->stats, stats, G_N_ELEMENTS(stats));
}

static gboolean on_tick(gpointer page)
{
    show_progress(page);
    return G_SOURCE_CONTINUE;
}

static void run_clock(KtPuzzlePage *self, gboolean runs)
{
    if (!runs)
        g_clear_handle_id(&self->ticker, g_source_remove);
    else if (!self->ticker)
        self->ticker = g_timeout_add_seconds(1, on_tick, self);
}

static KtScene make_scene(const KtPuzzleModel *model, const KtNumberGrid *puzzle)
{
    KtScene scene = {kt_problem((KtBoard){8, 8}, KT_NO_SQUARE), kt_settings_look()};

    if (model->making)
        scene.problem.board = kt_puzzle_level_board(model->wanted.level);
    if (model->making || !model->game.score)
        return scene;
    scene.problem = kt_clues_problem(&model->game.clues);
    if (model->tour) {
        scene.problem.start = kt_tour_square(model->tour, 1);
        scene.tour = kt_tour_ref(model->tour);
        scene.shown = model->tour->length;
    } else {
        scene.puzzle = g_atomic_rc_box_new(KtNumberGrid);
        *scene.puzzle = *puzzle;
        scene.marks = kt_puzzle_model_mark(model, g_settings_get_boolean(kt_settings(), "coach"));
    }
    return scene;
}

static void focus_board(KtPuzzlePage *self)
{
    kt_widget_focus_after_popover(GTK_WIDGET(self->board));
}

static void show_pads(KtPuzzlePage *self, const KtNumberGrid *puzzle, gboolean is_sidebar_hidden)
{
    gboolean is_open = self->scene.puzzle != NULL;

    kt_number_pad_show(is_sidebar_hidden ? self->folded_pad : self->pad, puzzle);
    gtk_widget_set_visible(GTK_WIDGET(self->pad), is_open);
    gtk_widget_set_visible(self->pad_title, is_open);
    gtk_widget_set_visible(GTK_WIDGET(self->pad_button), is_open && is_sidebar_hidden);
    /* Translators: a button that shows the number in hand, and offers the others. */
    gtk_menu_button_set_label(self->pad_button, kt_text_printf(_("Write %d"), puzzle->in_hand).str);
}

static void kt_puzzle_page_refresh(KtPage *page, KtPageReport *report)
{
    KtPuzzlePage *self = KT_PUZZLE_PAGE(page);
    const KtPuzzleModel *model = &self->model;
    /* A hint lights the numbers that it rests on, and no other. */
    KtSquare anchor =
        kt_puzzle_model_shown_hint(model) ? KT_NO_SQUARE : kt_puzzle_model_anchor(model);
    KtNumberGrid puzzle = {model->game.clues, model->game.grid, model->in_hand, anchor};

    kt_puzzle_model_keep_hand(model);
    kt_scene_clear(&self->scene);
    self->scene = make_scene(model, &puzzle);
    kt_board_view_set_scene(self->board, &self->scene, FALSE);
    show_pads(self, &puzzle, report->is_sidebar_hidden);
    gtk_button_set_label(self->hint_button, kt_puzzle_model_hint_label(model));
    show_progress(self);
    run_clock(self, self->scene.puzzle && kt_stopwatch_is_running(&model->stopwatch));
    report->statement = kt_puzzle_model_describe(model, kt_settings_notation());
    report->narrates = TRUE;
    report->figure = kt_figure_of(self->scene);
    report->board = self->board;
    report->shows_own_board = TRUE;
    report->can_export = self->scene.puzzle || self->scene.tour;
}

static void kt_puzzle_page_attach(KtPage *page, KtWorkspace *workspace)
{
    kt_puzzle_model_init(model_of(page), workspace, (KtNotify){kt_page_changed, page});
}

static void kt_puzzle_page_follow(KtPage *page)
{
    kt_puzzle_model_follow(model_of(page));
}

static void kt_puzzle_page_set_in_sight(KtPage *page, gboolean in_sight)
{
    kt_puzzle_model_set_in_sight(model_of(page), in_sight);
    if (!in_sight)
        run_clock(KT_PUZZLE_PAGE(page), FALSE);
}

static gboolean kt_puzzle_page_pick(KtPage *page, KtSquare square)
{
    KT_PUZZLE_PAGE(page)->typed = 0;
    kt_puzzle_model_pick(model_of(page), square);
    return TRUE;
}

static KtPictureLabel kt_puzzle_page_label(KtPage *page, KtExtent extent, KtNotation notation)
{
    const KtNumberGrid *puzzle = KT_PUZZLE_PAGE(page)->scene.puzzle;
    char *rules =
        puzzle ? g_strdup_printf(_("Fill in 1 to %d, each a knight’s move from the one before."),
                                 kt_clues_length(&puzzle->clues))
               : NULL;

    return (KtPictureLabel){kt_puzzle_model_title(model_of(page)), rules, kt_text_printf("puzzle"),
                            .omits_start = TRUE};
}

static void kt_puzzle_page_dispose(GObject *object)
{
    KtPuzzlePage *self = KT_PUZZLE_PAGE(object);

    run_clock(self, FALSE);
    kt_puzzle_model_clear(&self->model);
    kt_scene_clear(&self->scene);
    G_OBJECT_CLASS(kt_puzzle_page_parent_class)->dispose(object);
}

static gboolean can_fill_in(gpointer page)
{
    return KT_PUZZLE_PAGE(page)->scene.puzzle != NULL;
}

const KtAction kt_puzzle_actions[] = {
    {{"number-puzzle", open_puzzle, "s"}},
    {{"take-number", take_number, "s"}, can_fill_in},
    {{"keep-as-clues", keep_as_clues}, can_fill_in},
    {{"puzzle-hint", hint}, can_fill_in, "question|<Control>h"},
    {{"clear-numbers", clear_numbers}, can_fill_in, "<Control>n"},
    {{NULL}},
};

static void kt_puzzle_page_class_init(KtPuzzlePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    KtPageClass *page_class = KT_PAGE_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_puzzle_page_dispose;
    page_class->attach = kt_puzzle_page_attach;
    page_class->follow = kt_puzzle_page_follow;
    page_class->set_in_sight = kt_puzzle_page_set_in_sight;
    page_class->refresh = kt_puzzle_page_refresh;
    page_class->pick = kt_puzzle_page_pick;
    page_class->label = kt_puzzle_page_label;

    g_type_ensure(KT_TYPE_NUMBER_PAD);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/puzzle-page.ui"));
    gtk_widget_class_bind_template_child_full(widget_class, "sidebar", FALSE, 0);
    KT_BIND_CHILDREN(widget_class, KtPuzzlePage, board, stats, hint_button, pad_title, pad,
                     pad_button, folded_pad);
    gtk_widget_class_bind_template_callback(widget_class, focus_board);
}

static void kt_puzzle_page_init(KtPuzzlePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_page_watch_board(KT_PAGE(self), self->board);
    kt_widget_listen(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
}
