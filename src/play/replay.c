// The bytes are the rules, the address, the story, the hashes, the input and any level, in that
// order. The first three keep their places in every version, so that any release can tell of it.
#include "play/replay.h"

#include "base/containers.h"
#include "base/string.h"
#include "play/address.h"

// A change of input is a number whose two low bits say what the rest is.
typedef enum {
    TOKEN_WAIT,    // so many ticks are as the last
    TOKEN_BUTTONS, // a tick has these; with WITH_POINTER, a whole pointer follows
    TOKEN_SLIDE,   // a tick moves the pointer: see put_change()
    TOKEN_BITS = 2,
} Token;
enum { WITH_POINTER = 1 << BUTTON_COUNT, SLIDE_HEIGHTS = 16 };
// In bytes. A long title must leave room for the result.
enum { LONGEST_TITLE = 120, LONGEST_STORY = 300 };

static void put_token(Buffer *bytes, Token token, uint64_t value) {
    bytes_put_number(bytes, value << TOKEN_BITS | token);
}

static uint32_t step_between(int from, int to) {
    return zigzag(to - from);
}

static int step_from(int from, uint64_t step) {
    int to = from + unzigzag((uint32_t)step % (8 * POINTER_LIMIT));
    return int_clamp(to, -POINTER_LIMIT, POINTER_LIMIT);
}

// A pointer mostly moves a little, and takes two bytes for it.
static void put_change(Buffer *bytes, Input from, Input to) {
    uint64_t across = step_between(from.pointer.x, to.pointer.x);
    uint64_t down = step_between(from.pointer.y, to.pointer.y);
    bool is_toggled = from.has_pointer != to.has_pointer;
    bool has_moved = across || down || is_toggled;
    if (has_moved && !is_toggled && from.buttons == to.buttons && down < SLIDE_HEIGHTS) {
        put_token(bytes, TOKEN_SLIDE, across * SLIDE_HEIGHTS + down);
        return;
    }
    put_token(bytes, TOKEN_BUTTONS, to.buttons | (has_moved ? WITH_POINTER : 0U));
    if (!has_moved) return;
    bytes_put_number(bytes, across);
    bytes_put_number(bytes, down << 1 | to.has_pointer);
}

static void put_input(const History *history, Buffer *bytes) {
    bytes_put_number(bytes, history->changes->tick);
    bytes_put_number(bytes, history->last_tick - history->changes->tick);
    Input input = {};
    for (const InputChange *change = history->changes; change <= &arrlast(history->changes);
         change++) {
        put_change(bytes, input, change->input);
        input = change->input;
        uint32_t end =
            change < &arrlast(history->changes) ? change[1].tick : history->last_tick + 1;
        if (end - change->tick > 1) put_token(bytes, TOKEN_WAIT, end - change->tick - 1);
    }
}

static Input take_change(Bytes *bytes, Input input, Token token, uint64_t value) {
    uint64_t across = value / SLIDE_HEIGHTS;
    uint64_t down = value % SLIDE_HEIGHTS;
    if (token != TOKEN_SLIDE) {
        input.buttons = value % WITH_POINTER;
        if (!(value & WITH_POINTER)) return input;
        across = bytes_number(bytes, UINT32_MAX);
        down = bytes_number(bytes, UINT64_MAX);
        input.has_pointer = down & 1;
        down >>= 1;
    }
    input.pointer = iv2(step_from(input.pointer.x, across), step_from(input.pointer.y, down));
    return input;
}

