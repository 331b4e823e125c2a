#include "ui/board/view.h"

#include <math.h>

#include "ui/board/card_view.h"
#include "ui/board/feedback_view.h"
#include "ui/board/finale.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { LIFT = 14, SHAKE = 16, SWELL = 8, WELCOME = 16, HOP = 14, HOPS = 3 };
static const char *const card_names[HAND_MAX] = {"card0", "card1", "card2", "card3"};
static const int64_t hop_duration = 400 * MILLISECOND;
static const int64_t deal_stagger = 40 * MILLISECOND;

struct board_view {
    struct page *page;
    const struct play *play;
    const struct board_layout *layout;
    bool is_guided;
    struct drag drags[HAND_MAX];
};

static bool is_last_card(const struct play *play)
{
    return board_cards_left(&play->board) == 1;
}

static bool marks_a_step(const struct play *play)
{
    return play->advice == ADVICE_STEP && play_advises(play, HINT_STEP);
}

/* Returns which of the three hinted taps this card is, or 0. */
static int card_mark(const struct play *play, int slot)
{
    if (!marks_a_step(play))
        return 0;
    return slot == play->hint.move.first ? 1 : slot == play->hint.move.second ? 3 : 0;
}

/* The mark is dots, because a digit among the cards would look like one more number. */
static void describe_mark(struct page *page, struct point centre, int dot, int taps)
{
    struct rect badge = rect_around(centre, (3 * taps + 3) * dot / 2, 3 * dot);
    page_box(page, badge, badge.height, COLOUR_SKY);
    for (int i = 0; i < taps; i++)
        page_box(page,
                 rect_moved(rect_around(centre, dot, dot), (2 * i + 1 - taps) * dot * 3 / 4, 0),
                 dot, COLOUR_INK);
}

static int mark_dot(const struct board_layout *layout)
{
    return max_int(2, card_scaled(layout->slots[0], 6)) * 2;
}

/* Cards are pointed at when a sign comes before any, and when they are left over. */
static bool is_pointed_at(const struct board_view *view, int slot)
{
    const struct play *play = view->play;
    /* Where the cards lie without signs, as before a class, nobody is playing them yet. */
    if (view->is_guided || rect_is_empty(view->layout->operators[0]) || !play_takes_moves(play) ||
        marks_a_step(play) || play->partner != NO_SLOT)
        return false;
    if (view->page->now < play->early_sign_at + NEWS_DURATION)
        return true;
    int target = play_early_target(play);
    return play_overlooks_cards(play) && slot != target && slot != play->selected &&
           play->advice == ADVICE_OFF;
}

static int hop_of(const struct board_view *view, int slot)
{
    if (!is_pointed_at(view, slot))
        return 0;
    const struct play *play = view->play;
    page_wake_at(view->page, play->early_sign_at + NEWS_DURATION);
    int64_t since = clock_later(play->early_sign_at, play->change.since + MOTION_SLOW);
    float progress = page_progress(view->page, since, HOPS * hop_duration);
    return round_int(ease_bump(fmodf(progress * HOPS, 1)) *
                     (float)card_scaled(view->layout->slots[slot], HOP));
}

/* The finger lies on the one corner that no card writes in. */
static void describe_finger(struct page *page, struct rect card)
{
    int side = max_int(card_scaled(card, 68), max_int(14, page_mm(page, 3.2F)));
    struct rect disc =
        rect_around((struct point){rect_right(card) - side / 4, card.y + side / 4}, side, side);
    symbol_describe_on_disc(page, disc, SYMBOL_TAP, COLOUR_SKY);
}

static bool is_picked(const struct play *play, int slot)
{
    return slot == play->selected || slot == play->partner;
}

static bool is_held(const struct board_view *view, int slot)
{
    return view->drags[slot].until == NEVER;
}

