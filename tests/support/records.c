// The studio's records in a Store, as web/storage.js keeps them.
#include "support/driving.h"

#include "base/containers.h"

static void read_records(Tab *tab, const char *prefix) {
    const Store *store = tab->store;
    for (ptrdiff_t i = 0; i < shlen(store->records) && !store->is_blocked; i++)
        if (strncmp(store->records[i].key, prefix, strlen(prefix)) == 0)
            requests_add_bytes(&tab->answers, REQUEST_PUT, store->records[i].key,
                               &store->records[i].value);
}

static void change_record(Store *store, Request request) {
    if (!store->records) sh_new_strdup(store->records);
    if (shgeti(store->records, request.text) >= 0)
        buffer_free(&shgetp(store->records, request.text)->value);
    (void)shdel(store->records, request.text);
    if (request.kind == REQUEST_DELETE) return;
    Buffer bytes = {};
    buffer_add(&bytes, request.bytes, request.size);
    shput(store->records, request.text, bytes);
}

static bool is_change(Request request) {
    return request.kind == REQUEST_PUT || request.kind == REQUEST_DELETE;
}

bool tab_transact(Tab *tab) {
    Requests ahead = tab->asked;
    Request last;
    bool failed = tab->store->is_blocked;
    while (is_change(last = requests_take(&ahead)))
        failed |= last.kind == REQUEST_PUT && tab->store->is_full;
    if (!last.kind) return false;
    for (Request request; is_change(request = requests_take(&tab->asked));)
        if (!failed) change_record(tab->store, request);
    if (last.kind == REQUEST_READ) read_records(tab, last.text);
    // A failure is an answer with a byte in it.
    requests_add_bytes(&tab->answers, last.kind, last.text, &(Buffer){(char[]){1}, failed});
    return true;
}

bool tab_answer(Tab *tab) {
    Request answer;
    while ((answer = requests_take(&tab->answers)).kind == REQUEST_PUT)
        app_add_record(tab->app, (Asset){answer.text, (const uint8_t *)answer.bytes, answer.size});
    if (answer.kind) app_storage_ended(tab->app, answer.text, answer.size);
    return answer.kind;
}
