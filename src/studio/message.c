// A few words that show for a while at the foot of the view, and are spoken.
#include "studio/state.h"

#include "base/path.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_MS = 4000, MS_A_LETTER = 40, MESSAGE_WIDTH = 280 };

void message_show(Studio *studio, const char *text, bool is_warning) {
    snprintf(studio->message, sizeof studio->message, "%s", text);
    studio->is_warning = is_warning;
    studio->message_ends_ms = studio->now_ms + MESSAGE_MS + MS_A_LETTER * (double)strlen(text);
    studio->must_draw = true;
}

void studio_say(Studio *studio, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    message_show(studio, text, false);
    requests_add(studio->desk.requests, REQUEST_ANNOUNCE, text);
}

bool studio_warn(Studio *studio, const char *text) {
    message_show(studio, text, true);
    requests_add(studio->desk.requests, REQUEST_ANNOUNCE, text);
    return false;
}

bool studio_fail(Studio *studio, const char *what, const Error *error) {
    const char *cause = error->message;
    const char *own = *studio->key.text ? path_name(studio_map(studio)->files[0]->path) : nullptr;
    const char *place = own ? strstr(cause, own) : nullptr;
    if (place && place[strlen(own)] == ':')
        cause = place + strlen(own) + strspn(place + strlen(own), ":0123456789");
    Buffer text = {};
    buffer_print(&text, "%s%s%s.", what, *what ? ": " : "", cause + strspn(cause, " "));
    *text.bytes = (char)toupper((unsigned char)*text.bytes);
    studio_warn(studio, text.bytes);
    buffer_free(&text);
    return false;
}

void message_compose(Studio *studio) {
    Gui *gui = &studio->gui;
    bool is_over_map = studio->is_editing && !studio->dialog.compose;
    Rect room = is_over_map ? editor_notice_area(studio) : gui_window(gui);
    int width = int_min(gui_label_width(gui, studio->message) + 2,
                        int_min(MESSAGE_WIDTH, room.width - BUTTON_SIDE - 10));
    int height = gui_words_height(gui, width, studio->message) + 6;
    Rect panel = rect_centred(cut_bottom(&room, height + 8), width + BUTTON_SIDE + 6, height);
    panel.y = int_max(panel.y, 0);
    // It covers so much of a small window that a press on it is only to send it away.
    if (gui->is_compact) gui_control(gui, panel, (Control){});
    gui_panel(gui, panel, studio->is_warning ? RGB(0x5e1a3a) : COLOUR_PANEL,
              studio->is_warning ? COLOUR_RED : COLOUR_GOLD);
    gui_glyph(gui, (Rect){panel.x + 1, panel.y, BUTTON_SIDE, TEXT_HEIGHT + 6},
              APP_GLYPH(studio->is_warning ? ICON_WARNING : ICON_TICK), COLOUR_GOLD);
    gui_words(gui, (Rect){panel.x + BUTTON_SIDE + 1, panel.y + 3, width}, studio->message,
              COLOUR_PAPER);
}
