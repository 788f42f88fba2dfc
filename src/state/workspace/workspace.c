#include "state/workspace/workspace.h"
#include "core/count/listing.h"

void kt_workspace_init(KtWorkspace *self, KtWork work, KtNotify notify)
{
    *self = (KtWorkspace){.now = work, .records = kt_records_new(), .notify = notify};
    kt_work_mirror_board(&self->now);
}

void kt_workspace_clear(KtWorkspace *self)
{
    self->notify = (KtNotify){0};
    kt_workspace_close_lesson(self);
    kt_work_clear(&self->now);
    kt_history_clear(&self->history);
    g_clear_pointer(&self->records, g_hash_table_unref);
    g_clear_handle_id(&self->announcement, g_source_remove);
    g_clear_pointer(&self->last_opened, kt_opened_tour_unref);
}

void kt_workspace_announce(KtWorkspace *self)
{
    if (self->now.opened && self->now.opened != self->last_opened) {
        kt_opened_tour_unref(self->last_opened);
        self->last_opened = kt_opened_tour_ref(self->now.opened);
    }
    kt_notify(self->notify);
}

static gboolean shows_opened(const KtWorkspace *self)
{
    return self->now.opened && self->page == KT_PAGE_CHECK;
}

const KtProblem *kt_workspace_board(const KtWorkspace *self)
{
    return shows_opened(self) ? &self->now.opened->problem : &self->now.problem;
}

KtView kt_workspace_view(const KtWorkspace *self)
{
    return (KtView){self->page, self->compare_mode, self->play_view};
}

void kt_workspace_show(KtWorkspace *self, KtView view)
{
    self->page = view.page;
    self->compare_mode = view.compare_mode;
    self->play_view = view.play_view;
    kt_workspace_announce(self);
}

void kt_workspace_show_page(KtWorkspace *self, KtPageId page)
{
    if (page == self->page)
        return;
    self->page = page;
    kt_workspace_announce(self);
}

void kt_workspace_set_compare_mode(KtWorkspace *self, KtCompareMode mode)
{
    self->compare_mode = mode;
    kt_workspace_announce(self);
}

void kt_workspace_show_play_view(KtWorkspace *self, KtPlayView view)
{
    self->page = KT_PAGE_PLAY;
    self->play_view = view;
    kt_workspace_announce(self);
}

gboolean kt_workspace_shows(const KtWorkspace *self, KtPlayView view)
{
    return self->page == KT_PAGE_PLAY && self->play_view == view;
}

/* For a change that leaves nothing to see on the Check page. */
static KtPageId page_other_than_check(const KtWorkspace *self)
{
    return self->page == KT_PAGE_CHECK ? KT_PAGE_SOLVE : self->page;
}

static void record(KtWorkspace *self, KtWork before, gboolean joins_last)
{
    const KtParts race =
        KT_PART_BIT(KT_PART_BOARD) | KT_PART_BIT(KT_PART_ORDER) | KT_PART_BIT(KT_PART_COMPARE);
    KtParts changed = kt_work_differences(&before, &self->now);

    for (KtSubject subject = 0; subject < KT_N_SUBJECTS; subject++) {
        if (kt_work_begins_anew(&before, &self->now, subject)) {
            self->now.files[subject] = g_intern_static_string("");
            self->now.is_unsaved[subject] = FALSE;
        } else if (changed & kt_subject_parts(subject, &self->now)) {
            self->now.is_unsaved[subject] = TRUE;
        }
    }
    if (changed & race)
        self->now.race_position = 0;
    /* The outgoing game is on the shelf already, since every change passes through here. */
    kt_work_shelve(&self->now);
    if (!kt_work_same_tour(&before, &self->now))
        self->now.position = 0;
    if (before.opened != self->now.opened)
        self->now.opened_position = 0;
    if (!kt_work_differences(&before, &self->now) ||
        (joins_last && self->history.past.length > 0 && !kt_workspace_can_redo(self))) {
        kt_work_clear(&before);
    } else {
        kt_history_record(&self->history, before, self->page);
        self->last_set = NULL;
    }
}

/* Ends a change that began with @before = kt_work_copy(&self->now), and goes to @page. */
static void commit(KtWorkspace *self, KtWork before, KtPageId page, gboolean joins_last)
{
    record(self, before, joins_last);
    self->page = page;
    kt_workspace_announce(self);
}

