/* What the preview screen relies on, and the process that a list is parsed in. */
#include "unit.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "roster/parse.h"
#include "roster/sandbox.h"

static enum confined_end confine(void (*run)(const void *, void *), const void *question,
                                 int milliseconds, int *answer)
{
    return confined_run(&(struct confined_work){run, question, sizeof *answer, 32, milliseconds},
                        answer);
}

static void crash(const void *question, void *answer)
{
    (void)question, (void)answer;
    raise(SIGSEGV);
}

/* It first sends its pid down standard error, if it is asked to. */
static void hang(const void *announces, void *answer)
{
    (void)answer;
    pid_t self = getpid();
    if (announces && write(STDERR_FILENO, &self, sizeof self) < 0)
        return;
    for (;;)
        pause();
}

static void gorge(const void *question, void *answer)
{
    (void)question;
    struct rlimit limit;
    getrlimit(RLIMIT_AS, &limit);
    *(int *)answer = limit.rlim_cur != RLIM_INFINITY;
    confined_need(mmap(NULL, 64 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1,
                       0) == MAP_FAILED
                      ? NULL
                      : answer);
}

enum { HAS_DESCRIPTOR = 1, DUMPS_CORE = 2, BLOCKS_SIGNAL = 4 };

static void inspect_self(const void *descriptor, void *answer)
{
    sigset_t blocked;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    *(int *)answer = (fcntl(*(const int *)descriptor, F_GETFD) >= 0 ? HAS_DESCRIPTOR : 0) |
                     (prctl(PR_GET_DUMPABLE) > 0 ? DUMPS_CORE : 0) |
                     (sigismember(&blocked, SIGTERM) ? BLOCKS_SIGNAL : 0);
}

TEST(a_crash_and_a_hang_are_survived_and_leave_no_process)
{
    int answer;
    assert_int_equal(confine(crash, NULL, 60000, &answer), CONFINED_CRASHED);
    assert_int_equal(confine(hang, NULL, 50, &answer), CONFINED_TOO_SLOW);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

TEST(hunger_is_stopped_at_the_limit)
{
    int limited = 1;
    enum confined_end end = confine(gorge, NULL, 60000, &limited);
    /* qemu-user accepts the limit and does not set it. */
    assert_int_equal(end, getenv("EMULATED_BUILD") && !limited ? CONFINED_ANSWERED
                                                               : CONFINED_TOO_HUNGRY);
}

TEST(the_child_inherits_no_descriptor_or_blocked_signal_and_dumps_no_core)
{
    int descriptor = fcntl(STDERR_FILENO, F_DUPFD, 50);
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTERM);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    int faults;
    inspect_self(&descriptor, &faults);
    assert_int_equal(faults, HAS_DESCRIPTOR | DUMPS_CORE | BLOCKS_SIGNAL);
    assert_int_equal(confine(inspect_self, &descriptor, 60000, &faults), CONFINED_ANSWERED);
    assert_int_equal(faults, 0);
    sigprocmask(SIG_UNBLOCK, &blocked, NULL);
    close(descriptor);
}

TEST(the_child_dies_with_its_parent)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t parent = fork();
    if (parent == 0) {
        dup2(ends[1], STDERR_FILENO);
        _exit((int)confine(hang, "", 60000, &(int){0}));
    }
    close(ends[1]);
    pid_t child;
    assert_int_equal(read(ends[0], &child, sizeof child), sizeof child);
    kill(parent, SIGKILL);
    waitpid(parent, NULL, 0);
    struct pollfd hangup = {.fd = ends[0]};
    bool died = poll(&hangup, 1, 10000) == 1;
    if (!died)
        kill(child, SIGKILL);
    assert_true(died);
    close(ends[0]);
}

