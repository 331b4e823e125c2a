/* make24 doctor lists what it finds, and what to do about each fault. It changes nothing. */
#include <errno.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "base/settings_file.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/startup.h"
#include "game/levels.h"
#include "gfx/fonts.h"
#include "platform/kms_probe.h"
#include "platform/survey.h"
#include "records/store.h"

enum { FINDING_MAX = 64, LEAST_FREE_MB = 5 };

struct doctor {
    const struct options *options;
    const char *state_folder;
    struct settings settings;
    struct finding findings[FINDING_MAX];
    int finding_count;
    bool service_runs;
    int faults;
};

/* Prints one finding. A finding that has a cure counts as a fault. */
static void report(struct doctor *doctor, const char *cure, const char *format, ...) PRINTF_LIKE(3);

static void report(struct doctor *doctor, const char *cure, const char *format, ...)
{
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    utf8_make_printable(line);
    printf("  %-6s%s\n", cure ? "FAULT" : "ok", line);
    if (cure)
        printf("        To do: %s\n", cure);
    doctor->faults += cure != NULL;
}

static int list_findings(struct doctor *doctor, enum device_kind first, enum device_kind last)
{
    int count = 0;
    for (int i = 0; i < doctor->finding_count; i++) {
        if (doctor->findings[i].kind >= first && doctor->findings[i].kind <= last) {
            report(doctor, NULL, "%s", doctor->findings[i].description.text);
            count++;
        }
    }
    return count;
}

static void on_bad_line(void *data, const char *complaint)
{
    report(data, "correct or remove that line; /etc/make24.conf shows every setting", "%s",
           complaint);
}

static void check_file(struct doctor *doctor, const char *path, bool must_exist)
{
    struct error error;
    int faults = doctor->faults;
    if (!must_exist && access(path, F_OK) < 0 && errno == ENOENT)
        report(doctor, NULL, "%s does not exist, and need not", path);
    else if (!settings_read_file(&doctor->settings, path, &(struct complaints){doctor, on_bad_line},
                                 &error))
        report(doctor, "make it a small, readable text file; for the service's own, use sudo", "%s",
               error.text);
    else if (doctor->faults == faults)
        report(doctor, NULL, "%s", path);
}

static void check_settings(struct doctor *doctor)
{
    const struct word_list *configs = &doctor->options->configs;
    for (int i = 0; i < configs->count; i++)
        check_file(doctor, configs->words[i], true);
    for (int i = 0; i < SYSTEM_FILE_COUNT && configs->count == 0; i++)
        check_file(doctor, system_settings_files[i], false);
    static const char *const saved[] = {TEACHER_FILE, SCREEN_FILE};
    for (int i = 0; i < LENGTH(saved); i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", doctor->state_folder, saved[i]);
        if (access(path, F_OK) == 0)
            check_file(doctor, path, true);
    }
    options_apply_sets(doctor->options, &doctor->settings);

    struct rules rules = rules_of_settings(&doctor->settings);
    struct message note;
    if (rules_are_widened(&rules, &note))
        report(doctor, "set ranks = 13, or allow more cards or operators",
               "these rules have only %d hands that make %d", levels_of_rules(&rules).solvable,
               rules.target);
}

static void check_screens(struct doctor *doctor)
{
    static const char *const cures[][2] = {
        {"no usable mode", "name one in /boot/firmware/make24.conf, like mode = 1024x600"},
        {"another program", "stop the desktop or the other program, or play with --window"},
        {"permission", "see Permissions below"},
        {"no graphics card", "on a Pi, put dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt; on "
                             "a desktop, play with --window"},
        {"", "check the screen's cable and power; a ribbon cable is found only at boot"},
    };
    list_findings(doctor, DEVICE_CARD, DEVICE_BACKLIGHT);
    struct kms_target best;
    struct error error;
    struct kms_search search = {
        .wanted = {doctor->settings.mode_width, doctor->settings.mode_height}};
    bool is_free = kms_probe(&search, &best, &error);
    if (is_free)
        close(best.fd);
    /* On a Pi 5 the panel and HDMI are two cards, and the one that the game does not use is free.
     */
    if (doctor->service_runs && search.busy.rank != KMS_NO_SCREEN &&
        search.busy.rank >= best.rank) {
        report(doctor, NULL, "the display is in use, and the service runs: it has %s of %s, at %s",
               search.busy.connector_name.text, search.busy.card.text, search.busy.mode.name);
    } else if (is_free) {
        struct panel panel = panel_resolve(&best.report, &doctor->settings);
        report(doctor, NULL, "the game would use %s: %s, turned by %d, %.1f pixels a millimetre",
               best.connector_name.text, best.mode.name, 90 * (int)panel.turn,
               (double)panel.pixels_per_mm);
    } else {
        int cure = 0;
        while (!strstr(error.text, cures[cure][0]))
            cure++;
        report(doctor, cures[cure][1], "no screen to play on: %s", error.text);
    }
}

static void check_touch(struct doctor *doctor)
{
    if (list_findings(doctor, DEVICE_TOUCHSCREEN, DEVICE_POINTER) == 0)
        report(doctor, "plug in the screen's USB or ribbon cable; some USB cables carry only power",
               "there is no touchscreen or mouse");
    list_findings(doctor, DEVICE_KEYBOARD, DEVICE_KEYBOARD);
}

