// Image files, through stb.
#include "gfx/image.h"

#include "base/busy.h"
#include "base/parts.h"
#include "gfx/baked.h"

#include <stdlib.h>
#include <string.h>

// stb inflates whatever a PNG holds, however small the picture, unless memory is refused.
static size_t largest_block;

#define STBI_MALLOC(size) ((size_t)(size) > largest_block ? nullptr : calloc(size, 1))
#define STBI_REALLOC(block, size) ((size_t)(size) > largest_block ? nullptr : realloc(block, size))
#define STBI_FREE free
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_GIF
#define STBI_ONLY_BMP
#define STBI_NO_SIMD // so that a JPEG has the same pixels natively and in wasm
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
#define STBI_NO_FAILURE_STRINGS

// The analyser would follow the library's paths and report them as ours.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

enum { DECODER_BYTES = 1 << 20, MOST_BYTES_A_PIXEL = 8 };

// stb before 2.28 writes past the end of a JPEG's Huffman table that has over 256 codes.
static bool has_overlong_table(const Asset *file) {
    const uint8_t *bytes = file->bytes;
    bool is_jpeg = file->size && bytes[0] == 0xff;
    for (size_t at = 0; is_jpeg && at + 3 < file->size; at++) {
        uint8_t marker = bytes[at + 1];
        bool has_length = marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > 0xd9);
        if (bytes[at] != 0xff || !has_length) continue;
        size_t end = at + 2 + (size_t)(bytes[at + 2] << 8 | bytes[at + 3]);
        for (size_t table = at + 4, codes = 0; marker == 0xc4 && table < end; table += 17 + codes) {
            codes = 0;
            for (size_t i = table + 1; i < table + 17 && i < file->size; i++)
                codes += bytes[i];
            if (codes > 256) return true;
        }
        at = end - 1;
    }
    return false;
}

// Given a block of memory, stb would take a BMP or a GIF that is cut short as ending in zeros.
typedef struct {
    Asset rest;
    bool ran_out;
} Stream;

static int read_stream(void *context, char *to, int wanted) {
    Stream *stream = context;
    size_t size = (size_t)wanted < stream->rest.size ? (size_t)wanted : stream->rest.size;
    if (to) memcpy(to, stream->rest.bytes, size);
    stream->ran_out |= to && wanted && !size;
    stream->rest.bytes += size;
    stream->rest.size -= size;
    return (int)size;
}

static void skip_stream(void *stream, int size) {
    read_stream(stream, nullptr, size);
}

static int is_at_end(void *stream) {
    return !((Stream *)stream)->rest.size;
}

// A baked picture is trusted, so a program that reads users' files takes none as one.
static bool is_baked(const Asset *file) {
    return !HAS(READERS) && (!HAS(DECODERS) || file->bytes[0] == BAKED_MARK);
}

bool image_measure(Image *image, const Asset *file, Error *error) {
    *image = (Image){};
    if (is_baked(file)) return image_unbake(image, file, false);
    largest_block = DECODER_BYTES;
    if (has_overlong_table(file) ||
        !stbi_info_from_memory(file->bytes, (int)file->size, &image->width, &image->height,
                               nullptr) ||
        image->width <= 0 || !image->height)
        return error_set(error, ERROR_DATA,
                         "%s: is not a whole PNG, JPEG, GIF or uncompressed BMP image", file->name);
    // A BMP that is stored from the top down has a negative height.
    if (image->height < 0) image->height = -int_max(image->height, -INT32_MAX);
    return int_max(image->width, image->height) <= IMAGE_MAX_SIDE ||
           error_set(error, ERROR_LIMIT, "%s: %dx%d pixels is over the limit of %d a side",
                     file->name, image->width, image->height, IMAGE_MAX_SIDE);
}

bool image_decode(Image *image, const Asset *file, Error *error) {
    if (is_baked(file)) return image_unbake(image, file, true);
    if (!image_measure(image, file, error)) return false;
    busy_with("Reading a picture", 0, (int64_t)image->width * image->height);
    // Buffers grow by doubling.
    largest_block += 2 * (file->size + (size_t)(image->width + 1) * (size_t)(image->height + 1) *
                                           MOST_BYTES_A_PIXEL);
    ivec2s size = {};
    Stream stream = {*file};
    image->pixels = (Colour *)stbi_load_from_callbacks(
        &(stbi_io_callbacks){read_stream, skip_stream, is_at_end}, &stream, &size.x, &size.y,
        nullptr, 4);
    if (!image->pixels || stream.ran_out || size.x != image->width || size.y != image->height) {
        image_free(image);
        return error_set(error, ERROR_DATA, "%s: the image is damaged or cut short", file->name);
    }
    const Colour *end = image_at(image, 0, image->height);
    for (Colour *pixel = image->pixels; pixel < end; pixel++)
        if (colour_alpha(*pixel) != 255)
            *pixel = colour_fade(*pixel | RGB(0), (int)colour_alpha(*pixel));
    return true;
}
