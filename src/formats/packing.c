#include "formats/packing.h"

#include <b64/cdecode.h>
#include <b64/cencode.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

// What zlib's window size is raised by, to ask for a gzip header or to accept either.
enum { WITH_GZIP = 16, WITH_EITHER = 32, MEMORY_LEVEL = 8 };

void base64_decode(const char *text, Buffer *bytes) {
    size_t length = strlen(text);
    char *to = buffer_extend(bytes, length);
    base64_decodestate state;
    base64_init_decodestate(&state);
    buffer_drop(bytes, length - (size_t)base64_decode_block(text, (int)length, to, &state));
}

void base64_encode(const void *bytes, size_t size, Buffer *text) {
    size_t room = 2 * size + 8;
    char *start = buffer_extend(text, room);
    base64_encodestate state;
    base64_init_encodestate(&state);
    char *end = start + base64_encode_block(bytes, (int)size, start, &state);
    end += base64_encode_blockend(end, &state);
    char *to = start;
    for (const char *from = start; from < end; from++)
        if (*from != '\n') *to++ = *from;
    buffer_drop(text, room - (size_t)(to - start));
}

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

void pack(Packing packing, const void *bytes, size_t size, Buffer *packed) {
    if (packing == PACKING_NONE) {
        buffer_add(packed, bytes, size);
        return;
    }
    z_stream stream = {.next_in = (Bytef *)bytes, .avail_in = (uInt)size};
    int window = MAX_WBITS + (packing == PACKING_GZIP ? WITH_GZIP : 0);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        abort();
    stream.avail_out = (uInt)deflateBound(&stream, size);
    stream.next_out = (Bytef *)buffer_extend(packed, stream.avail_out);
    deflate(&stream, Z_FINISH);
    buffer_drop(packed, stream.avail_out);
    deflateEnd(&stream);
}
