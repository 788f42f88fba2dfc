/* Annealed designs. */
#include "bench/bench.h"
#include "core/check/facts.h"
#include "core/design/design.h"

#include <time.h>

static KtFacts design_facts(const KtDesignRequest *request, const KtMonitor *monitor, double *ended)
{
    g_autoptr(KtDesign) design = kt_design(request, monitor);
    KtFacts facts;

    *ended = bench_now();
    g_assert_cmpint(kt_verify(&design->problem, design->tour), ==, KT_VERIFY_OK);
    g_assert_true(kt_facts_find(design->tour, &facts, NULL));
    return facts;
}

static void measure_weave(KtWeave weave, int side, int target)
{
    KtDesignRequest request = {{side, side}, .weave = weave, .seed = 1, .effort = 10};
    clock_t ticks = clock();
    double began = bench_now();
    double ended;
    KtFacts facts = design_facts(&request, NULL, &ended);

    bench_at_most(kt_text_printf("%s, %dx%d", kt_weaves[weave].name, side, side).str,
                  (double)(weave == KT_WEAVE_FEW_TURNS ? facts.turns : facts.crossings), "",
                  target);
    bench_at_most("  time", ended - began, "s", 15);
    bench_report("  processor time", (double)(clock() - ticks) / CLOCKS_PER_SEC, "s");
}

static void measure_million(KtWeave weave)
{
    KtDesignRequest request = {{1000, 1000}, .weave = weave, .seed = 1, .effort = 1};
    double began = bench_now();
    double ended;
    KtFacts facts = design_facts(&request, NULL, &ended);

    bench_report(kt_text_printf("%s, 1000x1000 at effort 1", kt_weaves[weave].name).str,
                 (double)(weave == KT_WEAVE_FEW_TURNS ? facts.turns : facts.crossings), "");
    bench_report("  time", ended - began, "s");
}

typedef struct {
    double delay; /* From the first tour to the stop. */
    double moment;
} Stop;

static gboolean is_before_stop(const KtProgress *progress, gpointer data)
{
    Stop *stop = data;

    if (stop->moment == 0 && progress->design)
        stop->moment = bench_now() + stop->delay;
    return stop->moment == 0 || bench_now() < stop->moment;
}

static void measure_stop(void)
{
    double waits[12];

    for (int i = 0; i < (int)G_N_ELEMENTS(waits); i++) {
        KtDesignRequest request = {{1000, 1000}, .weave = i % 4, .seed = i, .effort = 10};
        Stop stop = {.delay = 0.15 * i};

        design_facts(&request, &(KtMonitor){is_before_stop, &stop}, &waits[i]);
        waits[i] -= stop.moment;
    }
    bench_at_most("Stop on 1000x1000, the slowest of 12",
                  bench_quantile(waits, G_N_ELEMENTS(waits), 1), "s", 0.2);
}

static void measure_magic(void)
{
    double times[9];

    for (int i = 0; i < (int)G_N_ELEMENTS(times); i++) {
        double began = bench_now();

        design_facts(&(KtDesignRequest){{8, 8}, .magic = TRUE, .seed = i}, NULL, &times[i]);
        times[i] -= began;
    }
    bench_report("Semi-magic, the median of 9", bench_quantile(times, G_N_ELEMENTS(times), 0.5),
                 "s");
}

int main(void)
{
    static const struct {
        int side, turns, crossings;
    } targets[] = {{8, 45, 69}, {12, 80, 100}, {20, 145, 160}, {30, 230, 240}, {50, 400, 420}};

    measure_stop();
    measure_magic();
    for (KtWeave weave = KT_WEAVE_FEW_TURNS; weave <= KT_WEAVE_MANY_CROSSINGS; weave++)
        measure_million(weave);
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
        measure_weave(KT_WEAVE_FEW_TURNS, targets[i].side, targets[i].turns);
        measure_weave(KT_WEAVE_FEW_CROSSINGS, targets[i].side, targets[i].crossings);
    }
    return bench_status();
}
