#include "engine/recording.h"

#include "app/product.h"
#include "base/containers.h"
#include "base/hash.h"
#include "base/string.h"
#include "support/maps.h"

typedef struct {
    Replay replay;
    Run run;
} Viewing;

// Reads it, and verifies it a little at a time, as the page does.
static Viewing view_with(const Buffer *text, const Game *const *games) {
    Viewing viewing = {};
    Replay *replay = &viewing.replay;
    Code code;
    Error error = {};
    if (!code_read(&code, text->bytes, text->size, &error) ||
        !replay_read(replay, code, games, true, &error) ||
        (replay->history.launch.game && !run_start(&viewing.run, replay->history.launch, &error)))
        fail_msg("%s", error.message);
    buffer_free(&code.bytes);
    while (!replay_verify(replay, &viewing.run, 300))
        continue;
    return viewing;
}

static void close_viewing(Viewing *viewing) {
    run_free(&viewing->run);
    replay_free(&viewing->replay);
}

static void check_round_trip(History *history, const Run *run) {
    Buffer text = code_of(history, run);
    Viewing viewing = view_with(&text, baldosa_product.games);
    assert_string_equal(viewing.replay.obstacle.message, "");
    check_int(run_hash(&viewing.run), run_hash(run));
    for (uint32_t tick = history->changes->tick; tick <= history->last_tick; tick++) {
        Input read = history_input(&viewing.replay.history, tick);
        Input made = history_input(history, tick);
        assert_true(read.buttons == made.buttons && read.has_pointer == made.has_pointer &&
                    read.pointer.x == made.pointer.x && read.pointer.y == made.pointer.y);
    }
    Buffer again = code_of(&viewing.replay.history, &viewing.run);
    assert_string_equal(again.bytes, text.bytes);
    buffer_free(&again);
    buffer_free(&text);
    close_viewing(&viewing);
}

// Takes over the run.
static Buffer record(Run run, uint32_t length) {
    History history = {};
    Random random = random_from_seed(length);
    history_begin(&history, &run);
    record_until(&history, &run, &random, length);
    check_round_trip(&history, &run);
    Buffer text = code_of(&history, &run);
    history_free(&history);
    run_free(&run);
    return text;
}

TEST(a_run_comes_back_whole_in_each_game_and_on_a_level_that_is_made_from_its_seed) {
    static const struct {
        const char *address;
        uint32_t length;
    } runs[] = {{"platformer/1-1?checkpoint=1&ticks=700&deaths=2&taken=5", CHECK_EVERY},
                {"platformer/classic", 0},
                {"platformer/random/4294967295", 700},
                {"forest/1-1/0?difficulty=3", CHECK_EVERY - 1},
                {"breakout/2-1/9?lives=1&speed=900", 2000},
                {"explore/island", CHECK_EVERY + 1}};
    for (int i = 0; i < COUNT(runs); i++) {
        Buffer text = record(start_run(runs[i].address), runs[i].length);
        check_int(code_kind(text.bytes), CODE_REPLAY);
        buffer_free(&text);
    }
}

TEST(a_run_that_went_back_to_a_checkpoint_of_a_made_level_comes_back) {
    Run run = start_run("platformer/random/3");
    assert_true(launch_set_option(&run.launch, "checkpoint=2", &(Error){}));
    run_restart(&run, run.launch.seed);
    Buffer text = record(run, 100);
    buffer_free(&text);
}

