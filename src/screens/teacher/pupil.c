/* One pupil: their level over their hands, their recent misses, and the level that they play at. */
#include "records/calendar.h"
#include "records/stats.h"
#include "screens/errand.h"
#include "screens/players.h"
#include "screens/screen.h"
#include "screens/teacher/edits.h"
#include "ui/level_picker.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_LEVEL = LIST_VERB_COUNT, VERB_NAME, VERB_NUMBER, VERB_DELETE };

struct reading {
    struct errand errand;
    int64_t pupil_id;
    struct history history;
};

static bool read_history(void *self, struct store *store, struct message *message)
{
    struct reading *reading = self;
    return stats_of_pupil(store, reading->pupil_id, &reading->history, message);
}

static void on_read(const void *self, void *state, struct context *context)
{
    (void)context;
    *(struct history *)state = ((const struct reading *)self)->history;
}

static void enter(void *state, struct context *context)
{
    (void)state;
    struct reading reading = {{{read_history}, on_read, &glance_screen}, context->desk.pupil_id};
    errand_await(context, &reading.errand, sizeof reading);
}

static void act(void *state, struct context *context, struct press press)
{
    (void)state;
    struct pupil *pupil = roster_pupil(&context->school.roster, context->desk.pupil_id);
    if (press.verb == VERB_LIST_BACK || !pupil) {
        context_go_back(context, &glance_screen);
    } else if (press.verb == VERB_LEVEL) {
        progress_fix_level(&pupil->progress, max_int(0, press.argument));
        player_save_progress(context, pupil->id);
    } else if (press.verb == VERB_NAME) {
        edit_pupil_name(context);
    } else if (press.verb == VERB_NUMBER) {
        edit_pupil_number(context);
    } else {
        edit_delete_pupil(context);
    }
}

/* Draws a panel and its caption, and returns the room inside. */
static struct rect describe_panel(struct page *page, struct rect rect, const char *name,
                                  const char *caption, int count)
{
    page_box(page, rect, scaled(page, 24), COLOUR_PANEL);
    page_label(page, name, rect, caption, phrase_of_int(count).text);
    rect = rect_inset(rect, scaled(page, 24), scaled(page, 12));
    prose_line(page, rect_cut_top(&rect, scaled(page, 44)), caption,
               (struct lettering){scaled(page, 28), COLOUR_QUIET, ALIGN_LEFT});
    return rect;
}

static void describe_plot(struct page *page, struct rect rect, const struct history *history)
{
    struct phrase caption =
        page_filled(page, STRING_LEVEL_PLOT, phrase_of_int(history->hands).text, NULL);
    struct rect plot = describe_panel(page, rect, "plot", caption.text, history->hands);
    struct rect labels = rect_cut_left(&plot, scaled(page, 36));
    int heights[LEVEL_COUNT + 1];
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        struct rect row = rect_cell(labels, 1, LEVEL_COUNT, 0, LEVEL_COUNT - level);
        heights[level] = rect_centre(row).y;
        page_text(page, row, phrase_of_int(level).text,
                  (struct lettering){scaled(page, 26), COLOUR_QUIET, ALIGN_LEFT});
        page_box(page,
                 (struct rect){plot.x, heights[level], plot.width, max_int(1, scaled(page, 2))}, 0,
                 COLOUR_BUTTON);
    }

    /* A line of steps, each drawn once however many points it spans. */
    int pen = max_int(2, scaled(page, 8));
    struct rect from = {0};
    for (int i = 0, start = 0; i < history->point_count; i++) {
        if (i + 1 < history->point_count && history->levels[i + 1] == history->levels[i])
            continue;
        int y = heights[history->levels[i]] - pen / 2;
        struct rect left = {plot.x + (plot.width - pen) * start / history->point_count, y, pen,
                            pen};
        struct rect right = {plot.x + (plot.width - pen) * (i + 1) / history->point_count, y, pen,
                             pen};
        page_box(page, rect_union(from, left), pen, COLOUR_GOLD);
        page_box(page, rect_union(left, right), pen, COLOUR_GOLD);
        from = right;
        start = i + 1;
    }
}

static struct phrase skills_phrase(const struct page *page, unsigned skills)
{
    struct phrase phrase = {""};
    for (int skill = SKILL_COUNT - 1; skill >= 0; skill--) {
        if (skills >> skill & 1)
            phrase_append(&phrase, "%s%s", phrase.text[0] ? " · " : "",
                          page_string(page, skill_words(skill)));
    }
    return phrase;
}

/* By value, as the child saw them. */
static void describe_cards(struct page *page, struct rect area, const struct hand *hand)
{
    area = rect_around(rect_centre(area), area.width,
                       min_int(area.height * 86 / 100, scaled(page, 52)));
    for (int i = 0; i < hand->count; i++) {
        struct rect card = rect_cell(area, HAND_MAX, 1, scaled(page, 5), i);
        page_box(page, card, scaled(page, 8), COLOUR_PAPER);
        page_text(page, card, phrase_of_int(hand->cards[i].rank).text,
                  (struct lettering){scaled(page, 28), COLOUR_INK, ALIGN_CENTRE});
    }
}

