#include "screens/journey/chapter_view.h"

#include "modes/next_tap.h"
#include "screens/journey/frame.h"
#include "screens/journey/look.h"
#include "ui/animals.h"
#include "ui/board/feedback_view.h"
#include "ui/board/guide.h"
#include "ui/board/pointer.h"
#include "ui/board/view.h"
#include "ui/prose.h"
#include "ui/symbols.h"

/* In the example, the animal sets out this long before each tap, and waits over the control. */
static const int64_t setting_out = 750 * MILLISECOND;

static void describe_animal(struct page *page, const struct visit *visit, struct rect area)
{
    const struct chapter_look *look = &chapter_looks[visit->chapter];
    const struct play *play = &visit->play;
    struct rect disc =
        is_portrait(page) ? rect_cut_right(&area, area.height)
                          : rect_cut_top(&area, min_int(area.height * 44 / 100, scaled(page, 190)));
    int side = min_int(disc.width, disc.height);
    if (visit_phase(visit) != VISIT_EXAMPLE)
        page_control(page, &(struct control){"example", page_string(page, STRING_WATCH_AGAIN),
                                             .rect = rect_around(rect_centre(disc), side, side),
                                             .action = {VERB_REPEAT_EXAMPLE, 0},
                                             .disabled = play->solved, .rejects_palms = true});
    if (play->solved)
        disc.y -= round_int(ease_bump(page_progress(page, play->news_since, 2 * MOTION_SLOW)) *
                            (float)scaled(page, 16));
    /* The gold is only a rim, since a yellow animal would vanish on it. */
    if (play->solved)
        page_box(page, rect_around(rect_centre(disc), side, side), side, COLOUR_GOLD);
    badge_describe(page, rect_grown(disc, play->solved ? -side / 14 : 0), look->animal,
                   COLOUR_PAPER);

    area = rect_around(rect_centre(area), area.width - scaled(page, is_portrait(page) ? 16 : 0),
                       min_int(area.height, scaled(page, 220)));
    struct rect title = rect_cut_top(&area, area.height * (is_portrait(page) ? 60 : 48) / 100);
    prose_paragraph(page, title, page_string(page, look->title),
                    (struct lettering){scaled(page, 32), COLOUR_PAPER, ALIGN_CENTRE});
    static const char *const phases[] = {"example", "guided", "alone"};
    int done = visit_steps_done(visit);
    page_label(page, "phase", title, page_string(page, look->title), phases[visit_phase(visit)]);
    page_label(page, "progress", area, NULL,
               phrase_of("%d/%d", max_int(done - 1, 0), VISIT_STEPS - 1).text);
    visit_marks_describe(page, area, visit->place, 1, done);
}

static void describe_example_buttons(struct page *page, const struct visit *visit,
                                     const struct journey_frame *frame)
{
    struct button next = button_of(page, "next", STRING_MY_TURN, SYMBOL_PLAY, VERB_LEAVE_EXAMPLE);
    next.look = BUTTON_MAIN;
    button_describe(page, next, frame->buttons[0]);
    struct button again =
        button_of(page, "again", STRING_WATCH_AGAIN, SYMBOL_EYE, VERB_REPEAT_EXAMPLE);
    again.control.disabled = !visit->play.solved;
    button_describe(page, again, rect_union(frame->buttons[1], frame->buttons[2]));
}

static void describe_buttons(struct page *page, const struct visit *visit,
                             const struct journey_frame *frame)
{
    static const enum board_verb verbs[] = {VERB_HINT, VERB_UNDO, VERB_RESET};
    for (int i = 0; i < LENGTH(verbs); i++) {
        struct button button = board_button(page, &visit->play, verbs[i]);
        button.control.marked |= verbs[i] == VERB_HINT && visit_offers_hint(visit);
        button_describe(page, button, frame->buttons[i]);
    }
}

static void describe_example_pointer(struct page *page, const struct visit *visit,
                                     const struct board_layout *board)
{
    const struct play *play = &visit->play;
    struct rect to = pointed_by_tap(board, play_next_tap(play, visit->guide.move)).rect;
    struct rect from = play->operation != NO_OPERATION ? board->operators[play->operation]
                       : play->selected != NO_SLOT     ? board->slots[play->selected]
                                                       : board->cards;
    float share = ease_out(page_progress(page, visit->beat - setting_out, 2 * MOTION_USUAL));
    if (share > 0 || play->selected != NO_SLOT)
        pointer_describe_animal(page, board, chapter_looks[visit->chapter].animal, from, to, share);
    page_wake_at(page, visit->beat);
}

/* After a − in the wrong order, the larger card is the one to start with. */
static bool is_below_zero(const struct play *play)
{
    return play->change.kind == CHANGE_REFUSED && play->change.move.operation == OPERATION_SUB &&
           play->selected == NO_SLOT;
}

