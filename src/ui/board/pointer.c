#include "ui/board/pointer.h"

#include <math.h>

#include "modes/next_tap.h"
#include "ui/animals.h"
#include "ui/board/controls.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

enum { NODS = 2 };
static const int64_t nod_duration = 450 * MILLISECOND;

struct pointed pointed_by_tap(const struct board_layout *layout, struct action tap)
{
    if (tap.verb == VERB_CARD)
        return (struct pointed){phrase_of("card%d", tap.argument), layout->slots[tap.argument]};
    return (struct pointed){phrase_of("%s", operator_name((enum operation)tap.argument)),
                            layout->operators[tap.argument]};
}

struct pointed pointed_by_hint(const struct play *play, struct hint hint,
                               const struct board_layout *layout, struct rect undo_button)
{
    if (hint.kind == HINT_STEP && play->partner == NO_SLOT)
        return pointed_by_tap(layout, play_next_tap(play, hint.move));
    int sign = hint.kind == HINT_STEP ? play_sign_for_pair(play) : NO_OPERATION;
    return sign == NO_OPERATION ? (struct pointed){{"undo"}, undo_button}
                                : pointed_by_tap(layout, (struct action){VERB_OPERATION, sign});
}

static int finger_size(const struct board_layout *layout)
{
    return layout->operators[0].height * 52 / 100;
}

/* The finger is at the corner, where it hides nothing, and stays on the page. */
static struct rect finger_at(const struct page *page, struct rect target, int size)
{
    struct rect disc = rect_around(
        (struct point){rect_right(target) + size / 12, rect_bottom(target) - size * 2 / 5}, size,
        size);
    if (rect_right(disc) > page_bounds(page).width)
        disc.x = target.x - size * 3 / 4;
    return disc;
}

static void describe_ring(struct page *page, struct rect target, int size, int swell)
{
    page_ring(page, rect_grown(target, size / 8 + swell),
              target.width == target.height ? target.width : size * 2 / 5, size / 10, COLOUR_SKY);
}

void pointer_describe(struct page *page, const struct board_layout *layout, struct pointed target,
                      int64_t since)
{
    page_label(page, "pointer", target.rect, NULL, target.name.text);
    float progress = page_progress(page, since, NODS * nod_duration);
    int size = target.rect.width < layout->operators[0].width ? target.rect.width * 46 / 100
                                                              : finger_size(layout);
    int nod = round_int(ease_bump(fmodf(progress * NODS, 1)) * (float)size / 6);
    describe_ring(page, target.rect, size, nod / 2);
    struct rect finger = finger_at(page, target.rect, size);
    /* A small button has its word along the bottom. */
    if (size < finger_size(layout))
        finger.y = target.rect.y - size / 4;
    symbol_describe_on_disc(page, rect_moved(finger, -nod, -nod), SYMBOL_TAP, COLOUR_SKY);
}

void pointer_describe_animal(struct page *page, const struct board_layout *layout,
                             const char *animal, struct rect from, struct rect to, float share)
{
    int size = finger_size(layout);
    if (share == 1)
        describe_ring(page, to, size, 0);
    struct rect finger =
        rect_between(finger_at(page, from, size), finger_at(page, to, size), share);
    struct rect face = rect_grown(rect_moved(finger, size / 8, 0), size / 8);
    face.y = min_int(face.y, page_bounds(page).height - face.height);
    badge_describe(page, face, animal, COLOUR_SKY);
}
