#include "formats/packing.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

// What zlib's window size is raised by, to ask for a gzip header or to accept either.
enum { WITH_GZIP = 16, WITH_EITHER = 32, MEMORY_LEVEL = 8 };
// In bytes. Beyond it the best compression is slow, and the result too long for a link anyway.
enum { WORTH_MOST_EFFORT = 1 << 17 };

typedef struct {
    int window;        // as zlib takes it: negative for no header
    const char *words; // or nullptr
} Dialect;

static Unpacking unpack_zstd(const Buffer *packed, void *bytes, size_t *size) {
    *size = ZSTD_decompress(bytes, *size, packed->bytes, packed->size);
    if (!ZSTD_isError(*size)) return UNPACKED;
    return ZSTD_getErrorCode(*size) == ZSTD_error_dstSize_tooSmall ? UNPACKED_TOO_MUCH
                                                                   : UNPACKED_DAMAGED;
}

static Unpacking unpack_deflate(Dialect dialect, const Buffer *packed, void *bytes, size_t *size) {
    z_stream stream = {.next_in = (Bytef *)packed->bytes,
                       .avail_in = (uInt)packed->size,
                       .next_out = bytes,
                       .avail_out = (uInt)*size};
    if (inflateInit2(&stream, dialect.window) != Z_OK) abort();
    if (dialect.words)
        inflateSetDictionary(&stream, (const Bytef *)dialect.words, (uInt)strlen(dialect.words));
    int status = inflate(&stream, Z_FINISH);
    *size = stream.total_out;
    inflateEnd(&stream);
    if (status == Z_STREAM_END) return UNPACKED;
    return status == Z_BUF_ERROR && stream.avail_in ? UNPACKED_TOO_MUCH : UNPACKED_DAMAGED;
}

Unpacking unpack(Packing packing, const Buffer *packed, void *bytes, size_t *size) {
    if (packing == PACKING_ZSTD) return unpack_zstd(packed, bytes, size);
    if (packing != PACKING_NONE)
        return unpack_deflate((Dialect){MAX_WBITS + WITH_EITHER}, packed, bytes, size);
    if (packed->size > *size) return UNPACKED_TOO_MUCH;
    memcpy(bytes, packed->bytes, *size = packed->size);
    return UNPACKED;
}

static void pack_deflate(Dialect dialect, int effort, const void *bytes, size_t size,
                         Buffer *packed) {
    z_stream stream = {.next_in = (Bytef *)bytes, .avail_in = (uInt)size};
    if (deflateInit2(&stream, effort, Z_DEFLATED, dialect.window, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        abort();
    if (dialect.words)
        deflateSetDictionary(&stream, (const Bytef *)dialect.words, (uInt)strlen(dialect.words));
    stream.avail_out = (uInt)deflateBound(&stream, size);
    stream.next_out = (Bytef *)buffer_extend(packed, stream.avail_out);
    deflate(&stream, Z_FINISH);
    buffer_drop(packed, stream.avail_out);
    deflateEnd(&stream);
}

void pack(Packing packing, const void *bytes, size_t size, Buffer *packed) {
    Dialect dialect = {MAX_WBITS + (packing == PACKING_GZIP ? WITH_GZIP : 0)};
    if (packing == PACKING_NONE) buffer_add(packed, bytes, size);
    else pack_deflate(dialect, Z_DEFAULT_COMPRESSION, bytes, size, packed);
}

void pack_with_words(const char *words, const Buffer *bytes, Buffer *packed) {
    int effort = bytes->size < WORTH_MOST_EFFORT ? Z_BEST_COMPRESSION : Z_DEFAULT_COMPRESSION;
    pack_deflate((Dialect){-MAX_WBITS, words}, effort, bytes->bytes, bytes->size, packed);
}

bool unpack_with_words(const char *words, const Buffer *packed, const Buffer *bytes) {
    size_t size = bytes->size;
    return unpack_deflate((Dialect){-MAX_WBITS, words}, packed, bytes->bytes, &size) == UNPACKED &&
           size == bytes->size;
}
