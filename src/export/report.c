#include "export/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "export/spreadsheet.h"
#include "records/classes.h"

enum report_column {
    REPORT_CLASS,
    REPORT_NUMBER,
    REPORT_NAME,
    REPORT_LEVEL,
    REPORT_SCORE,
    REPORT_SPRINT_BEST,
    REPORT_NEW_HANDS,
    REPORT_NEW_ALONE,
    REPORT_NEW_HELPED,
    REPORT_NEW_MISSED,
    REPORT_ALL_HANDS,
    REPORT_ALL_ALONE,
    REPORT_ALL_HELPED,
    REPORT_ALL_MISSED,
    REPORT_STATUS,
    REPORT_LAST_PLAYED,
    REPORT_NEW_OTHER,
    REPORT_ALL_OTHER,
    REPORT_CHAPTER,
    REPORT_STARS,
    REPORT_DEVICE,
    REPORT_COLUMN_COUNT
};

static const enum string headers[REPORT_COLUMN_COUNT] = {
    [REPORT_CLASS] = STRING_PAPER_CLASS,
    [REPORT_NUMBER] = STRING_PAPER_NUMBER,
    [REPORT_NAME] = STRING_PAPER_NAME,
    [REPORT_LEVEL] = STRING_LEVEL,
    [REPORT_SCORE] = STRING_SCORE,
    [REPORT_SPRINT_BEST] = STRING_PAPER_SPRINT_BEST,
    [REPORT_NEW_HANDS] = STRING_PAPER_NEW_HANDS,
    [REPORT_NEW_ALONE] = STRING_PAPER_NEW_ALONE,
    [REPORT_NEW_HELPED] = STRING_PAPER_NEW_HELPED,
    [REPORT_NEW_MISSED] = STRING_PAPER_NEW_MISSED,
    [REPORT_ALL_HANDS] = STRING_PAPER_ALL_HANDS,
    [REPORT_ALL_ALONE] = STRING_PAPER_ALL_ALONE,
    [REPORT_ALL_HELPED] = STRING_PAPER_ALL_HELPED,
    [REPORT_ALL_MISSED] = STRING_PAPER_ALL_MISSED,
    [REPORT_STATUS] = STRING_PAPER_STATUS,
    [REPORT_LAST_PLAYED] = STRING_PAPER_LAST_PLAYED,
    [REPORT_NEW_OTHER] = STRING_PAPER_NEW_OTHER,
    [REPORT_ALL_OTHER] = STRING_PAPER_ALL_OTHER,
    [REPORT_CHAPTER] = STRING_PAPER_CHAPTER,
    [REPORT_STARS] = STRING_PAPER_STARS,
    [REPORT_DEVICE] = STRING_PAPER_DEVICE,
};

struct report_table {
    enum language language;
    char device_name[NAME_LIMIT + 1];
    bool has_dates; /* or else REPORT_LAST_PLAYED is left out */
    int class_count;
    struct class_stats classes[CLASS_MAX];
};

static bool read_table(struct report_table *table, struct store *store, int64_t class_id,
                       struct message *message)
{
    struct roster roster = {0};
    bool read = classes_read(store, &roster, message);
    memcpy(table->device_name, roster.device_name, sizeof table->device_name);
    table->class_count = class_id == EVERY_CLASS ? roster.count : 1;
    for (int i = 0; i < table->class_count && read; i++)
        read = stats_of_class(store, class_id == EVERY_CLASS ? roster.classes[i].id : class_id,
                              &table->classes[i], message);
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

static struct phrase status_of(const struct pupil_stats *pupil, enum language language)
{
    if (pupil->is_stuck && pupil->stuck_on != NO_SKILL)
        return string_filled(language, STRING_PAPER_STUCK_ON,
                             string_in(language, skill_words(pupil->stuck_on)), NULL);
    enum string status = pupil->ever.hands == 0           ? STRING_NOT_PLAYED
                         : pupil->is_stuck                ? STRING_STUCK
                         : pupil->since_export.hands == 0 ? STRING_PAPER_NOT_PLAYED_SINCE
                                                          : STRING_PAPER_PLAYING;
    return phrase_of("%s", string_in(language, status));
}

static void put_counts(struct spreadsheet_cell *cells, struct spreadsheet_cell *other,
                       struct tally tally)
{
    cells[0] = cell_of_count(tally.hands);
    cells[1] = cell_of_count(tally.alone);
    cells[2] = cell_of_count(tally.helped);
    cells[3] = cell_of_count(tally.missed);
    *other = cell_of_count(tally.hands - tally.alone - tally.helped - tally.missed);
}

static void fill_row(const void *source, int index, struct spreadsheet_row *row)
{
    const struct report_table *table = source;
    const struct class_stats *class = table->classes;
    for (; index >= class->count; class ++)
        index -= class->count;
    row->starts_page = index == 0;

    struct spreadsheet_cell *cells = row->cells;
    const struct pupil_stats *pupil = &class->pupils[index];
    const struct progress *progress = &pupil->pupil.progress;
    cells[REPORT_CLASS] = cell_of_text(class->name);
    cells[REPORT_NUMBER] = cell_of_text(pupil->pupil.person.number);
    cells[REPORT_NAME] = cell_of_text(pupil->pupil.person.name);
    cells[REPORT_LEVEL] = cell_of_count(progress_level_played(progress));
    cells[REPORT_SCORE] = cell_of_count(progress->score);
    cells[REPORT_SPRINT_BEST] = cell_of_count(progress->sprint_best);
    put_counts(&cells[REPORT_NEW_HANDS], &cells[REPORT_NEW_OTHER], pupil->since_export);
    put_counts(&cells[REPORT_ALL_HANDS], &cells[REPORT_ALL_OTHER], pupil->ever);
    cells[REPORT_STATUS] = cell_of_text(status_of(pupil, table->language).text);
    cells[REPORT_STATUS].stands_out = pupil->is_stuck;
    cells[REPORT_LAST_PLAYED] = cell_of_date(pupil->last_date);
    const struct journey *journey = &progress->journey;
    cells[REPORT_CHAPTER] =
        journey_reached(journey) ? cell_of_count(journey_reached(journey)) : cell_of_text("");
    cells[REPORT_STARS] = cell_of_count(journey_stars(journey));
    cells[REPORT_DEVICE] = cell_of_text(table->device_name);
    for (int i = REPORT_LAST_PLAYED; i + 1 < REPORT_COLUMN_COUNT && !table->has_dates; i++)
        cells[i] = cells[i + 1];
}

bool report_write(const struct report_table *table, const char *const *paths, int path_count,
                  struct message *message)
{
    struct spreadsheet sheet = {table->language, STRING_PAPER_REPORT,
                                .frozen_columns = REPORT_NAME + 1, .fill_row = fill_row,
                                .source = table};
    for (int i = 0; i < REPORT_COLUMN_COUNT; i++) {
        if (i != REPORT_LAST_PLAYED || table->has_dates)
            sheet.headers[sheet.columns++] = headers[i];
    }
    for (int i = 0; i < table->class_count; i++)
        sheet.rows += table->classes[i].count;
    return spreadsheet_write(&sheet, paths, path_count, message);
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
