#include "ui/board/feedback_view.h"

#include "game/solver.h"
#include "ui/countdown.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

static const struct {
    const char *value;
    enum string words, brief;
    const char *symbol;
    uint32_t fill;
} toasts[] = {
    [EVENT_ZERO] = {"zero", STRING_ZERO, STRING_ZERO_BRIEF, SYMBOL_CROSS, COLOUR_CORAL},
    [EVENT_REMAINDER] = {"remainder", STRING_REMAINDER, STRING_REMAINDER_BRIEF, SYMBOL_CROSS,
                         COLOUR_CORAL},
    [EVENT_NEGATIVE] = {"negative", STRING_NEGATIVE, STRING_NEGATIVE_BRIEF, SYMBOL_CROSS,
                        COLOUR_CORAL},
    [EVENT_WON] = {"win", STRING_WIN, STRING_WIN_BRIEF, SYMBOL_TICK, COLOUR_GOLD},
    [EVENT_WRONG] = {"wrong", STRING_WRONG, STRING_WRONG_BRIEF, SYMBOL_RESET, COLOUR_CORAL},
    [EVENT_NO_WAY] = {"no_way", STRING_NO_WAY_RIGHT, STRING_NO_WAY, SYMBOL_TICK, COLOUR_GOLD},
    [EVENT_KEEP_TRYING] = {"keep_trying", STRING_KEEP_TRYING, STRING_KEEP_TRYING, SYMBOL_HINT,
                           COLOUR_SKY},
    [EVENT_HAD_NO_WAY] = {"had_no_way", STRING_HAD_NO_WAY, STRING_NO_WAY, SYMBOL_NO_WAY,
                          COLOUR_SKY},
};

struct phrase words_with_target(const struct page *page, enum string words,
                                const struct rules *rules)
{
    return page_filled(page, words, phrase_of_int(rules->target).text, NULL);
}

struct phrase no_way_words(const struct page *page, const struct rules *rules,
                           const struct hand *hand, enum string usual)
{
    struct rules lenient = *rules;
    lenient.fractions = true;
    struct board board = board_of_hand(hand);
    if (!rules->fractions && solver_can_win(&board, &lenient))
        usual = usual == STRING_HAD_NO_WAY ? STRING_NEEDED_FRACTIONS : STRING_NEEDS_FRACTIONS;
    return words_with_target(page, usual, rules);
}

static struct phrase words_of_toast(const struct page *page, const struct play *play)
{
    enum string words = toasts[play->news].words;
    if (play->news == EVENT_NO_WAY && play->help == HELP_PLAYED)
        return words_with_target(page, STRING_NOT_COUNTED_BRIEF, &play->rules);
    if (play->news == EVENT_NO_WAY || play->news == EVENT_HAD_NO_WAY)
        return no_way_words(page, &play->rules,
                            play->news == EVENT_NO_WAY ? &play->board.hand : &play->last_hand,
                            words);
    if (play->news == EVENT_WON && play_points(play) == 0)
        words = play->is_counted ? STRING_NOT_COUNTED : STRING_WIN_SHOWN;
    if (play->news == EVENT_KEEP_TRYING && play->is_counted)
        words = STRING_WRONG_CALL_COSTS;
    return words_with_target(page, words, &play->rules);
}

static void describe_toast(struct page *page, const struct play *play, struct rect area)
{
    float arrived = ease_out(page_progress(page, play->news_since, MOTION_QUICK));
    page_wake_at(page, play->news_since + NEWS_DURATION);
    bool is_forfeit = event_solves(play->news) && play->is_counted && play->help == HELP_PLAYED;
    enum string brief = is_forfeit ? STRING_NOT_COUNTED_BRIEF : toasts[play->news].brief;
    pill_describe(page, rect_moved(area, 0, round_int((1 - arrived) * (float)area.height / 5)),
                  &(struct pill){.name = "toast",
                                 .symbol = is_forfeit ? SYMBOL_HINT : toasts[play->news].symbol,
                                 .text = words_of_toast(page, play).text,
                                 .value = toasts[play->news].value,
                                 .fill = is_forfeit ? COLOUR_QUIET : toasts[play->news].fill,
                                 .ink = COLOUR_INK,
                                 .brief = words_with_target(page, brief, &play->rules).text});
}

static void describe_rest(struct page *page, const struct play *play, struct rect area)
{
    struct phrase seconds = phrase_of_int(countdown_seconds(page, play_news_end(play)));
    pill_describe(
        page, area,
        &(struct pill){"rest", SYMBOL_STOPWATCH,
                       page_filled(page, play->solved ? STRING_NEXT_HAND_IN : STRING_THINK_FIRST,
                                   seconds.text, NULL)
                           .text,
                       seconds.text, COLOUR_SKY, COLOUR_INK, seconds.text});
}

static struct phrase advised_step(const struct play *play, enum notation notation)
{
    struct aim step = play->hint.aim;
    struct move move = play->hint.move;
    if (play->advice == ADVICE_STEP)
        step = (struct aim){board_term(&play->board, move.first)->value, move.operation,
                            board_term(&play->board, move.second)->value};
    return step_phrase(step.left, step.operation, step.right, notation);
}

