/* JSON, through Jansson: any record that has a schema, in and out. */
#ifndef FORMATS_JSON_H
#define FORMATS_JSON_H

#include <jansson.h>

#include "content/content.h"
#include "formats/file.h"

/* Bytes as text, for JSON: base64 as in RFC 4648. */
buffer base64_encode(const void *bytes, size_t size);

/* The data is NULL if the text is not base64. */
buffer base64_decode(const char *text);

/* JSON files that the game writes for itself: structs through their schemas, under a version. */

enum { JSON_SIZE_LIMIT = 32 * MEBIBYTE, JSON_VALUE_LIMIT = 2000000 };

typedef struct json_format {
    const char *name;
    int version;
    void (*migrate)(json_t *root, int version); /* from an earlier version; may be NULL */
} json_format;

/* To write a file: json_begin() gives an object that holds the format's name and version and this
 * release's. Add to it with json_put(). json_finish() frees it and returns its text. */
json_t *json_begin(const json_format *format);
buffer json_finish(json_t *root);

/* References are written as ids. The content may be NULL if there are none. */
json_t *json_from_record(const schema *schema, const void *record, const content *content);

/* The object in a text of this format and of no later version, brought up to date; or NULL. */
json_t *json_open(const json_format *format, const char *name, const char *text, size_t size,
                  problem *problem);
json_t *json_open_file(const json_format *format, const char *path, problem *problem);

/* Whether a file is of this format, and of a later version than this release reads. */
bool json_file_is_later(const json_format *format, const char *path);

/* Add a value to an object or an array, which takes it over. */
void json_put(json_t *object, const char *key, json_t *value);
void json_append(json_t *array, json_t *value);

/* A string with '?' for each character that is neither plain nor a newline; null for NULL. */
json_t *json_text(const char *text);

/* The library's snapshot of a world, in base64. The text is for free(), and may be NULL to read. */
char *world_to_text(const dc_world *world);
dc_error world_from_text(dc_world *world, const char *text);
void json_put_world(json_t *object, const char *key, const dc_world *world);

typedef struct json_source {
    const char *name; /* of the file */
    const content *content;
    problem *problem;
} json_source;

/* Fills a record that holds its presets from the value under `key` in `root`. A field that is
 * missing keeps its preset; one that is unknown or out of range is a problem. */
bool json_to_record(const json_source *source, const json_t *root, const char *key,
                    const schema *schema, void *record);

#endif
