#include "roster/formats/compound.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "roster/sandbox.h"

/* These offsets in the header and in a directory entry are from the [MS-CFB] specification. */
enum {
    HEADER_SECTOR_SHIFT = 0x1E,
    HEADER_DIRECTORY = 0x30,
    HEADER_MINI_TABLE = 0x3C,
    HEADER_MORE_TABLES = 0x44,
    HEADER_TABLES = 0x4C,
    ENTRY_LEFT = 0x44,
    ENTRY_RIGHT = 0x48,
    ENTRY_CHILD = 0x4C,
    ENTRY_START = 0x74,
    ENTRY_LENGTH = 0x78,
};
enum { TABLES_IN_HEADER = 109, ENTRY_SIZE = 128, MINI_SECTOR = 64, MINI_STREAM_LIMIT = 4096 };

uint32_t span_number(struct span span, size_t at, int size)
{
    struct span part = span_part(span, at, (size_t)size);
    uint32_t number = 0;
    for (size_t i = 0; i < part.length; i++)
        number |= (uint32_t)part.bytes[i] << 8 * i;
    return number;
}

struct span span_part(struct span span, size_t at, size_t length)
{
    if (at >= span.length)
        return (struct span){span.bytes, 0};
    return (struct span){span.bytes + at, length < span.length - at ? length : span.length - at};
}

/* A volume is an array of sectors, with a table that gives the successor of each sector. */
struct volume {
    struct span sectors, table;
    size_t sector_size;
};

static struct span sector_of(const struct volume *volume, uint32_t sector)
{
    bool exists = sector <= volume->sectors.length / volume->sector_size;
    return span_part(volume->sectors, exists ? sector * volume->sector_size : SIZE_MAX,
                     volume->sector_size);
}

/* A chain that loops ends when it is as long as the volume. */
static struct span read_chain(const struct volume *volume, uint32_t sector)
{
    uint8_t *bytes = must_allocate(malloc(volume->sectors.length + 1));
    size_t length = 0;
    for (struct span part; (part = sector_of(volume, sector)).length > 0 &&
                           length + part.length <= volume->sectors.length;) {
        memcpy(bytes + length, part.bytes, part.length);
        length += part.length;
        sector = span_number(volume->table, 4 * (size_t)sector, 4);
    }
    return (struct span){bytes, length};
}

static struct volume open_volume(struct span file)
{
    size_t size = span_number(file, HEADER_SECTOR_SHIFT, 2) == 12 ? 4096 : 512;
    struct volume volume = {.sectors = span_part(file, size, SIZE_MAX), .sector_size = size};
    size_t count = volume.sectors.length / size / (size / 4) + 1;
    uint8_t *table = must_allocate(calloc(count, size));
    /* One extra sector can list all the table sectors of any file within the limit on size. */
    struct span more = sector_of(&volume, span_number(file, HEADER_MORE_TABLES, 4));
    for (size_t i = 0; i < count; i++) {
        struct span part = sector_of(
            &volume, i < TABLES_IN_HEADER ? span_number(file, HEADER_TABLES + 4 * i, 4)
                                          : span_number(more, 4 * (i - TABLES_IN_HEADER), 4));
        memcpy(table + i * size, part.bytes, part.length);
    }
    volume.table = (struct span){table, count * size};
    return volume;
}

static bool is_named(struct span entry, const char *name)
{
    for (size_t i = 0;; i++) {
        uint32_t letter = span_number(entry, 2 * i, 2);
        if (letter > 0x7F || tolower((int)letter) != tolower((unsigned char)name[i]))
            return false;
        if (!letter)
            return true;
    }
}

/* The root's entries make a tree, which many programs do not sort, so all of it is searched. */
static struct span find_entry(struct span directory, const char *name)
{
    size_t count = directory.length / ENTRY_SIZE;
    uint32_t *queue = must_allocate(calloc(2 * count + 1, sizeof *queue));
    size_t queued = 0;
    queue[queued++] = span_number(directory, ENTRY_CHILD, 4);
    struct span found = {0};
    /* A tree that loops ends when the queue is full. */
    for (size_t next = 0; next < queued && queued < 2 * count && !found.bytes; next++) {
        if (queue[next] >= count)
            continue;
        struct span entry = span_part(directory, (size_t)queue[next] * ENTRY_SIZE, ENTRY_SIZE);
        if (is_named(entry, name))
            found = entry;
        queue[queued++] = span_number(entry, ENTRY_LEFT, 4);
        queue[queued++] = span_number(entry, ENTRY_RIGHT, 4);
    }
    free(queue);
    return found;
}

/* Short streams lie in small sectors, inside the stream of the directory's first entry. */
static struct span read_short_stream(struct span file, const struct volume *volume,
                                     struct span directory, uint32_t start)
{
    struct volume mini = {read_chain(volume, span_number(directory, ENTRY_START, 4)),
                          read_chain(volume, span_number(file, HEADER_MINI_TABLE, 4)), MINI_SECTOR};
    struct span stream = read_chain(&mini, start);
    free((void *)mini.sectors.bytes);
    free((void *)mini.table.bytes);
    return stream;
}

int compound_read(struct span file, const char *const *names, int count, struct span *stream)
{
    struct volume volume = open_volume(file);
    struct span directory = read_chain(&volume, span_number(file, HEADER_DIRECTORY, 4));
    struct span entry = {0};
    int place = 0;
    while (place < count && !(entry = find_entry(directory, names[place])).bytes)
        place++;
    uint32_t start = span_number(entry, ENTRY_START, 4);
    size_t length = span_number(entry, ENTRY_LENGTH, 4);
    struct span chain = length < MINI_STREAM_LIMIT
                            ? read_short_stream(file, &volume, directory, start)
                            : read_chain(&volume, start);
    free((void *)directory.bytes);
    free((void *)volume.table.bytes);
    *stream = (struct span){chain.bytes, chain.length >= length ? length : 0};
    return place;
}
