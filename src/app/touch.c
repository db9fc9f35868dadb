#include "app/touch.h"

#include "app/controls.h"
#include "gfx/shapes.h"

// Thumbs are not aimed by eye, so a control answers this far out, in radii.
#define REACH 1.7F
#define STICK_DEAD_ZONE 0.2F

static void add_control(TouchPad *pad, ivec2s centre, int radius, Buttons buttons) {
    pad->controls[pad->control_count++] = (TouchControl){centre, radius, buttons};
}

static void label_controls(TouchPad *pad, const Game *game) {
    for (int i = 0; i < pad->control_count; i++)
        for (int action = 0; action < MAX_ACTIONS; action++)
            if (game->actions[action].buttons & pad->controls[i].buttons)
                pad->controls[i].label = game->actions[action].name;
}

static void add_pair(TouchPad *pad, Rect area, int radius, Buttons left, Buttons right) {
    ivec2s centre = rect_centre(area);
    radius = int_min(radius, area.width / 4 - 2);
    add_control(pad, iv2(centre.x - radius - 2, centre.y), radius, left);
    add_control(pad, iv2(centre.x + radius + 2, centre.y), radius, right);
}

void touch_arrange(TouchPad *pad, const Game *game, Buttons used, const Layout *layout,
                   int radius) {
    pad->control_count = 0;
    pad->diagonal = game_is_diagonal(game);
    pad->four_way = game_is_four_way(game);

    Rect left = layout->left_thumb;
    Rect right = layout->right_thumb;
    if (game_roams(game))
        add_control(pad, rect_centre(left),
                    int_min(2 * radius, int_min(left.width, left.height) / 2 - 3),
                    BUTTONS_DIRECTIONS);
    else add_pair(pad, left, radius, BUTTON_LEFT, BUTTON_RIGHT);
    Buttons acting = used & (BUTTON_A | BUTTON_B);
    if (acting == (BUTTON_A | BUTTON_B)) add_pair(pad, right, radius, BUTTON_B, BUTTON_A);
    else if (acting) add_control(pad, rect_centre(right), radius * 9 / 8, acting);
    label_controls(pad, game);
}

void touch_point(TouchPad *pad, Pointer pointer) {
    int i = 0;
    while (i < pad->finger_count && pad->fingers[i].id != pointer.id)
        i++;
    if (i >= pad->finger_count) {
        if (pointer.phase != POINTER_DOWN || i >= MAX_FINGERS) return;
        pad->finger_count = i + 1;
    }
    pad->fingers[i] = pointer_is_lifted(pointer) ? pad->fingers[--pad->finger_count] : pointer;
}

static bool is_stick(const TouchControl *control) {
    return HAS(ROAMING) && control->buttons == BUTTONS_DIRECTIONS;
}

// In radii.
static vec2s push_on(const TouchControl *control, ivec2s place) {
    vec2s offset = glms_vec2_sub(v2_from(place), v2_from(control->centre));
    return glms_vec2_divs(offset, (float)int_max(control->radius, 1));
}

static const TouchControl *control_under(const TouchPad *pad, ivec2s place) {
    const TouchControl *nearest = nullptr;
    float least = REACH;
    for (int i = 0; i < pad->control_count; i++) {
        float distance = glms_vec2_norm(push_on(&pad->controls[i], place));
        if (distance >= least) continue;
        least = distance;
        nearest = &pad->controls[i];
    }
    return nearest;
}

Buttons touch_buttons(const TouchPad *pad) {
    Buttons buttons = 0;
    for (int i = 0; i < pad->finger_count; i++) {
        ivec2s place = pad->fingers[i].place;
        const TouchControl *control = control_under(pad, place);
        if (!control) continue;
        vec2s push = push_on(control, place);
        if (pad->four_way) push = stick_straightened(push);
        buttons |= is_stick(control) ? stick_buttons(push, STICK_DEAD_ZONE, pad->diagonal)
                                     : control->buttons;
    }
    return buttons;
}

