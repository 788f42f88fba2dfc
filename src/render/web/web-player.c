/* Records a tour, a search or a race, with the words of each frame. */
#include "render/web/web-scene.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/base/error.h"
#include "core/words/pseudo-code.h"
#include "core/words/race-words.h"
#include "core/words/words.h"
#include "render/web/markup.h"
#include "render/web/recorded-steps.h"
#include "render/web/web-board.h"
#include "render/web/web-controls.h"
#include "render/web/web-look.h"
#include "render/web/web-waste.h"

typedef enum {
    SLOT_POSITION,
    SLOT_SKIP,
    SLOT_HEADLINE,
    SLOT_DETAIL,
    SLOT_PLACED,
    SLOT_UNDONE,
    SLOT_DEEPEST,
    SLOT_CODE,
    SLOT_WASTE,
    SLOT_BARS = SLOT_WASTE + KT_WEB_WASTE_SLOTS,   /* One for each lane. */
    SLOT_BOARDS = SLOT_BARS + KT_MAX_FIGURE_LANES, /* KT_WEB_BOARD_SLOTS for each lane. */
} Slot;

typedef struct {
    KtWebBoard *board;
    KtTimeline *timeline; /* NULL for a tour. */
    gint64 most_placed;
} Lane;

typedef struct {
    const KtWebScene *source;
    const KtScene *scene;
    KtNotation notation;
    KtRecording *recording;
    int n_lanes;
    Lane lanes[KT_MAX_FIGURE_LANES];
    KtSearchFrame *frames[KT_MAX_FIGURE_LANES]; /* Of the step being recorded. */
    gint64 last;                                /* The last move or step. */
    gint64 opening;                             /* The one that is shown first. */
    gint64 n_frames;
} Player;

static void player_clear(Player *self)
{
    for (int i = 0; i < self->n_lanes; i++) {
        kt_web_board_free(self->lanes[i].board);
        g_clear_pointer(&self->lanes[i].timeline, kt_timeline_free);
        g_clear_pointer(&self->frames[i], kt_search_frame_free);
    }
    kt_recording_free(self->recording);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Player, player_clear)

gboolean kt_web_scene_can_play(const KtWebScene *source)
{
    const KtScene *scene = &source->figure.scene;

    if (kt_board_size(scene->problem.board) > KT_MAX_WEB_SQUARES || scene->map || scene->puzzle ||
        kt_web_scene_is_poster(source))
        return FALSE;
    if (source->animation.n_searches > 0)
        return TRUE;
    return scene->tour && scene->style == KT_SCENE_TOUR && !scene->show_systems &&
           source->figure.n_lanes == 0 &&
           (source->position > 0 ? scene->tour->length : scene->shown) > 1;
}

static void set_range(Player *self, gint64 last)
{
    self->last = last;
    self->opening = self->source->position > 0 ? MIN(self->source->position, last) : last;
}

/* Takes both. */
static void say(Player *self, char *headline, char *detail)
{
    kt_recording_set_text(self->recording, SLOT_HEADLINE, headline);
    kt_recording_set_text(self->recording, SLOT_DETAIL, detail);
    g_free(headline);
    g_free(detail);
}

static void end_frame(Player *self, gint64 step)
{
    /* Part-way through, the frame's own words say more than the window's, which
     * may be about things that only the window can do. */
    if (self->source->headline && step == self->opening && step == self->last)
        say(self, g_strdup(self->source->headline), g_strdup(self->source->detail));
    kt_recording_end_frame(self->recording, step);
    /* A lesson's note is about the frame that was saved. Otherwise the last one shows the most. */
    if (step == (self->source->is_lesson_step ? self->opening : self->last))
        kt_recording_take_still(self->recording);
    self->n_frames++;
}

static void describe_move(Player *self, const KtScene *scene)
{
    const KtTour *tour = scene->tour;
    KtScene whole = {.problem = scene->problem, .tour = scene->tour, .shown = tour->length};
    KtText move = kt_text_count(scene->shown);
    KtText square = kt_square_text(tour->board, kt_scene_knight(scene), self->notation);

    say(self,
        kt_scene_is_finished(scene) ? g_strdup(_("Every square, once"))
                                    : g_strdup_printf(_("Move %s, on %s"), move.str, square.str),
        kt_scene_is_finished(&whole) ? kt_describe_tour(tour, self->notation) : NULL);
    kt_recording_set_text(
        self->recording, SLOT_POSITION,
        kt_text_printf(_("Move %s of %s"), move.str, kt_text_count(self->last).str).str);
}