TEST(a_history_may_begin_with_a_later_game_and_keys_held) {
    Run run = start_run("breakout/1-1?lives=1&speed=900");
    Random random = random_from_seed(3);
    History history = {};
    while (!run_begin_again(&run))
        run_tick(&run, next_input(&random, &run));
    history_begin(&history, &run);
    check_int(history.launch.seed, 2);
    for (int corner = 0; corner < 4; corner++) {
        int far = corner % 2 ? POINTER_LIMIT : -POINTER_LIMIT;
        history_record(&history, &run, (Input){0, true, iv2(far, corner < 2 ? 0 : -far)});
    }
    history_record(&history, &run, (Input){});
    record_until(&history, &run, &random, 300);
    history.slowed = 70;
    history.is_rewound = true;
    check_round_trip(&history, &run);
    Buffer story = {};
    replay_tell(&history, &run, &story);
    check_contains(story.bytes, ", at 30% speed, with rewinding.");
    buffer_free(&story);
    history_free(&history);
    run_free(&run);
}

static size_t size_of_a_minute(bool has_mouse) {
    Run run = start_run("breakout/1-1");
    Random random = random_from_seed(1);
    History history = {};
    history_begin(&history, &run);
    for (Input input = {.has_pointer = has_mouse}; run.played < 60 * 60;) {
        if (has_mouse) input.pointer.x += random_int(&random, 1, 9) * (run.played & 32 ? -1 : 1);
        if (has_mouse) input.pointer.y += random_int(&random, -2, 2);
        else if (run.played % 15 == 0) input.buttons ^= 1U << random_int(&random, 0, 1);
        history_record(&history, &run, input);
    }
    Buffer text = code_of(&history, &run);
    size_t size = text.size;
    buffer_free(&text);
    history_free(&history);
    run_free(&run);
    return size;
}

TEST(a_minute_takes_a_kilobyte_of_keys_and_under_ten_of_a_restless_mouse) {
    assert_in_range(size_of_a_minute(false), 500, 1100);
    assert_in_range(size_of_a_minute(true), 5000, 10000);
}

// The message, or "". It is good until the next call.
static const char *refusal_of(const char *text, size_t size) {
    static Error error;
    error = (Error){};
    Code code;
    Replay replay = {};
    if (code_read(&code, text, size, &error))
        replay_read(&replay, code, baldosa_product.games, true, &error);
    replay_free(&replay);
    buffer_free(&code.bytes);
    return error.message;
}

TEST(every_cut_and_every_changed_or_lost_character_is_refused) {
    Buffer text = record(start_run("platformer/classic"), 40);
    for (size_t at = 0; at < text.size; at++) {
        const char *reason = at < strlen("replay/") ? "not a level's code" : "cut short or altered";
        check_contains(refusal_of(text.bytes, at), reason);
        char right = text.bytes[at];
        for (int wrong = ' '; wrong <= '~'; wrong++) {
            text.bytes[at] = (char)wrong;
            const char *refusal = refusal_of(text.bytes, text.size);
            if (wrong != right) check_contains(refusal, wrong == '#' ? "not a level's" : reason);
        }
        text.bytes[at] = right;
    }
    buffer_free(&text);
}

TEST(an_address_quotes_and_line_breaks_do_no_harm) {
    Buffer text = record(start_run("platformer/classic"), 40);
    Buffer sent = {};
    buffer_print(&sent, "\xef\xbb\xbf“https://example.org/a-b/?c=1#%.50s\r\n> %s”.\n", text.bytes,
                 text.bytes + 50);
    assert_string_equal(refusal_of(sent.bytes, sent.size), "");
    buffer_free(&sent);
    buffer_free(&text);
}

TEST(a_newer_format_is_called_that) {
    static const char *const starts[] = {"replay/2/AAAA", "level/2/AAAA", "replay/10/AAAA"};
    for (int i = 0; i < COUNT(starts); i++) {
        Buffer text = {};
        buffer_print(&text, "%s%08x", starts[i], hash_bytes(starts[i], strlen(starts[i])));
        check_contains(refusal_of(text.bytes, text.size), "newer release");
        buffer_free(&text);
    }
}

