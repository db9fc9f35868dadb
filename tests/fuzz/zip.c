#include "exercise.h"

#include "formats/zip.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Bundle files = bundle_new();
    if (zip_read(&files, "a.zip", bytes, size, &(Error){})) {
        const char *first = *bundle_list_maps(&files, &(int){});
        if (first) exercise_map(&files, first);
    }
    bundle_free(&files);
    return 0;
}
