#include "roster/formats/shared.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "roster/sandbox.h"

enum { DIGITS_OF_DATE = UINT8_MAX };

void shared_add_string(struct shared *shared, const char *text)
{
    size_t count = shared->string_count++;
    if ((count & (count - 1)) == 0)
        shared->strings =
            must_allocate(reallocarray(shared->strings, 2 * count + 1, sizeof *shared->strings));
    shared->strings[count] = must_allocate(strdup(text));
}

void shared_add_format(struct shared *shared, int format, const char *code)
{
    if (format < 0 || format >= FORMAT_MAX)
        return;
    const char *padding = code + strspn(code, "#");
    size_t zeros = strspn(padding, "0");
    bool pads = zeros <= NUMBER_LIMIT && padding[zeros] != '.';
    shared->digits_of[format] = strcasestr(code, "yy") ? DIGITS_OF_DATE : pads ? (uint8_t)zeros : 0;
}

void shared_add_style(struct shared *shared, int format)
{
    if (shared->style_count < STYLE_MAX)
        shared->format_of[shared->style_count++] =
            format >= 0 && format < FORMAT_MAX ? (uint16_t)format : 0;
}

void shared_finish(struct shared *shared)
{
    while (shared->string_count > 0)
        free(shared->strings[--shared->string_count]);
    free(shared->strings);
}

/* These are the built-in date formats, including those of Chinese versions of Excel. */
static bool is_date(int format)
{
    return (format >= 14 && format <= 17) || format == 22 || (format >= 27 && format <= 31) ||
           format == 57 || format == 58;
}

struct phrase shared_show(const struct shared *shared, int style, double number)
{
    enum { DAY_OF_1970 = 25569, DAY_OF_2037 = 50041, SECONDS_A_DAY = 86400 };
    int format = style >= 0 && style < shared->style_count ? shared->format_of[style] : 0;
    int digits = is_date(format) ? DIGITS_OF_DATE : shared->digits_of[format];
    struct phrase text = phrase_of("%.15g", number);
    if (digits == DIGITS_OF_DATE && number >= DAY_OF_1970 && number < DAY_OF_2037) {
        time_t moment = ((time_t)number - DAY_OF_1970) * SECONDS_A_DAY;
        strftime(text.text, sizeof text.text, "%F", gmtime_r(&moment, &(struct tm){0}));
    } else if (number == floor(number) && fabs(number) < 1e24) {
        text = phrase_of("%0*.0f", digits == DIGITS_OF_DATE ? 0 : digits, number);
    }
    return text;
}
