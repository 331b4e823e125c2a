#include "roster/formats/runs.h"

#include <string.h>

#include "base/utf8.h"
#include "roster/layout/cells.h"
#include "roster/layout/titles.h"

/* The length of the character at `text` if it is one of `marks`, and else 0. */
static size_t mark_length(const char *text, const char *marks)
{
    const char *end = text;
    if (!utf8_next(&end))
        return 0;
    size_t length = (size_t)(end - text);
    return memmem(marks, strlen(marks), text, length) ? length : 0;
}

static void break_at(char *mark, size_t length)
{
    memset(mark, ' ', length);
    *mark = '\n';
}

static bool starts_numbered_name(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    size_t mark = digits > 0 && digits < 4 ? mark_length(text + digits, ".)、．）") : 0;
    if (!mark)
        return false;
    const char *start = text + digits + mark;
    start += *start == ' ';
    const char *end = start;
    for (const char *next = end;
         end - start < NAME_LIMIT && !mark_length(next, "，；：（") && is_letter(utf8_next(&next));)
        end = next;
    struct phrase word = phrase_of("%.*s", (int)(end - start), start);
    return cell_likeness(word.text) >= LIKE_ONE_WORD && !title_of(word.text);
}

void list_break_numbered_runs(char *text)
{
    bool in_run = starts_numbered_name(text);
    int names = 0; /* with too many, the file is refused whatever follows */
    for (char *at = text; *at && names <= LIST_ROW_MAX; at++) {
        size_t mark = in_run && (*at & 0xC0) != 0x80 ? mark_length(at, " \t,;，；、　") : 0;
        if (mark && starts_numbered_name(at + mark))
            break_at(at, mark);
        else if (*at == '\n')
            in_run = starts_numbered_name(at + 1);
        names += in_run && *at == '\n';
    }
}

static void break_long_run(char *line, const char *end)
{
    enum { PIECE = CELL_LIMIT / 2 };
    int han = 0;
    for (const char *next = line, *piece = line; next < end;) {
        char *at = line + (next - line);
        size_t mark = mark_length(at, " 　、");
        /* One character before a space is a surname, as in 张　三. */
        bool breaks = mark && han > 1 && at - piece > PIECE;
        han = is_han(utf8_next(&next)) ? han + 1 : 0;
        if (breaks) {
            break_at(at, mark);
            piece = next;
        }
    }
}

void list_break_long_runs(char *text)
{
    for (char *line = text, *end; *line; line = end + (*end != '\0')) {
        end = strchrnul(line, '\n');
        if (end - line > CELL_LIMIT)
            break_long_run(line, end);
    }
}

static bool is_cut_run(const char *cell)
{
    enum { LONGEST_CHARACTER = 4, NAMES_LEAST = 8 };
    if (strlen(cell) < CELL_LIMIT - LONGEST_CHARACTER)
        return false;
    int words = 0;
    int names = 0;
    bool in_word = false;
    while (*cell) {
        bool is_surname = cell_starts_with_surname(cell);
        bool han = is_han(utf8_next(&cell));
        words += han && !in_word;
        names += is_surname && !in_word;
        in_word = han;
    }
    return names >= NAMES_LEAST && 2 * names > words;
}

int list_line_of_cut_run(const struct sheet *sheet)
{
    enum { ROWS_MOST = 6 };
    for (int row = 0; row < sheet->count && sheet->count <= ROWS_MOST; row++) {
        if (is_cut_run(sheet_first_cell(sheet, row)))
            return sheet->rows[row].line;
    }
    return 0;
}
