/* One pupil: their Journey, their level over their hands, their misses, and their level now. */
#include "jobs/edit.h"
#include "jobs/query.h"
#include "records/calendar.h"
#include "screens/await.h"
#include "screens/journey/look.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/stick/export.h"
#include "screens/teacher/typing.h"
#include "screens/work/task_view.h"
#include "ui/animals.h"
#include "ui/level_picker.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum {
    VERB_LEVEL = LIST_VERB_COUNT,
    VERB_RULES,
    VERB_NAME,
    VERB_NUMBER,
    VERB_DELETE,
    VERB_MISS,
    VERB_SET_CHAPTER,
    VERB_PRINT,
    VERB_PARENTS
};

struct pupil_page {
    int64_t id;
    struct history history;
    int chapter; /* that teaches what they miss */
    struct worksheet misses;
};

static struct pupil_page *page_of(const struct context *context)
{
    return navigator_state(context, &pupil_screen);
}

/* A repair may have taken the pupil away. The result is then blank, and changes are refused. */
static struct pupil pupil_shown(const struct context *context)
{
    const struct pupil *found = roster_pupil(&context->school.roster, page_of(context)->id);
    return found ? *found : (struct pupil){.progress = progress_start()};
}

static void on_read(struct context *context, const void *job)
{
    const struct history *history = &((const struct query *)job)->history;
    const struct miss *latest = &history->misses[0];
    int skill = experience_stuck_on(&history->experience);
    page_of(context)->history = *history;
    for (const struct miss *miss = latest; miss < latest + history->miss_count; miss++)
        worksheet_pick(&page_of(context)->misses, &miss->hand, &miss->rules);
    if (history->miss_count > 0)
        page_of(context)->chapter = skill == NO_SKILL
                                        ? journey_chapter_of_hand(&latest->hand, &latest->rules)
                                        : journey_chapter_of_skill(skill);
}

void pupil_open(struct context *context, int64_t pupil_id)
{
    ((struct pupil_page *)navigator_push(context, &pupil_screen))->id = pupil_id;
    struct query query = job_query(QUERY_PUPIL, pupil_id);
    await_contents(context, &query.job, sizeof query, on_read);
}

static void on_edited(struct context *context, const void *job)
{
    navigator_pop_to(context, &pupil_screen);
    if (((const struct edit *)job)->kind == EDIT_DELETE_PUPIL)
        navigator_pop(context);
}

static void send_edit(struct context *context, enum edit_kind kind, struct person person)
{
    struct edit edit = job_edit(kind, page_of(context)->id, "");
    edit.person = person;
    await_job(context, &edit.job, sizeof edit, on_edited);
}

static void rename_pupil(struct context *context, const char *name)
{
    struct person person = pupil_shown(context).person;
    snprintf(person.name, sizeof person.name, "%s", name);
    send_edit(context, EDIT_RENAME_PUPIL, person);
}

static void renumber_pupil(struct context *context, const char *number)
{
    struct person person = pupil_shown(context).person;
    snprintf(person.number, sizeof person.number, "%.*s", NUMBER_LIMIT, number);
    send_edit(context, EDIT_RENAME_PUPIL, person);
}

static void delete_pupil(struct context *context)
{
    send_edit(context, EDIT_DELETE_PUPIL, (struct person){0});
}

static void print_misses(struct context *context, const struct pupil *pupil)
{
    struct worksheet worksheet = page_of(context)->misses;
    worksheet.language = context_language(context);
    worksheet.name = person_in_full(&pupil->person);
    if (!context_is_home(context))
        worksheet.class_name = phrase_of("%s", context_class_of(context, pupil->id)->name);
    export_to_stick(context, job_export_worksheet(worksheet.language, &worksheet));
}