static gboolean record_tour(Player *self, const KtMonitor *monitor, GError **error)
{
    KtScene scene = *self->scene;

    set_range(self, self->source->position > 0 ? scene.tour->length : scene.shown);
    for (scene.shown = 1; scene.shown <= self->last; scene.shown++) {
        if (!kt_monitor_check(monitor, scene.shown, self->last, error))
            return FALSE;
        /* A tour's marks are about the move that its figure shows. */
        scene.marks = scene.shown == self->scene->shown ? self->scene->marks : NULL;
        kt_web_board_show(self->lanes[0].board, &scene);
        describe_move(self, &scene);
        end_frame(self, scene.shown);
    }
    return TRUE;
}

static char *title_of_frame(const Player *self, const KtSearchFrame *frame)
{
    if (frame->next.kind != KT_STEP_NONE)
        return kt_title_of_step(frame, self->scene->problem.board, self->notation);
    switch (frame->answer->outcome) {
    case KT_OUTCOME_TOUR:
        return g_strdup(_("Every square, once"));
    case KT_OUTCOME_NO_TOUR:
        return g_strdup(_("No tour"));
    case KT_OUTCOME_STUCK:
        return g_strdup(_("Stuck"));
    default:
        return g_strdup(_("Limit reached"));
    }
}

static void show_code(Player *self, const KtSearchFrame *frame)
{
    KtPseudoCode code = kt_pseudo_code(self->source->animation.strategies[0].method,
                                       &self->scene->problem, frame, self->notation);

    kt_recording_keep(self->recording, SLOT_CODE, 0);
    for (int i = 0; i < code.n_lines; i++) {
        const KtCodeLine *line = &code.lines[i];
        const char *state = line->is_passed ? " class='passed'" : "";
        g_autofree char *values = kt_html_escape(line->values.str);

        /* Pango's markup for bold is also HTML. */
        kt_recording_add(self->recording, SLOT_CODE,
                         "<li style='--indent:%d'%s><span>%s</span> <i>%s</i></li>", line->indent,
                         line->is_current ? " aria-current='step'" : state, line->markup.str,
                         values);
    }
}

static KtWebWaste waste_chart(const Player *self)
{
    return (KtWebWaste){.recording = self->recording,
                        .first_slot = SLOT_WASTE,
                        .board = self->scene->problem.board,
                        .notation = self->notation,
                        .most = self->lanes[0].most_placed};
}

static void describe_search(Player *self, const KtSearchFrame *frame)
{
    const KtProblem *problem = &self->scene->problem;
    KtCounters counters = frame->answer->counters;
    KtWebWaste chart = waste_chart(self);

    say(self, title_of_frame(self, frame), kt_describe_frame(frame, problem, self->notation));
    kt_recording_set_text(self->recording, SLOT_PLACED, kt_text_count(counters.placed).str);
    kt_recording_set_text(self->recording, SLOT_UNDONE, kt_text_count(counters.undone).str);
    kt_recording_set_text(self->recording, SLOT_DEEPEST,
                          kt_text_printf(_("%s of %s"), kt_text_count(counters.deepest).str,
                                         kt_text_count(kt_problem_length(problem)).str)
                              .str);
    kt_web_waste_show(&chart, &frame->tree.waste);
    show_code(self, frame);
}

/* How many powers of ten the axis of a race's bars spans, in every frame. */
static int count_decades(const Player *self)
{
    gint64 most = 100;

    for (int i = 0; i < self->n_lanes; i++)
        most = MAX(most, self->lanes[i].most_placed);
    return (int)ceil(log10((double)most));
}

static void show_bar(Player *self, int lane, const KtResult *answer)
{
    static const char *const tones[] = {
        [KT_OUTCOME_SEARCHING] = "accent",  [KT_OUTCOME_TOUR] = "good",
        [KT_OUTCOME_NO_TOUR] = "faint-ink", [KT_OUTCOME_STUCK] = "bad",
        [KT_OUTCOME_LIMIT] = "faint-ink",
    };
    KtBar bar = {self->source->animation.strategies[lane].method, answer->outcome,
                 answer->counters.placed};
    g_autofree char *words = kt_html_escape(kt_bar_describe(bar).str);
    double share = log10((double)MAX(bar.placed, 1)) / count_decades(self);

    kt_recording_keep(self->recording, SLOT_BARS + lane, 0);
    kt_recording_add(self->recording, SLOT_BARS + lane,
                     "<p style='--share:calc(%.0f%% / 10);--tone:var(--%s)'>%s</p>", 1000 * share,
                     tones[bar.outcome], words);
}

