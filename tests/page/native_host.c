// A second shim, natively: makes the calls that standard input lists, one a line, and prints a hash
// of each picture with the status. The same script is played to the wasm module, to compare.
#include "base/file.h"
#include "base/path.h"
#include "base/string.h"
#include "host/exports.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_frame() {
    const ExportedPicture *picture = baldosa_render();
    uint32_t hash = 0;
    for (int i = 0; i < picture->width * picture->height; i++)
        hash = ((hash << 5 | hash >> 27) ^ picture->pixels[i]) * 0x9e3779b1U;
    printf("%dx%d %u %s", picture->width, picture->height, hash,
           strchr(baldosa_status(), '\n') + 1);
}

static void drop(const char *path) {
    Buffer file = {};
    if (!file_read(path, &file, &(Error){})) abort();
    size_t start = strlen(path_name(path)) + 1;
    char *text = baldosa_text((uint32_t)(start + file.size));
    memcpy(text, path_name(path), start);
    memcpy(text + start, file.bytes, file.size);
    baldosa_add_file((uint32_t)file.size);
    *baldosa_text(1) = '\0';
    baldosa_open_files();
    buffer_free(&file);
}

// A line is a name, its numbers, and after "|" any text.
static void call(char *line) {
    string_split(line, '\n');
    const char *text = string_split(line, '|');
    if (text) memcpy(baldosa_text((uint32_t)strlen(text) + 1), text, strlen(text) + 1);
    char *rest = string_split(line, ' ');
    double n[5] = {};
    for (int i = 0; rest && i < 5; i++)
        n[i] = strtod(rest, &rest);

    if (!strcmp(line, "open")) baldosa_open();
    else if (!strcmp(line, "resize")) baldosa_resize((int)n[0], (int)n[1], (float)n[2]);
    else if (!strcmp(line, "key")) baldosa_key(n[0] != 0, false, 0);
    else if (!strcmp(line, "point"))
        baldosa_point((int)n[0], (int)n[1], n[2] != 0, (int)n[3], (int)n[4], 0, 0);
    else if (text && !strcmp(line, "drop")) drop(text);
    else if (!strcmp(line, "update")) baldosa_update(n[0]);
    else print_frame();
}

int main() {
    if (baldosa_start(1, false, true)) return 1;
    for (char line[256]; fgets(line, sizeof line, stdin);)
        call(line);
    return 0;
}
