#include "studio/details.h"

#include "base/containers.h"
#include "base/string.h"
#include "map/fields.h"

#include <stdlib.h>
#include <strings.h>

// clang-format off
static const Suggestion attributes[][10] = {
    [ABOUT_MAP] = {{"backgroundcolor", "color"}, {"tilewidth", "int"}, {"tileheight", "int"}},
    [ABOUT_LAYER] = {{"name"}, {"opacity", "float", "1"}, {"offsetx", "float", "0"},
                     {"offsety", "float", "0"}, {"parallaxx", "float", "1"},
                     {"parallaxy", "float", "1"}, {"tintcolor", "color"}},
    [ABOUT_OBJECT] = {{"type"}, {"name"}, {"x", "float", "0"}, {"y", "float", "0"},
                      {"width", "float", "0"}, {"height", "float", "0"}, {"rotation", "float", "0"}},
    [ABOUT_TILE] = {{"type"}},
};
static const Suggestion slope_heights[] = {{"left", "float", "0"}, {"right", "float"}, {}};
// clang-format on

static const TileKind *tile_in_hand(Studio *studio) {
    return map_kind(studio_map(studio), patch_single(&studio->brush));
}

static bool details_exist(Studio *studio, Subject subject) {
    const void *subjects[] = {studio, studio->layer, objects_last(studio), tile_in_hand(studio)};
    return subjects[subject];
}

// A tile that nothing has been said of has none.
static const Node *owner_of(Studio *studio) {
    if (studio->subject == ABOUT_TILE) return tile_in_hand(studio)->node;
    const Node *owners[] = {map_root(studio_map(studio)), studio->layer, objects_last(studio)};
    return owners[studio->subject];
}

static void add_property(Detail **list, const Node *owner, Suggestion what) {
    for (ptrdiff_t i = 0; i < arrlen(*list); i++)
        if ((*list)[i].holding == HELD_AS_PROPERTY &&
            strcasecmp((*list)[i].what.name, what.name) == 0)
            return;
    arrput(*list,
           ((Detail){what, HELD_AS_PROPERTY, property_text(property_find(owner, what.name))}));
}

static void add_suggestions(Detail **list, const Node *owner, const Suggestion *suggestions) {
    for (int i = 0; i < MAX_SUGGESTIONS && suggestions[i].name; i++)
        add_property(list, owner, suggestions[i]);
}

static void add_marks(Detail **list, const Node *owner, int count) {
    for (int i = 0; i < count; i++)
        add_property(list, owner,
                     (Suggestion){tile_marks[i].word, "bool",
                                  node_is_marked(owner, tile_marks[i].word) ? "true" : "false"});
}

static void add_suggested(Studio *studio, Detail **list, const Node *owner) {
    const Kit *kit = studio->game ? studio->game->kit : nullptr;
    const MapObject *object =
        studio->subject == ABOUT_OBJECT ? document_object(&studio->document, owner) : nullptr;
    const Piece *piece = object ? piece_of(studio->game, object) : nullptr;
    if (studio->subject == ABOUT_MAP) {
        add_property(list, owner, (Suggestion){"title"});
        add_property(list, owner, (Suggestion){"game", .choices = studio->game_names.bytes});
        if (kit) add_suggestions(list, owner, kit->properties);
    } else if (piece) add_suggestions(list, owner, piece->properties);
    else if (node_is(owner, "layer")) add_marks(list, owner, 1);
    else if (studio->subject == ABOUT_TILE) {
        add_marks(list, owner, marks_count(studio));
        if (node_is_marked(owner, "slope")) add_suggestions(list, owner, slope_heights);
    }
    const Node *text = object ? node_child(owner, "text") : nullptr;
    if (text) arrput(*list, ((Detail){{"text"}, HELD_AS_TEXT, text->text}));
}

// Tiled 1.9 writes "class" where the others write "type".
static const char *spelt_for(const Node *owner, const char *attribute) {
    return string_is(attribute, "type") && node_get(owner, "class") ? "class" : attribute;
}

