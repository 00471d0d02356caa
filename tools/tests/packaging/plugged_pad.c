/* Preloaded into the executable, this plugs a virtual controller into the SDL that PAD_SDL names.
 * Each byte on standard input is then a press of the button of that number. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { INIT_CONTROLLERS = 0x2000, GAME_CONTROLLER = 1, AXES = 6, BUTTONS = 15 };

#define SDL(result, name, ...) ((result (*)(__VA_ARGS__))dlsym(sdl, "SDL_" #name))
#define UNTIL(condition) while (!(condition)) usleep(10000)

static void *play(void *unused) {
    void *sdl, *joystick;
    unsigned char button;
    UNTIL(sdl = dlopen(getenv("PAD_SDL"), RTLD_NOW | RTLD_NOLOAD));
    UNTIL(SDL(unsigned, WasInit, unsigned)(INIT_CONTROLLERS));
    int index = SDL(int, JoystickAttachVirtual, int, int, int, int)(GAME_CONTROLLER, AXES, BUTTONS, 0);
    int id = SDL(int, JoystickGetDeviceInstanceID, int)(index);
    /* It is the game that must open it. */
    UNTIL(SDL(void *, GameControllerFromInstanceID, int)(id));
    joystick = SDL(void *, JoystickFromInstanceID, int)(id);
    while (read(STDIN_FILENO, &button, 1) == 1) {
        for (int down = 1; down >= 0; down--) {
            SDL(int, JoystickSetVirtualButton, void *, int, unsigned char)(joystick, button, down);
            UNTIL(SDL(unsigned char, JoystickGetButton, void *, int)(joystick, button) == down);
        }
    }
    return NULL;
}

__attribute__((constructor)) static void start(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, play, NULL);
}
