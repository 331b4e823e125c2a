#include "export/report_table.h"

#include "records/calendar.h"

static struct report_cell text_cell(const char *text)
{
    return (struct report_cell){.kind = text[0] ? CELL_TEXT : CELL_EMPTY,
                                .text = phrase_of("%s", text)};
}

static int finish_row(const struct report_table *table, struct report_cell *cells)
{
    for (int i = REPORT_LAST_PLAYED; i + 1 < REPORT_COLUMNS_MOST && !table->has_dates; i++)
        cells[i] = cells[i + 1];
    return REPORT_COLUMNS_MOST - !table->has_dates;
}

int report_table_headers(const struct report_table *table,
                         struct report_cell cells[REPORT_COLUMNS_MOST])
{
    static const enum string headers[REPORT_COLUMNS_MOST] = {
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
    };
    for (int i = 0; i < REPORT_COLUMNS_MOST; i++)
        cells[i] = text_cell(string_in(table->language, headers[i]));
    return finish_row(table, cells);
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

static struct report_cell count_cell(int count)
{
    return (struct report_cell){.kind = CELL_COUNT, .count = count};
}

static struct report_cell date_cell(int64_t date)
{
    struct phrase day = calendar_phrase(date);
    return (struct report_cell){
        .kind = day.text[0] ? CELL_DATE : CELL_EMPTY, .text = day, .date = date};
}

static void put_counts(struct report_cell *cells, struct report_cell *other, struct tally tally)
{
    cells[0] = count_cell(tally.hands);
    cells[1] = count_cell(tally.alone);
    cells[2] = count_cell(tally.helped);
    cells[3] = count_cell(tally.missed);
    *other = count_cell(tally.hands - tally.alone - tally.helped - tally.missed);
}

int report_table_row(const struct report_table *table, const struct class_stats *class,
                     const struct pupil_stats *pupil, struct report_cell cells[REPORT_COLUMNS_MOST])
{
    const struct progress *progress = &pupil->pupil.progress;
    cells[REPORT_CLASS] = text_cell(class->name);
    cells[REPORT_NUMBER] = text_cell(pupil->pupil.person.number);
    cells[REPORT_NAME] = text_cell(pupil->pupil.person.name);
    cells[REPORT_LEVEL] = count_cell(progress_level_played(progress));
    cells[REPORT_SCORE] = count_cell(progress->score);
    cells[REPORT_SPRINT_BEST] = count_cell(progress->sprint_best);
    put_counts(&cells[REPORT_NEW_HANDS], &cells[REPORT_NEW_OTHER], pupil->since_export);
    put_counts(&cells[REPORT_ALL_HANDS], &cells[REPORT_ALL_OTHER], pupil->ever);
    cells[REPORT_STATUS] = text_cell(status_of(pupil, table->language).text);
    cells[REPORT_STATUS].stands_out = pupil->is_stuck;
    cells[REPORT_LAST_PLAYED] = date_cell(pupil->last_date);
    const struct journey *journey = &progress->journey;
    cells[REPORT_CHAPTER] =
        journey_reached(journey) ? count_cell(journey_reached(journey)) : text_cell("");
    cells[REPORT_STARS] = count_cell(journey_stars(journey));
    return finish_row(table, cells);
}