static bool would_take_a_drop(const struct board_view *view, int slot)
{
    for (int other = 0; other < HAND_MAX; other++) {
        if (is_held(view, other) && view->drags[other].onto == slot)
            return true;
    }
    return false;
}

/* Returns 1 for a card that a finger holds, which falls to 0 as the card glides back. */
static float carried_share(const struct board_view *view, int slot)
{
    if (is_held(view, slot))
        return 1;
    return 1 - ease_out(page_progress(view->page, view->drags[slot].until, MOTION_USUAL));
}

/* The card stays within its own view, which at a table is its seat. */
static struct rect carried_place(const struct board_view *view, int slot)
{
    struct point offset = view->drags[slot].offset;
    struct rect rect = rect_moved(view->layout->slots[slot], offset.x, offset.y);
    struct rect bounds = page_bounds(view->page);
    rect.x = clamp_int(rect.x, 0, bounds.width - rect.width);
    rect.y = clamp_int(rect.y, 0, bounds.height - rect.height);
    return rect;
}

static struct rect resting_place(const struct board_view *view, const struct board *board, int slot)
{
    if (board_cards_left(board) == 1)
        return finale_layout_of(view->page, board, view->layout).card;
    return view->layout->slots[slot];
}

static int lift_of(const struct board_view *view, int slot)
{
    const struct play *play = view->play;
    if (slot == play->partner)
        return card_scaled(view->layout->slots[slot], LIFT);
    if (is_last_card(play) || (slot != play->selected && slot != play->was_selected))
        return 0;
    float risen = ease_out(page_progress(view->page, play->selected_since, MOTION_QUICK));
    return round_int((slot == play->selected ? risen : 1 - risen) *
                     (float)card_scaled(view->layout->slots[slot], LIFT));
}

static float change_progress(const struct board_view *view, int64_t delay, int64_t duration)
{
    return page_progress(view->page, view->play->change.since + delay, duration);
}

static struct card_pose pose_of(const struct board_view *view, int slot)
{
    const struct change *change = &view->play->change;
    struct rect rest = resting_place(view, &view->play->board, slot);
    struct card_pose pose = {.rect = rest};
    if (change->kind == CHANGE_DEALT) {
        struct rect deck = {rect_centre(view->layout->cards).x - rest.width / 2,
                            -rest.height * 5 / 4, rest.width, rest.height};
        float progress = change_progress(view, slot * deal_stagger, MOTION_SLOW);
        pose.rect = rect_between(deck, rest, ease_out(progress));
    } else if (change->kind == CHANGE_TAKEN_BACK) {
        int holder = board_slot_holding(&change->before, view->play->board.slots[slot]);
        pose.rect = rect_between(resting_place(view, &change->before, holder), rest,
                                 ease_out(change_progress(view, 0, MOTION_SLOW)));
    } else if (change->kind == CHANGE_PLAYED && slot == change->move.first) {
        float progress = change_progress(view, 0, MOTION_SLOW);
        pose.rect = rect_between(view->layout->slots[slot], rest, ease_out(progress));
        pose.swell = round_int(ease_bump(progress) * (float)card_scaled(rest, SWELL));
    } else if (change->kind == CHANGE_REVEALED) {
        pose.swell = round_int(ease_bump(change_progress(view, 0, MOTION_SLOW)) *
                               (float)card_scaled(rest, SWELL));
    } else if (change->kind == CHANGE_REFUSED &&
               (slot == change->move.first || slot == change->move.second)) {
        float swing = ease_shake(change_progress(view, 0, MOTION_SLOW));
        pose.rect.x += round_int(swing * (float)card_scaled(rest, SHAKE));
    }
    pose.rect = rect_moved(pose.rect, view->layout->strays[slot].x, view->layout->strays[slot].y);
    pose.rect.y -= lift_of(view, slot) + hop_of(view, slot);
    float carried = carried_share(view, slot);
    if (carried > 0)
        pose.rect = rect_between(pose.rect, carried_place(view, slot), carried);
    else if (would_take_a_drop(view, slot))
        pose.swell = card_scaled(rest, WELCOME);
    else if (view->play->partner != NO_SLOT && !is_picked(view->play, slot))
        pose.rect = rect_inset(pose.rect, rest.width / 9, rest.height / 9); /* It stands back. */
    return pose;
}

