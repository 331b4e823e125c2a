/* make24 solve RANKS, and make24 solve --tsv */
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/text_file.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "game/grade.h"
#include "game/levels.h"
#include "game/ways.h"

enum { LINE_LIMIT = 1024 };
static const char separators[] = " \t,";

struct ranks {
    int count; /* how many were given, though at most HAND_MAX are kept */
    int kept[HAND_MAX];
};

static bool read_ranks(struct ranks *ranks, char *text, struct error *error)
{
    utf8_fold_to_ascii(text);
    char *rest;
    for (char *word = strtok_r(text, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        int rank;
        if (!rank_parse(word, &rank))
            return error_set(error, "a rank is 1 to 13, A, J, Q or K, not '%.60s'", word);
        if (ranks->count < HAND_MAX)
            ranks->kept[ranks->count] = rank;
        ranks->count++;
    }
    return true;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static bool make_hand(struct ranks ranks, const struct rules *rules, struct hand *hand,
                      struct error *error)
{
    if (ranks.count != rules->cards)
        return error_set(error, "a hand has %d cards, not %d%s", rules->cards, ranks.count,
                         ranks.count == 3   ? "; for three, add --set cards=3"
                         : ranks.count == 2 ? "; for two, add --set cards=2"
                                            : "");
    qsort(ranks.kept, (size_t)ranks.count, sizeof *ranks.kept, compare_ints);
    *hand = hand_of_ranks(ranks.kept, ranks.count);
    return true;
}

static void print_hand(const struct hand *hand)
{
    for (int i = 0; i < hand->count; i++)
        printf("%s%d", i ? " " : "", hand->cards[i].rank);
}

static struct phrase way_phrase(const struct ways *ways, int way, enum notation notation)
{
    return expression_phrase(&ways->expressions[way], ways->expressions[way].count - 1, notation);
}

static void print_row(const struct hand *hand, const struct levels *levels)
{
    struct ways ways;
    ways_find(hand, &levels->rules, &ways);
    print_hand(hand);
    if (ways.count == 0)
        printf("\t0\t\t\t");
    else
        printf("\t%d\t%.2f\t%d\t", ways.count, grade_difficulty(hand, &levels->rules),
               levels_of_hand(levels, hand));
    for (int i = 0; i < ways.count; i++)
        printf("%s%s", i ? ";" : "", way_phrase(&ways, i, NOTATION_ASCII).text);
    putchar('\n');
    fflush(stdout); /* so that a program can ask a hand at a time */
}

static bool answer_line(char *line, const struct levels *levels, struct error *error)
{
    struct ranks ranks = {0};
    struct hand hand;
    if (!read_ranks(&ranks, line, error))
        return false;
    if (ranks.count == 0)
        return true;
    if (!make_hand(ranks, &levels->rules, &hand, error))
        return false;
    print_row(&hand, levels);
    return true;
}

static int solve_table(const struct levels *levels)
{
    int status = STATUS_SUCCESS;
    struct lines lines = {stdin};
    char line[LINE_LIMIT + 1];
    for (long number = 1; !ferror(stdin); number++) {
        struct error fault;
        enum line_status read = text_file_next_line(&lines, line, sizeof line, &fault);
        if (read == LINE_END)
            break;
        if (read == LINE_READ && answer_line(line, levels, &fault))
            continue;
        log_error("line %ld: %s", number, fault.text);
        status = STATUS_FAILURE;
        if (read != LINE_READ)
            text_file_skip_line(&lines);
    }
    return status;
}

static int solve_for_a_person(const struct hand *hand, const struct levels *levels)
{
    struct ways ways;
    ways_find(hand, &levels->rules, &ways);
    print_hand(hand);
    if (ways.count == 0) {
        printf(": no way to make %d%s\n", levels->rules.target,
               levels->rules.fractions ? "" : " with whole numbers");
        return STATUS_FAILURE;
    }
    printf(": %d way%s, level %d of %d\n", ways.count, ways.count == 1 ? "" : "s",
           levels_of_hand(levels, hand), LEVEL_COUNT);
    for (int i = 0; i < ways.count; i++)
        printf("%s = %d\n", way_phrase(&ways, i, NOTATION_SCHOOL).text, levels->rules.target);
    return STATUS_SUCCESS;
}

static bool read_arguments(const struct word_list *arguments, const struct rules *rules,
                           struct hand *hand, struct error *error)
{
    struct ranks ranks = {0};
    for (int i = 0; i < arguments->count; i++) {
        char text[LINE_LIMIT + 1];
        if (snprintf(text, sizeof text, "%s", arguments->words[i]) > LINE_LIMIT)
            return error_set(error, "the hand is over the limit of %d bytes", LINE_LIMIT);
        if (!read_ranks(&ranks, text, error))
            return false;
    }
    return make_hand(ranks, rules, hand, error);
}

int solve_command(const struct options *options, struct error *error)
{
    struct settings settings = settings_default();
    settings.fractions = true;
    if (!options_read_configs(options, &settings, error))
        return STATUS_FAILURE;
    options_apply_sets(options, &settings);
    if (options->given[OPTION_WHOLE])
        settings.fractions = false;
    struct rules rules = rules_of_settings(&settings);
    struct levels levels = levels_of_rules(&rules);

    if (options->given[OPTION_TSV] && options->arguments.count > 0)
        return wrong_call(error,
                          "solve --tsv reads its hands from standard input, not from arguments");
    if (options->given[OPTION_TSV])
        return solve_table(&levels);
    struct hand hand;
    if (!read_arguments(&options->arguments, &rules, &hand, error))
        return STATUS_WRONG_CALL;
    return solve_for_a_person(&hand, &levels);
}
