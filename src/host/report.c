#include "host/report.h"

#include "base/file.h"
#include "formats/png.h"

static void print_line(const Run *run, void (*write)(const Run *, Buffer *)) {
    static Buffer line;
    buffer_clear(&line);
    write(run, &line);
    fputs(line.bytes, stdout);
}

void report_header(const Run *run) {
    print_line(run, trace_header);
}

void report_row(const Run *run) {
    print_line(run, trace_row);
}

static bool write_picture(FILE *file, const void *image) {
    return png_write_image(file, image);
}

bool report_frame(const Run *run, const char *path, Error *error) {
    Theme theme;
    Canvas canvas = canvas_new(run->setup.view.x, run->setup.view.y);
    bool saved = theme_load(&theme, error);
    if (saved) {
        run_draw(run, &canvas, &theme, 1);
        saved = file_fill(path, write_picture, canvas_finish(&canvas), error);
    }
    canvas_free(&canvas);
    theme_free(&theme);
    return saved;
}
