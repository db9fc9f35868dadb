#include "formats/base64.h"

#include <b64/cdecode.h>
#include <b64/cencode.h>
#include <string.h>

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
