#include <baldosa.h>

enum { MAX_OBJECTS = 256 };

// All that changes in play. It has no pointers, so the engine can record and rewind it.
typedef struct {
    Body body;
    vec2s speed; // in pixels a tick
    int32_t walked, faces_left, is_grounded, outcome;
    int32_t coins;
    bool taken[MAX_OBJECTS]; // by each object's place in the level
} Hero;

enum { JUMP, COIN };
static const Effect effects[] = {
    [JUMP] = {.sound = {{{WAVE_PULSE, 0, 140, 330, 740, 20}}}},
    [COIN] = {.sound = {{{WAVE_SQUARE, 0, 60, 988, 0, 15}, {WAVE_SQUARE, 60, 200, 1319, 0, 15}}},
              .burst = {.count = 8,
                        .life = 400,
                        .size = 3,
                        .speed = {{60, 60}},
                        .sparkles = true,
                        .colours = {COLOUR_GOLD, COLOUR_GOLD, WHITE}}}};

static const LevelSpec levels[] = {
    {"1", "level.tmx", .chapter = 1}, {"2", "dusk.tmx", .chapter = 1}, {}};

static const Tune tune = {
    .name = "stroll",
    .tempo = 132,
    .beats_per_bar = 4,
    .steps_per_beat = 2,
    .voices = {{WAVE_PULSE, 7, ENVELOPE_PLUCKED, "E5 G5 C6- G5- E5- | F5 A5 D6- B5- G5- |"},
               {WAVE_TRIANGLE, 8, ENVELOPE_SUSTAINED, "C3- . . G3- . . | D3- . . G3- . . |"}},
    .drums = "K . h . S . h h |"};

static Setup setup(const Map *) {
    return (Setup){.tune = &tune};
}

static bool accepts(Map *level, Error *error) {
    return level->object_count <= MAX_OBJECTS ||
           error_set(error, ERROR_LIMIT, "a level may have %d objects", MAX_OBJECTS);
}

static void start(void *state, const Start *start) {
    Hero *hero = state;
    hero->body = (Body){map_next_object(start->level, "start", nullptr)->box.min, iv2(10, 14)};
}

static bool is_coin(const MapObject *object) {
    return object->tile && object_is(object, "coin");
}

static void take_coins(Hero *hero, const Tick *tick, Box box) {
    for (int i = 0; i < tick->level->object_count; i++) {
        const MapObject *coin = &tick->level->objects[i];
        if (!is_coin(coin) || hero->taken[i] || !box_overlaps(box, coin->box)) continue;
        hero->taken[i] = true;
        hero->coins++;
        tick_emit(tick, COIN, box_centre(coin->box));
    }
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
    take_coins(hero, tick, box);
    if (box_overlaps(box, map_next_object(tick->level, "goal", nullptr)->box))
        hero->outcome = OUTCOME_WON;
    if (box.min.y > (float)map_bounds(tick->level).height) hero->outcome = OUTCOME_LOST;
}

static void draw_coins(Canvas *canvas, const Frame *frame) {
    const Hero *hero = frame->state;
    for (int i = 0; i < frame->level->object_count; i++) {
        const MapObject *coin = &frame->level->objects[i];
        if (is_coin(coin) && !hero->taken[i]) frame_draw_object(frame, canvas, coin);
    }
}

static void draw(Canvas *canvas, const Frame *frame) {
    const Hero *hero = frame->state;
    const Hero *before = frame->previous;
    ivec2s at = nearest_pixel(frame_between(frame, before->body.position, hero->body.position));
    Viewport screen = frame_draw_level(frame, canvas, at, is_coin);
    draw_coins(canvas, frame);
    int pose = hero->is_grounded ? (hero->walked > 0) + hero->walked / 6 % 2 : 3;
    Style style = {hero->faces_left ? FLIP_X : 0};
    canvas_styled(canvas, &frame->art[0].sprites[pose], at.x - 3, at.y - 2, style);
    effects_draw(frame->effects, canvas, 1, frame->now);
    canvas->viewport = screen;
    Pen pen = theme_outlined_pen(frame->theme, COLOUR_GOLD, ALIGN_LEFT);
    text_print(canvas, pen, 6, 4, "Coins: %d", hero->coins);
}

static Result result(const void *state) {
    return (Result){(Outcome)((const Hero *)state)->outcome};
}

static void score(const void *state, const Map *level, Score *scores) {
    const Hero *hero = state;
    scores[0].value = hero->coins;
    for (int i = 0; i < level->object_count; i++)
        scores[0].out_of += is_coin(&level->objects[i]);
}

// clang-format off
static const Game game = {
    .name = "tutorial", .title = "Tutorial", .assets = game_assets, .levels = levels,
    .sheets = {{"hero.png", 16, 16}}, .effects = effects, .state_size = sizeof(Hero),
    .actions = {{"Run", BUTTONS_ACROSS}, {"Jump", BUTTON_A | BUTTON_UP}},
    .needs = {"start", "goal"},
    .scores = {{{"Coins", SCORE_MORE, ICON_COIN}}},
    .score = score, .accepts = accepts, .setup = setup,
    .start = start, .tick = tick, .draw = draw, .result = result};
// clang-format on
BALDOSA_GAME(game);
