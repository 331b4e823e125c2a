#include "rig.h"

#include "unit.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "cli/script.h"
#include "schoolroom.h"

static char stick[PATH_MAX], state[PATH_MAX];

__attribute__((destructor)) static void remove_folders(void)
{
    remove_folder(stick);
    remove_folder(state);
}

static void renew_folder(char folder[PATH_MAX])
{
    remove_folder(folder);
    snprintf(folder, PATH_MAX, "%s/make24-rig-XXXXXX",
             getenv("TMPDIR") ? getenv("TMPDIR") : P_tmpdir);
    assert_non_null(mkdtemp(folder));
}

static void copy_to_stick(const char *path)
{
    static char bytes[1 << 16];
    char copy[2 * PATH_MAX];
    snprintf(copy, sizeof copy, "%s%s", stick, strrchr(path, '/'));
    FILE *from = fopen(path, "re");
    FILE *to = fopen(copy, "we");
    assert_true(from && to);
    fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, from), to);
    assert_int_equal(fclose(from) | fclose(to), 0);
}

static const char *fresh_stick(void)
{
    renew_folder(stick);
    glob_t files;
    assert_int_equal(glob(UNIT_FOLDER "/stick/*", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        copy_to_stick(files.gl_pathv[i]);
    globfree(&files);
    return stick;
}

static bool start_unpainted(struct simulator *simulator, const struct startup *startup,
                            struct size size, struct error *error)
{
    *simulator = (struct simulator){.skips_frames = true};
    if (!stage_init(&simulator->stage, startup, error))
        return false;
    app_set_screen(simulator->stage.app, &(struct panel_report){.pixels = size});
    simulator_describe(simulator);
    return true;
}

void rig_start(struct simulator *simulator, struct size size, const char *settings, uint64_t seed)
{
    struct startup startup = {settings_default(), .seed = seed, .saved = saved_settings_read("")};
    startup.settings.clock = CLOCK_UNTRUSTED;
    startup.doctor = UNIT_FOLDER "/doctor.sh";
    struct error error;
    bool paints = true;
    char pairs[256];
    snprintf(pairs, sizeof pairs, "%s", settings);
    for (char *rest = pairs, *value; (value = strsep(&rest, " "));) {
        const char *key = strsep(&value, "=");
        if (strcmp(key, "stick") == 0) {
            startup.stick_folder = fresh_stick();
        } else if (strcmp(key, "unpainted") == 0) {
            paints = false;
        } else if (strcmp(key, "state") == 0 || strcmp(key, "ruined") == 0) {
            renew_folder(state);
            assert_true(state_folder_write(state, RUINED_FILE, key[0] == 'r' ? "" : NULL, &error));
            memcpy(startup.state_folder, state, PATH_MAX);
        } else if (value && !settings_set(&startup.settings, key, value, &error)) {
            fail_msg("%s", error.text);
        }
    }
    startup.configured = startup.settings;
    if (!(paints ? simulator_init : start_unpainted)(simulator, &startup, size, &error))
        fail_msg("%s", error.text);
}

void rig_run(struct simulator *simulator, const char *commands)
{
    char lines[SCRIPT_LINE_LIMIT];
    snprintf(lines, sizeof lines, "%s", commands);
    for (char *rest = lines, *line; (line = strsep(&rest, ";"));) {
        struct error error;
        if (!script_run_line(simulator, line, stdout, &error))
            fail_msg("%s, in: %s", error.text, commands);
    }
}

bool rig_census_note(struct rig_census *census, const struct simulator *simulator)
{
    int i = 0;
    while (strcmp(all_screens[i]->name, app_screen_name(simulator->stage.app)) != 0)
        i++;
    bool is_new = !census->seen[i];
    census->seen[i] = true;
    return is_new;
}

void rig_census_require_all(const struct rig_census *census)
{
    for (int i = 0; all_screens[i]; i++) {
        if (!census->seen[i])
            fail_msg("this test never reaches the %s screen", all_screens[i]->name);
    }
}
