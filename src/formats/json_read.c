// JSON to nodes, through yajl. It streams, so an array of millions of cells costs only its text.
#include "formats/syntax.h"

#include "base/string.h"
#include "map/limits.h"

#include <stdlib.h>
#include <string.h>
#include <yajl/yajl_parse.h>

// An element within an element is an object within an array.
enum { MAX_DEPTH = 2 * MAX_ELEMENT_DEPTH + 2 };

typedef struct {
    Parsing parsing;
    yajl_handle parser;
    const char *text;
    size_t counted; // the text whose lines have been
    int line;
    Node document;
    Node *open[MAX_DEPTH + 1]; // from the document down
    int depth;
    const char *key;
    Buffer numbers; // the run that the last node will hold
} Reader;

static int line_at(Reader *reader, size_t offset) {
    for (; reader->counted < offset; reader->counted++)
        reader->line += reader->text[reader->counted] == '\n';
    return reader->line;
}

static int current_line(Reader *reader) {
    return line_at(reader, yajl_get_bytes_consumed(reader->parser));
}

static void end_numbers(Reader *reader) {
    if (!reader->numbers.size) return;
    reader->open[reader->depth]->last->text =
        arena_copy(reader->parsing.arena, reader->numbers.bytes, reader->numbers.size);
    buffer_clear(&reader->numbers);
}

static bool add_value(Reader *reader, NodeKind kind, const char *text) {
    end_numbers(reader);
    Node *parent = reader->open[reader->depth];
    const char *key = parent->kind == NODE_OBJECT ? reader->key : nullptr;
    json_add(reader->parsing.arena, parent, key, kind, text)->line = current_line(reader);
    return parsing_count(reader->parsing, 1, reader->line);
}

static const char *copy_string(Reader *reader, const unsigned char *bytes, size_t size) {
    const char *text = arena_copy(reader->parsing.arena, bytes, size);
    bool has_nul = strlen(text) < size;
    if (!has_nul && string_is_utf8(text)) return text;
    parsing_fail(reader->parsing, ERROR_DATA, current_line(reader), "some text %s",
                 has_nul ? "holds the character U+0000" : "is not UTF-8; save the file as UTF-8");
    return nullptr;
}

static int add_null(void *reader) {
    return add_value(reader, NODE_BARE, "null");
}

static int add_boolean(void *reader, int value) {
    return add_value(reader, NODE_BARE, value ? "true" : "false");
}

static int add_number(void *context, const char *digits, size_t size) {
    Reader *reader = context;
    if (reader->open[reader->depth]->kind != NODE_ARRAY)
        return add_value(reader, NODE_BARE, arena_copy(reader->parsing.arena, digits, size));
    if (reader->numbers.size) *buffer_extend(&reader->numbers, 1) = ',';
    else if (!add_value(reader, NODE_BARE, "")) return false;
    buffer_add(&reader->numbers, digits, size);
    return true;
}

static int add_string(void *reader, const unsigned char *bytes, size_t size) {
    const char *text = copy_string(reader, bytes, size);
    return text && add_value(reader, NODE_STRING, text);
}

static int note_key(void *context, const unsigned char *bytes, size_t size) {
    Reader *reader = context;
    reader->key = copy_string(reader, bytes, size);
    return reader->key != nullptr;
}

static int open_value(Reader *reader, NodeKind kind) {
    if (reader->depth == MAX_DEPTH)
        return parsing_fail(reader->parsing, ERROR_LIMIT, current_line(reader),
                            "values are nested over the limit of %d levels", MAX_DEPTH);
    if (!add_value(reader, kind, nullptr)) return false;
    reader->open[reader->depth + 1] = reader->open[reader->depth]->last;
    return ++reader->depth;
}

static int open_object(void *reader) {
    return open_value(reader, NODE_OBJECT);
}

static int open_array(void *reader) {
    return open_value(reader, NODE_ARRAY);
}

static int close_value(void *context) {
    Reader *reader = context;
    end_numbers(reader);
    reader->depth--;
    return true;
}

static void explain(Reader *reader) {
    unsigned char *message = yajl_get_error(reader->parser, false, nullptr, 0);
    const char *cause = strchr((char *)message, ':');
    cause = cause ? cause + 2 : (char *)message;
    parsing_fail(reader->parsing, ERROR_DATA, current_line(reader), "bad JSON: %.*s",
                 (int)strcspn(cause, "\n"), cause);
    yajl_free_error(reader->parser, message);
}

Node *json_read(Parsing parsing, const char *text, size_t size) {
    static const yajl_callbacks callbacks = {
        .yajl_null = add_null,
        .yajl_boolean = add_boolean,
        .yajl_number = add_number,
        .yajl_string = add_string,
        .yajl_start_map = open_object,
        .yajl_map_key = note_key,
        .yajl_end_map = close_value,
        .yajl_start_array = open_array,
        .yajl_end_array = close_value,
    };
    Reader reader = {parsing, .text = text, .line = parsing.first_line};
    reader.document.file = parsing.file;
    reader.open[0] = &reader.document;
    reader.parser = yajl_alloc(&callbacks, nullptr, &reader);
    if (!reader.parser) abort();
    // Its check lets some bad UTF-8 through, so copy_string() makes its own.
    yajl_config(reader.parser, yajl_dont_validate_strings, true);
    if (yajl_parse(reader.parser, (const unsigned char *)text, size) != yajl_status_ok)
        explain(&reader);
    else if (reader.depth)
        parsing_fail(parsing, ERROR_DATA, line_at(&reader, size),
                     "bad JSON: the file is cut short");
    yajl_free(reader.parser);
    buffer_free(&reader.numbers);
    return parsing.error->kind ? nullptr : reader.document.first;
}
