#include "export/home_hands.h"

static bool suits_child(const struct comeback *miss, const struct levels *levels, int level)
{
    int own_level = levels_of_hand(levels, &miss->hand);
    bool suits = miss->hand.count == levels->rules.cards && miss->target == levels->rules.target &&
                 own_level != NO_LEVEL && own_level <= level + 1;
    for (int i = 0; i < miss->hand.count; i++)
        suits &= miss->hand.cards[i].rank <= levels->rules.top_rank;
    return suits;
}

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
        if (suits_child(&progress->comebacks[i], &dealer.levels, level))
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
        if (puzzles[i].hand.count == history->best_hand.count &&
            catalogue_number(&puzzles[i].hand) == catalogue_number(&history->best_hand))
            puzzles[i] = puzzles[HOME_HANDS];
    }
    puzzles_sort(puzzles, HOME_HANDS);
}
