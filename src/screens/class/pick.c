/* The teacher picks two to four cards: for the next hand in Class, or to fill a list. */
#include "screens/class/pick_view.h"
#include "screens/class/prepared.h"
#include "screens/class/screens.h"
#include "screens/teacher/notice.h"

void class_pick_open(struct context *context, struct classroom *room)
{
    *(struct pick *)navigator_push(context, &class_pick_screen) =
        (struct pick){room, &prepared_of(context)->list};
}

void hand_list_open(struct context *context, struct hand_list *list)
{
    *(struct pick *)navigator_push(context, &hand_list_screen) = (struct pick){NULL, list};
}

static void set_hand(struct pick *pick, const struct context *context, struct hand hand)
{
    pick->picked = listed_hand_of(&hand, context_rules(context));
    struct ways ways = {0};
    if (hand.count >= HAND_MIN)
        ways_find(&hand, &pick->picked.rules, &ways);
    pick->ways = ways.count;
    pick->peeks = false;
    struct rules lenient = pick->picked.rules;
    lenient.fractions = true;
    if (hand.count >= HAND_MIN && ways.count == 0)
        ways_find(&hand, &lenient, &ways);
    pick->needs_fractions = ways.count > pick->ways;
}

static void note_change(struct pick *pick, struct context *context)
{
    pick->selected = NOT_LISTED;
    if (pick->room)
        prepared_save(context);
}

static void add_hand(struct pick *pick, struct context *context)
{
    if (!pick_can_add(pick, context))
        return;
    hand_list_add(pick->list, &pick->picked);
    set_hand(pick, context, (struct hand){0});
    note_change(pick, context);
}

static void clear_list(struct context *context)
{
    navigator_pop(context);
    struct pick *pick = navigator_state(context, navigator_top(context));
    pick->list->count = 0;
    note_change(pick, context);
}

static void finish(struct pick *pick, struct context *context, int verb)
{
    if (!pick->room) {
        if (verb == VERB_USE)
            add_hand(pick, context);
        navigator_pop(context);
        return;
    }
    if (verb == VERB_USE)
        classroom_deal(pick->room, &pick->picked.hand, context->now, context->now);
    else
        classroom_act(pick->room, (struct action){VERB_START_LIST, max_int(pick->selected, 0)},
                      context->now);
    navigator_pop_to(context, &class_screen);
}

/* The list may also change by a reading that a slow disk has held back. */
static void advance(void *state, struct context *context)
{
    (void)context;
    struct pick *pick = state;
    pick->shows_list &= pick->list->count > 0;
    if (pick->selected >= pick->list->count)
        pick->selected = NOT_LISTED;
}

static void act(void *state, struct context *context, struct action action)
{
    struct pick *pick = state;
    struct hand hand = pick->picked.hand;
    switch (action.verb) {
    case VERB_RANK:
        hand.cards[hand.count] = (struct card){action.argument, (enum suit)hand.count};
        hand.count++;
        set_hand(pick, context, hand);
        break;
    case VERB_UNDO_RANK:
        hand.count--;
        set_hand(pick, context, hand);
        break;
    case VERB_PEEK:
        pick->peeks = !pick->peeks;
        break;
    case VERB_ADD_HAND:
        add_hand(pick, context);
        break;
    case VERB_OPEN_LIST:
        pick->shows_list = true;
        pick->selected = NOT_LISTED;
        break;
    case VERB_SELECT_HAND:
        pick->selected = pick->selected == action.argument ? NOT_LISTED : action.argument;
        break;
    case VERB_REMOVE_HAND:
        hand_list_remove(pick->list, pick->selected);
        note_change(pick, context);
        break;
    case VERB_CLEAR_LIST:
        notice_ask(context, &(struct message){.words = STRING_CLEAR_LIST_QUESTION},
                   STRING_CLEAR_LIST, clear_list);
        break;
    case VERB_USE:
    case VERB_USE_LIST:
        finish(pick, context, action.verb);
        break;
    case VERB_LIST_PAGE:
        pick->page = action.argument;
        break;
    default:
        if (!pick->shows_list)
            navigator_pop(context);
        pick->shows_list = false;
    }
}

const struct screen class_pick_screen = {.name = "class_pick",
                                         .state_size = sizeof(struct pick),
                                         .stays_up = true,
                                         .advance = advance,
                                         .describe = pick_describe,
                                         .act = act};

const struct screen hand_list_screen = {.name = "hand_list",
                                        .state_size = sizeof(struct pick),
                                        .locks = true,
                                        .advance = advance,
                                        .describe = pick_describe,
                                        .act = act};
