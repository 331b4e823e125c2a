#include "screens/teacher/stick/preview_view.h"

#include <stdio.h>
#include <string.h>

#include "records/list_match.h"
#include "screens/players.h"
#include "screens/teacher/tiles.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum {
    DIAL_COUNT = 5,
    DIAL_HEIGHT = 96,
    DIAL_GAP = 10,
    MORE_WIDTH = 130,
    ROW_HEIGHT = 42,
    ROW_WIDTH = 300
};

/* This is the part that the page shows. */
struct shown {
    int place, count; /* the count may exceed CLASS_SIZE_MAX */
    struct person people[CLASS_SIZE_MAX];
    const char *target;
    const struct school_class *existing; /* or NULL */
    struct list_match match;
    struct grid grid;  /* of its people */
    struct grid pages; /* of all the parts */
};

/* The summary is told in passages that each fit its place, and one of them is shown. */
struct passage {
    char text[1024];
};

struct summary {
    struct rect place;
    int wanted, last; /* passages, counted from 0 */
    struct passage shown, open;
    struct page *labelled; /* gets a label for each remark that is shown, or is NULL */
    int label_count;
};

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

static int dial_rows(const struct page *page)
{
    return is_portrait(page) ? 2 : 1;
}

static void describe_dials(struct page *page, struct rect area, const struct class_list *list,
                           const struct shown *shown)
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
        {"target", shown->existing ? STRING_INTO_CLASS : STRING_NEW_CLASS,
         phrase_of("%s", shown->target), shown->existing != NULL}};

    int rows = dial_rows(page);
    int gap = scaled(page, DIAL_GAP);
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
                                        {VERB_SOURCE + i, shown->place}},
                      dials[i].caption, 0, 0);
    }
}

static void describe_people(struct page *page, const struct shown *shown)
{
    struct grid grid = shown->grid;
    /* Columns that would be empty give their room to the others. */
    grid.columns = max_int(1, (grid.end - grid.first + grid.rows - 1) / grid.rows);
    int number_room = 0;
    for (int i = grid.first; i < grid.end; i++)
        number_room =
            max_int(number_room, page_text_width(page, shown->people[i].number, scaled(page, 25)));
    for (int i = grid.first; i < grid.end; i++) {
        const struct person *person = &shown->people[i];
        int place = i - grid.first; /* The list runs down the columns, as in a spreadsheet. */
        struct rect row =
            grid_cell(&grid, grid.first + place % grid.rows * grid.columns + place / grid.rows);
        bool is_odd = person->name[0] && !person_has_drawable_name(page, person);
        page_label(page, phrase_of("row%d", i).text, row, person->name, person->number);
        struct phrase text = phrase_of("%s", person->name);
        if (shown->match.is_doubtful[i]) {
            struct doubt doubt = list_match_doubt(&shown->match, shown->existing, shown->people, i);
            page_box(page, row, scaled(page, 8), COLOUR_RESULT);
            page_label(page, phrase_of("was%d", i).text, row, doubt.was.text, NULL);
            phrase_append(&text, " ← %s", doubt.was.text);
        }
        prose_line_end(page, rect_cut_left(&row, min_int(number_room, row.width / 2)),
                       person->number,
                       (struct lettering){scaled(page, 25), COLOUR_CAPTION, ALIGN_RIGHT});
        prose_line(
            page, rect_inset(row, scaled(page, 14), 0), text.text,
            (struct lettering){scaled(page, 28), is_odd ? COLOUR_RED : COLOUR_INK, ALIGN_LEFT});
    }
}

