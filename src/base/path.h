// File names as text. Like Tiled, these never ask the disk, so ".." simply undoes a folder.
#pragma once

#include "base/arena.h"

// Whether it starts with a slash, a backslash or a Windows drive.
bool path_is_absolute(const char *path);
bool path_is_url(const char *path);

// What follows the last slash.
const char *path_name(const char *path);

// Its name, less any extension.
char *path_stem(Arena *arena, const char *path);

// Any text as a file's name that every system allows, and that is never hidden or empty.
char *path_safe_name(Arena *arena, const char *text);

// Whether it ends with a dot and one of the space-separated `extensions`, in any letter case.
bool path_has_extension(const char *path, const char *extensions);

// What comes before its name, with the slash, or "".
char *path_folder(Arena *arena, const char *path);

// Where `path` leads from `folder`, with forward slashes, no "." and ".." only at the start.
char *path_join(Arena *arena, const char *folder, const char *path);

// The length of the folders that two paths start with alike, with the last slash.
size_t path_shared_length(const char *a, const char *b);

// The way from a folder, which ends with a slash, to `path`. Both are absolute and joined.
char *path_relative(Arena *arena, const char *folder, const char *path);

// By their bytes, so that every machine agrees.
void path_sort(const char **paths, int count);
