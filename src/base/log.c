#include "base/log.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <syslog.h>
#include <unistd.h>

#include "base/utf8.h"

/* JOURNAL_STREAM is inherited, so systemd asks that it be compared with the stream itself. */
static bool writes_to_journal(void)
{
    const char *journal = getenv("JOURNAL_STREAM");
    struct stat stream;
    if (!journal || fstat(STDERR_FILENO, &stream) < 0)
        return false;
    char identity[48];
    snprintf(identity, sizeof identity, "%llu:%llu", (unsigned long long)stream.st_dev,
             (unsigned long long)stream.st_ino);
    return strcmp(journal, identity) == 0;
}

__attribute__((format(printf, 2, 0))) static void write_line(int level, const char *format,
                                                             va_list arguments)
{
    char line[1024];
    vsnprintf(line, sizeof line, format, arguments);
    utf8_make_printable(line);
    if (writes_to_journal())
        fprintf(stderr, "<%d>%s\n", level, line);
    else
        fprintf(stderr, "make24: %s\n", line);
}

#define DEFINE_LOG(name, level)               \
    void name(const char *format, ...)        \
    {                                         \
        va_list arguments;                    \
        va_start(arguments, format);          \
        write_line(level, format, arguments); \
        va_end(arguments);                    \
    }

DEFINE_LOG(log_error, LOG_ERR)
DEFINE_LOG(log_warning, LOG_WARNING)
DEFINE_LOG(log_info, LOG_INFO)
