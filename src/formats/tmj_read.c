#include "formats/tmj.h"

#include "base/string.h"
#include "map/limits.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Arena *arena;
    Error *error;
    int depth; // of the element being filled
} Reader;

static bool expect(Reader reader, const Node *value, NodeKind kind, const char *what) {
    static const char *const kinds[] = {[NODE_OBJECT] = "an object",
                                        [NODE_ARRAY] = "an array",
                                        [NODE_STRING] = "a string or a number"};
    return value->kind == kind || (kind == NODE_STRING && value->kind == NODE_BARE) ||
           node_fail(value, reader.error, ERROR_DATA, "\"%s\" must be %s", what, kinds[kind]);
}

static Node *add_element(Reader *reader, Node *parent, const char *name, const Node *source) {
    Node *element = node_add(reader->arena, parent, name);
    element->line = source->line;
    if (++reader->depth > MAX_ELEMENT_DEPTH)
        node_fail(element, reader->error, ERROR_LIMIT,
                  "elements are nested over the limit of %d levels", MAX_ELEMENT_DEPTH);
    return element;
}

static void read_element(Reader reader, Node *parent, const char *name, Node *object);

static void read_children(Reader reader, Node *parent, const char *name, const Node *array) {
    for (Node *item = array->first; item; item = item->next)
        read_element(reader, parent, name, item);
}

static void read_layers(Reader reader, Node *parent, const Node *array) {
    for (Node *item = array->first, *next = nullptr; item; item = next) {
        next = item->next;
        const Node *type = json_member(item, "type");
        const Schema *schema = type ? schema_for_type(type->text) : nullptr;
        if (!type) node_fail(item, reader.error, ERROR_DATA, "the layer has no \"type\"");
        else if (schema && node_is_layer(&(Node){.name = schema->element}))
            read_element(reader, parent, schema->element, item);
        else node_adopt(parent, item); // a newer kind, which keeps its place among the layers
    }
}

const char *tmj_plain_number(Arena *arena, const char *text) {
    if (!strpbrk(text, ".eE")) return text;
    const char *end = text;
    double number = string_take_real(&end);
    bool is_whole = !*end && number == floor(number) && fabs(number) < 1e15;
    return is_whole ? arena_print(arena, "%.0f", number) : text;
}

static const char *bare_type(const char *text) {
    if (string_is(text, "true") || string_is(text, "false")) return "bool";
    return strpbrk(text, ".eE") ? "float" : "int";
}

static bool holds_only_objects(const Node *array) {
    for (const Node *item = array->first; item; item = item->next)
        if (item->kind != NODE_OBJECT) return false;
    return true;
}

static void read_value(Reader reader, Node *property, Node *value);

// JSON gives the members of a class no types, so each is told from its value.
static void read_members(Reader reader, Node *property, const Node *object) {
    if (!object->first) return;
    Node *members = add_element(&reader, property, "properties", object);
    for (Node *value = object->first; value && !reader.error->kind; value = value->next) {
        Reader inner = reader;
        Node *member = add_element(&inner, members, "property", value);
        node_set(reader.arena, member, "name", value->name);
        read_value(inner, member, value);
    }
}

static void read_value(Reader reader, Node *property, Node *value) {
    const char *declared = node_get(property, "type");
    const char *type = nullptr;
    if (value->kind == NODE_OBJECT && (!declared || string_is(declared, "class"))) {
        type = "class";
        read_members(reader, property, value);
    } else if (value->kind == NODE_ARRAY && holds_only_objects(value) &&
               (!declared || string_is(declared, "list"))) {
        type = "list";
        read_children(reader, property, "item", value);
    } else if (value->kind == NODE_STRING) node_set(reader.arena, property, "value", value->text);
    else if (value->kind == NODE_BARE && !string_is(value->text, "null")) {
        type = bare_type(value->text);
        bool is_whole = string_is(declared, "int") || string_is(declared, "object");
        node_set(reader.arena, property, "value",
                 is_whole ? tmj_plain_number(reader.arena, value->text) : value->text);
    } else // Tiled has no such value, and only JSON can keep it
        json_add_copy(reader.arena, property, "value", value);
    if (!declared) node_set(reader.arena, property, "type", type);
    if (string_is(declared, "string")) node_set(reader.arena, property, "type", nullptr);
}

static const char *read_points(Reader reader, const Node *array) {
    Buffer points = {};
    for (const Node *point = array->first; point; point = point->next) {
        const Node *x = json_member(point, "x");
        const Node *y = json_member(point, "y");
        if (x && y && x->text && y->text)
            buffer_print(&points, "%s%s,%s", points.size ? " " : "", x->text, y->text);
        else node_fail(point, reader.error, ERROR_DATA, "a point must have an \"x\" and a \"y\"");
    }
    return arena_take(reader.arena, &points);
}

