#include "screens/teacher/wording.h"

static const char *skill_name(int skill)
{
    static const char *const names[SKILL_COUNT] = {[SKILL_DIVISION] = "division",
                                                   [SKILL_TWO_PARTS] = "two_parts",
                                                   [SKILL_LARGE_PRODUCT] = "large_products",
                                                   [SKILL_FRACTION] = "fractions"};
    return skill == NO_SKILL ? "stuck" : names[skill];
}

struct phrase standing_phrase(const struct page *page, const struct pupil_stats *stats)
{
    int hands = stats->since_export.hands;
    enum string words = stats->is_stuck          ? skill_words(stats->stuck_on)
                        : stats->ever.hands == 0 ? STRING_NOT_PLAYED
                        : hands == 0             ? STRING_NOT_LATELY
                                                 : STRING_HAND_COUNT;
    return page_filled(page, words, phrase_of_int(hands).text, NULL);
}

struct phrase standing_value(const struct pupil_stats *stats)
{
    return stats->is_stuck ? phrase_of("%s", skill_name(stats->stuck_on))
                           : phrase_of_int(stats->since_export.hands);
}
