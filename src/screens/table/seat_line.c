#include "screens/table/seat_line.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/board/feedback_view.h"
#include "ui/countdown.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { NEARLY_OVER = 5 };

static const int64_t greeting_time = 4 * SECOND;

struct seat_news {
    const char *value, *symbol;
    enum string words;
};

static bool say(struct page *page, struct rect area, const char *value, const char *symbol,
                enum string words, enum string brief)
{
    pill_describe(page, area,
                  &(struct pill){"status", symbol, page_string(page, words), value, COLOUR_QUIET,
                                 COLOUR_INK, page_string(page, brief)});
    return true;
}

/* The message has the colour of the seat that it speaks of, since the name may be cut short. */
static bool say_of_seat(struct page *page, const struct table *table, struct rect area,
                        struct seat_news news, int seat)
{
    struct phrase name = seat_name(page, table, seat);
    struct phrase brief = name;
    while (page_text_width(page, brief.text, area.height / 2) > area.width - 2 * area.height &&
           strlen(brief.text) > 3)
        utf8_drop_last(brief.text);
    if (strcmp(brief.text, name.text) != 0)
        phrase_append(&brief, "…");
    pill_describe(page, area,
                  &(struct pill){"status", news.symbol,
                                 page_filled(page, news.words, name.text, NULL).text, news.value,
                                 colour_of_seat(seat), COLOUR_INK, brief.text});
    return true;
}

static bool say_time_left(struct page *page, struct rect area, int64_t end)
{
    int seconds = countdown_seconds(page, end);
    struct phrase text = phrase_of_int(seconds);
    pill_describe(page, area,
                  &(struct pill){"timer", SYMBOL_STOPWATCH, text.text, text.text,
                                 seconds <= NEARLY_OVER ? COLOUR_RED : COLOUR_PAPER,
                                 seconds <= NEARLY_OVER ? COLOUR_PAPER : COLOUR_INK, NULL});
    return true;
}

/* Returns whether it is time to count down to `end`, which may be NEVER. */
static bool is_near(struct page *page, int64_t end)
{
    if (end == NEVER)
        return false;
    page_wake_at(page, end - VOTE_NOTICE);
    return page->now >= end - VOTE_NOTICE;
}

static bool say_how_it_ended(struct page *page, const struct table *table, struct rect area)
{
    const struct match *match = &table->match;
    bool made = board_is_won(&match->seats[page->seat].play.board, &match->rules);
    if (__builtin_popcount(match->takers) > 1)
        return say(page, area, "shared", SYMBOL_TICK, STRING_SHARED, STRING_A_DRAW);
    if (match->takers)
        return say_of_seat(page, table, area,
                           made ? (struct seat_news){"taken", SYMBOL_TICK, STRING_TAKEN_BY}
                                : (struct seat_news){"taken", SYMBOL_NO_WAY, STRING_CALLED_BY},
                           __builtin_ctz(match->takers));
    if (made)
        return say(page, area, "answer", SYMBOL_EYE, STRING_ONE_ANSWER, STRING_ONE_ANSWER);
    struct phrase words = no_way_words(page, &match->rules, &match->hand, STRING_ADVICE_NONE);
    pill_describe(page, area,
                  &(struct pill){"status", SYMBOL_NO_WAY, words.text, "no_way", COLOUR_QUIET,
                                 COLOUR_INK, page_string(page, STRING_NO_WAY)});
    return true;
}

