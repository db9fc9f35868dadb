// What the app asks of its host, which alone can reach the browser.
#pragma once

#include "base/buffer.h"

typedef enum {
    REQUEST_NONE,
    REQUEST_ADDRESS,         // put the text after "#", as a step that Back can undo
    REQUEST_TITLE,           // name the window
    REQUEST_ANNOUNCE,        // say the text through a screen reader
    REQUEST_FULL_SCREEN,     // enter or leave it
    REQUEST_CURSOR,          // show the CSS cursor of that name
    REQUEST_PICK,            // let the user choose "files" or a "folder" to open
    REQUEST_SYNC,            // merge with the save that is stored for the product of that name
    REQUEST_DOWNLOAD,        // offer the bytes as a file of that name
    REQUEST_REPLACE_ADDRESS, // as REQUEST_ADDRESS, but in place of the last step
    // Let the user edit some text, and answer with it. The first line is its place in the picture,
    // as "X Y WIDTH HEIGHT".
    REQUEST_ASK,
    REQUEST_HOLD_PAGE, // if there is any text, ask before the page is closed
    // Stored records, each under a key. Reading and committing are answered when they end.
    REQUEST_READ,   // hand over those whose keys start with the text
    REQUEST_PUT,    // with the next commit, store the bytes under this key
    REQUEST_DELETE, // or remove what it has
    REQUEST_COMMIT, // do all of those, or none; the text names the commit
    // Each of these is answered at once.
    REQUEST_COPY, // put the text on the clipboard; if it starts with "#", after the page's address
    REQUEST_PAGE, // hand over the page's own HTML
} RequestKind;

typedef struct {
    RequestKind kind;
    const char *text; // good until the next request is made, as are the bytes
    const char *bytes;
    size_t size;
} Request;

// A zeroed queue is empty and ready to use.
typedef struct {
    Buffer queue; // for each, a byte for the kind, a C string, a size and the bytes
    size_t taken;
} Requests;

void requests_add(Requests *requests, RequestKind kind, const char *text);
void requests_add_bytes(Requests *requests, RequestKind kind, const char *text,
                        const Buffer *bytes);

// The oldest request, or one of kind REQUEST_NONE.
Request requests_take(Requests *requests);
void requests_free(Requests *requests);
