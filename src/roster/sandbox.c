#include "roster/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

enum { ANSWER_DESCRIPTOR = 3, STATUS_STARVED = 77 };

void confined_starve(void)
{
    _exit(STATUS_STARVED);
}

void *confined_need(void *memory)
{
    if (!memory)
        confined_starve();
    return memory;
}

/* What was inherited counts against RLIMIT_AS, and under a sanitizer that is terabytes. */
static rlim_t address_space_in_use(void)
{
    char pages[32] = "";
    int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    bool known = file >= 0 && read(file, pages, sizeof pages - 1) > 0;
    if (file >= 0)
        close(file);
    return known ? strtoull(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE) : (rlim_t)1 << 30;
}

/* By prlimit, since the service's filter forbids the setrlimit call. It fails only where the limit
 * is lower already. */
static void lower_limit(int resource, rlim_t most)
{
    prlimit(0, (__rlimit_resource_t)resource, &(struct rlimit){most, most}, NULL);
}

static void keep_only(int answer_pipe)
{
    dup2(answer_pipe, ANSWER_DESCRIPTOR);
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    if (close_range(ANSWER_DESCRIPTOR + 1, ~0U, 0) == 0)
        return;
    for (long i = sysconf(_SC_OPEN_MAX) - 1; i > ANSWER_DESCRIPTOR; i--)
        close((int)i);
}

/* An inherited handler would run the caller's code here. */
static void reset_signals(void)
{
    for (int number = 1; number < SIGRTMIN; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static _Noreturn void be_child(const struct confined_work *work, void *answer, int answer_pipe,
                               pid_t parent)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
    keep_only(answer_pipe);
    reset_signals();
    lower_limit(RLIMIT_AS, address_space_in_use() + ((rlim_t)work->megabytes << 20));
    lower_limit(RLIMIT_CORE, 0);
    /* A core that is piped to a program ignores the limit. */
    prctl(PR_SET_DUMPABLE, 0);

    work->run(work->question, answer);
    for (size_t sent = 0; sent < work->answer_size;) {
        ssize_t count = write(ANSWER_DESCRIPTOR, (char *)answer + sent, work->answer_size - sent);
        if (count <= 0)
            _exit(EXIT_FAILURE);
        sent += (size_t)count;
    }
    _exit(EXIT_SUCCESS);
}

static enum confined_end await_answer(const struct confined_work *work, char *answer, int from)
{
    int64_t deadline = clock_now() + work->milliseconds * MILLISECOND;
    for (size_t received = 0; received < work->answer_size;) {
        int64_t left = deadline - clock_now();
        if (left <= 0)
            return CONFINED_TOO_SLOW;
        if (poll(&(struct pollfd){.fd = from, .events = POLLIN}, 1,
                 (int)(left / MILLISECOND) + 1) <= 0)
            continue;
        ssize_t count = read(from, answer + received, work->answer_size - received);
        if (count <= 0)
            return CONFINED_CRASHED;
        received += (size_t)count;
    }
    return CONFINED_ANSWERED;
}

enum confined_end confined_run(const struct confined_work *work, void *answer)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) < 0)
        return CONFINED_NOT_STARTED;
    pid_t parent = getpid();
    pid_t child = fork();
    if (child == 0)
        be_child(work, answer, ends[1], parent);
    int cause = errno;
    close(ends[1]);
    enum confined_end end = child < 0 ? CONFINED_NOT_STARTED : await_answer(work, answer, ends[0]);
    close(ends[0]);

    int status = 0;
    if (child > 0) {
        kill(child, SIGKILL);
        while (waitpid(child, &status, 0) < 0 && errno == EINTR)
            continue;
    }
    errno = cause;
    return WIFEXITED(status) && WEXITSTATUS(status) == STATUS_STARVED ? CONFINED_TOO_HUNGRY : end;
}
