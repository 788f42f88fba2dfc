#include "support/random-work.h"

#include "state/lesson/guided.h"
#include "support/support.h"

static int below(GRand *random, gint64 limit)
{
    return g_rand_int_range(random, 0, (int)limit);
}

static int any_choice(GRand *random, const KtChoice *choices)
{
    int count = 0;

    while (choices[count].name)
        count++;
    return below(random, count);
}

static void change_board(KtWorkspace *workspace, GRand *random)
{
    KtBoard board = {5 + below(random, 4), 5 + below(random, 4)};
    g_auto(KtProblem) problem = kt_problem(board, below(random, kt_board_size(board)));
    KtSquare hole = below(random, kt_board_size(board));

    problem.closed = g_rand_boolean(random);
    kt_problem_set_blocked(&problem, &hole, below(random, 2), TRUE);
    kt_workspace_set_problem(workspace, &problem, FALSE);
}

static void change_strategy(KtWorkspace *workspace, GRand *random)
{
    KtStrategy strategy = {.method = any_choice(random, kt_methods)};

    strategy.order = kt_order_preset(any_choice(random, kt_orders));
    strategy.seed = below(random, 3);
    kt_workspace_set_strategy(workspace, &strategy,
                              strategy.method != KT_METHOD_AUTO && g_rand_boolean(random));
}

static void change_fields(KtWorkspace *workspace, GRand *random)
{
    const KtPart *part = &kt_parts[below(random, KT_N_PARTS)];

    for (const KtField *field = part->fields; field && field->name; field++) {
        if (!part->has_actions && field->kind != KT_FIELD_TEXT)
            continue;

        g_autoptr(GVariant) value = g_variant_ref_sink(
            field->kind == KT_FIELD_CHOICE
                ? g_variant_new_string(field->choices[any_choice(random, field->choices)].name)
            : field->kind == KT_FIELD_NUMBER
                ? g_variant_new_double(
                      g_rand_double_range(random, (double)field->least, (double)field->most))
            : field->kind == KT_FIELD_INTEGER
                ? g_variant_new_int64(field->least +
                                      below(random, (int)(field->most - field->least)))
            : field->kind == KT_FIELD_TEXT
                ? g_variant_new_printf("<b>“%d” 马</b>", below(random, 99))
                : g_variant_new_boolean(g_rand_boolean(random)));

        kt_workspace_set_field(workspace, field, value, NULL);
    }
}

static void open_text(KtWorkspace *workspace, GRand *random)
{
    char *text = g_strdup_printf("a1 b3 c5 d7 %c8", 'a' + below(random, 8));
    g_auto(KtTourSource) source = {g_strdup("mine.txt"), NULL,
                                   g_bytes_new_take(text, strlen(text))};
    g_autoptr(KtOpenedTour) opened = kt_opened_tour_read(&source, NULL, NULL);

    kt_workspace_open(workspace, opened);
}

static void close_tour(KtWorkspace *workspace, GRand *random)
{
    kt_workspace_close_tour(workspace);
}

static void make_a_move(KtWorkspace *workspace, GRand *random)
{
    KtProblem position = workspace->now.game;

    kt_workspace_show_play_view(workspace, KT_VIEW_GAME);
    for (int tries = 0; tries < 50; tries++) {
        if (!kt_problem_move(&position, below(random, kt_board_size(position.board))).kind) {
            workspace->now.score->microseconds += below(random, 999999);
            kt_workspace_move_game(workspace, &position);
            return;
        }
    }
}

static void take_a_challenge(KtWorkspace *workspace, GRand *random)
{
    kt_workspace_start_challenge(workspace,
                                 (KtChallenge){KT_CHALLENGE_LEVEL, 1 + below(random, 3)});
    make_a_move(workspace, random);
}

static void fill_in_a_puzzle(KtWorkspace *workspace, GRand *random)
{
    KtClues clues = {.board = {5, 5}, .numbers = {1}};
    KtPuzzleGame game =
        kt_puzzle_game_new(&clues, (KtChallenge){KT_CHALLENGE_PUZZLE, 1 + below(random, 3)});

    game.grid.numbers[7] = (gint16)(2 + below(random, 20));
    game.score->hints = below(random, 3);
    kt_workspace_set_puzzle(workspace, game);
}

static void change_design(KtWorkspace *workspace, GRand *random)
{
    KtDesignChoices choices = workspace->now.design;

    kt_design_choices_set_shape(&choices, kt_stencils[below(random, KT_STENCIL_TEXT)].name);
    choices.size = (KtBoard){16, 16};
    choices.seed = below(random, 5);
    kt_workspace_set_design(workspace, &choices);
}

static void look_elsewhere(KtWorkspace *workspace, GRand *random)
{
    KtView view = kt_workspace_view(workspace);

    view.page = any_choice(random, kt_pages);
    view.compare_mode = any_choice(random, kt_compare_modes);
    kt_workspace_show(workspace, view);
}

static void undo(KtWorkspace *workspace, GRand *random)
{
    kt_workspace_undo(workspace);
}

static void visit_the_lesson(KtWorkspace *workspace, GRand *random)
{
    g_autoptr(KtLesson) guided = below(random, 2) ? kt_guided_lesson_new() : NULL;

    if (workspace->set_aside)
        kt_workspace_close_lesson(workspace);
    else
        kt_workspace_show_step(workspace, guided, (guint)below(random, 14));
}

static void add_to_the_lesson(KtWorkspace *workspace, GRand *random)
{
    if (kt_work_has_scene(&workspace->now, kt_workspace_view(workspace)) &&
        kt_lesson_length(workspace->now.lesson) < 5)
        kt_workspace_add_step(workspace, "<b>A step", KT_FULL_LOOK);
}

static void edit_the_lesson(KtWorkspace *workspace, GRand *random)
{
    add_to_the_lesson(workspace, random);

    int length = (int)kt_lesson_length(workspace->now.lesson);
    if (length == 0)
        return;

    guint index = (guint)below(random, length);
    kt_workspace_word_step(workspace, index, "Week \"2\"", "<i>Reworded",
                           kt_text_printf("Line\n%d", below(random, 100)).str);
    if (below(random, 2))
        return;
    kt_workspace_show_step(workspace, NULL, index);
    if (below(random, 2))
        kt_workspace_move_step(workspace, (guint)below(random, length));
    else
        kt_workspace_delete_step(workspace);
}

void kt_test_work_at_random(KtWorkspace *workspace, GRand *random)
{
    static void (*const changes[])(KtWorkspace *, GRand *) = {
        change_board,   change_strategy,  change_fields,    change_fields, open_text,
        make_a_move,    make_a_move,      take_a_challenge, change_design, look_elsewhere,
        undo,           fill_in_a_puzzle, visit_the_lesson, close_tour,    add_to_the_lesson,
        edit_the_lesson};

    changes[below(random, G_N_ELEMENTS(changes))](workspace, random);
}

static char *put_checksum(KtAttachments *unused, GBytes *bytes)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
}

char *kt_test_describe_work(const KtWork *work, KtParts parts, KtView view)
{
    g_autoptr(JsonObject) file = json_object_new();
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), file);

    kt_work_write(work, parts, view, &(KtAttachments){put_checksum}, file);
    return json_to_string(root, FALSE);
}
