#include "state/workspace/puzzle-game.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/notation.h"
#include "formats/json/json.h"
#include "formats/json/saved-clues.h"

#include <glib/gi18n.h>

KtPuzzleGame kt_puzzle_game_new(const KtClues *clues, KtChallenge challenge)
{
    KtPuzzleGame game = {*clues, *clues, g_rc_box_new0(KtScore)};

    game.score->challenge = challenge;
    return game;
}

KtPuzzleGame kt_puzzle_game_copy(const KtPuzzleGame *game)
{
    if (game->score)
        g_rc_box_acquire(game->score);
    return *game;
}

void kt_puzzle_game_clear(KtPuzzleGame *game)
{
    g_clear_pointer(&game->score, g_rc_box_release);
}

gboolean kt_puzzle_game_equal(const KtPuzzleGame *a, const KtPuzzleGame *b)
{
    return a->score == b->score && kt_clues_equal(&a->grid, &b->grid) &&
           kt_clues_equal(&a->clues, &b->clues);
}

KtTour *kt_puzzle_game_tour(const KtPuzzleGame *game)
{
    KtProblem path = kt_problem(game->grid.board, KT_NO_SQUARE);
    int length = kt_clues_length(&game->grid);

    for (int number = 1; number <= length; number++) {
        KtSquare square = kt_clues_find(&game->grid, number);

        if (square == KT_NO_SQUARE || kt_problem_move(&path, square).kind)
            return NULL;
    }
    return kt_problem_opening(&path);
}

static void set_numbers(JsonObject *object, const char *member, const KtClues *clues)
{
    JsonArray *numbers = json_array_new();

    for (KtSquare square = 0; square < kt_board_size(clues->board); square++)
        json_array_add_int_element(numbers, clues->numbers[square]);
    json_object_set_array_member(object, member, numbers);
}

JsonObject *kt_puzzle_game_to_json(const KtPuzzleGame *game)
{
    JsonObject *object = json_object_new();
    const KtScore *score = game->score;

    json_object_set_string_member(object, "board", kt_board_name(game->clues.board).str);
    set_numbers(object, "clues", &game->clues);
    set_numbers(object, "grid", &game->grid);
    json_object_set_int_member(object, "microseconds", score->microseconds);
    json_object_set_int_member(object, "hints", score->hints);
    json_object_set_string_member(object, "level", kt_puzzle_levels[score->challenge.level].name);
    json_object_set_int_member(object, "number", score->challenge.number);
    if (game->in_hand > 0)
        json_object_set_int_member(object, "in-hand", (gint64)game->in_hand * game->direction);
    return object;
}

static gboolean has_numbers_within(const KtClues *clues, int length)
{
    for (KtSquare square = 0; square < kt_board_size(clues->board); square++)
        if (clues->numbers[square] > length)
            return FALSE;
    return length > 0;
}

gboolean kt_puzzle_game_from_json(JsonObject *object, KtPuzzleGame *game, GError **error)
{
    int level = kt_choice_find(
        kt_puzzle_levels, kt_json_get_string(object, "level", kt_puzzle_levels[0].name), error);
    KtScore score = {.challenge.level = level};
    gint64 number = 0;
    gint64 in_hand = 0;

    if (level < 0 ||
        !kt_board_parse(kt_json_get_string(object, "board", ""), &game->clues.board, error))
        return FALSE;
    game->grid.board = game->clues.board;
    if (!kt_json_get_clues(object, "clues", &game->clues, error) ||
        !kt_json_get_clues(object, "grid", &game->grid, error) ||
        !kt_json_get_integer(object, "microseconds", 0, G_MAXINT64 / 2, &score.microseconds,
                             error) ||
        !kt_json_get_integer(object, "hints", 0, G_MAXINT64 / 2, &score.hints, error) ||
        !kt_json_get_integer(object, "number", 0, G_MAXINT / 2, &number, error) ||
        (json_object_has_member(object, "in-hand") &&
         !kt_json_get_integer(object, "in-hand", -G_MAXINT16, G_MAXINT16, &in_hand, error)))
        return FALSE;
    for (KtSquare square = 0; square < kt_board_size(game->clues.board); square++)
        if (game->clues.numbers[square] != KT_NO_CLUE || game->grid.numbers[square] == KT_CLUE_HOLE)
            game->grid.numbers[square] = game->clues.numbers[square];
    if (!has_numbers_within(&game->grid, kt_clues_length(&game->clues)))
        return kt_fail(error, KT_ERROR_INVALID, _("The puzzle’s numbers do not fit its board"));
    score.challenge.kind = number > 0 ? KT_CHALLENGE_PUZZLE : KT_CHALLENGE_NONE;
    score.challenge.number = (int)number;
    game->in_hand = (int)ABS(in_hand);
    game->direction = in_hand < 0 ? -1 : 1;
    game->score = g_rc_box_dup(sizeof score, &score);
    return TRUE;
}
