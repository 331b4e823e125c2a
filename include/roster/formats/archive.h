/* Reads the zip archive of XML parts that makes up an xlsx. */
#pragma once

#include <expat.h>
#include <zip.h>

#include "base/message.h"

/* Unpacks the whole archive once to check its size, since the stated sizes may be false. The bytes
 * must outlive the archive, which is closed with zip_discard. */
zip_t *archive_open(const char *bytes, size_t length, struct message *message);
bool archive_has(zip_t *archive, const char *part);
/* Feeds a part to the parser, until it ends or a handler sets `*stop`. Returns false if the part is
 * missing or damaged. */
bool archive_parse(zip_t *archive, const char *part, XML_Parser parser, const bool *stop);
