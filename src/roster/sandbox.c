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

enum { RESULT_DESCRIPTOR = 3, EXIT_OUT_OF_MEMORY = 77 };

void sandbox_out_of_memory(void)
{
    _exit(EXIT_OUT_OF_MEMORY);
}

void *must_allocate(void *memory)
{
    if (!memory)
        sandbox_out_of_memory();
    return memory;
}

/* Inherited memory counts against RLIMIT_AS, and under a sanitizer it runs to terabytes. */
static rlim_t address_space_in_use(void)
{
    char pages[32] = "";
    int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    bool known = file >= 0 && read(file, pages, sizeof pages - 1) > 0;
    if (file >= 0)
        close(file);
    return known ? strtoull(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE) : (rlim_t)1 << 30;
}

/* The service's system call filter forbids setrlimit, so this function uses prlimit. The call fails
 * only where the limit is lower already. */
static void lower_limit(int resource, rlim_t most)
{
    prlimit(0, (__rlimit_resource_t)resource, &(struct rlimit){most, most}, NULL);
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

static _Noreturn void run_child(const struct sandbox_call *call, void *result, int result_pipe,
                                pid_t parent)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
    dup2(result_pipe, RESULT_DESCRIPTOR);
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    closefrom(RESULT_DESCRIPTOR + 1);
    reset_signals();
    lower_limit(RLIMIT_AS, address_space_in_use() + ((rlim_t)call->megabytes << 20));
    lower_limit(RLIMIT_CORE, 0);
    /* A core that is piped to a program ignores the limit. */
    prctl(PR_SET_DUMPABLE, 0);

    call->run(call->input, result);
    for (size_t sent = 0; sent < call->result_size;) {
        ssize_t count = write(RESULT_DESCRIPTOR, (char *)result + sent, call->result_size - sent);
        if (count <= 0)
            _exit(EXIT_FAILURE);
        sent += (size_t)count;
    }
    _exit(EXIT_SUCCESS);
}

static enum sandbox_status await_result(const struct sandbox_call *call, char *result, int from)
{
    int64_t deadline = clock_now() + call->milliseconds * MILLISECOND;
    for (size_t received = 0; received < call->result_size;) {
        int64_t left = deadline - clock_now();
        if (left <= 0)
            return SANDBOX_TIMED_OUT;
        if (poll(&(struct pollfd){.fd = from, .events = POLLIN}, 1,
                 (int)(left / MILLISECOND) + 1) <= 0)
            continue;
        ssize_t count = read(from, result + received, call->result_size - received);
        if (count <= 0)
            return SANDBOX_CRASHED;
        received += (size_t)count;
    }
    return SANDBOX_DONE;
}

enum sandbox_status sandbox_run(const struct sandbox_call *call, void *result)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) < 0)
        return SANDBOX_NOT_STARTED;
    pid_t parent = getpid();
    pid_t child = fork();
    if (child == 0)
        run_child(call, result, ends[1], parent);
    int cause = errno;
    close(ends[1]);
    enum sandbox_status outcome =
        child < 0 ? SANDBOX_NOT_STARTED : await_result(call, result, ends[0]);
    close(ends[0]);

    int status = 0;
    if (child > 0) {
        kill(child, SIGKILL);
        while (waitpid(child, &status, 0) < 0 && errno == EINTR)
            continue;
    }
    errno = cause;
    return WIFEXITED(status) && WEXITSTATUS(status) == EXIT_OUT_OF_MEMORY ? SANDBOX_OUT_OF_MEMORY
                                                                          : outcome;
}
