#include <baldosa.h>

// All that changes in play. It has no pointers, so the engine can record and rewind it.
typedef struct {
    Body body;
    vec2s speed; // in pixels a tick
    int32_t walked, faces_left, is_grounded, outcome;
} Hero;

enum { JUMP };
static const Effect effects[] = {[JUMP] = {.sound = {{{WAVE_PULSE, 0, 140, 330, 740, 20}}}}};
static const LevelSpec levels[] = {{"1", "level.tmx"}, {}};

static void start(void *state, const Start *start) {
    Hero *hero = state;
    hero->body = (Body){map_next_object(start->level, "start", nullptr)->box.min, iv2(10, 14)};
}

static void tick(void *state, const Tick *tick) {
    Hero *hero = state;
    int way = buttons_direction(tick->held).x;
    hero->speed = v2(1.5F * (float)way, hero->speed.y + 0.25F);
    if (hero->is_grounded && tick->pressed & (BUTTON_A | BUTTON_UP)) {
        hero->speed.y = -4.6F;
        tick_emit(tick, JUMP, hero->body.position);
    }
    ivec2s stopped = mover_move(&(World){tick->level}, &hero->body, hero->speed, 0);
    if (stopped.y) hero->speed.y = 0;
    hero->is_grounded = stopped.y > 0;
    hero->walked = way ? hero->walked + 1 : 0;
    if (way) hero->faces_left = way < 0;
    Box box = rect_box(body_pixels(hero->body));
    if (box_overlaps(box, map_next_object(tick->level, "goal", nullptr)->box))
        hero->outcome = OUTCOME_WON;
    if (box.min.y > (float)map_bounds(tick->level).height) hero->outcome = OUTCOME_LOST;
}

static void draw(Canvas *canvas, const Frame *frame) {
    const Hero *hero = frame->state;
    const Hero *before = frame->previous;
    ivec2s at = nearest_pixel(frame_between(frame, before->body.position, hero->body.position));
    frame_draw_level(frame, canvas, at, nullptr);
    int pose = hero->is_grounded ? (hero->walked > 0) + hero->walked / 6 % 2 : 3;
    Style style = {hero->faces_left ? FLIP_X : 0};
    canvas_styled(canvas, &frame->art[0].sprites[pose], at.x - 3, at.y - 2, style);
}

static Result result(const void *state) {
    return (Result){(Outcome)((const Hero *)state)->outcome};
}

// clang-format off
static const Game game = {
    .name = "starter", .title = "Starter", .assets = game_assets, .levels = levels,
    .sheets = {{"hero.png", 16, 16}}, .effects = effects, .state_size = sizeof(Hero),
    .actions = {{"Run", BUTTONS_ACROSS}, {"Jump", BUTTON_A | BUTTON_UP}},
    .needs = {"start", "goal"}, .start = start, .tick = tick, .draw = draw, .result = result};
// clang-format on
BALDOSA_GAME(game);
