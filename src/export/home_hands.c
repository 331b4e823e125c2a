#include "export/home_hands.h"

static void choose_by_level(struct puzzle *puzzles, const struct progress *progress,
                            const struct settings *device, struct random *random)
{
    struct settings settings = own_rules_applied(&progress->rules, *device);
    struct rules asked = rules_of_settings(&settings);
    struct rules rules = rules_playable(&asked);
    struct dealer dealer = dealer_of_rules(&rules);
    int level = progress_level_played(progress);
    int chosen = 0;
    for (int i = progress->comeback_count - 1; i >= 0 && chosen < HOME_HANDS - 1; i--) {
        int missed = comeback_level(&progress->comebacks[i], &dealer.levels);
        if (missed != NO_LEVEL && missed <= level + 1)
            puzzles[chosen++] =
                (struct puzzle){hand_shuffled(progress->comebacks[i].hand, random), rules};
    }
    for (; chosen <= HOME_HANDS; chosen++)
        puzzles[chosen] = puzzle_of_level(&dealer, level, puzzles, chosen, random);
}

void home_hands_choose(struct puzzle puzzles[HOME_HANDS + 1], const struct pupil *pupil,
                       const struct history *history, const struct settings *device)
{
    struct random random = random_from_seed((uint64_t)pupil->id ^ (uint64_t)history->hands << 32);
    if (history->is_on_journey)
        puzzles_of_chapter(puzzles, HOME_HANDS + 1, pupil->progress.journey.last, &random);
    else
        choose_by_level(puzzles, &pupil->progress, device, &random);
    /* The child's best hand is on the same page with its way, so the spare takes its place. */
    for (int i = 0; i < HOME_HANDS; i++) {
        if (hands_have_same_ranks(&puzzles[i].hand, &history->best_hand))
            puzzles[i] = puzzles[HOME_HANDS];
    }
    puzzles_sort(puzzles, HOME_HANDS);
}
