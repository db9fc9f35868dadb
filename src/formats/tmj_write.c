#include "formats/tmj.h"

#include "base/memory.h"
#include "base/string.h"
#include "map/fields.h"
#include "map/terrain.h"

#include <string.h>

static Node *write_element(Arena *arena, Node *parent, const char *key, const Node *element);

// XML may spell a number in ways that JSON forbids, such as ".5". nullptr if it is no number.
static const char *json_number(Arena *arena, const char *text) {
    const char *end = text;
    double number = string_take_real(&end);
    if (end[strspn(end, " ")] || !isfinite(number)) return nullptr;
    const char *digits = text + (*text == '-');
    size_t whole = strspn(digits, "0123456789");
    size_t fraction = digits[whole] == '.' ? strspn(digits + whole + 1, "0123456789") : 0;
    bool is_json =
        whole && (whole == 1 || *digits != '0') && !digits[whole + (fraction ? fraction + 1 : 0)];
    if (is_json) return text;
    const char *shorter = arena_print(arena, "%.15g", number);
    return string_take_real(&(const char *){shorter}) == number
               ? shorter
               : arena_print(arena, "%.17g", number);
}

static const char *json_boolean(const char *text) {
    if (string_is(text, "1") || string_is(text, "true")) return "true";
    return string_is(text, "0") || string_is(text, "false") ? "false" : nullptr;
}

// What does not fit its type is kept as a string.
static Node *write_scalar(Arena *arena, Node *parent, const char *key, Spelling spelling,
                          const char *text) {
    const char *bare = spelling == AS_BOOLEAN ? json_boolean(text) : nullptr;
    if (spelling == AS_NUMBER) bare = json_number(arena, tmj_plain_number(arena, text));
    return json_add(arena, parent, key, bare ? NODE_BARE : NODE_STRING, bare ? bare : text);
}

static void write_numbers(Arena *arena, Node *parent, const char *key, const char *text) {
    Buffer numbers = {};
    if (strncmp(text, "0x", 2) == 0) { // an old Wang id
        uint8_t colours[8];
        terrain_read_wang_id(text, colours);
        for (int i = 0; i < COUNT(colours); i++)
            buffer_print(&numbers, ",%d", colours[i]);
    } else
        for (char *part = arena_text(arena, text), *rest = nullptr; part; part = rest) {
            rest = string_split(part, ',');
            const char *number = json_number(arena, part);
            buffer_print(&numbers, ",%s", number ? number : "-1");
        }
    json_add(arena, json_add(arena, parent, key, NODE_ARRAY, nullptr), nullptr, NODE_BARE,
             arena_take(arena, &numbers) + 1);
}

static void write_points(Arena *arena, Node *parent, const char *key, const char *text) {
    Node *array = json_add(arena, parent, key, NODE_ARRAY, nullptr);
    for (char *x = arena_text(arena, text), *y = nullptr; (y = string_split(x, ','));) {
        y += strspn(y, " ");
        char *rest = string_split(y, ' ');
        Node *point = json_add(arena, array, nullptr, NODE_OBJECT, nullptr);
        write_scalar(arena, point, "x", AS_NUMBER, x);
        write_scalar(arena, point, "y", AS_NUMBER, y);
        x = rest;
    }
}

static void write_value(Arena *arena, Node *parent, const char *key, const Node *property);

static void write_members(Arena *arena, Node *object, const Node *property) {
    EACH_CHILD (member, node_child(property, "properties"), "property") {
        write_value(arena, object, field_text(member, "name", ""), member);
        // A member has no type here, so a float must look like one even when it is whole.
        Node *value = object->last;
        if (string_is(node_get(member, "type"), "float") && value->kind == NODE_BARE &&
            !strpbrk(value->text, ".eE"))
            value->text = arena_print(arena, "%s.0", value->text);
    }
}

static void write_value(Arena *arena, Node *parent, const char *key, const Node *property) {
    const char *type = node_get(property, "type");
    bool has_scalar = node_get(property, "value");
    if (json_member(property, "value"))
        json_add_copy(arena, parent, key, json_member(property, "value"));
    else if (string_is(type, "class") && !has_scalar)
        write_members(arena, json_add(arena, parent, key, NODE_OBJECT, nullptr), property);
    else if (string_is(type, "list") && !has_scalar) {
        Node *array = json_add(arena, parent, key, NODE_ARRAY, nullptr);
        EACH_CHILD (item, property, "item")
            write_element(arena, array, nullptr, item);
    } else {
        Spelling spelling = string_is(type, "bool") ? AS_BOOLEAN : AS_STRING;
        if (string_is(type, "int") || string_is(type, "float") || string_is(type, "object"))
            spelling = AS_NUMBER;
        write_scalar(arena, parent, key, spelling, property_text(property));
    }
}

