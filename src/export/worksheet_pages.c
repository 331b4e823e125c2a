#include "export/worksheet_pages.h"

#include <math.h>

#include "game/ways.h"

/* In points. The margin clears what any printer cannot reach. */
enum { MARGIN = 40, GAP = 13, SHEET_COLUMNS = 3, SHEET_ROWS = SHEET_HANDS / SHEET_COLUMNS };
enum { CARD_WIDTH = 33, CARD_HEIGHT = 50, CARD_GAP = 4 };
enum { KEYS_A_PAGE = 4, KEY_ROWS = SHEET_HANDS / 2, KEY_ROW_HEIGHT = 21 };
enum { KEY_HEIGHT = 162, KEY_GAP = 22 };

static const float BLACK = 0, GREY = 0.38F;
static const struct stroke FIRM = {0.9F, 0}, LIGHT = {0.6F, 0.55F}, FAINT = {0.4F, 0.62F};

static const struct {
    float width, height;
} paper_sizes[] = {[PAPER_A4] = {595.276F, 841.89F}, [PAPER_LETTER] = {612, 792}};

struct press {
    struct pdf *pdf;
    const struct worksheet *worksheet;
    const struct levels *levels;
    float left, right, bottom;
};

static const char *words(const struct press *press, enum string string)
{
    return string_in(press->worksheet->language, string);
}

static struct phrase counted(const struct press *press, enum string string, int number)
{
    return string_filled(press->worksheet->language, string, phrase_of_int(number).text, NULL);
}

static struct phrase level_phrase(const struct press *press)
{
    if (press->worksheet->level == LEVEL_ANY)
        return phrase_of("%s", words(press, STRING_PAPER_LEVEL_ANY));
    return string_filled(press->worksheet->language, STRING_SEAT_LEVEL,
                         levels_phrase(press->levels, press->worksheet->level).text, NULL);
}

static void begin_page(const struct press *press, const char *title, const char *label)
{
    enum paper paper = press->worksheet->paper;
    pdf_add_page(press->pdf, paper_sizes[paper].width, paper_sizes[paper].height);
    pdf_text(press->pdf, press->left, MARGIN + 22, (struct lettering){28, BLACK, ALIGN_LEFT},
             title);
    float width = pdf_text_width(press->pdf, label, 11) + 24;
    pdf_box(press->pdf, (struct area){press->right - width, MARGIN + 1, width, 22}, 11, FIRM);
    pdf_text(press->pdf, press->right - width / 2, MARGIN + 16,
             (struct lettering){11, BLACK, ALIGN_CENTRE}, label);
}

static void draw_blanks(const struct press *press, float baseline)
{
    static const struct {
        enum string label;
        float from, to; /* as shares of the width */
    } blanks[] = {{STRING_PAPER_NAME, 0, 0.42F},
                  {STRING_PAPER_CLASS, 0.45F, 0.71F},
                  {STRING_PAPER_DATE, 0.74F, 1}};
    float width = press->right - press->left;
    for (int i = 0; i < LENGTH(blanks); i++) {
        const char *label = words(press, blanks[i].label);
        float left = press->left + blanks[i].from * width;
        pdf_text(press->pdf, left, baseline, (struct lettering){11, BLACK, ALIGN_LEFT}, label);
        pdf_rule(press->pdf, left + pdf_text_width(press->pdf, label, 11) + 6,
                 press->left + blanks[i].to * width, baseline + 2, LIGHT);
    }
}

static void draw_rules(const struct press *press, float baseline)
{
    const struct rules *rules = &press->levels->rules;
    struct phrase signs = {""};
    for (int i = 0; i < rules->operations; i++)
        phrase_append(&signs, "%s%s", i ? " " : "",
                      operation_sign((enum operation)i, NOTATION_SCHOOL));
    enum string wording = rules->operations < OPERATION_COUNT ? STRING_PAPER_TASK
                          : rules->fractions                  ? STRING_PAPER_TASK_FRACTIONS
                                                              : STRING_PAPER_TASK_WHOLE;
    struct phrase task = string_filled(press->worksheet->language, wording, signs.text, NULL);
    float size = fminf(11, (press->right - press->left) / pdf_text_width(press->pdf, task.text, 1));
    pdf_text(press->pdf, press->left, baseline, (struct lettering){size, BLACK, ALIGN_LEFT},
             task.text);
}

static void draw_number(struct pdf *pdf, float x, float y, int number)
{
    pdf_box(pdf, (struct area){x - 8, y - 8, 16, 16}, 8, LIGHT);
    pdf_text(pdf, x, y + 3.1F, (struct lettering){9, BLACK, ALIGN_CENTRE},
             phrase_of_int(number).text);
}

/* By its value, as on the screen. */
static void draw_card(struct pdf *pdf, float x, float y, struct card card)
{
    static const char *const suits[SUIT_COUNT] = {
        [SUIT_SPADES] = "♠", [SUIT_HEARTS] = "♡", [SUIT_CLUBS] = "♣", [SUIT_DIAMONDS] = "♢"};
    struct lettering pip = {8, BLACK, ALIGN_CENTRE};
    pdf_box(pdf, (struct area){x, y, CARD_WIDTH, CARD_HEIGHT}, 4.5F, FIRM);
    pdf_text(pdf, x + 7, y + 10, pip, suits[card.suit]);
    pdf_text(pdf, x + CARD_WIDTH / 2.F, y + CARD_HEIGHT / 2.F + 6.5F,
             (struct lettering){20, BLACK, ALIGN_CENTRE}, phrase_of_int(card.rank).text);
    pdf_text(pdf, x + CARD_WIDTH - 7, y + CARD_HEIGHT - 4.4F, pip, suits[card.suit]);
}