static void act(void *state, struct context *context, struct action action)
{
    struct pupil *pupil = roster_pupil(&context->school.roster, ((struct pupil_page *)state)->id);
    if (action.verb == VERB_LIST_BACK || !pupil) {
        navigator_pop(context);
    } else if (action.verb == VERB_LEVEL) {
        progress_fix_level(&pupil->progress, max_int(0, action.argument));
        struct play_job saving = job_save_progress(pupil);
        await_job(context, &saving.job, sizeof saving, NULL);
    } else if (action.verb == VERB_RULES) {
        own_rules_open(context, pupil->id);
    } else if (action.verb == VERB_MISS) {
        const struct miss *miss = &page_of(context)->history.misses[action.argument];
        ways_open_for_miss(context, pupil->id, &(struct listed_hand){miss->hand, miss->rules});
    } else if (action.verb == VERB_SET_CHAPTER) {
        new_task_set_chapter(context, pupil->id, action.argument);
    } else if (action.verb == VERB_PRINT) {
        print_misses(context, pupil);
    } else if (action.verb == VERB_PARENTS) {
        export_to_stick(context, job_export_parents(context_language(context),
                                                    context_class_of(context, pupil->id), pupil));
    } else if (action.verb == VERB_NAME) {
        bool has_number = pupil->person.number[0];
        typing_open(context,
                    (struct typing_request){STRING_NAME, NAME_LIMIT, rename_pupil, has_number},
                    pupil->person.name);
    } else if (action.verb == VERB_NUMBER) {
        typing_open(context, (struct typing_request){STRING_NUMBER, NUMBER_LIMIT, renumber_pupil},
                    pupil->person.number);
    } else if (action.verb == VERB_DELETE) {
        notice_ask(context,
                   &(struct message){STRING_DELETE_PUPIL_ASKED, person_in_full(&pupil->person)},
                   STRING_DELETE, delete_pupil);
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
        if (level % 2 == 1 || row.height >= scaled(page, 24))
            page_text(page, row, phrase_of_int(level).text,
                      (struct lettering){scaled(page, 26), COLOUR_QUIET, ALIGN_LEFT});
        page_box(page,
                 (struct rect){plot.x, heights[level], plot.width, max_int(1, scaled(page, 2))}, 0,
                 COLOUR_BUTTON);
    }

    /* The line is made of steps, and each is drawn once however many points it spans. */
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

static void describe_journey(struct page *page, struct rect rect, const struct journey *journey)
{
    int at = journey_reached(journey);
    struct phrase caption =
        page_filled(page, at ? STRING_ON_CHAPTER : STRING_JOURNEY_NOT_BEGUN, phrase_of_int(at).text,
                    page_string(page, chapter_looks[max_int(at - 1, 0)].title));
    rect = describe_panel(page, rect, "chapter", caption.text, at);
    struct rect total = rect_cut_right(&rect, scaled(page, 90));
    struct phrase stars = phrase_of_int(journey_stars(journey));
    page_label(page, "stars", total, stars.text, stars.text);
    star_count_describe(page, rect_around(rect_centre(total), total.width, scaled(page, 36)),
                        stars.text, COLOUR_PAPER);
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        struct rect cell = rect_cell(rect, CHAPTER_COUNT / 2, 2, scaled(page, 6), chapter);
        stars_describe(page, rect_cut_bottom(&cell, scaled(page, 24)), journey->stars[chapter],
                       COLOUR_BUTTON, LONG_AGO);
        page_text(page, rect_cut_left(&cell, cell.width / 2), phrase_of_int(chapter + 1).text,
                  (struct lettering){scaled(page, 24), COLOUR_QUIET, ALIGN_RIGHT});
        page_picture(page, cell, chapter_looks[chapter].animal);
    }
}

static struct phrase skills_phrase(const struct page *page, const struct miss *miss)
{
    struct phrase phrase = {""};
    if (miss->rules.target != RULES_CLASSIC.target)
        phrase =
            page_filled(page, STRING_MAKE_TARGET, phrase_of_int(miss->rules.target).text, NULL);
    for (int skill = SKILL_COUNT - 1; skill >= 0; skill--) {
        if (miss->skills >> skill & 1)
            phrase_append(&phrase, "%s%s", phrase.text[0] ? " · " : "",
                          page_string(page, skill_words(skill)));
    }
    return phrase;
}

