/* The settings, as a value. base/settings_table.h sets them, and docs/settings.md lists them. */
#pragma once

/* These stand for the words `auto` and `any`, and for no value at all. */
enum { SETTING_AUTO = -2, SETTING_ANY = -1, SETTING_UNSET = -3 };
enum { PIN_LEAST = 4, PIN_MOST = 8 };

/* These are the targets on offer, the default first. The build grades every hand for each. */
#define FOR_EACH_TARGET(EACH) \
    EACH(24), EACH(10), EACH(12), EACH(18), EACH(20), EACH(30), EACH(36), EACH(48), EACH(60)

enum start { START_HOME, START_SOLO, START_TABLE, START_CLASS, START_JOURNEY };
enum table_game { GAME_RACE, GAME_FAIR, GAME_TOGETHER, GAME_BUZZER, TABLE_GAME_COUNT };
enum deals { DEALS_SOLVABLE, DEALS_ANY };
enum venue { PLACE_SCHOOL, PLACE_HOME, PLACE_ASK };
enum sleep { SLEEP_AUTO, SLEEP_POWER, SLEEP_BLACK };
enum clock_trust { CLOCK_AUTO, CLOCK_TRUSTED, CLOCK_UNTRUSTED };

/* Each choice is an int, so that one table can set them all. */
struct settings {
    int language;                /* enum language */
    int start;                   /* enum start */
    int rotate;                  /* enum turn, or SETTING_AUTO */
    float diagonal;              /* inches, or 0 to go by the panel */
    int mode_width, mode_height; /* of the display's mode, or 0 to go by the screen */
    int sleep;                   /* enum sleep */

    int place;  /* enum venue */
    int volume; /* 0 to 3 */

    int deals;     /* enum deals */
    int fractions; /* 0 or 1 */
    int ranks;     /* the top one */
    int operators; /* how many of + − × ÷ */
    int cards;
    int target;
    int negatives;  /* 0 or 1 */
    int level;      /* 1 to 5, SETTING_AUTO or SETTING_ANY */
    int lock_level; /* 1 if the children may not pick a level */

    int left_handed; /* 0 or 1 */

    int seats;
    int table_game; /* enum table_game */
    int buzzer_seconds;

    int offer_journey, offer_practice, offer_sprint, offer_table, offer_class; /* each 0 or 1 */

    int turn_hands, turn_minutes; /* after which a turn ends, or 0 for no such limit */
    int guest;                    /* 1 if a child may play alone without signing in */

    int touch_swap, touch_mirror_x, touch_mirror_y; /* each 0 or 1 */
    int setup_hold;                                 /* 0 or 1 */
    /* These are minutes since the last use, or 0 for never. */
    float idle_sign_out, idle_home, idle_dim, idle_off;

    int clock;              /* enum clock_trust */
    char pin[PIN_MOST + 1]; /* or empty */
};
