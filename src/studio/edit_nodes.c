#include "studio/edit.h"

#include "base/string.h"
#include "map/fields.h"

#include <string.h>

void edit_attribute(Document *document, const Node *node, const char *name, const char *value) {
    const char *old = node_get(node, name);
    if (value ? string_is(old, value) : !old) return;
    Arena *arena = &document->map.arena;
    node_own_attributes(arena, document_touch(document, node));
    node_set(arena, (Node *)node, arena_text(arena, name),
             value ? arena_text(arena, value) : nullptr);
}

void edit_number(Document *document, const Node *node, const char *name, double value) {
    // Adding zero turns -0 into 0.
    edit_attribute(document, node, name, arena_print(&document->map.arena, "%.12g", value + 0.0));
}

static const Node *child_before(const Node *parent, const Node *node) {
    if (!node) return parent->last;
    const Node *child = parent->first;
    while (child && child->next != node)
        child = child->next;
    return child;
}

void edit_insert(Document *document, const Node *parent, const Node *node, const Node *before) {
    const Node *previous = child_before(parent, before);
    Node *changed = document_touch(document, parent);
    document_touch(document, node)->next = (Node *)before;
    *(previous ? &document_touch(document, previous)->next : &changed->first) = (Node *)node;
    if (!before) changed->last = (Node *)node;
}

Node *edit_add(Document *document, const Node *parent, const char *name, const Node *before) {
    Node *node = arena_new(&document->map.arena, 1, sizeof *node);
    *node = (Node){.name = name, .file = document->map.files[0], .line = parent->line};
    edit_insert(document, parent, node, before);
    return node;
}

void edit_remove(Document *document, const Node *parent, const Node *node) {
    const Node *previous = child_before(parent, node);
    Node *changed = document_touch(document, parent);
    *(previous ? &document_touch(document, previous)->next : &changed->first) = node->next;
    if (parent->last == node) changed->last = (Node *)previous;
}

Node *edit_copy(Document *document, const Node *node) {
    Arena *arena = &document->map.arena;
    Node *copy = memcpy(arena_new(arena, 1, sizeof *copy), node, sizeof *copy);
    copy->first = copy->last = copy->next = nullptr;
    for (const Node *child = node->first; child; child = child->next)
        node_adopt(copy, edit_copy(document, child));
    return copy;
}

static void remove_property(Document *document, const Node *owner, const Node *property) {
    EACH_CHILD (list, owner, "properties") {
        if (list->first != property && !child_before(list, property)) continue;
        edit_remove(document, list, property);
        if (!list->first) edit_remove(document, owner, list);
    }
}

void edit_property(Document *document, const Node *owner, const char *name, const char *type,
                   const char *value) {
    const Node *property = property_find(owner, name);
    if (!value) {
        if (property) remove_property(document, owner, property);
        return;
    }
    if (!property) {
        const Node *list = node_child(owner, "properties");
        if (!list) list = edit_add(document, owner, "properties", owner->first);
        property = edit_add(document, list, "property", nullptr);
        edit_attribute(document, property, "name", name);
    }
    if (type)
        edit_attribute(document, property, "type", string_is(type, "string") ? nullptr : type);
    if (string_is(property_text(property), value) && (property->text || *value)) return;
    if (property->text) document_touch(document, property)->text = nullptr;
    edit_attribute(document, property, "value", value);
}

void edit_give_id(Document *document, const Node *node, const char *counter, int least) {
    const Node *root = map_root(&document->map);
    int id = int_max(field_int(root, counter, (Range){1, 1, INT32_MAX - 1}, &(Error){}), least);
    edit_number(document, node, "id", id);
    edit_number(document, root, counter, id + 1.0);
}
