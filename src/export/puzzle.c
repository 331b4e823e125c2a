#include "export/puzzle.h"

#include "game/chapter_table.h"
#include "game/grade.h"
#include "game/ways.h"

struct puzzle puzzle_of_level(struct dealer *dealer, int level, const struct puzzle *so_far,
                              int count, struct random *random)
{
    const struct levels *levels = &dealer->levels;
    int group = level == LEVEL_ANY ? LEVEL_ANY : levels->merged_into[level];
    int left = level == LEVEL_ANY ? levels->solvable : levels->hands[group];
    bool is_taken[CATALOGUE_MAX] = {false};
    for (int i = 0; i < count; i++) {
        int number = catalogue_number(&so_far[i].hand);
        left -= level == LEVEL_ANY || levels_of_number(levels, number) == group;
        is_taken[number] = true;
    }
    struct hand hand;
    do /* The level may run out, and start again, in the middle of a sheet. */
        hand = dealer_deal(dealer, level, random);
    while (left > 0 && is_taken[catalogue_number(&hand)]);
    return (struct puzzle){hand, levels->rules};
}

void puzzles_of_chapter(struct puzzle *puzzles, int count, int chapter, struct random *random)
{
    const struct pool *pool = &chapter_pools[chapter];
    bool only_plain = pool->plain >= count;

    /* Each pass takes a fair sample of the hands on offer, or all of them, and shuffles it in. */
    for (int dealt = 0; dealt < count;) {
        int left = only_plain ? pool->plain : pool->count;
        for (const struct pooled_hand *hand = pool->hands; left > 0 && dealt < count; hand++) {
            if ((only_plain && hand->idea < IDEA_PLAIN) ||
                random_below(random, left--) >= count - dealt)
                continue;
            struct rules rules = chapters[chapter].rules;
            rules.target = hand->target;
            int place = random_below(random, dealt + 1);
            if (place < dealt)
                puzzles[dealt] = puzzles[place];
            dealt++;
            puzzles[place] =
                (struct puzzle){hand_shuffled(catalogue_hand(rules.cards, hand->number), random),
                                rules, &chapters[chapter]};
        }
    }
}

void puzzles_sort(struct puzzle *puzzles, int count)
{
    double difficulties[PUZZLES_MOST];
    for (int sorted = 0; sorted < count; sorted++) {
        struct puzzle puzzle = puzzles[sorted];
        double difficulty = grade_difficulty(&puzzle.hand, &puzzle.rules);
        int place = sorted;
        for (; place > 0 && difficulties[place - 1] > difficulty; place--) {
            puzzles[place] = puzzles[place - 1];
            difficulties[place] = difficulties[place - 1];
        }
        puzzles[place] = puzzle;
        difficulties[place] = difficulty;
    }
}

struct phrase puzzle_answer(const struct puzzle *puzzle)
{
    struct ways ways;
    ways_find(&puzzle->hand, &puzzle->rules, &ways);
    if (ways.count == 0)
        return phrase_of("—");
    struct expression way = ways.expressions[0];
    if (puzzle->chapter)
        way = hint_follow_all(&puzzle->hand, &puzzle->rules, puzzle->chapter->idea).expression;
    struct phrase answer = expression_phrase(&way, way.count - 1, NOTATION_SCHOOL);
    phrase_append(&answer, " = %d", puzzle->rules.target);
    return answer;
}

struct phrase puzzles_task(const struct puzzle *puzzles, int count, enum language language)
{
    struct rules widest = puzzles[0].rules;
    bool has_targets = puzzles[0].chapter && puzzles[0].chapter->has_targets;
    for (int i = 1; i < count; i++) {
        widest.operations = max_int(widest.operations, puzzles[i].rules.operations);
        widest.fractions |= puzzles[i].rules.fractions;
        has_targets |= puzzles[i].rules.target != widest.target;
    }
    enum string wording = has_targets                           ? STRING_PAPER_TASK_TARGETS
                          : widest.operations < OPERATION_COUNT ? STRING_PAPER_TASK
                          : widest.fractions                    ? STRING_PAPER_TASK_FRACTIONS
                                                                : STRING_PAPER_TASK_WHOLE;
    return string_filled(language, wording, operation_signs(widest.operations).text,
                         phrase_of_int(widest.target).text);
}

