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
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        int chapter = (journey->last + i) % CHAPTER_COUNT;
        if (journey->stars[chapter] < GOOD_STARS)
            return chapter;
    }
    return CHAPTER_COUNT;
}

int journey_reached(const struct journey *journey)
{
    bool has_begun = journey_stars(journey) > 0 || journey->places[journey->last] != 0;
    return has_begun ? min_int(journey_chapter(journey) + 1, CHAPTER_COUNT) : 0;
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
