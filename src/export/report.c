#include "export/report.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/log.h"
#include "base/new_file.h"
#include "export/report_table.h"
#include "records/classes.h"

static bool read_table(struct report_table *table, struct store *store, int64_t class_id,
                       struct message *message)
{
    if (class_id != EVERY_CLASS) {
        table->class_count = 1;
        return stats_of_class(store, class_id, table->classes, message);
    }
    struct roster roster = {0};
    bool read = classes_read(store, &roster, message);
    table->class_count = roster.count;
    for (int i = 0; i < roster.count && read; i++)
        read = stats_of_class(store, roster.classes[i].id, &table->classes[i], message);
    roster_finish(&roster);
    return read;
}

struct report_table *report_read(struct store *store, int64_t class_id, enum language language,
                                 struct message *message)
{
    struct report_table *table = calloc(1, sizeof *table);
    if (!table)
        message_init(message, STRING_NO_MEMORY, NULL, NULL);
    if (!table || !read_table(table, store, class_id, message)) {
        free(table);
        return NULL;
    }
    table->language = language;
    for (int i = 0; i < table->class_count; i++) {
        for (int k = 0; k < table->classes[i].count; k++)
            table->has_dates |= table->classes[i].pupils[k].last_date != NO_DATE;
    }
    return table;
}

static bool write_file(const struct report_table *table, const char *path, struct message *message)
{
    struct new_file file;
    if (!new_file_begin(&file, path, message))
        return false;
    int cause = new_file_has_ending(path, "xlsx") ? report_table_write_xlsx(table, file.draft)
                                                  : report_table_write_csv(table, file.draft);
    if (cause == 0)
        return new_file_finish(&file, message);
    new_file_abandon(&file);
    return message_write_failed(message, path, cause);
}

bool report_write(const struct report_table *table, const char *const *paths, int path_count,
                  struct message *message)
{
    for (int written = 0; written < path_count; written++) {
        if (write_file(table, paths[written], message))
            continue;
        while (written > 0)
            unlink(paths[--written]);
        return false;
    }
    return true;
}

bool report_note_export(const struct report_table *table, struct store *store, int64_t date)
{
    struct message message;
    for (int i = 0; i < table->class_count; i++) {
        if (!stats_note_export(store, &table->classes[i], date, &message)) {
            log_warning("the report is written, but is not noted as the last export: %s",
                        message_text(&message, LANGUAGE_ENGLISH).text);
            return false;
        }
    }
    return true;
}
