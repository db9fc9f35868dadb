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

static Unpacking unpack_zstd(const Buffer *packed, void *bytes, size_t *size) {
    *size = ZSTD_decompress(bytes, *size, packed->bytes, packed->size);
    if (!ZSTD_isError(*size)) return UNPACKED;
    return ZSTD_getErrorCode(*size) == ZSTD_error_dstSize_tooSmall ? UNPACKED_TOO_MUCH
                                                                   : UNPACKED_DAMAGED;
}

static Unpacking unpack_deflate(const Buffer *packed, void *bytes, size_t *size) {
    z_stream stream = {.next_in = (Bytef *)packed->bytes,
                       .avail_in = (uInt)packed->size,
                       .next_out = bytes,
                       .avail_out = (uInt)*size};
    if (inflateInit2(&stream, MAX_WBITS + WITH_EITHER) != Z_OK) abort();
    int status = inflate(&stream, Z_FINISH);
    *size = stream.total_out;
    inflateEnd(&stream);
    if (status == Z_STREAM_END) return UNPACKED;
    return status == Z_BUF_ERROR && stream.avail_in ? UNPACKED_TOO_MUCH : UNPACKED_DAMAGED;
}

Unpacking unpack(Packing packing, const Buffer *packed, void *bytes, size_t *size) {
    if (packing == PACKING_ZSTD) return unpack_zstd(packed, bytes, size);
    if (packing != PACKING_NONE) return unpack_deflate(packed, bytes, size);
    if (packed->size > *size) return UNPACKED_TOO_MUCH;
    memcpy(bytes, packed->bytes, *size = packed->size);
    return UNPACKED;
}

static void deflate_all(z_stream *stream, const void *bytes, size_t size, Buffer *packed) {
    stream->next_in = (Bytef *)bytes;
    stream->avail_in = (uInt)size;
    stream->avail_out = (uInt)deflateBound(stream, size);
    stream->next_out = (Bytef *)buffer_extend(packed, stream->avail_out);
    deflate(stream, Z_FINISH);
    buffer_drop(packed, stream->avail_out);
    deflateEnd(stream);
}

void pack(Packing packing, const void *bytes, size_t size, Buffer *packed) {
    if (packing == PACKING_NONE) {
        buffer_add(packed, bytes, size);
        return;
    }
    z_stream stream = {};
    int window = MAX_WBITS + (packing == PACKING_GZIP ? WITH_GZIP : 0);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        abort();
    deflate_all(&stream, bytes, size, packed);
}

void pack_with_words(const char *words, const Buffer *bytes, Buffer *packed) {
    z_stream stream = {};
    int effort = bytes->size < WORTH_MOST_EFFORT ? Z_BEST_COMPRESSION : Z_DEFAULT_COMPRESSION;
    if (deflateInit2(&stream, effort, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        abort();
    deflateSetDictionary(&stream, (const Bytef *)words, (uInt)strlen(words));
    deflate_all(&stream, bytes->bytes, bytes->size, packed);
}

bool unpack_with_words(const char *words, const Buffer *packed, const Buffer *bytes) {
    z_stream stream = {.next_in = (Bytef *)packed->bytes,
                       .avail_in = (uInt)packed->size,
                       .next_out = (Bytef *)bytes->bytes,
                       .avail_out = (uInt)bytes->size};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) abort();
    inflateSetDictionary(&stream, (const Bytef *)words, (uInt)strlen(words));
    bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && !stream.avail_out;
    inflateEnd(&stream);
    return is_whole;
}
