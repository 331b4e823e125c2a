#include "export/worksheet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "game/ways.h"

/* Measures are in points. The margin clears the edge that a printer cannot reach. */
enum { MARGIN = 40, GAP = 13, PAGE_COLUMNS = 3, PAGE_ROWS = WORKSHEET_PAGE_HANDS / PAGE_COLUMNS };
enum { KEY_TOP = MARGIN + 84, KEY_ROW_HEIGHT = 21, KEY_HEADING = 36, KEY_GAP = 22 };

struct print_layout {
    struct pdf *pdf;
    const struct worksheet *worksheet;
    struct phrase title;
    struct phrase subject; /* the level, the chapter, or the count of picked hands */
    float left, right, bottom;
    float key_top; /* of the next sheet's answers, or 0 before the key has begun */
};

static const char *words(const struct print_layout *layout, enum string string)
{
    return string_in(layout->worksheet->language, string);
}

static struct phrase counted(const struct print_layout *layout, enum string string, int number)
{
    return string_filled(layout->worksheet->language, string, phrase_of_int(number).text, NULL);
}

static void add_to_label(struct phrase *label, const char *part)
{
    phrase_append(label, " · %s", part);
}

void worksheet_pick(struct worksheet *worksheet, const struct hand *hand, const struct rules *rules)
{
    for (int i = 0; i < worksheet->picked_count; i++) {
        const struct puzzle *known = &worksheet->picked[i];
        if (known->rules.target == rules->target && hands_have_same_ranks(&known->hand, hand))
            return;
    }
    struct ways ways;
    ways_find(hand, rules, &ways);
    if (ways.count > 0 && worksheet->picked_count < WORKSHEET_PAGE_HANDS)
        worksheet->picked[worksheet->picked_count++] = (struct puzzle){*hand, *rules};
}

struct phrase worksheet_title(const struct worksheet *worksheet)
{
    enum language language = worksheet->language;
    if (worksheet->title[0])
        return phrase_of("%s", worksheet->title);
    if (worksheet->picked_count > 0)
        return phrase_of("%s", string_in(language, STRING_PAPER_PICKED));
    struct phrase subject =
        worksheet->chapter
            ? phrase_of("%s", string_in(language, puzzle_chapter_title(worksheet->chapter - 1)))
            : string_filled(language, STRING_MAKE_TARGET,
                            phrase_of_int(worksheet->rules.target).text, NULL);
    return worksheet->is_round ? string_filled(language, STRING_PAPER_ROUND, subject.text, NULL)
                               : subject;
}

static struct phrase subject_of(const struct print_layout *layout, const struct levels *levels)
{
    const struct worksheet *worksheet = layout->worksheet;
    if (worksheet->picked_count > 0)
        return counted(layout, STRING_HAND_COUNT, worksheet->hands);
    if (worksheet->chapter)
        return counted(layout, STRING_PAPER_OF_CHAPTER, worksheet->chapter);
    if (worksheet->level == LEVEL_ANY)
        return phrase_of("%s", words(layout, STRING_PAPER_LEVEL_ANY));
    return string_filled(worksheet->language, STRING_SEAT_LEVEL,
                         levels_phrase(levels, worksheet->level).text, NULL);
}

static void begin_page(struct print_layout *layout, const char *title, const char *label)
{
    struct pdf *pdf = layout->pdf;
    struct pdf_rect area = pdf_inset(pdf_add_page(pdf, layout->worksheet->paper, false), MARGIN);
    layout->left = area.x;
    layout->right = area.x + area.width;
    layout->bottom = area.y + area.height;
    float room = area.width * 0.62F;
    float width = fminf(pdf_text_width(pdf, label, 11), room) + 24;
    pdf_text(pdf, layout->left, MARGIN + 22,
             (struct pdf_style){28, PDF_BLACK, PDF_LEFT, area.width - width - GAP}, title);
    pdf_box(pdf, (struct pdf_rect){layout->right - width, MARGIN + 1, width, 22}, 11, PDF_FIRM);
    pdf_text(pdf, layout->right - width / 2, MARGIN + 16,
             (struct pdf_style){11, PDF_BLACK, PDF_CENTRE, room}, label);
}

struct blank {
    enum string label;
    float from, to; /* as shares of the width */
};

static void draw_blanks(const struct print_layout *layout, float baseline)
{
    static const struct blank blanks[] = {{STRING_PAPER_NAME, 0, 0.42F},
                                          {STRING_PAPER_CLASS, 0.45F, 0.71F},
                                          {STRING_PAPER_DATE, 0.74F, 1}};
    const char *entries[] = {layout->worksheet->name.text, layout->worksheet->class_name.text, ""};
    float width = layout->right - layout->left;
    for (const struct blank *blank = blanks; blank < blanks + LENGTH(blanks); blank++) {
        float left = layout->left + blank->from * width;
        left += pdf_text(layout->pdf, left, baseline, (struct pdf_style){11, PDF_BLACK, PDF_LEFT},
                         words(layout, blank->label));
        float right = layout->left + blank->to * width;
        pdf_line(layout->pdf, left + 6, right, baseline + 2, PDF_LIGHT);
        pdf_text(layout->pdf, left + 10, baseline - 2,
                 (struct pdf_style){13, PDF_BLACK, PDF_LEFT, right - left - 10},
                 entries[blank - blanks]);
    }
}

