// Nodes to JSON. yajl's generator stops at 128 levels, which 64 groups in groups go past.
#include "formats/syntax.h"

#include <string.h>

static void write_string(Buffer *out, const char *text) {
    buffer_add_text(out, "\"");
    for (;; text++) {
        const char *plain = text;
        while ((unsigned char)*text >= ' ' && *text != '"' && *text != '\\')
            text++;
        buffer_add(out, plain, (size_t)(text - plain));
        if (!*text) break;
        if (*text == '\n') buffer_add_text(out, "\\n");
        else buffer_print(out, *text < ' ' ? "\\u%04x" : "\\%c", *text);
    }
    buffer_add_text(out, "\"");
}

static void start_line(Buffer *out, int depth) {
    buffer_add_text(out, "\n");
    memset(buffer_extend(out, (size_t)depth), ' ', (size_t)depth);
}

static void write_value(Buffer *out, const Node *node, int depth) {
    if (node->kind == NODE_STRING) write_string(out, node->text);
    if (node->kind == NODE_BARE) buffer_add_text(out, node->text);
    if (node->kind >= NODE_STRING) return;
    bool is_object = node->kind == NODE_OBJECT;
    bool is_one_line =
        !node->first || (!is_object && !node->first->next && node->first->kind == NODE_BARE);
    buffer_add_text(out, is_object ? "{" : "[");
    for (const Node *child = node->first; child; child = child->next) {
        if (!is_one_line) start_line(out, depth + 1);
        if (is_object) {
            write_string(out, child->name);
            buffer_add_text(out, ": ");
        }
        write_value(out, child, depth + 1);
        if (child->next) buffer_add_text(out, ",");
    }
    if (!is_one_line) start_line(out, depth);
    buffer_add_text(out, is_object ? "}" : "]");
}

void json_write(const Node *root, Buffer *out) {
    write_value(out, root, 0);
    buffer_add_text(out, "\n");
}
