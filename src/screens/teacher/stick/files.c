/* The class lists or the backups that are on the stick. */
#include <string.h>

#include "base/utf8.h"
#include "screens/screen.h"
#include "screens/teacher/stick/restore.h"
#include "screens/teacher/stick/stick_errand.h"
#include "ui/listing.h"

enum { VERB_FILE = LIST_VERB_COUNT };

struct files {
    struct found_files found;
    int page;
};

struct search {
    struct stick_errand stick;
    enum file_kind kind;
    struct found_files found;
};

static bool find(void *self, struct store *store, const char *folder, struct message *message)
{
    (void)store;
    struct search *search = self;
    if (!stick_files_find(folder, search->kind, &search->found, message))
        return false;
    return search->found.count > 0 ||
           message_set(message, search->kind == FILE_BACKUP ? STRING_NO_BACKUPS : STRING_NO_LISTS,
                       NULL, NULL);
}

static void on_found(const void *self, void *state, struct context *context)
{
    (void)context;
    ((struct files *)state)->found = ((const struct search *)self)->found;
}

static void enter(void *state, struct context *context)
{
    (void)state;
    struct search search = {{{.done = on_found, .on_failure = &stick_screen}, find},
                            context->desk.file_kind};
    stick_errand_await(context, &search.stick, sizeof search);
}

static void act(void *state, struct context *context, struct press press)
{
    struct files *files = state;
    if (press.verb == VERB_LIST_BACK) {
        context_go(context, &stick_screen);
    } else if (press.verb == VERB_LIST_PAGE) {
        files->page = press.argument;
    } else {
        memcpy(context->desk.file, files->found.paths[press.argument], sizeof context->desk.file);
        if (context->desk.file_kind == FILE_BACKUP)
            restore_begin(context);
        else
            context_go(context, &preview_screen);
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct files *files = state;
    struct rect rest = toolbar_rest(page);
    if (files->found.has_more)
        toolbar_describe_note(page, &rest, page_string(page, STRING_MORE_FILES));
    struct grid grid = grid_of(page, rest, (struct size){600, 96}, files->found.count, files->page);
    for (int i = grid.first; i < grid.end; i++) {
        const char *path = files->found.paths[i];
        const char *slash = strrchr(path, '/');
        struct phrase name = phrase_of("%s", slash ? slash + 1 : path);
        struct phrase folder = phrase_of("%.*s/", slash ? (int)(slash - path) : 0, path);
        utf8_make_printable(name.text);
        utf8_make_printable(folder.text);
        tile_describe(page, &(struct tile){{phrase_of("file%d", i).text, name.text,
                                            .rect = grid_cell(&grid, i), .action = {VERB_FILE, i}},
                                           .note = slash ? folder.text : NULL});
    }
    enum string title =
        context->desk.file_kind == FILE_BACKUP ? STRING_WHICH_BACKUP : STRING_WHICH_LIST;
    toolbar_describe(page, &(struct toolbar){page_string(page, title), .grid = &grid});
}

const struct screen files_screen = {.name = "files",
                                    .state_size = sizeof(struct files),
                                    .locks = true,
                                    .enter = enter,
                                    .describe = describe,
                                    .act = act};
