#include "ui/board/controls.h"

#include "ui/symbols.h"

const char *operator_name(enum operation operation)
{
    static const char *const names[] = {"add", "sub", "mul", "div"};
    return names[operation];
}

const char *operator_symbol(enum operation operation)
{
    static const char *const symbols[] = {SYMBOL_ADD, SYMBOL_SUB, SYMBOL_MUL, SYMBOL_DIV};
    return symbols[operation];
}

struct button board_button(const struct page *page, const struct play *play, enum board_verb verb)
{
    static const struct {
        const char *name, *symbol;
        enum string label;
    } kinds[] = {
        [VERB_UNDO] = {"undo", SYMBOL_UNDO, STRING_UNDO},
        [VERB_RESET] = {"reset", SYMBOL_RESET, STRING_RESET},
        [VERB_HINT] = {"hint", SYMBOL_HINT, STRING_HINT},
        [VERB_NO_WAY] = {"no_way", SYMBOL_NO_WAY, STRING_NO_WAY},
    };
    bool enabled = verb == VERB_UNDO   ? play_can_undo(play)
                   : verb == VERB_HINT ? play_takes_moves(play)
                                       : !play->frozen && !play->solved && !play_must_wait(play);
    bool marked = (verb == VERB_UNDO && play_advises(play, HINT_UNDO)) ||
                  (verb == VERB_NO_WAY && play_advises(play, HINT_NONE));
    return (struct button){{.name = kinds[verb].name,
                            .text = page_string(page, kinds[verb].label),
                            .action = {(int)verb, 0},
                            .disabled = !enabled,
                            .marked = marked},
                           .symbol = verb == VERB_HINT && play_hint_would_forfeit(play)
                                         ? SYMBOL_ALERT
                                         : kinds[verb].symbol};
}
