#include "ui/hit_targets.h"

#include <string.h>

void spot_name_in_seat(char full[SPOT_NAME_CAPACITY], int seat, const char *name)
{
    if (seat == NO_SEAT)
        snprintf(full, SPOT_NAME_CAPACITY, "%s", name);
    else
        snprintf(full, SPOT_NAME_CAPACITY, "seat%d.%s", seat, name);
}

const struct spot *spots_named(const struct spots *spots, const char *name)
{
    for (int i = 0; i < spots->count; i++) {
        if (strcmp(spots->all[i].name, name) == 0)
            return &spots->all[i];
    }
    return NULL;
}

const struct spot *spots_control_at(const struct spots *spots, struct point point)
{
    for (int i = spots->count - 1; i >= 0; i--) {
        if (spots->all[i].control && rect_has_point(spots->all[i].rect, point))
            return &spots->all[i];
    }
    return NULL;
}

struct press spot_press(const struct spot *control, int64_t time)
{
    return (struct press){control->action.verb, control->action.argument, control->seat, time};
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

void spots_write_json(const struct spots *spots, FILE *file)
{
    const char *opening = "{";
    fputc('[', file);
    for (int i = 0; i < spots->count; i++) {
        const struct spot *spot = &spots->all[i];
        if (rect_is_empty(spot->rect))
            continue;
        fputs(opening, file);
        opening = ", {";
        write_string(file, "name", spot->name);
        fprintf(file, "\"rect\": [%d, %d, %d, %d], ", spot->rect.x, spot->rect.y, spot->rect.width,
                spot->rect.height);
        write_string(file, "text", spot->text.text);
        write_string(file, "value", spot->value.text);
        fprintf(file, "\"control\": %s", json_bool(spot->control));
        if (spot->control)
            fprintf(file, ", \"enabled\": %s, \"selected\": %s", json_bool(spot->enabled),
                    json_bool(spot->selected));
        if (spot->marked)
            fputs(", \"marked\": true", file);
        fputc('}', file);
    }
    fputc(']', file);
}
