// Reads a node's attributes and custom properties as values.
//
// An attribute that is absent or empty gives the fallback. So does a bad one, which also sets
// `error` if it is the first, so that a run of reads needs one check at the end.
#pragma once

#include "map/node.h"

typedef struct {
    double fallback, least, most;
} Range;

// A fallback outside the range makes the attribute compulsory.
double field_number(const Node *node, const char *name, Range range, Error *error);
int field_int(const Node *node, const char *name, Range range, Error *error);
bool field_flag(const Node *node, const char *name, bool fallback, Error *error);
Colour field_colour(const Node *node, const char *name, Colour fallback, Error *error);

// The index of its value among the space-separated `words`. The fallback is the first.
int field_choice(const Node *node, const char *name, const char *words, Error *error);

const char *field_text(const Node *node, const char *name, const char *fallback);

// Tiled calls it "class" or "type", by its version.
const char *field_class(const Node *node, const char *fallback);

// Finds a custom property, or a member of one, by its name in any letter case.
const Node *property_find(const Node *owner, const char *name);

// The same, but one that is left empty counts as absent.
const Node *property_given(const Node *owner, const char *name);

// Looks in the first node, and then the second, as for a tile and its tileset.
const Node *property_in_either(const Node *owner, const Node *other, const char *name);

// The value of a property, or nullptr if `property` is.
const char *property_text(const Node *property);
double property_number(const Node *property, Range range, Error *error);

// The index of a property's value among the space-separated `words`. The fallback is the first.
int property_choice(const Node *owner, const char *name, const char *words, Error *error);

// Gives a node a text property. It keeps the pointers, not copies.
void property_set(Arena *arena, Node *owner, const char *name, const char *value);

// Whether it has this class, or a true property of this name.
bool node_is_marked(const Node *node, const char *mark);
