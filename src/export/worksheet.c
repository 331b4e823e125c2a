#include "export/worksheet.h"

#include <math.h>

#include "export/pdf.h"
#include "game/dealer.h"
#include "game/grade.h"
#include "game/ways.h"

enum { PAGE_HANDS = 12 };
/* Measures are in points. The margin clears the edge that a printer cannot reach. */
enum { MARGIN = 40, GAP = 13, PAGE_COLUMNS = 3, PAGE_ROWS = PAGE_HANDS / PAGE_COLUMNS };
enum { CARD_WIDTH = 33, CARD_HEIGHT = 50, CARD_GAP = 4 };
enum { KEYS_A_PAGE = 4, KEY_ROWS = PAGE_HANDS / 2, KEY_ROW_HEIGHT = 21 };
enum { KEY_HEIGHT = 162, KEY_GAP = 22 };

static const float BLACK = 0, GREY = 0.38F;
static const struct pdf_stroke FIRM = {0.9F, 0}, LIGHT = {0.6F, 0.55F}, FAINT = {0.4F, 0.62F};

static const struct {
    float width, height;
} paper_sizes[] = {[PAPER_A4] = {595.276F, 841.89F}, [PAPER_LETTER] = {612, 792}};

/* Every hand on a page has a solution. */
struct worksheet_page {
    struct hand hands[PAGE_HANDS];
};

struct print_layout {
    struct pdf *pdf;
    const struct worksheet *worksheet;
    const struct levels *levels;
    float left, right, bottom;
};

static const char *words(const struct print_layout *layout, enum string string)
{
    return string_in(layout->worksheet->language, string);
}

static struct phrase counted(const struct print_layout *layout, enum string string, int number)
{
    return string_filled(layout->worksheet->language, string, phrase_of_int(number).text, NULL);
}

static struct phrase title_of(const struct worksheet *worksheet)
{
    return string_filled(worksheet->language, STRING_MAKE_TARGET,
                         phrase_of_int(worksheet->rules.target).text, NULL);
}

static struct phrase level_phrase(const struct print_layout *layout)
{
    if (layout->worksheet->level == LEVEL_ANY)
        return phrase_of("%s", words(layout, STRING_PAPER_LEVEL_ANY));
    return string_filled(layout->worksheet->language, STRING_SEAT_LEVEL,
                         levels_phrase(layout->levels, layout->worksheet->level).text, NULL);
}

static void begin_page(const struct print_layout *layout, const char *title, const char *label)
{
    enum paper paper = layout->worksheet->paper;
    pdf_add_page(layout->pdf, paper_sizes[paper].width, paper_sizes[paper].height);
    pdf_text(layout->pdf, layout->left, MARGIN + 22, (struct pdf_style){28, BLACK, PDF_LEFT},
             title);
    float width = pdf_text_width(layout->pdf, label, 11) + 24;
    pdf_box(layout->pdf, (struct pdf_rect){layout->right - width, MARGIN + 1, width, 22}, 11, FIRM);
    pdf_text(layout->pdf, layout->right - width / 2, MARGIN + 16,
             (struct pdf_style){11, BLACK, PDF_CENTRE}, label);
}

static void draw_blanks(const struct print_layout *layout, float baseline)
{
    static const struct {
        enum string label;
        float from, to; /* as shares of the width */
    } blanks[] = {{STRING_PAPER_NAME, 0, 0.42F},
                  {STRING_PAPER_CLASS, 0.45F, 0.71F},
                  {STRING_PAPER_DATE, 0.74F, 1}};
    float width = layout->right - layout->left;
    for (int i = 0; i < LENGTH(blanks); i++) {
        const char *label = words(layout, blanks[i].label);
        float left = layout->left + blanks[i].from * width;
        pdf_text(layout->pdf, left, baseline, (struct pdf_style){11, BLACK, PDF_LEFT}, label);
        pdf_line(layout->pdf, left + pdf_text_width(layout->pdf, label, 11) + 6,
                 layout->left + blanks[i].to * width, baseline + 2, LIGHT);
    }
}

static void draw_rules(const struct print_layout *layout, float baseline)
{
    const struct rules *rules = &layout->levels->rules;
    enum string wording = rules->operations < OPERATION_COUNT ? STRING_PAPER_TASK
                          : rules->fractions                  ? STRING_PAPER_TASK_FRACTIONS
                                                              : STRING_PAPER_TASK_WHOLE;
    struct phrase task =
        string_filled(layout->worksheet->language, wording, operation_signs(rules->operations).text,
                      phrase_of_int(rules->target).text);
    float size =
        fminf(11, (layout->right - layout->left) / pdf_text_width(layout->pdf, task.text, 1));
    pdf_text(layout->pdf, layout->left, baseline, (struct pdf_style){size, BLACK, PDF_LEFT},
             task.text);
}

