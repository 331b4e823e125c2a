#include "roster/formats/styles.h"

#include <math.h>
#include <string.h>
#include <time.h>

enum { DIGITS_OF_DATE = UINT8_MAX };

void styles_add_format(struct styles *styles, int format, const char *code)
{
    if (format < 0 || format >= FORMAT_MAX)
        return;
    const char *padding = code + strspn(code, "#");
    size_t zeros = strspn(padding, "0");
    bool pads = zeros <= NUMBER_LIMIT && padding[zeros] != '.';
    styles->digits_of[format] = strcasestr(code, "yy") ? DIGITS_OF_DATE : pads ? (uint8_t)zeros : 0;
}

void styles_add(struct styles *styles, int format)
{
    if (styles->count < STYLE_MAX)
        styles->format_of[styles->count++] =
            format >= 0 && format < FORMAT_MAX ? (uint16_t)format : 0;
}

/* These are the built-in date formats, including those of Chinese versions of Excel. */
static bool is_date(int format)
{
    return (format >= 14 && format <= 17) || format == 22 || (format >= 27 && format <= 31) ||
           format == 57 || format == 58;
}

struct phrase styles_show(const struct styles *styles, int style, double number)
{
    enum { DAY_OF_1970 = 25569, DAY_OF_2037 = 50041, SECONDS_A_DAY = 86400 };
    int format = style >= 0 && style < styles->count ? styles->format_of[style] : 0;
    int digits = is_date(format) ? DIGITS_OF_DATE : styles->digits_of[format];
    struct phrase text = phrase_of("%.15g", number);
    if (digits == DIGITS_OF_DATE && number >= DAY_OF_1970 && number < DAY_OF_2037) {
        time_t moment = ((time_t)number - DAY_OF_1970) * SECONDS_A_DAY;
        strftime(text.text, sizeof text.text, "%F", gmtime_r(&moment, &(struct tm){0}));
    } else if (number == floor(number) && fabs(number) < 1e24) {
        text = phrase_of("%0*.0f", digits == DIGITS_OF_DATE ? 0 : digits, number);
    }
    return text;
}
