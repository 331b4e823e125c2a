#include "game/fair.h"
#include "ui/countdown.h"
#include "ui/message_view.h"
#include "ui/seat_view.h"
#include "ui/symbols.h"
#include "ui/theme.h"

static struct phrase player_name(const struct page *page, int seat)
{
    return page_filled(page, STRING_PLAYER, phrase_of_int(seat + 1).text, NULL);
}

static void describe_status(struct page *page, struct rect area, const char *value,
                            const char *symbol, enum string words, enum string brief)
{
    pill_describe(page, area,
                  &(struct pill){"status", symbol, page_string(page, words), value, COLOUR_QUIET,
                                 COLOUR_INK, page_string(page, brief)});
}

/* In the colour of the seat that it speaks of. */
static void describe_taker(struct page *page, const struct match *match, struct rect area)
{
    int taker = __builtin_ctz(match->takers);
    bool answering = match->phase == PHASE_CLAIMED;
    struct phrase text = page_filled(page, answering ? STRING_ANSWERING : STRING_TAKEN_BY,
                                     phrase_of_int(taker + 1).text, NULL);
    pill_describe(page, area,
                  &(struct pill){"status", answering ? SYMBOL_BELL : SYMBOL_TICK, text.text,
                                 answering ? "answering" : "taken", colour_of_seat(taker),
                                 COLOUR_INK, player_name(page, taker).text});
}

static void describe_time_left(struct page *page, const struct match *match, struct rect area)
{
    struct phrase seconds = phrase_of_int(countdown_seconds(page, match->phase_end));
    pill_describe(page, area,
                  &(struct pill){"timer", SYMBOL_STOPWATCH, seconds.text, seconds.text,
                                 colour_of_seat(page->seat), COLOUR_INK, NULL});
}

/* False when there is nothing to say. */
static bool describe_news(struct page *page, const struct match *match, struct rect area)
{
    const struct seat *seat = &match->seats[page->seat];
    const struct vote *vote = match->paused ? &match->vote_to_end : &match->vote;
    bool in_play = !match->paused && match->phase >= PHASE_OPEN && match->phase < PHASE_RESULTS;
    bool shared = in_play && match->game->hands > 0;
    bool is_taker = match->takers >> page->seat & 1;
    if (in_play && message_describe(page, &seat->play, area))
        return true;

    if (vote_has(vote, page->seat))
        describe_status(page, area, "waiting", SYMBOL_PERSON, STRING_WAITING, STRING_WAITING_BRIEF);
    else if (shared && match->phase == PHASE_CLAIMED && is_taker)
        describe_time_left(page, match, area);
    else if (shared && match->takers && match->phase != PHASE_SETTLING)
        describe_taker(page, match, area);
    else if (shared && match->phase == PHASE_SHOWING && board_is_won(&seat->play.board))
        describe_status(page, area, "answer", SYMBOL_EYE, STRING_ONE_ANSWER, STRING_ONE_ANSWER);
    else if (shared && match->phase == PHASE_SHOWING)
        describe_status(page, area, "no_way", SYMBOL_NO_WAY, STRING_ADVICE_NONE, STRING_NO_WAY);
    else if (shared && seat->locked_out)
        describe_status(page, area, "locked", SYMBOL_CROSS, STRING_LOCKED_OUT,
                        STRING_LOCKED_OUT_BRIEF);
    else if (shared && vote->ayes)
        describe_status(page, area, "pass", SYMBOL_PASS, STRING_PASS_ASKED,
                        STRING_PASS_ASKED_BRIEF);
    else
        return false;
    return true;
}

static void describe_progress(struct page *page, const struct match *match, struct rect area)
{
    int done = match->hand_number;
    int total = match->game->hands;
    if (total == 0) {
        done = match->game->is_cooperative ? match_hands_solved(match)
                                           : match->seats[page->seat].hands;
        total = match->game->is_cooperative ? match_goal(match) : FAIR_GOAL;
    }
    done = min_int(done, total);
    struct phrase text = phrase_of("%d/%d", done, total);
    page_label(page, "progress", area, text.text, text.text);

    int height = area.height * 46 / 100;
    struct rect bar = rect_around(rect_centre(area), min_int(area.width, 12 * height), height);
    if (match->game->hands > 0) {
        page_text(page, area, text.text,
                  (struct lettering){area.height * 60 / 100, COLOUR_QUIET, ALIGN_CENTRE});
    } else if (match->game->is_cooperative) {
        page_box(page, bar, height, COLOUR_BUTTON);
        bar.width = done == 0 ? 0 : height + (bar.width - height) * done / total;
        page_box(page, bar, height, COLOUR_GOLD);
    } else {
        dots_describe(page, bar, done, total, colour_of_seat(page->seat), COLOUR_UNLIT);
    }
}

void seat_describe_line(struct page *page, const struct match *match,
                        const struct seat_layout *layout)
{
    struct rect area = layout->board.message;
    if (match->phase >= PHASE_OPEN) {
        struct phrase score = phrase_of_int(match->seats[page->seat].score);
        page_label(page, "score", layout->score, score.text, score.text);
        page_text(page, layout->score, score.text,
                  (struct lettering){area.height * 90 / 100, COLOUR_PAPER, ALIGN_CENTRE});
    }
    if (describe_news(page, match, area))
        return;

    struct phrase name = player_name(page, page->seat);
    struct lettering ink = {area.height * 66 / 100, colour_of_seat(page->seat), ALIGN_LEFT};
    rect_cut_left(&area, area.height / 4);
    page_text(page, rect_cut_left(&area, page_text_width(page, name.text, ink.size)), name.text,
              ink);
    if (match->phase >= PHASE_OPEN)
        describe_progress(page, match, rect_inset(area, area.height / 4, 0));
}
