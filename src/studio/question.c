// Text that is typed in a real field, which the page puts over a control.
#include "studio/state.h"

#include "base/string.h"

enum { FIELD_WIDTH = 110, LONG_FIELD_LINES = 4 };

void studio_ask(Studio *studio, Deed at, const char *text, Answerer *answerer) {
    Gui *gui = &studio->gui;
    studio->must_arrange = true;
    studio_arrange(studio);
    const Control *control = gui_find(gui, at);
    Rect window = {0, 0, gui->canvas.image.width, gui->canvas.image.height};
    Rect place = control ? control->showing : rect_centred(window, 0, 0);
    // A property may hold a sentence or two.
    bool is_long = (control && control->is_roomy) || gui_label_width(gui, text) > FIELD_WIDTH - 20;
    int lines = is_long ? LONG_FIELD_LINES : 1;
    place.width = int_clamp((is_long ? 2 : 1) * FIELD_WIDTH * gui->unit, place.width, window.width);
    place.height = int_max(lines * TEXT_HEIGHT + 4, gui_row_height(gui)) * gui->unit;
    place.x = int_clamp(place.x, 0, window.width - place.width);
    place.y = int_clamp(place.y, 0, window.height - place.height);
    studio->answerer = answerer;
    studio->question = at;
    Buffer question = {};
    buffer_print(&question, "%d %d %d %d\n%s", place.x, place.y, place.width, place.height, text);
    requests_add(studio->desk.requests, REQUEST_ASK, question.bytes);
    buffer_free(&question);
}

// What no file can hold is left out.
void studio_answer(Studio *studio, const char *text, Answering how) {
    Answerer *answerer = studio->answerer;
    studio->answerer = nullptr;
    Buffer clean = {};
    buffer_clear(&clean);
    for (const char *start = text; *text; start = text)
        if (string_is_printable(string_next_code_point(&text)) || *start == '\n')
            buffer_add(&clean, start, (size_t)(text - start));
    if (answerer) answerer(studio, studio->question.argument, clean.bytes);
    buffer_free(&clean);
    studio_follow_event(studio);
    studio->has_just_answered = how == ANSWERED_BY_PRESS;
    if (how != ANSWERED_BY_TAB || !answerer) return;
    studio_arrange(studio);
    const Control *next = gui_field_after(&studio->gui, studio->question);
    if (next) next->deed.run(studio, next->deed.argument);
}
