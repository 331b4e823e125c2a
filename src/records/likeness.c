#include "records/likeness.h"

#include <string.h>
#include <utf8proc.h>

#include "base/person.h"
#include "base/utf8.h"
#include "base/util.h"

enum { SHORTEST_WITH_A_SLIP = 3, FIRST_IDEOGRAPH = 0x3400, MIDDLE_DOT = 0xB7 };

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
    int32_t at[NAME_LIMIT];
    bool starts_word[NAME_LIMIT];
};

static bool is_gap(int32_t character)
{
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS || character == ',' ||
           character == '.' || character == MIDDLE_DOT;
}

/* Returns the name in lower case, without the gaps between its words. */
static struct letters letters_of(const char *name)
{
    struct letters letters = {0};
    bool starts_word = true;
    for (int32_t letter; letters.count < NAME_LIMIT && (letter = (int32_t)utf8_next(&name));) {
        if (!is_gap(letter)) {
            letters.starts_word[letters.count] = starts_word;
            letters.at[letters.count++] = utf8proc_tolower(letter);
        }
        starts_word = is_gap(letter);
    }
    return letters;
}

static bool are_equal(const int32_t *a, const int32_t *b, int count)
{
    return memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

bool names_are_same(const char *a, const char *b)
{
    struct letters first = letters_of(a);
    struct letters second = letters_of(b);
    if (first.count == 0)
        return a[0] && strcmp(a, b) == 0;
    return first.count == second.count && are_equal(first.at, second.at, first.count);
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

bool names_are_rearranged(const char *a, const char *b)
{
    struct letters first = letters_of(a);
    struct letters second = letters_of(b);
    return is_rearranged(&first, &second) || is_rearranged(&second, &first);
}

bool names_differ_by_a_slip(const char *a, const char *b)
{
    struct letters first = letters_of(a);
    struct letters second = letters_of(b);
    int shorter = min_int(first.count, second.count);
    int start = 0;
    int end = 0;
    while (start < shorter && first.at[start] == second.at[start])
        start++;
    while (start + end < shorter &&
           first.at[first.count - 1 - end] == second.at[second.count - 1 - end])
        end++;
    /* 王伟 and 王芳 are two children, and so are 张梓萱 and 刘梓萱. */
    if (shorter < SHORTEST_WITH_A_SLIP || (start == 0 && first.at[0] >= FIRST_IDEOGRAPH))
        return false;
    int differing = max_int(first.count, second.count) - start - end;
    return differing == 1 ||
           (differing == 2 && first.count == second.count &&
            first.at[start] == second.at[start + 1] && first.at[start + 1] == second.at[start]);
}
