#include "screens/navigator.h"

#include <stdlib.h>
#include <string.h>

const struct screen *const all_screens[] = {
    &home_screen,       &solo_screen,      &ways_screen,
    &sprint_screen,     &summary_screen,   &lobby_screen,
    &table_screen,      &class_screen,     &class_options_screen,
    &class_pick_screen, &setup_screen,     &sign_in_screen,
    &pin_screen,        &notice_screen,    &teacher_screen,
    &rules_screen,      &games_screen,     &classes_screen,
    &new_class_screen,  &glance_screen,    &pupil_screen,
    &typing_screen,     &stick_screen,     &files_screen,
    &preview_screen,    &worksheet_screen, NULL};
_Static_assert(LENGTH(all_screens) <= SCREEN_MAX, "raise SCREEN_MAX");

bool navigator_init(struct navigator *navigator, struct context *context)
{
    static const struct screen *const first_screens[] = {[START_HOME] = &home_screen,
                                                         [START_SOLO] = &solo_screen,
                                                         [START_TABLE] = &table_screen,
                                                         [START_CLASS] = &class_screen};
    *navigator = (struct navigator){0};
    context_go(context, first_screens[context->settings.start]);
    for (int i = 0; all_screens[i]; i++) {
        navigator->left_at[i] = LONG_AGO;
        navigator->states[i] = calloc(1, all_screens[i]->state_size + 1); /* some have none */
        if (!navigator->states[i])
            return false;
    }
    return true;
}

void navigator_finish(struct navigator *navigator)
{
    for (int i = 0; i < SCREEN_MAX; i++)
        free(navigator->states[i]);
}

static int number_of(const struct screen *screen)
{
    int number = 0;
    while (all_screens[number] != screen)
        number++;
    return number;
}

static void go(struct navigator *navigator, struct context *context)
{
    if (navigator->screen)
        navigator->left_at[number_of(navigator->screen)] = context->now;
    const struct screen *screen = navigator->screen = context->current = context->next;
    navigator->state = navigator->states[number_of(screen)];
    context->next = NULL;
    context->awaited.task = NULL;

    int64_t left_at = navigator->left_at[number_of(screen)];
    if (context->resuming || (screen->always_resumes && left_at != LONG_AGO)) {
        if (screen->resume)
            screen->resume(navigator->state, context, context->now - left_at);
        return;
    }
    memset(navigator->state, 0, screen->state_size);
    if (screen->enter)
        screen->enter(navigator->state, context);
    context->starting = false;
}

bool navigator_follow(struct navigator *navigator, struct context *context)
{
    bool left = false;
    for (;;) {
        if (!context->next && navigator->screen->advance)
            navigator->screen->advance(navigator->state, context);
        if (!context->next)
            return left;
        left |= navigator->screen != NULL;
        go(navigator, context);
    }
}
