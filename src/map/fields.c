#include "map/fields.h"

#include "base/string.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *field_text(const Node *node, const char *name, const char *fallback) {
    const char *text = node_get(node, name);
    return text && *text ? text : fallback;
}

const char *field_class(const Node *node, const char *fallback) {
    return field_text(node, "class", field_text(node, "type", fallback));
}

static double read_number(const Node *node, const char *name, const char *text, Range range,
                          Error *error) {
    const char *end = text;
    double number = text ? string_take_real(&end) : range.fallback;
    bool is_number = !text || !end[strspn(end, " ")];
    if (is_number && number >= range.least && number <= range.most) return number;
    if (!text) node_fail(node, error, ERROR_DATA, "the %s has no %s", node->name, name);
    else
        node_fail(node, error, is_number && number > range.most ? ERROR_LIMIT : ERROR_DATA,
                  "the %s's %s is \"%.40s\", and must be a number from %.15g to the limit of %.15g",
                  node->name, name, text, range.least, range.most);
    return fmax(range.fallback, range.least);
}

double field_number(const Node *node, const char *name, Range range, Error *error) {
    return read_number(node, name, field_text(node, name, nullptr), range, error);
}

int field_int(const Node *node, const char *name, Range range, Error *error) {
    double number = field_number(node, name, range, error);
    if (number != floor(number))
        node_fail(node, error, ERROR_DATA, "the %s's %s is %g, and must be a whole number",
                  node->name, name, number);
    return (int)number;
}

int field_choice(const Node *node, const char *name, const char *words, Error *error) {
    const char *text = field_text(node, name, nullptr);
    if (!text) return 0;
    int index = string_find_word(text, words);
    if (index >= 0) return index;
    node_fail(node, error, ERROR_DATA, "the %s's %s is \"%.40s\", and must be one of: %s",
              node->name, name, text, words);
    return 0;
}

bool field_flag(const Node *node, const char *name, bool fallback, Error *error) {
    if (!field_text(node, name, nullptr)) return fallback;
    return field_choice(node, name, "0 1 false true", error) % 2;
}

Colour field_colour(const Node *node, const char *name, Colour fallback, Error *error) {
    const char *text = field_text(node, name, nullptr);
    if (!text) return fallback;
    const char *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 3 && length != 6 && length != 8)) {
        node_fail(node, error, ERROR_DATA,
                  "the %s's %s is \"%.40s\", and must be a colour, as #RRGGBB or #AARRGGBB",
                  node->name, name, text);
        return fallback;
    }
    // Tiled writes the transparent colour with no "#", and takes any other without one as unset.
    if (digits == text && !string_is(name, "trans")) return fallback;
    uint32_t hex = 0;
    for (; *digits; digits++)
        hex = hex << 4 | (uint32_t)(*digits <= '9' ? *digits - '0' : (*digits | ' ') - 'a' + 10);
    if (length == 3) hex = ((hex & 0xf00) << 8 | (hex & 0xf0) << 4 | (hex & 0xf)) * 0x11;
    return colour_fade(RGB(hex), length == 8 ? (int)(hex >> 24) : 255);
}

const Node *property_find(const Node *owner, const char *name) {
    const Node *found = nullptr;
    EACH_CHILD (list, owner, "properties")
        EACH_CHILD (property, list, "property")
            if (strcasecmp(field_text(property, "name", ""), name) == 0) found = property;
    return found;
}

const char *property_text(const Node *property) {
    if (!property) return nullptr;
    return field_text(property, "value", property->text ? property->text : "");
}

const Node *property_given(const Node *owner, const char *name) {
    const Node *property = property_find(owner, name);
    return property && *property_text(property) ? property : nullptr;
}

const Node *property_in_either(const Node *owner, const Node *other, const char *name) {
    const Node *property = property_given(owner, name);
    return property ? property : property_given(other, name);
}

double property_number(const Node *property, Range range, Error *error) {
    if (!property) return range.fallback;
    return read_number(property, node_get(property, "name"), property_text(property), range, error);
}

int property_choice(const Node *owner, const char *name, const char *words, Error *error) {
    const Node *property = property_given(owner, name);
    int choice = property ? string_find_word(property_text(property), words) : 0;
    if (choice < 0)
        node_fail(property, error, ERROR_DATA, "%s cannot be \"%.80s\"; try one of: %s", name,
                  property_text(property), words);
    return int_max(choice, 0);
}

void property_set(Arena *arena, Node *owner, const char *name, const char *value) {
    Node *property = (Node *)property_find(owner, name);
    if (!property) {
        Node *list = node_child(owner, "properties");
        property = node_add(arena, list ? list : node_add(arena, owner, "properties"), "property");
        node_set(arena, property, "name", name);
    }
    node_set(arena, property, "value", value);
}

bool node_is_marked(const Node *node, const char *mark) {
    const char *value = property_text(property_find(node, mark));
    if (value) return strcasecmp(value, "true") == 0 || string_is(value, "1");
    return strcasecmp(field_class(node, ""), mark) == 0;
}
