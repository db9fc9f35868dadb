#include "support/level_sets.h"

#include <stdio.h>

#define EMPTY_ROW ".............."

void level_set_add(Buffer *text, const char *author, const char *title, const char *row) {
    buffer_print(text, "Level:\n%s\n%s\nBricks:\n", author, title);
    for (int y = 0; y < 18; y++)
        buffer_print(text, "%s\n", y == 9 && row ? row : EMPTY_ROW);
    buffer_add_text(text, "Bonus:\n");
    for (int y = 0; y < 18; y++)
        buffer_add_text(text, EMPTY_ROW "\n");
}

Buffer level_set_of(const char *name, int count) {
    Buffer text = {};
    for (int i = 1; i <= count; i++) {
        char title[64];
        snprintf(title, sizeof title, "%s %d", name, i);
        level_set_add(&text, "Ana", title, nullptr);
    }
    return text;
}
