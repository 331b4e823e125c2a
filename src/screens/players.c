#include "screens/players.h"

#include <string.h>
#include <unistd.h>

#include "gfx/text.h"
#include "screens/sounds.h"
#include "screens/work/turn.h"
#include "ui/animals.h"
#include "ui/prose.h"
#include "ui/widgets.h"

const struct school_class *players_family(const struct context *context)
{
    static const struct school_class none = {NOBODY};
    return context->school.roster.count > 0 ? &context->school.roster.classes[0] : &none;
}

bool players_can_sign_in(const struct context *context)
{
    bool any = context_is_home(context);
    for (int i = 0; i < context->school.roster.count; i++)
        any |= context->school.roster.classes[i].count > 0;
    return any;
}

bool players_may_be_guests(const struct context *context)
{
    return context->settings.guest || context_is_home(context);
}

bool players_have_a_pupil(const struct context *context)
{
    bool any = context->players.solo.id != NOBODY;
    for (int i = 0; i < SEAT_MAX; i++)
        any |= context->players.seated[i].id != NOBODY;
    return any;
}

void players_sign_out(struct context *context)
{
    /* The level that one pupil picked is not for the next. */
    if (context->players.solo.id != NOBODY)
        context->level = context_usual_level(context);
    turn_stop(context);
    context->players.solo = (struct player){0};
    memset(context->players.seated, 0, sizeof context->players.seated);
}

struct progress *player_progress(struct context *context, const struct player *player)
{
    struct pupil *pupil =
        player->id == NOBODY ? NULL : roster_pupil(&context->school.roster, player->id);
    return pupil ? &pupil->progress : &context->players.guest;
}

const struct progress *solo_progress(const struct context *context)
{
    const struct pupil *pupil = roster_pupil(&context->school.roster, context->players.solo.id);
    return pupil ? &pupil->progress : &context->players.guest;
}

const struct experience *solo_experience(const struct context *context)
{
    return context->players.solo.id == NOBODY ? &context->players.guest_experience
                                              : &context->school.experience;
}

static void note_experience(struct context *context, const struct event *over, bool has_a_way)
{
    /* The context is not constant here. */
    struct experience *experience = (struct experience *)solo_experience(context);
    struct experience latest = {0};
    experience_note_older(&latest, over->attempt.outcome,
                          skills_of_hand(&over->hand, &over->rules));
    if (over->attempt.outcome == OUTCOME_ALONE && has_a_way)
        experience_note_solved(&latest, &over->hand, over->rules.target);
    experience_add_older(&latest, experience);
    *experience = latest;
}

void players_follow(struct context *context, enum mode mode, struct events events)
{
    sounds_follow(context, &events);
    for (const struct event *event = events.all; event < events.all + events.count; event++) {
        if (event->kind != EVENT_HAND_OVER)
            continue;
        const struct player *player =
            event->seat == NO_SEAT ? &context->players.solo : &context->players.seated[event->seat];
        struct progress *progress = player_progress(context, player);
        struct levels levels = levels_of_rules(&event->rules);
        int level = levels_of_hand(&levels, &event->hand);
        bool missed = event->attempt.outcome != OUTCOME_ALONE;
        if (event->seat == NO_SEAT && mode != MODE_CLASS) {
            note_experience(context, event, level != NO_LEVEL);
            turn_note_hand(context, mode, event);
        }
        /* A chapter or a contest chooses its own hands, so they say nothing of the player's level.
         */
        if (player->id != NOBODY && event->attempt.outcome != OUTCOME_PASSED &&
            mode != MODE_JOURNEY && mode != MODE_CONTEST) {
            progress_note_hand(progress, &event->hand, event->rules.target,
                               missed && level != NO_LEVEL);
            progress_note_level(progress, event->level, level, missed);
        }
        struct played played = {player->id, mode,           event->hand, event->rules,
                                level,      event->attempt, event->part, event->step};
        school_save_play(&context->school, &played, progress);
    }
}

int64_t players_new_part(void)
{
    /* This number is not drawn from the seed, since two replays must not share it. */
    uint64_t bits = 0;
    return getentropy(&bits, sizeof bits) == 0 ? (int64_t)(bits >> 2) + 1 : 1;
}

void player_save_progress(struct context *context, int64_t pupil)
{
    const struct pupil *found = roster_pupil(&context->school.roster, pupil);
    if (found)
        school_save_play(&context->school, &(struct played){.pupil = pupil}, &found->progress);
}

void player_describe_button(struct page *page, struct rect area, const struct context *context,
                            int verb, bool disabled)
{
    const struct player *player = &context->players.solo;
    struct phrase name = player->id == NOBODY ? phrase_of("%s", page_string(page, STRING_GUEST))
                                              : person_label(page, &player->person);
    struct lettering ink = {scaled(page, 36), 0, ALIGN_LEFT};
    int symbol_room = scaled(page, 80);
    int margin = scaled(page, 14);
    int width = 2 * margin + symbol_room + page_text_width(page, name.text, ink.size);
    area = rect_around(rect_centre(area), min_int(area.width, width), area.height);
    ink.colour = button_describe_box(page,
                                     &(struct control){"who",
                                                       name.text,
                                                       player->person.number,
                                                       area,
                                                       {verb, 0},
                                                       .disabled = disabled,
                                                       .rejects_palms = true},
                                     false);
    area = rect_inset(area, margin, 0);
    animal_describe(page, rect_cut_left(&area, symbol_room - scaled(page, 12)),
                    solo_progress(context)->animal);
    rect_cut_left(&area, scaled(page, 10));
    prose_line(page, area, name.text, ink);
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

struct phrase person_on_tile(const struct page *page, const struct person *person)
{
    /* A long number would crowd the name out. */
    return person_has_drawable_name(page, person) && strlen(person->number) <= 3
               ? person_in_full(person)
               : person_label(page, person);
}
