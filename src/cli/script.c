#include "cli/script.h"

#include <errno.h>
#include <string.h>

#include "base/parse.h"
#include "base/text_file.h"
#include "base/touch_axes.h"

enum { WORD_MAX = 8, COORDINATE_MOST = 1000000, WAIT_MOST = 24 * 60 * 60 * 1000 };
/* `press` and `drag` use a finger id that no script can name. */
enum { FINGER_OF_PRESS = FINGER_POINTER - 1 };
static const int64_t press_duration = 60 * MILLISECOND;
static const char blanks[] = " \t\r\n";

struct call {
    struct simulator *simulator;
    FILE *output;
    struct error *error;
    const char *name;
    enum input_kind kind;
    int count;
    const char *words[WORD_MAX];
};

static bool read_number(const struct call *call, int index, const char *meaning, int low, int high,
                        int *number)
{
    return parse_int(call->words[index], low, high, number) ||
           error_set(call->error, "%s must be a whole number from %d to %d, not '%.60s'", meaning,
                     low, high, call->words[index]);
}

static bool run_touch(const struct call *call)
{
    int finger;
    struct point at = {0};
    if (!read_number(call, 0, "ID", 0, INT_MAX, &finger))
        return false;
    if (call->count > 1 && !(read_number(call, 1, "X", -COORDINATE_MOST, COORDINATE_MOST, &at.x) &&
                             read_number(call, 2, "Y", -COORDINATE_MOST, COORDINATE_MOST, &at.y)))
        return false;
    simulator_touch(call->simulator, call->kind, finger, at);
    return true;
}

/* Finds the control that a word names, and where a finger must land to touch its centre. */
static const struct hit_target *find_control(const struct call *call, int index, struct point *at)
{
    const struct app *app = call->simulator->stage.app;
    const struct page *page = simulator_describe(call->simulator);
    const struct hit_target *hit = hit_targets_named(&page->hit_targets, call->words[index]);
    if (!hit || !hit->control) {
        error_set(call->error, "the %s screen has no control named '%.60s' now",
                  app_screen_name(app), call->words[index]);
        return NULL;
    }
    *at = touch_axes_raw(app_settings(app), app_panel(app)->pixels, rect_centre(hit->rect));
    return hit;
}

static bool run_press(const struct call *call)
{
    struct point at;
    const struct hit_target *hit = find_control(call, 0, &at);
    if (!hit)
        return false;
    enum input_kind end = hit->enabled || hit->listens ? INPUT_UP : INPUT_CANCEL;
    simulator_touch(call->simulator, INPUT_DOWN, FINGER_OF_PRESS, at);
    simulator_wait(call->simulator, press_duration);
    simulator_touch(call->simulator, end, FINGER_OF_PRESS, at);
    return true;
}

static bool run_drag(const struct call *call)
{
    struct point from;
    struct point to;
    if (!find_control(call, 0, &from) || !find_control(call, 1, &to))
        return false;
    simulator_touch(call->simulator, INPUT_DOWN, FINGER_OF_PRESS, from);
    simulator_wait(call->simulator, press_duration);
    simulator_touch(call->simulator, INPUT_MOVE, FINGER_OF_PRESS, to);
    simulator_wait(call->simulator, press_duration);
    simulator_touch(call->simulator, INPUT_UP, FINGER_OF_PRESS, to);
    return true;
}

static bool run_key(const struct call *call)
{
    static const char *const names[] = {[STROKE_1] = "1",
                                        [STROKE_2] = "2",
                                        [STROKE_3] = "3",
                                        [STROKE_4] = "4",
                                        [STROKE_ADD] = "+",
                                        [STROKE_SUB] = "-",
                                        [STROKE_MUL] = "*",
                                        [STROKE_DIV] = "/",
                                        [STROKE_BACKSPACE] = "backspace",
                                        [STROKE_LEFT] = "left",
                                        [STROKE_RIGHT] = "right",
                                        [STROKE_UP] = "up",
                                        [STROKE_DOWN] = "down",
                                        [STROKE_ENTER] = "enter",
                                        [STROKE_ESCAPE] = "escape",
                                        [STROKE_PAGE_UP] = "page_up",
                                        [STROKE_PAGE_DOWN] = "page_down"};
    for (int key = 0; key < LENGTH(names); key++) {
        if (strcmp(call->words[0], names[key]) == 0) {
            simulator_input(call->simulator,
                            (struct input){.kind = INPUT_KEY, .key = (enum key)key});
            return true;
        }
    }
    return error_set(call->error, "there is no key named '%.60s'", call->words[0]);
}

static bool read_either(const struct call *call, const char *first, const char *second,
                        bool *is_first)
{
    *is_first = strcmp(call->words[0], first) == 0;
    return *is_first || strcmp(call->words[0], second) == 0 ||
           error_set(call->error, "%s takes %s or %s, not '%.60s'", call->name, first, second,
                     call->words[0]);
}

static bool run_touchscreen(const struct call *call)
{
    bool on;
    if (!read_either(call, "on", "off", &on))
        return false;
    app_set_has_touch(call->simulator->stage.app, on);
    return true;
}

