// A wasm module of its own, with which unpack.js unpacks the real one. LZMA makes a page a
// seventh smaller than the gzip that browsers can unpack for themselves.
#include <LzmaDec.h>

enum { HEADER_SIZE = LZMA_PROPS_SIZE + 8, MOST_PROBABILITIES = 1 << 14 };
// A browser moves to its quicker code only between calls.
enum { STEP = 1 << 13 };

static void *lend(ISzAllocPtr, size_t size) {
    static CLzmaProb probabilities[MOST_PROBABILITIES];
    return size <= sizeof probabilities ? probabilities : nullptr;
}

static void take_back(ISzAllocPtr, void *) {
}

// `packed` is a .lzma file that ends with a mark. Returns whether it held exactly `size` bytes.
__attribute__((export_name("unpack"))) bool unpack(const Byte *packed, size_t packed_size, Byte *to,
                                                   size_t size) {
    CLzmaDec decoder = {.dic = to, .dicBufSize = size};
    if (LzmaDec_AllocateProbs(&decoder, packed, LZMA_PROPS_SIZE, &(ISzAlloc){lend, take_back}))
        return false;
    LzmaDec_Init(&decoder);
    ELzmaStatus status = LZMA_STATUS_NOT_FINISHED;
    for (size_t at = HEADER_SIZE, taken = 0; status == LZMA_STATUS_NOT_FINISHED; at += taken) {
        bool is_last = size - decoder.dicPos <= STEP;
        taken = packed_size - at;
        if (LzmaDec_DecodeToDic(&decoder, is_last ? size : decoder.dicPos + STEP, packed + at,
                                &taken, is_last ? LZMA_FINISH_END : LZMA_FINISH_ANY, &status))
            return false;
    }
    return status == LZMA_STATUS_FINISHED_WITH_MARK && decoder.dicPos == size;
}
