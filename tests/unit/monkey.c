#include "monkey.h"

#include <string.h>

#include "base/touch_axes.h"

/* The board is favoured so that hands get finished, and the ways out are shunned. */
static int odds_against(const struct hit_target *hit)
{
    if (strstr(hit->name, "card") || strpbrk(hit->value.text, "+-*/"))
        return 1;
    return strcmp(hit->name, "home") == 0 ? 60 : strcmp(hit->name, "back") == 0 ? 30 : 6;
}

/* A finger mostly lands on a control, but sometimes anywhere, even off the panel. */
static struct point random_point(const struct monkey *monkey)
{
    const struct app *app = monkey->simulator->stage.app;
    const struct hit_targets *hit_targets = monkey->hit_targets;
    struct rect area = rect_grown(rect_of_size(app_panel(app)->pixels), 40);
    for (int tries = 0; tries < 12 && hit_targets->count > 0; tries++) {
        const struct hit_target *hit =
            &hit_targets->all[random_below(monkey->random, hit_targets->count)];
        if (hit->enabled && random_below(monkey->random, odds_against(hit)) == 0) {
            area = hit->rect;
            break;
        }
    }
    area.x += random_below(monkey->random, area.width);
    area.y += random_below(monkey->random, area.height);
    return touch_axes_raw(app_settings(app), app_panel(app)->pixels,
                          (struct point){area.x, area.y});
}

static void touch(struct monkey *monkey, enum input_kind kind, int finger)
{
    simulator_touch(monkey->simulator, kind, finger, random_point(monkey));
    monkey->touches++;
}

/* The finger wanders on its way, and often goes from one card to another. */
static void drag(struct monkey *monkey, int finger)
{
    touch(monkey, INPUT_DOWN, finger);
    for (int moves = 1 + random_below(monkey->random, 3); moves > 0; moves--) {
        touch(monkey, INPUT_MOVE, finger);
        monkey->pass_ticks(monkey->data, 1);
    }
    touch(monkey, INPUT_UP, finger);
}

void monkey_act(struct monkey *monkey)
{
    static const enum input_kind kinds[] = {INPUT_DOWN, INPUT_DOWN, INPUT_MOVE,
                                            INPUT_UP,   INPUT_UP,   INPUT_CANCEL};
    struct simulator *simulator = monkey->simulator;
    int finger = random_below(monkey->random, MONKEY_FINGERS);
    int dice = random_below(monkey->random, 100);
    if (dice < 12) {
        drag(monkey, finger);
    } else if (dice < 55) {
        touch(monkey, INPUT_DOWN, finger);
        monkey->pass_ticks(monkey->data, 1);
        touch(monkey, INPUT_UP, finger);
    } else if (dice < 60) {
        enum key key = (enum key)random_below(monkey->random, STROKE_OTHER + 1);
        simulator_input(simulator, (struct input){.kind = INPUT_KEY, .key = key});
    } else if (dice < 64) {
        simulator_touch(simulator, INPUT_HOVER, FINGER_POINTER, random_point(monkey));
    } else if (dice < 92) {
        touch(monkey, kinds[random_below(monkey->random, LENGTH(kinds))], finger);
    } else if (dice < 94) {
        struct hand hand =
            hand_of_ranks((int[]){2, 12, 1, 1}, app_settings(simulator->stage.app)->cards);
        app_deal(simulator->stage.app, &hand, simulator->now, &(struct error){""});
    } else {
        monkey->pass_ticks(monkey->data, random_below(monkey->random, dice < 99 ? 12 : 100));
    }
    monkey->pass_ticks(monkey->data, random_below(monkey->random, 2));
}
