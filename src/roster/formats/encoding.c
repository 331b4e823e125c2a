#include "roster/formats/encoding.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/decode.h"
#include "base/utf8.h"
#include "roster/sandbox.h"
#include "roster/words.h"

enum { SAMPLE_LIMIT = 16 * 1024 };
/* What a character costs a reading, by how much it would surprise in a list. */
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
    return (c < ' ' && c != '\t' && c != '\n' && c != '\f' && c != 0x1A) || (c >= 0x7F && c < 0xA0);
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
    /* The letters of another alphabet come in runs. */
    if (c >= 0x370 && c < 0x1000 && before >> 7 == c >> 7 && after >> 7 == c >> 7)
        return 0;
    return c >= 0x370 && c < 0x1000 && (before >> 7 == c >> 7 || after >> 7 == c >> 7) ? 5 : ODD;
}

struct surprise {
    long cost;
    long characters; /* those that cost anything */
};

static struct surprise surprise_of(const struct candidate *candidate, const char *bytes,
                                   size_t length, iconv_t to_gb18030)
{
    struct decoded decoded = decode(candidate->charset, bytes, length);
    if (!decoded.text)
        return (struct surprise){LONG_MAX / 2, 1};
    long faults = (long)(decoded.faults + decoded.zeros);
    struct surprise surprise = {IMPOSSIBLE * faults, faults};
    uint32_t before = 0;
    for (const char *next = decoded.text; *next;) {
        const char *start = next;
        uint32_t character = utf8_next(&next);
        uint32_t after = utf8_next(&(const char *){next});
        int cost = is_han(character) ? han_cost(to_gb18030, start, next)
                                     : cost_between(before, character, after);
        if (is_han(character) && (is_ascii_letter(before) || is_ascii_letter(after)))
            cost += cost == USUAL ? UNUSUAL : RARE;
        surprise.cost += cost;
        surprise.characters += cost > 0;
        before = character;
    }
    free(decoded.text);
    /* Little that is valid as UTF-8 is so by chance. */
    if (candidate->encoding == ENCODING_UTF8 && faults == 0)
        surprise.cost /= 2;
    return surprise;
}

static const struct candidate *choose(const char *bytes, size_t length, int wanted, bool *doubted)
{
    for (const struct candidate *c = candidates; c < candidates + LENGTH(candidates); c++) {
        if ((wanted == LIST_GUESS || wanted == (int)c->encoding) && c->mark &&
            length >= strlen(c->mark) && memcmp(bytes, c->mark, strlen(c->mark)) == 0)
            return c;
    }
    /* Any UTF-16 with a digit, a space or a line's end has a zero. Plain ASCII tells nothing. */
    bool has_zero = memchr(bytes, 0, length);
    size_t start = 0;
    while (!has_zero && start + 2 < length && !(bytes[start + 2] & 0x80) && !(bytes[start] & 0x80))
        start++;
    length = length - start < SAMPLE_LIMIT ? length - start : SAMPLE_LIMIT;

    iconv_t to_gb18030 = iconv_open("GB18030", "UTF-8");
    const struct candidate *best = candidates;
    struct surprise least = {LONG_MAX, 0};
    for (const struct candidate *c = candidates; c < candidates + LENGTH(candidates); c++) {
        if (wanted == LIST_GUESS ? c->encoding == ENCODING_UTF16 && !has_zero
                                 : wanted != (int)c->encoding)
            continue;
        struct surprise surprise = surprise_of(c, bytes + start, length, to_gb18030);
        if (surprise.cost < least.cost) {
            least = surprise;
            best = c;
        }
    }
    if (to_gb18030 != (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr): iconv's failure value */
        iconv_close(to_gb18030);
    *doubted = wanted == LIST_GUESS && least.cost > 5 * least.characters;
    return best;
}

bool list_decode(const char *bytes, size_t length, int encoding, struct list_text *text,
                 struct message *message)
{
    *text = (struct list_text){0};
    const struct candidate *chosen = choose(bytes, length, encoding, &text->doubted);
    struct decoded decoded = decode(chosen->charset, bytes, length);
    if (!decoded.text && errno == ENOMEM)
        confined_starve();
    if (!decoded.text)
        return message_set(message, STRING_LIST_NO_CONVERTER, chosen->charset, NULL);

    size_t controls = decoded.zeros;
    size_t private_use = 0;
    size_t all = decoded.zeros;
    const char *next = decoded.text;
    for (uint32_t character; (character = utf8_next(&next)); all++) {
        controls += is_control(character);
        private_use += character >= 0xE000 && character < 0xF900;
    }
    text->text = decoded.text;
    text->encoding = chosen->encoding;
    text->binary = controls + (chosen->encoding == ENCODING_UTF16 ? private_use : 0) > 4 + all / 25;
    text->foreign = !text->binary && private_use > 2 + all / 25;
    return true;
}
