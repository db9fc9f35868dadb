#include "formats/png.h"

#include "base/busy.h"
#include "base/memory.h"

#include <spng.h>
#include <stdlib.h>

// Tile art repeats exactly, which unfiltered rows let even a quick Deflate find.
enum { COMPRESSION_LEVEL = 3, BAND_PIXELS = 1 << 20 };

static int to_file(spng_ctx *, void *file, void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size ? SPNG_OK : SPNG_IO_ERROR;
}

static int to_buffer(spng_ctx *, void *buffer, void *bytes, size_t size) {
    buffer_add(buffer, bytes, size);
    return SPNG_OK;
}

static spng_ctx *begin(spng_rw_fn *write, void *sink, int width, int height) {
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    if (!png) abort();
    spng_set_png_stream(png, write, sink);
    spng_set_ihdr(png, &(struct spng_ihdr){(uint32_t)width, (uint32_t)height, 8,
                                           SPNG_COLOR_TYPE_TRUECOLOR_ALPHA});
    spng_set_option(png, SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    spng_set_option(png, SPNG_IMG_COMPRESSION_LEVEL, COMPRESSION_LEVEL);
    // A failure here makes the first row fail too.
    spng_encode_image(png, nullptr, 0, SPNG_FMT_PNG,
                      SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
    return png;
}

static bool add_rows(spng_ctx *png, const Image *image, int rows) {
    Colour *row = memory_new((size_t)image->width, sizeof *row);
    int status = SPNG_OK;
    for (int y = 0; status == SPNG_OK && y < rows; y++) {
        const Colour *from = image_at(image, 0, y);
        for (int x = 0; x < image->width; x++)
            row[x] = colour_straighten(from[x]);
        status = spng_encode_row(png, row, (size_t)image->width * sizeof *row);
    }
    free(row);
    return status == SPNG_OK || status == SPNG_EOI;
}

bool png_write_image(FILE *file, const Image *image) {
    spng_ctx *png = begin(to_file, file, image->width, image->height);
    bool written = add_rows(png, image, image->height);
    spng_ctx_free(png);
    return written;
}

static bool add_bands(spng_ctx *png, Rect bounds, Drawing *draw, const void *subject) {
    int band = int_min(BAND_PIXELS / bounds.width, bounds.height);
    Canvas canvas = canvas_new(bounds.width, band);
    bool written = true;
    for (int y = 0; written && y < bounds.height; y += band) {
        busy_with("Drawing the picture", (int64_t)y * bounds.width,
                  (int64_t)bounds.height * bounds.width);
        canvas_erase(&canvas);
        canvas.viewport.origin = iv2(-bounds.x, -bounds.y - y);
        draw(&canvas, subject);
        written = add_rows(png, canvas_finish(&canvas), int_min(band, bounds.height - y));
    }
    canvas_free(&canvas);
    spng_ctx_free(png);
    return written;
}

bool png_write_drawing(FILE *file, Rect bounds, Drawing *draw, const void *subject) {
    return add_bands(begin(to_file, file, bounds.width, bounds.height), bounds, draw, subject);
}

void png_encode_drawing(Rect bounds, Drawing *draw, const void *subject, Buffer *bytes) {
    // Only a lack of memory fails.
    if (!add_bands(begin(to_buffer, bytes, bounds.width, bounds.height), bounds, draw, subject))
        abort();
}
