#include "play/trace.h"

static bool has_figure(const Description *description, int index) {
    return HAS(REALS) && index < MAX_FIGURES && description->figures[index].name;
}

void trace_header(const Run *run, Buffer *text) {
    buffer_print(text, "tick\tkeys\toutcome\thash");
    Description description = run_describe(run);
    for (int i = 0; has_figure(&description, i); i++)
        buffer_print(text, "\t%s", description.figures[i].name);
    buffer_print(text, "%s\n", game_has_pointer(run->launch.game) ? "\tpointer_x\tpointer_y" : "");
}

static void add_keys(Buffer *text, Buttons buttons) {
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (buttons >> i & 1) buffer_add(text, &BUTTON_LETTERS[i], 1);
    if (!buttons) buffer_add(text, "-", 1);
}

static void add_figure(Buffer *text, double value) {
    // Whole numbers are kept whole however large, and a negative zero loses its sign.
    if (value == (double)(long long)value) buffer_print(text, "\t%lld", (long long)value);
    else buffer_print(text, "\t%.7g", value);
}

void trace_row(const Run *run, Buffer *text) {
    static const char *const outcomes[] = {"playing", "won", "lost"};
    buffer_print(text, "%u\t", run->tick);
    add_keys(text, run->input.buttons);
    buffer_print(text, "\t%s\t%08x", outcomes[run_result(run).outcome], run_hash(run));
    Description description = run_describe(run);
    for (int i = 0; has_figure(&description, i); i++)
        add_figure(text, description.figures[i].value);
    if (game_has_pointer(run->launch.game)) {
        if (!run->input.has_pointer) buffer_print(text, "\t-\t-");
        else buffer_print(text, "\t%d\t%d", run->input.pointer.x, run->input.pointer.y);
    }
    buffer_add(text, "\n", 1);
}
