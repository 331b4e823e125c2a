#include "likeness.h"

#include <string.h>

#include "base/utf8.h"
#include "school/roll.h"

enum { LONG_NAME = 8 };

static const char *without_zeros(const char *number)
{
    while (number[0] == '0' && number[1])
        number++;
    return number;
}

bool numbers_are_same(const char *a, const char *b)
{
    return a[0] && strcmp(without_zeros(a), without_zeros(b)) == 0;
}

struct letters {
    int count;
    uint32_t at[NAME_LIMIT];
    bool starts_word[NAME_LIMIT];
};

static bool is_gap(uint32_t letter)
{
    return letter == ' ' || letter == ',' || letter == '.' || letter == 0xA0 || letter == 0xB7 ||
           letter == 0x3000;
}

static void spell(struct letters *letters, const char *name)
{
    bool starts_word = true;
    letters->count = 0;
    for (uint32_t letter; letters->count < NAME_LIMIT && (letter = utf8_next(&name));) {
        bool is_capital = (letter >= 'A' && letter <= 'Z') || (letter >= 0xC0 && letter <= 0xDE);
        if (!is_gap(letter)) {
            letters->starts_word[letters->count] = starts_word;
            letters->at[letters->count++] = is_capital ? letter + ('a' - 'A') : letter;
        }
        starts_word = is_gap(letter);
    }
}

static bool are_equal(const uint32_t *a, const uint32_t *b, int count)
{
    return memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

bool names_are_same(const char *a, const char *b)
{
    struct letters first;
    struct letters second;
    spell(&first, a);
    spell(&second, b);
    if (first.count == 0)
        return a[0] && strcmp(a, b) == 0;
    return first.count == second.count && are_equal(first.at, second.at, first.count);
}

/* A slip is a letter added, dropped or changed, or two that have swapped places. */
static bool differ_by(const uint32_t *a, int a_count, const uint32_t *b, int b_count, int slips)
{
    for (; a_count > 0 && b_count > 0 && *a == *b; a++, b++) {
        a_count--;
        b_count--;
    }
    if (a_count == 0 || b_count == 0)
        return a_count + b_count <= slips;
    if (slips-- == 0)
        return false;
    bool is_swap = a_count > 1 && b_count > 1 && a[0] == b[1] && a[1] == b[0];
    return differ_by(a + 1, a_count - 1, b + 1, b_count - 1, slips) ||
           differ_by(a + 1, a_count - 1, b, b_count, slips) ||
           differ_by(a, a_count, b + 1, b_count - 1, slips) ||
           (is_swap && differ_by(a + 2, a_count - 2, b + 2, b_count - 2, slips));
}

static bool is_rearranged(const struct letters *whole, const struct letters *other)
{
    for (int cut = 1; cut < whole->count; cut++) {
        int rest = whole->count - cut;
        bool other_starts_with_rest =
            other->count >= rest && are_equal(other->at, whole->at + cut, rest);
        if (whole->starts_word[cut] &&
            ((other->count == cut && are_equal(other->at, whole->at, cut)) ||
             (other_starts_with_rest && other->count == rest) ||
             (other_starts_with_rest && other->count == whole->count &&
              are_equal(other->at + rest, whole->at, cut))))
            return true;
    }
    return false;
}

bool names_are_alike(const char *a, const char *b)
{
    struct letters first;
    struct letters second;
    spell(&first, a);
    spell(&second, b);
    int longer = max_int(first.count, second.count);
    int slips = longer >= LONG_NAME ? 2 : longer > 1;
    return differ_by(first.at, first.count, second.at, second.count, slips) ||
           is_rearranged(&first, &second) || is_rearranged(&second, &first);
}
