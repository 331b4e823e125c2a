/* Logs to standard error, exactly one line a call. Control characters and broken UTF-8 become '?',
 * so no file name or setting can forge a line. In the journal each line carries its level. */
#pragma once

#include "base/util.h"

void log_error(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_info(const char *format, ...) PRINTF_LIKE(1);
