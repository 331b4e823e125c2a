#include "export/worksheet.h"

#include "export/worksheet_pages.h"
#include "game/dealer.h"
#include "game/grade.h"

struct rules worksheet_rules(const struct worksheet *worksheet)
{
    struct rules rules = worksheet->rules;
    if (levels_of_rules(&rules).solvable < RULES_MIN_HANDS)
        rules.top_rank = RANK_MAX;
    return rules;
}

static bool holds(const struct sheet *sheet, int count, const struct hand *hand)
{
    for (int i = 0; i < count; i++) {
        if (catalogue_number(&sheet->hands[i]) == catalogue_number(hand))
            return true;
    }
    return false;
}

/* The easiest hand comes first. */
static void deal_sheet(struct sheet *sheet, struct dealer *dealer, int level, struct random *random)
{
    const struct levels *levels = &dealer->levels;
    int on_offer =
        level == LEVEL_ANY ? levels->solvable : levels->hands[levels->merged_into[level]];
    double difficulties[SHEET_HANDS];
    for (int count = 0; count < SHEET_HANDS; count++) {
        struct hand hand;
        do /* the level may run out, and start again, in the middle of a sheet */
            hand = dealer_deal(dealer, level, random);
        while (count < on_offer && holds(sheet, count, &hand));

        double difficulty = grade_difficulty(&hand, &levels->rules);
        int place = count;
        for (; place > 0 && difficulties[place - 1] > difficulty; place--) {
            sheet->hands[place] = sheet->hands[place - 1];
            difficulties[place] = difficulties[place - 1];
        }
        sheet->hands[place] = hand;
        difficulties[place] = difficulty;
    }
}

bool worksheet_write(const struct worksheet *worksheet, const char *path, struct message *message)
{
    struct worksheet bounded = *worksheet;
    bounded.pages = clamp_int(worksheet->pages, 1, WORKSHEET_PAGES_MOST);
    if (bounded.level < 1 || bounded.level > LEVEL_COUNT)
        bounded.level = LEVEL_ANY;

    struct rules rules = worksheet_rules(worksheet);
    struct dealer dealer = dealer_of_rules(&rules);
    struct random random = random_from_seed(worksheet->seed);
    struct sheet sheets[WORKSHEET_PAGES_MOST];
    for (int i = 0; i < bounded.pages; i++)
        deal_sheet(&sheets[i], &dealer, bounded.level, &random);

    struct pdf *pdf = pdf_create(string_in(worksheet->language, STRING_TITLE), message);
    if (!pdf)
        return false;
    worksheet_pages_draw(pdf, &bounded, &dealer.levels, sheets);
    bool saved = pdf_save(pdf, path, message);
    pdf_destroy(pdf);
    return saved;
}