static void say(const struct page *page, struct summary *summary, struct message words)
{
    struct passage *open = &summary->open;
    size_t used = strlen(open->text);
    const char *space = used > 0 && languages[page->language].uses_spaces ? " " : "";
    struct error told = page_message(page, words);
    bool fits = used + strlen(space) + strlen(told.text) < sizeof open->text;
    if (fits)
        stpcpy(stpcpy(open->text + used, space), told.text);
    if (used > 0 && !(fits && prose_fits(page, summary->place, open->text))) {
        summary->last++;
        snprintf(open->text, sizeof open->text, "%s", told.text);
    }
    if (summary->last <= summary->wanted)
        summary->shown = *open;
    if (summary->labelled && summary->last == summary->wanted)
        page_label(summary->labelled, phrase_of("remark%d", summary->label_count++).text,
                   summary->place, told.text, NULL);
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
static void say_changes(const struct page *page, const struct shown *shown, struct summary *summary)
{
    const struct school_class *existing = shown->existing;
    const struct list_match *match = &shown->match;
    for (int i = 0; i < min_int(shown->count, CLASS_SIZE_MAX); i++) {
        struct message remark;
        if (list_match_remark(match, existing, shown->people, i, &remark))
            say(page, summary, remark);
    }
    struct phrase left_out = {""};
    for (int i = 0; i < existing->count; i++) {
        if (!match->is_listed[i])
            add_to_list(&left_out, person_label(page, &existing->pupils[i].person).text);
    }
    if (match->left_out > 0)
        say(page, summary,
            (struct message){match->kept > 0 ? STRING_MATCH_LEFT_OUT : STRING_MATCH_STRANGERS,
                             phrase_of_int(match->left_out), left_out});
}

static int part_size(const struct preview *preview, int place)
{
    const struct class_list *list = &preview->reading.list;
    int class = preview->targets.parts[place].class;
    return class == WHOLE_LIST ? list->count : list->classes[class].count;
}

/* Returns false, having said why, if the list cannot be imported as it is. */
static bool say_obstacles(const struct page *page, const struct preview *preview,
                          struct summary *summary)
{
    const struct class_list *list = &preview->reading.list;
    struct phrase limit = phrase_of_int(CLASS_SIZE_MAX);
    if (preview->reading.is_unclear)
        say(page, summary, preview->reading.why_unclear);
    if (list->class_count > 1 && preview->targets.parts[0].class == WHOLE_LIST) {
        say(page, summary, (struct message){STRING_HAS_CLASSES, phrase_of_int(list->class_count)});
        return list->count <= CLASS_SIZE_MAX;
    }
    for (int i = 0; i < preview->targets.count; i++) {
        int class = preview->targets.parts[i].class;
        if (part_size(preview, i) <= CLASS_SIZE_MAX)
            continue;
        say(page, summary,
            class == WHOLE_LIST
                ? (struct message){STRING_LIST_OVER_A_CLASS, phrase_of_int(list->count), limit}
                : (struct message){STRING_LIST_CLASS_TOO_BIG,
                                   phrase_of("%s", list->classes[class].name), limit});
        return false;
    }
    return list->count > 0;
}

static void say_effects(const struct page *page, const struct preview *preview,
                        const struct shown *shown, struct summary *summary)
{
    if (preview->targets.count > 1)
        say(page, summary,
            (struct message){STRING_CLASS_OF_SEVERAL, phrase_of_int(shown->place + 1),
                             phrase_of_int(preview->targets.count)});
    say(page, summary,
        (struct message){shown->existing ? STRING_MATCH_COUNTS : STRING_NEW_COUNT,
                         phrase_of_int(shown->match.added), phrase_of_int(shown->match.kept)});
    if (shown->existing)
        say_changes(page, shown, summary);
    struct phrase odd = {""};
    for (const struct person *person = shown->people; person < shown->people + shown->count;
         person++) {
        if (person->name[0] && !person_has_drawable_name(page, person))
            add_to_list(&odd, person->number);
    }
    if (odd.text[0])
        say(page, summary, (struct message){STRING_NAMES_NOT_DRAWN, odd});
}

/* Returns whether the list can be imported. */
static bool say_all(const struct page *page, const struct preview *preview,
                    const struct shown *shown, struct summary *summary)
{
    if (!say_obstacles(page, preview, summary))
        return false;
    say_effects(page, preview, shown, summary);
    for (int i = 0; i < preview->reading.list.remark_count; i++)
        say(page, summary, preview->reading.list.remarks[i]);
    return true;
}

/* Returns whether the list can be imported. */
static bool describe_summary(struct page *page, struct rect place, const struct preview *preview,
                             const struct shown *shown)
{
    struct summary summary = {rect_inset(place, scaled(page, 8), 0), preview->passage};
    say_all(page, preview, shown, &summary);
    struct rect side =
        rect_cut_right(&place, summary.last > 0 ? scaled_control(page, MORE_WIDTH) : 0);
    summary =
        (struct summary){rect_inset(place, scaled(page, 8), 0), preview->passage, .labelled = page};
    bool can_import = say_all(page, preview, shown, &summary);
    if (summary.last > 0) {
        int passage = min_int(preview->passage, summary.last);
        struct phrase count = phrase_of("%d/%d", passage + 1, summary.last + 1);
        dial_describe(page,
                      &(struct control){"more",
                                        count.text,
                                        phrase_of_int(summary.last - passage).text,
                                        rect_around(rect_centre(side), side.width,
                                                    scaled_control(page, DIAL_HEIGHT)),
                                        {VERB_MORE, (passage + 1) % (summary.last + 1)}},
                      STRING_MORE_REMARKS, 0, 0);
    }
    page_label(page, "summary", place, summary.shown.text, phrase_of_int(shown->count).text);
    prose_paragraph(page, summary.place, summary.shown.text,
                    (struct lettering){scaled(page, 30), can_import ? COLOUR_PAPER : COLOUR_RESULT,
                                       ALIGN_LEFT});
    return can_import;
}

/* The summary takes more room for more remarks, but is as high on every page. */
static int summary_height(const struct page *page, const struct class_list *list)
{
    enum { LINE_HEIGHT = 32, MORE_LINES_MAX = 2 };
    int lines = min_int(list->remark_count / 2 + (list->class_count > 1), MORE_LINES_MAX);
    return max_int(scaled(page, (104 + lines * LINE_HEIGHT) * (is_portrait(page) ? 2 : 1)),
                   scaled_control(page, DIAL_HEIGHT));
}

/* Each part starts on a page of its own. */
static void find_shown(const struct page *page, struct rect area, const struct preview *preview,
                       const struct roster *roster, struct shown *shown)
{
    for (int i = 0; i < max_int(preview->targets.count, 1); i++) {
        struct grid grid = grid_of_text(page, area, (struct size){ROW_WIDTH, ROW_HEIGHT},
                                        min_int(part_size(preview, i), CLASS_SIZE_MAX),
                                        preview->page - shown->pages.pages);
        if (preview->page >= shown->pages.pages) {
            shown->place = i;
            shown->grid = grid;
            shown->pages.page = shown->pages.pages + grid.page;
        }
        shown->pages.pages += grid.pages;
    }
    shown->pages.area = area;
    const struct part *part = &preview->targets.parts[shown->place];
    shown->count = class_list_people(&preview->reading.list, part->class, shown->people);
    shown->target = part->target.text;
    shown->existing = roster_class_named(roster, shown->target);
    shown->match =
        list_match_plan(shown->existing, shown->people, min_int(shown->count, CLASS_SIZE_MAX));
}

void preview_describe(struct page *page, const struct preview *preview, const struct roster *roster)
{
    const struct class_list *list = &preview->reading.list;
    struct rect rest = toolbar_rest(page);
    int gap = scaled(page, DIAL_GAP);
    struct rect dials =
        rect_cut_top(&rest, dial_rows(page) * (scaled_control(page, DIAL_HEIGHT) + gap) - gap);
    rect_cut_top(&rest, gap);
    struct rect place = rect_cut_bottom(&rest, summary_height(page, list));
    rect_cut_bottom(&rest, gap);
    struct shown shown = {0};
    find_shown(page, rect_inset(rest, scaled(page, 16), scaled(page, 10)), preview, roster, &shown);
    describe_dials(page, dials, list, &shown);

    bool can_import = describe_summary(page, place, preview, &shown);
    page_box(page, rest, scaled(page, 20), COLOUR_PAPER);
    describe_people(page, &shown);

    int class = preview->targets.count > 0 ? preview->targets.parts[shown.place].class : WHOLE_LIST;
    struct toolbar toolbar = {class == WHOLE_LIST ? page_string(page, STRING_CHECK_THE_LIST)
                                                  : list->classes[class].name,
                              .grid = &shown.pages};
    bool is_mixed = list->class_count > 1 && class == WHOLE_LIST;
    if (list->class_count > 1) {
        toolbar.tools[0] =
            button_of(page, "by_class", STRING_BY_CLASS, SYMBOL_PEOPLE, VERB_BY_CLASS);
        toolbar.tools[toolbar.count++].look = is_mixed ? BUTTON_MAIN : BUTTON_PLAIN;
    }
    struct button import = button_of(page, "import", STRING_IMPORT, SYMBOL_TICK, VERB_IMPORT);
    import.look = is_mixed ? BUTTON_PLAIN : BUTTON_MAIN;
    import.control.disabled = !can_import;
    toolbar.tools[toolbar.count++] = import;
    toolbar_describe(page, &toolbar);
}
