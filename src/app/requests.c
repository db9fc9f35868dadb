#include "app/requests.h"

#include <string.h>

void requests_add_bytes(Requests *requests, RequestKind kind, const char *text,
                        const Buffer *bytes) {
    if (requests->taken == requests->queue.size) {
        buffer_clear(&requests->queue);
        requests->taken = 0;
    }
    buffer_add(&requests->queue, &(char){(char)kind}, 1);
    buffer_add(&requests->queue, text, strlen(text) + 1);
    buffer_add(&requests->queue, &bytes->size, sizeof bytes->size);
    if (bytes->size) buffer_add(&requests->queue, bytes->bytes, bytes->size);
}

void requests_add(Requests *requests, RequestKind kind, const char *text) {
    requests_add_bytes(requests, kind, text, &(Buffer){});
}

Request requests_take(Requests *requests) {
    if (requests->taken == requests->queue.size) return (Request){REQUEST_NONE, ""};
    const char *entry = requests->queue.bytes + requests->taken;
    const char *size = entry + strlen(entry) + 1;
    Request request = {(RequestKind)entry[0], entry + 1, size + sizeof request.size};
    memcpy(&request.size, size, sizeof request.size);
    requests->taken = (size_t)(request.bytes + request.size - requests->queue.bytes);
    return request;
}

void requests_free(Requests *requests) {
    buffer_free(&requests->queue);
    requests->taken = 0;
}
