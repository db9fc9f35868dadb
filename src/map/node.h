// A map as its files say it: a tree in the shape of TMX, whichever way it was spelt. Saving writes
// this tree, so whatever the engine has no use for survives.
#pragma once

#include "base/arena.h"
#include "base/parts.h"
#include "gfx/image.h"

typedef struct Node Node;

// One of the files that make up a map: the map itself, a tileset, a template or an image.
typedef struct MapFile {
    const char *path;  // where it was found
    const char *meant; // where the map expects it, or nullptr if it is embedded
    Node *root;        // nullptr for an image
    bool is_json;
    Asset bytes; // of an image
    Image image; // its size, and its pixels only while they are being cut up
    // What it means, worked out once however often it is named.
    struct Tileset *tileset;
    struct MapObject *object;
} MapFile;

typedef enum {
    NODE_ELEMENT,
    // These two are written only to XML.
    NODE_TEXT, // that follows another child
    NODE_COMMENT,
    // JSON values, each named by its key. Under an element, they are fields that we do not know.
    NODE_OBJECT,
    NODE_ARRAY,
    NODE_STRING,
    NODE_BARE, // true, false, null, or a run of numbers with commas between them
} NodeKind;

typedef struct Attribute {
    const char *name, *value;
    struct Attribute *next;
} Attribute;

struct Node {
    NodeKind kind;
    int line;
    const MapFile *file; // that holds it
    const char *name;
    const char *text; // or nullptr
    Attribute *attributes;
    Node *first, *last, *next; // its children, and its next sibling
    MapFile *link;             // the file that it names
    struct Cells *cells;       // of a tile layer
};

// A new element, last in `parent`, whose file and line it takes.
Node *node_add(Arena *arena, Node *parent, const char *name);
void node_adopt(Node *parent, Node *child);
void node_remove_all(Node *parent, const char *name);

// These take a nullptr node as an empty one, and give nullptr for what is not there.
bool node_is(const Node *node, const char *name);
const char *node_get(const Node *node, const char *attribute);
Node *node_child(const Node *node, const char *name);
// The next sibling of the same name.
Node *node_again(const Node *node);
int node_count(const Node *node, const char *name);

#define EACH_CHILD(child, node, name) \
    for (Node * (child) = node_child(node, name); (child); (child) = node_again(child))

// Keeps the pointers, not copies. A nullptr value removes the attribute.
void node_set(Arena *arena, Node *node, const char *attribute, const char *value);
void node_set_int(Arena *arena, Node *node, const char *attribute, int value);
// Gives it a list of attributes of its own, so that a change spares any node that shared them.
void node_own_attributes(Arena *arena, Node *node);

// A tile, object, image or group layer.
bool node_is_layer(const Node *node);

// Says where the node is and what is wrong, unless `error` is already set, and returns false. A
// page with no readers can spare the words, since its maps were checked as they were baked.
#define node_fail(node, error, ...) \
    (HAS(READERS) ? node_explain(node, error, __VA_ARGS__) : node_refuse(error))

bool node_refuse(Error *error);
[[gnu::format(printf, 4, 5)]] bool node_explain(const Node *node, Error *error, ErrorKind kind,
                                                const char *format, ...);
