#include "app/requests.h"

#include <string.h>

void requests_add(Requests *requests, RequestKind kind, const char *text) {
    if (requests->taken == requests->queue.size) {
        buffer_clear(&requests->queue);
        requests->taken = 0;
    }
    buffer_add(&requests->queue, &(char){(char)kind}, 1);
    buffer_add(&requests->queue, text, strlen(text) + 1);
}

Request requests_take(Requests *requests) {
    if (requests->taken == requests->queue.size) return (Request){REQUEST_NONE, ""};
    const char *entry = requests->queue.bytes + requests->taken;
    requests->taken += strlen(entry) + 1;
    return (Request){(RequestKind)entry[0], entry + 1};
}

void requests_free(Requests *requests) {
    buffer_free(&requests->queue);
    requests->taken = 0;
}
