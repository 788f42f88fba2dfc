#include "core/puzzle/grid.h"

void kt_links_init(KtLinks *links, const KtClues *clues)
{
    *links = (KtLinks){.size = (int)kt_board_size(clues->board), .length = kt_clues_length(clues)};
    for (int square = 0; square < links->size; square++) {
        KtSquare neighbours[KT_N_LEAPS];
        int count = kt_board_neighbours(clues->board, square, neighbours);

        for (int i = 0; i < count && clues->numbers[square] != KT_CLUE_HOLE; i++)
            if (clues->numbers[neighbours[i]] != KT_CLUE_HOLE)
                links->to[square][links->count[square]++] = (gint16)neighbours[i];
    }
}

gboolean kt_links_join(const KtLinks *links, int from, int to)
{
    for (int i = 0; i < links->count[from]; i++)
        if (links->to[from][i] == to)
            return TRUE;
    return FALSE;
}

void kt_grid_init(KtGrid *grid, const KtLinks *links, const KtClues *clues)
{
    *grid = (KtGrid){.links = links, .n_empty = links->length};
    for (gsize number = 0; number < G_N_ELEMENTS(grid->squares); number++)
        grid->squares[number] = KT_UNPLACED;
    for (int square = 0; square < links->size; square++) {
        grid->numbers[square] = clues->numbers[square];
        if (clues->numbers[square] > 0)
            kt_grid_place(grid, clues->numbers[square], square);
    }
}

void kt_grid_place(KtGrid *grid, int number, int square)
{
    grid->numbers[square] = (gint16)number;
    grid->squares[number] = (gint16)square;
    grid->n_empty--;
}

int kt_grid_nearest(const KtGrid *grid, int number, int step)
{
    do
        number += step;
    while (kt_grid_lacks(grid, number));
    return number > grid->links->length ? KT_NO_CLUE : number;
}

/* The squares of @allowed that are a move from any of @from. */
static KtBits spread(const KtLinks *links, const KtBits *from, const KtBits *allowed)
{
    KtBits reached = {0};

    for (int square = kt_bits_next(from, 0); square != KT_BITS_END;
         square = kt_bits_next(from, square + 1))
        for (int i = 0; i < links->count[square]; i++)
            kt_bits_add(&reached, links->to[square][i]);
    for (int i = 0; i < KT_BITS_WORDS; i++)
        reached.words[i] &= allowed->words[i];
    return reached;
}

void kt_grid_reach(const KtGrid *grid, KtReach *reach)
{
    const KtLinks *links = grid->links;
    KtBits *squares = reach->squares;
    KtBits empty = {0};

    for (int square = 0; square < links->size; square++)
        if (grid->numbers[square] == KT_NO_CLUE)
            kt_bits_add(&empty, square);
    for (int number = 1; number <= links->length; number++) {
        if (kt_grid_lacks(grid, number)) {
            squares[number] = number == 1 ? empty : spread(links, &squares[number - 1], &empty);
        } else {
            squares[number] = (KtBits){0};
            kt_bits_add(&squares[number], grid->squares[number]);
        }
    }
    for (int number = links->length - 1; number >= 1; number--)
        if (kt_grid_lacks(grid, number))
            squares[number] = spread(links, &squares[number + 1], &squares[number]);
}
