#include "game/journey.h"

#include "game/effort.h"
#include "game/grade.h"

enum { GOOD_STARS = 2, GOOD_HANDS = 4 };

int place_pack(struct place place)
{
    return place.step == 0 ? 0 : place.step | (int)place.hinted << 4 | place.seed << 10;
}

struct place place_unpack(int packed)
{
    return (struct place){min_int(packed & 0xF, VISIT_STEPS - 1), (unsigned)packed >> 4 & 0x3F,
                          (packed >> 10) & (VISIT_SEEDS - 1)};
}

int place_stars(struct place place)
{
    int unaided = ALONE_HANDS - __builtin_popcount(place.hinted);
    return unaided == ALONE_HANDS ? STARS_MAX : unaided >= GOOD_HANDS ? GOOD_STARS : 1;
}

int journey_stars(const struct journey *journey)
{
    int stars = 0;
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        stars += journey->stars[chapter];
    return stars;
}

int journey_chapter(const struct journey *journey)
{
    int chapter = journey->last;
    while (chapter < CHAPTER_COUNT && journey->stars[chapter] >= GOOD_STARS)
        chapter++;
    return chapter;
}

int journey_reached(const struct journey *journey)
{
    int last = journey->last;
    return journey->stars[last] > 0 || place_unpack(journey->places[last]).step > 1 ? last + 1 : 0;
}

int journey_chapter_of_skill(int skill)
{
    int chapter = CHAPTER_COUNT - 1;
    while (chapter > 0 && chapters[chapter].skill != skill)
        chapter--;
    return chapter;
}

/* The latest chapter whose idea the easiest play has is the one, since it builds on the others.
 * Failing that, it is the first with as many cards and the signs that the play needs. */
int journey_chapter_of_hand(const struct hand *hand, const struct rules *rules)
{
    struct expression easiest = {0};
    grade_visit_plays(hand, rules, effort_keep_easiest, &easiest);
    unsigned skills = skills_of_hand(hand, rules);
    bool only_counts = true;
    for (int i = hand->count; i < easiest.count; i++)
        only_counts &= operation_is_additive(easiest.terms[i].operation);
    int found = 0;
    for (int chapter = CHAPTER_COUNT - 1; chapter >= 0 && easiest.count > 0; chapter--) {
        const struct chapter *own = &chapters[chapter];
        if (own->skill != NO_SKILL && skills >> own->skill & 1)
            return chapter;
        if (own->skill != NO_SKILL || own->is_counting != only_counts ||
            own->rules.cards != max_int(hand->count, only_counts ? HAND_MIN : 3))
            continue;
        found = chapter;
        if (own->idea(&easiest) >= IDEA_PLAIN)
            break;
    }
    return found;
}

int journey_offer(const struct experience *experience)
{
    int skill = experience_stuck_on(experience);
    /* The misses linger for a while after a child has learnt the step. */
    if (skill == NO_SKILL || experience_run(experience) >= GOOD_HANDS)
        return NO_CHAPTER;
    return journey_chapter_of_skill(skill);
}

int journey_friends(const struct journey *journey, int friends[CHAPTER_COUNT])
{
    int count = 0;
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        if (journey->stars[chapter] == STARS_MAX)
            friends[count++] = chapter;
    }
    return count;
}
