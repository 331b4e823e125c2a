#include "base/decode.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

/* Drops a byte-order mark and zeros, and ends lines with '\n'. Returns decoded.zeros' count. */
static size_t tidy(char *text, size_t length)
{
    while (length > 0 && text[length - 1] == '\0')
        length--;
    size_t zeros = 0;
    char *end = text;
    for (size_t i = strncmp(text, "\uFEFF", 3) == 0 ? 3 : 0; i < length; i++) {
        if (text[i] == '\0')
            zeros++;
        else if (text[i] != '\r')
            *end++ = text[i];
        else if (text[i + 1] != '\n')
            *end++ = '\n';
    }
    *end = '\0';
    return zeros;
}

bool decode_knows(const char *encoding)
{
    char *text = encoding[0] ? decode(encoding, "", 0).text : NULL;
    bool is_known = text != NULL;
    free(text);
    return is_known;
}

struct decoded decode(const char *encoding, const char *bytes, size_t length)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr): iconv's failure value */
        return (struct decoded){0};
    size_t unit = strncasecmp(encoding, "UTF-16", 6) == 0 ? 2 : 1;
    /* No encoding makes more of a byte than TSCII, where it can be four Tamil letters. */
    size_t room = length * 12;
    struct decoded decoded = {.text = calloc(room + 1, 1)};
    char *next = (char *)bytes; /* iconv only reads them */
    char *end = decoded.text;
    while (end && iconv(converter, &next, &length, &end, &room) == (size_t)-1 && length >= unit &&
           room > 0) {
        next += unit;
        length -= unit;
        *end++ = '?';
        room--;
        decoded.faults++;
    }
    /* Some converters hold the last letter back, in case an accent follows it. */
    if (end)
        iconv(converter, NULL, NULL, &end, &room);
    iconv_close(converter);
    if (!decoded.text)
        return decoded;
    decoded.zeros = tidy(decoded.text, (size_t)(end - decoded.text));
    char *fitted = realloc(decoded.text, strlen(decoded.text) + 1);
    if (fitted)
        decoded.text = fitted;
    return decoded;
}
