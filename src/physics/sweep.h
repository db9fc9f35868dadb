// Finds where a moving shape first meets a box, however far it moves. Only a shape that is closing
// on the box meets it, so one that has just bounced or stopped is free to leave.
#pragma once

#include "base/geometry.h"

typedef struct {
    float time; // the share of the motion that is made before touching, from 0 to 1
    // The part of the box that was met: (0, -1) is its top, and (1, 1) its bottom right corner.
    ivec2s side;
} Contact;

typedef struct {
    vec2s centre;
    float radius;
} Circle;

// A point's path is a line of sight. One that starts inside the box meets it at once.
bool sweep_point(vec2s point, vec2s motion, Box box, Contact *contact);
bool sweep_box(Box mover, vec2s motion, Box box, Contact *contact);

// A circle that starts overlapping the box meets it at once, unless it is on its way out.
bool sweep_circle(Circle circle, vec2s motion, Box box, Contact *contact);

static inline bool contact_is_corner(Contact contact) {
    return contact.side.x && contact.side.y;
}
