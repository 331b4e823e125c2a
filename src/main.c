#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "cli/commands.h"

#define TAKES(option) (1U << OPTION_##option)
#define TAKES_SETTINGS (TAKES(CONFIG) | TAKES(SET) | TAKES(STATE))
#define TAKES_GAME_OPTIONS \
    (TAKES_SETTINGS | TAKES(SEED) | TAKES(SIZE) | TAKES(STICK) | TAKES(VERBOSE))
#define TAKES_RECORD_OPTIONS (TAKES_SETTINGS | TAKES(CLASS))

static const struct command {
    const char *name;
    int (*run)(const struct options *options, struct error *error);
    unsigned options;
    bool takes_arguments;
} commands[] = {
    {"play", play_command, TAKES_GAME_OPTIONS | TAKES(WINDOW), false},
    {"replay", replay_command, TAKES_GAME_OPTIONS, true},
    {"solve", solve_command, TAKES(CONFIG) | TAKES(SET) | TAKES(TSV) | TAKES(WHOLE), true},
    {"doctor", doctor_command, TAKES_SETTINGS, false},
    {"roster", roster_command,
     TAKES_RECORD_OPTIONS | TAKES(ENCODING) | TAKES(SHEET) | TAKES(COLUMNS) | TAKES(SPLIT), true},
    {"report", report_command, TAKES_RECORD_OPTIONS | TAKES(KEEP_COUNTS), true},
    {"parents", parents_command, TAKES_RECORD_OPTIONS | TAKES(PUPIL) | TAKES(PAPER), true},
    {"standings", standings_command, TAKES_SETTINGS, true},
    {"certificates", certificates_command, TAKES_SETTINGS | TAKES(PRIZES) | TAKES(PAPER), true},
    {"worksheet", worksheet_command,
     TAKES_SETTINGS | TAKES(SEED) | TAKES(PAPER) | TAKES(PAGES) | TAKES(HANDS) | TAKES(CHAPTER) |
         TAKES(ROUND) | TAKES(TITLE),
     true},
    {"backup", backup_command, TAKES_SETTINGS, true},
    {"restore", restore_command, TAKES_SETTINGS, true},
    {"merge", merge_command, TAKES_SETTINGS, true},
};

static const char usage[] =
    "Usage: make24 [COMMAND] [OPTION]...\n"
    "The 24 card game, for a touchscreen.\n"
    "\n"
    "Commands:\n"
    "  play             play on the display itself (the default)\n"
    "  replay SCRIPT    play a script with no device; - is standard input\n"
    "  solve RANKS      list the ways to make the target from 3 3 8 8 or A 2 J Q\n"
    "  solve --tsv      the same for a hand a line of standard input, as a table\n"
    "  doctor           check screens, touch, permissions, settings and storage\n"
    "  roster show FILE    print a class list (csv, txt, xlsx, xls) as it is read\n"
    "  roster import FILE  bring it into a class, named after the file\n"
    "  report FILE      write the pupils' report, as .csv or .xlsx\n"
    "  parents FILE     write a page for each child's parents, as .pdf\n"
    "  standings FILE   write the latest contest's standings, as .csv or .xlsx\n"
    "  certificates FILE  write its certificates, as .pdf\n"
    "  worksheet FILE   write hands to solve, with an answer key, as .pdf\n"
    "  backup FILE      write all that the game keeps to one file\n"
    "  restore FILE     replace all that the game keeps with a backup\n"
    "  merge FILE       add another device's backup to the records\n"
    "\n"
    "Options:\n"
    "  --window         play in a desktop window\n"
    "  --whole          solve with whole numbers only\n"
    "  --config FILE    read settings from FILE, instead of /etc/make24.conf\n"
    "                   and /boot/firmware/make24.conf\n"
    "  --set KEY=VALUE  change one setting, like language=zh; may be repeated\n"
    "  --state DIR      the folder for what the game keeps\n"
    "  --seed N         deal the same hands every time\n"
    "  --size WxH       the panel's native pixels, for a window or a replay (800x480)\n"
    "  --stick DIR      a folder that stands in for the USB stick\n"
    "  --verbose        log touch-to-flip times, and each hand that is saved\n"
    "  --class NAME     the class to import into, or to report on\n"
    "  --encoding NAME  of a class list: utf-8, gb18030, big5, or any that iconv knows\n"
    "  --sheet N        the sheet that holds the list, from 1\n"
    "  --columns A,B    the columns of number and name; A,B,C for a split name, - for none\n"
    "  --split          import each class that a list names, under that name\n"
    "  --paper SIZE     of a PDF: a4 (the default) or letter\n"
    "  --pages N        how many different worksheets (1)\n"
    "  --hands N        how many hands on each worksheet (12)\n"
    "  --chapter N      take a worksheet's hands from a chapter of the Journey\n"
    "  --round          make it a paper round, with boxes for name, number and score\n"
    "  --title TEXT     of a worksheet\n"
    "  --keep-counts    write a report without starting the counts again\n"
    "  --prizes A,B,C   how many first, second and third prizes (1,2,3)\n"
    "  --pupil WHO      the number or name of the one child whose page is wanted\n"
    "  --help           show this\n"
    "  --version        show the version\n"
    "\n"
    "The status is 0 for success, 1 for a failure and 2 for a wrong call.\n";

static int run_command(const struct options *options, struct error *error)
{
    const char *name = options->command ? options->command : "play";
    for (const struct command *command = commands; command < commands + LENGTH(commands);
         command++) {
        if (strcmp(name, command->name) != 0)
            continue;
        for (enum option option = 0; option < OPTION_COUNT; option++) {
            if (options->given[option] && !(command->options >> option & 1))
                return wrong_call(error, "%s does not go with %s", option_name(option), name);
        }
        if (options->arguments.count > 0 && !command->takes_arguments)
            return wrong_call(error, "%s takes no argument, but got '%.60s'", name,
                              options->arguments.words[0]);
        return command->run(options, error);
    }
    return wrong_call(error, "unknown command '%.60s'; see make24 --help", name);
}

int main(int argc, char **argv)
{
    struct options options;
    struct error error = {""};
    int status = STATUS_SUCCESS;
    if (!options_parse(&options, argc, argv, &error))
        status = STATUS_WRONG_CALL;
    else if (options.given[OPTION_HELP])
        fputs(usage, stdout);
    else if (options.given[OPTION_VERSION])
        puts("make24 " MAKE24_VERSION);
    else
        status = run_command(&options, &error);

    if (!error.text[0] && (fflush(stdout) != 0 || ferror(stdout))) {
        error_set(&error, "cannot write to standard output: %s", strerror(errno));
        status = STATUS_FAILURE;
    }
    if (error.text[0])
        log_error("%s", error.text);
    return status;
}
