#include "core/every-start.h"

#include "core/count/count.h"
#include "core/solve.h"

enum {
    REPORT_MICROSECONDS = 5000
};

typedef struct {
    const KtMapRequest *request;
    GAsyncQueue *finished;
    GMutex gate;      /* Held while the monitor runs. Threads pass it between batches of work. */
    gboolean stopped; /* Guarded by the gate. */
} Crew;

typedef struct {
    KtSquare start; /* KT_NO_SQUARE counts the closed tours. */
    KtMapCell result;
} Task;

KtRefusal kt_every_start_check(const KtMapRequest *request)
{
    KtBoard board = request->problem.board;
    KtProblem problem = request->problem;

    kt_problem_cut(&problem, 0);
    if (request->kind == KT_MAP_COUNT)
        return kt_problem_is_puzzle(&problem)
                   ? (KtRefusal){KT_REFUSAL_COUNT_NEEDS_PLAIN_BOARD, board}
                   : kt_refuse_above(board, KT_MAX_COUNT_SQUARES, KT_REFUSAL_TOO_LARGE_TO_COUNT);
    if (request->strategy.method == KT_METHOD_AUTO)
        return (KtRefusal){KT_REFUSAL_NOTHING_TO_SURVEY};
    if (kt_strategy_uses_ties(&request->strategy, KT_TIES_SQUIRREL_CULL))
        return (KtRefusal){KT_REFUSAL_TIES_NEED_ONE_START, board};

    /* A puzzle has the lower limit, which is the one to state. */
    KtRefusal refusal =
        kt_problem_is_puzzle(&problem)
            ? kt_problem_check_puzzle_size(board)
            : kt_refuse_above(board, KT_MAX_SURVEY_SQUARES, KT_REFUSAL_TOO_LARGE_TO_SURVEY);
    return refusal.kind ? refusal : kt_problem_check(&problem);
}

static gboolean pass_gate(const KtProgress *progress, gpointer data)
{
    Crew *crew = data;

    g_mutex_lock(&crew->gate);
    gboolean stopped = crew->stopped;
    g_mutex_unlock(&crew->gate);
    return !stopped;
}

static KtMapCell survey(const KtMapRequest *request, KtSquare start, const KtMonitor *monitor)
{
    KtProblem problem = request->problem;

    kt_problem_cut(&problem, 0);
    problem.start = start;

    g_autoptr(KtAnswer) answer = kt_solve(&problem, &request->strategy, monitor);
    return (KtMapCell){answer->outcome == KT_OUTCOME_STOPPED ? KT_OUTCOME_SEARCHING
                                                             : answer->outcome,
                       answer->counters.placed, answer->counters.undone};
}

static KtMapCell count(KtBoard board, KtSquare start, const KtMonitor *monitor)
{
    gint64 tours = start == KT_NO_SQUARE ? kt_count_closed(board, monitor)
                                         : kt_count_from(board, start, monitor);

    if (tours < 0)
        return (KtMapCell){KT_OUTCOME_SEARCHING, tours};
    return (KtMapCell){tours > 0 ? KT_OUTCOME_TOUR : KT_OUTCOME_NO_TOUR, tours};
}

static void run_task(gpointer data, gpointer crew_data)
{
    Task *task = data;
    Crew *crew = crew_data;
    KtMonitor monitor = {pass_gate, crew};

    if (pass_gate(NULL, crew))
        task->result = crew->request->kind == KT_MAP_COUNT
                           ? count(crew->request->problem.board, task->start, &monitor)
                           : survey(crew->request, task->start, &monitor);
    g_async_queue_push(crew->finished, task);
}

/* The start whose task answers for @square. Mirror images have equally many tours, though a
 * search does not treat them alike. */
static KtSquare representative(const KtMap *map, KtSquare square)
{
    KtBoard board = map->board;
    gint64 row = MIN(kt_board_row(board, square), board.rows - 1 - kt_board_row(board, square));
    gint64 col = MIN(kt_board_col(board, square), board.cols - 1 - kt_board_col(board, square));

    if (map->kind == KT_MAP_SURVEY)
        return square;
    return board.rows == board.cols && col < row ? kt_board_square(board, col, row)
                                                 : kt_board_square(board, row, col);
}

static void file_result(KtMap *map, const Task *task)
{
    if (task->start == KT_NO_SQUARE)
        map->closed_tours = task->result.value;
    else
        map->cells[task->start] = task->result;
    for (KtSquare square = 0; map->kind == KT_MAP_COUNT && square < kt_board_size(map->board);
         square++)
        map->cells[square] = map->cells[representative(map, square)];
}

KtMap *kt_every_start_run(const KtMapRequest *request, const KtMonitor *monitor)
{
    KtMap *map = kt_map_for(request->kind, &request->problem);
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    g_autofree Task *tasks = g_new(Task, kt_board_size(map->board) + 1);
    Crew crew = {request, finished};
    GThreadPool *pool =
        g_thread_pool_new(run_task, &crew, (int)g_get_num_processors(), FALSE, NULL);
    int n_tasks = 0;

    g_mutex_init(&crew.gate);
    for (KtSquare start = request->kind == KT_MAP_COUNT ? KT_NO_SQUARE : 0;
         start < kt_board_size(map->board); start++) {
        if (start == KT_NO_SQUARE ||
            (!map->cells[start].blocked && representative(map, start) == start)) {
            tasks[n_tasks] = (Task){start, {KT_OUTCOME_SEARCHING, -1}};
            g_thread_pool_push(pool, &tasks[n_tasks++], NULL);
        }
    }
    for (int done = 0; done < n_tasks;) {
        const Task *task = g_async_queue_timeout_pop(finished, REPORT_MICROSECONDS);

        g_mutex_lock(&crew.gate);
        if (!task)
            task = g_async_queue_try_pop(finished);
        for (; task; task = g_async_queue_try_pop(finished)) {
            file_result(map, task);
            done++;
        }
        if (!kt_monitor_report(monitor, (KtProgress){(double)done / n_tasks, .map = map}))
            crew.stopped = TRUE;
        g_mutex_unlock(&crew.gate);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
    g_mutex_clear(&crew.gate);
    return map;
}
