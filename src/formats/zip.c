#include "formats/zip.h"

#include "base/busy.h"
#include "base/path.h"
#include "base/string.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <stdlib.h>
#include <string.h>

enum { FLAG_ENCRYPTED = 1, FLAG_UTF8 = 1 << 11, LONGEST_NAME = 1024 };
// unzip takes the names in a zip from any other system as MS-DOS's, whatever the flag says.
enum { MADE_ON_UNIX = 3 << 8 | 20, UNIX_FILE_MODE = 0100644 };

// minizip reaches a file only through callbacks. These give it a buffer.
typedef struct {
    Buffer bytes;
    size_t at;
} Stream;

static voidpf open_stream(voidpf stream, const void *, int) {
    return stream;
}

static uLong read_stream(voidpf, voidpf file, void *to, uLong size) {
    Stream *stream = file;
    if (size > stream->bytes.size - stream->at) size = stream->bytes.size - stream->at;
    memcpy(to, stream->bytes.bytes + stream->at, size);
    stream->at += size;
    return size;
}

static uLong write_stream(voidpf, voidpf file, const void *from, uLong size) {
    Stream *stream = file;
    if (stream->at + size > stream->bytes.size)
        buffer_extend(&stream->bytes, stream->at + size - stream->bytes.size);
    if (size) memcpy(stream->bytes.bytes + stream->at, from, size);
    stream->at += size;
    return size;
}

static ZPOS64_T tell_stream(voidpf, voidpf file) {
    return ((Stream *)file)->at;
}

static long seek_stream(voidpf, voidpf file, ZPOS64_T offset, int origin) {
    Stream *stream = file;
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += stream->at;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += stream->bytes.size;
    if (offset > stream->bytes.size) return -1;
    stream->at = (size_t)offset;
    return 0;
}

static int all_is_well(voidpf, voidpf) {
    return 0;
}

#define CALLBACKS(stream)                                                                     \
    (&(zlib_filefunc64_def){open_stream, read_stream, write_stream, tell_stream, seek_stream, \
                            all_is_well, all_is_well, stream})

static Stream stream_over(Asset archive) {
    return (Stream){{(char *)archive.bytes, archive.size}};
}

static bool unpack_member(const Entry *entry, Buffer *contents, Error *error) {
    busy_with("Unpacking the zip", 0, (int64_t)entry->size);
    Stream stream = stream_over(entry->archive);
    unzFile zip = unzOpen2_64("", CALLBACKS(&stream));
    unz_file_info64 facts = {};
    bool found =
        unzGoToFilePos64(zip, &(unz64_file_pos){entry->place[0], entry->place[1]}) == UNZ_OK &&
        unzGetCurrentFileInfo64(zip, &facts, nullptr, 0, nullptr, 0, nullptr, 0) == UNZ_OK;
    const char *cause = "is damaged";
    if (facts.flag & FLAG_ENCRYPTED) cause = "has a password";
    else if (facts.compression_method && facts.compression_method != Z_DEFLATED)
        cause = "is packed by a method other than Deflate";
    else if (found && unzOpenCurrentFile(zip) == UNZ_OK &&
             unzReadCurrentFile(zip, buffer_extend(contents, entry->size), (unsigned)entry->size) ==
                 (int)entry->size &&
             unzCloseCurrentFile(zip) == UNZ_OK) // which checks the CRC
        cause = nullptr;
    unzClose(zip);
    return !cause || error_set(error, ERROR_DATA, "%s: %s", entry->key, cause);
}

// Windows spells names in code page 850 or 437, which no browser decodes. They share these letters.
static void add_name(Buffer *path, const char *name) {
    static const char letters[] = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿";
    bool is_plain = string_is_utf8(name);
    for (; *name; name++) {
        size_t letter = (size_t)(unsigned char)*name - 0x80;
        if (is_plain || (unsigned char)*name < 0x80) buffer_add(path, name, 1);
        else if (letter < sizeof letters / 2) buffer_add(path, letters + 2 * letter, 2);
        else buffer_add_text(path, (unsigned char)*name == 0xe1 ? "ß" : "_");
    }
}

static bool list_member(Bundle *bundle, unzFile zip, Asset archive, Error *error) {
    char name[LONGEST_NAME + 3] = "./";
    unz_file_info64 facts;
    unz64_file_pos place;
    if (unzGetCurrentFileInfo64(zip, &facts, name + 2, LONGEST_NAME, nullptr, 0, nullptr, 0) !=
            UNZ_OK ||
        unzGetFilePos64(zip, &place) != UNZ_OK)
        return false;
    if (strchr("/\\", name[strlen(name) - 1])) return true; // a folder
    Buffer path = {};
    buffer_add_text(&path, archive.name);
    add_name(&path, path_join(&bundle->arena, "/", name));
    size_t size = facts.uncompressed_size < INT32_MAX ? (size_t)facts.uncompressed_size : INT32_MAX;
    Entry *entry = bundle_add(bundle, path.bytes, nullptr, size);
    buffer_free(&path);
    if (!entry)
        return error_set(error, ERROR_LIMIT, "%s: holds over the limit of %d files", archive.name,
                         MAX_ENTRIES);
    entry->unpack = unpack_member;
    entry->archive = archive;
    entry->place[0] = place.pos_in_zip_directory;
    entry->place[1] = place.num_of_file;
    return true;
}

bool zip_read(Bundle *bundle, const char *path, const void *bytes, size_t size, Error *error) {
    *error = (Error){};
    Arena *arena = &bundle->arena;
    Asset archive = {arena_text(arena, path), (uint8_t *)arena_copy(arena, bytes, size), size};
    bundle->size += size;
    Stream stream = stream_over(archive);
    unzFile zip = unzOpen2_64("", CALLBACKS(&stream));
    int status = zip ? unzGoToFirstFile(zip) : UNZ_BADZIPFILE;
    while (status == UNZ_OK && list_member(bundle, zip, archive, error))
        status = unzGoToNextFile(zip);
    unzClose(zip);
    if (status == UNZ_END_OF_LIST_OF_FILE || error->kind) return !error->kind;
    return error_set(error, ERROR_DATA, "%s: is not a zip, or is empty, damaged or cut short",
                     path);
}

void zip_write(const Bundle *bundle, Buffer *zip) {
    const zip_fileinfo facts = {.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                                .external_fa = (uLong)UNIX_FILE_MODE << 16};
    Stream stream = {*zip};
    zipFile file = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, CALLBACKS(&stream));
    bool written = file;
    for (int i = 0; written && i < bundle_count(bundle); i++) {
        const Entry *entry = &bundle->entries[i];
        busy_with("Packing the zip", 0, (int64_t)entry->size);
        int method = path_has_extension(entry->key, "png jpg jpeg gif zip cells") ? 0 : Z_DEFLATED;
        written = zipOpenNewFileInZip4(file, entry->key, &facts, nullptr, 0, nullptr, 0, nullptr,
                                       method, Z_DEFAULT_COMPRESSION, false, -MAX_WBITS,
                                       DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, MADE_ON_UNIX,
                                       FLAG_UTF8) == ZIP_OK &&
                  zipWriteInFileInZip(file, entry->bytes, (unsigned)entry->size) == ZIP_OK &&
                  zipCloseFileInZip(file) == ZIP_OK;
    }
    // Only a lack of memory fails, and memory_new() treats that the same way.
    if (!written || zipClose(file, nullptr) != ZIP_OK) abort();
    *zip = stream.bytes;
}
