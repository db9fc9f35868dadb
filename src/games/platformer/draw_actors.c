#include "games/platformer/picture.h"

enum { COIN_FRAMES = 6, WALK_FRAMES = 4, POSE_BEATEN = 4, CRUMBLE_COLUMN = 3 };
// Sixtieths of a second.
enum { COIN_FADES = 14, BEATEN_FADES = 30, FADES_IN = 16, FALL_SHOWN = 24 };

// An actor at one moment.
typedef struct {
    const View *view;
    const Actor *actor;
    int touched;
    ivec2s corner, feet; // on the screen
    int heading;         // across, as its sign
} Pose;

static const Sprite *costume(const View *view, int row, uint32_t column) {
    return sheet_at(&view->frame->art[SHEET_ACTORS], (int)column, row);
}

static uint32_t beat(Pose pose, uint32_t milliseconds) {
    return pose.view->frame->now / milliseconds + (uint32_t)pose.actor->number;
}

static void draw_coin(Pose pose) {
    if (pose.touched >= COIN_FADES) return;
    pose.feet.y += (1 - pose.touched) * pose.view->cell / ART_CELL;
    view_stand(pose.view,
               costume(pose.view, ROW_COIN, beat(pose, pose.touched ? 25 : 110) % COIN_FRAMES),
               pose.feet, (Style){.fade = pose.touched * 255 / COIN_FADES});
}

static void draw_creature(Pose pose, int row) {
    uint32_t frame = beat(pose, row == ROW_BAT ? 100 : 130) % WALK_FRAMES;
    int fade = 0;
    if (row == ROW_BAT && pose.touched > ACTOR_RETURNS - FADES_IN)
        fade = (ACTOR_RETURNS - pose.touched) * 255 / FADES_IN;
    else if (pose.touched) {
        frame = POSE_BEATEN;
        fade = pose.touched * 255 / BEATEN_FADES;
    }
    if (row == ROW_BAT) pose.feet.y += 3 * pose.view->cell / ART_CELL;
    if (fade < 255)
        view_stand(pose.view, costume(pose.view, row, frame), pose.feet,
                   (Style){pose.heading < 0 ? FLIP_X : 0, .fade = fade});
}

static void draw_spring(Pose pose) {
    static const uint32_t frames[] = {1, 2, 2, 3, 1, 3};
    uint32_t frame = pose.touched ? frames[pose.touched * 6 / SPRING_SETTLES] : 0;
    view_stand(pose.view, costume(pose.view, ROW_SPRING, frame), pose.feet, (Style){});
}

// A dotted line shows where a platform will go.
static void draw_rail(const View *view, const Actor *actor) {
    const Route *route = &actor->route;
    vec2s middle = box_centre(rect_box(actor->box));
    Rect seen = canvas_visible(view->canvas);
    for (int i = 0; i < route->count; i++) {
        ivec2s to = view_pixel(view, glms_vec2_add(middle, route->points[i].place));
        ivec2s from =
            view_pixel(view, glms_vec2_add(middle, route->points[int_max(i - 1, 0)].place));
        int dots = int_min(int_max(abs(to.x - from.x), abs(to.y - from.y)) / 6, 1000);
        for (int dot = 1; dot < dots; dot++) {
            ivec2s at =
                nearest_pixel(glms_vec2_lerp(v2_from(from), v2_from(to), (float)dot / (float)dots));
            if (!rect_contains(seen, at)) continue;
            canvas_fill(view->canvas, (Rect){at.x, at.y, 1, 2}, COLOUR_PANEL);
            canvas_fill(view->canvas, (Rect){at.x, at.y, 1, 1}, COLOUR_SILVER);
        }
        view_stand(view, costume(view, ROW_RAIL, 0), iv2(to.x, to.y + view->cell / 2), (Style){});
    }
}

// A crumbling one shakes, drops, and fades back in.
static Style crumble(Pose *pose) {
    int falling = pose->touched - CRUMBLE_FALLS;
    if (falling < 0) pose->corner.x += pose->touched / 2 % 2;
    else if (falling < FALL_SHOWN) {
        pose->corner.y += falling * falling / 8 * pose->view->cell / ART_CELL;
        return (Style){.fade = falling * 255 / FALL_SHOWN};
    } else return (Style){.fade = int_min((ACTOR_RETURNS - pose->touched) * 215 / FADES_IN, 215)};
    return (Style){};
}

