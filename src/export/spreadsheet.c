#include "export/spreadsheet.h"

#include <unistd.h>

#include "base/new_file.h"
#include "records/calendar.h"

struct spreadsheet_cell cell_of_text(const char *text)
{
    return (struct spreadsheet_cell){.kind = text[0] ? CELL_TEXT : CELL_EMPTY,
                                     .text = phrase_of("%s", text)};
}

struct spreadsheet_cell cell_of_count(int count)
{
    return (struct spreadsheet_cell){.kind = CELL_COUNT, .count = count};
}

struct spreadsheet_cell cell_of_tenths(int tenths)
{
    return (struct spreadsheet_cell){.kind = CELL_TENTHS, .count = tenths};
}

struct spreadsheet_cell cell_of_date(int64_t date)
{
    struct phrase day = calendar_phrase(date);
    return (struct spreadsheet_cell){
        .kind = day.text[0] ? CELL_DATE : CELL_EMPTY, .text = day, .date = date};
}

static bool write_file(const struct spreadsheet *sheet, const char *path, struct message *message)
{
    struct new_file file;
    if (!new_file_begin(&file, path, message))
        return false;
    int cause = new_file_has_ending(path, "xlsx") ? spreadsheet_write_xlsx(sheet, file.draft)
                                                  : spreadsheet_write_csv(sheet, file.draft);
    if (cause == 0)
        return new_file_finish(&file, message);
    new_file_abandon(&file);
    return message_write_failed(message, path, cause);
}

bool spreadsheet_write(const struct spreadsheet *sheet, const char *const *paths, int path_count,
                       struct message *message)
{
    for (int written = 0; written < path_count; written++) {
        if (write_file(sheet, paths[written], message))
            continue;
        while (written > 0)
            unlink(paths[--written]);
        return false;
    }
    return true;
}