/* The score is for the whole sheet, so only its first page has that box. */
static void draw_boxes(const struct print_layout *layout, float baseline, bool has_score)
{
    static const struct blank boxes[] = {{STRING_PAPER_CLASS, 0, 0.22F},
                                         {STRING_PAPER_NAME, 0.235F, 0.56F},
                                         {STRING_PAPER_NUMBER, 0.575F, 0.78F},
                                         {STRING_PAPER_SCORE, 0.795F, 1}};
    float width = layout->right - layout->left;
    for (const struct blank *box = boxes; box < boxes + LENGTH(boxes) - !has_score; box++) {
        float left = layout->left + box->from * width;
        pdf_box(layout->pdf,
                (struct pdf_rect){left, baseline - 20, (box->to - box->from) * width, 32}, 4,
                PDF_FIRM);
        pdf_text(layout->pdf, left + 7, baseline, (struct pdf_style){10, PDF_BLACK, PDF_LEFT},
                 words(layout, box->label));
    }
    if (has_score)
        pdf_text(layout->pdf, layout->right - 7, baseline + 1,
                 (struct pdf_style){13, PDF_BLACK, PDF_RIGHT},
                 phrase_of("/ %d", layout->worksheet->hands).text);
}

/* Draws the page of a sheet that begins with the hand `first`. */
static void draw_page(struct print_layout *layout, int sheet, const struct puzzle *puzzles,
                      int first)
{
    const struct worksheet *worksheet = layout->worksheet;
    int pages = 1 + (worksheet->hands - 1) / WORKSHEET_PAGE_HANDS;
    struct phrase label = layout->subject;
    if (worksheet->sheets > 1)
        add_to_label(&label, counted(layout, STRING_PAPER_SHEET, sheet).text);
    if (pages > 1)
        add_to_label(&label, phrase_of("%d / %d", 1 + first / WORKSHEET_PAGE_HANDS, pages).text);
    begin_page(layout, layout->title.text, label.text);
    if (worksheet->is_round)
        draw_boxes(layout, MARGIN + 56, first == 0);
    else
        draw_blanks(layout, MARGIN + 56);
    pdf_text(layout->pdf, layout->left, MARGIN + 85,
             (struct pdf_style){11, PDF_BLACK, PDF_LEFT, layout->right - layout->left},
             puzzles_task(puzzles, worksheet->hands, worksheet->language).text);

    float top = MARGIN + 104;
    float row_gap = GAP + 4; /* The hands' numbers reach into this gap. */
    float across = (layout->right - layout->left + GAP) / PAGE_COLUMNS;
    float down = (layout->bottom - top + row_gap) / PAGE_ROWS;
    for (int i = 0; i < min_int(WORKSHEET_PAGE_HANDS, worksheet->hands - first); i++) {
        int row = i / PAGE_COLUMNS;
        struct pdf_rect area = {layout->left + (float)(i % PAGE_COLUMNS) * across,
                                top + (float)row * down, across - GAP, down - row_gap};
        puzzle_draw(layout->pdf, area, first + i + 1, &puzzles[first + i]);
    }
}

static void draw_answer(const struct print_layout *layout, struct pdf_rect area, int number,
                        const struct puzzle *puzzle)
{
    struct ways ways;
    ways_find(&puzzle->hand, &puzzle->rules, &ways);
    struct pdf *pdf = layout->pdf;
    float baseline = area.y + area.height / 2 + 3.3F;
    puzzle_draw_number(pdf, area.x + 8, area.y + area.height / 2, number);
    for (int i = 0; i < puzzle->hand.count; i++)
        pdf_text(pdf, area.x + (float)(28 + 13 * i), baseline,
                 (struct pdf_style){9, PDF_GREY, PDF_CENTRE},
                 phrase_of_int(puzzle->hand.cards[i].rank).text);
    pdf_text(pdf, area.x + 81, baseline, (struct pdf_style){11, PDF_BLACK, PDF_LEFT},
             puzzle_answer(puzzle).text);
    pdf_text(pdf, area.x + area.width, baseline, (struct pdf_style){8, PDF_GREY, PDF_RIGHT},
             counted(layout, STRING_PAPER_WAYS, ways.count).text);
    pdf_line(pdf, area.x, area.x + area.width, area.y + area.height, PDF_FAINT);
}

