/* Decimal numbers, four digits at a time. Printing is most of the cost of a large tour, and
 * printf takes many times as long. */
#pragma once

#include <glib.h>
#include <string.h>

enum {
    KT_DIGITS_GROUP = 10000
};

typedef struct {
    char padded[KT_DIGITS_GROUP][4]; /* "0000" to "9999" */
} KtDigits;

/* Transfer none. */
const KtDigits *kt_digits_get(void);

int kt_digits_count(gint64 number);

/* Always stores four bytes; the caller's next write covers the surplus. */
static inline char *kt_digits_write_leading(const KtDigits *digits, char *out, guint group)
{
    int zeros = (group < 10) + (group < 100) + (group < 1000);

    memcpy(out, (const char *)digits + sizeof digits->padded[0] * group + zeros, 4);
    return out + 4 - zeros;
}

char *kt_digits_write_long(const KtDigits *digits, char *out, gint64 number);

/* Writes a number that is not negative and returns its end. Needs three spare bytes after it. */
static inline char *kt_digits_write(const KtDigits *digits, char *out, gint64 number)
{
    if (number < KT_DIGITS_GROUP)
        return kt_digits_write_leading(digits, out, (guint)number);
    if (number >= (gint64)KT_DIGITS_GROUP * KT_DIGITS_GROUP)
        return kt_digits_write_long(digits, out, number);
    out = kt_digits_write_leading(digits, out, (guint)number / KT_DIGITS_GROUP);
    memcpy(out, digits->padded[(guint)number % KT_DIGITS_GROUP], 4);
    return out + 4;
}
