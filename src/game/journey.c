#include "game/journey.h"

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

int journey_offer(const struct experience *experience)
{
    int skill = experience_stuck_on(experience);
    /* The misses linger for a while after a child has learnt the step. */
    if (skill == NO_SKILL || experience_run(experience) >= GOOD_HANDS)
        return NO_CHAPTER;
    int chapter = CHAPTER_COUNT - 1;
    while (chapter > NO_CHAPTER && chapters[chapter].skill != skill)
        chapter--;
    return chapter;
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
