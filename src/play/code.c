#include "play/code.h"

#include "base/hash.h"
#include "base/print.h"
#include "formats/base64.h"

#include <ctype.h>
#include <string.h>

enum { CHECK_DIGITS = 8, TELLING_BYTES = 64 };

static const char *const kinds[] = {[CODE_LEVEL] = "level/", [CODE_REPLAY] = "replay/"};

typedef struct {
    char text[CHECK_DIGITS + 1];
} Check;

static Check check_of(const char *text, size_t size) {
    Check check;
    print_to(check.text, sizeof check.text, "%08x", hash_bytes(text, size));
    return check;
}

// Between base64's last two signs and those that an address can hold.
static void swap_signs(char *text, const char from[2], const char to[2]) {
    for (; *text; text++)
        if (*text == from[0] || *text == from[1]) *text = to[*text == from[1]];
}

bool code_finish(Code code, Buffer *text, Error *error) {
    size_t start = text->size;
    buffer_print(text, "%s%d/", kinds[code.kind], CODE_VERSION);
    size_t body = text->size;
    base64_encode(code.bytes.bytes, code.bytes.size, text);
    swap_signs(text->bytes + body, "+/", "-_");
    buffer_drop(text, text->size - body - strcspn(text->bytes + body, "="));
    buffer_add_text(text, check_of(text->bytes + start, text->size - start).text);
    buffer_free(&code.bytes);
    return text->size - start < (size_t)MAX_CODE_MB << 20 ||
           error_set(error, ERROR_LIMIT, "it would be over the limit of %d MB", MAX_CODE_MB);
}

CodeKind code_kind(const char *address) {
    for (CodeKind kind = CODE_LEVEL; kind <= CODE_REPLAY; kind++)
        if (strncmp(address, kinds[kind], strlen(kinds[kind])) == 0) return kind;
    return CODE_NONE;
}

void code_tidy(const char *text, size_t size, Buffer *tidy) {
    buffer_clear(tidy);
    for (size_t i = 0; i < size; i++) {
        char sign = text[i];
        if (sign == '#') buffer_clear(tidy);
        else if (isalnum((unsigned char)sign) || sign == '/' || sign == '-' || sign == '_')
            *buffer_extend(tidy, 1) = sign;
    }
}

bool code_is_in(const char *file, size_t size) {
    Buffer start = {};
    code_tidy(file, size < TELLING_BYTES ? size : TELLING_BYTES, &start);
    bool is_code = code_kind(start.bytes);
    buffer_free(&start);
    return is_code;
}

bool code_is_damaged(Error *error) {
    return error_set(error, ERROR_DATA, "it is damaged");
}

static bool read_tidy(Code *code, const Buffer *text, Error *error) {
    *code = (Code){code_kind(text->bytes)};
    if (!code->kind)
        return error_set(error, ERROR_DATA,
                         "it is not a level's code or a replay, which start with "
                         "\"level/\" or \"replay/\"");
    size_t start = strlen(kinds[code->kind]);
    size_t end = text->size - CHECK_DIGITS;
    if (text->size < start + 2 + CHECK_DIGITS ||
        strcmp(check_of(text->bytes, end).text, text->bytes + end) != 0)
        return error_set(error, ERROR_DATA,
                         "it has been cut short or altered, so ask for all of it again");
    if (text->bytes[start] != '0' + CODE_VERSION || text->bytes[start + 1] != '/')
        return error_set(error, ERROR_DATA, "it is from a newer release");
    Buffer body = {};
    buffer_add(&body, text->bytes + start + 2, end - start - 2);
    swap_signs(body.bytes, "-_", "+/");
    base64_decode(body.bytes, &code->bytes);
    buffer_free(&body);
    return true;
}

bool code_read(Code *code, const char *text, size_t size, Error *error) {
    Buffer tidy = {};
    code_tidy(text, size, &tidy);
    bool is_read = read_tidy(code, &tidy, error);
    buffer_free(&tidy);
    return is_read;
}