static bool run_speaker(const struct call *call)
{
    bool on;
    if (!read_either(call, "on", "off", &on))
        return false;
    app_set_has_speaker(call->simulator->stage.app, on);
    return true;
}

static bool run_disk(const struct call *call)
{
    return read_either(call, "slow", "fast", &call->simulator->disk_is_slow);
}

static bool run_stick(const struct call *call)
{
    return read_either(call, "slow", "fast", &call->simulator->stick_is_slow);
}

static bool run_wait(const struct call *call)
{
    int milliseconds;
    if (!read_number(call, 0, "MS", 0, WAIT_MOST, &milliseconds))
        return false;
    simulator_wait(call->simulator, milliseconds * MILLISECOND);
    return true;
}

static bool run_deal(const struct call *call)
{
    int ranks[HAND_MAX];
    for (int i = 0; i < call->count; i++) {
        if (!rank_parse(call->words[i], &ranks[i]))
            return error_set(call->error, "a rank is 1 to 13, A, J, Q or K, not '%.60s'",
                             call->words[i]);
    }
    struct hand hand = hand_of_ranks(ranks, call->count);
    return app_deal(call->simulator->stage.app, &hand, call->simulator->now, call->error);
}

static bool run_shot(const struct call *call)
{
    simulator_look(call->simulator);
    return surface_save_png(scanout_front(&call->simulator->scanout), call->words[0], call->error);
}

static bool run_dump(const struct call *call)
{
    const struct page *page = simulator_look(call->simulator);
    fprintf(call->output, "{\"screen\": \"%s\", \"frames\": %ld, \"items\": ",
            app_screen_name(call->simulator->stage.app), call->simulator->frames);
    hit_targets_write_json(&page->hit_targets, call->output);
    fputs(", \"sounds\": [", call->output);
    struct cues *cues = app_cues(call->simulator->stage.app);
    for (int i = 0; i < cues->count; i++)
        fprintf(call->output, "%s\"%s\"", i ? ", " : "", cue_name(cues->all[i]));
    cues->count = 0;
    fputs("]}\n", call->output);
    return fflush(call->output) == 0 ||
           error_set(call->error, "cannot write the dump: %s", strerror(errno));
}

static const struct command {
    const char *name, *takes;
    int least, most;
    bool (*run)(const struct call *call);
    enum input_kind kind; /* for run_touch */
} commands[] = {
    {"deal", "the ranks of one hand", HAND_MIN, HAND_MAX, run_deal},
    {"press", "NAME", 1, 1, run_press},
    {"drag", "FROM TO", 2, 2, run_drag},
    {"down", "ID X Y", 3, 3, run_touch, INPUT_DOWN},
    {"move", "ID X Y", 3, 3, run_touch, INPUT_MOVE},
    {"up", "ID", 1, 1, run_touch, INPUT_UP},
    {"cancel", "ID", 1, 1, run_touch, INPUT_CANCEL},
    {"key", "NAME", 1, 1, run_key},
    {"touchscreen", "on or off", 1, 1, run_touchscreen},
    {"speaker", "on or off", 1, 1, run_speaker},
    {"disk", "slow or fast", 1, 1, run_disk},
    {"stick", "slow or fast", 1, 1, run_stick},
    {"wait", "MS", 1, 1, run_wait},
    {"shot", "FILE.png", 1, 1, run_shot},
    {"dump", "nothing more", 0, 0, run_dump},
};

static void strip_comment(char *line)
{
    size_t end = strcspn(line, "#");
    while (end > 0 && strchr(blanks, line[end - 1]))
        end--;
    line[end] = '\0';
}

bool script_run_line(struct simulator *simulator, char *line, FILE *output, struct error *error)
{
    strip_comment(line);
    char *rest;
    const char *name = strtok_r(line, blanks, &rest);
    if (!name)
        return true;
    const struct command *command = commands;
    while (command < commands + LENGTH(commands) && strcmp(name, command->name) != 0)
        command++;
    if (command == commands + LENGTH(commands))
        return error_set(error, "unknown command '%.60s'", name);

    /* A file name runs to the end of the line, spaces and all. */
    const char *separators = command->run == run_shot ? "" : blanks;
    rest += strspn(rest, blanks);
    struct call call = {simulator, output, error, name, command->kind};
    while (call.count < WORD_MAX && (call.words[call.count] = strtok_r(NULL, separators, &rest)))
        call.count++;
    if (call.count < command->least || call.count > command->most)
        return error_set(error, "%s takes %s", command->name, command->takes);
    return command->run(&call);
}

bool script_run(struct simulator *simulator, FILE *script, const char *name, FILE *output,
                struct error *error)
{
    struct lines lines = {script};
    char line[SCRIPT_LINE_LIMIT + 1];
    for (long number = 1;; number++) {
        struct error fault;
        enum line_status status = text_file_next_line(&lines, line, sizeof line, &fault);
        if (status == LINE_END)
            return true;
        if (status != LINE_READ || !script_run_line(simulator, line, output, &fault))
            return error_set(error, "%s, line %ld: %s", name, number, fault.text);
    }
}
