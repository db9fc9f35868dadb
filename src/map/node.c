#include "map/node.h"

#include "base/print.h"
#include "base/string.h"

#include <string.h>

Node *node_add(Arena *arena, Node *parent, const char *name) {
    Node *child = arena_new(arena, 1, sizeof *child);
    *child = (Node){.name = name, .file = parent->file, .line = parent->line};
    node_adopt(parent, child);
    return child;
}

void node_adopt(Node *parent, Node *child) {
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    child->next = nullptr;
}

void node_remove_all(Node *parent, const char *name) {
    Node *child = parent->first;
    parent->first = parent->last = nullptr;
    for (Node *next = nullptr; child; child = next) {
        next = child->next;
        if (!string_is(child->name, name)) node_adopt(parent, child);
    }
}

bool node_is(const Node *node, const char *name) {
    return node && node->kind == NODE_ELEMENT && string_is(node->name, name);
}

const char *node_get(const Node *node, const char *attribute) {
    for (const Attribute *each = node ? node->attributes : nullptr; each; each = each->next)
        if (string_is(each->name, attribute)) return each->value;
    return nullptr;
}

static Node *first_named(Node *node, const char *name) {
    while (node && !node_is(node, name))
        node = node->next;
    return node;
}

Node *node_child(const Node *node, const char *name) {
    return node ? first_named(node->first, name) : nullptr;
}

Node *node_again(const Node *node) {
    return first_named(node->next, node->name);
}

int node_count(const Node *node, const char *name) {
    int count = 0;
    EACH_CHILD (child, node, name)
        count++;
    return count;
}

void node_set(Arena *arena, Node *node, const char *attribute, const char *value) {
    Attribute **slot = &node->attributes;
    while (*slot && !string_is((*slot)->name, attribute))
        slot = &(*slot)->next;
    if (!value) {
        if (*slot) *slot = (*slot)->next;
        return;
    }
    if (!*slot) *slot = arena_new(arena, 1, sizeof **slot);
    (*slot)->name = attribute;
    (*slot)->value = value;
}

void node_set_int(Arena *arena, Node *node, const char *attribute, int value) {
    node_set(arena, node, attribute, arena_print(arena, "%d", value));
}

void node_own_attributes(Arena *arena, Node *node) {
    for (Attribute **slot = &node->attributes; *slot; slot = &(*slot)->next)
        *slot = memcpy(arena_new(arena, 1, sizeof **slot), *slot, sizeof **slot);
}

bool node_is_layer(const Node *node) {
    return node_is(node, "layer") || node_is(node, "objectgroup") || node_is(node, "imagelayer") ||
           node_is(node, "group");
}

bool node_refuse(Error *error) {
    return !error->kind && error_set(error, ERROR_DATA, "the level has a bad value");
}

bool node_explain(const Node *node, Error *error, ErrorKind kind, const char *format, ...) {
    if (error->kind) return false;
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    print_list(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return error_set(error, kind, "%s:%d: %s", node->file->path, node->line, cause);
}
