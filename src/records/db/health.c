#include "records/db/health.h"

bool saving_message(enum saving saving, struct message *message)
{
    static const enum string words[] = {
        [SAVING_NOWHERE] = STRING_SAVING_NOWHERE, [SAVING_IN_VAIN] = STRING_SAVING_IN_VAIN,
        [SAVING_FULL] = STRING_SAVING_FULL,       [SAVING_READ_ONLY] = STRING_SAVING_READ_ONLY,
        [SAVING_FAILS] = STRING_SAVING_FAILS,     [SAVING_REFUSED] = STRING_SAVING_REFUSED,
    };
    if (saving != SAVING)
        message_init(message, words[saving], NULL, NULL);
    return saving != SAVING;
}

bool repair_message(enum repair repair, struct message *message)
{
    enum string words =
        repair == REPAIR_FROM_BACKUP ? STRING_REPAIR_FROM_BACKUP : STRING_REPAIR_STARTED_EMPTY;
    if (repair != REPAIR_NONE)
        message_init(message, words, NULL, NULL);
    return repair != REPAIR_NONE;
}
