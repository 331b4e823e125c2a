/* The children of a home, of whom a parent picks one to look at. */
#include "screens/name_tiles.h"
#include "screens/players.h"
#include "screens/screens.h"

enum { VERB_CHILD = LIST_VERB_COUNT };

/* The state is the number of the page. */
static void act(void *state, struct context *context, struct action action)
{
    if (action.verb == VERB_CHILD)
        pupil_open(context, players_family(context)->pupils[action.argument].id);
    else if (action.verb == VERB_LIST_PAGE)
        *(int *)state = action.argument;
    else
        navigator_pop(context);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    struct rect rest = toolbar_rest(page);
    toolbar_describe_note(page, &rest, page_string(page, STRING_FAMILY_NOTE));
    struct grid grid = name_tiles_describe(page, rest, players_family(context), *(const int *)state,
                                           VERB_CHILD, NO_NEWCOMERS, NULL, false);
    page->epoch = 0;
    toolbar_describe(page, &(struct toolbar){page_string(page, STRING_CLASSES), .grid = &grid});
}

const struct screen family_screen = {
    .name = "family", .state_size = sizeof(int), .locks = true, .describe = describe, .act = act};
