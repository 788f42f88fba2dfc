/* Where the cells of a grid stand. A cell with nothing in it leaves no token, so only the columns
 * of the others show it: between separators, or aligned on screen. */
#include "formats/read/read-private.h"

#include <glib/gi18n.h>

#include "core/model/notation.h"

enum {
    CELLS_PER_TOKEN = 8, /* A grid that is emptier than this is none. */
    LONGEST_WORD = 20
};

typedef struct {
    KtScoring *scoring;
    guint first_line;
    guint rows;
    gboolean by_fields;
    GArray *places;
    GArray *columns; /* Of guint: for each field or place on screen, its column from 1, or 0. */
} Layout;

static KtPlace place_at(const Layout *self, guint index)
{
    KtPlace place = g_array_index(self->places, KtPlace, index);

    return self->by_fields ? (KtPlace){place.field, place.field + 1} : place;
}

/* Marks what the tokens cover. FALSE if two of one line share a field. */
static gboolean cover(Layout *self)
{
    g_array_set_size(self->columns, 0);
    for (guint row = 0; row < self->rows; row++) {
        kt_tokens_place(self->scoring->tokens, self->first_line + row, self->places);
        for (guint i = 0; i < self->places->len; i++) {
            KtPlace place = place_at(self, i);

            if (!kt_scoring_goes_on(self->scoring, row + i) ||
                (i > 0 && place.left < place_at(self, i - 1).right))
                return FALSE;
            g_array_set_size(self->columns, MAX(self->columns->len, place.right));
            for (guint at = place.left; at < place.right; at++)
                g_array_index(self->columns, guint, at) = 1;
        }
    }
    return TRUE;
}

/* On screen, a column is a stretch that no space runs through from top to bottom. */
static guint number_columns(Layout *self)
{
    guint *column = &g_array_index(self->columns, guint, 0);
    guint count = 0;

    for (guint at = 0; at < self->columns->len; at++) {
        if (self->by_fields)
            column[at] = count += column[at] || count > 0;
        else if (column[at])
            column[at] = count += at == 0 || !column[at - 1];
    }
    return count;
}

static gboolean fill(Layout *self, guint width, GArray *cells, gboolean *is_sure)
{
    const KtTokens *tokens = self->scoring->tokens;

    *is_sure = self->by_fields;
    g_array_set_size(cells, self->rows * width);
    for (guint i = 0; i < cells->len; i++)
        g_array_index(cells, gint64, i) = KT_EMPTY_CELL;
    for (guint row = 0; row < self->rows; row++) {
        guint first = kt_tokens_line(tokens, self->first_line + row).first;
        guint previous = 0;

        kt_tokens_place(tokens, self->first_line + row, self->places);
        for (guint i = 0; i < self->places->len; i++) {
            guint column = g_array_index(self->columns, guint, place_at(self, i).left);
            KtToken token = kt_token(tokens, first + i);

            if (column <= previous || !kt_scoring_goes_on(self->scoring, row + i))
                return FALSE;
            *is_sure |= column > previous + 1;
            previous = column;
            if (token.kind == KT_TOKEN_NUMBER)
                g_array_index(cells, gint64, row * width + column - 1) = token.value;
        }
    }
    return TRUE;
}

gint64 kt_gather_by_columns(KtScoring *scoring, GArray *cells, gboolean *is_sure)
{
    const KtTokens *tokens = scoring->tokens;
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(KtPlace));
    g_autoptr(GArray) columns = g_array_new(FALSE, TRUE, sizeof(guint));
    guint first = kt_tokens_line_of(tokens, scoring->region.first);
    guint last = kt_tokens_line_of(tokens, scoring->region.end - 1);
    gint64 count = kt_tokens_line(tokens, last).end - kt_tokens_line(tokens, first).first;
    Layout self = {.scoring = scoring,
                   .first_line = first,
                   .rows = last - first + 1,
                   .places = places,
                   .columns = columns};

    if (!tokens->plain || self.rows < KT_SHORTEST_ROW ||
        kt_tokens_line(tokens, first).first < scoring->whole.first ||
        kt_tokens_line(tokens, last).end > scoring->whole.end)
        return 0;
    for (self.by_fields = TRUE; self.by_fields >= FALSE; self.by_fields--) {
        guint width = cover(&self) ? number_columns(&self) : 0;
        gint64 size = (gint64)width * self.rows;

        if (size == count)
            return 0;
        if (size > count && size <= MIN(CELLS_PER_TOKEN * count, KT_MAX_SHAPE_SQUARES) &&
            fill(&self, width, cells, is_sure))
            return width;
    }
    return 0;
}

static KtSquare find_empty_square(const KtCandidate *candidate)
{
    gint64 size = kt_board_size(candidate->board);
    KtSquare rest = size * (size - 1) / 2;

    for (KtMove i = 0; i < candidate->length; i++)
        rest -= candidate->squares[i];
    return rest;
}

static gint64 find_missing_number(const KtCandidate *candidate)
{
    KtMove agreeing = 0;

    while (agreeing < candidate->length &&
           (!candidate->numbers || candidate->numbers[agreeing] <= agreeing + candidate->base))
        agreeing++;
    return agreeing + candidate->base;
}

char *kt_describe_word_cell(const KtScoring *scoring, const KtCandidate *candidate)
{
    const KtTokens *tokens = scoring->tokens;
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(KtPlace));
    guint words = 0;
    guint word = 0;

    for (guint i = scoring->region.first; candidate->has_word_cells && i < scoring->region.end; i++)
        if (kt_token(tokens, i).kind == KT_TOKEN_WORD && words++ == 0)
            word = i;
    if (words != 1 || !tokens->plain)
        return NULL;

    guint line = kt_tokens_line_of(tokens, word);
    kt_tokens_place(tokens, line, places);

    KtPlace place = g_array_index(places, KtPlace, word - kt_tokens_line(tokens, line).first);
    if (!g_ascii_isalpha(*place.text))
        return NULL;

    g_autofree char *text = g_strndup(place.text, MIN(place.right - place.left, LONGEST_WORD));
    return g_strdup_printf(
        _("“%s” on %s was taken for an empty cell; if it stands for move %s, write the number."),
        text, kt_square_name(candidate->board, find_empty_square(candidate)).str,
        kt_text_count(find_missing_number(candidate)).str);
}