static void commit_to_view(KtWorkspace *self, KtWork before, KtPlayView view)
{
    self->play_view = view;
    commit(self, before, KT_PAGE_PLAY, FALSE);
}

/* A game with no move to lose goes along with the shared board. So does a game that is won, or
 * that waits on a board of its own, but only if the player is looking at it. */
static gboolean game_follows_board(const KtWorkspace *self)
{
    const KtWork *now = &self->now;

    if (!now->game_is_own || (now->game.n_via == 0 && !now->score->challenge.kind &&
                              kt_work_game_is_on_shared_board(now)))
        return TRUE;
    return kt_workspace_shows(self, KT_VIEW_GAME) && !kt_work_game_is_in_progress(now);
}

static void replace_board(KtWorkspace *self, const KtProblem *problem)
{
    KtWork *now = &self->now;
    gboolean game_follows = game_follows_board(self);

    now->longest = FALSE;
    now->browsed = now->browsed > 0 && !kt_listing_check(problem).kind;
    kt_problem_assign(&now->problem, problem);
    if (game_follows)
        kt_work_mirror_board(now);
}

KtRefusal kt_workspace_set_problem(KtWorkspace *self, const KtProblem *problem, gboolean joins_last)
{
    KtRefusal refusal = kt_problem_check(problem);

    if (refusal.kind)
        return refusal;

    KtWork before = kt_work_copy(&self->now);
    if (!kt_problem_equal(problem, &before.problem))
        self->now.strategy.seed = 0;
    replace_board(self, problem);
    commit(self, before, page_other_than_check(self), joins_last);
    return KT_ACCEPTED;
}

void kt_workspace_set_strategy(KtWorkspace *self, const KtStrategy *strategy, gboolean show_search)
{
    KtWork before = kt_work_copy(&self->now);

    if (!kt_strategy_equal(strategy, &before.strategy) || show_search != before.show_search)
        self->now.browsed = 0;
    if (strategy->method != before.strategy.method || show_search != before.show_search)
        self->now.longest = FALSE;
    self->now.strategy = *strategy;
    self->now.show_search = show_search;
    commit(self, before, self->page, FALSE);
}

void kt_workspace_choose_method(KtWorkspace *self, KtMethod method)
{
    KtStrategy strategy = self->now.strategy;

    if (method != strategy.method)
        strategy.seed = 0;
    strategy.method = method;
    kt_workspace_set_strategy(self, &strategy, self->now.show_search && method != KT_METHOD_AUTO);
}

void kt_workspace_show_search(KtWorkspace *self, gboolean show_search)
{
    KtStrategy strategy = self->now.strategy;

    if (show_search && strategy.method == KT_METHOD_AUTO) {
        strategy.method = KT_METHOD_WARNSDORFF;
        strategy.seed = 0;
    }
    kt_workspace_set_strategy(self, &strategy, show_search);
}

gboolean kt_workspace_set_field(KtWorkspace *self, const KtField *field, GVariant *value,
                                GError **error)
{
    KtWork before = kt_work_copy(&self->now);
    gboolean is_taken = kt_field_set(field, &self->now, value, error);
    gboolean has_changed = kt_work_differences(&before, &self->now) != 0;
    gboolean is_gradual = field->kind == KT_FIELD_NUMBER || (field->kind == KT_FIELD_TEXT && value);

    commit(self, before, self->page, is_gradual && field == self->last_set);
    if (has_changed && is_gradual)
        self->last_set = field;
    return is_taken;
}

void kt_workspace_try_method(KtWorkspace *self, KtMethod method, KtSquare start)
{
    KtWork before = kt_work_copy(&self->now);
    KtProblem problem = *kt_workspace_board(self);

    problem.start = start;
    problem.n_via = 0;
    replace_board(self, &problem);
    self->now.browsed = 0;
    self->now.strategy.method = method;
    self->now.strategy.seed = 0;
    self->now.show_search = method != KT_METHOD_AUTO;
    commit(self, before, KT_PAGE_SOLVE, FALSE);
}

void kt_workspace_show_longest(KtWorkspace *self)
{
    KtWork before = kt_work_copy(&self->now);

    self->now.longest = TRUE;
    self->now.browsed = 0;
    commit(self, before, KT_PAGE_SOLVE, FALSE);
}

