#include "state/opened-tour.h"

#include "formats/document.h"

KtTourSource kt_tour_source_copy(const KtTourSource *source)
{
    KtTourSource copy = *source;

    copy.title = g_strdup(source->title);
    copy.credit = g_strdup(source->credit);
    copy.text = source->text ? g_bytes_ref(source->text) : NULL;
    return copy;
}

void kt_tour_source_clear(KtTourSource *source)
{
    g_clear_pointer(&source->title, g_free);
    g_clear_pointer(&source->credit, g_free);
    g_clear_pointer(&source->text, g_bytes_unref);
}

KtOpenedTour *kt_opened_tour_new(const KtTourSource *source, const KtReading *reading)
{
    KtOpenedTour *self = g_atomic_rc_box_new(KtOpenedTour);

    *self = (KtOpenedTour){kt_tour_source_copy(source), kt_problem_copy(&reading->problem),
                           kt_tour_ref(reading->tour),
                           g_strdup(source->credit ? source->credit : reading->how)};
    return self;
}

KtOpenedTour *kt_opened_tour_read(const KtTourSource *source, const KtMonitor *monitor,
                                  GError **error)
{
    g_autoptr(GPtrArray) readings = kt_read_tour(source->text, source->options, monitor, error);

    return readings
               ? kt_opened_tour_new(source, readings->pdata[MIN(source->choice, readings->len - 1)])
               : NULL;
}

KtOpenedTour *kt_opened_tour_of_game(const KtProblem *position, const char *title)
{
    g_autoptr(KtTour) moves = kt_problem_opening(position);
    KtReading reading = {.problem = *position, .tour = moves};
    GString *document = g_string_new(NULL);
    g_autoptr(KtSink) sink = kt_sink_new_for_string(document);

    kt_problem_cut(&reading.problem, 1);
    kt_write_document(&(KtPassage){&reading.problem, moves, 1, moves->length}, sink, NULL, NULL);
    kt_sink_commit(sink, NULL);

    g_auto(KtTourSource) source = {g_strdup(title), g_strdup(""), g_string_free_to_bytes(document)};
    return kt_opened_tour_new(&source, &reading);
}

KtOpenedTour *kt_opened_tour_ref(KtOpenedTour *self)
{
    return self ? g_atomic_rc_box_acquire(self) : NULL;
}

static void clear(gpointer data)
{
    KtOpenedTour *self = data;

    kt_tour_source_clear(&self->source);
    kt_problem_clear(&self->problem);
    kt_tour_unref(self->tour);
    g_free(self->note);
}

void kt_opened_tour_unref(KtOpenedTour *self)
{
    if (self)
        g_atomic_rc_box_release_full(self, clear);
}

gsize kt_opened_tour_bytes(const KtOpenedTour *self)
{
    return g_bytes_get_size(self->source.text) +
           sizeof(guint32) * (gsize)(self->tour->length + kt_board_size(self->tour->board));
}