// Cells have been written afresh, as CSV that starts on a new line or as base64 that does not.
static void write_cells(Arena *arena, Node *parent, const char *text) {
    if (*text != '\n') json_add(arena, parent, "data", NODE_STRING, text);
    else
        json_add(arena, json_add(arena, parent, "data", NODE_ARRAY, nullptr), nullptr, NODE_BARE,
                 text);
}

static void write_children(Arena *arena, Node *parent, const Field *field, const Node *element) {
    Node array = {NODE_ARRAY, .name = field->key};
    if (!field->within)
        EACH_CHILD (child, element, field->name)
            write_element(arena, &array, nullptr, child);
    else
        EACH_CHILD (holder, element, field->within)
            EACH_CHILD (child, holder, field->name)
                write_element(arena, &array, nullptr, child);
    if (array.first || field->fallback) json_add_copy(arena, parent, field->key, &array);
}

static void write_layers(Arena *arena, Node *parent, const Node *group) {
    Node *array = json_add(arena, parent, "layers", NODE_ARRAY, nullptr);
    for (const Node *child = group->first; child; child = child->next)
        if (node_is_layer(child)) write_element(arena, array, nullptr, child);
        else if (!child->name) json_add_copy(arena, array, nullptr, child);
}

static const char *attribute_text(Arena *arena, const Field *field, const Node *element) {
    const Node *holder = field->within ? node_child(element, field->within) : element;
    const char *text = field_text(holder, field_name(field), nullptr);
    const Node *embedded = field->spelling == AS_IMAGE ? node_child(holder, "data") : nullptr;
    if (embedded && embedded->text && !field_text(holder, "source", nullptr)) {
        const char *format = field_text(holder, "format", "png");
        return arena_print(arena, "data:image/%s;base64,%s", strchr(format, ';') ? "png" : format,
                           embedded->text);
    }
    if (text && string_is(field->key, "transparentcolor") && *text != '#')
        return arena_print(arena, "#%s", text);
    if (!text && holder && field->spelling == AS_POINTS) return "";
    // A default would override the template, or stand beside the name of a tileset's own file.
    return text || element->link ? text : field->fallback;
}

static void write_attribute(Arena *arena, Node *object, const Field *field, const Node *element) {
    const char *text = attribute_text(arena, field, element);
    if (!text) return;
    if (field->spelling == AS_NUMBERS) write_numbers(arena, object, field->key, text);
    else if (field->spelling == AS_POINTS) write_points(arena, object, field->key, text);
    else write_scalar(arena, object, field->key, field->spelling, text);
}

static void write_field(Arena *arena, Node *object, const Field *field, const Node *element) {
    const Node *holder = field->within ? node_child(element, field->within) : element;
    switch (field->spelling) {
    case AS_TEXT:
        json_add(arena, object, field->key, NODE_STRING, element->text ? element->text : "");
        break;
    case AS_CELLS:
        if (holder && holder->text) write_cells(arena, object, holder->text);
        break;
    case AS_VALUE: write_value(arena, object, field->key, element); break;
    case AS_PRESENCE:
        if (node_child(element, field->key)) json_add(arena, object, field->key, NODE_BARE, "true");
        break;
    case AS_CHILD:
        if (node_child(element, field->key))
            write_element(arena, object, field->key, node_child(element, field->key));
        break;
    case AS_CHILDREN: write_children(arena, object, field, element); break;
    case AS_LAYERS: write_layers(arena, object, element); break;
    default: write_attribute(arena, object, field, element);
    }
}

static Node *write_element(Arena *arena, Node *parent, const char *key, const Node *element) {
    const Schema *schema = schema_for_element(element->name);
    Node *object = json_add(arena, parent, key, NODE_OBJECT, nullptr);
    if (schema->type && !node_get(element, "firstgid"))
        json_add(arena, object, "type", NODE_STRING, schema->type);
    for (const Field *field = schema->fields; field->key; field++)
        write_field(arena, object, field, element);
    bool has_value = node_is(element, "property") || node_is(element, "item");
    for (const Node *child = element->first; child; child = child->next)
        if (child->kind >= NODE_OBJECT && child->name &&
            !(has_value && string_is(child->name, "value")))
            json_add_copy(arena, object, child->name, child);
    return object;
}

Node *tmj_write(Arena *arena, const Node *root) {
    return write_element(arena, &(Node){.file = root->file}, nullptr, root);
}