void kt_workspace_browse(KtWorkspace *self, gint64 number)
{
    KtWork before = kt_work_copy(&self->now);

    if (shows_opened(self)) {
        KtProblem problem = before.opened->problem;

        problem.n_via = 0;
        replace_board(self, &problem);
    }
    self->now.browsed = number;
    commit(self, before, KT_PAGE_SOLVE, FALSE);
}

/* Whether @next is the text of @opened read another way, or its file rewritten. */
static gboolean has_same_origin(const KtOpenedTour *opened, const KtOpenedTour *next)
{
    return opened && (opened->source.text == next->source.text ||
                      (next->source.uri && g_strcmp0(opened->source.uri, next->source.uri) == 0));
}

void kt_workspace_open(KtWorkspace *self, KtOpenedTour *opened)
{
    KtWork before = kt_work_copy(&self->now);

    /* A board and a start that were typed for one log would misjudge another. */
    if (!kt_work_has_class(&self->now) && !has_same_origin(self->now.opened, opened))
        self->now.class.board = self->now.class.start = NULL;
    kt_opened_tour_unref(self->now.opened);
    self->now.opened = kt_opened_tour_ref(opened);
    self->page = KT_PAGE_CHECK;
    commit(self, before, KT_PAGE_CHECK, FALSE);
}

void kt_workspace_close_tour(KtWorkspace *self)
{
    KtWork before = kt_work_copy(&self->now);

    g_clear_pointer(&self->now.opened, kt_opened_tour_unref);
    commit(self, before, self->page, FALSE);
}

void kt_workspace_open_class(KtWorkspace *self, const char *files)
{
    KtWork before = kt_work_copy(&self->now);

    g_clear_pointer(&self->now.opened, kt_opened_tour_unref);
    self->now.class.files = g_intern_string(files);
    self->page = KT_PAGE_CHECK;
    self->arrivals++;
    commit(self, before, KT_PAGE_CHECK, FALSE);
}

void kt_workspace_take_up(KtWorkspace *self, const KtWork *work, KtParts parts, KtView view,
                          const char *uri)
{
    KtWork before = kt_work_copy(&self->now);
    KtSubject subject = kt_view_subject(view);

    kt_work_assign(&self->now, work, parts);
    kt_work_reconcile(&self->now);
    record(self, before, FALSE);
    if (subject == KT_SUBJECT_TOUR)
        self->now.position = work->position;
    if (subject == KT_SUBJECT_OPENED)
        self->now.opened_position = work->opened_position;
    if (subject == KT_SUBJECT_COMPARISON)
        self->now.race_position = work->race_position;
    self->now.files[subject] = g_intern_string(uri ? uri : "");
    self->now.is_unsaved[subject] = FALSE;
    self->arrivals++;
    if (view.page != KT_PAGE_COMPARE)
        view.compare_mode = self->compare_mode;
    if (view.page != KT_PAGE_PLAY)
        view.play_view = self->play_view;
    kt_workspace_show(self, view);
}

static gboolean differ_only_in_text(KtDesignChoices a, const KtDesignChoices *b)
{
    gboolean text_differs = a.text != b->text;

    a.text = b->text;
    return text_differs && kt_design_choices_equal(&a, b);
}

void kt_workspace_set_design(KtWorkspace *self, const KtDesignChoices *design)
{
    KtWork before = kt_work_copy(&self->now);
    const KtHistoryStep *last = g_queue_peek_head(&self->history.past);
    gboolean is_typing = last && differ_only_in_text(last->work.design, &before.design) &&
                         differ_only_in_text(before.design, design);
    gboolean is_cropping = last &&
                           kt_design_choices_differ_in_crop(&last->work.design, &before.design) &&
                           kt_design_choices_differ_in_crop(&before.design, design);

    if (!kt_design_choices_equal(design, &before.design))
        g_clear_pointer(&self->now.sketch, kt_sketch_unref);
    self->now.design = *design;
    commit(self, before, KT_PAGE_DESIGN, is_typing || is_cropping);
}