/* The control stays at the card's resting place, so that no motion makes a tap miss. */
static bool offer_card(const struct board_view *view, int slot)
{
    const struct play *play = view->play;
    const struct term *term = board_term(&play->board, slot);
    struct phrase value = fraction_phrase(term->value, NOTATION_ASCII);
    const char *text = term_is_card(term) && !view->layout->has_dots
                           ? rank_name(play->board.hand.cards[slot].rank)
                           : value.text;
    return page_control(
        view->page,
        &(struct control){.name = card_names[slot],
                          .text = text,
                          .value = value.text,
                          .rect = resting_place(view, &play->board, slot),
                          .action = {VERB_CARD, slot},
                          .disabled = !play_takes_moves(play),
                          .marked = card_mark(play, slot) > 0 || is_pointed_at(view, slot),
                          .selected = is_picked(play, slot),
                          .draggable = true,
                          .drop_verb = VERB_PAIR});
}

static void describe_card(const struct board_view *view, int slot, bool pressed)
{
    const struct play *play = view->play;
    struct card_face face = card_face_of(&play->board, slot);
    face.has_dots = view->layout->has_dots;
    struct card_pose pose = pose_of(view, slot);
    pose.pressed = pressed && !is_held(view, slot);
    bool points = is_pointed_at(view, slot) && !is_held(view, slot);
    if (play_is_won(play)) {
        pose.paper = COLOUR_GOLD;
        pose.ring = COLOUR_PAPER;
    } else if (is_picked(play, slot) || is_held(view, slot) || would_take_a_drop(view, slot)) {
        pose.ring = is_last_card(play) ? COLOUR_CORAL : colour_of_seat(view->page->seat);
    } else if (card_mark(play, slot) || points) {
        pose.ring = COLOUR_SKY;
    }
    view->page->in_front = carried_share(view, slot) > 0;
    card_describe(view->page, &face, &pose);
    if (points)
        describe_finger(view->page, pose.rect);
    if (card_mark(play, slot))
        describe_mark(view->page, (struct point){rect_centre(pose.rect).x, pose.rect.y},
                      mark_dot(view->layout), card_mark(play, slot));
    view->page->in_front = false;
}

/* Draws the second card of the latest move, on its way under the result. */
static void describe_spent_card(const struct board_view *view)
{
    const struct change *change = &view->play->change;
    float progress = change_progress(view, 0, MOTION_SLOW);
    if (progress == 1)
        return;
    struct card_face face = card_face_of(&change->before, change->move.second);
    face.has_dots = view->layout->has_dots;
    struct rect rect = rect_between(view->layout->slots[change->move.second],
                                    pose_of(view, change->move.first).rect, ease_out(progress));
    card_describe(view->page, &face, &(struct card_pose){.rect = rect});
}

static void describe_cards(const struct board_view *view)
{
    const struct play *play = view->play;
    int result = play->change.kind == CHANGE_PLAYED ? play->change.move.first : NO_SLOT;
    bool result_pressed = false;
    for (int slot = 0; slot < HAND_MAX; slot++) {
        if (slot == result)
            result_pressed = offer_card(view, slot);
        else if (board_term(&play->board, slot))
            describe_card(view, slot, offer_card(view, slot));
    }
    if (result != NO_SLOT) {
        describe_spent_card(view);
        describe_card(view, result, result_pressed);
    }
}

