#include "platform/window.h"

#include <SDL.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"

#define SDL_FUNCTIONS(X)     \
    X(ConvertPixels)         \
    X(CreateWindow)          \
    X(DestroyWindow)         \
    X(GetCurrentVideoDriver) \
    X(GetError)              \
    X(GetWindowSurface)      \
    X(Init)                  \
    X(Quit)                  \
    X(SetHint)               \
    X(SetWindowMinimumSize)  \
    X(UpdateWindowSurface)   \
    X(WaitEventTimeout)

struct sdl {
#define DECLARE(name) __typeof__(SDL_##name) *(name);
    SDL_FUNCTIONS(DECLARE)
#undef DECLARE
};

struct window {
    struct sdl sdl;
    bool started;
    SDL_Window *window;
    struct size size;
};

/* The library stays loaded, since the drivers behind it leave handlers to run at exit. */
static bool load_sdl(struct sdl *sdl, struct error *error)
{
    void *library = dlopen("libSDL2-2.0.so.0", RTLD_NOW);
    bool loaded = library != NULL;
#define LOAD(name) \
    loaded = loaded && (sdl->name = (__typeof__(sdl->name))dlsym(library, "SDL_" #name));
    SDL_FUNCTIONS(LOAD)
#undef LOAD
    return loaded || error_set(error, "a window needs the package libsdl2-2.0-0: %s", dlerror());
}

static bool open_window(struct window *window, const char *title, struct error *error)
{
    const struct sdl *sdl = &window->sdl;
    if (!getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY") && !getenv("SDL_VIDEODRIVER"))
        return error_set(error, "there is no desktop for a window: DISPLAY is not set");
    /* Left to choose, SDL falls back on a driver that shows nothing. */
    sdl->SetHint(SDL_HINT_VIDEODRIVER, getenv("WAYLAND_DISPLAY") ? "x11,wayland" : "x11");
    sdl->SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    sdl->SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    window->started = sdl->Init(SDL_INIT_VIDEO) == 0;
    if (window->started) {
        if (strcmp(sdl->GetCurrentVideoDriver(), "x11") == 0)
            sdl->SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        window->window =
            sdl->CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              window->size.width, window->size.height, SDL_WINDOW_RESIZABLE);
    }
    if (!window->window)
        return error_set(error, "cannot open a window: %s", sdl->GetError());
    sdl->SetWindowMinimumSize(window->window, 240, 240);
    return true;
}

struct window *window_create(const char *title, struct size size, struct error *error)
{
    struct window *window = calloc(1, sizeof *window);
    if (!window) {
        error_set(error, "no memory for a window");
        return NULL;
    }
    window->size = size;
    if (load_sdl(&window->sdl, error) && open_window(window, title, error))
        return window;
    window_destroy(window);
    return NULL;
}

void window_destroy(struct window *window)
{
    if (window && window->window)
        window->sdl.DestroyWindow(window->window);
    if (window && window->started)
        window->sdl.Quit();
    free(window);
}

static enum key key_of(SDL_Keysym pressed)
{
    static const SDL_Keycode codes[][3] = {
        [STROKE_1] = {SDLK_1, SDLK_KP_1},
        [STROKE_2] = {SDLK_2, SDLK_KP_2},
        [STROKE_3] = {SDLK_3, SDLK_KP_3},
        [STROKE_4] = {SDLK_4, SDLK_KP_4},
        [STROKE_ADD] = {SDLK_PLUS, SDLK_KP_PLUS, SDLK_EQUALS},
        [STROKE_SUB] = {SDLK_MINUS, SDLK_KP_MINUS},
        [STROKE_MUL] = {SDLK_ASTERISK, SDLK_KP_MULTIPLY, SDLK_x},
        [STROKE_DIV] = {SDLK_SLASH, SDLK_KP_DIVIDE},
        [STROKE_BACKSPACE] = {SDLK_BACKSPACE},
        [STROKE_LEFT] = {SDLK_LEFT},
        [STROKE_RIGHT] = {SDLK_RIGHT},
        [STROKE_UP] = {SDLK_UP},
        [STROKE_DOWN] = {SDLK_DOWN},
        [STROKE_ENTER] = {SDLK_RETURN, SDLK_KP_ENTER},
        [STROKE_ESCAPE] = {SDLK_ESCAPE},
        [STROKE_PAGE_UP] = {SDLK_PAGEUP},
        [STROKE_PAGE_DOWN] = {SDLK_PAGEDOWN},
    };
    SDL_Keycode code =
        pressed.sym == SDLK_8 && pressed.mod & KMOD_SHIFT ? SDLK_ASTERISK : pressed.sym;
    for (int key = 0; key < LENGTH(codes); key++) {
        for (int i = 0; i < LENGTH(codes[key]) && codes[key][i]; i++) {
            if (codes[key][i] == code)
                return (enum key)key;
        }
    }
    return STROKE_OTHER;
}

static bool read_input(const struct window *window, const SDL_Event *event, struct input *input)
{
    *input = (struct input){.finger = FINGER_POINTER, .time = clock_now()};
    switch (event->type) {
    case SDL_KEYDOWN:
        input->kind = INPUT_KEY;
        input->key = key_of(event->key.keysym);
        return !event->key.repeat;
    case SDL_MOUSEMOTION:
        input->kind = INPUT_MOVE;
        input->at = (struct point){event->motion.x, event->motion.y};
        return (event->motion.state & SDL_BUTTON_LMASK) != 0;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        input->kind = event->type == SDL_MOUSEBUTTONDOWN ? INPUT_DOWN : INPUT_UP;
        input->at = (struct point){event->button.x, event->button.y};
        return event->button.button == SDL_BUTTON_LEFT;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        input->kind = event->type == SDL_FINGERDOWN ? INPUT_DOWN
                      : event->type == SDL_FINGERUP ? INPUT_UP
                                                    : INPUT_MOVE;
        input->finger = (int)(event->tfinger.fingerId & INT32_MAX);
        input->at = (struct point){round_int(event->tfinger.x * (float)window->size.width),
                                   round_int(event->tfinger.y * (float)window->size.height)};
        return true;
    default:
        return false;
    }
}

/* SDL waits for ever on -1. */
static int milliseconds_until(int64_t deadline)
{
    if (deadline == NEVER)
        return -1;
    int64_t left = clock_later(0, deadline - clock_now());
    return (int)clock_earlier((left + MILLISECOND - 1) / MILLISECOND, INT32_MAX);
}

struct window_event window_wait(struct window *window, int64_t deadline)
{
    SDL_Event event;
    while (window->sdl.WaitEventTimeout(&event, milliseconds_until(deadline))) {
        struct input input;
        if (event.type == SDL_QUIT)
            return (struct window_event){.kind = WINDOW_CLOSED};
        if (read_input(window, &event, &input))
            return (struct window_event){.kind = WINDOW_INPUT, .input = input};
        if (event.type != SDL_WINDOWEVENT)
            continue;
        if (event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            window->size = (struct size){event.window.data1, event.window.data2};
            return (struct window_event){.kind = WINDOW_RESIZED, .size = window->size};
        }
        if (event.window.event == SDL_WINDOWEVENT_EXPOSED)
            window->sdl.UpdateWindowSurface(window->window);
    }
    return (struct window_event){.kind = WINDOW_TIME_IS_UP};
}

bool window_show(struct window *window, const struct surface *picture, pixman_region32_t *damage,
                 struct error *error)
{
    if (!pixman_region32_not_empty(damage))
        return true;
    const struct sdl *sdl = &window->sdl;
    SDL_Surface *target = sdl->GetWindowSurface(window->window);
    /* The two sizes differ until the event for a resize has been read. */
    if (!target ||
        sdl->ConvertPixels(min_int(target->w, picture->size.width),
                           min_int(target->h, picture->size.height), SDL_PIXELFORMAT_RGB888,
                           picture->pixels, picture->stride * 4, target->format->format,
                           target->pixels, target->pitch) < 0 ||
        sdl->UpdateWindowSurface(window->window) < 0)
        return error_set(error, "cannot draw in the window: %s", sdl->GetError());
    return true;
}
