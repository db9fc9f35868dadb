// Building and searching JSON values.
#include "formats/syntax.h"

#include "base/string.h"

Node *json_add(Arena *arena, Node *parent, const char *key, NodeKind kind, const char *text) {
    Node *node = node_add(arena, parent, key);
    node->kind = kind;
    node->text = text;
    return node;
}

void json_add_copy(Arena *arena, Node *parent, const char *key, const Node *value) {
    if (!value) return;
    Node *copy = arena_new(arena, 1, sizeof *copy);
    *copy = *value;
    copy->name = key;
    node_adopt(parent, copy);
}

Node *json_member(const Node *object, const char *key) {
    Node *found = nullptr;
    for (Node *member = object ? object->first : nullptr; member; member = member->next)
        if (member->kind >= NODE_OBJECT && string_is(member->name, key)) found = member;
    return found && found->kind == NODE_BARE && string_is(found->text, "null") ? nullptr : found;
}
