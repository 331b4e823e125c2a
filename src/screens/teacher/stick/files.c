/* Lists the class lists or the backups that are on the stick. A backup is restored from here. */
#include <string.h>

#include "base/utf8.h"
#include "jobs/stick_read.h"
#include "screens/await.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "ui/listing.h"
#include "ui/symbols.h"

enum { VERB_FILE = LIST_VERB_COUNT };

struct files {
    enum file_use use;
    struct file_search search;
    int page;
    const char *chosen;
};

static struct files *files_of(const struct context *context)
{
    return navigator_state(context, &files_screen);
}

static void on_found(struct context *context, const void *job)
{
    files_of(context)->search = *(const struct file_search *)job;
}

void files_open(struct context *context, enum file_use use)
{
    ((struct files *)navigator_push(context, &files_screen))->use = use;
    struct file_search search =
        job_find_files(use == FILE_TO_IMPORT ? FILE_CLASS_LIST : FILE_BACKUP);
    await_contents(context, &search.stick.job, sizeof search, on_found);
}

static void on_restored(struct context *context, const void *job)
{
    context->school.saved = ((const struct backup_job *)job)->saved;
    struct settings settings = context->school.environment.configured;
    saved_settings_apply(&context->school.saved, &settings);
    int place = context->settings.place;
    context_take_settings(context, settings);
    context_set_screen(context, &settings);
    /* A backup may be older than the question, which a child must not be the one to answer. */
    if (context->settings.place == PLACE_ASK)
        context_change_setting(context, setting_named("place"), place);
    navigator_pop_to(context, &teacher_screen);
    notice_tell(context, &(struct message){.words = STRING_RESTORED});
}

static void restore(struct context *context)
{
    struct backup_job backup = job_restore_backup(files_of(context)->chosen);
    await_job(context, &backup.stick.job, sizeof backup, on_restored);
}

static void on_inspected(struct context *context, const void *job)
{
    const struct backup_contents *contents = &((const struct backup_job *)job)->contents;
    notice_ask(context,
               &(struct message){STRING_RESTORE_ASKED, phrase_of_int(contents->pupils),
                                 phrase_of("%lld", (long long)contents->hands)},
               STRING_RESTORE, restore);
}

static void act(void *state, struct context *context, struct action action)
{
    struct files *files = state;
    if (action.verb == VERB_LIST_BACK) {
        navigator_pop(context);
    } else if (action.verb == VERB_LIST_PAGE) {
        files->page = action.argument;
    } else if (files->use == FILE_TO_IMPORT) {
        preview_open(context, files->search.found.paths[action.argument]);
    } else if (files->use == FILE_TO_MERGE) {
        merge_open(context, files->search.found.paths[action.argument]);
    } else {
        files->chosen = files->search.found.paths[action.argument];
        struct backup_job backup = job_inspect_backup(files->chosen);
        await_job(context, &backup.stick.job, sizeof backup, on_inspected);
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    const struct files *files = state;
    struct rect rest = toolbar_rest(page);
    if (files->search.found.has_more)
        toolbar_describe_note(page, &rest, page_string(page, STRING_MORE_FILES));
    struct grid grid =
        grid_of(page, rest, (struct size){600, 96}, files->search.found.count, files->page);
    for (int i = grid.first; i < grid.end; i++) {
        const char *path = files->search.found.paths[i];
        const char *slash = strrchr(path, '/');
        struct phrase name = phrase_of("%s", slash ? slash + 1 : path);
        const char *device = files->search.devices[i];
        struct phrase note = phrase_of("%s%s", device, device[0] && slash ? " · " : "");
        if (slash)
            phrase_append(&note, "%.*s/", (int)(slash - path), path);
        utf8_make_printable(name.text);
        utf8_make_printable(note.text);
        tile_describe(page, &(struct tile){{phrase_of("file%d", i).text,
                                            name.text,
                                            device[0] ? device : NULL,
                                            grid_cell(&grid, i),
                                            {VERB_FILE, i}},
                                           .symbol = files->use == FILE_TO_IMPORT ? SYMBOL_SHEET
                                                                                  : SYMBOL_SAVE,
                                           .note = note.text[0] ? note.text : NULL});
    }
    enum string title = files->use == FILE_TO_IMPORT    ? STRING_WHICH_LIST
                        : files->use == FILE_TO_RESTORE ? STRING_WHICH_BACKUP
                                                        : STRING_WHICH_TO_MERGE;
    toolbar_describe(page, &(struct toolbar){page_string(page, title), .grid = &grid});
}

const struct screen files_screen = {.name = "files",
                                    .state_size = sizeof(struct files),
                                    .locks = true,
                                    .describe = describe,
                                    .act = act};
