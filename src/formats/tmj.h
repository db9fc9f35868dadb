// Tiled's JSON as another spelling of TMX. One table says where each key goes, and is read both
// ways. It holds no meanings: those are in map/.
#pragma once

#include "formats/syntax.h"

// Turns the JSON of a map, tileset or template into elements, using it up. nullptr on failure.
Node *tmj_read(Arena *arena, Node *json, Error *error);
Node *tmj_write(Arena *arena, const Node *root);

// Rewrites the properties and tiles of one object as arrays, as they have been since Tiled 1.2.
void tmj_modernise(Arena *arena, Node *object);

// Drops the point from a whole number, since Tiled reads a width of "16.0" in TMX as 0.
const char *tmj_plain_number(Arena *arena, const char *text);

typedef enum {
    // An attribute.
    AS_STRING,
    AS_NUMBER,
    AS_BOOLEAN,
    AS_NUMBERS, // with commas between, where nothing stands for -1
    AS_POINTS,  // "x,y x,y"
    AS_IMAGE,   // a path or, for an embedded image, a data: address
    // Something else.
    AS_TEXT,     // the element's text
    AS_CELLS,    // the same, but in JSON an array unless it is base64
    AS_VALUE,    // of a custom property, by its type
    AS_PRESENCE, // an empty child, for true
    AS_CHILD,
    AS_CHILDREN,
    AS_LAYERS,
} Spelling;

typedef struct {
    const char *key;
    Spelling spelling;
    const char *fallback; // which TMX leaves out and JSON does not
    const char *within;   // the child that holds it, if the element itself does not
    const char *name;     // of the attribute or child, if that is not the key
} Field;

typedef struct {
    const char *element;
    const Field *fields; // ending with a keyless one, in the order that TMX needs
    const char *type;    // for its "type" key, where that only says what it is
} Schema;

// Both return nullptr if there is none.
const Schema *schema_for_element(const char *element);
const Schema *schema_for_type(const char *type);

static inline const char *field_name(const Field *field) {
    return field->name ? field->name : field->key;
}
