// What lets a player read the monsters: the ground that each watches, its sign and its laser.
#include "games/forest/scene.h"

#include "gfx/shapes.h"

enum { MARK_NOTICE, MARK_CHASE, MARK_AIM, MARK_SEARCH, MARK_RETURN, MARK_SLEEP };
enum { CONE_RAYS = 22, CONE_OPACITY = 84, DARK_CONE_OPACITY = 52, RING_OPACITY = 170, DASH = 3 };

// A step of 4 degrees, so that the rays span HALF_CONE to either side.
static const vec2s between_rays = {{0.9975641F, 0.0697565F}};
static const vec2s first_ray = {{HALF_CONE, -0.6691306F}};

// The width on the screen of a circle on the ground, for each unit of its radius.
#define CIRCLE_WIDTH 1.4142F

static Rect circle_round(ivec2s foot, float radius) {
    int width = (int)(radius * CIRCLE_WIDTH) / 4 * 4;
    return (Rect){foot.x - width / 2, foot.y - width / 4, width, width / 2};
}

static void draw_cone(const Scene *scene, int index, Colour colour) {
    const Wood *wood = scene->wood;
    const Monster *before = &((const Forest *)scene->frame->previous)->monsters[index];
    vec2s gaze = frame_between(scene->frame, before->gaze, scene->forest->monsters[index].gaze);
    vec2s eye = scene->monsters[index].place;
    vec2s ray = glms_vec2_scale_as(turned(gaze, first_ray), temper_of(scene->forest, wood)->sight);
    vec2s corners[CONE_RAYS + 1];
    for (int i = 0; i <= CONE_RAYS; i++, ray = turned(ray, between_rays)) {
        float reach =
            i < CONE_RAYS ? obstacles_sight(&wood->obstacles, eye, glms_vec2_add(eye, ray)) : 0;
        corners[i] = glms_vec2_divs(wood_on_screen(wood, glms_vec2_muladds(ray, reach, eye)),
                                    UNITS_PER_PIXEL);
    }
    shape_polygon(scene->canvas, corners, CONE_RAYS + 1,
                  colour_fade(colour, wood->hour->lantern ? DARK_CONE_OPACITY : CONE_OPACITY));
}

// In a chase it sees all round, so there is no cone to keep out of.
void forest_draw_senses(const Scene *scene) {
    static const Colour colours[] = {[PATROLLING] = RGB(0xfff08c),
                                     [NOTICING] = RGB(0xf2922b),
                                     [SEARCHING] = RGB(0xf2922b),
                                     [RETURNING] = RGB(0xdcf0ff)};
    const Wood *wood = scene->wood;
    for (int i = 0; i < wood->lair_count && wood->rules->is_woods; i++) {
        int mood = scene->forest->monsters[i].mood;
        ivec2s foot = scene->monsters[i].foot;
        if (!rect_overlaps(circle_round(foot, temper_of(scene->forest, wood)->sight),
                           scene->visible))
            continue;
        Rect earshot = circle_round(foot, SLEEPER_HEARING);
        if (mood == RESTING)
            shape_between_ellipses(
                scene->canvas, earshot,
                (Rect){earshot.x + 4, earshot.y + 2, earshot.width - 8, earshot.height - 4},
                colour_fade(RGB(0xb5dcff), RING_OPACITY), canvas_fill);
        else if (mood != CHASING) draw_cone(scene, i, colours[mood]);
    }
}

static void draw_beam(const Scene *scene, ivec2s eye, ivec2s target) {
    static const Colour glow[] = {RGB(0xf6f3ee), RGB(0xf8755a), RGB(0xdc3c42)};
    int reach = 1 + (int)(scene->frame->now / 70 % 2);
    ivec2s across = abs(target.y - eye.y) > abs(target.x - eye.x) ? iv2(1, 0) : iv2(0, 1);
    for (int i = -reach; i <= reach; i++)
        shape_line(scene->canvas, iv2(eye.x + i * across.x, eye.y + i * across.y),
                   iv2(target.x + i * across.x, target.y + i * across.y), glow[abs(i)]);
}

