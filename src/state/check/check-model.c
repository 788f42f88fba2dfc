#include "state/check/check-model.h"
#include "requests/sums.h"

void kt_check_model_init(KtCheckModel *self, KtNotify notify)
{
    *self = (KtCheckModel){.playback.notify = notify, .notify = notify};
}

void kt_check_model_clear(KtCheckModel *self)
{
    kt_job_abandon(&self->job);
    g_clear_pointer(&self->report, kt_tour_report_free);
    g_clear_pointer(&self->opened, kt_opened_tour_unref);
    kt_playback_reset(&self->playback, 0, FALSE);
    self->picked = 0;
}

static void on_reported(gpointer report, const GError *error, gpointer owner)
{
    KtCheckModel *self = owner;

    self->report = report;
    kt_playback_reset(&self->playback, self->opened->tour->length, FALSE);
    if (self->first_position > 0)
        kt_playback_seek(&self->playback, self->first_position);
    else if (self->autoplay && kt_faults_none(self->report->faults))
        kt_playback_set_playing(&self->playback, TRUE);
    else
        kt_playback_seek_end(&self->playback);
}

void kt_check_model_follow(KtCheckModel *self, KtOpenedTour *opened, gint64 position)
{
    static const KtJobClass job = {
        .work = kt_tour_report_work, .on_done = on_reported, .free_result = kt_tour_report_free};

    if (opened == self->opened)
        return;
    kt_check_model_clear(self);
    self->opened = kt_opened_tour_ref(opened);
    self->first_position = position;
    if (opened)
        kt_job_start(&self->job, &job, kt_tour_report_new(&opened->problem, opened->tour), self);
    kt_notify(self->notify);
}

void kt_check_model_work_out(KtCheckModel *self, KtOpenedTour *opened, gint64 position,
                             const KtMonitor *monitor)
{
    KtTourReport *report = kt_tour_report_new(&opened->problem, opened->tour);

    self->opened = kt_opened_tour_ref(opened);
    self->first_position = position;
    kt_tour_report_make(report, monitor);
    if (report->faults)
        on_reported(report, NULL, self);
    else
        kt_tour_report_free(report);
}

void kt_check_model_go_to(KtCheckModel *self, gint64 position)
{
    self->first_position = position;
    if (self->playback.length > 0)
        kt_playback_seek(&self->playback, position);
}

gint64 kt_check_model_bookmark(const KtCheckModel *self)
{
    if (self->playback.length == 0)
        return self->first_position;
    /* A tour that was still being walked comes back whole. */
    return self->playback.playing ? self->playback.length : self->playback.position;
}

KtMove kt_check_model_shown(const KtCheckModel *self)
{
    return self->playback.length > 0 ? self->playback.position : self->opened->tour->length;
}

const KtFaults *kt_check_model_faults(const KtCheckModel *self)
{
    return self->report && self->report->faults->count > 0 ? self->report->faults : NULL;
}

KtNotation kt_check_model_notation(const KtCheckModel *self, KtNotation usual)
{
    return kt_check_model_faults(self) && self->opened->has_notation ? self->opened->notation
                                                                     : usual;
}

KtFault kt_check_model_fault(const KtCheckModel *self, gint64 number)
{
    const KtFaults *faults = self->report->faults;
    gint64 past_list = number - 1 - faults->list->len;

    if (past_list < 0)
        return g_array_index(faults->list, KtFault, number - 1);
    return (KtFault){KT_FAULT_MISSING_NUMBERS,
                     {0, g_array_index(faults->unvisited_squares, KtSquare, past_list)},
                     {0, KT_NO_SQUARE}};
}

/* Part of the way through, the fault might not be on the board yet. */
void kt_check_model_pick_fault(KtCheckModel *self, gint64 number)
{
    self->picked = number;
    kt_playback_seek_end(&self->playback);
}

/* The first after the one picked, going round; or 0. */
static gint64 next_fault_on(const KtCheckModel *self, KtSquare square)
{
    const KtFaults *faults = kt_check_model_faults(self);
    gint64 count = faults ? faults->list->len + faults->unvisited_squares->len : 0;

    for (gint64 i = 0; i < count; i++) {
        gint64 number = (self->picked + i) % count + 1;
        KtFault fault = kt_check_model_fault(self, number);

        fault = kt_fault_locate(&fault, self->opened->tour);
        if (fault.first.square == square || fault.second.square == square)
            return number;
    }
    return 0;
}

void kt_check_model_pick_square(KtCheckModel *self, KtSquare square)
{
    if (!self->opened)
        return;

    KtMove move = kt_tour_move_at(self->opened->tour, square);

    self->picked = next_fault_on(self, square);
    if (self->picked > 0)
        kt_check_model_pick_fault(self, self->picked);
    else if (move > 0)
        kt_check_model_go_to(self, move);
    else
        kt_notify(self->notify);
}

KtScene kt_check_model_scene(const KtCheckModel *self, KtLook look)
{
    const KtTourReport *report = self->report;
    KtScene scene = {.problem = self->opened->problem,
                     .look = look,
                     .tour = self->opened->tour,
                     .shown = kt_check_model_shown(self),
                     .marks = report ? report->faults->marks : NULL};

    if (report && report->has_facts)
        kt_scene_add_sums(&scene, &report->facts);
    if (kt_check_model_faults(self)) {
        scene.style = KT_SCENE_CHECK;
        kt_look_use_notation(&scene.look,
                             kt_check_model_notation(self, kt_labels_notation(look.labels)));
        /* At rest it would only hide a number that may be at fault. */
        scene.look.knight = !kt_playback_at_end(&self->playback);
    }
    return scene;
}
