/* What a player's hands so far say of them, as a value: which hands of the classic game they have
 * solved alone, and whether they are stuck. A zeroed struct has no hands. */
#pragma once

#include "game/catalogue.h"
#include "game/outcome.h"
#include "game/skills.h"

enum { RECENT_HANDS = 12 };

struct experience {
    uint8_t solved[(CATALOGUE_MAX + 7) / 8]; /* a bit for each number in the catalogue */
    int recent_count;
    uint8_t recent[RECENT_HANDS]; /* the latest first: the skills of each, and a bit for a miss */
};

/* Notes a hand that has a way, and was solved alone with this target. */
void experience_note_solved(struct experience *experience, const struct hand *hand, int target);
/* Notes how a hand went that is older than all that were noted. `skills` is from skills_of_hand. */
void experience_note_older(struct experience *experience, enum outcome outcome, unsigned skills);
/* Adds the experience of an earlier time. */
void experience_add_older(struct experience *experience, const struct experience *older);

int experience_solved(const struct experience *experience);
/* Returns how many of the latest hands in a row were solved alone. */
int experience_run(const struct experience *experience);
/* A player is stuck when at least five of their latest twelve hands, and half, were missed. */
bool experience_is_stuck(const struct experience *experience);
/* Returns the enum skill that they are stuck on, or NO_SKILL if they are not or none stands out. */
int experience_stuck_on(const struct experience *experience);