/* The cards show their values, and lie in the order in which the child saw them. */
static void describe_cards(struct page *page, struct rect area, const struct hand *hand)
{
    area = rect_around(rect_centre(area), area.width,
                       min_int(area.height * 86 / 100, scaled(page, 52)));
    for (int i = 0; i < hand->count; i++) {
        struct rect card = rect_cell(area, RULES_CLASSIC.cards, 1, scaled(page, 3), i);
        page_box(page, card, scaled(page, 8), COLOUR_PAPER);
        page_text(page, card, phrase_of_int(hand->cards[i].rank).text,
                  (struct lettering){scaled(page, 27), COLOUR_INK, ALIGN_CENTRE});
    }
}

static void describe_miss(struct page *page, struct rect rect, const struct miss *miss, int place)
{
    struct phrase skills = skills_phrase(page, miss);
    button_describe_box(page,
                        &(struct control){phrase_of("miss%d", place).text,
                                          skills.text,
                                          hand_phrase(&miss->hand).text,
                                          rect,
                                          {VERB_MISS, place}},
                        false);
    struct rect rest = rect_inset(rect, scaled(page, 6), scaled(page, 4));
    struct lettering small = {scaled(page, 24), COLOUR_PAPER, ALIGN_CENTRE};
    /* There is little room, and the kind of step tells more than the date. */
    prose_line(page, rect_cut_bottom(&rest, rest.height * 38 / 100),
               skills.text[0] ? skills.text : calendar_phrase(miss->date).text, small);
    page_text(page, rect_cut_left(&rest, scaled(page, 30)),
              miss->outcome == OUTCOME_HELPED ? SYMBOL_HINT : SYMBOL_CROSS, small);
    describe_cards(page, rest, &miss->hand);
}

static void describe_misses(struct page *page, struct rect rect, const struct pupil_page *shown)
{
    const struct history *history = &shown->history;
    int gap = scaled(page, 8);
    if (history->miss_count == 0) {
        describe_panel(page, rect, "misses", page_string(page, STRING_NO_MISSES), 0);
        return;
    }
    /* The caption shares a row with the buttons, so that every miss is high enough for a finger. */
    page_box(page, rect, scaled(page, 24), COLOUR_PANEL);
    const char *caption = page_string(page, STRING_RECENT_MISSES);
    page_label(page, "misses", rect, caption, phrase_of_int(history->miss_count).text);
    rect = rect_grown(rect, -scaled(page, 10));
    struct rect bar = rect_cut_top(&rect, scaled_control(page, BAR_HEIGHT));
    rect_cut_top(&rect, gap);
    prose_paragraph(page, rect_inset(rect_cell(bar, 3, 1, gap, 0), gap, 0), caption,
                    (struct lettering){scaled(page, 28), COLOUR_QUIET, ALIGN_LEFT});
    struct button print = button_of(page, "print", STRING_PRINT_MISSES, SYMBOL_SHEET, VERB_PRINT);
    print.control.disabled = shown->misses.picked_count == 0;
    button_describe(page, print, rect_cell(bar, 3, 1, gap, 1));
    struct phrase words;
    struct button set = task_chapter_button(page, shown->chapter, VERB_SET_CHAPTER, &words);
    set.look = BUTTON_MAIN;
    button_describe(page, set, rect_cell(bar, 3, 1, gap, 2));
    for (int i = 0; i < history->miss_count; i++)
        describe_miss(page, rect_cell(rect, 3, RECENT_MISSES / 3, gap, i), &history->misses[i], i);
}

