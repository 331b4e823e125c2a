/* The input is a settings file. */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/phrase.h"
#include "base/settings_file.h"
#include "fuzz.h"

static void hear(void *data, const char *complaint)
{
    (void)data;
    if (strlen(complaint) == 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int file = memfd_create("settings", MFD_CLOEXEC);
    if (file < 0 || write(file, data, size) != (ssize_t)size)
        abort();
    struct settings settings = settings_default();
    struct error error;
    bool read = settings_read_file(&settings, phrase_of("/proc/self/fd/%d", file).text,
                                   &(struct complaints){.hear = hear}, &error);
    if (read != (size <= SETTINGS_FILE_LIMIT))
        abort();
    close(file);
    return 0;
}
