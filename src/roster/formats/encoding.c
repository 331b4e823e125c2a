#include "roster/formats/encoding.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/decode.h"
#include "base/utf8.h"
#include "roster/cell.h"
#include "roster/sandbox.h"

enum { SAMPLE_LIMIT = 16 * 1024 };
/* A character costs more the less likely it is in a list. The cheapest encoding wins. */
enum { USUAL = 2, UNUSUAL = 4, RARE = 8, ODD = 10, IMPOSSIBLE = 40 };

static const struct candidate {
    enum encoding encoding;
    const char *charset, *mark;
} candidates[] = {
    {ENCODING_UTF8, "UTF-8", "\xEF\xBB\xBF"},
    {ENCODING_GB18030, "GB18030", "\x84\x31\x95\x33"},
    {ENCODING_WINDOWS_1252, "WINDOWS-1252", NULL},
    {ENCODING_UTF16, "UTF-16LE", "\xFF\xFE"},
    {ENCODING_UTF16, "UTF-16BE", "\xFE\xFF"},
    /* These are never guessed. Each is the variant that Excel writes. */
    {ENCODING_BIG5, "CP950", NULL},
    {ENCODING_SHIFT_JIS, "CP932", NULL},
    {ENCODING_KOREAN, "CP949", NULL},
    {ENCODING_CYRILLIC, "CP1251", NULL},
    {ENCODING_MAC_ROMAN, "MACINTOSH", NULL},
};

