#include "export/worksheet.h"

#include "export/worksheet_pages.h"
#include "game/dealer.h"
#include "game/grade.h"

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

    struct pdf *pdf = pdf_create(string_in(worksheet->language, STRING_TITLE), message);
    if (!pdf)
        return false;
    worksheet_pages_draw(pdf, &bounded, &dealer.levels, pages);
    bool saved = pdf_save(pdf, path, message);
    pdf_destroy(pdf);
    return saved;
}