static bool say_of_shared_hand(struct page *page, const struct table *table, struct rect area)
{
    const struct match *match = &table->match;
    const struct seat *seat = &match->seats[page->seat];
    if (match->phase == PHASE_SHOWING)
        return say_how_it_ended(page, table, area);
    if (match->phase == PHASE_CLAIMED && match->takers >> page->seat & 1)
        return say_time_left(page, area, match->phase_end);
    if (match->phase == PHASE_CLAIMED)
        return say_of_seat(page, table, area,
                           (struct seat_news){"answering", SYMBOL_BELL, STRING_ANSWERING},
                           __builtin_ctz(match->takers));
    if (seat->locked_out)
        return say(page, area, "locked", SYMBOL_CROSS,
                   seat->called_wrongly ? STRING_CALLED_WRONGLY : STRING_LOCKED_OUT,
                   STRING_LOCKED_OUT_BRIEF);
    if (match->phase != PHASE_OPEN)
        return false;

    /* Unless a tap on a card can keep the hand, there is only the time to show. */
    bool is_hopeless = match->game->has_buzzer || match->phase_end == match_next_change(match);
    if (is_near(page, match_next_change(match)) && is_hopeless)
        return say_time_left(page, area, match_next_change(match));
    if (is_near(page, match_vote_carries_at(match))) {
        struct phrase seconds =
            phrase_of_int(countdown_seconds(page, match_vote_carries_at(match)));
        pill_describe(page, area,
                      &(struct pill){"status", SYMBOL_PASS,
                                     page_filled(page, STRING_PASSING_IN, seconds.text, NULL).text,
                                     "passing", COLOUR_PAPER, COLOUR_INK, seconds.text});
        return true;
    }
    return match->vote.ayes &&
           say(page, area, "pass", SYMBOL_PASS, STRING_PASS_ASKED, STRING_PASS_ASKED);
}

/* Returns whether it is still this soon after `since`. */
static bool is_recent(struct page *page, int64_t since)
{
    page_wake_at(page, since + greeting_time);
    return page->now < since + greeting_time;
}

static bool say_of_gifts(struct page *page, const struct table *table, struct rect area)
{
    const struct seat *seats = table->match.seats;
    const struct seat *own = &seats[page->seat];
    for (int other = 0; other < SEAT_MAX; other++) {
        const struct gift *gift = &seats[other].gift;
        if (gift->hand.count > 0 && gift->from == page->seat && is_recent(page, gift->since))
            return say_of_seat(page, table, area,
                               (struct seat_news){"given", SYMBOL_PASS, STRING_GIVEN_TO}, other);
    }
    if (own->given_by != NO_SEAT && is_recent(page, own->play.dealt_at))
        return say_of_seat(page, table, area,
                           (struct seat_news){"gift", SYMBOL_PEOPLE, STRING_GIFT_FROM},
                           own->given_by);
    return own->gift.hand.count > 0 && is_recent(page, own->gift.since) &&
           say_of_seat(page, table, area,
                       (struct seat_news){"gift_next", SYMBOL_PEOPLE, STRING_GIFT_NEXT},
                       own->gift.from);
}

static bool greet_latecomer(struct page *page, const struct table *table, struct rect area)
{
    const struct seat *seat = &table->match.seats[page->seat];
    return table->offers_sign_in && seat->is_late && table->players[page->seat].id == NOBODY &&
           is_recent(page, seat->joined_at) &&
           say(page, area, "late", SYMBOL_PAUSE, STRING_PAUSE_TO_SIGN_IN, STRING_MY_NAME);
}

/* Returns false when there is nothing to say. */
static bool say_the_news(struct page *page, const struct table *table, struct rect area)
{
    const struct match *match = &table->match;
    bool in_play = !match->paused && match->phase >= PHASE_OPEN && match->phase < PHASE_RESULTS;
    const struct play *play = &match->seats[page->seat].play;
    if (in_play && feedback_describe_news(page, play, area))
        return true;
    if (match->seats[page->seat].is_leaving)
        return say(page, area, "leaving", SYMBOL_LEAVE, STRING_LEAVE_ASKED, STRING_LEAVE_ASKED);
    if (vote_has(match->paused ? &match->vote_to_end : &match->vote, page->seat))
        return say(page, area, "waiting", SYMBOL_PERSON, STRING_WAITING, STRING_WAITING_BRIEF);
    if (match->paused && match->vote_to_end.ayes)
        return say(page, area, "end", SYMBOL_FLAG, STRING_END_ASKED, STRING_END_ASKED_BRIEF);
    if (match->paused && match->phase == PHASE_CLAIMED)
        return say_time_left(page, area, match->phase_end);
    return in_play && ((match->game->hands > 0 && say_of_shared_hand(page, table, area)) ||
                       feedback_describe_use_all(page, play, area, "use_all") ||
                       say_of_gifts(page, table, area) || greet_latecomer(page, table, area));
}

