/* The zip file of XML parts that an xlsx is. */
#pragma once

#include <zip.h>

#include "base/message.h"

/* Unpacks all of it once, since the sizes that it states may be false. The bytes must outlive it.
 * Close it with zip_discard. */
zip_t *package_open(const char *bytes, size_t length, struct message *message);
bool package_has(zip_t *package, const char *part);

/* Names come without their namespace's prefix. `close` and `text` may be NULL. */
struct part_reader {
    void *data;
    void (*open)(void *data, const char *element, const char **attributes);
    void (*close)(void *data, const char *element);
    void (*text)(void *data, const char *text, int length);
    const bool *enough; /* NULL, or set to stop early */
};

/* False if the part is missing or damaged. */
bool package_read(zip_t *package, const char *part, const struct part_reader *reader);
/* "" if there is none. */
const char *attribute_text(const char **attributes, const char *name);
/* `otherwise` unless it is a whole number from 0. */
int attribute_number(const char **attributes, const char *name, int otherwise);