// A run of the platformer's 1-2 from a checkpoint, in a release that has only this game.
static void check_obstacle(const Game *game, const char *reason, const char *level) {
    static Buffer text;
    if (!text.size) text = record(start_run("platformer/1-2?checkpoint=1"), 700);
    Viewing viewing = view_with(&text, (const Game *const[]){game, nullptr});
    check_contains(viewing.replay.obstacle.message, reason);
    check_contains(viewing.replay.story.bytes, "Platformer, 1-2. Unfinished: Time 0:11.66, Coins");
    if (level) assert_string_equal(viewing.run.launch.level->name, level);
    else assert_null(viewing.replay.history.launch.game);
    if (!strstr(reason, "no longer")) check_int(viewing.run.played, 0);
    close_viewing(&viewing);
}

static const Game *platformer() {
    Launch launch;
    assert_true(launch_set_game(&launch, baldosa_product.games, "platformer", &(Error){}));
    return launch.game;
}

TEST(one_from_another_release_tells_its_level_its_result_and_why_it_is_not_played) {
    Game game = *platformer();
    game.rules++;
    check_obstacle(&game, "of the rules, and this is", "1-2");
    game.options[0].name = "flag";
    check_obstacle(&game, "of the rules, and this is", "1-2");
    game.rules--;
    check_obstacle(&game, "has no option \"checkpoint\"", "1-2");
    game = *platformer();
    game.levels = (const LevelSpec[]){{"1-2", "1-3.tmx"}, {}};
    check_obstacle(&game, "the level has changed", "1-2");
    game.levels = (const LevelSpec[]){{"1-1", "1-1.tmx"}, {}};
    check_obstacle(&game, "has no level \"1-2\"", nullptr);
    game.name = "jumper";
    check_obstacle(&game, "no game \"platformer\"", nullptr);
}

static int sound_ticks;

static void tick_twice_in_the_end(void *state, const Tick *tick) {
    platformer()->tick(state, tick);
    if (sound_ticks-- == 0) platformer()->tick(state, tick);
}

TEST(a_game_that_changed_and_kept_its_version_is_found_out) {
    Game game = *platformer();
    game.tick = tick_twice_in_the_end;
    sound_ticks = 300;
    check_obstacle(&game, "no longer does as it did, after tick 256", "1-2");
    sound_ticks = 699;
    check_obstacle(&game, "no longer does as it did, after tick 512", "1-2");
}

// Whatever is shown of it must end as the true run did.
static bool passes(const Code *code, Run *run, uint32_t true_hash) {
    Replay replay;
    bool is_shown = replay_read(&replay, *code, baldosa_product.games, true, &(Error){}) &&
                    replay.history.launch.level == run->launch.level &&
                    replay_verify(&replay, run, MAX_REPLAY_LENGTH) && !replay.obstacle.kind;
    if (is_shown) check_int(run_hash(run), true_hash);
    replay_free(&replay);
    return is_shown;
}

TEST(bytes_that_are_changed_or_cut_behind_a_right_check_never_show_another_result) {
    Buffer text = record(start_run("breakout/1-1"), 270);
    Viewing viewing = view_with(&text, baldosa_product.games);
    uint32_t hash = run_hash(&viewing.run);
    Code code;
    assert_true(code_read(&code, text.bytes, text.size, &(Error){}));
    size_t refused = 0;
    for (size_t at = 0; at < code.bytes.size; at++) {
        assert_false(passes(&(Code){CODE_REPLAY, {code.bytes.bytes, at}}, &viewing.run, hash));
        uint8_t *byte = (uint8_t *)code.bytes.bytes + at;
        *byte ^= (uint8_t)(1 << at % 8);
        refused += !passes(&code, &viewing.run, hash);
        *byte ^= (uint8_t)(1 << at % 8);
    }
    assert_true(refused > code.bytes.size / 4);
    assert_true(passes(&code, &viewing.run, hash));
    buffer_free(&code.bytes);
    buffer_free(&text);
    close_viewing(&viewing);
}