static void draw_number(struct pdf *pdf, float x, float y, int number)
{
    pdf_box(pdf, (struct pdf_rect){x - 8, y - 8, 16, 16}, 8, LIGHT);
    pdf_text(pdf, x, y + 3.1F, (struct pdf_style){9, BLACK, PDF_CENTRE},
             phrase_of_int(number).text);
}

/* A card shows its value, such as 12 for a queen, as it does on the screen. */
static void draw_card(struct pdf *pdf, float x, float y, struct card card)
{
    static const char *const suits[SUIT_COUNT] = {
        [SUIT_SPADES] = "♠", [SUIT_HEARTS] = "♡", [SUIT_CLUBS] = "♣", [SUIT_DIAMONDS] = "♢"};
    struct pdf_style pip = {8, BLACK, PDF_CENTRE};
    pdf_box(pdf, (struct pdf_rect){x, y, CARD_WIDTH, CARD_HEIGHT}, 4.5F, FIRM);
    pdf_text(pdf, x + 7, y + 10, pip, suits[card.suit]);
    pdf_text(pdf, x + CARD_WIDTH / 2.F, y + CARD_HEIGHT / 2.F + 6.5F,
             (struct pdf_style){20, BLACK, PDF_CENTRE}, phrase_of_int(card.rank).text);
    pdf_text(pdf, x + CARD_WIDTH - 7, y + CARD_HEIGHT - 4.4F, pip, suits[card.suit]);
}

/* Draws the cards, and under them a line to write each step on. */
static void draw_hand(struct pdf *pdf, struct pdf_rect area, int number, const struct hand *hand,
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
        pdf_line(pdf, left, right, last - (float)i * spacing, FAINT);
    struct phrase goal = phrase_of("= %d", target);
    pdf_line(pdf, left, right - pdf_text_width(pdf, goal.text, 14) - 5, last, FAINT);
    pdf_text(pdf, right, last - 1, (struct pdf_style){14, BLACK, PDF_RIGHT}, goal.text);
}

static void draw_page(const struct print_layout *layout, int number,
                      const struct worksheet_page *page)
{
    struct phrase label = level_phrase(layout);
    if (layout->worksheet->pages > 1)
        phrase_append(&label, " · %s", counted(layout, STRING_PAPER_SHEET, number).text);
    begin_page(layout, title_of(layout->worksheet).text, label.text);
    draw_blanks(layout, MARGIN + 56);
    draw_rules(layout, MARGIN + 84);

    float top = MARGIN + 104;
    float row_gap = GAP + 4; /* The hands' numbers reach into this gap. */
    float across = (layout->right - layout->left + GAP) / PAGE_COLUMNS;
    float down = (layout->bottom - top + row_gap) / PAGE_ROWS;
    for (int i = 0; i < PAGE_HANDS; i++) {
        int row = i / PAGE_COLUMNS;
        struct pdf_rect area = {layout->left + (float)(i % PAGE_COLUMNS) * across,
                                top + (float)row * down, across - GAP, down - row_gap};
        draw_hand(layout->pdf, area, i + 1, &page->hands[i], layout->levels->rules.target);
    }
}

static void draw_answer(const struct print_layout *layout, struct pdf_rect area, int number,
                        const struct hand *hand)
{
    struct ways ways;
    ways_find(hand, &layout->levels->rules, &ways);
    struct phrase answer =
        expression_phrase(ways.expressions, ways.expressions->count - 1, NOTATION_SCHOOL);
    phrase_append(&answer, " = %d", layout->levels->rules.target);

    struct pdf *pdf = layout->pdf;
    float baseline = area.y + area.height / 2 + 3.3F;
    draw_number(pdf, area.x + 8, area.y + area.height / 2, number);
    for (int i = 0; i < hand->count; i++)
        pdf_text(pdf, area.x + (float)(28 + 13 * i), baseline,
                 (struct pdf_style){9, GREY, PDF_CENTRE}, phrase_of_int(hand->cards[i].rank).text);
    pdf_text(pdf, area.x + 81, baseline, (struct pdf_style){11, BLACK, PDF_LEFT}, answer.text);
    pdf_text(pdf, area.x + area.width, baseline, (struct pdf_style){8, GREY, PDF_RIGHT},
             counted(layout, STRING_PAPER_WAYS, ways.count).text);
    pdf_line(pdf, area.x, area.x + area.width, area.y + area.height, FAINT);
}

