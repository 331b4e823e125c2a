#include "records/pin.h"

#include <crypt.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/parse.h"
#include "base/state_folder.h"

/* No cost would make a few digits safe from somebody who has the file, so this one is quick. */
enum { BCRYPT_COST = 6 };
enum { FREE_TRIES = 3, TRIES_COUNTED = 1000 };
static const int64_t first_delay = 10 * SECOND;
/* Children will try their luck, and must not shut the teacher out for a whole lesson. */
static const int64_t longest_delay = 300 * SECOND;
static const char none[] = "-";

static bool hash_with(const char *pin, const char *salt, char hash[HASH_CAPACITY])
{
    void *work = NULL;
    int size = 0;
    const char *made = salt ? crypt_ra(pin, salt, &work, &size) : NULL;
    bool hashed = made && strlen(made) < HASH_CAPACITY;
    if (hashed)
        snprintf(hash, HASH_CAPACITY, "%s", made);
    free(work);
    return hashed;
}

/* Only the kind that lock_set makes: a file could name a cost that takes days. */
static bool is_sound(const char *hash)
{
    char prefix[16];
    snprintf(prefix, sizeof prefix, "$2b$%02d$", BCRYPT_COST);
    return strncmp(hash, prefix, strlen(prefix)) == 0 && strlen(hash) == 60;
}

static bool matches(const char *pin, const char *hash)
{
    char made[HASH_CAPACITY];
    return is_sound(hash) && hash_with(pin, hash, made) && strcmp(made, hash) == 0;
}

bool lock_has_pin(const struct lock *lock)
{
    return lock->hash[0] != '\0';
}

bool lock_set(struct lock *lock, const char *pin)
{
    char salt[CRYPT_GENSALT_OUTPUT_SIZE];
    lock->wrong_tries = 0;
    return hash_with(pin, crypt_gensalt_rn("$2b$", BCRYPT_COST, NULL, 0, salt, sizeof salt),
                     lock->hash);
}

bool lock_try(struct lock *lock, const char *pin)
{
    bool right = matches(pin, lock->hash);
    lock->wrong_tries = right ? 0 : min_int(lock->wrong_tries + 1, TRIES_COUNTED);
    return right;
}

int64_t lock_delay(const struct lock *lock)
{
    if (lock->wrong_tries < FREE_TRIES)
        return 0;
    return clock_earlier(first_delay << min_int(lock->wrong_tries - FREE_TRIES, 8), longest_delay);
}

static struct lock read_file(const char *folder)
{
    struct lock lock = {0};
    char path[PATH_MAX + sizeof PIN_FILE];
    snprintf(path, sizeof path, "%s/" PIN_FILE, folder);
    FILE *file = folder[0] ? fopen(path, "re") : NULL;
    if (!file && (!folder[0] || errno == ENOENT || errno == ENOTDIR))
        return lock;
    char tries[16];
    if (file && fscanf(file, "%127s %127s %15s", lock.hash, lock.given_hash, tries) == 3)
        parse_int(tries, 0, TRIES_COUNTED, &lock.wrong_tries);
    if (file)
        fclose(file);
    if (!is_sound(lock.given_hash) || !is_sound(lock.hash))
        lock.given_hash[0] = '\0';
    /* With no PIN, the next child to switch on could choose one. */
    if (!is_sound(lock.hash)) {
        log_warning("%s cannot be read, so no PIN opens the teacher's screens: "
                    "give a new one with the pin setting",
                    path);
        snprintf(lock.hash, sizeof lock.hash, "%s", none);
    }
    return lock;
}

struct lock lock_load(const char *folder, const char *given)
{
    struct lock lock = read_file(folder);
    bool is_as_seen =
        given[0] ? lock_has_pin(&lock) && matches(given, lock.given_hash) : !lock.given_hash[0];
    if (is_as_seen)
        return lock;
    lock.given_hash[0] = '\0';
    if (given[0] && lock_set(&lock, given))
        memcpy(lock.given_hash, lock.hash, HASH_CAPACITY);
    struct error error;
    if (folder[0] && !lock_save(&lock, folder, &error))
        log_warning("%s", error.text);
    return lock;
}

bool lock_save(const struct lock *lock, const char *folder, struct error *error)
{
    if (!folder[0])
        return error_set(error, "there is no folder to keep the PIN in; name one with --state");
    char text[3 * HASH_CAPACITY];
    snprintf(text, sizeof text, "%s\n%s\n%d\n", lock->hash,
             lock->given_hash[0] ? lock->given_hash : none, lock->wrong_tries);
    return state_folder_write(folder, PIN_FILE, text, error);
}