static Run play_titled(const char *title) {
    Buffer map = {};
    buffer_print(
        &map,
        TMX(2, 2, "") "<properties><property name='title' value='%s'/></properties>" CSV(
            "0,0,1,1") "<objectgroup><object type='start' x='8' y='8'/></objectgroup></map>",
        title);
    Run run = play_text("platformer", map.bytes);
    buffer_free(&map);
    return run;
}

TEST(a_level_of_ones_own_travels_with_it_and_no_title_crowds_out_the_result) {
    Buffer title = {};
    buffer_add_text(&title, "Two&#10;lines");
    for (int i = 0; i < 200; i++)
        buffer_add_text(&title, "é");
    Buffer text = record(play_titled(title.bytes), 100);
    Game game = *platformer();
    game.rules++;
    Viewing viewing = view_with(&text, (const Game *const[]){&game, nullptr});
    check_contains(viewing.replay.obstacle.message, "of the rules");
    check_contains(viewing.replay.story.bytes, "Platformer, Two linesé");
    check_contains(viewing.replay.story.bytes, "é. Unfinished: Time");
    assert_true(string_is_utf8(viewing.replay.story.bytes));
    check_int(viewing.run.level.area.width, 2);
    close_viewing(&viewing);
    buffer_free(&text);
    buffer_free(&title);
}

static void check_too_large(const History *history, const Run *run, const char *reason) {
    Buffer text = {};
    Error error = {};
    assert_false(replay_write(history, run, true, &text, &error));
    check_int(error.kind, ERROR_LIMIT);
    check_contains(error.message, reason);
    buffer_free(&text);
}

TEST(what_could_not_be_read_again_is_not_written) {
    Run run = play_titled("A");
    History history = {};
    history_begin(&history, &run);
    history.length = MAX_REPLAY_LENGTH + 1;
    check_too_large(&history, &run, "4194304 ticks long");
    history.length = 0;
    history.last_tick = MAX_REPLAY_TICKS + 1;
    check_too_large(&history, &run, "ticks long");
    history.last_tick = 0;
    parcel_free(run.parcel);
    run.parcel = nullptr;
    check_too_large(&history, &run, "over 4194304 cells");
    history_free(&history);
    run_free(&run);
}

TEST(the_longest_pause_is_verified_without_being_sat_through) {
    Run run = start_run("platformer/classic");
    History history = {};
    history_begin(&history, &run);
    history_record(&history, &run, (Input){BUTTON_PAUSE});
    history.last_tick = run.tick = MAX_REPLAY_TICKS;
    Buffer text = code_of(&history, &run);
    Viewing viewing = view_with(&text, baldosa_product.games);
    assert_string_equal(viewing.replay.obstacle.message, "");
    check_int(viewing.run.tick, MAX_REPLAY_TICKS);
    close_viewing(&viewing);
    buffer_free(&text);
    history_free(&history);
    run_free(&run);
}

RUN_TESTS(CASE(a_run_comes_back_whole_in_each_game_and_on_a_level_that_is_made_from_its_seed),
          CASE(a_run_that_went_back_to_a_checkpoint_of_a_made_level_comes_back),
          CASE(a_history_may_begin_with_a_later_game_and_keys_held),
          CASE(a_minute_takes_a_kilobyte_of_keys_and_under_ten_of_a_restless_mouse),
          CASE(every_cut_and_every_changed_or_lost_character_is_refused),
          CASE(an_address_quotes_and_line_breaks_do_no_harm), CASE(a_newer_format_is_called_that),
          CASE(one_from_another_release_tells_its_level_its_result_and_why_it_is_not_played),
          CASE(a_game_that_changed_and_kept_its_version_is_found_out),
          CASE(bytes_that_are_changed_or_cut_behind_a_right_check_never_show_another_result),
          CASE(a_level_of_ones_own_travels_with_it_and_no_title_crowds_out_the_result),
          CASE(what_could_not_be_read_again_is_not_written),
          CASE(the_longest_pause_is_verified_without_being_sat_through))
