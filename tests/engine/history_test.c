#include "engine/recording.h"

#include "base/containers.h"
#include "base/hash.h"

enum { LENGTH = 1500 };

// The options bring losses, and so new games, within that length.
static const char *const addresses[] = {
    "platformer/1-2",
    "platformer/classic",
    "forest/classic/3?monster_speed=480",
    "forest/1-1",
    "breakout/1-1/5?lives=1&speed=900",
    "explore/island",
};

// Whether a run is paused at a moment depends on which end of the pause it is at.
static uint32_t essence(const Run *run) {
    return hash_bytes(run->state, run->setup.state_size) ^ hash_number(run->launch.seed) ^
           hash_number(run->began_at + 77);
}

typedef struct {
    Run run;
    History history;
    Random random;
    uint32_t essences[LENGTH + 1];
    int pauses;
} Session;

static void begin(Session *session, const char *address) {
    *session = (Session){start_run(address), .random = random_from_seed(7)};
    history_begin(&session->history, &session->run);
    session->essences[0] = essence(&session->run);
}

static void play_until(Session *session, uint32_t moment) {
    Run *run = &session->run;
    while (run->played < moment) {
        bool was_paused = run->paused;
        history_record(&session->history, run, next_input(&session->random, run));
        session->pauses += run->paused && !was_paused;
        if (!was_paused) session->essences[run->played] = essence(run);
    }
}

static void check_seek(Session *session, uint32_t moment) {
    history_seek(&session->history, &session->run, moment);
    check_int(session->run.played, moment);
    check_int(essence(&session->run), session->essences[moment]);
    assert_false(session->history.has_strayed);
}

static void end(Session *session) {
    history_free(&session->history);
    run_free(&session->run);
}

TEST(any_moment_in_any_order_is_as_it_was_played) {
    int with_new_games = 0;
    for (int i = 0; i < COUNT(addresses); i++) {
        Session session;
        begin(&session, addresses[i]);
        play_until(&session, LENGTH);
        Run last = session.run;
        uint32_t last_hash = run_hash(&last);
        assert_true(session.pauses > 3);
        with_new_games += last.began_at > 0;
        for (int turn = 0, moment = 0; turn < 80; turn++) {
            int near = int_clamp(moment + random_int(&session.random, -70, 70), 0, LENGTH);
            moment = turn % 4 ? near : random_int(&session.random, 0, LENGTH);
            check_seek(&session, (uint32_t)moment);
        }
        check_seek(&session, 0);
        while (history_step(&session.history, &session.run))
            check_int(essence(&session.run), session.essences[session.run.played]);
        check_int(session.run.played, LENGTH);
        history_seek(&session.history, &session.run, UINT32_MAX);
        check_int(session.run.tick, last.tick);
        check_int(run_hash(&session.run), last_hash);
        end(&session);
    }
    assert_true(with_new_games >= 2);
}

static void check_as_if_straight(Session *cut, const char *address) {
    Session straight;
    begin(&straight, address);
    while (straight.run.tick < cut->history.last_tick)
        history_record(&straight.history, &straight.run,
                       history_input(&cut->history, straight.run.tick + 1));
    Buffer codes[] = {code_of(&cut->history, &cut->run), code_of(&straight.history, &straight.run)};
    assert_string_equal(codes[0].bytes, codes[1].bytes);
    buffer_free(&codes[0]);
    buffer_free(&codes[1]);
    end(&straight);
}

TEST(a_history_that_was_rewound_is_that_of_playing_only_what_was_kept) {
    for (int i = 0; i < COUNT(addresses); i++) {
        Session session;
        begin(&session, addresses[i]);
        for (int reached = 125; reached <= LENGTH; reached += 125) {
            play_until(&session, (uint32_t)reached);
            // In small steps as the key does it, and then with a leap.
            for (int step = 0, moment = reached; step < 12; step++) {
                moment -= step < 11 ? 2 : random_int(&session.random, 0, int_min(moment, 300));
                check_seek(&session, (uint32_t)moment);
                if (step % 2 == 0) history_cut(&session.history, &session.run);
            }
        }
        play_until(&session, LENGTH);
        check_as_if_straight(&session, addresses[i]);
        for (int moment = LENGTH; moment >= 0; moment -= 97)
            check_seek(&session, (uint32_t)moment);
        end(&session);
    }
}

TEST(a_pause_at_the_end_is_kept_and_takes_no_time) {
    Session session;
    begin(&session, "platformer/1-1");
    for (int tick = 0; tick < 5000; tick++)
        history_record(&session.history, &session.run, (Input){tick == 63 ? BUTTON_PAUSE : 0});
    check_int(session.history.length, 64);
    check_int(arrlen(session.history.changes), 3);
    history_seek(&session.history, &session.run, 10);
    assert_false(session.run.paused);
    history_seek(&session.history, &session.run, 64);
    assert_true(session.run.paused);
    check_int(session.run.tick, 5000);
    end(&session);
}

static int ticks_made;

static void start_count(void *state, const Start *start) {
    *(uint32_t *)state = start->seed;
}

static void tick_count(void *state, const Tick *tick) {
    *(uint32_t *)state = hash_number(*(uint32_t *)state + tick->held + 1);
    ticks_made++;
}

static Result never_over([[maybe_unused]] const void *state) {
    return (Result){OUTCOME_PLAYING};
}

// A game whose state has that size, and whose first word depends on all its input.
static void check_thinning(size_t state_size, uint32_t length) {
    Game game = {.state_size = state_size, .start = start_count, tick_count, .result = never_over};
    Run run = {{&game}, .is_own = true};
    run_set_up(&run);
    History history = {};
    Random random = random_from_seed(1);
    uint32_t *words = memory_new(length + 1, sizeof *words);
    history_begin(&history, &run);
    for (int rewinds = 0; run.played < length;) {
        record_until(&history, &run, &random, run.played + 1);
        words[run.played] = *(uint32_t *)run.state;
        assert_true(history.snapshot_count <= history.snapshot_room);
        if (run.played == length * 3 / 4 && !rewinds++) history_seek(&history, &run, length / 3);
    }
    assert_true(history.stride > 64);
    assert_true((history.snapshot_room + 1) * state_size <= (size_t)SNAPSHOTS_MB << 20);
    for (int turn = 0; turn < 40; turn++) {
        uint32_t moment = random_next(&random) % length;
        ticks_made = 0;
        history_seek(&history, &run, moment);
        check_int(*(uint32_t *)run.state, words[moment]);
        assert_true((uint32_t)ticks_made <= 2 * length / history.snapshot_room);
    }
    free(words);
    history_free(&history);
    run_free(&run);
}

TEST(snapshots_thin_out_to_keep_to_their_budget_and_stay_evenly_spread) {
    check_thinning(4, 70000);
    check_thinning(1 << 20, 1000);
}

RUN_TESTS(CASE(any_moment_in_any_order_is_as_it_was_played),
          CASE(a_history_that_was_rewound_is_that_of_playing_only_what_was_kept),
          CASE(a_pause_at_the_end_is_kept_and_takes_no_time),
          CASE(snapshots_thin_out_to_keep_to_their_budget_and_stay_evenly_spread))
