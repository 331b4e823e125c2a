#include "records/pin.h"

#include <crypt.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/parse.h"
#include "base/phrase.h"
#include "base/state_folder.h"

/* No cost would make a few digits safe from somebody who has the file, so this cost is low. */
enum { BCRYPT_COST = 6 };
enum { FREE_TRIES = 3, TRIES_COUNTED = 1000 };
static const int64_t first_delay = 10 * SECOND;
/* Children will try their luck, and must not shut the teacher out for a whole lesson. */
static const int64_t longest_delay = 300 * SECOND;
static const char none[] = "-";

static bool hash_with(const char *digits, const char *salt, char hash[HASH_CAPACITY])
{
    void *work = NULL;
    int size = 0;
    const char *made = salt ? crypt_ra(digits, salt, &work, &size) : NULL;
    bool hashed = made && strlen(made) < HASH_CAPACITY;
    if (hashed)
        snprintf(hash, HASH_CAPACITY, "%s", made);
    free(work);
    return hashed;
}

/* Accepts only the kind of hash that pin_set makes, as a file could name a cost that takes days. */
static bool is_sound(const char *hash)
{
    char prefix[16];
    snprintf(prefix, sizeof prefix, "$2b$%02d$", BCRYPT_COST);
    return strncmp(hash, prefix, strlen(prefix)) == 0 && strlen(hash) == 60;
}

static bool matches(const char *digits, const char *hash)
{
    char made[HASH_CAPACITY];
    return is_sound(hash) && hash_with(digits, hash, made) && strcmp(made, hash) == 0;
}

bool pin_is_set(const struct pin *pin)
{
    return pin->hash[0] != '\0';
}

bool pin_set(struct pin *pin, const char *digits)
{
    char salt[CRYPT_GENSALT_OUTPUT_SIZE];
    pin->wrong_tries = 0;
    if (!digits[0])
        *pin = (struct pin){0};
    return !digits[0] ||
           hash_with(digits, crypt_gensalt_rn("$2b$", BCRYPT_COST, NULL, 0, salt, sizeof salt),
                     pin->hash);
}

bool pin_try(struct pin *pin, const char *digits)
{
    bool right = matches(digits, pin->hash);
    pin->wrong_tries = right ? 0 : min_int(pin->wrong_tries + 1, TRIES_COUNTED);
    return right;
}

int64_t pin_delay(const struct pin *pin)
{
    if (pin->wrong_tries < FREE_TRIES)
        return 0;
    return clock_earlier(first_delay << min_int(pin->wrong_tries - FREE_TRIES, 8), longest_delay);
}

/* A short symbolic link needs no room on the card, so it holds the count when the file cannot. */
static void tries_link(char path[PATH_MAX + NAME_MAX], const char *folder, const char *ending)
{
    snprintf(path, PATH_MAX + NAME_MAX, "%s/" PIN_FILE ".tries%s", folder, ending);
}

static void read_tries_link(const char *folder, struct pin *pin)
{
    char path[PATH_MAX + NAME_MAX];
    char tries[16] = "";
    tries_link(path, folder, "");
    if (readlink(path, tries, sizeof tries - 1) > 0)
        parse_int(tries, 0, TRIES_COUNTED, &pin->wrong_tries);
}

static void write_tries_link(const char *folder, const struct pin *pin)
{
    char path[PATH_MAX + NAME_MAX];
    char draft[PATH_MAX + NAME_MAX];
    tries_link(path, folder, "");
    tries_link(draft, folder, ".new");
    unlink(draft);
    if (symlink(phrase_of_int(pin->wrong_tries).text, draft) == 0 && rename(draft, path) == 0) {
        int opened = state_folder_open(folder);
        if (opened >= 0) {
            fsync(opened);
            close(opened);
        }
    }
}

static struct pin read_file(const char *folder)
{
    struct pin pin = {0};
    char path[PATH_MAX + sizeof PIN_FILE];
    snprintf(path, sizeof path, "%s/" PIN_FILE, folder);
    FILE *file = folder[0] ? fopen(path, "re") : NULL;
    if (!file && (!folder[0] || errno == ENOENT || errno == ENOTDIR))
        return pin;
    char tries[16];
    if (file && fscanf(file, "%127s %127s %15s", pin.hash, pin.given_hash, tries) == 3)
        parse_int(tries, 0, TRIES_COUNTED, &pin.wrong_tries);
    if (file)
        fclose(file);
    if (!is_sound(pin.given_hash) || !is_sound(pin.hash))
        pin.given_hash[0] = '\0';
    /* With no PIN, the next child to switch on could choose one. */
    if (!is_sound(pin.hash)) {
        log_warning("%s cannot be read, so no PIN opens the teacher's screens: "
                    "give a new one with the pin setting",
                    path);
        snprintf(pin.hash, sizeof pin.hash, "%s", none);
    }
    return pin;
}

static bool write_file(const struct pin *pin, const char *folder, struct error *error)
{
    char text[3 * HASH_CAPACITY];
    snprintf(text, sizeof text, "%s\n%s\n%d\n", pin->hash,
             pin->given_hash[0] ? pin->given_hash : none, pin->wrong_tries);
    if (!state_folder_write(folder, PIN_FILE, pin_is_set(pin) ? text : NULL, error))
        return false;
    char path[PATH_MAX + NAME_MAX];
    tries_link(path, folder, "");
    unlink(path);
    return true;
}

struct pin pin_read(const char *folder, const char *given)
{
    struct pin pin = read_file(folder);
    bool is_as_seen =
        given[0] ? pin_is_set(&pin) && matches(given, pin.given_hash) : !pin.given_hash[0];
    if (!is_as_seen) {
        pin.given_hash[0] = '\0';
        if (given[0] && pin_set(&pin, given))
            memcpy(pin.given_hash, pin.hash, HASH_CAPACITY);
        struct error error;
        if (folder[0] && !write_file(&pin, folder, &error))
            log_warning("%s", error.text);
    }
    if (folder[0])
        read_tries_link(folder, &pin);
    return pin;
}

bool pin_write(const struct pin *pin, const char *folder, struct error *error)
{
    if (!folder[0])
        return error_set(error, "there is no folder to keep the PIN in; name one with --state");
    if (write_file(pin, folder, error))
        return true;
    write_tries_link(folder, pin);
    return false;
}