void kt_workspace_design_from_file(KtWorkspace *self, const char *path, GBytes *picture)
{
    KtWork before = kt_work_copy(&self->now);
    KtDesignChoices *design = &self->now.design;

    kt_design_choices_set_shape(design, kt_stencils[KT_STENCIL_FILE].name);
    design->path = g_intern_string(path);
    design->size = (KtBoard){0};
    design->portrait = KT_PORTRAIT_IF_SHADED;
    design->crop = KT_NO_CROP;
    self->now.look.brightness = self->now.look.contrast = 0;
    design->effort = KT_USUAL_EFFORT;
    design->is_from_version_1 = FALSE;
    g_clear_pointer(&self->now.sketch, kt_sketch_unref);
    g_bytes_unref(self->now.picture);
    self->now.picture = picture ? g_bytes_ref(picture) : NULL;
    self->now.files[KT_SUBJECT_DESIGN] = g_intern_static_string("");
    commit(self, before, KT_PAGE_DESIGN, FALSE);
}

void kt_workspace_refine_design(KtWorkspace *self)
{
    KtWork before = kt_work_copy(&self->now);

    self->now.design.effort = MAX(before.design.effort, KT_REFINED_EFFORT);
    g_clear_pointer(&self->now.sketch, kt_sketch_unref);
    commit(self, before, KT_PAGE_DESIGN, FALSE);
}

void kt_workspace_move_game(KtWorkspace *self, const KtProblem *position)
{
    KtWork before = kt_work_copy(&self->now);

    if (before.score->challenge.kind && position->start != before.game.start)
        self->now.game.n_via = 0;
    else
        kt_problem_assign(&self->now.game, position);
    self->now.game_is_own = TRUE;
    commit(self, before, self->page, FALSE);
}

static void begin_challenge(KtWorkspace *self, KtChallenge challenge)
{
    KtWork before = kt_work_copy(&self->now);
    g_auto(KtProblem) position = kt_challenge_problem(challenge);

    kt_shelf_remove(&self->now.shelf, challenge);
    kt_work_new_game(&self->now, &position, TRUE);
    self->now.score->challenge = challenge;
    commit_to_view(self, before, KT_VIEW_GAME);
}

gboolean kt_workspace_resume(KtWorkspace *self, KtChallenge challenge)
{
    const KtShelved *shelved = kt_shelf_find(self->now.shelf, challenge);

    if (!shelved)
        return FALSE;
    if (challenge.kind == KT_CHALLENGE_PUZZLE) {
        kt_workspace_set_puzzle(self, kt_puzzle_game_copy(&shelved->puzzle));
        return TRUE;
    }

    KtWork before = kt_work_copy(&self->now);
    const KtWork game = {.game = shelved->game, .game_is_own = TRUE, .score = shelved->score};

    kt_game_part.assign(&self->now, &game);
    commit_to_view(self, before, KT_VIEW_GAME);
    return TRUE;
}

void kt_workspace_start_challenge(KtWorkspace *self, KtChallenge challenge)
{
    if (!kt_workspace_resume(self, challenge))
        begin_challenge(self, challenge);
}

void kt_workspace_start_game(KtWorkspace *self, KtSquare start)
{
    if (self->now.score->challenge.kind) {
        begin_challenge(self, self->now.score->challenge);
        return;
    }

    KtWork before = kt_work_copy(&self->now);
    KtProblem position = before.game;
    /* The start is shared like the rest of the board. */
    gboolean shares_start = start != KT_NO_SQUARE && kt_work_game_is_on_shared_board(&before);

    position.start = start;
    position.n_via = 0;
    kt_work_new_game(&self->now, &position, !shares_start);
    if (shares_start && start != before.problem.start) {
        kt_problem_assign(&self->now.problem, &position);
        self->now.strategy.seed = 0;
    }
    commit_to_view(self, before, KT_VIEW_GAME);
}

void kt_workspace_play_on(KtWorkspace *self, const KtProblem *position)
{
    KtWork before = kt_work_copy(&self->now);

    self->page = KT_PAGE_PLAY;
    kt_work_new_game(&self->now, position, TRUE);
    /* Moves that the solver made are help. */
    self->now.score->was_coached = position->n_via > 0;
    commit_to_view(self, before, KT_VIEW_GAME);
}

void kt_workspace_give_up_game(KtWorkspace *self)
{
    KtWork before = kt_work_copy(&self->now);

    kt_work_mirror_board(&self->now);
    commit_to_view(self, before, KT_VIEW_GAME);
}

void kt_workspace_set_puzzle(KtWorkspace *self, KtPuzzleGame puzzle)
{
    KtWork before = kt_work_copy(&self->now);

    kt_puzzle_game_clear(&self->now.puzzle);
    self->now.puzzle = puzzle;
    commit_to_view(self, before, KT_VIEW_PUZZLE);
}
