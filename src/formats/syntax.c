#include "formats/syntax.h"

#include "base/busy.h"
#include "base/print.h"
#include "base/unicode.h"
#include "map/limits.h"

#include <string.h>

bool parsing_fail(Parsing parsing, ErrorKind kind, int line, const char *format, ...) {
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    print_list(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return node_explain(&(Node){.file = parsing.file, .line = line}, parsing.error, kind, "%s",
                        cause);
}

bool parsing_count(Parsing parsing, int parts, int line) {
    int most = map_limit(MAX_PARTS, parsing.is_from_link);
    return (*parsing.parts += parts) <= most ||
           parsing_fail(parsing, ERROR_LIMIT, line,
                        "the map is over the limit of %d elements, attributes and values", most);
}

// A low count of a large file's parts, from its punctuation, so that one far past the limit is
// refused before any is made. Cells of the form <tile gid="1"/> take no part.
static int fewest_parts(const char *text, size_t size) {
    int openings = 0;
    int members = 0;
    for (const char *at = text + 1; size > MAX_PARTS && at < text + size; at++)
        if (*text == '{') {
            openings += *at == '{' || *at == '[';
            members += *at == ':';
        } else if (*at == '<') openings += at[1] != '/' && strncmp(at, "<tile", 5) != 0;
        else members += *at == '=' && at[-1] != 'd';
    return int_max(openings, members);
}

static bool read_unmarked(Parsing parsing, const char *text, size_t size, const char *encoding) {
    parsing.first_line = 1;
    for (; size && *text && strchr(" \t\r\n", *text); text++, size--)
        parsing.first_line += *text == '\n';
    MapFile *file = parsing.file;
    busy_with("Reading the file", 0, (int64_t)size);
    if (!size) return error_set(parsing.error, ERROR_DATA, "%s: is empty", file->path);
    if (fewest_parts(text, size) > MAX_PARTS) return parsing_count(parsing, MAX_PARTS + 1, 1);
    file->is_json = *text == '{';
    if (file->is_json) file->root = json_read(parsing, text, size);
    else if (*text == '<' || !*text) file->root = xml_read(parsing, text, size, encoding);
    else
        error_set(parsing.error, ERROR_DATA,
                  "%s: is not one of Tiled's files, which start with \"<\" or \"{\"", file->path);
    return file->root;
}

// A byte order mark outranks a declaration, which an editor leaves as it was.
bool syntax_read(Parsing parsing, const Buffer *text) {
    ByteOrderMark mark = unicode_find_mark(text->bytes, text->size);
    const char *start = mark.size ? text->bytes + mark.size : text->bytes;
    size_t size = text->size - mark.size;
    if (!mark.utf16) return read_unmarked(parsing, start, size, mark.size ? "UTF-8" : nullptr);
    Buffer utf8 = {};
    bool is_read = unicode_decode(mark.utf16, start, size, &utf8)
                       ? read_unmarked(parsing, utf8.bytes, utf8.size, "UTF-8")
                       : error_set(parsing.error, ERROR_DATA,
                                   "%s: starts as UTF-16 text, but is damaged", parsing.file->path);
    buffer_free(&utf8);
    return is_read;
}