/* GB18030 begins with GB 2312, whose first level is the 3,755 commonest characters. */
static int han_cost(iconv_t to_gb18030, const char *start, const char *end)
{
    unsigned char code[4] = {0};
    char *in = (char *)start;
    char *out = (char *)code;
    size_t in_left = (size_t)(end - start);
    size_t room = sizeof code;
    if (to_gb18030 == (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr): iconv's failure value */
        return UNUSUAL;
    iconv(to_gb18030, &in, &in_left, &out, &room);
    return code[0] < 0xB0 || code[1] < 0xA1 ? RARE : code[0] < 0xD8 ? USUAL : UNUSUAL;
}

static bool is_ascii_letter(uint32_t c)
{
    return c < 0x80 && isalpha((int)c);
}

static bool is_control(uint32_t c)
{
    return utf8proc_category((int32_t)c) == UTF8PROC_CATEGORY_CC && c != '\t' && c != '\n' &&
           c != '\f' && c != 0x1A;
}

static int cost_between(uint32_t before, uint32_t c, uint32_t after)
{
    if (is_control(c))
        return IMPOSSIBLE;
    if (c < 0x80)
        return 0;
    if ((c >= 0xC0 && c < 0x370 && c != 0xD7 && c != 0xF7) || (c >= 0x1E00 && c < 0x1F00)) {
        bool capital_in_word = c < 0xDF && before >= 'a' && before <= 'z';
        return (is_ascii_letter(before) || is_ascii_letter(after)) && !capital_in_word ? USUAL
                                                                                       : RARE;
    }
    if (c == 0xA0 || c == 0xB7 || (c >= 0x2013 && c <= 0x201D) || (c >= 0x3000 && c <= 0x3011) ||
        (c >= 0xFF01 && c <= 0xFF5E) || c == UTF8_INVALID)
        return USUAL + 1;
    /* The letters of another alphabet stand next to each other. */
    if (c >= 0x370 && c < 0x1000 && before >> 7 == c >> 7 && after >> 7 == c >> 7)
        return 0;
    return c >= 0x370 && c < 0x1000 && (before >> 7 == c >> 7 || after >> 7 == c >> 7) ? 5 : ODD;
}

struct total_cost {
    long cost;
    long characters; /* how many characters cost anything */
    size_t faults;
};

static struct total_cost cost_of(const struct candidate *candidate, const char *bytes,
                                 size_t length, iconv_t to_gb18030)
{
    struct decoded decoded = decode(candidate->charset, bytes, length);
    if (!decoded.text)
        return (struct total_cost){LONG_MAX / 2, 1};
    long faults = (long)(decoded.faults + decoded.zeros);
    struct total_cost total = {IMPOSSIBLE * faults, faults, decoded.faults};
    uint32_t before = 0;
    for (const char *next = decoded.text; *next;) {
        const char *start = next;
        uint32_t character = utf8_next(&next);
        uint32_t after = utf8_next(&(const char *){next});
        int cost = is_han(character) ? han_cost(to_gb18030, start, next)
                                     : cost_between(before, character, after);
        if (is_han(character) && (is_ascii_letter(before) || is_ascii_letter(after)))
            cost += cost == USUAL ? UNUSUAL : RARE;
        total.cost += cost;
        total.characters += cost > 0;
        before = character;
    }
    free(decoded.text);
    /* Text is seldom valid UTF-8 by chance. */
    if (candidate->encoding == ENCODING_UTF8 && faults == 0)
        total.cost /= 2;
    return total;
}

static struct charset charset_from(const struct candidate *candidate, int wanted, bool fits_well)
{
    bool is_unicode = candidate->encoding == ENCODING_UTF8 || candidate->encoding == ENCODING_UTF16;
    return (struct charset){candidate->encoding, encoding_name(candidate->encoding),
                            candidate->charset, wanted == LIST_GUESS && !(is_unicode && fits_well)};
}

struct charset charset_of(const char *bytes, size_t length, const struct list_choices *choices)
{
    int wanted = choices->encoding;
    if (wanted == ENCODING_OTHER)
        return (struct charset){ENCODING_OTHER, choices->charset, choices->charset, false};
    for (const struct candidate *c = candidates; c < candidates + LENGTH(candidates); c++) {
        if ((wanted == LIST_GUESS || wanted == (int)c->encoding) && c->mark &&
            length >= strlen(c->mark) && memcmp(bytes, c->mark, strlen(c->mark)) == 0)
            return charset_from(c, wanted, true);
    }
    /* UTF-16 with a digit, a space or a newline always has a zero byte. Leading ASCII is skipped,
     * since it tells nothing about the encoding. */
    bool has_zero = memchr(bytes, 0, length);
    size_t start = 0;
    while (!has_zero && start + 2 < length && !(bytes[start + 2] & 0x80) && !(bytes[start] & 0x80))
        start++;
    length = length - start < SAMPLE_LIMIT ? length - start : SAMPLE_LIMIT;

    iconv_t to_gb18030 = iconv_open("GB18030", "UTF-8");
    const struct candidate *best = candidates;
    struct total_cost least = {LONG_MAX, 0};
    for (const struct candidate *c = candidates; c < candidates + LENGTH(candidates); c++) {
        if (wanted == LIST_GUESS
                ? c->encoding > ENCODING_UTF16 || (c->encoding == ENCODING_UTF16 && !has_zero)
                : wanted != (int)c->encoding)
            continue;
        struct total_cost total = cost_of(c, bytes + start, length, to_gb18030);
        if (total.cost < least.cost) {
            least = total;
            best = c;
        }
    }
    if (to_gb18030 != (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr): iconv's failure value */
        iconv_close(to_gb18030);
    return charset_from(best, wanted, least.faults == 0 && least.cost <= 5 * least.characters);
}

char *list_decode(const char *bytes, size_t length, const struct list_choices *choices,
                  struct class_list *list, struct message *message)
{
    struct charset charset = charset_of(bytes, length, choices);
    struct decoded decoded = decode(charset.iconv, bytes, length);
    if (!decoded.text && errno == ENOMEM)
        sandbox_out_of_memory();
    if (!decoded.text) {
        message_init(message, STRING_LIST_NO_CONVERTER, charset.name, NULL);
        return NULL;
    }

    size_t controls = decoded.zeros;
    size_t private_use = 0;
    size_t all = decoded.zeros;
    const char *next = decoded.text;
    for (uint32_t character; (character = utf8_next(&next)); all++) {
        controls += is_control(character);
        private_use += character >= 0xE000 && character < 0xF900;
    }
    list->choices.encoding = (int)charset.encoding;
    memcpy(list->choices.charset, choices->charset, CHARSET_LIMIT);
    if (charset.is_doubtful)
        list_remark(list, STRING_LIST_ENCODING_DOUBTED, charset.name, NULL);
    bool binary = controls + (charset.encoding == ENCODING_UTF16 ? private_use : 0) > 4 + all / 25;
    if (!binary && private_use <= 2 + all / 25)
        return decoded.text;
    message_init(message, binary ? STRING_LIST_NOT_TEXT : STRING_LIST_OTHER_ENCODING, charset.name,
                 NULL);
    free(decoded.text);
    return NULL;
}
