/* make24 backup FILE, make24 restore FILE and make24 merge FILE. The game may be running meanwhile.
 */
#include "records/db/backup.h"
#include "records/store.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "cli/commands.h"
#include "cli/startup.h"
#include "records/merge/merge.h"

struct call {
    const char *file;
    char folder[PATH_MAX];
    enum language language;
};

static int read_call(struct call *call, const struct options *options, struct error *error)
{
    struct startup startup;
    if (options->arguments.count != 1)
        return wrong_call(error, "%s takes one file, like class.%s", options->command,
                          BACKUP_ENDING);
    if (!startup_gather(&startup, options, STARTUP_RECORDS, error))
        return STATUS_FAILURE;
    memcpy(call->folder, startup.state_folder, sizeof call->folder);
    call->file = options->arguments.words[0];
    call->language = (enum language)startup.settings.language;
    return STATUS_SUCCESS;
}

static bool back_up(struct store *store, const struct call *call, struct message *message)
{
    struct backup_source *source = backup_begin(store, message);
    bool is_written = source && backup_write(source, call->file, message);
    backup_end(source);
    return is_written;
}

static bool restore(struct store *store, const struct call *call, struct message *message)
{
    struct fetched_backup *fetched = backup_fetch(call->file, call->folder, message);
    bool is_restored = fetched && backup_restore(store, fetched, message);
    backup_discard(fetched);
    return is_restored;
}

static void print_summary(const struct merge_summary *summary, const struct call *call)
{
    const char *source = summary->device[0] ? summary->device : basename(call->file);
    struct message headline;
    message_init(&headline, summary->has_news ? STRING_MERGED_FROM : STRING_MERGED_NOTHING, source,
                 phrase_of("%" PRId64, summary->hands).text);
    puts(message_text(&headline, call->language).text);
    for (int i = 0; i < summary_line_count(summary); i++) {
        struct summary_line line = summary_line(summary, i, call->language);
        struct error words = message_text(&line.words, call->language);
        if (line.kind == LINE_CLASS)
            printf("%s: %s\n", words.text, line.detail.text);
        else
            printf("  %s\n", words.text);
    }
}

static bool merge(struct store *store, const struct call *call, struct message *message)
{
    struct merge_summary summary;
    struct fetched_backup *fetched = backup_fetch(call->file, call->folder, message);
    bool is_merged = fetched && merge_apply(store, fetched, &summary, message);
    backup_discard(fetched);
    if (is_merged)
        print_summary(&summary, call);
    return is_merged;
}

typedef bool store_work(struct store *store, const struct call *call, struct message *message);

static bool use_store(const struct call *call, store_work *work, struct message *message)
{
    struct store *store = store_open(call->folder);
    if (!store)
        return message_set(message, STRING_NO_MEMORY, NULL, NULL);
    bool done = work(store, call, message);
    struct health health = store_health(store);
    store_close(store);
    struct message remark;
    if (done && saving_message(health.saving, &remark))
        message_log(&remark, call->language);
    if (done && repair_message(health.repair, &remark))
        message_log(&remark, call->language);
    return done;
}

static int fail(const struct call *call, const struct message *message, struct error *error)
{
    *error = message_text(message, call->language);
    return STATUS_FAILURE;
}

static int succeed(const char *verb, const struct backup_contents *contents)
{
    printf("%s %d class%s, %d pupil%s and %" PRId64 " hand%s\n", verb, contents->classes,
           contents->classes == 1 ? "" : "es", contents->pupils, contents->pupils == 1 ? "" : "s",
           contents->hands, contents->hands == 1 ? "" : "s");
    return STATUS_SUCCESS;
}

int backup_command(const struct options *options, struct error *error)
{
    struct call call;
    int status = read_call(&call, options, error);
    if (status != STATUS_SUCCESS)
        return status;
    if (access(call.folder, F_OK) < 0)
        return command_failed(error, "there is nothing to back up: %s does not exist", call.folder);
    struct backup_contents contents;
    struct message message;
    if (!use_store(&call, back_up, &message) || !backup_inspect(call.file, &contents, &message))
        return fail(&call, &message, error);
    return succeed("Backed up", &contents);
}

/* The file is judged first, so that a wrong one leaves no state folder behind. */
static int take_backup(const struct options *options, store_work *work, struct call *call,
                       struct backup_contents *contents, struct error *error)
{
    int status = read_call(call, options, error);
    if (status != STATUS_SUCCESS)
        return status;
    struct message message;
    if (!backup_inspect(call->file, contents, &message) || !use_store(call, work, &message))
        return fail(call, &message, error);
    return STATUS_SUCCESS;
}

int restore_command(const struct options *options, struct error *error)
{
    struct call call;
    struct backup_contents contents;
    int status = take_backup(options, restore, &call, &contents, error);
    if (status != STATUS_SUCCESS)
        return status;
    log_info("restored into %s; a game that is running takes the settings when it next starts",
             call.folder);
    return succeed("Restored", &contents);
}

int merge_command(const struct options *options, struct error *error)
{
    return take_backup(options, merge, &(struct call){0}, &(struct backup_contents){0}, error);
}