static void describe_level(struct page *page, const struct context *context,
                           const struct progress *progress, struct rect *rest)
{
    struct rect bar = cut_bar_bottom(page, rest);
    struct rect place = is_portrait(page) ? rect_cut_bottom(rest, scaled(page, 60))
                                          : rect_cut_left(&bar, scaled(page, 380));
    struct phrase level = phrase_of_int(progress_level_played(progress));
    struct phrase text = page_filled(
        page, progress->fixed_level ? STRING_LEVEL_FIXED : STRING_LEVEL_FOLLOWS, level.text, NULL);
    page_label(page, "level", place, text.text, level.text);
    prose_paragraph(page, rect_inset(place, scaled(page, 8), 0), text.text,
                    (struct lettering){scaled(page, 28), COLOUR_PAPER, ALIGN_LEFT});
    int unfixed = context->settings.level == SETTING_ANY ? SETTING_ANY : SETTING_AUTO;
    struct levels levels = context_levels_for(context, progress);
    level_picker_describe(
        page, bar, &levels, unfixed,
        progress->fixed_level ? levels.merged_into[progress->fixed_level] : unfixed, VERB_LEVEL);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct history *history = &((const struct pupil_page *)state)->history;
    struct pupil pupil = pupil_shown(context);
    struct phrase title = person_has_drawable_name(page, &pupil.person)
                              ? person_in_full(&pupil.person)
                              : person_label(page, &pupil.person);
    struct button rules = button_of(page, "rules", STRING_RULES, SYMBOL_SLIDERS, VERB_RULES);
    rules.control.selected = own_rules_any(&pupil.progress.rules);
    struct toolbar bar = {title.text};
    if (!context_is_home(context))
        bar.tools[bar.count++] =
            button_of(page, "parents", STRING_PARENTS, SYMBOL_STAR, VERB_PARENTS);
    bar.tools[bar.count++] = rules;
    bar.tools[bar.count++] = button_of(page, "name", STRING_NAME, SYMBOL_PENCIL, VERB_NAME);
    bar.tools[bar.count++] = button_of(page, "number", STRING_NUMBER, "#", VERB_NUMBER);
    bar.tools[bar.count++] = button_of(page, "delete", STRING_DELETE, SYMBOL_BIN, VERB_DELETE);
    toolbar_describe(page, &bar);
    struct rect rest = toolbar_rest(page);
    struct phrase score = phrase_of_int(pupil.progress.score);
    struct phrase line = page_filled(page, STRING_SCORE_AND_BEST, score.text,
                                     phrase_of_int(pupil.progress.sprint_best).text);
    struct rect place = rect_cut_top(&rest, scaled(page, 36));
    rect_cut_top(&rest, scaled(page, 10));
    if (pupil.progress.table_wins > 0)
        page_text(page, rect_cut_right(&place, scaled(page, 230)),
                  page_filled(page, STRING_TABLE_WINS,
                              phrase_of_int(pupil.progress.table_wins).text, NULL)
                      .text,
                  (struct lettering){scaled(page, 28), COLOUR_PAPER, ALIGN_RIGHT});
    const struct task *task = &pupil.progress.task;
    if (task->id) {
        bool needs_a_line = is_portrait(page) && pupil.progress.table_wins > 0;
        struct phrase count =
            page_filled(page, STRING_TASK_COUNT, task_count_phrase(task).text, NULL);
        prose_line(page,
                   needs_a_line ? rect_cut_top(&rest, scaled(page, 44))
                                : rect_cut_right(&place, place.width / 2),
                   phrase_of("%s · %s", count.text, task_phrase(page, task).text).text,
                   (struct lettering){scaled(page, 28), COLOUR_GOLD, ALIGN_RIGHT});
    }
    page_label(page, "score", place, line.text, score.text);
    page_text(page, place, line.text,
              (struct lettering){scaled(page, 28), COLOUR_PAPER, ALIGN_LEFT});
    describe_level(page, context, &pupil.progress, &rest);

    struct rect plot = is_portrait(page) ? rect_cut_top(&rest, rest.height - scaled(page, 384))
                                         : rect_cut_left(&rest, rest.width * 46 / 100);
    (is_portrait(page) ? rect_cut_top : rect_cut_left)(&rest, scaled(page, GAP));
    describe_journey(page, rect_cut_top(&plot, scaled(page, 184)), &pupil.progress.journey);
    rect_cut_top(&plot, scaled(page, GAP));
    describe_plot(page, plot, history);
    describe_misses(page, rest, state);
}

const struct screen pupil_screen = {.name = "pupil",
                                    .state_size = sizeof(struct pupil_page),
                                    .locks = true,
                                    .describe = describe,
                                    .act = act};