static void describe_misses(struct page *page, struct rect rect, const struct history *history)
{
    struct rect list = describe_panel(
        page, rect, "misses",
        page_string(page, history->miss_count ? STRING_RECENT_MISSES : STRING_NO_MISSES),
        history->miss_count);
    for (int i = 0; i < history->miss_count; i++) {
        const struct miss *miss = &history->misses[i];
        struct rect row = rect_cell(list, 1, RECENT_MISSES, 0, i);
        struct phrase hand = hand_phrase(&miss->hand);
        struct phrase skills = skills_phrase(page, miss->skills);
        page_label(page, phrase_of("miss%d", i).text, row, skills.text, hand.text);
        describe_cards(page, rect_cut_left(&row, scaled(page, 184)), &miss->hand);
        page_text(page, rect_cut_left(&row, scaled(page, 44)),
                  miss->outcome == OUTCOME_HELPED ? SYMBOL_HINT : SYMBOL_CROSS,
                  (struct lettering){scaled(page, 28), COLOUR_QUIET, ALIGN_RIGHT});
        struct lettering small = {scaled(page, 24), COLOUR_QUIET, ALIGN_RIGHT};
        if (miss->date != NO_DATE)
            page_text(page, rect_cut_right(&row, scaled(page, 140)),
                      calendar_phrase(miss->date).text, small);
        prose_line(page, rect_inset(row, scaled(page, 6), 0), skills.text,
                   (struct lettering){small.size, COLOUR_CORAL, ALIGN_LEFT});
    }
}

static void describe_level(struct page *page, const struct context *context,
                           const struct progress *progress, struct rect *rest)
{
    struct rect bar = cut_bar_bottom(page, rest);
    struct rect place = is_portrait(page) ? rect_cut_bottom(rest, scaled(page, 60))
                                          : rect_cut_left(&bar, scaled(page, 380));
    struct phrase level = phrase_of_int(progress_level(progress));
    struct phrase text = page_filled(
        page, progress->fixed_level ? STRING_LEVEL_FIXED : STRING_LEVEL_FOLLOWS, level.text, NULL);
    page_label(page, "level", place, text.text, level.text);
    prose_paragraph(page, rect_inset(place, scaled(page, 8), 0), text.text,
                    (struct lettering){scaled(page, 28), COLOUR_PAPER, ALIGN_LEFT});
    int unfixed = context->usual_level == SETTING_ANY ? SETTING_ANY : SETTING_AUTO;
    level_picker_describe(
        page, context, bar,
        progress->fixed_level ? context->dealer.levels.merged_into[progress->fixed_level] : unfixed,
        VERB_LEVEL);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct pupil *found = roster_pupil(&context->school.roster, context->desk.pupil_id);
    struct pupil pupil = found ? *found : (struct pupil){.progress = progress_start()};
    struct phrase title = person_has_drawable_name(page, &pupil.person)
                              ? person_in_full(&pupil.person)
                              : person_label(page, &pupil.person);
    toolbar_describe(
        page,
        &(struct toolbar){title.text,
                          3,
                          {button_of(page, "name", STRING_NAME, SYMBOL_PENCIL, VERB_NAME),
                           button_of(page, "number", STRING_NUMBER, "#", VERB_NUMBER),
                           button_of(page, "delete", STRING_DELETE, SYMBOL_BIN, VERB_DELETE)}});
    struct rect rest = toolbar_rest(page);
    struct phrase score = phrase_of_int(pupil.progress.score);
    struct phrase line = page_filled(page, STRING_SCORE_AND_BEST, score.text,
                                     phrase_of_int(pupil.progress.sprint_best).text);
    struct rect place = rect_cut_top(&rest, scaled(page, 36));
    rect_cut_top(&rest, scaled(page, 10));
    page_label(page, "score", place, line.text, score.text);
    page_text(page, place, line.text,
              (struct lettering){scaled(page, 28), COLOUR_PAPER, ALIGN_LEFT});
    describe_level(page, context, &pupil.progress, &rest);

    struct rect plot = is_portrait(page) ? rect_cut_top(&rest, rest.height * 42 / 100)
                                         : rect_cut_left(&rest, rest.width * 42 / 100);
    (is_portrait(page) ? rect_cut_top : rect_cut_left)(&rest, scaled(page, GAP));
    describe_plot(page, plot, state);
    describe_misses(page, rest, state);
}

const struct screen pupil_screen = {.name = "pupil",
                                    .state_size = sizeof(struct history),
                                    .locks = true,
                                    .enter = enter,
                                    .describe = describe,
                                    .act = act};
