#include "screens/players.h"

#include "base/log.h"
#include "gfx/text.h"
#include "records/calendar.h"
#include "screens/errand.h"

struct saving_errand {
    struct errand errand;
    struct played played; /* with an empty hand, only the progress is saved */
    struct progress progress;
};

struct progress *player_progress(struct context *context, const struct player *player)
{
    struct pupil *pupil =
        player->id == NOBODY ? NULL : roster_pupil(&context->school.roster, player->id);
    return pupil ? &pupil->progress : &context->guest;
}

enum outcome outcome_of_play(const struct play *play)
{
    static const enum outcome outcomes[] = {[HELP_NONE] = OUTCOME_ALONE,
                                            [HELP_HINTED] = OUTCOME_HELPED,
                                            [HELP_PLAYED] = OUTCOME_MISSED};
    return outcomes[play->help];
}

static bool save(void *self, struct store *store, struct message *message)
{
    struct saving_errand *saving = self;
    struct played *played = &saving->played;
    if (played->hand.count == 0)
        return records_set_progress(store, played->pupil, &saving->progress, message);
    const struct environment *environment = saving->errand.environment;
    played->date = calendar_now((enum clock_trust)environment->unkept.clock);
    if (!records_add_hand(store, played, played->pupil == NOBODY ? NULL : &saving->progress,
                          message))
        return false;
    enum saving state = store_health(store).saving;
    if (environment->logs_saves && (state == SAVING || state == SAVING_IN_VAIN))
        log_info("saved the hand %s", hand_phrase(&played->hand).text);
    return true;
}

static void send(struct context *context, const struct played *played,
                 const struct progress *progress)
{
    struct saving_errand saving = {{{save}}, *played, *progress};
    errand_send(context, &saving.errand, sizeof saving);
}

void player_record_hand(struct context *context, const struct player *player, enum mode mode,
                        const struct play *play, enum outcome outcome)
{
    struct progress *progress = player_progress(context, player);
    const struct hand *hand = &play->board.hand;
    int level = levels_of_hand(&context->dealer.levels, hand);
    bool missed = outcome == OUTCOME_HELPED || outcome == OUTCOME_MISSED;
    if (player->id != NOBODY && outcome != OUTCOME_PASSED)
        progress_note_hand(progress, hand, missed && level != NO_LEVEL);
    /* Without a folder it would only pile up in memory. */
    if (player->id != NOBODY || context->environment.state_folder[0])
        send(context,
             &(struct played){player->id, mode, *hand, play->rules, level, outcome, NO_DATE},
             progress);
}

void player_save_progress(struct context *context, int64_t pupil)
{
    const struct pupil *found = roster_pupil(&context->school.roster, pupil);
    if (found)
        send(context, &(struct played){.pupil = pupil}, &found->progress);
}

bool person_has_drawable_name(const struct page *page, const struct person *person)
{
    return person->name[0] && text_is_drawable(page->fonts, person->name);
}

struct phrase person_label(const struct page *page, const struct person *person)
{
    if (person_has_drawable_name(page, person) || !person->number[0])
        return phrase_of("%s", person->name);
    return page_filled(page, STRING_PUPIL_NUMBER, person->number, NULL);
}

struct phrase person_in_full(const struct person *person)
{
    return phrase_of("%s%s%s", person->number, person->number[0] && person->name[0] ? " " : "",
                     person->name);
}