static void take_input(History *history, Bytes *bytes) {
    uint64_t tick = bytes_number(bytes, INT32_MAX);
    history->last_tick = (uint32_t)(tick + bytes_number(bytes, MAX_REPLAY_TICKS));
    Input input = {};
    while (tick <= history->last_tick && !bytes->has_failed) {
        uint64_t number = bytes_number(bytes, UINT64_MAX);
        Token token = (Token)(number % (1 << TOKEN_BITS));
        if (token == TOKEN_WAIT && history->changes) tick += number >> TOKEN_BITS;
        else {
            input = take_change(bytes, input, token, number >> TOKEN_BITS);
            arrput(history->changes, ((InputChange){(uint32_t)tick++, input}));
        }
        bytes->has_failed |= arrlen(history->changes) > 2 * MAX_REPLAY_LENGTH;
    }
}

// Anyone may write a title or a story, and it may be shown on a terminal.
static void add_words(Buffer *story, const char *words, int most) {
    if (HAS(READERS)) string_add_line(story, words, (size_t)most);
    else buffer_print(story, "%.*s", most, words);
}

static const char *level_title(const Run *run) {
    if (HAS(READERS) && run_parcel(run)) return run_parcel(run)->levels->title;
    const LevelSpec *level = run->launch.level;
    return level->title && !level->chapter ? level->title : level->name;
}

void replay_tell(const History *history, const Run *run, Buffer *story) {
    static const char *const outcomes[] = {"Unfinished", "Won", "Lost"};
    buffer_print(story, "%s, ", run->launch.game->title);
    add_words(story, level_title(run), LONGEST_TITLE);
    buffer_print(story, ". %s", outcomes[run_result(run).outcome]);
    Scores scores = run_scores(run);
    for (const Score *score = scores.list; score < scores.list + scores_count(&scores); score++)
        buffer_print(story, "%s %s %s", score == scores.list ? ":" : ",", score->name,
                     score_text(*score).text);
    if (history->slowed) buffer_print(story, ", at %d%% speed", 100 - history->slowed);
    buffer_add_text(story, history->is_rewound ? ", with rewinding." : ".");
}

static void put_heading(const History *history, const Run *run, Buffer *bytes) {
    Launch launch = history->launch;
    const char *level = run_is_built_in(run) ? launch.level->name : "";
    bytes_put_number(bytes, (uint64_t)game_rules(launch.game));
    buffer_print(bytes, "%s/%s/%u", launch.game->name, level, launch.seed);
    address_print_options(bytes, launch);
    bytes_put_text(bytes, "");
    replay_tell(history, run, bytes);
    bytes_put_text(bytes, "");
    bytes_put_number(bytes, (uint64_t)history->slowed * 2 + history->is_rewound);
    bytes_put_number(bytes, run->level_hash);
    bytes_put_number(bytes, run_hash(run));
    bytes_put_number(bytes, history->length);
}

bool replay_write(const History *history, const Run *run, bool with_level, Buffer *text,
                  Error *error) {
    bool carries = with_level && !run_is_built_in(run);
    if (carries && !run_parcel(run))
        return error_set(error, ERROR_LIMIT, "a replay cannot carry a level of over %d cells",
                         MOST_CELLS_IN_REPLAY);
    if (history->length > MAX_REPLAY_LENGTH ||
        history->last_tick - history->changes->tick > MAX_REPLAY_TICKS)
        return error_set(error, ERROR_LIMIT, "a replay cannot be over %d ticks long",
                         MAX_REPLAY_LENGTH);
    Code code = {CODE_REPLAY};
    put_heading(history, run, &code.bytes);
    buffer_add(&code.bytes, history->checks, arrlenu(history->checks) * sizeof *history->checks);
    put_input(history, &code.bytes);
    if (carries) parcel_write(run_parcel(run), &code.bytes);
    return code_finish(code, text, error);
}

