#include "records/likeness.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/person.h"
#include "base/util.h"

enum { SHORTEST_WITH_A_SLIP = 3, SHORTEST_ID = 4, FIRST_IDEOGRAPH = 0x3400 };

const char *number_key(const char *number)
{
    while (number[0] == '0' && number[1])
        number++;
    return number;
}

bool numbers_are_same(const char *a, const char *b)
{
    return a[0] && strcmp(number_key(a), number_key(b)) == 0;
}

bool number_is_long(const char *number)
{
    return strlen(number_key(number)) >= SHORTEST_ID;
}

/* A name has fewer letters than this, unless it is made of ligatures. */
enum { LETTER_MAX = 2 * NAME_LIMIT };

struct letters {
    int count;
    int32_t at[LETTER_MAX];
    bool starts_word[LETTER_MAX];
};

enum accents { KEEP_ACCENTS, DROP_ACCENTS };

/* A question mark or a star stands for a letter that was lost or hidden. The modifier letters here
 * are apostrophes. */
static bool is_gap(int32_t c)
{
    utf8proc_category_t category = utf8proc_category(c);
    bool is_punctuation = category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
    return category == UTF8PROC_CATEGORY_ZS || (is_punctuation && c != '?' && c != '*') ||
           c == '`' || c == U'ʻ' || c == U'ʼ';
}

/* The marks of other scripts are vowels, and so are no accents. */
static bool is_accent(int32_t c)
{
    return c >= 0x300 && c <= 0x36F;
}

/* Unicode does not take these letters apart. */
static int32_t without_stroke(int32_t c)
{
    return c == U'ø' ? 'o' : c == U'ł' ? 'l' : c == U'đ' ? 'd' : c == U'ı' ? 'i' : c;
}

/* Returns the name with its case folded, and without the gaps between its words. */
static struct letters letters_of(const char *name, enum accents accents)
{
    int32_t folded[LETTER_MAX];
    utf8proc_ssize_t count = utf8proc_decompose(
        (const uint8_t *)name, (utf8proc_ssize_t)strlen(name), folded, LETTER_MAX,
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    if (count < 0 || count > LETTER_MAX)
        count = 0;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        /* The apostrophe ´ comes apart into a space and an accent. */
        if (!is_accent(folded[i]) || (accents == KEEP_ACCENTS && i > 0 && folded[i - 1] != ' '))
            folded[kept++] = accents == KEEP_ACCENTS ? folded[i] : without_stroke(folded[i]);
    }
    count = utf8proc_normalize_utf32(folded, kept, UTF8PROC_COMPOSE);

    struct letters letters = {0};
    for (int i = 0; i < count; i++) {
        if (!is_gap(folded[i])) {
            letters.starts_word[letters.count] = i == 0 || is_gap(folded[i - 1]);
            letters.at[letters.count++] = folded[i];
        }
    }
    return letters;
}

static struct phrase key_of(const struct letters *letters, const char *name)
{
    char key[4 * LETTER_MAX + 1] = "";
    char *end = key;
    for (int i = 0; i < letters->count; i++)
        end += utf8proc_encode_char(letters->at[i], (uint8_t *)end);
    return phrase_of("%s", key[0] && end - key < PHRASE_CAPACITY ? key : name);
}

struct phrase name_key(const char *name)
{
    struct letters letters = letters_of(name, KEEP_ACCENTS);
    return key_of(&letters, name);
}

static int compare_letters(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

struct phrase name_loose_key(const char *name)
{
    struct letters letters = letters_of(name, DROP_ACCENTS);
    qsort(letters.at, (size_t)letters.count, sizeof *letters.at, compare_letters);
    return key_of(&letters, name);
}

static bool are_equal(const int32_t *a, const int32_t *b, int count)
{
    return memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

bool names_differ_by_accents(const char *a, const char *b)
{
    struct letters first = letters_of(a, DROP_ACCENTS);
    struct letters second = letters_of(b, DROP_ACCENTS);
    return first.count > 0 && first.count == second.count &&
           are_equal(first.at, second.at, first.count);
}

static int word_length(const struct letters *letters, int start)
{
    int end = start + 1;
    while (end < letters->count && !letters->starts_word[end])
        end++;
    return end - start;
}

static bool has_every_word_of(const struct letters *whole, const struct letters *other)
{
    bool is_used[LETTER_MAX] = {0};
    for (int word = 0; word < other->count; word += word_length(other, word)) {
        int length = word_length(other, word);
        int at = 0;
        while (at < whole->count && (is_used[at] || word_length(whole, at) != length ||
                                     !are_equal(whole->at + at, other->at + word, length)))
            at += word_length(whole, at);
        if (at == whole->count)
            return false;
        is_used[at] = true;
    }
    return other->count > 0;
}

/* The two parts of a name may be spaced in another way, as in Xiao Ming Wang and Wang Xiaoming. */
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
    return has_every_word_of(whole, other);
}

bool names_are_rearranged(const char *a, const char *b)
{
    struct letters first = letters_of(a, DROP_ACCENTS);
    struct letters second = letters_of(b, DROP_ACCENTS);
    return is_rearranged(&first, &second) || is_rearranged(&second, &first);
}

bool names_differ_by_a_slip(const char *a, const char *b)
{
    struct letters first = letters_of(a, DROP_ACCENTS);
    struct letters second = letters_of(b, DROP_ACCENTS);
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
