/* A small JSON file of the player's that must never be lost, such as the scores. */
#ifndef STORE_SAVES_KEEPSAKE_H
#define STORE_SAVES_KEEPSAKE_H

#include "store/saves/migrations.h"

/* It is NAME.json in the player's data directory, and its backup is NAME.previous.json. */
typedef struct keepsake {
    const char *name;
    const json_format *format;
    const char *key; /* that the record is under */
    const schema *schema;
} keepsake;

/* Fills a record from the file or, if that will not load, from its backup. With neither file it is
 * left at its presets. False, with the problem, if the file is damaged or from a later release;
 * the record is good to use even then, and needs schema_release(). */
bool keepsake_load(const keepsake *keepsake, void *record, problem *problem);

/* Crash-safe. A file that will not load is set aside, and a later release's is left alone. */
bool keepsake_store(const keepsake *keepsake, const void *record, problem *problem);

#endif