static gboolean show_lane(Player *self, int index, gint64 step, const KtMonitor *monitor)
{
    const Lane *lane = &self->lanes[index];

    if (!kt_timeline_seek(lane->timeline, step, monitor))
        return FALSE;

    g_clear_pointer(&self->frames[index], kt_search_frame_free);
    self->frames[index] = kt_timeline_frame(lane->timeline);

    const KtSearchFrame *frame = self->frames[index];
    KtTour *path = frame->answer->path;
    kt_web_board_show(lane->board, &(KtScene){.problem = self->scene->problem,
                                              .look = self->scene->look,
                                              .tour = path,
                                              .shown = path ? path->length : 0,
                                              .show_starts = self->scene->show_starts && !path,
                                              .marks = frame->marks});
    if (self->n_lanes > 1)
        show_bar(self, index, frame->answer);
    else
        describe_search(self, frame);
    return TRUE;
}

static gboolean goes_on(const Player *self)
{
    for (int i = 0; i < self->n_lanes; i++)
        if (!kt_timeline_is_at_end(self->lanes[i].timeline))
            return TRUE;
    return FALSE;
}

static void describe_race(Player *self)
{
    KtRaceStanding standing = {.problem = &self->scene->problem,
                               .strategies = self->source->animation.strategies,
                               .frames = self->frames,
                               .n_lanes = self->n_lanes,
                               .is_over = !goes_on(self)};
    KtRaceWords words = kt_describe_race(&standing, self->notation);

    say(self, words.title, words.detail);
}

/* @next is the step of the next frame, or 0. */
static void describe_position(Player *self, gint64 step, gint64 next)
{
    gint64 skipped = next - step - 1;
    g_autofree char *skip = NULL;

    if (skipped > 0)
        skip = g_strdup_printf(
            ngettext("The next jump skips %s step.", "The next jump skips %s steps.", skipped),
            kt_text_count(skipped).str);
    else if (next == 0 && goes_on(self))
        skip = g_strdup(_("The search goes on, but this page ends here."));
    kt_recording_set_text(self->recording, SLOT_SKIP, skip);
    kt_recording_set_text(
        self->recording, SLOT_POSITION,
        kt_text_printf(_("Step %s of %s"), kt_text_count(step).str, kt_text_count(self->last).str)
            .str);
}

/* Runs the lane's search, and returns its last step, or 0 if told to stop. */
static gint64 find_end(Player *self, int index, const KtMonitor *monitor)
{
    const KtAnimation *animation = &self->source->animation;
    Lane *lane = &self->lanes[index];
    gint64 last = animation->last_step > 0 ? animation->last_step : G_MAXINT64 - 1;

    lane->timeline = kt_timeline_new(&self->scene->problem, &animation->strategies[index]);
    /* A search only meets its limit when it tries to take one more step. */
    if (!kt_timeline_seek(lane->timeline, last + 1, monitor))
        return 0;

    g_autoptr(KtSearchFrame) frame = kt_timeline_frame(lane->timeline);
    lane->most_placed = frame->answer->counters.placed;
    return MIN(frame->step, last);
}

static gboolean record_searches(Player *self, const KtMonitor *monitor, GError **error)
{
    gint64 ends[KT_MAX_FIGURE_LANES] = {0};

    for (int i = 0; i < self->n_lanes; i++) {
        ends[i] = find_end(self, i, monitor);
        if (ends[i] == 0)
            return kt_fail(error, KT_ERROR_CANCELLED, _("Cancelled"));
    }

    g_autoptr(GArray) steps = kt_recorded_steps(ends, self->n_lanes, self->source->position);
    set_range(self, g_array_index(steps, gint64, steps->len - 1));
    for (guint at = 0; at < steps->len; at++) {
        gint64 step = g_array_index(steps, gint64, at);

        for (int i = 0; i < self->n_lanes; i++)
            if (!show_lane(self, i, step, monitor))
                return kt_fail(error, KT_ERROR_CANCELLED, _("Cancelled"));
        describe_position(self, step,
                          at + 1 < steps->len ? g_array_index(steps, gint64, at + 1) : 0);
        if (self->n_lanes > 1)
            describe_race(self);
        end_frame(self, step);
    }
    return TRUE;
}

