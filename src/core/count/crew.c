#include "core/count/crew.h"

#define WORK_PER_REPORT 100000
#define REPORTS_BEFORE_THREADS 10
#define WAIT_PER_REPORT (5 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    KtCrew *crew;
    GThread *thread;
    gsize work;
    char own_cache_line[128];
} Worker;

struct KtCrew {
    const KtMonitor *monitor;
    GMutex gate; /* Held while the monitor runs, so that a monitor that sleeps halts everyone. */
    int n_reports;
    double from, to;
    gsize most_bytes;
    gssize bytes; /* Atomic. */
    gsize marked_bytes;
    gsize peak_bytes; /* Since the mark. Atomic, though a race may leave it a little low. */
    int state;        /* Atomic. */
    int next_task;    /* Atomic. */

    GMutex lock; /* For what follows. */
    GCond changed;
    KtCrewTask task;
    gpointer data;
    int n_tasks;
    guint64 round;
    int n_busy;
    gboolean disbanded;

    int n_workers;
    Worker workers[KT_MAX_WORKERS];
};

int kt_crew_size(void)
{
    return (int)MIN(g_get_num_processors(), KT_MAX_WORKERS);
}

KtCrew *kt_crew_new(const KtMonitor *monitor, gsize most_bytes)
{
    KtCrew *crew = g_new0(KtCrew, 1);

    crew->monitor = monitor;
    crew->most_bytes = most_bytes;
    crew->n_workers = 1;
    g_mutex_init(&crew->gate);
    g_mutex_init(&crew->lock);
    g_cond_init(&crew->changed);
    return crew;
}

void kt_crew_free(KtCrew *crew)
{
    g_mutex_lock(&crew->lock);
    crew->disbanded = TRUE;
    g_cond_broadcast(&crew->changed);
    g_mutex_unlock(&crew->lock);
    for (int i = 1; i < crew->n_workers; i++)
        g_thread_join(crew->workers[i].thread);
    g_mutex_clear(&crew->gate);
    g_mutex_clear(&crew->lock);
    g_cond_clear(&crew->changed);
    g_free(crew);
}

KtCrewState kt_crew_state(KtCrew *crew)
{
    return g_atomic_int_get(&crew->state);
}

gboolean kt_crew_recover(KtCrew *crew)
{
    return g_atomic_int_compare_and_exchange(&crew->state, KT_CREW_OUT_OF_MEMORY, KT_CREW_WORKING);
}

void kt_crew_mark_memory(KtCrew *crew)
{
    crew->marked_bytes = crew->peak_bytes = (gsize)crew->bytes;
}

double kt_crew_headroom(const KtCrew *crew)
{
    return (double)(crew->most_bytes - crew->marked_bytes) /
           (double)MAX(crew->peak_bytes - crew->marked_bytes, 1);
}

void kt_crew_aim(KtCrew *crew, double fraction)
{
    crew->from = crew->to;
    crew->to = CLAMP(fraction, crew->from, 1);
}

static void report(KtCrew *crew)
{
    double begun = MIN(g_atomic_int_get(&crew->next_task), crew->n_tasks);
    double fraction = crew->from + (crew->to - crew->from) * begun / MAX(crew->n_tasks, 1);

    g_mutex_lock(&crew->gate);
    crew->n_reports = MIN(crew->n_reports + 1, REPORTS_BEFORE_THREADS);
    if (kt_crew_state(crew) != KT_CREW_STOPPED &&
        !kt_monitor_report(crew->monitor, (KtProgress){.fraction = MIN(fraction, crew->to)}))
        g_atomic_int_set(&crew->state, KT_CREW_STOPPED);
    g_mutex_unlock(&crew->gate);
}

gboolean kt_crew_pulse(KtCrew *crew, int worker, gsize work)
{
    crew->workers[worker].work += work;
    if (crew->workers[worker].work < WORK_PER_REPORT)
        return TRUE;
    crew->workers[worker].work = 0;
    if (worker == 0) {
        report(crew);
    } else {
        g_mutex_lock(&crew->gate);
        g_mutex_unlock(&crew->gate);
    }
    return kt_crew_state(crew) == KT_CREW_WORKING;
}

static void do_tasks(KtCrew *crew, int worker)
{
    while (kt_crew_state(crew) == KT_CREW_WORKING) {
        int task = g_atomic_int_add(&crew->next_task, 1);

        if (task >= crew->n_tasks)
            break;
        crew->task(crew->data, task, worker);
    }
}

static gpointer serve(gpointer data)
{
    Worker *worker = data;
    KtCrew *crew = worker->crew;
    guint64 served = 0;

    g_mutex_lock(&crew->lock);
    while (!crew->disbanded) {
        if (!crew->task || served == crew->round) {
            g_cond_wait(&crew->changed, &crew->lock);
            continue;
        }
        served = crew->round;
        crew->n_busy++;
        g_mutex_unlock(&crew->lock);
        do_tasks(crew, (int)(worker - crew->workers));
        g_mutex_lock(&crew->lock);
        if (--crew->n_busy == 0)
            g_cond_broadcast(&crew->changed);
    }
    g_mutex_unlock(&crew->lock);
    return NULL;
}

/* If the system has no more threads to give, those that there are do the work. */
static void hire(KtCrew *crew)
{
    for (int size = kt_crew_size(); crew->n_workers < size; crew->n_workers++) {
        Worker *worker = &crew->workers[crew->n_workers];

        worker->crew = crew;
        worker->thread = g_thread_try_new("count", serve, worker, NULL);
        if (!worker->thread)
            break;
    }
}

void kt_crew_run(KtCrew *crew, int n_tasks, KtCrewTask task, gpointer data)
{
    if (n_tasks > 1 && crew->n_workers == 1 && crew->n_reports == REPORTS_BEFORE_THREADS)
        hire(crew);

    g_mutex_lock(&crew->lock);
    crew->task = task;
    crew->data = data;
    crew->n_tasks = n_tasks;
    crew->round++;
    g_atomic_int_set(&crew->next_task, 0);
    if (n_tasks > 1 && crew->n_workers > 1)
        g_cond_broadcast(&crew->changed);
    g_mutex_unlock(&crew->lock);

    do_tasks(crew, 0);

    g_mutex_lock(&crew->lock);
    while (crew->n_busy > 0) {
        if (g_cond_wait_until(&crew->changed, &crew->lock,
                              g_get_monotonic_time() + WAIT_PER_REPORT))
            continue;
        g_mutex_unlock(&crew->lock);
        report(crew);
        g_mutex_lock(&crew->lock);
    }
    crew->task = NULL;
    g_mutex_unlock(&crew->lock);
    crew->from = crew->to;
}

gpointer kt_crew_allocate(KtCrew *crew, gsize bytes)
{
    gsize before = (gsize)g_atomic_pointer_add(&crew->bytes, (gssize)bytes);
    gpointer memory = before + bytes <= crew->most_bytes ? g_try_malloc(bytes) : NULL;

    if (!memory) {
        g_atomic_pointer_add(&crew->bytes, -(gssize)bytes);
        g_atomic_int_compare_and_exchange(&crew->state, KT_CREW_WORKING, KT_CREW_OUT_OF_MEMORY);
    } else if (before + bytes > (gsize)g_atomic_pointer_get(&crew->peak_bytes)) {
        g_atomic_pointer_set(&crew->peak_bytes, before + bytes);
    }
    return memory;
}

void kt_crew_release(KtCrew *crew, gpointer memory, gsize bytes)
{
    if (memory)
        g_atomic_pointer_add(&crew->bytes, -(gssize)bytes);
    g_free(memory);
}
