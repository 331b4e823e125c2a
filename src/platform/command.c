#include "platform/command.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns 0, or an errno. */
static int spawn(const char *const *words, int output, pid_t *child)
{
    /* The child inherits the game's blocked signals, so only SIGKILL would end it. */
    const char *timed[COMMAND_WORD_MAX + 4] = {"timeout", "--signal=KILL", "120"};
    for (int i = 0; i < COMMAND_WORD_MAX && words[i]; i++)
        timed[3 + i] = words[i];
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
    int cause = posix_spawnp(child, timed[0], &files, NULL, (char *const *)timed, environ);
    posix_spawn_file_actions_destroy(&files);
    return cause;
}

static void copy(int from, FILE *to)
{
    char bytes[4096];
    ssize_t length;
    for (size_t total = 0;
         total < COMMAND_OUTPUT_LIMIT && (length = read(from, bytes, sizeof bytes)) > 0;)
        total += fwrite(bytes, 1, (size_t)length, to) ? (size_t)length : COMMAND_OUTPUT_LIMIT;
}

void command_run(const char *const *words, FILE *output)
{
    int ends[2] = {-1, -1};
    pid_t child = 0;
    int cause = pipe2(ends, O_CLOEXEC) < 0 ? errno : spawn(words, ends[1], &child);
    close(ends[1]);
    if (cause)
        fprintf(output, "cannot run %s: %s\n", words[0], strerror(cause));
    else
        copy(ends[0], output);
    close(ends[0]);
    if (!cause)
        waitpid(child, NULL, 0);
}
