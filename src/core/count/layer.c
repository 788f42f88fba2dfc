/* A step skips or takes an edge. Either adds a constant to the pattern, so a step merges two
 * sorted lists, and the cores share it by ranges. Counts gain a 64-bit word before they could
 * overflow. */
#include "core/count/layer.h"

#include <string.h>

/* A step adds fewer than 32 counts together, so counts with this many bits to spare cannot wrap. */
#define SPARE_BITS 5

/* A worker's means of finding the pairings of the group that it is making. */
typedef struct {
    KtPairingIndex index;
    char own_cache_line[128];
} Worker;

/* The groups from which the group of a pattern is made. */
typedef struct {
    KtPattern pattern;
    KtStateGroup skipped;
    KtStateGroup taken;
} Sources;

/* One step. Each task makes the chunk for one block of the wanted patterns. */
typedef struct {
    KtSplices *splices;
    Worker *workers;
    const KtSweepStep *step;
    const KtPatterns *wanted;
    KtLayer *before;
    KtLayer *after;

    GMutex lock; /* For what follows. */
    int first_undone;
    int n_released;
} Advance;

/* Finds patterns in rising order. */
typedef struct {
    const KtLayer *layer;
    int chunk;
    int group;
} Cursor;

static Cursor seek(const KtLayer *layer, KtPattern pattern)
{
    Cursor cursor = {layer};

    for (int high = layer->n_chunks; cursor.chunk < high;) {
        int middle = (cursor.chunk + high) / 2;

        if (layer->chunks[middle].last < pattern)
            cursor.chunk = middle + 1;
        else
            high = middle;
    }
    if (cursor.chunk == layer->n_chunks)
        return cursor;
    for (int high = layer->chunks[cursor.chunk].n_groups; cursor.group < high;) {
        int middle = (cursor.group + high) / 2;

        if (layer->chunks[cursor.chunk].patterns[middle] < pattern)
            cursor.group = middle + 1;
        else
            high = middle;
    }
    return cursor;
}

static inline KtStateGroup find_next(Cursor *cursor, KtPattern pattern)
{
    const KtLayer *layer = cursor->layer;

    for (; cursor->chunk < layer->n_chunks; cursor->chunk++, cursor->group = 0) {
        const KtLayerChunk *chunk = &layer->chunks[cursor->chunk];

        if (chunk->last < pattern)
            continue;
        while (cursor->group < chunk->n_groups && chunk->patterns[cursor->group] < pattern)
            cursor->group++;
        if (cursor->group < chunk->n_groups && chunk->patterns[cursor->group] == pattern)
            return kt_layer_group(layer, chunk, cursor->group);
        break;
    }
    return (KtStateGroup){0};
}

KtStateGroup kt_layer_find(const KtLayer *layer, KtPattern pattern)
{
    Cursor cursor = seek(layer, pattern);

    return find_next(&cursor, pattern);
}

/* What taking the edge does to the ends, when it leads to @pattern. */
static KtSplice find_splice(const Advance *advance, KtPattern pattern)
{
    const KtSweepStep *step = advance->step;
    guint64 before = kt_pattern_ends(pattern - step->adds[KT_TAKE]);
    guint64 after = kt_pattern_ends(pattern);
    guint64 low = G_GUINT64_CONSTANT(1) << MIN(step->vertices[0].shift, step->vertices[1].shift);
    guint64 high = G_GUINT64_CONSTANT(1) << MAX(step->vertices[0].shift, step->vertices[1].shift);
    guint64 lost = before & (low | high);
    int n_ends = kt_count_ends(before);

    if (lost == low || lost == high)
        return kt_splices_get(advance->splices, KT_SPLICE_MOVE, n_ends,
                              kt_count_ends(before & (lost - 1)),
                              kt_count_ends(after & ((lost ^ low ^ high) - 1)));
    return kt_splices_get(advance->splices, lost ? KT_SPLICE_JOIN : KT_SPLICE_BEGIN, n_ends,
                          kt_count_ends((before | after) & (low - 1)),
                          kt_count_ends((before | after) & (high - 1)));
}

/* These two take counts of @from_words to counts of @to_words, which is the same or one more. */
static inline void copy_count(KtState *to, int to_words, const KtState *from, int from_words)
{
    to->count[to_words - 1] = 0;
    for (int i = 0; i < from_words; i++)
        to->count[i] = from->count[i];
}

static inline void add_count(KtState *to, int to_words, const KtState *from, int from_words)
{
    guint64 carry = 0;

    for (int i = 0; i < from_words; i++) {
        guint64 sum;
        gboolean wrapped = __builtin_add_overflow(to->count[i], from->count[i], &sum);

        carry = wrapped | __builtin_add_overflow(sum, carry, &sum);
        to->count[i] = sum;
    }
    if (to_words > from_words)
        to->count[from_words] += carry;
}

/* Writes the group that @sources make at @states, and returns its length. Always inlined, so that
 * counts of one word get code of their own. */
