#include "screens/table/table.h"

#include "screens/players.h"
#include "ui/animals.h"
#include "ui/symbols.h"

const struct table_game_look table_games[TABLE_GAME_COUNT] = {
    [GAME_RACE] = {&race_game, "race", "🏁", 0xFF1F709EU, STRING_RACE, STRING_RACE_BLURB, VERB_PASS},
    [GAME_FAIR] = {&fair_game, "fair", "⚖", 0xFF2B7F54U, STRING_FAIR, STRING_FAIR_BLURB, VERB_HINT},
    [GAME_TOGETHER] = {&together_game, "together", "🧩", 0xFF514998U, STRING_TOGETHER,
                       STRING_TOGETHER_BLURB, VERB_HINT},
    [GAME_BUZZER] = {&buzzer_game, "buzzer", "🔔", 0xFFA65362U, STRING_BUZZER, STRING_BUZZER_BLURB,
                     VERB_NO_WAY},
};

struct phrase seat_name(const struct page *page, const struct table *table, int seat)
{
    const struct player *player = &table->players[seat];
    return player->id == NOBODY
               ? page_filled(page, STRING_PLAYER, phrase_of_int(seat + 1).text, NULL)
               : person_label(page, &player->person);
}

const char *seat_animal(const struct table *table, int seat)
{
    if (table->players[seat].id != NOBODY)
        return animal_picture(table->players[seat].animal);
    /* A guest's animal is none that a pupil at the table has. */
    int animal = animal_of_seat(seat);
    for (int i = 0; i < SEAT_MAX * SEAT_MAX; i++)
        animal += table->players[i % SEAT_MAX].animal == animal ? SEAT_MAX : 0;
    return animal_picture(animal);
}

void seat_describe_badge(struct page *page, const struct table *table, int seat, struct rect area)
{
    badge_describe(page, area, seat_animal(table, seat), colour_of_seat(seat));
}

const char *seat_symbol(int seat)
{
    static const char *const symbols[SEAT_MAX] = {SYMBOL_STAR, SYMBOL_DIAMOND, SYMBOL_HEART,
                                                  SYMBOL_CLUB};
    return symbols[seat];
}
