#include "formats/digits.h"

const KtDigits *kt_digits_get(void)
{
    static KtDigits digits;
    static gsize ready;

    if (g_once_init_enter(&ready)) {
        for (int group = 0; group < KT_DIGITS_GROUP; group++)
            for (int place = 3, rest = group; place >= 0; place--, rest /= 10)
                digits.padded[group][place] = (char)('0' + rest % 10);
        g_once_init_leave(&ready, TRUE);
    }
    return &digits;
}

int kt_digits_count(gint64 number)
{
    int count = 1;

    for (; number >= 10; number /= 10)
        count++;
    return count;
}

char *kt_digits_write_long(const KtDigits *digits, char *out, gint64 number)
{
    out = kt_digits_write(digits, out, number / KT_DIGITS_GROUP);
    memcpy(out, digits->padded[number % KT_DIGITS_GROUP], 4);
    return out + 4;
}
