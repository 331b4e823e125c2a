#include "ui/hit_targets.h"

#include <string.h>

void hit_target_name_in_seat(char full[HIT_TARGET_NAME_CAPACITY], int seat, const char *name)
{
    /* Every frame names a hundred of these, and printf would be a fifth of describing it. */
    const char prefix[] = {'s', 'e', 'a', 't', (char)('0' + seat), '.'};
    size_t used = seat == NO_SEAT ? 0 : sizeof prefix;
    size_t length = strnlen(name, HIT_TARGET_NAME_CAPACITY - 1 - used);
    memcpy(full, prefix, used);
    memcpy(full + used, name, length);
    full[used + length] = '\0';
}

const struct hit_target *hit_targets_named(const struct hit_targets *hit_targets, const char *name)
{
    for (int i = 0; i < hit_targets->count; i++) {
        if (strcmp(hit_targets->all[i].name, name) == 0)
            return &hit_targets->all[i];
    }
    return NULL;
}

const struct hit_target *hit_targets_control_at(const struct hit_targets *hit_targets,
                                                struct point point)
{
    const struct hit_target *ground = NULL;
    for (int i = hit_targets->count - 1; i >= 0; i--) {
        const struct hit_target *hit = &hit_targets->all[i];
        if (!rect_has_point(hit->rect, point))
            continue;
        if (hit->control)
            return hit;
        if (hit->is_ground)
            ground = hit;
    }
    return ground;
}

void hit_targets_make_ground(struct hit_targets *hit_targets, int first)
{
    int end = hit_targets->count;
    hit_targets->count = first;
    for (int i = first; i < end; i++) {
        struct hit_target was = hit_targets->all[i];
        if (!was.enabled)
            continue;
        struct hit_target *ground = &hit_targets->all[hit_targets->count++];
        *ground = (struct hit_target){.rect = was.rect,
                                      .listens = true,
                                      .is_ground = true,
                                      .action = was.action,
                                      .seat = was.seat,
                                      .epoch = was.epoch};
        snprintf(ground->name, sizeof ground->name, "ground.%.24s", was.name);
    }
}

struct action hit_target_action(const struct hit_target *control, int64_t time)
{
    return (struct action){control->action.verb, control->action.argument, control->seat, time};
}

static void write_string(FILE *file, const char *key, const char *text)
{
    fprintf(file, "\"%s\": \"", key);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\')
            fprintf(file, "\\u%04x", (unsigned)*text);
        else
            fputc(*text, file);
    }
    fputs("\", ", file);
}

static const char *json_bool(bool value)
{
    return value ? "true" : "false";
}

void hit_targets_write_json(const struct hit_targets *hit_targets, FILE *file)
{
    const char *opening = "{";
    fputc('[', file);
    for (int i = 0; i < hit_targets->count; i++) {
        const struct hit_target *hit = &hit_targets->all[i];
        if (rect_is_empty(hit->rect) || hit->is_ground)
            continue;
        fputs(opening, file);
        opening = ", {";
        write_string(file, "name", hit->name);
        fprintf(file, "\"rect\": [%d, %d, %d, %d], ", hit->rect.x, hit->rect.y, hit->rect.width,
                hit->rect.height);
        write_string(file, "text", hit->text.text);
        write_string(file, "value", hit->value.text);
        fprintf(file, "\"control\": %s", json_bool(hit->control));
        if (hit->control)
            fprintf(file, ", \"enabled\": %s, \"selected\": %s", json_bool(hit->enabled),
                    json_bool(hit->selected));
        if (hit->marked)
            fputs(", \"marked\": true", file);
        fputc('}', file);
    }
    fputc(']', file);
}
