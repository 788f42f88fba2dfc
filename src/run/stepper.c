#include "run/stepper.h"

/* A first look ahead tells the slider the length of all but the long searches. */
enum {
    SCOUTING_MICROSECONDS = 250000,
    LOCKSTEP_STRIDE = 4 * KT_SEARCH_BATCH
};

#define THE_END G_MAXINT64

typedef struct {
    KtSearchFrame *lanes[KT_MAX_LANES];
} Frames;

struct KtTrip {
    KtProblem problem;
    KtStrategy strategies[KT_MAX_LANES];
    int n_lanes;
    KtTimeline *timelines[KT_MAX_LANES];
    gint64 explored; /* By every lane. */

    gint64 target;
    int dead_ends; /* To pass after reaching the target; negative for backwards. */
    gboolean arrived;
    Frames *frames;
};

static void frames_free(gpointer data)
{
    Frames *frames = data;

    for (int i = 0; i < KT_MAX_LANES; i++)
        g_clear_pointer(&frames->lanes[i], kt_search_frame_free);
    g_free(frames);
}

static void trip_free(gpointer data)
{
    KtTrip *trip = data;

    for (int i = 0; i < trip->n_lanes; i++)
        g_clear_pointer(&trip->timelines[i], kt_timeline_free);
    g_clear_pointer(&trip->frames, frames_free);
    g_free(trip);
}

static Frames *take_frames(const KtTrip *trip)
{
    Frames *frames = g_new0(Frames, 1);

    for (int i = 0; i < trip->n_lanes; i++)
        frames->lanes[i] = kt_timeline_frame(trip->timelines[i]);
    return frames;
}

/* Moves every lane towards @target, by one stride at most over new ground. Returns whether
 * there is further to go. */
static gboolean stride(KtTrip *trip, gint64 target, KtJob *job)
{
    KtMonitor monitor = kt_job_quiet_monitor(job);
    gint64 stop = MIN(target, trip->explored + LOCKSTEP_STRIDE);
    gboolean all_ended = TRUE;

    trip->arrived = FALSE;
    for (int i = 0; i < trip->n_lanes; i++) {
        if (!kt_timeline_seek(trip->timelines[i], stop, &monitor))
            return FALSE;
        all_ended &= kt_timeline_is_at_end(trip->timelines[i]);
    }
    trip->explored = MAX(trip->explored, stop);
    trip->arrived = stop == target || all_ended;
    return !trip->arrived;
}

static void set_out(KtTrip *trip, KtJob *job)
{
    gint64 deadline = g_get_monotonic_time() + SCOUTING_MICROSECONDS;

    for (int i = 0; i < trip->n_lanes; i++)
        trip->timelines[i] = kt_timeline_new(&trip->problem, &trip->strategies[i]);
    kt_job_wants_frame(job);
    kt_job_post(job, take_frames(trip));
    while (stride(trip, THE_END, job) && g_get_monotonic_time() < deadline)
        continue;
}

static gpointer travel(KtJob *job, gpointer input, GError **error)
{
    KtTrip *trip = input;

    if (!trip->timelines[0])
        set_out(trip, job);
    while (stride(trip, trip->target, job))
        if (kt_job_wants_frame(job))
            kt_job_post(job, take_frames(trip));
    for (int i = 0; trip->arrived && i < ABS(trip->dead_ends); i++)
        kt_timeline_seek_dead_end(trip->timelines[0], trip->dead_ends > 0);
    if (trip->arrived)
        trip->frames = take_frames(trip);
    return trip;
}

static gint64 step_shown(const KtStepper *self)
{
    gint64 step = 0;

    for (int i = 0; i < self->n_lanes && self->frames[i]; i++)
        step = MAX(step, self->frames[i]->step);
    return step;
}

/* With @lead, the playback goes where the search is, and not the other way round. */
static void show(KtStepper *self, Frames *frames, gboolean lead)
{
    gint64 length = 1;
    gboolean open_ended = FALSE;

    for (int i = 0; i < self->n_lanes; i++) {
        g_clear_pointer(&self->frames[i], kt_search_frame_free);
        self->frames[i] = g_steal_pointer(&frames->lanes[i]);
        length = MAX(length, self->frames[i]->furthest);
        open_ended |= !self->frames[i]->end_is_known;
    }
    frames_free(frames);
    kt_playback_follow(self->playback, lead ? step_shown(self) : self->playback->position, length,
                       open_ended);
}

static void on_frames(gpointer frames, gpointer owner)
{
    KtStepper *self = owner;

    show(self, frames, self->playback->racing);
    kt_notify(self->notify);
}

static void on_return(gpointer result, const GError *error, gpointer owner)
{
    KtStepper *self = owner;
    KtTrip *trip = self->at_home = result;

    if (trip->frames)
        show(self, g_steal_pointer(&trip->frames),
             self->playback->racing ||
                 (trip->dead_ends != 0 && self->playback->position == trip->target));
    kt_stepper_catch_up(self);
    kt_notify(self->notify);
}

void kt_stepper_catch_up(KtStepper *self)
{
    static const KtJobClass job = {travel, on_frames, on_return, NULL, frames_free, trip_free};

    if (self->n_lanes == 0)
        return;

    gint64 wanted = self->playback->racing ? THE_END : self->playback->position;
    if (self->job) {
        /* During steady playback each trip may finish, or no frame would ever arrive. */
        if (wanted != self->asked && (self->asked == THE_END || !self->playback->playing))
            kt_job_stop(self->job);
    } else if (wanted != step_shown(self) || self->dead_ends_wanted != 0) {
        self->at_home->target = self->asked = wanted;
        self->at_home->dead_ends = self->dead_ends_wanted;
        self->dead_ends_wanted = 0;
        kt_job_start(&self->job, &job, g_steal_pointer(&self->at_home), self);
    }
}

void kt_stepper_seek_dead_end(KtStepper *self, gboolean forwards)
{
    self->dead_ends_wanted += forwards ? 1 : -1;
    kt_playback_set_playing(self->playback, FALSE);
}

void kt_stepper_stop(KtStepper *self)
{
    if (self->n_lanes > 0)
        kt_playback_seek(self->playback, step_shown(self));
}

void kt_stepper_start(KtStepper *self, const KtProblem *problem, const KtStrategy *strategies,
                      int n_lanes, KtPlayback *playback, KtNotify notify)
{
    kt_stepper_clear(self);
    *self =
        (KtStepper){n_lanes, .playback = playback, .at_home = g_new0(KtTrip, 1), .notify = notify};
    self->at_home->problem = *problem;
    self->at_home->n_lanes = n_lanes;
    memcpy(self->at_home->strategies, strategies, n_lanes * sizeof *strategies);
    kt_playback_reset(playback, 1, TRUE);
    kt_stepper_catch_up(self);
}

void kt_stepper_clear(KtStepper *self)
{
    kt_job_abandon(&self->job);
    g_clear_pointer(&self->at_home, trip_free);
    for (int i = 0; i < self->n_lanes; i++)
        g_clear_pointer(&self->frames[i], kt_search_frame_free);
    self->n_lanes = 0;
}