// Returns the centre of its face, which sinks when it is pressed.
static ivec2s draw_disc(Canvas *canvas, ivec2s centre, int radius, bool pressed) {
    Rect base = rect_grow((Rect){centre.x, centre.y + 1, 0, 0}, radius);
    Rect top = rect_move(base, 0, pressed ? 0 : -2);
    shape_ellipse(canvas, rect_grow(rect_union(base, top), 1), COLOUR_INK);
    shape_ellipse(canvas, base, COLOUR_PANEL);
    shape_ellipse(canvas, top, pressed ? COLOUR_GOLD : RGB(0x746a8c));
    shape_ellipse(canvas, rect_grow(top, -1), pressed ? COLOUR_AMBER : COLOUR_EDGE);
    return rect_centre(top);
}

// The marks show where a single button leads.
static void draw_stick_marks(const TouchControl *stick, bool diagonal, Canvas *canvas,
                             const Theme *theme) {
    static const struct {
        vec2s way;
        const char *arrow;
    } marks[2][4] = {
        {{{{-1, 0}}, "←"}, {{{0, -1}}, "↑"}, {{{1, 0}}, "→"}, {{{0, 1}}, "↓"}},
        {{{{-0.8F, -0.6F}}, "↖"},
         {{{0.8F, -0.6F}}, "↗"},
         {{{0.8F, 0.6F}}, "↘"},
         {{{-0.8F, 0.6F}}, "↙"}},
    };
    for (int i = 0; i < 4; i++) {
        ivec2s at =
            nearest_pixel(glms_vec2_scale(marks[diagonal][i].way, (float)stick->radius * 0.74F));
        text_draw(canvas, theme_pen(theme, COLOUR_SILVER, ALIGN_CENTRE), stick->centre.x + at.x,
                  stick->centre.y + at.y - TEXT_HEIGHT / 2, marks[diagonal][i].arrow);
    }
}

static void draw_stick(const TouchPad *pad, const TouchControl *stick, const Pointer *finger,
                       Canvas *canvas, const Theme *theme) {
    ivec2s centre = stick->centre;
    Rect well = rect_grow((Rect){centre.x, centre.y, 0, 0}, stick->radius);
    shape_ellipse(canvas, rect_grow(well, 1), COLOUR_EDGE);
    shape_ellipse(canvas, well, COLOUR_NIGHT);
    draw_stick_marks(stick, pad->diagonal, canvas, theme);
    vec2s push = finger ? push_on(stick, finger->place) : v2(0, 0);
    float length = glm_min(glms_vec2_norm(push), 0.55F) * (float)stick->radius;
    ivec2s knob = nearest_pixel(glms_vec2_scale_as(push, length));
    draw_disc(canvas, iv2(centre.x + knob.x, centre.y + knob.y), stick->radius * 4 / 9, finger);
}

static void draw_button(const TouchControl *button, bool pressed, Canvas *canvas,
                        const Theme *theme) {
    ivec2s face = draw_disc(canvas, button->centre, button->radius, pressed);
    if (button->buttons & BUTTONS_ACROSS) {
        Icon arrow = button->buttons == BUTTON_LEFT ? ICON_LEFT : ICON_RIGHT;
        theme_draw_icon(theme, canvas, arrow, face, COLOUR_PAPER);
        return;
    }
    text_draw(canvas, theme_pen(theme, COLOUR_PAPER, ALIGN_CENTRE), face.x,
              face.y - TEXT_HEIGHT / 2 - 1, button->label);
}

void touch_draw(const TouchPad *pad, Canvas *canvas, const Theme *theme) {
    for (int i = 0; i < pad->control_count; i++) {
        const TouchControl *control = &pad->controls[i];
        const Pointer *finger = nullptr;
        for (int f = 0; f < pad->finger_count; f++)
            if (control_under(pad, pad->fingers[f].place) == control) finger = &pad->fingers[f];
        if (is_stick(control)) draw_stick(pad, control, finger, canvas, theme);
        else draw_button(control, finger, canvas, theme);
    }
}
