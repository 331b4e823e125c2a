#include "roster/layout/crowd.h"

#include <string.h>

#include "roster/titles.h"

#define LIST_MARKS "\n;；、/&|"
#define COMMAS ",，"

/* The count is 0 unless every piece could be a name. A cut cell's last piece is excused. */
static struct crowd split(const char *cell, const char *marks)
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
        if (!piece.text[0] || (!*end && cell_is_cut(cell)))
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
    /* The length stays, since it tells whether the cell was cut. */
    struct cell text = cell_replacing(cell, " and ", "&&&&&");
    bool is_listed = contains_any("; ； 、", cell);
    struct crowd crowd = split(text.text, LIST_MARKS COMMAS " ");
    if (crowd.count > 1) {
        crowd.crowding =
            is_listed || 2 * crowd.full_names > crowd.count ? SEVERAL_NAMES : ONE_OR_SEVERAL;
        return crowd;
    }
    /* A comma may also stand inside each name, as in "Park, Sam; Lee, Al". */
    struct crowd coarse = split(text.text, LIST_MARKS);
    crowd = split(text.text, LIST_MARKS COMMAS);
    if (coarse.count > 1 && (crowd.count == 0 || crowd.full_names < crowd.count))
        crowd = coarse;
    bool all_full = crowd.full_names == crowd.count;
    bool by_commas = coarse.count < 2;
    if (crowd.count == 2 && (by_commas || !(is_listed || all_full)))
        crowd.crowding = all_full ? ONE_OR_SEVERAL : ONE_UNLESS_IN_GROUPS;
    else if (crowd.count == 3 && by_commas && !all_full) /* surname, first name and middle name */
        crowd.crowding = ONE_OR_SEVERAL;
    else if (crowd.count > 1)
        crowd.crowding = SEVERAL_NAMES;
    return crowd;
}
