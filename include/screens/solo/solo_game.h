/* One child working through hand after hand: what practice and the sprint have in common. */
#pragma once

#include "records/records.h"
#include "screens/context.h"
#include "ui/board/view.h"

enum { VERB_NEW = BOARD_VERB_COUNT, VERB_REVIEW, VERB_HOME, VERB_WHO };

struct solo_game {
    enum mode mode; /* practice or sprint */
    int64_t end;    /* of a sprint */
    struct play play;
    struct ladder ladder;
    int score, solved, skipped;
    bool in_lesson, is_comeback;
    struct board last; /* the latest hand solved or skipped; its hand is empty before that */
};

void solo_game_deal_next(struct solo_game *game, struct context *context);
void solo_game_deal(struct solo_game *game, const struct context *context, const struct hand *hand,
                    int64_t since);
void solo_game_advance(struct solo_game *game, struct context *context);
void solo_game_act(struct solo_game *game, struct context *context, struct press press);