G_ALWAYS_INLINE static inline guint32 merge(const Advance *advance, Worker *worker,
                                            const Sources *sources, KtState *states, int from_words,
                                            int to_words)
{
    KtStateGroup skipped = sources->skipped, taken = sources->taken;
    guint32 length = skipped.length;
    guint64 highest = 0;

    if (from_words == to_words && length > 0) {
        memcpy(states, skipped.states, length * kt_state_size(to_words));
    } else {
        for (gsize i = 0; i < length; i++) {
            const KtState *from = kt_state_at(skipped.states, from_words, i);

            kt_state_at(states, to_words, i)->pairing = from->pairing;
            copy_count(kt_state_at(states, to_words, i), to_words, from, from_words);
        }
    }
    if (taken.length == 0)
        return length;

    const KtSplice splice = find_splice(advance, sources->pattern);
    if (length == 0 && splice.kind != KT_SPLICE_JOIN) {
        for (gsize i = 0; i < taken.length; i++) {
            const KtState *from = kt_state_at(taken.states, from_words, i);

            kt_state_at(states, to_words, i)->pairing = kt_splice_apply(&splice, from->pairing);
            copy_count(kt_state_at(states, to_words, i), to_words, from, from_words);
        }
        return taken.length;
    }
    if (!kt_pairing_index_reset(&worker->index, advance->after->resources,
                                kt_count_ends(kt_pattern_ends(sources->pattern)),
                                (gsize)length + taken.length))
        return 0;

    KtPairingIndex index = worker->index;
    for (guint32 i = 0; i < length; i++)
        kt_pairing_index_add(&index, kt_state_at(skipped.states, from_words, i)->pairing, i);
    for (gsize i = 0; i < taken.length; i++) {
        const KtState *from = kt_state_at(taken.states, from_words, i);
        KtPairing pairing = kt_splice_apply(&splice, from->pairing);
        KtState *to = kt_state_at(states, to_words, length);

        if (G_UNLIKELY(pairing == KT_CLOSED_LOOP)) {
            if (sources->pattern != advance->step->finished)
                continue;
            pairing = 0;
        }
        /* Made ready as if the pairing were new, which spares a branch that is hard to predict. */
        to->pairing = pairing;
        for (int word = 0; word < to_words; word++)
            to->count[word] = 0;

        guint32 place = kt_pairing_index_place(&index, pairing, length);
        to = kt_state_at(states, to_words, place);
        add_count(to, to_words, from, from_words);
        highest |= to->count[to_words - 1];
        length += place == length;
    }
    if (highest >> (64 - SPARE_BITS))
        g_atomic_int_set(&advance->after->is_nearly_full, TRUE);
    return length;
}

static gsize chunk_size(const KtLayer *layer, int n_groups, gsize n_states)
{
    return n_groups * sizeof(KtPattern) + (n_groups + 1) * sizeof(guint32) +
           n_states * kt_state_size(layer->n_words);
}

static void lay_out(KtLayerChunk *chunk, gpointer memory, int most_groups)
{
    chunk->patterns = memory;
    chunk->starts = (guint32 *)(chunk->patterns + most_groups);
    chunk->states = (KtState *)(chunk->starts + most_groups + 1);
}

static gboolean allocate(const KtLayer *layer, KtLayerChunk *chunk, int most_groups,
                         gsize most_states)
{
    gpointer memory;

    chunk->n_bytes = chunk_size(layer, most_groups, most_states);
    memory = kt_resources_allocate(layer->resources, chunk->n_bytes);
    if (!memory)
        return FALSE;
    lay_out(chunk, memory, most_groups);
    chunk->starts[0] = 0;
    return TRUE;
}

/* The states are written in place, with room for none to merge. What is left is given back. */
static void fill(const Advance *advance, int worker, KtLayerChunk *chunk, const Sources *sources,
                 int n_sources)
{
    const KtLayer *layer = advance->after;
    Worker *own = &advance->workers[worker];
    int n_words = layer->n_words, n_groups = 0;
    guint32 n_states = 0;

    for (const Sources *source = sources; source < sources + n_sources; source++) {
        KtState *states = kt_state_at(chunk->states, n_words, n_states);
        guint32 length =
            n_words == 1 ? merge(advance, own, source, states, 1, 1)
                         : merge(advance, own, source, states, advance->before->n_words, n_words);

        chunk->patterns[n_groups] = source->pattern;
        n_groups += length > 0;
        chunk->starts[n_groups] = n_states += length;
        if (!kt_resources_check_in(layer->resources, worker, (gsize)length * n_words + 1))
            break;
    }

    gsize n_bytes = chunk_size(layer, n_sources, n_states);
    lay_out(chunk, kt_resources_shrink(layer->resources, chunk->patterns, chunk->n_bytes, n_bytes),
            n_sources);
    chunk->n_bytes = n_bytes;
    chunk->n_groups = n_groups;
}

static void release(KtLayer *layer, int chunk)
{
    kt_resources_release(layer->resources, g_steal_pointer(&layer->chunks[chunk].patterns),
                         layer->chunks[chunk].n_bytes);
}

