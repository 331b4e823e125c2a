#include "screens/teacher/stick/preview_view.h"

#include <string.h>

#include "records/list_match.h"
#include "screens/players.h"
#include "screens/teacher/tiles.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { DIAL_COUNT = 5, ROW_HEIGHT = 42, ROW_WIDTH = 300 };

static struct phrase column_phrase(const struct page *page, const struct class_list *list,
                                   int column)
{
    if (column < 0 || column >= list->column_count)
        return page_filled(page, STRING_NONE, NULL, NULL);
    struct phrase letters = column_letters(column);
    if (list->column_titles[column].text[0])
        phrase_append(&letters, ": %s", list->column_titles[column].text);
    return letters;
}

static struct phrase encoding_phrase(const struct page *page, enum encoding encoding)
{
    return phrase_of("%s", encoding == ENCODING_KOREAN     ? page_string(page, STRING_KOREAN)
                           : encoding == ENCODING_CYRILLIC ? page_string(page, STRING_CYRILLIC)
                                                           : encoding_name(encoding));
}

static void describe_dials(struct page *page, struct rect *rest, const struct class_list *list,
                           const struct target *target)
{
    const struct list_choices *choices = &list->choices;
    bool is_workbook = list->sheet_count > 0;
    const struct dial {
        const char *name;
        enum string caption;
        struct phrase text;
        int value;
    } dials[DIAL_COUNT] = {
        {is_workbook ? "sheet" : "encoding", is_workbook ? STRING_SHEET : STRING_ENCODING,
         is_workbook ? list->sheet_name : encoding_phrase(page, (enum encoding)choices->encoding),
         is_workbook ? choices->sheet : choices->encoding},
        {"number_column", STRING_NUMBER, column_phrase(page, list, choices->number_column),
         choices->number_column},
        {"name_column", STRING_NAME, column_phrase(page, list, choices->name_column),
         choices->name_column},
        {"rest_column", STRING_REST_OF_NAME, column_phrase(page, list, choices->name_rest_column),
         choices->name_rest_column},
        {"target", target->existing ? STRING_INTO_CLASS : STRING_NEW_CLASS,
         phrase_of("%s", target->name), target->existing != NULL}};

    int rows = is_portrait(page) ? 2 : 1;
    int gap = scaled(page, 10);
    struct rect area = rect_cut_top(rest, rows * (scaled_control(page, 96) + gap) - gap);
    rect_cut_top(rest, gap);
    int columns = (DIAL_COUNT + rows - 1) / rows;
    for (int i = 0; i < DIAL_COUNT; i++) {
        struct rect cell = rect_cell(area, columns, rows, gap, i);
        if (i == DIAL_COUNT - 1)
            cell.width = rect_right(area) - cell.x;
        dial_describe(page,
                      &(struct control){dials[i].name,
                                        dials[i].text.text,
                                        phrase_of_int(dials[i].value).text,
                                        cell,
                                        {VERB_SOURCE + i, 0}},
                      dials[i].caption, 0, 0);
    }
}

static struct grid describe_people(struct page *page, struct rect area,
                                   const struct preview *preview,
                                   const struct school_class *existing)
{
    page_box(page, area, scaled(page, 20), COLOUR_PAPER);
    area = rect_inset(area, scaled(page, 16), scaled(page, 10));
    const struct list_reading *reading = &preview->reading;
    int count = min_int(reading->list.count, CLASS_SIZE_MAX);
    struct list_match match = list_match_plan(existing, reading->people, count);
    struct grid grid =
        grid_of_text(page, area, (struct size){ROW_WIDTH, ROW_HEIGHT}, count, preview->page);
    int number_room = 0;
    for (int i = grid.first; i < grid.end; i++)
        number_room = max_int(number_room,
                              page_text_width(page, reading->people[i].number, scaled(page, 25)));
    for (int i = grid.first; i < grid.end; i++) {
        const struct person *person = &reading->people[i];
        int place = i - grid.first; /* The list runs down the columns, as in a spreadsheet. */
        struct rect row =
            grid_cell(&grid, grid.first + place % grid.rows * grid.columns + place / grid.rows);
        bool is_odd = person->name[0] && !person_has_drawable_name(page, person);
        page_label(page, phrase_of("row%d", i).text, row, person->name, person->number);
        /* The summary has room for only the first doubtful matches, so each row shows its own. */
        struct phrase shown = phrase_of("%s", person->name);
        if (match.is_doubtful[i]) {
            struct doubt doubt = list_match_doubt(&match, existing, reading->people, i);
            page_box(page, row, scaled(page, 8), COLOUR_RESULT);
            page_label(page, phrase_of("was%d", i).text, row, doubt.was.text, NULL);
            phrase_append(&shown, " ← %s", doubt.was.text);
        }
        prose_line_end(page, rect_cut_left(&row, min_int(number_room, row.width / 2)),
                       person->number,
                       (struct lettering){scaled(page, 25), COLOUR_CAPTION, ALIGN_RIGHT});
        prose_line(
            page, rect_inset(row, scaled(page, 14), 0), shown.text,
            (struct lettering){scaled(page, 28), is_odd ? COLOUR_RED : COLOUR_INK, ALIGN_LEFT});
    }
    return grid;
}

