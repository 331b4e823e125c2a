#include "roster/layout/crowd.h"

#include <string.h>

#include "roster/titles.h"

#define LIST_MARKS "\n;；、/&|"
#define COMMAS ",，"

/* The count is 0 unless every piece could be a name. A cut cell's last piece is excused. */
static struct crowd split(const char *cell, const char *marks, bool is_cut)
{
    struct crowd crowd = {0};
    size_t used = 0;
    bool chinese = starts_with_han(cell);
    for (const char *start = cell, *end = cell; *end;) {
        end = find_mark(end, marks);
        struct cell piece = cell_between(start, end);
        end += mark_length(end, marks);
        if (*end && cell_is_surname(piece.text))
            continue;
        start = end;
        if (!piece.text[0] || (!*end && is_cut))
            continue;
        enum name_score score = cell_name_score(piece.text);
        int han = cell_han_length(piece.text);
        if (score < LIKE_ONE_WORD || title_of(piece.text) || cell_is_suffix(piece.text) ||
            (strchr(marks, ' ') && (han < 2 || han > 4)))
            return (struct crowd){0};
        if (crowd.count++ > 0)
            crowd.names.text[used++] = '\n';
        used = (size_t)(stpcpy(crowd.names.text + used, piece.text) - crowd.names.text);
        crowd.full_names += score == (chinese ? LIKE_A_CHINESE_NAME : LIKE_A_FULL_NAME);
    }
    return crowd;
}

struct crowd crowd_of(const char *cell)
{
    struct cell text = cell_replacing(cell, " and ", "&");
    bool is_cut = cell_is_cut(cell);
    bool is_listed = contains_any("; ； 、", cell);
    struct crowd crowd = split(text.text, LIST_MARKS COMMAS " ", is_cut);
    if (crowd.count > 1) {
        crowd.crowding =
            is_listed || 2 * crowd.full_names > crowd.count ? SEVERAL_NAMES : ONE_OR_SEVERAL;
        return crowd;
    }
    /* A comma may also stand inside each name, as in "Park, Sam; Lee, Al". */
    struct crowd coarse = split(text.text, LIST_MARKS, is_cut);
    crowd = split(text.text, LIST_MARKS COMMAS, is_cut);
    if (coarse.count > 1 && (crowd.count == 0 || crowd.full_names < crowd.count))
        crowd = coarse;
    bool all_full = crowd.full_names == crowd.count;
    /* Three words with commas may be a surname, a first name and a middle name. */
    bool may_be_one = crowd.count == 2 || (crowd.count == 3 && coarse.count < 2 && !all_full);
    if ((crowd.count > 2 && !may_be_one) || (coarse.count > 1 && (is_listed || all_full)))
        crowd.crowding = SEVERAL_NAMES;
    else if (may_be_one)
        crowd.crowding = all_full || crowd.count == 3 ? ONE_OR_SEVERAL : ONE_UNLESS_IN_GROUPS;
    return crowd;
}