static void describe_advice(struct page *page, const struct play *play, struct rect area)
{
    struct pill pill = {play->advice == ADVICE_OFF ? "aim" : "advice",
                        SYMBOL_NO_WAY,
                        NULL,
                        "none",
                        COLOUR_SKY,
                        COLOUR_INK,
                        page_string(page, STRING_NO_WAY)};
    struct phrase step = {""};
    struct phrase text;
    struct phrase value;
    if (play->hint.kind == HINT_STEP) {
        step = advised_step(play, NOTATION_SCHOOL);
        text =
            page_filled(page, play->advice != ADVICE_STEP ? STRING_ADVICE_AIM : STRING_ADVICE_STEP,
                        step.text, NULL);
        value = advised_step(play, NOTATION_ASCII);
        pill.symbol = play->advice != ADVICE_STEP ? SYMBOL_FLAG : SYMBOL_TAP;
        pill.brief = step.text;
        pill.value = value.text;
    } else if (play->hint.kind == HINT_UNDO) {
        pill.symbol = SYMBOL_UNDO;
        text = words_with_target(page, STRING_ADVICE_UNDO, &play->rules);
        pill.brief = page_string(page, STRING_UNDO);
        pill.value = "undo";
    } else {
        text = no_way_words(page, &play->rules, &play->board.hand, STRING_ADVICE_NONE);
    }
    if (play_hint_would_forfeit(play)) {
        page_label(page, "warning", area, page_string(page, STRING_HINT_FORFEITS), "last_hint");
        bool withholds = play_withholds_aim(play);
        text = page_filled(page, withholds ? STRING_HINT_FORFEITS : STRING_LAST_FREE_HINT,
                           step.text, NULL);
        if (withholds || (play->has_seen_step && play->advice == ADVICE_AIM))
            pill.brief = page_string(page, STRING_HINT_FORFEITS_BRIEF);
        pill.value = withholds ? "withheld" : pill.value;
        pill.symbol = SYMBOL_ALERT;
        pill.fill = play->advice == ADVICE_STEP ? COLOUR_SKY : COLOUR_CORAL;
    }
    pill.text = text.text;
    pill_describe(page, area, &pill);
}

static const char *next_tap(const struct play *play)
{
    return play->selected == NO_SLOT         ? "first"
           : play->operation == NO_OPERATION ? "operator"
                                             : "second";
}

void feedback_describe_target(struct page *page, const struct rules *rules, struct rect *line)
{
    struct rect badge = rect_cut_left(line, line->height * 7 / 4);
    rect_cut_left(line, line->height / 6);
    struct phrase text = phrase_of("= %d", rules->target);
    page_label(page, "goal", badge, text.text, phrase_of_int(rules->target).text);
    page_box(page, badge, badge.height / 4, COLOUR_GOLD);
    page_text(page, rect_inset(badge, badge.height / 8, 0), text.text,
              (struct lettering){badge.height * 66 / 100, COLOUR_INK, ALIGN_CENTRE});
}

void feedback_describe_prompt(struct page *page, const struct play *play, struct rect area)
{
    struct pill pill = {"prompt",       SYMBOL_TAP,          NULL,
                        next_tap(play), page->palette.panel, COLOUR_QUIET};
    struct phrase step;
    if (play->operation == NO_OPERATION) {
        pill.text =
            page_string(page, play->selected == NO_SLOT ? STRING_PICK_CARD : STRING_PICK_OPERATION);
    } else {
        struct fraction first = board_term(&play->board, play->selected)->value;
        step = phrase_of("%s %s ?", fraction_phrase(first, NOTATION_SCHOOL).text,
                         operation_sign((enum operation)play->operation, NOTATION_SCHOOL));
        pill.text = step.text;
    }
    page_wake_at(page, play->early_sign_at + NEWS_DURATION);
    if (page->now < play->early_sign_at + NEWS_DURATION) {
        pill.text = page_string(page, STRING_CARD_FIRST);
        pill.fill = COLOUR_SKY;
        pill.ink = COLOUR_INK;
    }
    pill_describe(page, area, &pill);
}

bool feedback_describe_use_all(struct page *page, const struct play *play, struct rect area,
                               const char *prompt)
{
    /* A child who is in the middle of a move is using another card already. */
    if (!play_overlooks_cards(play) || play->operation != NO_OPERATION || play->partner != NO_SLOT)
        return false;
    pill_describe(page, area,
                  &(struct pill){"prompt", SYMBOL_NEW_CARDS,
                                 words_with_target(page, STRING_USE_ALL, &play->rules).text, prompt,
                                 COLOUR_SKY, COLOUR_INK, page_string(page, STRING_USE_ALL_BRIEF)});
    return true;
}

bool feedback_describe_news(struct page *page, const struct play *play, struct rect area)
{
    if (play_must_wait(play) && page->now >= play->news_since + NEWS_DURATION)
        describe_rest(page, play, area);
    else if (play->news != EVENT_NONE)
        describe_toast(page, play, area);
    else if (play->advice != ADVICE_OFF || (play->given_aim && board_moves_made(&play->board) == 0))
        describe_advice(page, play, area);
    else
        return false;
    return true;
}

bool feedback_describe(struct page *page, const struct play *play, struct rect area)
{
    return feedback_describe_news(page, play, area) ||
           feedback_describe_use_all(page, play, area, next_tap(play));
}
