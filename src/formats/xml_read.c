// XML to nodes, through expat.
#include "formats/syntax.h"

#include "base/string.h"
#include "base/unicode.h"
#include "map/limits.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Parsing parsing;
    XML_Parser parser;
    Node document;
    Node *open[MAX_ELEMENT_DEPTH + 1]; // from the document down
    int depth;
    int skipped;        // the depth within an element that has no node
    Buffer text;        // since the last child
    const char *exotic; // a declared encoding that expat does not know
} Reader;

static int current_line(const Reader *reader) {
    return reader->parsing.first_line - 1 + (int)XML_GetCurrentLineNumber(reader->parser);
}

static Node *add_node(Reader *reader, NodeKind kind, const char *name) {
    Node *node = node_add(reader->parsing.arena, reader->open[reader->depth], name);
    node->kind = kind;
    node->line = current_line(reader);
    if (!parsing_count(reader->parsing, 1, node->line)) XML_StopParser(reader->parser, false);
    return node;
}

// Blanks beside children are only indentation.
static void keep_text(Reader *reader, bool is_alone) {
    Node *owner = reader->open[reader->depth];
    if (reader->text.size && (is_alone || !string_is_blank(reader->text.bytes))) {
        if (owner->first) owner = add_node(reader, NODE_TEXT, "");
        owner->text = arena_copy(reader->parsing.arena, reader->text.bytes, reader->text.size);
    }
    buffer_clear(&reader->text);
}

static bool holds_cells(const Node *node) {
    return node_is(node, "data") || node_is(node, "chunk");
}

// The oldest encoding has an element for each cell. It becomes CSV, which takes no nodes.
static void add_cell(Reader *reader, const char **attributes) {
    const char *id = "0";
    for (; *attributes; attributes += 2)
        if (string_is(attributes[0], "gid") && *attributes[1]) id = attributes[1];
    buffer_add_text(&reader->text, id);
    buffer_add_text(&reader->text, ",");
    reader->skipped = 1;
}

static void add_attributes(Reader *reader, Node *node, const char **attributes) {
    Arena *arena = reader->parsing.arena;
    int count = 0;
    for (Attribute **slot = &node->attributes; *attributes; attributes += 2) {
        *slot = arena_new(arena, 1, sizeof **slot);
        **slot = (Attribute){arena_text(arena, attributes[0]), arena_text(arena, attributes[1])};
        slot = &(*slot)->next;
        count++;
    }
    if (!parsing_count(reader->parsing, count, node->line)) XML_StopParser(reader->parser, false);
}

static void start_element(void *context, const char *name, const char **attributes) {
    Reader *reader = context;
    if (reader->depth + reader->skipped == MAX_ELEMENT_DEPTH) {
        parsing_fail(reader->parsing, ERROR_LIMIT, current_line(reader),
                     "elements are nested over the limit of %d levels", MAX_ELEMENT_DEPTH);
        XML_StopParser(reader->parser, false);
        reader->skipped++;
    } else if (reader->skipped) reader->skipped++;
    else if (holds_cells(reader->open[reader->depth]) && string_is(name, "tile"))
        add_cell(reader, attributes);
    else {
        keep_text(reader, false);
        Node *node = add_node(reader, NODE_ELEMENT, arena_text(reader->parsing.arena, name));
        add_attributes(reader, node, attributes);
        reader->open[++reader->depth] = node;
    }
}

static void end_element(void *context, const char *) {
    Reader *reader = context;
    if (reader->skipped) {
        reader->skipped--;
        return;
    }
    keep_text(reader, !reader->open[reader->depth]->first);
    reader->depth--;
}

static void add_text(void *context, const char *text, int size) {
    Reader *reader = context;
    if (!reader->skipped) buffer_add(&reader->text, text, (size_t)size);
}

// One within cells or a value is let go, so that the text stays in one piece.
static void add_comment(void *context, const char *text) {
    Reader *reader = context;
    const Node *owner = reader->open[reader->depth];
    if (reader->skipped || holds_cells(owner) || node_is(owner, "property") ||
        node_is(owner, "text"))
        return;
    keep_text(reader, false);
    add_node(reader, NODE_COMMENT, "")->text = arena_text(reader->parsing.arena, text);
}

// Tiled has never written declarations. They can only blow a small file up or name another one.
static void refuse_declarations(void *context, const char *, const char *, const char *,
                                int has_declarations) {
    Reader *reader = context;
    if (!has_declarations) return;
    parsing_fail(reader->parsing, ERROR_LIMIT, current_line(reader),
                 "a DOCTYPE that declares entities or anything else is not allowed");
    XML_StopParser(reader->parser, false);
}

static int note_encoding(void *context, const char *name, XML_Encoding *) {
    Reader *reader = context;
    reader->exotic = arena_text(reader->parsing.arena, name);
    return XML_STATUS_ERROR;
}

static void explain(const Reader *reader) {
    enum XML_Error code = XML_GetErrorCode(reader->parser);
    const char *cause = XML_ErrorString(code);
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
        code == XML_ERROR_PARTIAL_CHAR)
        cause = "the file is cut short";
    if (code == XML_ERROR_INVALID_TOKEN)
        cause = "a character that cannot stand here, or is not in the file's declared encoding";
    parsing_fail(reader->parsing, ERROR_DATA, current_line(reader), "bad XML at column %d: %s",
                 (int)XML_GetCurrentColumnNumber(reader->parser) + 1, cause);
}

// Comments outside the root, such as a licence, move to its start.
static Node *take_root(Node *document) {
    Node *root = nullptr;
    Node comments = {};
    for (Node *node = document->first, *next = nullptr; node; node = next) {
        next = node->next;
        if (node->kind == NODE_ELEMENT) root = node;
        else node_adopt(&comments, node);
    }
    if (root && comments.last) {
        comments.last->next = root->first;
        root->first = comments.first;
        if (!root->last) root->last = comments.last;
    }
    return root;
}

static Node *read_exotic(Parsing parsing, const char *text, size_t size, const char *encoding) {
    Buffer utf8 = {};
    Node *root = nullptr;
    if (unicode_decode(encoding, text, size, &utf8))
        root = xml_read(parsing, utf8.bytes, utf8.size, "UTF-8");
    else
        parsing_fail(parsing, ERROR_DATA, parsing.first_line,
                     "the text cannot be read in its declared encoding, \"%.40s\"", encoding);
    buffer_free(&utf8);
    return root;
}

Node *xml_read(Parsing parsing, const char *text, size_t size, const char *encoding) {
    Reader reader = {parsing, XML_ParserCreate(encoding), {.file = parsing.file, .name = ""}};
    if (!reader.parser) abort();
    reader.open[0] = &reader.document;
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, add_text);
    XML_SetCommentHandler(reader.parser, add_comment);
    XML_SetStartDoctypeDeclHandler(reader.parser, refuse_declarations);
    XML_SetUnknownEncodingHandler(reader.parser, note_encoding, &reader);
    bool is_read = XML_Parse(reader.parser, text, (int)size, true) == XML_STATUS_OK;
    if (!is_read && !reader.exotic) explain(&reader);
    XML_ParserFree(reader.parser);
    buffer_free(&reader.text);
    if (reader.exotic) return read_exotic(parsing, text, size, reader.exotic);
    return is_read ? take_root(&reader.document) : nullptr;
}
