#include "screens/idle.h"

#include "screens/players.h"
#include "screens/screens.h"
#include "screens/work/turn.h"

/* One finger, landing this soon after the first picture and held this long, opens the set-up. */
static const int64_t setup_window = 60 * SECOND;
static const int64_t setup_hold = 10 * SECOND;

static const int64_t longest_warning = 30 * SECOND;
static const int64_t look_at_results = 8 * SECOND;
static const int64_t waking_time = 500 * MILLISECOND;
/* No setting changes this, because an unlocked teacher's screen is open to every child. */
static const float minutes_to_lock = 3;

struct idle idle_start(int64_t now)
{
    return (struct idle){attention_start(now), now, LONG_AGO, LONG_AGO};
}

static int64_t after_last_use(const struct idle *idle, const struct context *context, float minutes)
{
    if (minutes == 0 || navigator_top(context)->stays_up)
        return NEVER;
    return idle->attention.last_use + round_int(minutes * 60) * SECOND;
}

static int64_t leaves_at(const struct idle *idle, const struct context *context)
{
    float minutes = navigator_is_unlocked(context)  ? minutes_to_lock
                    : players_have_a_pupil(context) ? context->settings.idle_sign_out
                                                    : 0;
    return after_last_use(idle, context, minutes);
}

static int64_t setup_opens_at(const struct idle *idle, const struct context *context)
{
    bool held = idle->attention.alone_since <= idle->first_picture + setup_window;
    bool allowed = context->settings.setup_hold && navigator_top(context) != &setup_screen &&
                   !context->awaited.job;
    return held && allowed ? idle->attention.alone_since + setup_hold : NEVER;
}

/* A sprint is never cut short, and its results stay for a moment. */
static int64_t turn_ends_at(const struct context *context)
{
    const struct screen *top = navigator_top(context);
    if (navigator_holds(context, &sprint_screen) || top == &home_screen || top == &setup_screen)
        return NEVER;
    return clock_later(turn_end(context), top == &summary_screen
                                              ? summary_since(context) + look_at_results
                                              : LONG_AGO);
}

void idle_advance(struct idle *idle, struct context *context)
{
    struct attention *attention = &idle->attention;
    attention_advance(attention, context->now);

    if (context->now >= setup_opens_at(idle, context)) {
        setup_open(context);
    } else if (context->now >= after_last_use(idle, context, context->settings.idle_home) &&
               idle->went_home < attention->last_use) {
        idle->went_home = context->now;
        navigator_go_home(context);
        /* The next player is probably another child, so the guest's progress starts again. */
        context->players.guest = progress_start();
        context->players.guest_experience = (struct experience){0};
        context->level = context_usual_level(context);
    } else if (context->now >= leaves_at(idle, context)) {
        navigator_go_home(context);
    } else if (context->now >= turn_ends_at(context)) {
        turn_done_open(context, context->players.turn.game);
    }
}

bool idle_swallows(struct idle *idle, enum wakefulness before, int64_t time)
{
    if (before != AWAKE)
        idle->woken = time;
    bool waking = time < idle->woken + waking_time;
    if (idle->attention.count == 0)
        idle->woken = LONG_AGO;
    return waking;
}

enum wakefulness idle_wakefulness(const struct idle *idle, const struct context *context)
{
    if (context->now >= after_last_use(idle, context, context->settings.idle_off))
        return ASLEEP;
    return context->now >= after_last_use(idle, context, context->settings.idle_dim) ? DIMMED
                                                                                     : AWAKE;
}

struct warning idle_warning(const struct idle *idle, const struct context *context)
{
    int64_t end = clock_earlier(leaves_at(idle, context),
                                after_last_use(idle, context, context->settings.idle_home));
    if (end == NEVER || !players_have_a_pupil(context) || idle_wakefulness(idle, context) == ASLEEP)
        return (struct warning){NEVER, NEVER};
    return (struct warning){
        end - clock_earlier(longest_warning, (end - idle->attention.last_use) / 3), end};
}

void idle_describe(const struct idle *idle, const struct context *context, struct page *page)
{
    const struct settings *settings = &context->settings;
    overlay_hold(page, setup_opens_at(idle, context));
    const int64_t times[] = {attention_next_proof(&idle->attention),
                             setup_opens_at(idle, context),
                             leaves_at(idle, context),
                             turn_ends_at(context),
                             after_last_use(idle, context, settings->idle_home),
                             after_last_use(idle, context, settings->idle_dim),
                             after_last_use(idle, context, settings->idle_off)};
    for (int i = 0; i < LENGTH(times); i++)
        page_wake_at(page, times[i]);
}
