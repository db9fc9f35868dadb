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
    REQUEST_DOWNLOAD,        // offer a file: its name on the first line, and then its text
    REQUEST_REPLACE_ADDRESS, // as REQUEST_ADDRESS, but in place of the last step
} RequestKind;

typedef struct {
    RequestKind kind;
    const char *text; // good until the next request is made
} Request;

// A zeroed queue is empty and ready to use.
typedef struct {
    Buffer queue; // for each, a byte for the kind and a C string
    size_t taken;
} Requests;

void requests_add(Requests *requests, RequestKind kind, const char *text);

// The oldest request, or one of kind REQUEST_NONE.
Request requests_take(Requests *requests);
void requests_free(Requests *requests);