/* Under the cards is a line for each step. */
static void draw_hand(struct pdf *pdf, struct area area, int number, const struct hand *hand,
                      int target)
{
    float middle = area.x + area.width / 2;
    pdf_box(pdf, area, 9, LIGHT);
    draw_number(pdf, middle, area.y, number);
    float top = area.y + 14;
    float first = middle - (float)(hand->count * (CARD_WIDTH + CARD_GAP) - CARD_GAP) / 2;
    for (int i = 0; i < hand->count; i++)
        draw_card(pdf, first + (float)(i * (CARD_WIDTH + CARD_GAP)), top, hand->cards[i]);

    float left = area.x + 10;
    float right = area.x + area.width - 10;
    float last = area.y + area.height - 12;
    int steps = hand->count - 1;
    float spacing = (last - top - CARD_HEIGHT) / (float)steps;
    for (int i = 1; i < steps; i++)
        pdf_rule(pdf, left, right, last - (float)i * spacing, FAINT);
    struct phrase goal = phrase_of("= %d", target);
    pdf_rule(pdf, left, right - pdf_text_width(pdf, goal.text, 14) - 5, last, FAINT);
    pdf_text(pdf, right, last - 1, (struct lettering){14, BLACK, ALIGN_RIGHT}, goal.text);
}

static void draw_sheet(const struct press *press, int number, const struct sheet *sheet)
{
    struct phrase label = level_phrase(press);
    if (press->worksheet->pages > 1)
        phrase_append(&label, " · %s", counted(press, STRING_PAPER_SHEET, number).text);
    begin_page(press, words(press, STRING_TITLE), label.text);
    draw_blanks(press, MARGIN + 56);
    draw_rules(press, MARGIN + 84);

    float top = MARGIN + 104;
    float row_gap = GAP + 4; /* the numbers reach into it */
    float across = (press->right - press->left + GAP) / SHEET_COLUMNS;
    float down = (press->bottom - top + row_gap) / SHEET_ROWS;
    for (int i = 0; i < SHEET_HANDS; i++) {
        int row = i / SHEET_COLUMNS;
        struct area area = {press->left + (float)(i % SHEET_COLUMNS) * across,
                            top + (float)row * down, across - GAP, down - row_gap};
        draw_hand(press->pdf, area, i + 1, &sheet->hands[i], press->levels->rules.target);
    }
}

static void draw_answer(const struct press *press, struct area area, int number,
                        const struct hand *hand)
{
    struct ways ways;
    ways_find(hand, &press->levels->rules, &ways);
    struct phrase answer =
        expression_phrase(ways.expressions, ways.expressions->count - 1, NOTATION_SCHOOL);
    phrase_append(&answer, " = %d", press->levels->rules.target);

    struct pdf *pdf = press->pdf;
    float baseline = area.y + area.height / 2 + 3.3F;
    draw_number(pdf, area.x + 8, area.y + area.height / 2, number);
    for (int i = 0; i < hand->count; i++)
        pdf_text(pdf, area.x + (float)(28 + 13 * i), baseline,
                 (struct lettering){9, GREY, ALIGN_CENTRE},
                 phrase_of_int(hand->cards[i].rank).text);
    pdf_text(pdf, area.x + 81, baseline, (struct lettering){11, BLACK, ALIGN_LEFT}, answer.text);
    pdf_text(pdf, area.x + area.width, baseline, (struct lettering){8, GREY, ALIGN_RIGHT},
             counted(press, STRING_PAPER_WAYS, ways.count).text);
    pdf_rule(pdf, area.x, area.x + area.width, area.y + area.height, FAINT);
}

static void draw_key(const struct press *press, int number, const struct sheet *sheet)
{
    int place = (number - 1) % KEYS_A_PAGE;
    if (place == 0) {
        begin_page(press, words(press, STRING_PAPER_KEY),
                   phrase_of("%s · %s", words(press, STRING_TITLE), level_phrase(press).text).text);
        pdf_text(press->pdf, press->left, MARGIN + 46, (struct lettering){11, GREY, ALIGN_LEFT},
                 words(press, STRING_PAPER_KEY_NOTE));
    }
    float top = (float)(MARGIN + 84 + place * KEY_HEIGHT);
    if (press->worksheet->pages > 1)
        pdf_text(press->pdf, press->left, top - 6, (struct lettering){13, BLACK, ALIGN_LEFT},
                 counted(press, STRING_PAPER_SHEET, number).text);
    pdf_rule(press->pdf, press->left, press->right, top, FIRM);

    float across = (press->right - press->left + KEY_GAP) / 2;
    for (int i = 0; i < SHEET_HANDS; i++) {
        int column = i / KEY_ROWS;
        struct area area = {press->left + (float)column * across,
                            top + (float)(1 + i % KEY_ROWS * KEY_ROW_HEIGHT), across - KEY_GAP,
                            KEY_ROW_HEIGHT};
        draw_answer(press, area, i + 1, &sheet->hands[i]);
    }
}

void worksheet_pages_draw(struct pdf *pdf, const struct worksheet *worksheet,
                          const struct levels *levels, const struct sheet *sheets)
{
    struct press press = {pdf,
                          worksheet,
                          levels,
                          .left = MARGIN,
                          .right = paper_sizes[worksheet->paper].width - MARGIN,
                          .bottom = paper_sizes[worksheet->paper].height - MARGIN};
    for (int i = 0; i < worksheet->pages; i++)
        draw_sheet(&press, i + 1, &sheets[i]);
    for (int i = 0; i < worksheet->pages; i++)
        draw_key(&press, i + 1, &sheets[i]);
}
