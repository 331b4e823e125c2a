#include "screens/table/table.h"

#include "ui/symbols.h"

const struct table_game_look table_games[TABLE_GAME_COUNT] = {
    [GAME_RACE] = {&race_game, "race", SYMBOL_FLAG, STRING_RACE, STRING_RACE_BLURB, VERB_PASS},
    [GAME_FAIR] = {&fair_game, "fair", SYMBOL_SCALES, STRING_FAIR, STRING_FAIR_BLURB, VERB_HINT},
    [GAME_TOGETHER] = {&together_game, "together", SYMBOL_HEART, STRING_TOGETHER,
                       STRING_TOGETHER_BLURB, VERB_HINT},
    [GAME_BUZZER] = {&buzzer_game, "buzzer", SYMBOL_BELL, STRING_BUZZER, STRING_BUZZER_BLURB,
                     VERB_NO_WAY},
};