Detail *details_list(Studio *studio) {
    if (!details_exist(studio, studio->subject)) return nullptr;
    Detail *list = nullptr;
    const Node *owner = owner_of(studio);
    add_suggested(studio, &list, owner);
    EACH_CHILD (holder, owner, "properties")
        EACH_CHILD (property, holder, "property")
            if (arrlen(list) < MAX_DETAILS)
                add_property(
                    &list, owner,
                    (Suggestion){field_text(property, "name", ""), node_get(property, "type")});
    for (const Suggestion *each = attributes[studio->subject]; each->name; each++) {
        Suggestion what = *each;
        // An object may have its class from its tile.
        if (each == attributes[ABOUT_OBJECT])
            what.usual = document_object(&studio->document, owner)->type;
        arrput(list, ((Detail){what, HELD_AS_ATTRIBUTE,
                               field_text(owner, spelt_for(owner, what.name), nullptr)}));
    }
    return list;
}

static bool suits_type(const char *value, const char *type) {
    int64_t whole = 0;
    if (string_is(type, "int") || string_is(type, "object"))
        return string_to_number(value, INT32_MIN, INT32_MAX, &whole);
    if (string_is(type, "float")) return isfinite(string_take_real(&value)) && !*value;
    size_t digits = *value == '#' ? strspn(value + 1, "0123456789abcdefABCDEF") : 0;
    return !string_is(type, "color") || ((digits == 6 || digits == 8) && !value[1 + digits]);
}

static bool refuse(Studio *studio, Suggestion what) {
    const char *kind = string_is(what.type, "float") ? "a number, such as 2.5" : "a whole number";
    Error error;
    error_set(&error, ERROR_DATA, "\"%.80s\" must be %s", what.name,
              string_is(what.type, "color") ? "a colour, such as #99ccff" : kind);
    return studio_fail(studio, "", &error);
}

// C reads more spellings, such as "+.5" and "007", than JSON and other programs do.
static const char *plainly_spelt(Document *document, const char *value, const char *type) {
    bool is_number = value && type && string_find_word(type, "int float object") >= 0;
    return is_number ? arena_print(&document->map.arena, "%.15g", string_take_real(&value) + 0.0)
                     : value;
}

// One side alone would not outrank a template's size.
static void spell_out_size(Document *document, const Node *node, const char *name) {
    const MapObject *object = document_object(document, node);
    if (!object || !object->template || string_find_word(name, "width height") < 0) return;
    edit_number(document, node, "width", object->size.x);
    edit_number(document, node, "height", object->size.y);
}

static void set_on(Document *document, const Node *owner, Detail detail, const char *value) {
    const char *name = detail.what.name;
    if (detail.holding == HELD_AS_PROPERTY)
        edit_property(document, owner, name, detail.what.type, value);
    else if (detail.holding == HELD_AS_ATTRIBUTE) {
        if (value) spell_out_size(document, owner, name);
        edit_attribute(document, owner, spelt_for(owner, name), value);
        if (strncmp(name, "tile", 4) == 0) document_reach_tilesets(document);
    } else if (node_child(owner, "text"))
        document_touch(document, node_child(owner, "text"))->text =
            arena_text(&document->map.arena, value ? value : "");
}

void details_set(Studio *studio, Detail detail, const char *value) {
    Document *document = &studio->document;
    Suggestion what = detail.what;
    int objects = studio->subject == ABOUT_OBJECT ? objects_count(studio) : 0;
    bool is_custom_text = detail.holding == HELD_AS_PROPERTY && !what.type && !what.usual;
    if (value && !*value && !is_custom_text) value = nullptr;
    if (objects < 2 && (value ? string_is(detail.value, value) : !detail.value)) return;
    if ((value && !suits_type(value, what.type) && !refuse(studio, what)) ||
        (objects && !objects_can_change(studio)))
        return;
    value = plainly_spelt(document, value, what.type);
    for (int i = 0; i < objects; i++)
        set_on(document, studio->objects[i], detail, value);
    if (studio->subject == ABOUT_TILE)
        set_on(document, edit_tile(document, tile_in_hand(studio)), detail, value);
    else if (!objects) set_on(document, owner_of(studio), detail, value);
    session_commit(studio);
}
