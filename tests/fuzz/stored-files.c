/* The files that the window keeps. What is read from them must be fit to use. */
#include "fuzz/readers.h"

#include "core/check/faults.h"
#include "core/check/verify.h"
#include "core/puzzle/solutions.h"
#include "formats/json/document.h"
#include "state/store/attachment-folder.h"
#include "state/store/stored-work.h"
#include "state/store/work-document.h"
#include "state/workspace/lesson.h"
#include "state/workspace/packed-tour.h"

static void check_records(KtRecords *records)
{
    KtChallenge level = {KT_CHALLENGE_LEVEL, 1};

    g_assert_cmpint(kt_records_count(records, level), <=, KT_N_LEVELS);
    g_assert_false(kt_records_has(records, kt_records_next(records, level)));
}

static void check_position(const KtProblem *position)
{
    g_autoptr(KtTour) moves = kt_problem_opening(position);

    for (int move = 1; move <= kt_problem_moves_made(position); move++)
        g_assert_true(kt_problem_has(position, kt_tour_square(moves, move)));
}

static gboolean stop_at_once(const KtProgress *progress, gpointer data)
{
    return FALSE;
}

static void check_puzzle(const KtPuzzleGame *game)
{
    g_autoptr(JsonObject) object = kt_puzzle_game_to_json(game);
    g_autoptr(KtTour) tour = kt_puzzle_game_tour(game);
    int length = kt_clues_length(&game->clues);
    KtPuzzleGame again = {0};

    g_assert_cmpint(length, >, 0);
    for (KtSquare square = 0; square < kt_board_size(game->grid.board); square++)
        g_assert_cmpint(game->grid.numbers[square], <=, length);
    g_assert_true(!tour || tour->length == length);
    g_assert_true(kt_puzzle_game_from_json(object, &again, NULL) &&
                  kt_clues_equal(&again.clues, &game->clues) &&
                  kt_clues_equal(&again.grid, &game->grid));
    kt_puzzle_game_clear(&again);
    kt_puzzle_solutions(&game->clues, &(KtMonitor){stop_at_once});
}

static void check_work(JsonObject *file)
{
    g_autofree char *path = g_build_filename(g_getenv("G_TEST_SRCDIR"), "data", "tour-files", NULL);
    g_autoptr(KtStoredWork) stored = kt_stored_work_new();
    const KtWork *work = &stored->work;
    KtAttachmentFolder folder;

    kt_attachment_folder_init(&folder, path);
    g_free(kt_stored_work_read(stored, file, &folder.attachments));
    kt_attachment_folder_clear(&folder);
    check_records(stored->records);
    check_position(&work->problem);
    check_position(&work->game);
    if (work->puzzle.score)
        check_puzzle(&work->puzzle);

    for (guint i = 0; i < kt_shelf_count(work->shelf); i++) {
        const KtShelved *entry = work->shelf->pdata[i];

        if (entry->puzzle.score)
            check_puzzle(&entry->puzzle);
        else
            check_position(&entry->game);
    }

    /* Whatever was accepted must survive being stored again. */
    KtParts plain = KT_ALL_PARTS & ~KT_PART_BIT(KT_PART_CHECK) & ~KT_PART_BIT(KT_PART_PUZZLE) &
                    ~KT_PART_BIT(KT_PART_LESSON);
    g_autoptr(JsonObject) written = json_object_new();
    g_autoptr(KtStoredWork) again = kt_stored_work_new();

    kt_work_write(work, plain, stored->view, NULL, written);
    g_assert_null(kt_stored_work_read(again, written, NULL));
    g_assert_cmphex(kt_work_differences(work, &again->work) & plain, ==, 0);
}

static void check_document(GBytes *bytes)
{
    gboolean is_document;
    g_autoptr(JsonObject) object = kt_document_with_work(bytes, &is_document);
    g_autoptr(GError) error = NULL;
    g_autoptr(KtWorkDocument) document = object ? kt_work_document_read(object, &error) : NULL;
    const KtSketch *sketch = document ? document->work.sketch : NULL;

    g_assert_true(!object || !document != !error);
    if (document)
        g_assert_cmpstr(document->work.design.path, ==, "");
    for (guint i = 0; document && i < kt_lesson_length(document->work.lesson); i++) {
        const KtLessonScene *scene = document->work.lesson->steps[i].scene;

        g_assert_true(kt_work_has_scene(&scene->work, scene->view));
        g_assert_cmpstr(scene->work.design.path, ==, "");
        check_position(&scene->work.problem);
        check_position(&scene->work.game);
    }
    if (sketch)
        g_assert_cmpint(kt_verify(&sketch->design->problem, sketch->design->tour), ==,
                        KT_VERIFY_OK);
}

static void check_packed(GBytes *bytes)
{
    g_auto(KtUnpackedTour) unpacked = {0};

    if (kt_tour_unpack(bytes, &unpacked, NULL))
        kt_faults_free(kt_faults_find(&unpacked.problem, unpacked.tour, NULL));
}

void kt_fuzz_packed_tour(const KtProblem *problem, const KtTour *tour)
{
    KtListedAnswer answer = {
        .verdict = KT_ANSWER_FAULTY, .line = 3, .board = tour->board, .start = 0, .faults = 2};
    g_autoptr(GArray) answers =
        g_array_append_val(g_array_new(FALSE, FALSE, sizeof answer), answer);
    g_autoptr(GBytes) packed = kt_tour_pack(problem, tour, answers);
    g_auto(KtUnpackedTour) again = {0};

    g_assert_true(kt_tour_unpack(packed, &again, NULL));
    g_assert_true(kt_problem_equal(problem, &again.problem));
    g_assert_cmpint(again.tour->length, ==, tour->length);
    for (KtMove move = 1; move <= tour->length; move++) {
        g_assert_cmpint(kt_tour_square(again.tour, move), ==, kt_tour_square(tour, move));
        g_assert_cmpint(kt_tour_number(again.tour, move), ==, kt_tour_number(tour, move));
    }

    g_autoptr(GBytes) repacked = kt_tour_pack(&again.problem, again.tour, again.answers);
    g_assert_true(g_bytes_equal(packed, repacked));

    /* Few mutations of a text are a packed tour, so each reading gives a damaged one as well. */
    g_autoptr(GRand) random = g_rand_new_with_seed(g_bytes_hash(packed));
    gsize size = g_bytes_get_size(packed);
    guint8 *data = g_memdup2(g_bytes_get_data(packed, NULL), size);
    g_autoptr(GBytes) damaged = g_bytes_new_take(data, size);

    data[g_rand_int(random) % size] = (guint8)g_rand_int(random);
    check_packed(damaged);
}

void kt_fuzz_stored_files(GBytes *bytes)
{
    static const char *const formats[] = {"knights-tour-work", "knights-tour-session",
                                          "knights-tour-game", "knights-tour-progress"};

    check_document(bytes);
    check_packed(bytes);
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(JsonObject) file =
            kt_json_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                          (KtJsonFormat){formats[i], 1}, NULL, NULL);
        g_autoptr(JsonObject) as_every_part = json_object_new();

        if (!file)
            continue;
        check_work(file);
        /* The migration hands a whole old file to a part. */
        for (KtPartId part = 0; part < KT_N_PARTS; part++)
            json_object_set_object_member(as_every_part, kt_parts[part].name,
                                          json_object_ref(file));
        check_work(as_every_part);
    }
}