/* The finger points at one thing at most: whatever a child who cannot read needs next. */
static void describe_pointer(struct page *page, const struct visit *visit,
                             const struct journey_frame *frame, const struct board_layout *board)
{
    const struct play *play = &visit->play;
    int64_t since = play_last_change(play);
    bool leads = visit->is_guided && board->has_dots && play_takes_moves(play) &&
                 play->advice != ADVICE_STEP;
    if (visit->beat != NEVER) {
        describe_example_pointer(page, visit, board);
    } else if (visit_phase(visit) == VISIT_EXAMPLE) {
        page_wake_at(page, since + SECOND);
        if (page->now >= since + SECOND)
            pointer_describe(page, board, (struct pointed){{"next"}, frame->buttons[0]},
                             since + SECOND);
    } else if (!leads && is_below_zero(play)) {
        pointer_describe(
            page, board,
            pointed_by_tap(board, (struct action){VERB_CARD, play->change.move.second}), since);
    } else if (visit_offers_hint(visit)) {
        pointer_describe(page, board, (struct pointed){{"hint"}, frame->buttons[0]},
                         play->change.since);
    } else if (leads) {
        pointer_describe(page, board, pointed_by_hint(play, visit->guide, board, frame->buttons[1]),
                         since);
    }
}

static void describe_prompt(struct page *page, const struct visit *visit,
                            const struct board_layout *board)
{
    struct pill pill = {"prompt", SYMBOL_TAP,          page_string(page, STRING_FOLLOW),
                        "follow", page->palette.panel, COLOUR_QUIET};
    if (visit_phase(visit) == VISIT_EXAMPLE) {
        pill.symbol = SYMBOL_EYE;
        pill.text = page_string(page, STRING_WATCH);
        pill.value = "watch";
    } else if (!visit->is_guided || !board->has_dots) {
        feedback_describe_prompt(page, &visit->play, board->feedback);
        return;
    }
    pill_describe(page, board->feedback, &pill);
}

/* The usual words for a win speak of points, which the Journey does not have. */
static void describe_win(struct page *page, const struct visit *visit, struct rect area)
{
    const struct play *play = &visit->play;
    enum string words = visit_phase(visit) == VISIT_EXAMPLE ? STRING_WIN_SHOWN : STRING_MADE_IT;
    page_wake_at(page, play->news_since + NEWS_DURATION);
    pill_describe(page, area,
                  &(struct pill){"toast", SYMBOL_TICK,
                                 words_with_target(page, words, &play->rules).text, "win",
                                 COLOUR_GOLD, COLOUR_INK});
}

void chapter_describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    const struct visit *visit = state;
    const struct play *play = &visit->play;
    bool is_example = visit_phase(visit) == VISIT_EXAMPLE;
    land_enter(page, visit->chapter);
    struct journey_frame frame = journey_frame_of(page);
    struct board_layout board = board_layout_in(frame.board, &play->rules);
    board.has_dots = chapters[visit->chapter].is_counting;

    bool is_grouped = visit->grouped_at != NEVER && !board.has_dots;
    float grouped = is_grouped ? ease_out(page_progress(page, visit->grouped_at, MOTION_SLOW)) : 0;
    if (is_grouped)
        guide_group_slots(&board, play->rules.cards, visit->right_side, grouped);

    journey_frame_describe(page, &frame, VERB_CHAPTER_HOME, VERB_CHAPTER_BACK);
    describe_animal(page, visit, frame.picture);
    page->epoch = is_example ? 0 : play->epoch;
    (is_example ? describe_example_buttons : describe_buttons)(page, visit, &frame);

    bool shows_aim = visit->is_guided && !board.has_dots && visit->guide.kind == HINT_STEP;
    bool shows_frames = shows_aim && grouped == 1 && play_takes_moves(play);
    if (shows_aim)
        guide_describe_aim(page, frame.banner, &board, visit->guide.aim, visit->guide.sides,
                           play->rules.target);
    else
        guide_describe_target(page, frame.banner, &board, play->rules.target);
    if (shows_frames)
        guide_describe_frames(page, &play->board, &board, &visit->guide);
    board_describe_operators(page, play, &board);
    bool has_finger = is_example || (visit->is_guided && board.has_dots);
    (has_finger ? board_describe_guided_cards : board_describe_cards)(page, play, &board);
    if (play->solved)
        describe_win(page, visit, board.feedback);
    else if (!feedback_describe(page, play, board.feedback) &&
             !(shows_frames && guide_describe_tags(page, &play->board, &board, &visit->guide)))
        describe_prompt(page, visit, &board);
    describe_pointer(page, visit, &frame, &board);
}
