#include "cli/play_loops.h"

#if MAKE24_WINDOW

#include "platform/speaker.h"
#include "platform/window.h"

static const int64_t frame_period = SECOND / 60;

/* Dragging a window tall and narrow should give the portrait layout, not turn the picture. */
static bool resize(struct stage *stage, struct size size, struct error *error)
{
    struct panel_report report = {
        .pixels = size, .has_hint = true, .hint = app_panel(stage->app)->turn};
    return stage_set_screen(stage, &report, error);
}

static bool run(struct stage *stage, struct window *window, struct speaker *speaker,
                struct error *error)
{
    int64_t next_allowed = LONG_AGO;
    for (;;) {
        /* SDL cannot wait on the worker's descriptor, so the loop polls during a job. */
        app_collect(stage->app, clock_now());
        app_set_has_speaker(stage->app, speaker_is_there(speaker));
        speaker_play(speaker, app_cues(stage->app));
        bool polls = worker_is_busy(app_worker(stage->app));
        int64_t due = clock_later(polls ? LONG_AGO : app_next_change(stage->app), next_allowed);
        struct window_event event = window_wait(window, due);
        int64_t now = clock_now();
        switch (event.kind) {
        case WINDOW_CLOSED:
            return true;
        case WINDOW_INPUT:
            app_input(stage->app, &event.input);
            break;
        case WINDOW_RESIZED:
            if (!resize(stage, event.size, error))
                return false;
            break;
        case WINDOW_TIME_IS_UP:
            next_allowed = now + frame_period;
            if (!window_show(window, stage_draw(stage, now), &stage->damage, error))
                return false;
            break;
        }
    }
}

bool play_in_window(struct stage *stage, struct size size, struct error *error)
{
    const char *title = string_in((enum language)app_settings(stage->app)->language, STRING_TITLE);
    struct window *window = window_create(title, size, error);
    struct speaker *speaker = window ? speaker_create(true, error) : NULL;
    bool played = speaker &&
                  stage_set_screen(stage, &(struct panel_report){.pixels = size}, error) &&
                  run(stage, window, speaker, error);
    speaker_destroy(speaker);
    window_destroy(window);
    return played;
}

#else

bool play_in_window(struct stage *stage, struct size size, struct error *error)
{
    (void)stage;
    (void)size;
    return error_set(error, "this make24 was built without the window (WINDOW=0)");
}

#endif
