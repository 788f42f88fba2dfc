#include "formats/write-text.h"

#include "core/model/notation.h"
#include "formats/digits.h"

/* Squares handled at a time: few enough to stay in the fastest cache. */
enum {
    CHUNK = 512,
    CHUNKS_PER_REPORT = 64,
    ITEM_ROOM = 24
};

/* Each writes its squares with a space after every one, and returns the end. */
typedef char *(*ListSpeller)(char *out, KtBoard board, const KtSquare *squares, gint64 count);

static gboolean may_go_on(KtSink *sink, const KtMonitor *monitor, gint64 done, gint64 total,
                          GError **error)
{
    return done % ((gint64)CHUNK * CHUNKS_PER_REPORT) != 0 ||
           (kt_sink_check(sink, error) && kt_monitor_check(monitor, done, total, error));
}

static char *spell_numbers(char *out, KtBoard board, const KtSquare *squares, gint64 count)
{
    const KtDigits *digits = kt_digits_get();

    for (gint64 i = 0; i < count; i++) {
        out = kt_digits_write(digits, out, squares[i] + 1);
        *out++ = ' ';
    }
    return out;
}

static char *spell_names(char *out, KtBoard board, const KtSquare *squares, gint64 count)
{
    const KtDigits *digits = kt_digits_get();

    for (gint64 i = 0; i < count; i++) {
        out = kt_file_write(out, kt_board_col(board, squares[i]));
        out = kt_digits_write(digits, out, board.rows - kt_board_row(board, squares[i]));
        *out++ = ' ';
    }
    return out;
}

static gboolean write_list(const KtPassage *passage, ListSpeller spell, KtSink *sink,
                           const KtMonitor *monitor, GError **error)
{
    gint64 total = passage->last - passage->first + 1;
    KtSquare squares[CHUNK];

    for (gint64 done = 0; done < total; done += CHUNK) {
        gint64 count = MIN(CHUNK, total - done);

        if (!may_go_on(sink, monitor, done, total, error))
            return FALSE;
        kt_tour_read(passage->tour, passage->first + done, count, squares);

        char *end =
            spell(kt_sink_reserve(sink, count * ITEM_ROOM), passage->tour->board, squares, count);
        if (done + count == total)
            end[-1] = '\n';
        kt_sink_advance(sink, end);
    }
    return TRUE;
}

gboolean kt_write_numbers(const KtPassage *passage, KtSink *sink, const KtMonitor *monitor,
                          GError **error)
{
    return write_list(passage, spell_numbers, sink, monitor, error);
}

gboolean kt_write_names(const KtPassage *passage, KtSink *sink, const KtMonitor *monitor,
                        GError **error)
{
    return write_list(passage, spell_names, sink, monitor, error);
}

gboolean kt_write_grid(const KtPassage *passage, KtSink *sink, const KtMonitor *monitor,
                       GError **error)
{
    const KtDigits *digits = kt_digits_get();
    KtBoard board = passage->problem->board;
    int width = kt_digits_count(kt_board_size(board));

    for (KtSquare square = 0; square < kt_board_size(board); square++) {
        if (!may_go_on(sink, monitor, square, kt_board_size(board), error))
            return FALSE;

        KtMove move = passage->last > 0 ? kt_tour_move_at(passage->tour, square) : 0;
        move = move > 0 && move <= passage->last ? kt_tour_number(passage->tour, move) : 0;

        char *out = kt_sink_reserve(sink, ITEM_ROOM);
        for (int padding = width - kt_digits_count(move); padding > 0; padding--)
            *out++ = ' ';
        out = kt_digits_write(digits, out, move);
        *out++ = kt_board_col(board, square) == board.cols - 1 ? '\n' : ' ';
        kt_sink_advance(sink, out);
    }
    return TRUE;
}

gboolean kt_write_csv(const KtPassage *passage, KtSink *sink, const KtMonitor *monitor,
                      GError **error)
{
    const KtDigits *digits = kt_digits_get();
    KtBoard board = passage->problem->board;

    kt_sink_print(sink, "move,name,square,row,column\n");
    for (KtMove move = passage->first; move <= passage->last; move++) {
        if (!may_go_on(sink, monitor, move - passage->first, passage->last - passage->first + 1,
                       error))
            return FALSE;

        KtSquare square = kt_tour_square(passage->tour, move);
        gint64 numbers[] = {square + 1, kt_board_row(board, square), kt_board_col(board, square)};
        char *out = kt_digits_write(digits, kt_sink_reserve(sink, (gsize)5 * ITEM_ROOM), move);

        *out++ = ',';
        out = spell_names(out, board, &square, 1) - 1;
        for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
            *out++ = ',';
            out = kt_digits_write(digits, out, numbers[i]);
        }
        *out++ = '\n';
        kt_sink_advance(sink, out);
    }
    return TRUE;
}