static void check_permissions(struct doctor *doctor)
{
    int faults = doctor->faults;
    for (const struct finding *found = doctor->findings;
         found < doctor->findings + doctor->finding_count; found++) {
        if (found->node.text[0] && access(found->node.text, R_OK | W_OK) < 0)
            report(doctor,
                   found->kind >= DEVICE_TOUCHSCREEN
                       ? "sudo adduser $USER input, then log in again"
                       : "sudo adduser $USER video, then log in again",
                   "this user cannot use %s: %s", found->node.text, strerror(errno));
    }
    if (doctor->faults == faults)
        report(doctor, NULL, "this user may use every device that was found");
    if (getpwnam("make24"))
        report(doctor, NULL, "the service's user, make24, exists");
    else
        report(doctor, NULL, "the service is not installed, which only a kiosk needs");
}

static void check_records(struct doctor *doctor)
{
    static const char *const verdicts[][2] = {
        [RECORDS_ABSENT] = {"have not been made yet", NULL},
        [RECORDS_WHOLE] = {"are whole", NULL},
        [RECORDS_DAMAGED] =
            {"are damaged or missing",
             "make24 backup FILE repairs them from what is left and the automatic backups"},
        [RECORDS_BEHIND] = {"have lost changes that an automatic backup has",
                            "make24 backup FILE adds those back, as starting the game does"},
        [RECORDS_NEWER] = {"are from a newer make24, so nothing is being saved",
                           "install the newer version again"},
        [RECORDS_UNREADABLE] =
            {"cannot be read",
             "for the service's own, use sudo; otherwise the card may be failing"},
    };
    enum repair repair;
    struct message notice;
    enum condition condition = store_examine(doctor->state_folder, &repair);
    report(doctor, verdicts[condition][1], "the pupils' records %s", verdicts[condition][0]);
    if (repair_message(repair, &notice))
        report(doctor, "open the teacher's screens, which tell of it once", "%s",
               message_text(&notice, LANGUAGE_ENGLISH).text);
}

static void check_storage(struct doctor *doctor)
{
    const char *folder = doctor->state_folder;
    const struct passwd *service = getpwnam("make24");
    struct statfs disk;
    struct stat status;
    if (statfs(folder, &disk) < 0 || stat(folder, &status) < 0) {
        report(doctor, errno == ENOENT ? NULL : "name a folder that can be reached with --state",
               "%s: %s", folder,
               errno == ENOENT ? "not made yet; the game makes it when it needs it"
                               : strerror(errno));
        return;
    }
    unsigned long long free_mb =
        (unsigned long long)disk.f_bavail * (unsigned long long)disk.f_bsize >> 20;
    if (disk.f_flags & ST_RDONLY)
        report(doctor, "remount it read-write; a card that turns read-only by itself is worn out",
               "%s is read-only, so nothing can be kept", folder);
    else if (state_folder_is_ruined(folder))
        report(doctor, "make it anew in the teacher's menu, and then restore a backup",
               "the records' partition is ruined, so nothing is being kept");
    else if (state_folder_is_fleeting(folder))
        report(
            doctor,
            "turn the overlay off; or mount a partition there and set overlayroot=tmpfs:recurse=0 "
            "in cmdline.txt, or the overlay covers that partition too",
            "%s is on an overlay or in memory, so what is kept there may vanish at power-off",
            folder);
    else if (free_mb < LEAST_FREE_MB)
        report(doctor, "free some space", "%s has only %llu MB free", folder, free_mb);
    else if (doctor->options->given[OPTION_STATE] ? access(folder, W_OK) < 0
                                                  : service && status.st_uid != service->pw_uid)
        report(doctor, "give it to the user that plays, with chown",
               "%s cannot be written by the game", folder);
    else
        report(doctor, NULL, "%s, with %llu MB free", folder, free_mb);
    if (!state_folder_is_ruined(folder))
        check_records(doctor);
}

static void check_fonts(struct doctor *doctor)
{
    struct error error;
    struct fonts *fonts = fonts_create(&error);
    if (fonts && !fonts_picture(fonts, U'🐼'))
        report(doctor, "install the package fonts-noto-color-emoji", "the animals cannot be drawn");
    else
        report(doctor, fonts ? NULL : "install that package with apt", "%s",
               fonts ? "every face loads" : error.text);
    fonts_destroy(fonts);
}

int doctor_command(const struct options *options, struct error *error)
{
    static const struct {
        const char *heading;
        void (*check)(struct doctor *doctor);
    } sections[] = {{"Settings", check_settings}, {"Screens", check_screens},
                    {"Touch", check_touch},       {"Permissions", check_permissions},
                    {"Storage", check_storage},   {"Fonts", check_fonts}};
    (void)error;
    const char *state = options->values[OPTION_STATE];
    struct doctor doctor = {.options = options,
                            .state_folder = state ? state : SERVICE_STATE_FOLDER,
                            .settings = settings_default(),
                            /* systemd keeps this group exactly while the unit runs. */
                            .service_runs =
                                access("/sys/fs/cgroup/system.slice/make24.service", F_OK) == 0};
    doctor.finding_count = survey_devices(doctor.findings, FINDING_MAX);
    for (int i = 0; i < LENGTH(sections); i++) {
        printf("%s\n", sections[i].heading);
        sections[i].check(&doctor);
    }
    printf("\n%d fault%s found\n", doctor.faults, doctor.faults == 1 ? "" : "s");
    return doctor.faults == 0 ? STATUS_SUCCESS : STATUS_FAILURE;
}
