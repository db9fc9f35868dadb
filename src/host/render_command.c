#include "host/arguments.h"

#include "base/file.h"
#include "formats/png.h"
#include "host/level_file.h"
#include "play/frame.h"

static void print_help() {
    fputs("render MAP -o OUT.png [--no-objects]\n"
          "Draws a whole Tiled map. FILE#3 is the third in a zip or a level set.\n"
          "\n"
          "  -o, --output FILE  the PNG to write\n"
          "  --no-objects       leave out the object layers\n"
          "  --help             show this\n",
          stdout);
}

typedef struct {
    const Map *map;
    MapLook look;
} Subject;

static void draw(Canvas *canvas, const void *context) {
    const Subject *subject = context;
    map_draw(canvas, subject->map, subject->look);
}

static bool write_picture(FILE *file, const void *context) {
    const Subject *subject = context;
    return png_write_drawing(file, map_picture_bounds(subject->map), draw, subject);
}

static bool check_size(const Map *map, Error *error) {
    Rect bounds = map_picture_bounds(map);
    return (!rect_is_empty(bounds) && int_max(bounds.width, bounds.height) <= MAX_PICTURE_SIDE) ||
           error_set(error, ERROR_LIMIT,
                     "%s: a picture of %dx%d pixels is over the limit of %d a side",
                     map->files[0]->path, bounds.width, bounds.height, MAX_PICTURE_SIDE);
}

static bool render(const Flag *flags, const char *const *operands, Error *error) {
    const char *output = nullptr;
    if (!flag_png(flags, 'o', &output, error)) return false;
    if (!output) return error_set(error, ERROR_CALL, "name the picture to write, with -o");
    LevelFile file;
    Theme theme = {};
    Subject subject = {&file.map, {.font = &theme.text, .outlines = map_outline}};
    if (flag_value(flags, 'n')) subject.look.hides = every_object;
    bool done = level_file_open(&file, operands[0], false, error) &&
                level_file_spares(&file, output, false, error) && check_size(&file.map, error) &&
                map_load_art(&file.map, error) && theme_load(&theme, error) &&
                file_fill(output, write_picture, &subject, error);
    theme_free(&theme);
    level_file_close(&file);
    return done;
}

static const struct option options[] = {
    {"output", required_argument, nullptr, 'o'},
    {"no-objects", no_argument, nullptr, 'n'},
    {"help", no_argument, nullptr, 'h'},
    {},
};

const CommandSpec render_command = {
    "render", "draw a map as a PNG", options, {"map to draw"}, print_help, render};
