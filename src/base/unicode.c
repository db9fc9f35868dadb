#include "base/unicode.h"

#include "base/string.h"

#include <stdlib.h>
#include <string.h>

// No character takes more than this many times as many bytes in UTF-8, or folded.
enum { MOST_GROWTH = 3 };

#ifdef __wasm__

// Each writes at most `room` bytes to `to`, and returns how many, or -1.
__attribute__((import_name("decode"))) int host_decode(const char *encoding, const void *bytes,
                                                       size_t size, char *to, size_t room);
__attribute__((import_name("fold"))) int host_fold(const char *text, char *to, size_t room);

static bool keep(Buffer *result, size_t room, int written) {
    buffer_drop(result, written < 0 ? room : room - (size_t)written);
    return written >= 0;
}

bool unicode_decode(const char *encoding, const void *bytes, size_t size, Buffer *result) {
    size_t room = MOST_GROWTH * size;
    return keep(result, room,
                host_decode(encoding, bytes, size, buffer_extend(result, room), room));
}

bool unicode_fold(const char *text, Buffer *result) {
    size_t room = MOST_GROWTH * strlen(text);
    return keep(result, room, host_fold(text, buffer_extend(result, room), room));
}

#else

#include <iconv.h>
#include <stdint.h>
#include <utf8proc.h>

bool unicode_decode(const char *encoding, const void *bytes, size_t size, Buffer *result) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return false;
    size_t room = MOST_GROWTH * size;
    char *from = (char *)bytes;
    char *to = buffer_extend(result, room);
    bool converted = iconv(converter, &from, &size, &to, &room) != (size_t)-1;
    buffer_drop(result, room);
    iconv_close(converter);
    return converted;
}

bool unicode_fold(const char *text, Buffer *result) {
    utf8proc_uint8_t *folded = nullptr;
    utf8proc_ssize_t size = utf8proc_map((const utf8proc_uint8_t *)text, 0, &folded,
                                         UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
    if (size >= 0) buffer_add(result, folded, (size_t)size);
    free(folded);
    return size >= 0;
}

#endif

static bool is_marked(const void *bytes, size_t size, const char *mark) {
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

ByteOrderMark unicode_find_mark(const void *bytes, size_t size) {
    if (is_marked(bytes, size, "\xfe\xff")) return (ByteOrderMark){2, "UTF-16BE"};
    if (is_marked(bytes, size, "\xff\xfe")) return (ByteOrderMark){2, "UTF-16LE"};
    return (ByteOrderMark){is_marked(bytes, size, "\xef\xbb\xbf") ? 3 : 0};
}

// The half of a character that a cut leaves becomes U+FFFD, so that a reader can say where it is.
static bool read_utf16(const char *encoding, const char *bytes, size_t size, Buffer *result) {
    bool is_read = unicode_decode(encoding, bytes, size - size % 2, result);
    if (size % 2) buffer_add_text(result, "\xef\xbf\xbd");
    return is_read;
}

static bool is_all_utf8(const Buffer *text) {
    for (const char *at = text->bytes; at < text->bytes + text->size; at += strlen(at) + 1)
        if (!string_is_utf8(at)) return false;
    return true;
}

// Five bytes have no letter. iconv would refuse them, and a browser would not.
static bool read_windows_1252(Buffer *text, Buffer *result) {
    for (char *at = text->bytes; at < text->bytes + text->size; at++)
        if (*at && strchr("\x81\x8d\x8f\x90\x9d", *at)) *at = '?';
    return unicode_decode("WINDOWS-1252", text->bytes, text->size, result);
}

bool unicode_read_text(const void *bytes, size_t size, Buffer *result) {
    const char *start = bytes;
    ByteOrderMark mark = unicode_find_mark(bytes, size);
    if (mark.utf16) return read_utf16(mark.utf16, start + mark.size, size - mark.size, result);
    Buffer text = {};
    buffer_add(&text, start + mark.size, size - mark.size);
    bool is_read = is_all_utf8(&text);
    if (is_read) buffer_add(result, text.bytes, text.size);
    else is_read = read_windows_1252(&text, result);
    buffer_free(&text);
    return is_read;
}