static void say(const struct page *page, struct error *summary, struct message words)
{
    size_t used = strlen(summary->text);
    const char *space = used > 0 && languages[page->language].uses_spaces ? " " : "";
    struct error told = message_text(&words, page->language);
    if (used + strlen(space) + strlen(told.text) < sizeof summary->text)
        stpcpy(stpcpy(summary->text + used, space), told.text);
}

/* The list takes only as many items as are quickly read. */
static void add_to_list(struct phrase *list, const char *item)
{
    if (strstr(list->text, "…"))
        return;
    const char *comma = list->text[0] ? ", " : "";
    phrase_append(list, "%s%s", comma, strlen(list->text) < 36 ? item : "…");
}

/* Changes are told by name, so that the teacher can see whether a record is going to the wrong
 * child. */
static void say_changes(const struct page *page, const struct list_reading *reading,
                        const struct school_class *existing, const struct list_match *match,
                        struct error *summary)
{
    struct phrase renamed = {""};
    for (int i = 0; i < reading->list.count; i++) {
        if (!match->is_doubtful[i])
            continue;
        struct doubt doubt = list_match_doubt(match, existing, reading->people, i);
        add_to_list(&renamed, phrase_of("%s → %s", doubt.was.text, doubt.now.text).text);
    }
    struct phrase left_out = {""};
    for (int i = 0; i < existing->count; i++) {
        if (!match->is_listed[i])
            add_to_list(&left_out, person_label(page, &existing->pupils[i].person).text);
    }
    if (renamed.text[0])
        say(page, summary, (struct message){STRING_MATCH_RENAMED, renamed});
    if (match->left_out > 0)
        say(page, summary,
            (struct message){match->kept > 0 ? STRING_MATCH_LEFT_OUT : STRING_MATCH_STRANGERS,
                             phrase_of_int(match->left_out), left_out});
}

/* Says what importing would do. Returns false when it cannot be done. */
static bool summarise(const struct page *page, const struct list_reading *reading,
                      const struct target *target, struct error *summary)
{
    const struct class_list *list = &reading->list;
    if (reading->is_unclear || list->count > CLASS_SIZE_MAX) {
        say(page, summary,
            reading->is_unclear
                ? reading->why_unclear
                : (struct message){STRING_LIST_OVER_A_CLASS, phrase_of_int(list->count),
                                   phrase_of_int(CLASS_SIZE_MAX)});
        return false;
    }
    struct list_match match = list_match_plan(target->existing, reading->people, list->count);
    say(page, summary,
        (struct message){target->existing ? STRING_MATCH_COUNTS : STRING_NEW_COUNT,
                         phrase_of_int(match.added), phrase_of_int(match.kept)});
    if (target->existing)
        say_changes(page, reading, target->existing, &match, summary);
    struct phrase odd = {""};
    for (const struct person *person = reading->people; person < reading->people + list->count;
         person++) {
        if (person->name[0] && !person_has_drawable_name(page, person))
            add_to_list(&odd, person->number);
    }
    if (odd.text[0])
        say(page, summary, (struct message){STRING_NAMES_NOT_DRAWN, odd});
    for (int i = 0; i < list->remark_count; i++)
        say(page, summary, list->remarks[i]);
    return list->count > 0;
}

void preview_describe(struct page *page, const struct preview *preview, const struct target *target)
{
    struct rect rest = toolbar_rest(page);
    describe_dials(page, &rest, &preview->reading.list, target);

    struct error summary = {""};
    bool can_import = summarise(page, &preview->reading, target, &summary);
    struct rect place = rect_cut_bottom(&rest, scaled(page, is_portrait(page) ? 200 : 104));
    page_label(page, "summary", place, summary.text,
               phrase_of_int(preview->reading.list.count).text);
    prose_paragraph(page, rect_inset(place, scaled(page, 8), 0), summary.text,
                    (struct lettering){scaled(page, 30), can_import ? COLOUR_PAPER : COLOUR_RESULT,
                                       ALIGN_LEFT});
    struct grid grid = describe_people(page, rest, preview, target->existing);

    struct button import = button_of(page, "import", STRING_IMPORT, SYMBOL_TICK, VERB_IMPORT);
    import.look = BUTTON_MAIN;
    import.control.disabled = !can_import;
    toolbar_describe(
        page, &(struct toolbar){page_string(page, STRING_CHECK_THE_LIST), 1, {import}, &grid});
}
