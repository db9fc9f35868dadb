// Text to and from a tree of nodes, in XML or in JSON. Nothing here knows what a map is.
#pragma once

#include "base/buffer.h"
#include "map/node.h"

// One file being read.
typedef struct {
    Arena *arena;
    MapFile *file;
    Error *error;
    int *parts; // made so far, for all of the map's files
    bool is_from_link;
    int first_line; // of the text that the parser is given
} Parsing;

// Sets the file's root. The text may be XML or JSON, in UTF-8, UTF-16 or what the XML declares.
bool syntax_read(Parsing parsing, const Buffer *text);

// These return nullptr on failure. A nullptr `encoding` leaves it to the text to say.
Node *xml_read(Parsing parsing, const char *text, size_t size, const char *encoding);
Node *json_read(Parsing parsing, const char *text, size_t size);

// Counts more parts against the limit, and fails if they pass it.
bool parsing_count(Parsing parsing, int parts, int line);
[[gnu::format(printf, 4, 5)]] bool parsing_fail(Parsing parsing, ErrorKind kind, int line,
                                                const char *format, ...);

// Fails if some text holds a character that XML cannot.
bool xml_write(const Node *root, Buffer *out, Error *error);
void json_write(const Node *root, Buffer *out);

// A value, last in `parent`. Only members of an object have a key.
Node *json_add(Arena *arena, Node *parent, const char *key, NodeKind kind, const char *text);

// The copy shares its children with `value`, and adds nothing if that is nullptr.
void json_add_copy(Arena *arena, Node *parent, const char *key, const Node *value);

// The last member of that name, or nullptr. A null counts as no member.
Node *json_member(const Node *object, const char *key);