static void describe_progress(struct page *page, const struct match *match, struct rect area)
{
    int done = match->hand_number;
    int total = match->game->hands;
    if (total == 0) {
        done = match->game->is_cooperative ? match->piece_count : match->seats[page->seat].hands;
        total = match->game->is_cooperative ? match->goal : FAIR_GOAL;
    }
    struct phrase text = phrase_of("%d/%d", done, total);
    page_label(page, "progress", area, text.text, text.text);
    page_text(page, area, text.text,
              (struct lettering){area.height * 60 / 100, COLOUR_QUIET, ALIGN_CENTRE});
}

/* Together ends on the table's total, so that nobody is seen to come last. */
static int score_to_show(const struct page *page, const struct match *match)
{
    if (!match->game->is_cooperative || match->phase != PHASE_RESULTS)
        return match->seats[page->seat].score;
    int total = 0;
    for (int i = 0; i < SEAT_MAX; i++)
        total += match->seats[i].score;
    return total;
}

/* Once one seat has an unusual target, every seat is told its own. */
static bool has_other_target(const struct match *match)
{
    bool has_other = false;
    for (const struct seat *seat = match->seats; seat < match->seats + match->seat_count; seat++)
        has_other |= seat->joined && (seat->play.rules.target != RULES_CLASSIC.target ||
                                      match_rules_of(match, seat)->target != RULES_CLASSIC.target);
    return has_other;
}

void seat_describe_line(struct page *page, const struct table *table,
                        const struct seat_layout *layout)
{
    const struct match *match = &table->match;
    struct rect area = layout->board.feedback;
    bool begun = match->phase >= PHASE_OPEN;
    seat_describe_badge(page, table, page->seat, layout->badge);
    if (begun) {
        struct phrase score = phrase_of_int(score_to_show(page, match));
        page_label(page, "score", layout->score, score.text, score.text);
        page_text(page, layout->score, score.text,
                  (struct lettering){area.height * 90 / 100, COLOUR_PAPER, ALIGN_CENTRE});
    }

    /* On a short line, the target gives way to a message, and the name to the target. */
    const struct rules *rules = &match->seats[page->seat].play.rules;
    bool shows_target = begun && match->phase != PHASE_RESULTS && has_other_target(match);
    bool is_short = area.width < 8 * area.height;
    if (shows_target && !is_short)
        feedback_describe_target(page, rules, &area);

    /* Where the count of hands decides the match, no message hides it, unless the line is short. */
    struct rect news = area;
    bool keeps_count = begun && match->game->hands == 0 && area.width > 6 * area.height;
    struct rect count = rect_cut_right(&news, keeps_count ? area.height * 3 / 2 : 0);
    if (say_the_news(page, table, news)) {
        if (keeps_count)
            describe_progress(page, match, count);
        return;
    }

    const char *number = table->players[page->seat].person.number;
    struct phrase name = seat_name(page, table, page->seat);
    if (begun)
        describe_progress(page, match, rect_cut_right(&area, area.height * 2));
    page_label(page, "player", area, name.text, number);
    if (shows_target && is_short) {
        feedback_describe_target(page, rules, &area);
        return;
    }
    struct lettering ink = {area.height * 66 / 100, colour_of_seat(page->seat), ALIGN_LEFT};
    page_text(page, rect_cut_left(&area, area.height * 8 / 10), seat_symbol(page->seat), ink);
    prose_line(page, area, name.text, ink);
}