/* Only the lower half of the disc's underside shows, so the rest is clipped to save blending. */
static void describe_underside(struct page *page, struct rect disc, int depth)
{
    struct rect rest = rect_moved(disc, 0, depth);
    int hidden = rect_cut_top(&rest, disc.height / 2 - depth).height;
    struct view outer = page_enter(page, rest, TURN_0);
    page_box(page, (struct rect){0, -hidden, disc.width, disc.height}, disc.width,
             page->palette.panel);
    page->view = outer;
}

static void describe_operator(const struct board_view *view, enum operation operation)
{
    const struct play *play = view->play;
    struct control control = {.name = operator_name(operation),
                              .text = operation_sign(operation, NOTATION_SCHOOL),
                              .value = operation_sign(operation, NOTATION_ASCII),
                              .rect = view->layout->operators[operation],
                              .action = {VERB_OPERATION, (int)operation},
                              .disabled = play->selected == NO_SLOT || !play_takes_moves(play),
                              .marked =
                                  marks_a_step(play) && play->hint.move.operation == operation,
                              .selected = play->operation == (int)operation,
                              .listens = play->selected == NO_SLOT && play_takes_moves(play)};
    bool pressed = page_control(view->page, &control);

    struct rect disc = control.rect;
    int depth = max_int(2, disc.height / 24);
    /* A picked pair needs only a sign, so they all light up. */
    bool is_lit = control.selected || (play->partner != NO_SLOT && !control.disabled);
    /* Signs that only wait for a card lie flat, but do not look switched off. */
    bool is_off = !play_takes_moves(play);
    uint32_t fill = is_off ? view->page->palette.button
                    : control.disabled
                        ? colour_between(view->page->palette.button, COLOUR_PAPER, 0.72F)
                    : is_lit ? colour_of_seat(view->page->seat)
                             : COLOUR_PAPER;
    if (!control.disabled && !is_lit)
        describe_underside(view->page, disc, depth);
    if (pressed)
        disc.y += depth;
    if (is_lit || control.marked)
        page_box(view->page, rect_grown(disc, control.selected ? depth : depth * 3 / 2), disc.width,
                 control.marked && !control.selected ? COLOUR_SKY : COLOUR_PAPER);
    page_box(view->page, disc, disc.width, pressed ? colour_pressed(fill) : fill);
    page_text(view->page, disc, operator_symbol(operation),
              (struct lettering){disc.width * 52 / 100, is_off ? COLOUR_QUIET : COLOUR_INK,
                                 ALIGN_CENTRE});
    if (control.marked)
        describe_mark(view->page, (struct point){rect_centre(disc).x, disc.y},
                      mark_dot(view->layout), 2);
}

void board_describe_operators(struct page *page, const struct play *play,
                              const struct board_layout *layout)
{
    struct board_view view = {page, play, layout};
    page->epoch = play->epoch;
    for (int operation = 0; operation < play->rules.operations; operation++)
        describe_operator(&view, (enum operation)operation);
}

static void describe_labels(struct page *page, const struct play *play,
                            const struct board_layout *layout)
{
    struct phrase target = phrase_of_int(play->rules.target);
    page_label(page, "target", layout->cards, target.text, target.text);
    if (play_early_target(play) != NO_SLOT)
        page_label(page, "use_all", layout->cards, page_string(page, STRING_USE_ALL_BRIEF),
                   target.text);
    if (play->partner == NO_SLOT || !play_takes_moves(play))
        return;
    struct phrase pair = phrase_of(
        "%s %s",
        fraction_phrase(board_term(&play->board, play->selected)->value, NOTATION_ASCII).text,
        fraction_phrase(board_term(&play->board, play->partner)->value, NOTATION_ASCII).text);
    page_label(page, "pair",
               rect_union(layout->slots[play->selected], layout->slots[play->partner]), pair.text,
               pair.text);
    page_ground(page, (struct action){VERB_UNPAIR});
}

