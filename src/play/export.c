#include "play/export.h"

#include "base/string.h"

#include <string.h>

#define PAGE_END "</html>"
#define TITLE_SLOT "<title>"
#define LEVEL_SLOT "<script id=\"level\" type=\"text/plain\">"

static void add_escaped(Buffer *html, const char *text) {
    while (*text) {
        const char *start = text;
        uint32_t letter = string_next_code_point(&text);
        if (!string_is_printable(letter)) buffer_add_text(html, " ");
        else if (strchr("<>&", *start)) buffer_print(html, "&#%u;", letter);
        else buffer_add(html, start, (size_t)(text - start));
    }
}

// Copies up to the inside of a slot, and returns the end of what it holds. Nothing in one is "<".
static const char *copy_up_to(Buffer *html, const char *page, const char *slot) {
    const char *start = page ? strstr(page, slot) : nullptr;
    if (!start) return nullptr;
    start += strlen(slot);
    buffer_add(html, page, (size_t)(start - page));
    return strchr(start, '<');
}

bool export_page(const char *page, const char *title, const char *code, Buffer *html,
                 Error *error) {
    page = copy_up_to(html, page, TITLE_SLOT);
    add_escaped(html, title);
    page = copy_up_to(html, page, LEVEL_SLOT);
    if (!page || strncmp(strrchr(page, '<'), PAGE_END, strlen(PAGE_END)) != 0)
        return error_set(error, ERROR_DATA, "it is not a whole page that can play other levels");
    buffer_add_text(html, code);
    buffer_add_text(html, page);
    return true;
}
