#include "game/fraction.h"

#include <stdlib.h>

static int greatest_common_divisor(int a, int b)
{
    while (b != 0) {
        int remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

static struct fraction reduced(int numerator, int denominator)
{
    if (denominator == 1)
        return fraction_whole(numerator);
    int divisor = greatest_common_divisor(abs(numerator), abs(denominator));
    if (denominator < 0)
        divisor = -divisor;
    return (struct fraction){numerator / divisor, denominator / divisor};
}

struct fraction fraction_whole(int number)
{
    return (struct fraction){number, 1};
}

bool fraction_is_whole(struct fraction fraction)
{
    return fraction.denominator == 1;
}

bool fraction_is(struct fraction fraction, int number)
{
    return fraction.numerator == number && fraction.denominator == 1;
}

bool fraction_equal(struct fraction a, struct fraction b)
{
    return a.numerator == b.numerator && a.denominator == b.denominator;
}

bool fraction_combine(struct fraction left, enum operation operation, struct fraction right,
                      struct fraction *result)
{
    int left_scaled = left.numerator * right.denominator;
    int right_scaled = right.numerator * left.denominator;
    int denominator = left.denominator * right.denominator;
    switch (operation) {
    case OPERATION_ADD:
        *result = reduced(left_scaled + right_scaled, denominator);
        break;
    case OPERATION_SUB:
        *result = reduced(left_scaled - right_scaled, denominator);
        break;
    case OPERATION_MUL:
        *result = reduced(left.numerator * right.numerator, denominator);
        break;
    case OPERATION_DIV:
        if (right_scaled == 0)
            return false;
        *result = reduced(left_scaled, right_scaled);
        break;
    }
    return true;
}

struct phrase fraction_phrase(struct fraction fraction, enum notation notation)
{
    if (fraction_is_whole(fraction) && fraction.numerator >= 0)
        return phrase_of_int(fraction.numerator);
    const char *sign = fraction.numerator < 0 ? operation_sign(OPERATION_SUB, notation) : "";
    struct phrase phrase = phrase_of("%s%d", sign, abs(fraction.numerator));
    if (!fraction_is_whole(fraction))
        phrase_append(&phrase, "/%d", fraction.denominator);
    return phrase;
}

const char *operation_sign(enum operation operation, enum notation notation)
{
    static const char *const signs[][OPERATION_COUNT] = {
        [NOTATION_ASCII] = {"+", "-", "*", "/"},
        [NOTATION_SCHOOL] = {"+", "−", "×", "÷"},
    };
    return signs[notation][operation];
}

struct phrase operation_signs(int count)
{
    struct phrase signs = {""};
    for (int i = 0; i < count; i++)
        phrase_append(&signs, "%s%s", i ? " " : "",
                      operation_sign((enum operation)i, NOTATION_SCHOOL));
    return signs;
}