static void draw_platform(Pose pose) {
    const View *view = pose.view;
    bool crumbles = pose.actor->kind == ACTOR_CRUMBLE;
    Style style = crumbles ? crumble(&pose) : (Style){};
    uint32_t first = crumbles ? CRUMBLE_COLUMN : 0;
    Viewport before = view->canvas->viewport;
    int width = view_pixel(view, v2((float)pose.actor->box.width, 0)).x;
    // Its left and right halves are clipped apart, so that any width has both of its ends.
    for (int half = 0; half < 2; half++) {
        int length = (width + half) / 2;
        canvas_enter(view->canvas,
                     (Rect){pose.corner.x + half * (width / 2), pose.corner.y, length, view->cell});
        Rect seen = canvas_visible(view->canvas);
        int from = half ? length - seen.x - seen.width : seen.x;
        for (int i = from / view->cell; !rect_is_empty(seen) && i * view->cell < from + seen.width;
             i++) {
            int x = i * view->cell + view->cell / 2;
            view_stand(view, costume(view, ROW_PLATFORM, first + (i ? 1 : 2 * (uint32_t)half)),
                       iv2(half ? length - x : x, view->cell), style);
        }
        view->canvas->viewport = before;
    }
}

// A goal that is a tile object is its own picture.
static void draw_marker(Pose pose) {
    const Sheet *art = pose.view->frame->art;
    const MapObject *object = pose.actor->object;
    if (!object->visible) return;
    if (pose.actor->kind == ACTOR_CHECKPOINT) {
        view_stand(pose.view,
                   &art[SHEET_LANTERN].sprites[pose.touched ? 1 + beat(pose, 120) % 4 : 0],
                   pose.feet, (Style){});
    } else if (!object->tile)
        view_stand(pose.view, &art[SHEET_FLAG].sprites[beat(pose, 140) % 4], pose.feet, (Style){});
}

static void draw_actor(Pose pose) {
    switch (pose.actor->kind) {
    case ACTOR_GOAL:
    case ACTOR_CHECKPOINT: draw_marker(pose); break;
    case ACTOR_COIN: draw_coin(pose); break;
    case ACTOR_SPRING: draw_spring(pose); break;
    case ACTOR_BEETLE: draw_creature(pose, ROW_BEETLE); break;
    case ACTOR_URCHIN: draw_creature(pose, ROW_URCHIN); break;
    case ACTOR_BAT: draw_creature(pose, ROW_BAT); break;
    case ACTOR_PLATFORM:
    case ACTOR_CRUMBLE: draw_platform(pose); break;
    default: break;
    }
}

static Pose pose_of(const View *view, int index) {
    const Actor *actor = &view->stage->actors[index];
    int touched = view->game->touched[index];
    uint32_t clock = view->game->clock;
    // One that is beaten lies where it was.
    bool lies = actor->kind != ACTOR_CRUMBLE && touched && touched < BEATEN_FADES;
    if (lies) clock -= (uint32_t)(touched * view->stage->rules.rate / 60);
    Box now = rect_box(actor_box(actor, clock));
    Box before = lies ? now : rect_box(actor_box(actor, view->before->clock));
    vec2s corner = frame_between(view->frame, before.min, now.min);
    vec2s feet = v2(corner.x + (float)actor->box.width / 2, corner.y + (float)actor->box.height);
    int heading = actor_box(actor, clock + 4).x - actor_box(actor, clock - 4).x;
    if (!heading) heading = view->body.position.x < corner.x ? -1 : 1;
    return (Pose){view, actor, touched, view_pixel(view, corner), view_pixel(view, feet), heading};
}

// The level's pixels in which an actor may show.
static Rect seen_part(const View *view) {
    Box seen = rect_box(rect_grow(canvas_visible(view->canvas), 4 * view->cell));
    return box_pixels(
        (Box){glms_vec2_divs(seen.min, view->zoom), glms_vec2_divs(seen.max, view->zoom)});
}

void platformer_draw_actors(const View *view) {
    const Stage *stage = view->stage;
    Rect seen = seen_part(view);
    for (const Actor *actor = stage->actors; actor < stage->actors + stage->actor_count; actor++)
        if (is_platform(actor->kind) && rect_overlaps(actor->reach, seen)) draw_rail(view, actor);
    for (int i = 0; i < stage->actor_count; i++)
        if (rect_overlaps(stage->actors[i].reach, seen)) draw_actor(pose_of(view, i));
}