TEST(an_answer_that_is_out_of_bounds_or_not_text_is_not_believed)
{
    static struct list_answer answer;
    static const char text[] = "1,Al\n";
    list_parse(&(struct list_file){"", text, strlen(text)}, &LIST_ALL_GUESSED, &answer);
    assert_true(list_answer_is_sound(&answer));
    int *numbers[] = {&answer.list.count, &answer.list.remark_count, &answer.list.column_count,
                      &answer.list.choices.encoding, &answer.list.choices.name_column};
    for (int i = 0; i < LENGTH(numbers); i++) {
        *numbers[i] += LIST_ROW_MAX;
        assert_false(list_answer_is_sound(&answer));
        *numbers[i] -= LIST_ROW_MAX;
    }
    for (const char *filling = "a\n\xFF"; *filling; filling++) {
        memset(answer.people[0].name, *filling, *filling == 'a' ? NAME_LIMIT + 1 : 1);
        assert_false(list_answer_is_sound(&answer));
        answer.people[0].name[1] = '\0';
    }
}

struct reading {
    char path[32];
    struct list_choices choices;
    struct class_list list;
    struct message message;
    enum list_status status;
};

static void *read_list(void *data)
{
    struct reading *reading = data;
    reading->status =
        class_list_read(reading->path, &reading->choices, &reading->list, &reading->message);
    return NULL;
}

/* From a thread, as the game does. */
static struct reading read_text(const char *text, struct list_choices choices)
{
    struct reading reading = {.path = "list-XXXXXX", .choices = choices};
    int file = mkstemp(reading.path);
    assert_int_equal(write(file, text, strlen(text)), strlen(text));
    close(file);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, read_list, &reading), 0);
    pthread_join(thread, NULL);
    unlink(reading.path);
    return reading;
}

TEST(the_guesses_come_back_as_choices_with_the_titles_of_the_columns)
{
    struct reading reading =
        read_text("Class 4B\nLast,First,ID\nM\xFCller,Ana,07\n", LIST_ALL_GUESSED);
    assert_int_equal(reading.status, LIST_READ);
    struct list_choices guessed = {ENCODING_WINDOWS_1252, 0, 2, 1, 0};
    assert_memory_equal(&reading.list.choices, &guessed, sizeof guessed);
    assert_int_equal(reading.list.sheet_count, 0);
    assert_int_equal(reading.list.column_count, 3);
    assert_string_equal(reading.list.column_titles[2].text, "ID");
    assert_string_equal(reading.list.people[0].name, "Ana Müller");
    class_list_finish(&reading.list);
}

TEST(a_wrong_choice_is_unclear_and_can_be_corrected)
{
    struct reading reading =
        read_text("Class 4B\n7,,Al Lee\n", (struct list_choices){LIST_GUESS, 0, 0, 1, NO_COLUMN});
    assert_int_equal(reading.status, LIST_UNCLEAR);
    assert_int_equal(reading.message.words, STRING_LIST_NOBODY);
    assert_int_equal(reading.list.count, 0);
    assert_int_equal(reading.list.choices.name_column, 1);
    assert_string_equal(reading.list.column_titles[2].text, "Al Lee");
    class_list_finish(&reading.list);
}

TEST(a_class_is_named_after_its_file_and_an_unusual_sheet)
{
    char name[NAME_LIMIT + 1];
    struct class_list list = {
        .sheet_count = 3, .guessed_sheet = 1, .choices.sheet = 1, .sheet_name = {"二班"}};
    class_list_name(name, "/a.b/Year 4.2024.xlsx", &list);
    assert_string_equal(name, "Year 4.2024");
    list.choices.sheet = 2;
    class_list_name(name, "四\n年级.xls", &list);
    assert_string_equal(name, "四?年级 二班");
    struct phrase path = {"a"};
    for (int i = 0; i < 50; i++)
        phrase_append(&path, "班");
    class_list_name(name, path.text, &(struct class_list){0});
    assert_int_equal(strlen(name), NAME_LIMIT - 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_and_a_hang_are_survived_and_leave_no_process),
        cmocka_unit_test(hunger_is_stopped_at_the_limit),
        cmocka_unit_test(the_child_inherits_no_descriptor_or_blocked_signal_and_dumps_no_core),
        cmocka_unit_test(the_child_dies_with_its_parent),
        cmocka_unit_test(an_answer_that_is_out_of_bounds_or_not_text_is_not_believed),
        cmocka_unit_test(the_guesses_come_back_as_choices_with_the_titles_of_the_columns),
        cmocka_unit_test(a_wrong_choice_is_unclear_and_can_be_corrected),
        cmocka_unit_test(a_class_is_named_after_its_file_and_an_unusual_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
