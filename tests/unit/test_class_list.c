/* Tests the sandbox, and the parts of a class list that the preview screen relies on. */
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

#include "roster/class_list.h"
#include "roster/parse.h"
#include "roster/sandbox.h"

static enum sandbox_status run_in_sandbox(void (*run)(const void *, void *), const void *input,
                                          int milliseconds, int *result)
{
    return sandbox_run(&(struct sandbox_call){run, input, sizeof *result, 32, milliseconds},
                       result);
}

static void crash(const void *input, void *result)
{
    (void)input, (void)result;
    raise(SIGSEGV);
}

/* If `announces` is set, the child first writes its pid to standard error. */
static void hang(const void *announces, void *result)
{
    (void)result;
    pid_t self = getpid();
    if (announces && write(STDERR_FILENO, &self, sizeof self) < 0)
        return;
    for (;;)
        pause();
}

static void exhaust_memory(const void *input, void *result)
{
    (void)input;
    struct rlimit limit;
    getrlimit(RLIMIT_AS, &limit);
    *(int *)result = limit.rlim_cur != RLIM_INFINITY;
    must_allocate(mmap(NULL, 64 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1,
                       0) == MAP_FAILED
                      ? NULL
                      : result);
}

enum { HAS_DESCRIPTOR = 1, DUMPS_CORE = 2, BLOCKS_SIGNAL = 4 };

static void inspect_self(const void *descriptor, void *result)
{
    sigset_t blocked;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    *(int *)result = (fcntl(*(const int *)descriptor, F_GETFD) >= 0 ? HAS_DESCRIPTOR : 0) |
                     (prctl(PR_GET_DUMPABLE) > 0 ? DUMPS_CORE : 0) |
                     (sigismember(&blocked, SIGTERM) ? BLOCKS_SIGNAL : 0);
}

TEST(a_crash_and_a_hang_are_survived_and_leave_no_process)
{
    int result;
    assert_int_equal(run_in_sandbox(crash, NULL, 60000, &result), SANDBOX_CRASHED);
    assert_int_equal(run_in_sandbox(hang, NULL, 50, &result), SANDBOX_TIMED_OUT);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

TEST(memory_is_refused_past_the_limit)
{
    int limited = 1;
    enum sandbox_status end = run_in_sandbox(exhaust_memory, NULL, 60000, &limited);
    /* qemu-user accepts the limit and does not set it. */
    assert_int_equal(end,
                     getenv("EMULATED_BUILD") && !limited ? SANDBOX_DONE : SANDBOX_OUT_OF_MEMORY);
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
    assert_int_equal(run_in_sandbox(inspect_self, &descriptor, 60000, &faults), SANDBOX_DONE);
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
        _exit((int)run_in_sandbox(hang, "", 60000, &(int){0}));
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

TEST(a_result_that_is_out_of_bounds_or_not_text_is_not_believed)
{
    static struct list_result result;
    static const char text[] = "1,Al\n";
    list_parse(&(struct list_file){text, strlen(text)}, &LIST_ALL_GUESSED, &result);
    assert_true(list_result_is_valid(&result));
    int *numbers[] = {&result.list.count, &result.list.remark_count, &result.list.column_count,
                      &result.list.choices.encoding, &result.list.choices.name_column};
    for (int i = 0; i < LENGTH(numbers); i++) {
        *numbers[i] += LIST_ROW_MAX;
        assert_false(list_result_is_valid(&result));
        *numbers[i] -= LIST_ROW_MAX;
    }
    for (const char *filling = "a\n\xFF"; *filling; filling++) {
        memset(result.people[0].name, *filling, *filling == 'a' ? NAME_LIMIT + 1 : 1);
        assert_false(list_result_is_valid(&result));
        result.people[0].name[1] = '\0';
    }
}

struct request {
    char path[32];
    struct list_choices choices;
    struct class_list list;
    struct message message;
    enum list_status status;
};

static void *read_list(void *data)
{
    struct request *request = data;
    request->status =
        class_list_read(request->path, &request->choices, &request->list, &request->message);
    return NULL;
}

/* The list is read from a thread, as it is in the game. */
static struct request read_text(const char *text, struct list_choices choices)
{
    struct request request = {.path = "list-XXXXXX", .choices = choices};
    int file = mkstemp(request.path);
    assert_int_equal(write(file, text, strlen(text)), strlen(text));
    close(file);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, read_list, &request), 0);
    pthread_join(thread, NULL);
    unlink(request.path);
    return request;
}

TEST(the_guesses_come_back_as_choices_with_the_titles_of_the_columns)
{
    struct request request =
        read_text("Class 4B\nLast,First,ID\nM\xFCller,Ana,07\n", LIST_ALL_GUESSED);
    assert_int_equal(request.status, LIST_READ);
    struct list_choices guessed = {ENCODING_WINDOWS_1252, 0, 2, 1, 0};
    assert_memory_equal(&request.list.choices, &guessed, sizeof guessed);
    assert_int_equal(request.list.sheet_count, 0);
    assert_int_equal(request.list.column_count, 3);
    assert_string_equal(request.list.column_titles[2].text, "ID");
    assert_string_equal(request.list.people[0].name, "Ana Müller");
    class_list_finish(&request.list);
}

TEST(a_wrong_choice_is_unclear_and_can_be_corrected)
{
    struct request request =
        read_text("Class 4B\n7,,Al Lee\n", (struct list_choices){LIST_GUESS, 0, 0, 1, NO_COLUMN});
    assert_int_equal(request.status, LIST_UNCLEAR);
    assert_int_equal(request.message.words, STRING_LIST_NOBODY);
    assert_int_equal(request.list.count, 0);
    assert_int_equal(request.list.choices.name_column, 1);
    assert_string_equal(request.list.column_titles[2].text, "Al Lee");
    class_list_finish(&request.list);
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
        cmocka_unit_test(memory_is_refused_past_the_limit),
        cmocka_unit_test(the_child_inherits_no_descriptor_or_blocked_signal_and_dumps_no_core),
        cmocka_unit_test(the_child_dies_with_its_parent),
        cmocka_unit_test(a_result_that_is_out_of_bounds_or_not_text_is_not_believed),
        cmocka_unit_test(the_guesses_come_back_as_choices_with_the_titles_of_the_columns),
        cmocka_unit_test(a_wrong_choice_is_unclear_and_can_be_corrected),
        cmocka_unit_test(a_class_is_named_after_its_file_and_an_unusual_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
