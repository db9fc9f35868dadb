// Nodes to XML, laid out as Tiled does it.
#include "formats/syntax.h"

#include <string.h>

enum { INLINE = -1 };

typedef struct {
    Buffer *out;
    Error *error;
} Writer;

static bool has_forbidden_character(const char *text) {
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < ' ' && !strchr("\t\n\r", *at)) return true;
    return strstr(text, "\xef\xbf\xbe") || strstr(text, "\xef\xbf\xbf");
}

static void write_escaped(Writer writer, const Node *node, const char *text, const char *special) {
    static const char *const names[] = {['&'] = "&amp;",  ['<'] = "&lt;",  ['>'] = "&gt;",
                                        ['"'] = "&quot;", ['\t'] = "&#9;", ['\n'] = "&#10;",
                                        ['\r'] = "&#13;"};
    if (has_forbidden_character(text))
        node_fail(node, writer.error, ERROR_DATA,
                  "the %s holds a control character, which JSON can store but XML cannot",
                  node->name);
    for (;; text++) {
        size_t plain = strcspn(text, special);
        buffer_add(writer.out, text, plain);
        text += plain;
        if (!*text) return;
        buffer_add_text(writer.out, names[(int)*text]);
    }
}

static void start_line(Writer writer, int depth) {
    if (depth == INLINE) return;
    buffer_add_text(writer.out, "\n");
    memset(buffer_extend(writer.out, (size_t)depth), ' ', (size_t)depth);
}

static void write_node(Writer writer, const Node *node, int depth);

static void write_element(Writer writer, const Node *node, int depth) {
    buffer_add_text(writer.out, "<");
    buffer_add_text(writer.out, node->name);
    for (const Attribute *each = node->attributes; each; each = each->next) {
        buffer_add_text(writer.out, " ");
        buffer_add_text(writer.out, each->name);
        buffer_add_text(writer.out, "=\"");
        write_escaped(writer, node, each->value, "&<>\"\t\n\r");
        buffer_add_text(writer.out, "\"");
    }
    bool has_text = node->text && *node->text;
    bool has_children = false;
    for (const Node *child = node->first; child; child = child->next) {
        has_children |= child->kind <= NODE_COMMENT;
        has_text |= child->kind == NODE_TEXT;
    }
    buffer_add_text(writer.out, has_text || has_children ? ">" : "/>");
    if (!has_text && !has_children) return;
    if (has_text) depth = INLINE; // where indenting would change the text
    if (node->text) write_escaped(writer, node, node->text, "&<>\r");
    for (const Node *child = node->first; child; child = child->next)
        write_node(writer, child, depth == INLINE ? INLINE : depth + 1);
    start_line(writer, depth);
    buffer_print(writer.out, "</%s>", node->name);
}

static void write_node(Writer writer, const Node *node, int depth) {
    if (node->kind > NODE_COMMENT) return;
    start_line(writer, depth);
    if (node->kind == NODE_ELEMENT) write_element(writer, node, depth);
    else if (node->kind == NODE_TEXT) write_escaped(writer, node, node->text, "&<>\r");
    else buffer_print(writer.out, "<!--%s-->", node->text);
}

bool xml_write(const Node *root, Buffer *out, Error *error) {
    buffer_add_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    write_node((Writer){out, error}, root, 0);
    buffer_add_text(out, "\n");
    return !error->kind;
}