static void append_stage(const Player *self, GString *html)
{
    KtText board = kt_board_name(self->scene->problem.board);

    g_string_append_printf(html, "<div class='stage'><div class='lanes' style='--lanes:%d'>\n",
                           self->n_lanes);
    for (int i = 0; i < self->n_lanes; i++) {
        KtMethod method = self->source->animation.strategies[i].method;

        g_string_append(html, "<div>");
        if (self->n_lanes > 1)
            kt_html_append_text(html, "p", "class='method'", _(kt_methods[method].title));
        kt_web_board_append(self->lanes[i].board, kt_text_printf(_("The board, %s"), board.str).str,
                            html);
        g_string_append(html, "</div>");
    }
    g_string_append(html, "</div>\n");
    kt_web_append_controls(self->n_frames, html);
    g_string_append(html, "<p class='whereabouts'>");
    kt_recording_append_slot(self->recording, SLOT_POSITION, "span", "class='position'", html);
    kt_recording_append_slot(self->recording, SLOT_SKIP, "span", "class='skip' aria-live='polite'",
                             html);
    g_string_append(html, "</p></div>\n");
}

static void append_counter(const Player *self, Slot slot, const char *caption, GString *html)
{
    g_string_append(html, "<div>");
    kt_html_append_text(html, "dt", "", caption);
    kt_recording_append_slot(self->recording, (int)slot, "dd", "", html);
    g_string_append(html, "</div>");
}

static void append_search_cards(const Player *self, GString *html)
{
    KtMethod method = self->source->animation.strategies[0].method;
    KtWebWaste chart = waste_chart(self);

    g_string_append(html, "<dl class='counters card'>");
    append_counter(self, SLOT_PLACED, ngettext("placement", "placements", 2), html);
    append_counter(self, SLOT_UNDONE, _("taken back"), html);
    append_counter(self, SLOT_DEEPEST, _("deepest"), html);
    g_string_append(html, "</dl>\n");
    kt_web_waste_append(&chart, html);
    g_string_append(html, "<div class='card'>");
    kt_html_append_text(html, "p", "class='method'", _(kt_methods[method].title));
    kt_recording_append_slot(self->recording, SLOT_CODE, "ol", "class='code'", html);
    g_string_append(html, "</div>\n");
    kt_web_append_key(method, html);
}

static void append_bars(const Player *self, GString *html)
{
    int decades = count_decades(self);

    g_string_append_printf(html, "<div class='bars card' aria-live='polite' style='--decades:%d'>",
                           decades);
    for (int i = 0; i < self->n_lanes; i++)
        kt_recording_append_slot(self->recording, SLOT_BARS + i, "div", "", html);
    g_string_append(html, "<div class='decades' aria-hidden='true'>");
    for (int decade = 0; decade <= decades; decade++)
        g_string_append_printf(html, "<small>10<sup>%d</sup></small>", decade);
    g_string_append(html, "</div>");
    kt_html_append_text(html, "small", "", _("Placements (log scale)"));
    g_string_append(html, "</div>\n");
}

static void append_panel(const Player *self, GString *html)
{
    g_string_append(html,
                    "<div class='panel'><div class='words' role='status' aria-live='polite'>");
    kt_recording_append_slot(self->recording, SLOT_HEADLINE, "p", "class='headline'", html);
    kt_recording_append_slot(self->recording, SLOT_DETAIL, "p", "class='detail'", html);
    g_string_append(html, "</div>\n");
    if (self->n_lanes > 1)
        append_bars(self, html);
    else if (self->lanes[0].timeline)
        append_search_cards(self, html);
    g_string_append(html, "</div>\n");
}

gboolean kt_web_append_player(const KtWebScene *source, GString *html, const KtMonitor *monitor,
                              GError **error)
{
    int n_lanes = MAX(source->animation.n_searches, 1);
    g_auto(Player) self = {
        .source = source,
        .scene = &source->figure.scene,
        .notation = kt_look_notation(&source->figure.scene.look),
        .recording = kt_recording_new(SLOT_BOARDS + n_lanes * KT_WEB_BOARD_SLOTS),
        .n_lanes = n_lanes,
    };

    for (int i = 0; i < n_lanes; i++)
        self.lanes[i].board = kt_web_board_new(self.scene, source->figure.region, self.recording,
                                               SLOT_BOARDS + i * KT_WEB_BOARD_SLOTS);
    if (source->animation.n_searches > 0 ? !record_searches(&self, monitor, error)
                                         : !record_tour(&self, monitor, error))
        return FALSE;
    append_stage(&self, html);
    append_panel(&self, html);
    kt_recording_append_data(self.recording, self.opening, html);
    return TRUE;
}