// Some programs put each number in quotes.
static const char *read_numbers(Reader reader, const Node *array) {
    const Node *run = array->first;
    if (run && run->text && !run->next) return run->text;
    Buffer numbers = {};
    for (; run && expect(reader, run, NODE_STRING, array->name); run = run->next)
        buffer_print(&numbers, "%s%s", run->text, run->next ? "," : "");
    return arena_take(reader.arena, &numbers);
}

static const char *without_minus_ones(Arena *arena, const char *numbers) {
    char *text = arena_text(arena, numbers);
    char *to = text;
    for (const char *from = numbers; *from;)
        if (strncmp(from, "-1", 2) == 0 && (!from[2] || from[2] == ',')) from += 2;
        else *to++ = *from++;
    *to = '\0';
    return text;
}

static const char *read_attribute(Reader reader, Spelling spelling, const Node *value) {
    if (spelling == AS_POINTS) return read_points(reader, value);
    if (spelling == AS_NUMBERS)
        return without_minus_ones(reader.arena, read_numbers(reader, value));
    if (spelling == AS_NUMBER) return tmj_plain_number(reader.arena, value->text);
    if (spelling == AS_BOOLEAN && string_is(value->text, "true")) return "1";
    if (spelling == AS_BOOLEAN && string_is(value->text, "false")) return "0";
    return value->text;
}

static NodeKind kind_for(Spelling spelling, const Node *value) {
    if (spelling == AS_VALUE || (spelling == AS_CELLS && value->kind == NODE_STRING))
        return value->kind;
    if (spelling == AS_CHILD) return NODE_OBJECT;
    bool is_array = spelling == AS_NUMBERS || spelling == AS_POINTS || spelling == AS_CELLS ||
                    spelling >= AS_CHILDREN;
    return is_array ? NODE_ARRAY : NODE_STRING;
}

static void read_contents(Reader reader, Node *holder, const Field *field, Node *value) {
    switch (field->spelling) {
    case AS_VALUE: read_value(reader, holder, value); break;
    case AS_CHILD: read_element(reader, holder, field->key, value); break;
    case AS_CHILDREN: read_children(reader, holder, field->name, value); break;
    case AS_LAYERS: read_layers(reader, holder, value); break;
    case AS_PRESENCE:
        if (string_is(value->text, "true")) add_element(&reader, holder, field->key, value);
        break;
    default: holder->text = value->kind == NODE_ARRAY ? read_numbers(reader, value) : value->text;
    }
}

static void read_field(Reader reader, Node *element, const Field *field, Node *value) {
    if (!expect(reader, value, kind_for(field->spelling, value), field->key)) return;
    bool is_attribute = field->spelling <= AS_IMAGE;
    const char *text = is_attribute ? read_attribute(reader, field->spelling, value) : nullptr;
    // Where there is a template, even a default overrides something. A value needs its type.
    bool is_default = field->fallback && string_is(text, field->fallback) &&
                      !node_get(element, "template") && !string_is(text, "string");
    if (is_default || (string_is(text, "") && field->spelling != AS_POINTS) ||
        (field->spelling == AS_CHILDREN && !value->first))
        return;
    Node *holder = field->within ? node_child(element, field->within) : element;
    if (!holder) holder = add_element(&reader, element, field->within, value);
    else if (field->within) reader.depth++;
    if (is_attribute) node_set(reader.arena, holder, field_name(field), text);
    else read_contents(reader, holder, field, value);
}

static bool is_known(const Schema *schema, const char *key) {
    for (const Field *field = schema->fields; field->key; field++)
        if (string_is(key, field->key)) return true;
    return schema->type && string_is(key, "type");
}

static void read_element(Reader reader, Node *parent, const char *name, Node *object) {
    if (reader.error->kind || !expect(reader, object, NODE_OBJECT, name)) return;
    const Schema *schema = schema_for_element(name);
    Node *element = add_element(&reader, parent, name, object);
    if (is_known(schema, "properties")) tmj_modernise(reader.arena, object);
    for (const Field *field = schema->fields; field->key && !reader.error->kind; field++) {
        Node *value = json_member(object, field->key);
        if (value) read_field(reader, element, field, value);
    }
    for (Node *member = object->first, *next = nullptr; member; member = next) {
        next = member->next;
        if (!is_known(schema, member->name)) node_adopt(element, member);
    }
}

// Older files do not say what they are.
static const char *root_name(const Node *json) {
    if (json_member(json, "layers") || json_member(json, "orientation")) return "map";
    if (json_member(json, "tilewidth")) return "tileset";
    const Node *type = json_member(json, "type");
    const Schema *schema = type ? schema_for_type(type->text) : nullptr;
    return schema ? schema->element : nullptr;
}

Node *tmj_read(Arena *arena, Node *json, Error *error) {
    Node document = {.file = json->file};
    const char *name = root_name(json);
    if (name) read_element((Reader){arena, error}, &document, name, json);
    else node_fail(json, error, ERROR_DATA, "this JSON is not a Tiled map, tileset or template");
    return error->kind ? nullptr : document.first;
}