enum string puzzle_chapter_title(int chapter)
{
    _Static_assert(STRING_CHAPTER_FRACTIONS - STRING_CHAPTER_SIGN == CHAPTER_COUNT - 1,
                   "en.po has the chapters' titles together, in order");
    return (enum string)(STRING_CHAPTER_SIGN + chapter);
}

void puzzle_draw_number(struct pdf *pdf, float x, float y, int number)
{
    pdf_box(pdf, (struct pdf_rect){x - 8, y - 8, 16, 16}, 8, PDF_LIGHT);
    pdf_text(pdf, x, y + 3.1F, (struct pdf_style){9, PDF_BLACK, PDF_CENTRE},
             phrase_of_int(number).text);
}

/* A card shows its value, such as 12 for a queen, as it does on the screen. */
static void draw_card(struct pdf *pdf, float x, float y, struct card card)
{
    static const char *const suits[SUIT_COUNT] = {
        [SUIT_SPADES] = "♠", [SUIT_HEARTS] = "♡", [SUIT_CLUBS] = "♣", [SUIT_DIAMONDS] = "♢"};
    struct pdf_style pip = {8, PDF_BLACK, PDF_CENTRE};
    pdf_box(pdf, (struct pdf_rect){x, y, PAPER_CARD_WIDTH, PAPER_CARD_HEIGHT}, 4.5F, PDF_FIRM);
    pdf_text(pdf, x + 7, y + 10, pip, suits[card.suit]);
    pdf_text(pdf, x + PAPER_CARD_WIDTH / 2.F, y + PAPER_CARD_HEIGHT / 2.F + 6.5F,
             (struct pdf_style){20, PDF_BLACK, PDF_CENTRE}, phrase_of_int(card.rank).text);
    pdf_text(pdf, x + PAPER_CARD_WIDTH - 7, y + PAPER_CARD_HEIGHT - 4.4F, pip, suits[card.suit]);
}

void puzzle_draw_cards(struct pdf *pdf, float middle, float top, const struct hand *hand)
{
    float first =
        middle - (float)(hand->count * (PAPER_CARD_WIDTH + PAPER_CARD_GAP) - PAPER_CARD_GAP) / 2;
    for (int i = 0; i < hand->count; i++)
        draw_card(pdf, first + (float)(i * (PAPER_CARD_WIDTH + PAPER_CARD_GAP)), top,
                  hand->cards[i]);
}

void puzzle_draw(struct pdf *pdf, struct pdf_rect area, int number, const struct puzzle *puzzle)
{
    float middle = area.x + area.width / 2;
    float top = area.y + 14;
    pdf_box(pdf, area, 9, PDF_LIGHT);
    puzzle_draw_number(pdf, middle, area.y, number);
    puzzle_draw_cards(pdf, middle, top, &puzzle->hand);

    float left = area.x + 10;
    float right = area.x + area.width - 10;
    float last = area.y + area.height - 12;
    int steps = puzzle->hand.count - 1;
    float spacing = (last - top - PAPER_CARD_HEIGHT) / (float)steps;
    for (int i = 1; i < steps; i++)
        pdf_line(pdf, left, right, last - (float)i * spacing, PDF_FAINT);
    struct phrase goal = phrase_of("= %d", puzzle->rules.target);
    pdf_line(pdf, left, right - pdf_text_width(pdf, goal.text, 14) - 5, last, PDF_FAINT);
    pdf_text(pdf, right, last - 1, (struct pdf_style){14, PDF_BLACK, PDF_RIGHT}, goal.text);
}