// A dotted line, and a ring that closes on the hero as the time runs out.
static void draw_warning(const Scene *scene, ivec2s eye, ivec2s target, int ticks_left) {
    Colour colour = ticks_left < 18 && ticks_left / 3 % 2 ? COLOUR_PAPER : RGB(0xf8755a);
    vec2s way = glms_vec2_sub(v2_from(target), v2_from(eye));
    int length = (int)glms_vec2_norm(way);
    for (int along = (int)(scene->frame->now / 40 % (2 * DASH)); along < length;
         along += 2 * DASH) {
        ivec2s at =
            nearest_pixel(glms_vec2_muladds(way, (float)along / (float)length, v2_from(eye)));
        shape_rounded(scene->canvas, (Rect){at.x - 2, at.y - 2, 4, 4}, RGB(0x9c2340));
        canvas_fill(scene->canvas, (Rect){at.x - 1, at.y - 1, 2, 2}, colour);
    }
    Rect ring = rect_grow((Rect){target.x, target.y, 0, 0}, 18 + ticks_left / 2);
    shape_between_ellipses(scene->canvas, ring, rect_grow(ring, -2), colour, canvas_fill);
}

void forest_draw_lasers(const Scene *scene) {
    int warning = temper_of(scene->forest, scene->wood)->warning;
    ivec2s target = rect_centre(scene->hero.picture);
    for (int i = 0; i < scene->wood->lair_count; i++) {
        int charge = scene->forest->monsters[i].charge;
        ivec2s eye = rect_centre(scene->monsters[i].picture);
        if (charge > warning) draw_beam(scene, eye, target);
        else if (charge) draw_warning(scene, eye, target, warning - charge);
    }
}

static void draw_suspicion(const Scene *scene, const Monster *monster, ivec2s top) {
    Rect bar = {top.x - 8, top.y, 16, 2};
    canvas_fill(scene->canvas, rect_grow(bar, 1), COLOUR_INK);
    bar.width = bar.width * monster->suspicion / SURE + 1;
    canvas_fill(scene->canvas, bar,
                monster->suspicion > SURE * 2 / 3 ? RGB(0xf8755a) : COLOUR_GOLD);
}

// The top of its head. While it is after the hero, the nearest place that leaves its sign in view.
static ivec2s mark_place(const Scene *scene, int index, const Image *mark) {
    Rect body = scene->monsters[index].picture;
    ivec2s top = iv2(rect_centre(body).x, body.y - 3);
    int mood = scene->forest->monsters[index].mood;
    if (mood != NOTICING && mood != CHASING) return top;
    Rect seen = rect_grow(scene_below_hud(scene), -3);
    return iv2(int_clamp(top.x, seen.x + mark->width / 2, seen.x + seen.width - mark->width / 2),
               int_clamp(top.y, seen.y + mark->height, seen.y + seen.height));
}

// A sign jumps up when it is new, and a sleeper's drifts.
void forest_draw_marks(const Scene *scene) {
    static const int marks[] = {[RESTING] = MARK_SLEEP,
                                [NOTICING] = MARK_NOTICE,
                                [CHASING] = MARK_CHASE,
                                [SEARCHING] = MARK_SEARCH,
                                [RETURNING] = MARK_RETURN};
    for (int i = 0; i < scene->wood->lair_count; i++) {
        const Monster *monster = &scene->forest->monsters[i];
        if (monster->mood == PATROLLING) continue;
        const Sprite *mark = &scene->frame->art[SHEET_MARKS]
                                  .sprites[monster->charge ? MARK_AIM : marks[monster->mood]];
        int rise = int_max(6 - abs(monster->mood_ticks - 4), 0);
        if (monster->mood == RESTING) rise = (int)(scene->frame->now / 200 % 8) - 6;
        ivec2s top = mark_place(scene, i, &mark->image);
        if (monster->mood == NOTICING) draw_suspicion(scene, monster, top);
        canvas_sprite(scene->canvas, mark, top.x - mark->image.width / 2,
                      top.y - 2 - mark->image.height - rise);
    }
}
