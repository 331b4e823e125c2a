#include "export/standings.h"

#include "export/spreadsheet.h"

enum { PLACE, CLASS, NUMBER, NAME, SOLVED, SECONDS, FINAL };

static void fill_row(const void *source, int index, struct spreadsheet_row *row)
{
    const struct standing *standing = &((const struct standings *)source)->rows[index];
    row->cells[PLACE] = cell_of_count(standing->result.place);
    row->cells[CLASS] = cell_of_text(standing->class_name);
    row->cells[NUMBER] = cell_of_text(standing->person.number);
    row->cells[NAME] = cell_of_text(standing->person.name);
    row->cells[SOLVED] = cell_of_count(standing->result.solved);
    row->cells[SECONDS] = cell_of_tenths(standing->result.milliseconds / 100);
    if (standing->result.final_place)
        row->cells[FINAL] = cell_of_count(standing->result.final_place);
}

bool standings_write(const struct standings *standings, enum language language,
                     const char *const *paths, int path_count, struct message *message)
{
    bool has_final = false;
    for (int i = 0; i < standings->count; i++)
        has_final |= standings->rows[i].result.final_place != 0;
    struct spreadsheet sheet = {language,
                                STRING_PAPER_STANDINGS,
                                {[PLACE] = STRING_PAPER_PLACE,
                                 [CLASS] = STRING_PAPER_CLASS,
                                 [NUMBER] = STRING_PAPER_NUMBER,
                                 [NAME] = STRING_PAPER_NAME,
                                 [SOLVED] = STRING_PAPER_SOLVED,
                                 [SECONDS] = STRING_PAPER_SECONDS,
                                 [FINAL] = STRING_PAPER_FINAL_PLACE},
                                .columns = FINAL + has_final,
                                .rows = standings->count,
                                .frozen_columns = NAME + 1,
                                .fill_row = fill_row,
                                .source = standings};
    return spreadsheet_write(&sheet, paths, path_count, message);
}