static void draw_key(struct print_layout *layout, int sheet, const struct puzzle *puzzles)
{
    const struct worksheet *worksheet = layout->worksheet;
    int rows = (worksheet->hands + 1) / 2;
    float height = (float)(rows * KEY_ROW_HEIGHT);
    if (layout->key_top == 0 || layout->key_top + height > layout->bottom) {
        struct phrase label = worksheet->name.text[0] ? worksheet->name : layout->title;
        add_to_label(&label, layout->subject.text);
        begin_page(layout, words(layout, STRING_PAPER_KEY), label.text);
        pdf_text(layout->pdf, layout->left, MARGIN + 46, (struct pdf_style){11, PDF_GREY, PDF_LEFT},
                 words(layout,
                       puzzles->chapter ? STRING_PAPER_CHAPTER_KEY_NOTE : STRING_PAPER_KEY_NOTE));
        layout->key_top = KEY_TOP;
    }
    float top = layout->key_top;
    layout->key_top += height + KEY_HEADING;
    if (worksheet->sheets > 1)
        pdf_text(layout->pdf, layout->left, top - 6, (struct pdf_style){13, PDF_BLACK, PDF_LEFT},
                 counted(layout, STRING_PAPER_SHEET, sheet).text);
    pdf_line(layout->pdf, layout->left, layout->right, top, PDF_FIRM);

    float across = (layout->right - layout->left + KEY_GAP) / 2;
    for (int i = 0; i < worksheet->hands; i++) {
        int column = i / rows;
        struct pdf_rect area = {layout->left + (float)column * across,
                                top + (float)(1 + i % rows * KEY_ROW_HEIGHT), across - KEY_GAP,
                                KEY_ROW_HEIGHT};
        draw_answer(layout, area, i + 1, &puzzles[i]);
    }
}

static void deal_sheet(struct puzzle *puzzles, const struct worksheet *worksheet,
                       struct dealer *dealer, struct random *random)
{
    int count = worksheet->hands;
    if (worksheet->picked_count > 0) {
        memcpy(puzzles, worksheet->picked, (size_t)count * sizeof *puzzles);
    } else if (worksheet->chapter) {
        puzzles_of_chapter(puzzles, count, worksheet->chapter - 1, random);
    } else {
        /* Left to chance, one sheet of a round could be much harder than its neighbour. */
        bool is_even = worksheet->is_round && worksheet->level == LEVEL_ANY;
        for (int i = 0; i < count; i++)
            puzzles[i] = puzzle_of_level(dealer, is_even ? 1 + i % LEVEL_COUNT : worksheet->level,
                                         puzzles, i, random);
    }
    /* Where the sign is all there is to find, sorting would put the hands of one sign together. */
    if (!puzzles->chapter || !puzzles->chapter->has_targets)
        puzzles_sort(puzzles, count);
}

static struct worksheet within_limits(struct worksheet worksheet)
{
    worksheet.sheets = clamp_int(worksheet.sheets, 1, WORKSHEET_SHEETS_MOST);
    worksheet.hands =
        worksheet.hands > 0 ? min_int(worksheet.hands, WORKSHEET_HANDS_MOST) : WORKSHEET_PAGE_HANDS;
    if (worksheet.level < 1 || worksheet.level > LEVEL_COUNT)
        worksheet.level = LEVEL_ANY;
    if (worksheet.picked_count > 0) {
        worksheet.sheets = 1;
        worksheet.hands = worksheet.picked_count;
        worksheet.rules = RULES_CLASSIC; /* Nothing is dealt, so the caller need not give any. */
    }
    return worksheet;
}

static void draw_pages(struct pdf *pdf, const struct worksheet *worksheet,
                       struct puzzle (*sheets)[WORKSHEET_HANDS_MOST])
{
    struct rules rules = rules_playable(&worksheet->rules);
    struct dealer dealer = dealer_of_rules(&rules);
    struct random random = random_from_seed(worksheet->seed);
    struct print_layout layout = {pdf, worksheet, worksheet_title(worksheet)};
    layout.subject = subject_of(&layout, &dealer.levels);
    for (int i = 0; i < worksheet->sheets; i++) {
        deal_sheet(sheets[i], worksheet, &dealer, &random);
        for (int first = 0; first < worksheet->hands; first += WORKSHEET_PAGE_HANDS)
            draw_page(&layout, i + 1, sheets[i], first);
    }
    for (int i = 0; i < worksheet->sheets; i++)
        draw_key(&layout, i + 1, sheets[i]);
}

bool worksheet_write(const struct worksheet *worksheet, const char *path, struct message *message)
{
    struct worksheet bounded = within_limits(*worksheet);
    struct puzzle(*sheets)[WORKSHEET_HANDS_MOST] = calloc((size_t)bounded.sheets, sizeof *sheets);
    if (!sheets)
        return message_set(message, STRING_NO_MEMORY, NULL, NULL);
    struct pdf *pdf = pdf_create(worksheet_title(&bounded).text, message);
    if (pdf)
        draw_pages(pdf, &bounded, sheets);
    bool saved = pdf && pdf_save(pdf, path, message);
    pdf_destroy(pdf);
    free(sheets);
    return saved;
}
