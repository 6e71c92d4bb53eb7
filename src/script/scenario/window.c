/* Keeps a window's first events in memory, and the rest in a file. */
#include "script/scenario/window.h"

enum { IN_MEMORY = 50000 };

void window_add(window *window, const game_event *event)
{
    if (window->count++ < IN_MEMORY) {
        LIST_PUSH(window->first, *event);
        return;
    }
    if (!window->rest && !window->failed)
        window->rest = tmpfile();
    window->failed |= !window->rest || fwrite(event, sizeof *event, 1, window->rest) != 1;
}

bool window_read(window *window, int32_t index, game_event *event)
{
    if (index < window->first.count) {
        *event = window->first.items[index];
        return true;
    }
    return window->rest && (index > IN_MEMORY || fseek(window->rest, 0, SEEK_SET) == 0) &&
           fread(event, sizeof *event, 1, window->rest) == 1;
}

void window_empty(window *window)
{
    if (window->rest)
        (void)fclose(window->rest);
    window->rest = NULL;
    window->failed = false;
    window->count = window->first.count = 0;
}

void window_free(window *window)
{
    window_empty(window);
    LIST_FREE(window->first);
}