/* Frees what no task will read again, so that two layers take little more room than one. */
static void finish_task(Advance *advance, int task)
{
    const KtPattern *adds = advance->step->adds;
    KtLayer *before = advance->before;
    KtPattern needed = KT_PAST_PATTERNS;

    g_mutex_lock(&advance->lock);
    advance->after->chunks[task].is_done = TRUE;
    while (advance->first_undone < advance->after->n_chunks &&
           advance->after->chunks[advance->first_undone].is_done)
        advance->first_undone++;
    if (advance->first_undone < advance->after->n_chunks)
        needed = kt_patterns_block(advance->wanted, advance->first_undone)->first -
                 MAX(adds[KT_SKIP], adds[KT_TAKE]);
    while (advance->n_released < before->n_chunks &&
           before->chunks[advance->n_released].last < needed)
        release(before, advance->n_released++);
    g_mutex_unlock(&advance->lock);
}

static void advance_block(gpointer data, int task, int worker)
{
    Advance *advance = data;
    const KtSweepStep *step = advance->step;
    KtPattern patterns[KT_PATTERNS_PER_BLOCK];
    int n_patterns = kt_pattern_block_read(kt_patterns_block(advance->wanted, task), patterns);
    Cursor skipping = seek(advance->before, patterns[0] - step->adds[KT_SKIP]);
    Cursor taking = seek(advance->before, patterns[0] - step->adds[KT_TAKE]);
    KtLayerChunk *chunk = &advance->after->chunks[task];
    Sources sources[KT_PATTERNS_PER_BLOCK];
    int n_sources = 0;
    gsize most_states = 0;

    for (int i = 0; i < n_patterns; i++) {
        Sources *source = &sources[n_sources];

        *source =
            (Sources){patterns[i], .taken = find_next(&taking, patterns[i] - step->adds[KT_TAKE])};
        if (step->allowed[KT_SKIP])
            source->skipped = find_next(&skipping, patterns[i] - step->adds[KT_SKIP]);
        most_states += (gsize)source->skipped.length + source->taken.length;
        n_sources += source->skipped.length + source->taken.length > 0;
    }
    chunk->last = patterns[n_patterns - 1];
    if (n_sources > 0 && allocate(advance->after, chunk, n_sources, most_states))
        fill(advance, worker, chunk, sources, n_sources);
    finish_task(advance, task);
}

static gsize layer_size(int n_chunks)
{
    return sizeof(KtLayer) + n_chunks * sizeof(KtLayerChunk);
}

/* NULL if memory ran out. */
static KtLayer *new_layer(KtResources *resources, int n_words, int n_chunks)
{
    KtLayer *layer = kt_resources_allocate(resources, layer_size(n_chunks));

    if (layer) {
        *layer = (KtLayer){.resources = resources, .n_words = n_words, .n_chunks = n_chunks};
        memset(layer->chunks, 0, n_chunks * sizeof(KtLayerChunk));
    }
    return layer;
}

/* An empty frontier, which there is one way to have. */
static KtLayer *first_layer(KtResources *resources)
{
    KtLayer *layer = new_layer(resources, 1, 1);

    if (layer && allocate(layer, layer->chunks, 1, 1)) {
        KtLayerChunk *chunk = layer->chunks;

        chunk->n_groups = 1;
        chunk->patterns[0] = 0;
        chunk->starts[1] = 1;
        chunk->states->pairing = 0;
        chunk->states->count[0] = 1;
    }
    return layer;
}

KtLayer *kt_layer_sweep(KtResources *resources, KtSplices *splices, const KtSweepHalf *half,
                        KtPatterns **wanted, double *progress, double share)
{
    Worker workers[KT_MAX_COUNT_WORKERS] = {0};
    KtLayer *layer = first_layer(resources);

    for (int i = 0; i < half->n_steps && kt_resources_state(resources) == KT_RESOURCES_WORKING;
         i++) {
        g_autoptr(KtPatterns) patterns = g_steal_pointer(&wanted[i]);
        g_autoptr(KtLayer) before = layer;
        int n_chunks = (int)patterns->blocks->len;
        Advance advance = {.splices = splices,
                           .workers = workers,
                           .step = &half->steps[i],
                           .wanted = patterns,
                           .before = before};

        layer = advance.after =
            new_layer(resources, before->n_words + before->is_nearly_full, n_chunks);
        if (!layer)
            break;
        *progress += share * (double)patterns->length;
        kt_resources_aim(resources, *progress);
        g_mutex_init(&advance.lock);
        kt_resources_run(resources, n_chunks, advance_block, &advance);
        g_mutex_clear(&advance.lock);
    }
    for (int i = 0; i < KT_MAX_COUNT_WORKERS; i++)
        kt_pairing_index_clear(&workers[i].index, resources);
    return layer;
}

void kt_layer_free(KtLayer *layer)
{
    if (!layer)
        return;
    for (int i = 0; i < layer->n_chunks; i++)
        release(layer, i);
    kt_resources_release(layer->resources, layer, layer_size(layer->n_chunks));
}