static void draw_key(const struct print_layout *layout, int number,
                     const struct worksheet_page *page)
{
    int place = (number - 1) % KEYS_A_PAGE;
    if (place == 0) {
        begin_page(
            layout, words(layout, STRING_PAPER_KEY),
            phrase_of("%s · %s", title_of(layout->worksheet).text, level_phrase(layout).text).text);
        pdf_text(layout->pdf, layout->left, MARGIN + 46, (struct pdf_style){11, GREY, PDF_LEFT},
                 words(layout, STRING_PAPER_KEY_NOTE));
    }
    float top = (float)(MARGIN + 84 + place * KEY_HEIGHT);
    if (layout->worksheet->pages > 1)
        pdf_text(layout->pdf, layout->left, top - 6, (struct pdf_style){13, BLACK, PDF_LEFT},
                 counted(layout, STRING_PAPER_SHEET, number).text);
    pdf_line(layout->pdf, layout->left, layout->right, top, FIRM);

    float across = (layout->right - layout->left + KEY_GAP) / 2;
    for (int i = 0; i < PAGE_HANDS; i++) {
        int column = i / KEY_ROWS;
        struct pdf_rect area = {layout->left + (float)column * across,
                                top + (float)(1 + i % KEY_ROWS * KEY_ROW_HEIGHT), across - KEY_GAP,
                                KEY_ROW_HEIGHT};
        draw_answer(layout, area, i + 1, &page->hands[i]);
    }
}

static void draw_pages(struct pdf *pdf, const struct worksheet *worksheet,
                       const struct levels *levels, const struct worksheet_page *pages)
{
    struct print_layout layout = {pdf,
                                  worksheet,
                                  levels,
                                  .left = MARGIN,
                                  .right = paper_sizes[worksheet->paper].width - MARGIN,
                                  .bottom = paper_sizes[worksheet->paper].height - MARGIN};
    for (int i = 0; i < worksheet->pages; i++)
        draw_page(&layout, i + 1, &pages[i]);
    for (int i = 0; i < worksheet->pages; i++)
        draw_key(&layout, i + 1, &pages[i]);
}

static bool holds(const struct worksheet_page *page, int count, const struct hand *hand)
{
    for (int i = 0; i < count; i++) {
        if (catalogue_number(&page->hands[i]) == catalogue_number(hand))
            return true;
    }
    return false;
}

/* Deals one page, sorted so that the easiest hand comes first. */
static void deal_page(struct worksheet_page *page, struct dealer *dealer, int level,
                      struct random *random)
{
    const struct levels *levels = &dealer->levels;
    int on_offer =
        level == LEVEL_ANY ? levels->solvable : levels->hands[levels->merged_into[level]];
    double difficulties[PAGE_HANDS];
    for (int count = 0; count < PAGE_HANDS; count++) {
        struct hand hand;
        do /* The level may run out, and start again, in the middle of a page. */
            hand = dealer_deal(dealer, level, random);
        while (count < on_offer && holds(page, count, &hand));

        double difficulty = grade_difficulty(&hand, &levels->rules);
        int place = count;
        for (; place > 0 && difficulties[place - 1] > difficulty; place--) {
            page->hands[place] = page->hands[place - 1];
            difficulties[place] = difficulties[place - 1];
        }
        page->hands[place] = hand;
        difficulties[place] = difficulty;
    }
}

bool worksheet_write(const struct worksheet *worksheet, const char *path, struct message *message)
{
    struct worksheet bounded = *worksheet;
    bounded.pages = clamp_int(worksheet->pages, 1, WORKSHEET_PAGES_MOST);
    if (bounded.level < 1 || bounded.level > LEVEL_COUNT)
        bounded.level = LEVEL_ANY;

    struct rules rules = rules_playable(&worksheet->rules);
    struct dealer dealer = dealer_of_rules(&rules);
    struct random random = random_from_seed(worksheet->seed);
    struct worksheet_page pages[WORKSHEET_PAGES_MOST];
    for (int i = 0; i < bounded.pages; i++)
        deal_page(&pages[i], &dealer, bounded.level, &random);

    struct pdf *pdf = pdf_create(title_of(worksheet).text, message);
    if (!pdf)
        return false;
    draw_pages(pdf, &bounded, &dealer.levels, pages);
    bool saved = pdf_save(pdf, path, message);
    pdf_destroy(pdf);
    return saved;
}