// Under other rules an option may be gone, and the level is still worth having.
static void find_launch(Replay *replay, const Game *const *games, char *address) {
    Launch *launch = &replay->history.launch;
    Error *obstacle = &replay->obstacle;
    Error unknown = {};
    if (!address_parse(launch, games, address, &unknown)) {
        string_split(address, '?');
        if (!address_parse(launch, games, address, &unknown)) *launch = (Launch){};
        error_set(obstacle, ERROR_DATA, "it is from another release or product, and %s",
                  unknown.message);
    }
    int ours = launch->game ? game_rules(launch->game) : replay->rules;
    if (ours != replay->rules)
        error_set(obstacle, ERROR_DATA,
                  "it was played by version %d.%d of the rules, and this is %d.%d",
                  replay->rules / GAME_RULES_TO_ONE, replay->rules % GAME_RULES_TO_ONE,
                  ours / GAME_RULES_TO_ONE, ours % GAME_RULES_TO_ONE);
}

static void take_record(Replay *replay, Bytes *bytes) {
    History *history = &replay->history;
    uint64_t help = bytes_number(bytes, 2 * 99 + 1);
    history->slowed = (int)help / 2;
    history->is_rewound = help % 2;
    replay->level_hash = (uint32_t)bytes_number(bytes, UINT32_MAX);
    replay->last_hash = (uint32_t)bytes_number(bytes, UINT32_MAX);
    history->length = (uint32_t)bytes_number(bytes, MAX_REPLAY_LENGTH);
    size_t count = history->length / CHECK_EVERY;
    const char *checks = bytes_take(bytes, count * sizeof *history->checks);
    if (checks && count)
        memcpy(arraddnptr(history->checks, count), checks, count * sizeof *history->checks);
    take_input(history, bytes);
}

static bool take_level(Replay *replay, Bytes *bytes, bool is_from_link, Error *error) {
    Launch *launch = &replay->history.launch;
    if (!launch->game) return true;
    if (!HAS(READERS)) return error_set(error, ERROR_DATA, "this game plays only its own levels");
    replay->parcel =
        parcel_read(bytes, (const Game *const[]){launch->game, nullptr}, is_from_link, error);
    if (replay->parcel) launch->level = replay->parcel->levels;
    return replay->parcel;
}

bool replay_read(Replay *replay, Code code, const Game *const *games, bool is_from_link,
                 Error *error) {
    Bytes bytes = bytes_in(code.bytes.bytes, code.bytes.size);
    *replay = (Replay){.rules = (int)bytes_number(&bytes, INT32_MAX)};
    if (code.kind != CODE_REPLAY)
        return error_set(error, ERROR_DATA, "it is a level, not a replay");
    Buffer address = {};
    buffer_add_text(&address, bytes_text(&bytes));
    buffer_clear(&replay->story);
    add_words(&replay->story, bytes_text(&bytes), LONGEST_STORY);
    find_launch(replay, games, address.bytes);
    buffer_free(&address);
    take_record(replay, &bytes);
    if (bytes.has_failed) return code_is_damaged(error);
    return bytes_are_spent(&bytes) || take_level(replay, &bytes, is_from_link, error);
}

void replay_free(Replay *replay) {
    history_free(&replay->history);
    if (HAS(READERS)) parcel_free(replay->parcel);
    buffer_free(&replay->story);
    *replay = (Replay){};
}

bool replay_verify(Replay *replay, Run *run, uint32_t ticks) {
    History *history = &replay->history;
    Error *obstacle = &replay->obstacle;
    if (!history->snapshots && !obstacle->kind) {
        history_attach(history, run);
        if (run_is_built_in(run) && run->level_hash != replay->level_hash)
            error_set(obstacle, ERROR_DATA, "the level has changed since it was played");
    }
    if (obstacle->kind) return true;
    uint32_t aim = history->length - run->played > ticks ? run->played + ticks : history->length;
    history_seek(history, run, aim);
    bool is_on_course = run->played == aim && !history->has_strayed;
    if (is_on_course && aim < history->length) return false;
    if (!is_on_course || run->tick != history->last_tick || run_hash(run) != replay->last_hash)
        error_set(obstacle, ERROR_DATA, "the game no longer does as it did, after tick %u",
                  history->checked * CHECK_EVERY);
    return true;
}
