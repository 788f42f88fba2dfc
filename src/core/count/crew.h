/* The threads of one count, with its monitor and its allowance of memory. */
#pragma once

#include "core/base/monitor.h"

#define KT_MAX_WORKERS 16

typedef struct KtCrew KtCrew;

typedef enum {
    KT_CREW_WORKING,
    KT_CREW_OUT_OF_MEMORY,
    KT_CREW_STOPPED,
} KtCrewState;

/* @worker is below KT_MAX_WORKERS, and is 0 on the thread that made the crew. */
typedef void (*KtCrewTask)(gpointer data, int task, int worker);

/* How many workers a crew has once the work is long enough to be worth starting threads. */
int kt_crew_size(void);

KtCrew *kt_crew_new(const KtMonitor *monitor, gsize most_bytes);
void kt_crew_free(KtCrew *crew);

KtCrewState kt_crew_state(KtCrew *crew);

/* Goes back to work if memory had run out, and says whether it had. */
gboolean kt_crew_recover(KtCrew *crew);

/* For use between runs. The headroom is how many times the most memory that has been taken since
 * the mark would fit in what was free then. */
void kt_crew_mark_memory(KtCrew *crew);
double kt_crew_headroom(const KtCrew *crew);

/* The next run will take the progress from where the last one ended up to @fraction. */
void kt_crew_aim(KtCrew *crew, double fraction);

/* Starts the tasks in order, and waits for them. Leaves the rest undone if the crew stops work. */
void kt_crew_run(KtCrew *crew, int n_tasks, KtCrewTask task, gpointer data);

/* A task calls this as it goes, with the number of states that it has handled since the last call,
 * and gives up on FALSE. */
gboolean kt_crew_pulse(KtCrew *crew, int worker, gsize work);

/* Memory out of the allowance, to be released with the same size. NULL stops the work. */
gpointer kt_crew_allocate(KtCrew *crew, gsize bytes);
void kt_crew_release(KtCrew *crew, gpointer memory, gsize bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtCrew, kt_crew_free)