static void describe_hand(struct page *page, const struct play *play,
                          const struct board_layout *layout, bool is_guided)
{
    struct board_view view = {page, play, layout, is_guided};
    page->epoch = play->epoch;
    for (int slot = 0; slot < HAND_MAX; slot++) {
        view.drags[slot] = page_drag(page, card_names[slot]);
        if (!play_takes_moves(play) || !board_term(&play->board, slot))
            view.drags[slot].until = LONG_AGO;
    }
    describe_labels(page, play, layout);
    page->opacity = is_last_card(play) ? 1 - change_progress(&view, 0, MOTION_QUICK) : 1;
    for (int slot = 0; slot < play->board.hand.count; slot++) {
        bool is_covered = board_term(&play->board, slot) &&
                          rect_equal(pose_of(&view, slot).rect, layout->slots[slot]);
        if (!is_covered)
            card_describe_empty_slot(page, layout->slots[slot]);
    }
    page->opacity = 1;

    if (is_last_card(play))
        finale_describe(page, play, layout);
    describe_cards(&view);
}

/* The gallery has no signs to choose from, so the chosen one is pinned to the chosen card. */
static void describe_pinned_sign(struct page *page, enum operation operation, struct rect card)
{
    int side = card_scaled(card, 84);
    struct rect disc =
        rect_around((struct point){rect_right(card) - side / 6, card.y + side / 6}, side, side);
    symbol_describe_on_disc(page, disc, operator_symbol(operation), COLOUR_GOLD);
}

/* An equals sign here would make a false sum of the last card, so the target has its flag. */
static void describe_goal(struct page *page, struct rect area, int target)
{
    int size = min_int(area.height / 3, area.width / 2);
    area = rect_around(rect_centre(area), area.width * 5 / 6, 2 * size);
    page_text(page, rect_cut_top(&area, size * 8 / 10), SYMBOL_FLAG,
              (struct lettering){size * 6 / 10, COLOUR_GOLD, ALIGN_CENTRE});
    page_text(page, area, phrase_of_int(target).text,
              (struct lettering){size, COLOUR_GOLD, ALIGN_CENTRE});
}

/* These cards take a tap, but do not follow a finger that is on the player's own. */
static void describe_gallery(struct page *page, const struct play *play, bool has_dots)
{
    static const struct fingers no_fingers;
    const struct fingers *fingers = page->fingers;
    int first = page->hit_targets.count;
    struct rect area = page_bounds(page);
    area = rect_inset(area, area.width / 24, area.height / 16);
    rect_cut_top(&area, area.height / 16);
    struct board_layout layout = {.has_dots = has_dots};
    describe_goal(page, rect_cut_right(&area, area.width / 6), play->rules.target);
    board_layout_cards(&layout, area, play->board.hand.count);

    page->fingers = &no_fingers;
    describe_hand(page, play, &layout, false);
    if (play->selected != NO_SLOT && play->operation != NO_OPERATION)
        describe_pinned_sign(page, (enum operation)play->operation, layout.slots[play->selected]);
    page->fingers = fingers;
    hit_targets_make_ground(&page->hit_targets, first);
}

static void describe_table(struct page *page, const struct play *play,
                           const struct board_layout *layout, bool is_guided)
{
    struct view own = page->view;
    if (page_take_gallery(page))
        describe_gallery(page, play, layout->has_dots);
    page->view = own;
    describe_hand(page, play, layout, is_guided);
}

void board_describe_cards(struct page *page, const struct play *play,
                          const struct board_layout *layout)
{
    describe_table(page, play, layout, false);
}

void board_describe_guided_cards(struct page *page, const struct play *play,
                                 const struct board_layout *layout)
{
    describe_table(page, play, layout, true);
}

void board_describe(struct page *page, const struct play *play, const struct board_layout *layout)
{
    board_describe_operators(page, play, layout);
    board_describe_cards(page, play, layout);
    if (!feedback_describe(page, play, layout->feedback))
        feedback_describe_prompt(page, play, layout->feedback);
}
